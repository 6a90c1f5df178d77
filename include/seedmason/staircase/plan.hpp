#pragma once

#include "../rng/weighted.hpp"
#include "options.hpp"
#include "run_rule.hpp"
#include "waiting_time.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Where the last stage ends. No climb gets there.
inline constexpr std::int64_t endless_row = INT64_MAX;

/// One or more stages in a row that draw their runs alike.
struct path_stage {
    std::int64_t end_row;
    run_rule rule;
};

struct item_stage {
    std::int64_t first_row = 0;
    std::int64_t end_row = endless_row;
    std::int64_t gap = 0;
    std::int64_t odds = 0; ///< 0 when the stage has no items.
    waiting_time bricks_to_item;
    weighted_index kinds;
};

/// Checked options, and the tables made from them. It never changes, so copies of a staircase share it.
struct staircase_plan {
    staircase_options options;
    std::vector<path_stage> path;
    std::vector<item_stage> items; ///< One for each of `options.stages`.
};

template <class Stage>
const Stage& stage_holding(const std::vector<Stage>& stages, std::int64_t row) {
    return *std::partition_point(stages.data(), stages.data() + stages.size(),
                                 [row](const Stage& stage) { return stage.end_row <= row; });
}

inline result<void> plan_stage_items(const staircase_stage& stage, item_stage& planned) {
    if (stage.items.empty()) {
        return {};
    }
    std::vector<int> weights;
    weights.reserve(stage.items.size());
    for (const brick_item& item : stage.items) {
        if (item.weight < 0) {
            return fail(errc::invalid_argument, '"', item.name, "\" has weight ", item.weight,
                        "; use 0 or more");
        }
        weights.push_back(item.weight);
    }
    auto kinds = weighted_index::create(weights);
    if (!kinds) {
        return kinds.error();
    }
    planned.kinds = std::move(*kinds);
    planned.odds = static_cast<std::int64_t>(probability_threshold(stage.item_chance));
    if (planned.odds != 0) {
        planned.bricks_to_item = waiting_time{planned.odds};
    }
    return {};
}

/// Checks `options`, and fills an empty `plan`.
inline result<void> plan_staircase(const staircase_options& options, staircase_plan& plan) {
    if (auto verdict = check_staircase_options(options); !verdict) {
        return verdict;
    }
    plan.options = options;
    const std::vector<staircase_stage>& stages = options.stages;
    plan.items = std::vector<item_stage>(stages.size());
    for (std::size_t index = 0; index < stages.size(); ++index) {
        const std::int64_t end_row = index + 1 < stages.size() ? stages[index + 1].first_row : endless_row;
        plan.items[index] = {stages[index].first_row, end_row, stages[index].item_gap, 0, {}, {}};
        if (auto items = plan_stage_items(stages[index], plan.items[index]); !items) {
            return stage_error(items.error().code, index, "items: ", items.error().message);
        }

        // A stage that changes only the items must not change the path.
        run_rule rule{stages[index], options.columns};
        if (!plan.path.empty() && plan.path.back().rule.draws_like(rule)) {
            plan.path.back().end_row = end_row;
        } else {
            plan.path.push_back({end_row, std::move(rule)});
        }
    }
    return {};
}

} // namespace seedmason::detail
