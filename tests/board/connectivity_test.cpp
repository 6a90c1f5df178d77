#include "expect.hpp"

namespace board_tests {

bool is_one_region(const sm::cell_mask& open, sm::point start, sm::movement moves) {
    const walk reach{open, {start}, moves};
    return count_where(open, [&](sm::point cell) { return open.test(cell) && reach.steps(cell) < 0; }) == 0;
}

TEST_CASE("a blocker is refused exactly when a search finds that it would cut the floor") {
    using sm::detail::cell_marks;
    sm::rng rng{21};
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
        const sm::movement moves = both_ways[round % 2];
        const sm::cell_mask floor = sm::largest_region(cave(9, 7, rng, round % 30, 0), moves);
        const sm::detail::padded_grid grid{9, 7, moves};
        std::vector<sm::point> cells;
        sm::detail::mark_grid terrain;
        terrain.assign(grid.size(), cell_marks::wall);
        floor.for_each_cell([&](sm::point cell) {
            cells.push_back(cell);
            terrain.remove(grid.index_of(cell), cell_marks::wall);
        });
        sm::detail::wall_groups walls{grid, terrain};
        for (int refill = 0; refill < 2; ++refill, walls.clear()) {
            sm::detail::mark_grid marks = terrain;
            sm::cell_mask open = floor;
            rng.shuffle(cells);
            for (auto cell = cells.begin() + 1; cell != cells.end(); ++cell) {
                const int index = grid.index_of(*cell);
                open.set(*cell, false);
                const bool stays_whole = is_one_region(open, cells.front(), moves);
                REQUIRE((walls.can_block(index, marks) == stays_whole &&
                         walls.try_block(index, marks) == stays_whole));
                marks.add(index, stays_whole ? cell_marks::wall : cell_marks::none);
                open.set(*cell, !stays_whole);
                refused += stays_whole ? 0 : 1;
            }
        }
    }
    CHECK(refused > 3000);
}

TEST_CASE("the checker notices each kind of broken rule") {
    const sm::board_options options = walled(10, 10, 0.3);
    const auto board = sm::generate_board(options, sm::rng{3});
    const auto fault_with = [&](void (*change)(sm::board_options&)) {
        sm::board_options stricter = options;
        change(stricter);
        return fault_of(stricter, *board);
    };
    CHECK(fault_of(options, *board).empty());
    CHECK(fault_with([](auto& o) { o.kinds[0].spacing = 2; }) == "kind 0: two objects are too close");
    CHECK(fault_with([](auto& o) { o.kinds[0].min_steps = 9; }) == "kind 0: an object is too near the start");
    CHECK(fault_with([](auto& o) { o.kinds[0].density = 0.4; }) == "kind 0: the count is wrong");
    CHECK(fault_with([](auto& o) { o.exit = sm::exit_rule::at_least(99); }) == "the exit is too near");
    CHECK_FALSE(fault_with([](auto& o) { o.margin = 1; }).empty());
}

} // namespace board_tests
