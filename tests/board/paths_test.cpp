#include "expect.hpp"

#include "../support/allocations.hpp"

#include <climits>

namespace board_tests {

std::vector<sm::point> some_cells(const sm::cell_mask& mask, int most, sm::rng& rng) {
    std::vector<sm::point> cells;
    mask.for_each_cell([&](sm::point cell) { cells.push_back(cell); });
    return rng.sample(cells, std::min(static_cast<std::size_t>(most), cells.size()));
}

bool is_walk(const std::vector<sm::point>& path, const sm::cell_mask& mask, sm::movement moves) {
    const auto is_bad_step = [&](sm::point a, sm::point b) {
        return !mask.test(a) || !mask.test(b) || king_moves(a, b) != 1 ||
               (moves == sm::movement::four_way && a.x != b.x && a.y != b.y);
    };
    return std::adjacent_find(path.begin(), path.end(), is_bad_step) == path.end();
}

TEST_CASE("distance fields and paths agree with a textbook search") {
    sm::rng rng{31};
    sm::distance_field field;
    std::vector<sm::point> path;
    for (int round = 0; round < 200; ++round) {
        const sm::movement moves = both_ways[round % 2];
        const sm::cell_mask mask = cave(1 + round % 70, 8 + round % 5, rng, 30, 0);
        const std::vector<sm::point> sources = some_cells(mask, 1 + round % 3, rng);
        REQUIRE(field.measure(mask, sources, moves));
        const walk expected{mask, sources, moves};
        const int most = expected.steps(field.farthest());
        REQUIRE(count_where(mask, [&](sm::point cell) {
                    return field.steps(cell).value_or(-1) != expected.steps(cell) ||
                           expected.steps(cell) > most;
                }) == 0);
        for (const sm::point from : some_cells(mask, 5, rng)) {
            REQUIRE(field.path_from(from, path).has_value() == (expected.steps(from) >= 0));
            if (expected.steps(from) >= 0) {
                CHECK(static_cast<int>(path.size()) == expected.steps(from) + 1);
                CHECK((path.front() == from && holds(sources, path.back()) && is_walk(path, mask, moves)));
            }
        }
    }
}

TEST_CASE("a shortest path runs from one end to the other, or says why it cannot") {
    const sm::cell_mask mask = *sm::cell_mask::parse("###.#/#.#../#.###");
    const std::vector<sm::point> expected{{0, 0}, {0, 1}, {1, 2}, {2, 1}, {3, 0}, {4, 0}};
    CHECK(*sm::shortest_path(mask, {0, 0}, {4, 0}, sm::movement::eight_way) == expected);
    CHECK(sm::shortest_path(mask, {0, 0}, {4, 0})->size() == 9);
    CHECK(sm::shortest_path(mask, {2, 2}, {2, 2})->size() == 1);
    CHECK(fails_with(sm::shortest_path(mask, {0, 0}, {4, 2}), sm::errc::impossible, "(0, 0)"));
    CHECK(fails_with(sm::shortest_path(mask, {1, 0}, {4, 0}), sm::errc::invalid_argument, "(1, 0)"));
    CHECK(
        fails_with(sm::shortest_path(mask, {0, 0}, {INT_MAX, 0}), sm::errc::invalid_argument, "2147483647"));
}

TEST_CASE("a distance field answers for any cell, and survives a failed call") {
    const sm::cell_mask mask = *sm::cell_mask::filled(5, 4);
    sm::distance_field field;
    CHECK_FALSE(field.steps({0, 0}));
    CHECK_STOPS(field.farthest());

    field = *sm::measure_distances(mask, {{0, 0}, {4, 0}, {0, 0}});
    CHECK(fails_with(field.measure(mask, {{5, 0}}), sm::errc::invalid_argument, "a source is (5, 0)"));
    CHECK(fails_with(field.measure(mask, std::vector<sm::point>{}), sm::errc::invalid_argument, "empty"));
    CHECK(field.farthest() == sm::point{2, 3});
    CHECK(field.steps({2, 3}) == 5);
    CHECK(field.next_step({3, 0}) == sm::point{4, 0});
    CHECK_FALSE(field.next_step({4, 0}));
    CHECK_FALSE(field.steps({INT_MIN, INT_MAX}));
    CHECK_FALSE(field.next_step({-1, 0}));

    const sm::distance_field taken = std::move(field);
    CHECK(taken.steps({1, 1}) == 2);
    CHECK_FALSE(field.steps({1, 1})); // NOLINT(bugprone-use-after-move)
}

TEST_CASE("random cells are exactly the cells that meet the rules") {
    sm::rng rng{32};
    sm::cell_picker picker;
    int hopeless = 0;
    for (int round = 0; round < 80; ++round) {
        const sm::cell_mask mask = cave(7, 5, rng, 25, 0);
        sm::cell_rules rules;
        rules.moves = both_ways[round % 2];
        rules.away_from = some_cells(mask, round % 3, rng);
        rules.min_steps = rules.away_from.empty() ? 0 : rng.below(8);
        rules.others = some_cells(mask, round % 4, rng);
        rules.spacing = rng.below(4);
        rules.taken = some_cells(mask, 3, rng);
        sm::cell_mask seen = *sm::cell_mask::filled(7, 5, false);
        for (int pick = 0; pick < 400; ++pick) {
            if (const auto cell = picker.pick(mask, rules, rng)) {
                seen.set(*cell);
            }
        }
        const walk reach{mask, rules.away_from, rules.moves};
        REQUIRE(count_where(mask, [&](sm::point cell) {
                    return seen.test(cell) != meets(rules, mask, reach, cell);
                }) == 0);
        hopeless += seen.count() == 0 ? 1 : 0;
    }
    CHECK(hopeless > 0);
}

TEST_CASE("a random cell is uniform, also when few cells qualify") {
    sm::cell_mask mask = *sm::cell_mask::filled(20, 20, false);
    for (int x = 0; x < 4; ++x) {
        mask.set({x * 5, x * 6});
    }
    sm::rng rng{33};
    int counts[4] = {};
    for (int pick = 0; pick < 4000; ++pick) {
        ++counts[sm::random_cell(mask, {}, rng)->x / 5];
    }
    for (const int count : counts) {
        CHECK(std::abs(count - 1000) < 110);
    }
}

TEST_CASE("rules for a random cell are checked") {
    const auto pick = [](const sm::cell_rules& rules) {
        return sm::random_cell(*sm::cell_mask::parse("##./###"), rules, sm::rng{1});
    };
    CHECK(fails_with(pick({{}, 2}), sm::errc::invalid_argument, "away_from is empty"));
    CHECK(fails_with(pick({{{2, 1}}}), sm::errc::invalid_argument, "away_from is (2, 1)"));
    CHECK(fails_with(pick({{}, -1}), sm::errc::invalid_argument, "min_steps is -1"));
    CHECK(fails_with(pick({{}, 0, {{3, 0}}}), sm::errc::invalid_argument, "others holds (3, 0)"));
    CHECK(fails_with(pick({{}, 0, {}, 0, {{0, -1}}}), sm::errc::invalid_argument, "taken holds (0, -1)"));
    CHECK(fails_with(pick({{{0, 0}}, INT_MAX}), sm::errc::impossible, "min_steps 2147483647"));
    CHECK(fails_with(sm::random_cell({}, {}, sm::rng{1}), sm::errc::impossible));
}

TEST_CASE("measuring and picking again allocate nothing") {
    sm::rng rng{34};
    const sm::cell_mask mask = *sm::cell_mask::filled(30, 20);
    const sm::cell_rules rules{{{0, 0}}, 10, {{20, 10}}, 5};
    sm::distance_field field;
    sm::cell_picker picker;
    std::vector<sm::point> path;
    const auto frame = [&] {
        field.measure(mask, {{3, 3}}).value();
        field.path_from({29, 19}, path).value();
        picker.pick(mask, rules, rng).value();
    };
    frame();
    CHECK(support::count_allocations(frame) == 0);
}

} // namespace board_tests
