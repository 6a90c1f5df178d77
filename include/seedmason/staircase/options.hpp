#pragma once

#include "../core/range.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace seedmason {

inline constexpr int max_staircase_columns = 1'000'000;
inline constexpr int max_staircase_stages = 1'000;
inline constexpr int max_item_streak = 10'000;

/// The highest row that a stage can start on, or that `skip_to` can go to. Climbing goes on past it.
inline constexpr std::int64_t max_staircase_row = std::int64_t{1} << 62;

/// Something that lies on a brick, such as a coin or a trap.
struct brick_item {
    std::string name{};
    int weight = 1;  ///< Its share of the stage's streaks. 0 is never.
    range streak{1}; ///< How many bricks in a row carry it, drawn uniformly.
};

/// The rules from `first_row` up to the next stage.
///
/// A run is the steps from one turn to the next. Change at most one of `runs`, `turn_chance` and `fixed`.
struct staircase_stage {
    std::int64_t first_row = 0;

    range runs = at_least(2);            ///< Each run is uniform among the lengths in this range that fit.
    std::optional<double> turn_chance{}; ///< When set, each brick turns with this chance, and at the edges.
    bool fixed = false;                  ///< Turn at the two edges only.

    std::vector<brick_item> items{};
    double item_chance = 0.25; ///< That a streak starts, for each brick that `item_gap` does not keep bare.
    int item_gap = 1;          ///< The least number of bare bricks below each streak.
};

struct staircase_options {
    int columns = 6;

    /// In rising order of `first_row`, starting at 0. The last stage goes on for ever.
    std::vector<staircase_stage> stages = std::vector<staircase_stage>(1);
};

} // namespace seedmason
