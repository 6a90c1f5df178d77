// Options that the bare floor cannot vouch for, but that chance meets with ease.

#include "expect.hpp"

#include "../support/allocations.hpp"

#include <set>

namespace board_tests {

/// No cell of the bare floor is more than 30 steps from the start.
sm::board_options winding_maze() {
    sm::board_options options = walled(16, 16, 0.5);
    options.exit = sm::exit_rule::at_least(34);
    options.kinds.push_back({"enemy", {1, 3}});
    options.kinds[1].min_steps = 32;
    return options;
}

TEST_CASE("distances that only detours give are met, with varied boards and even counts") {
    std::set<std::string> pictures;
    int with_enemies[4] = {};
    for_each_board(winding_maze(), 900, [&](const sm::board& board) {
        pictures.insert(to_text(board));
        ++with_enemies[board.kinds()[1].placed];
    });
    CHECK(pictures.size() == 900);
    for (const int enemies : {1, 2, 3}) {
        CHECK(std::abs(with_enemies[enemies] - 300) < 60);
    }
}

TEST_CASE("spaced enemies fit the classic board beside an exit that moves") {
    sm::board_options options = sm::classic_board_options(8);
    options.exit = sm::exit_rule::farthest();
    options.kinds[2].spacing = 3;
    options.kinds[2].min_steps = 5;
    require_sound(options, 500);
}

TEST_CASE("detours that are rare, or that the fewest walls cannot give, are refused") {
    sm::board_options options = winding_maze();
    options.exit = sm::exit_rule::at_least(120);
    CHECK(is_refused(options, sm::errc::impossible, "exit.steps is 120"));
    options = winding_maze();
    options.kinds[0] = {"wall", {0, 128}, true};
    CHECK(is_refused(options, sm::errc::impossible, "exit.steps is 34"));
}

/// Repeats itself, so an attempt that fails will fail again.
struct stuck_engine {
    std::uint32_t word;

    explicit stuck_engine(std::uint64_t seed) : word{static_cast<std::uint32_t>(seed)} {}
    std::uint32_t operator()() const { return word; }
};

TEST_CASE("when every attempt fails, the rehearsal's layout is used, with no allocation") {
    const sm::board_options options = winding_maze();
    sm::board_generator generator = *sm::board_generator::create(options);
    sm::board board;
    generator.generate(sm::rng{1}, board).value();
    std::set<std::string> pictures;
    for (int seed = 0; seed < 60; ++seed) {
        sm::basic_rng<stuck_engine> stuck{seed};
        CHECK(support::count_allocations([&] { generator.generate(stuck, board).value(); }) == 0);
        CHECK(fault_of(options, board).empty());
        pictures.insert(to_text(board));
    }
    CHECK(pictures.size() < 55);
}

} // namespace board_tests
