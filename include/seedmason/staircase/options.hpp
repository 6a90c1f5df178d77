#pragma once

#include "../core/numbers.hpp"
#include "../core/range.hpp"
#include "../core/result.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace seedmason {

inline constexpr int max_staircase_columns = 1'000'000;
inline constexpr int max_staircase_stages = 1'000;

/// The highest row that a stage can start on, or that `skip_to` can go to. Climbing goes on past it.
inline constexpr std::int64_t max_staircase_row = std::int64_t{1} << 62;

/// Something that lies on a brick, such as a coin or a trap.
struct brick_item {
    std::string name{};
    int weight = 1; ///< Its share of the stage's items. 0 is never.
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
    double item_chance = 0.25; ///< For each brick that `item_gap` does not keep bare.
    int item_gap = 1;          ///< The least number of bare bricks below each item.
};

struct staircase_options {
    int columns = 6;

    /// In rising order of `first_row`, starting at 0. The last stage goes on for ever.
    std::vector<staircase_stage> stages = std::vector<staircase_stage>(1);
};

namespace detail {

template <class... Parts>
error stage_error(errc code, std::size_t stage, const Parts&... parts) {
    return fail(code, "stages[", stage, "].", parts...);
}

inline result<void> check_stage_row(const std::vector<staircase_stage>& stages, std::size_t index) {
    const std::int64_t row = stages[index].first_row;
    if (index == 0 && row != 0) {
        return stage_error(errc::invalid_argument, index, "first_row is ", row,
                           "; start the first stage at 0");
    }
    if (index > 0 && row <= stages[index - 1].first_row) {
        return stage_error(errc::invalid_argument, index, "first_row is ", row, "; start it above row ",
                           stages[index - 1].first_row, ", where the stage before it starts");
    }
    if (row > max_staircase_row) {
        return stage_error(errc::too_large, index, "first_row is ", row, "; the limit is ",
                           max_staircase_row);
    }
    return {};
}

inline result<void> check_stage_runs(const staircase_stage& stage, std::size_t index, int columns) {
    const auto refuse = [index](const auto&... parts) {
        return stage_error(errc::invalid_argument, index, parts...);
    };
    if (stage.fixed && stage.turn_chance) {
        return refuse("fixed is true, and turn_chance is ", *stage.turn_chance, "; keep one of them");
    }
    if (stage.turn_chance && !is_probability(*stage.turn_chance)) {
        return refuse("turn_chance is ", *stage.turn_chance, "; use 0 to 1");
    }
    if (stage.fixed || stage.turn_chance) {
        if (stage.runs != staircase_stage{}.runs) {
            return refuse("runs is ", stage.runs, ", and ", stage.fixed ? "fixed" : "turn_chance",
                          " is set too; keep one of them");
        }
        return {};
    }
    if (stage.runs.low < 1 || stage.runs.low > stage.runs.high) {
        return refuse("runs is ", stage.runs, "; use a low of 1 or more, and a high no lower than it");
    }
    if (stage.runs.low >= columns) {
        return refuse("runs is ", stage.runs, ", but the longest run in ", columns, " columns is ",
                      columns - 1, "; lower runs.low, or add columns");
    }
    return {};
}

/// The weights are checked where their table is built.
inline result<void> check_stage_items(const staircase_stage& stage, std::size_t index) {
    if (!is_probability(stage.item_chance)) {
        return stage_error(errc::invalid_argument, index, "item_chance is ", stage.item_chance,
                           "; use 0 to 1");
    }
    if (stage.item_gap < 0) {
        return stage_error(errc::invalid_argument, index, "item_gap is ", stage.item_gap, "; use 0 or more");
    }
    return {};
}

inline result<void> check_staircase_size(int columns, std::size_t stages) {
    if (columns < 2) {
        return fail(errc::invalid_argument, "columns is ", columns, "; a staircase needs 2 or more");
    }
    if (columns > max_staircase_columns) {
        return fail(errc::too_large, "columns is ", columns, "; the limit is ", max_staircase_columns);
    }
    if (stages == 0) {
        return fail(errc::invalid_argument, "stages is empty; add one that starts at row 0");
    }
    if (stages > to_size(max_staircase_stages)) {
        return fail(errc::too_large, "stages has ", stages, " entries; the limit is ", max_staircase_stages);
    }
    return {};
}

inline result<void> check_staircase_options(const staircase_options& options) {
    result<void> verdict = check_staircase_size(options.columns, options.stages.size());
    for (std::size_t index = 0; verdict && index < options.stages.size(); ++index) {
        verdict = check_stage_row(options.stages, index);
        if (verdict) {
            verdict = check_stage_runs(options.stages[index], index, options.columns);
        }
        if (verdict) {
            verdict = check_stage_items(options.stages[index], index);
        }
    }
    return verdict;
}

} // namespace detail
} // namespace seedmason
