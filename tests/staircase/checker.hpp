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

inline bool has_streaks(const sm::staircase_stage& stage) {
    return std::any_of(stage.items.begin(), stage.items.end(),
                       [](const sm::brick_item& item) { return item.weight > 0 && item.streak.high > 1; });
}

/// Follows the items of consecutive bricks from any row.
class collector {
public:
    const char* fault_in(const sm::staircase_stage& stage, const sm::brick& brick) {
        if (brick.item < sm::no_item || brick.item >= static_cast<int>(stage.items.size())) {
            return "an unknown item";
        }
        const sm::brick_item* item =
            brick.item == sm::no_item ? nullptr : &stage.items[static_cast<std::size_t>(brick.item)];
        if (item != nullptr && (item->weight == 0 || stage.item_chance == 0)) {
            return "an item that should never appear";
        }
        if (bare_ < 0) {
            bare_ = item != nullptr && brick.row > 0 ? 0 : brick.row;
            in_step_ = brick.row == 0;
        }
        in_step_ = in_step_ || item == nullptr;
        if (!in_step_) { // The first bricks may be the tail of a streak from below.
            return nullptr;
        }
        if (item != nullptr && length_ > 0 && may_go_on_) {
            const bool goes_on = item->name == started_->name && ++length_ <= started_->streak.high;
            return goes_on ? nullptr : "a streak that is too long, or touches another";
        }
        if (length_ > 0 && length_ < started_->streak.low) {
            return "the end of a streak that is too short";
        }
        if (item == nullptr) {
            length_ = 0;
            ++bare_;
            return nullptr;
        }
        const bool crowded = bare_ < stage.item_gap || (length_ > 0 && has_streaks(stage));
        started_ = item;
        may_go_on_ = has_streaks(stage);
        length_ = 1;
        bare_ = 0;
        return crowded ? "an item too near the last" : nullptr;
    }

private:
    bool in_step_ = false;
    const sm::brick_item* started_ =
        nullptr; // The streak that the last brick is in, as its first stage has it.
    bool may_go_on_ = false;
    int length_ = 0;
    std::int64_t bare_ = -1; // Until the first brick.
};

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
        return items_.fault_in(options_.stages[stage], brick);
    }

private:
    const sm::staircase_options& options_;
    sm::brick last_;
    bool any_ = false;
    std::int64_t turn_row_ = -1; // Until a turn is seen.
    collector items_;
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
