#pragma once

// The staircase's guarantees, worked out from the options and the bricks alone.

#include <seedmason/staircase.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace staircase_checker {

namespace sm = seedmason;

inline std::size_t stage_index(const sm::staircase_options& options, std::int64_t row) {
    std::size_t index = options.stages.size() - 1;
    while (options.stages[index].first_row > row) {
        --index;
    }
    return index;
}

inline sm::range allowed_runs(const sm::staircase_stage& stage, int columns) {
    if (stage.fixed || stage.turn_chance == 0.0) {
        return {columns - 1, columns - 1};
    }
    if (stage.turn_chance) {
        return {1, *stage.turn_chance == 1 ? 1 : columns - 1};
    }
    return stage.runs;
}

/// A run obeys the stage it starts in. It may be longer only to leave room for a stage that it leads into.
inline bool run_is_allowed(const sm::staircase_options& options, std::int64_t start, std::int64_t end) {
    const std::size_t first = stage_index(options, start);
    sm::range allowed = allowed_runs(options.stages[first], options.columns);
    for (std::size_t later = first + 1; later <= stage_index(options, end - 1); ++later) {
        const sm::staircase_stage& stage = options.stages[later];
        const bool rounds_to_never = stage.turn_chance && *stage.turn_chance < 0x1p-32;
        allowed.high = std::max(allowed.high, rounds_to_never ? options.columns - 1
                                                              : allowed_runs(stage, options.columns).low);
    }
    return end - start >= allowed.low && end - start <= allowed.high;
}

inline const char* item_fault(const sm::staircase_stage& stage, const sm::brick& brick,
                              std::int64_t bare_below) {
    if (brick.item < 0 || brick.item >= static_cast<int>(stage.items.size())) {
        return "an unknown item";
    }
    if (stage.items[static_cast<std::size_t>(brick.item)].weight == 0 || stage.item_chance == 0) {
        return "an item that should never appear";
    }
    return bare_below < stage.item_gap ? "an item too near the last" : nullptr;
}

/// Follows consecutive bricks from any row.
class climber {
public:
    explicit climber(const sm::staircase_options& options) : options_{options} {}

    /// What `brick` breaks, or null.
    const char* fault_in(const sm::brick& brick) {
        const std::size_t stage = stage_index(options_, brick.row);
        if (brick.column < 0 || brick.column >= options_.columns) {
            return "outside the columns";
        }
        if ((brick.direction != 1 && brick.direction != -1) || (brick.row == 0 && brick.direction != 1)) {
            return "a wrong direction";
        }
        if (brick.stage != static_cast<int>(stage)) {
            return "a wrong stage";
        }
        if (any_ && (brick.row != last_.row + 1 || brick.column != last_.column + last_.direction)) {
            return "not where the last brick pointed";
        }
        if (brick.row == 0 || (any_ && brick.direction != last_.direction)) {
            if (turn_row_ >= 0 && !run_is_allowed(options_, turn_row_, brick.row)) {
                return "the end of a forbidden run";
            }
            turn_row_ = brick.row;
        }
        last_ = brick;
        any_ = true;
        if (brick.item == sm::no_item) {
            return nullptr;
        }
        const std::int64_t bare_below = brick.row - item_row_ - 1;
        item_row_ = brick.row;
        return item_fault(options_.stages[stage], brick, bare_below);
    }

private:
    const sm::staircase_options& options_;
    sm::brick last_;
    bool any_ = false;
    std::int64_t turn_row_ = -1; // Until a turn is seen.
    std::int64_t item_row_ = -1;
};

/// The first broken guarantee among consecutive bricks, or "".
inline std::string first_fault(const sm::staircase_options& options, const std::vector<sm::brick>& bricks) {
    climber climb{options};
    for (const sm::brick& brick : bricks) {
        if (const char* fault = climb.fault_in(brick)) {
            return "row " + std::to_string(brick.row) + " is " + fault;
        }
    }
    return "";
}

} // namespace staircase_checker
