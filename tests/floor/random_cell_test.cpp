#include "masks.hpp"

#include <seedmason/board/random_cell.hpp>

namespace floor_tests {

TEST_CASE("random cells are exactly the cells that meet the rules") {
    sm::rng rng{32};
    sm::cell_picker picker;
    int hopeless = 0;
    for (int round = 0; round < 80; ++round) {
        const sm::cell_mask mask = rubble(7, 5, 25, rng);
        sm::cell_rules rules;
        rules.moves = every_movement[round % 3];
        rules.away_from = some_cells(mask, round / 3 % 3, rng);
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
        const reach walks{mask, rules.away_from, rules.moves};
        sm::cell_mask expected = mask;
        for (const sm::point cell : cells_of(mask)) {
            const auto too_close = [&](sm::point other) {
                return king_moves(cell, other) < std::max(rules.spacing, 1);
            };
            expected.set(cell,
                         !holds(rules.taken, cell) &&
                             std::none_of(rules.others.begin(), rules.others.end(), too_close) &&
                             (rules.away_from.empty() || walks.at(cell) >= std::max(rules.min_steps, 1)));
        }
        REQUIRE(seen == expected);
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

TEST_CASE("picking again allocates nothing") {
    sm::rng rng{34};
    const sm::cell_mask mask = *sm::cell_mask::filled(30, 20);
    const sm::cell_rules rules{{{0, 0}}, 10, {{20, 10}}, 5};
    sm::cell_picker picker;
    const auto pick = [&] { picker.pick(mask, rules, rng).value(); };
    pick();
    CHECK(support::count_allocations(pick) == 0);
}

} // namespace floor_tests
