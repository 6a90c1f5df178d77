#pragma once

#include "../staircase.hpp"
#include "description.hpp"

namespace seedmason {

template <>
inline constexpr auto description<brick_item> =
    describe("brick_item", option{"name", &brick_item::name, "What the game calls it"},
             option{"weight", &brick_item::weight, "Its share of the stage's streaks; 0 is never"}.from(0),
             option{"streak", &brick_item::streak, "How many bricks in a row carry it"}.from(1));

template <>
inline constexpr auto description<staircase_stage> = describe(
    "staircase_stage", option{"first_row", &staircase_stage::first_row, "Where the stage starts"}.from(0),
    option{"runs", &staircase_stage::runs, "Steps from one turn to the next"}.from(1).unless(
        "turn_chance fixed"),
    option{"turn_chance", &staircase_stage::turn_chance, "When set, each brick turns with this chance"},
    option{"fixed", &staircase_stage::fixed, "Turn at the two edges only"},
    option{"items", &staircase_stage::items, "What may lie on a brick"},
    option{"item_chance", &staircase_stage::item_chance, "That a streak starts, on a brick where one may"},
    option{"item_gap", &staircase_stage::item_gap, "The fewest bare bricks below each streak"}.from(0));

template <>
inline constexpr auto description<staircase_options> = describe(
    "staircase_options", option{"columns", &staircase_options::columns, "The width of the path"}.from(2),
    option{"stages", &staircase_options::stages, "The rules from row 0 up; the last goes on for ever"});

template <>
inline std::vector<preset<staircase_options>> presets() {
    return {{"classic", [] { return staircase_options{}; }}};
}

} // namespace seedmason
