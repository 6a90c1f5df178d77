#include "expect.hpp"

namespace board_tests {

bool is_one_region(const sm::cell_mask& open, sm::point start, sm::movement moves) {
    const walk reach{open, {start}, moves};
    return count_where(open, [&](sm::point cell) { return open.test(cell) && reach.steps(cell) < 0; }) == 0;
}

/// Up to `size` cells of `open`, joined edge to edge. It clears them from `open`.
std::vector<sm::point> take_shape(sm::cell_mask& open, sm::point first, sm::point spared, int size,
                                  sm::rng& rng) {
    std::vector<sm::point> shape;
    for (sm::point cell = first; size > 0; --size) {
        if (open.test(cell) && cell != spared) {
            open.set(cell, false);
            shape.push_back(cell);
        }
        if (shape.empty()) {
            break;
        }
        cell = rng.pick(shape);
        cell = cell + rng.pick(edge_offsets);
    }
    return shape;
}

TEST_CASE("a wall of any shape is refused exactly when a search finds that it would cut the floor") {
    sm::rng rng{21};
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
        sm::board_options options{0, 0, 0, {}};
        options.moves = every_movement[round % 3];
        options.floor = cave(9, 7, rng, round % 30, 0);
        options.start = std::nullopt;
        options.exit = sm::exit_rule::farthest();
        sm::detail::placement::board_draft draft;
        draft.terrain.take_floor(options).value();
        std::vector<sm::point> cells;
        draft.terrain.floor.for_each_cell([&](sm::point cell) { cells.push_back(cell); });
        for (const int size : {1, 12}) {
            draft.clear();
            sm::cell_mask open = draft.terrain.floor;
            rng.shuffle(cells);
            for (const sm::point first : cells) {
                sm::cell_mask left = open;
                std::vector<int> shape;
                for (const sm::point cell : take_shape(left, first, cells.front(), size, rng)) {
                    shape.push_back(draft.grid().index_of(cell));
                }
                const bool stays_whole = is_one_region(left, cells.front(), options.moves);
                REQUIRE((shape.empty() || draft.terrain.walls.can_add(shape, draft.marks) == stays_whole));
                REQUIRE(
                    (shape.size() != 1 || draft.terrain.walls.can_add(shape[0], draft.marks) == stays_whole));
                for (std::size_t next = 0; stays_whole && next < shape.size(); ++next) {
                    draft.terrain.walls.add(shape[next], draft.marks);
                }
                open = stays_whole ? left : open;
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
    CHECK(fault_with([](auto& o) { o.kinds[0].where = sm::spot::open; }) ==
          "kind 0: an object is on the wrong spot");
    CHECK(fault_with([](auto& o) { o.kinds[0].area = *sm::cell_mask::filled(9, 9); }) ==
          "kind 0: an object is outside its area");
}

} // namespace board_tests
