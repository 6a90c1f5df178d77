// Options that chance seldom meets, or meets only through detours.

#include "expect.hpp"

#include <set>

namespace board_tests {

/// Requires that no two seeds share a board, and that `kind` has each count of its range equally often.
void require_varied(const sm::board_options& options, int seeds, std::size_t kind) {
    const sm::range counts = options.kinds[kind].count;
    std::set<std::string> pictures;
    std::map<int, int> boards_with;
    for_each_board(options, seeds, [&](const sm::board& board) {
        pictures.insert(to_text(board));
        ++boards_with[board.kinds()[kind].placed];
    });
    CHECK(static_cast<int>(pictures.size()) == seeds);
    const double expected = seeds / (counts.high - counts.low + 1.0);
    for (int count = counts.low; count <= counts.high; ++count) {
        CHECK(std::abs(boards_with[count] - expected) < 4 * std::sqrt(expected));
    }
}

/// No cell of the bare floor is more than 30 steps from the start.
sm::board_options winding_maze() {
    sm::board_options options = walled(16, 16, 0.5);
    options.exit = sm::exit_rule::at_least(34);
    options.kinds.push_back({"enemy", {1, 3}});
    options.kinds[1].min_steps = 32;
    return options;
}

TEST_CASE("distances that only detours give are met, with varied boards and even counts") {
    require_varied(winding_maze(), 900, 1);
}

TEST_CASE("an exit that few starts allow leaves boards varied, and counts even") {
    sm::board_options options{16, 16, 1, {{"wall", {10, 20}, true}}};
    options.kinds[0].min_steps = 2;
    options.start = std::nullopt;
    options.exit = sm::exit_rule::at_least(27);
    require_varied(options, 2000, 0);
}

TEST_CASE("counts stay even when the highest are too tight for chance") {
    sm::board_options options{18, 18, 0, {{"guard", {24, 31}}}};
    options.kinds[0].spacing = 3;
    require_varied(options, 240, 0);
}

TEST_CASE("tight packings favour no corner") {
    sm::board_options options{30, 30, 0, {{"guard", {80}}}};
    options.kinds[0].spacing = 3;
    int in_quarter[2][2] = {};
    for_each_board(options, 60, [&](const sm::board& board) {
        for (const sm::board_object& guard : board.objects()) {
            ++in_quarter[guard.position.x / 15][guard.position.y / 15];
        }
    });
    for (const int count : {in_quarter[0][0], in_quarter[0][1], in_quarter[1][0], in_quarter[1][1]}) {
        CHECK(std::abs(count - 1200) < 100);
    }
}

TEST_CASE("spaced enemies fit the classic board") {
    sm::board_options options = sm::classic_board_options(16);
    options.kind("enemy").spacing = 3;
    options.kind("enemy").min_steps = 6;
    require_varied(options, 500, 0);

    options = sm::classic_board_options(8);
    options.exit = sm::exit_rule::farthest();
    options.kind("enemy").spacing = 3;
    options.kind("enemy").min_steps = 5;
    require_sound(options, 500);
}

TEST_CASE("detours count on a board of any size") {
    for (const int side : {256, 257, 300}) {
        sm::board_options options = walled(side, side, 0.4);
        options.exit = sm::exit_rule::at_least(2 * side + 20);
        require_sound(options, 1);
    }
}

TEST_CASE("detours that are rare, or that the fewest walls cannot give, are refused") {
    sm::board_options options = winding_maze();
    options.exit = sm::exit_rule::at_least(120);
    CHECK(is_refused(options, sm::errc::out_of_steps, "exit.steps", "fewer steps"));
    options = winding_maze();
    options.kinds[0] = {"wall", {0, 128}, true};
    CHECK(is_refused(options, sm::errc::out_of_steps, "exit.steps", "lowest count of kind \"wall\""));
}

TEST_CASE("counts that work alone but not together are refused, since they would be skewed") {
    sm::board_options options{16, 16, 0, {{"wall", {0, 70}, true}, {"rock", {0, 60}, true}}};
    options.exit = sm::exit_rule::at_least(32);
    CHECK(is_refused(options, sm::errc::out_of_steps, "exit.steps", "lowest counts of the kinds"));
}

TEST_CASE("what must be close to a key needs a key on every board") {
    sm::board_options options{8, 8, 0, {{"door", {0, 2}}, {"key", {0, 2}}, {"guard"}}};
    options.dungeon = sm::dungeon_options{};
    options.kind("door").opened_by = "key";
    options.kind("guard").close_to = {{"key", 2}};
    CHECK(is_refused(options, sm::errc::impossible, "kinds[2].close_to", "can be 0"));
    options.kind("door").count = {1, 2};
    require_varied(options, 200, 0);
}

TEST_CASE("avoidable objects may lie behind one another") {
    sm::board_options options = on_floor("#######");
    options.start = sm::point{5, 0};
    options.kinds = {{"trap", {5}}};
    options.kinds[0].avoidable = true;
    require_sound(options, 5);
}

TEST_CASE("options at the very limit of what release 0.1.0 accepted still give boards") {
    struct tight_set {
        int seed;
        int longest_side;
        std::size_t kind;
        int count; ///< The highest that it accepted for that kind, or -1 to leave the count alone.
    };
    const tight_set sets[] = {
        {2906, 12, 1, 20},   {9919, 12, 0, -1},   {13475, 12, 0, -1},   {14014, 12, 1, 37},
        {16070, 12, 0, -1},  {17462, 12, 0, -1},  {26870, 12, 0, 9},    {27029, 12, 0, -1},
        {32797, 12, 0, -1},  {34526, 12, 0, 38},  {35662, 12, 1, 1},    {46084, 30, 0, 239},
        {47680, 30, 0, 747}, {42574, 30, 0, 225}, {48314, 90, 0, 4937}, {1036394, 90, 0, 2604}};
    for (const tight_set& set : sets) {
        INFO("seed " << set.seed);
        sm::rng rng{set.seed};
        sm::board_options options = random_options(rng, set.longest_side);
        if (set.count >= 0) {
            options.kinds[set.kind].count = {set.count};
        }
        require_sound(options, 12);
    }
}

TEST_CASE("a best-effort blocker gives way to an exit that needs its cell") {
    sm::board_options options{1, 12, 0, {{"wall", {1}, true}}};
    options.kinds[0].best_effort = true;
    options.exit = sm::exit_rule::at_least(11);
    for_each_board(options, 5, [](const sm::board& board) { CHECK(board.objects().empty()); });
}

} // namespace board_tests
