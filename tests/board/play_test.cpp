#include "expect.hpp"

#include <climits>

namespace board_tests {

/// A start, an exit, one rock, and kinds with nothing placed.
sm::board empty_hall() {
    sm::board_options options = on_floor("#####/##.##/#####");
    options.kinds = {{"crate", {0}, true, 2}, {"orc", {0}}, {"table", {0}, true}};
    options.kind("table").footprint = *sm::cell_mask::parse("##/.#");
    return *sm::generate_board(options, sm::rng{1});
}

TEST_CASE("edits show in the objects, the walkable cells and the text") {
    sm::board board = empty_hall();
    board.add(1, {1, 0}).value();
    board.add(2, {0, 1}).value();
    board.add(0, {3, 0}, 1).value();
    CHECK(board.objects()[0] == sm::board_object{{3, 0}, 0, 1});
    CHECK(board.object_at({1, 2}) == sm::board_object{{0, 1}, 2, 0});
    CHECK(board.walkable() == *sm::cell_mask::parse("..###/#..##/###.#"));

    board.dig({2, 1}).value();
    board.move({1, 1}, {2, 1}).value(); // Partly onto its own cells.
    board.move({1, 0}, board.start()).value();
    board.remove({3, 0}).value();
    CHECK(to_text(board) == "#######\n"
                            "#.TT.>#\n"
                            "#..T..#\n"
                            "#o....#\n"
                            "#######\n"
                            "@ start, > exit, C crate 0, o orc 1, T table 1\n");
    CHECK(board.walkable() == *sm::cell_mask::parse("#..##/##.##/#####"));
}

TEST_CASE("an edit that fails says why, and changes nothing") {
    sm::board board = empty_hall();
    board.add(2, {0, 1}).value();
    board.add(1, {4, 0}).value();
    const sm::board before = board;
    CHECK(fails_with(board.add(3, {1, 0}), sm::errc::not_found, "no kind 3"));
    CHECK(fails_with(board.add(0, {1, 0}, 2), sm::errc::not_found, "variant 2"));
    CHECK(fails_with(board.add(0, {2, 1}), sm::errc::does_not_fit, "(2, 1), which is off the floor"));
    CHECK(fails_with(board.add(2, {3, 0}), sm::errc::does_not_fit,
                     "(4, 0), which holds kind \"" + board.kinds()[1].name));
    CHECK(fails_with(board.add(2, {INT_MAX, INT_MAX}), sm::errc::does_not_fit));
    CHECK(fails_with(board.move({1, 1}, {2, 1}), sm::errc::does_not_fit));
    CHECK(fails_with(board.move({1, 1}, {INT_MIN, INT_MIN}), sm::errc::does_not_fit));
    CHECK(fails_with(board.move({0, 1}, {1, 0}), sm::errc::not_found, "no object is at (0, 1)"));
    CHECK(fails_with(board.remove({-1, 0}), sm::errc::not_found));
    CHECK(fails_with(board.dig({0, 0}), sm::errc::illegal_move, "floor already"));
    CHECK(fails_with(board.dig({5, 0}), sm::errc::illegal_move, "off the board"));
    CHECK((board == before && consistency_fault(board).empty()));
    CHECK_FALSE(sm::board{}.add(0, {0, 0}));
}

TEST_CASE("any run of edits leaves a board whose views agree, and that survives saving") {
    sm::rng rng{51};
    sm::board board = *sm::generate_board(sm::dungeon_board_options(), rng);
    int successes[4] = {};
    for (int turn = 0; turn < 1200; ++turn) {
        const sm::board before = board;
        const auto [x, y] = rng.below_each(board.columns() + 2, board.rows() + 2);
        const sm::point anywhere{x - 1, y - 1};
        const sm::point taken = cells_of(board, rng.pick(before.objects())).back();
        const int kind = rng.below(static_cast<int>(board.kinds().size()));
        const int sort = rng.pick({0, 0, 0, 1, 1, 2, 3});
        const sm::result<void> done = sort == 0   ? board.add(kind, anywhere)
                                      : sort == 1 ? board.move(taken, anywhere)
                                      : sort == 2 ? board.remove(taken)
                                                  : board.dig(anywhere);
        successes[sort] += done ? 1 : 0;
        REQUIRE((done || board == before));
        REQUIRE(consistency_fault(board).empty());
        const sm::board restored = *sm::board::restore(board.snapshot());
        REQUIRE((restored == board && restored.walkable() == board.walkable()));
    }
    CHECK(*std::min_element(std::begin(successes), std::end(successes)) > 50);
}

} // namespace board_tests
