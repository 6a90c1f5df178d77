#pragma once

#include "../../core/audit.hpp"
#include "../options.hpp"

#include <cstdint>

namespace seedmason::detail {

inline void audit_first_row(audit& found, const std::vector<staircase_stage>& stages, std::size_t index) {
    const auto require = [&](bool holds, errc code, const auto&... way_out) {
        found.require(holds, code, "first_row", "first_row is ", stages[index].first_row, "; ", way_out...);
    };
    const std::int64_t row = stages[index].first_row;
    if (index == 0) {
        require(row == 0, errc::invalid_argument, "start the first stage at 0");
    } else {
        const std::int64_t below = stages[index - 1].first_row;
        require(row > below, errc::invalid_argument, "start it above row ", below,
                ", where the stage before it starts");
    }
    require(row <= max_staircase_row, errc::too_large, "the limit is ", max_staircase_row);
}

inline void audit_runs(audit& found, const staircase_stage& stage, int columns) {
    if (stage.turn_chance) {
        found.require(!stage.fixed, errc::invalid_argument, "fixed", "fixed is on, and turn_chance is ",
                      *stage.turn_chance, "; keep one of them");
        found.chance("turn_chance", *stage.turn_chance);
    }
    if (stage.fixed || stage.turn_chance) {
        found.require(stage.runs == at_least(2), errc::invalid_argument, "runs", "runs is ", stage.runs,
                      ", and ", stage.fixed ? "fixed" : "turn_chance", " is set too; keep one of them");
        return;
    }
    found.numbers("runs", stage.runs, at_least(1));
    found.require(stage.runs.low < columns, errc::invalid_argument, "runs", "runs is ", stage.runs,
                  ", but the longest run in ", columns, " columns is ", columns - 1,
                  "; allow shorter runs, or add columns");
}

inline void audit_items(audit& found, const staircase_stage& stage) {
    found.chance("item_chance", stage.item_chance);
    found.number("item_gap", stage.item_gap, at_least(0));
    std::int64_t total = 0;
    found.each("items", "item", stage.items, unlimited, [&](const brick_item& item, std::size_t) {
        found.number("weight", item.weight, at_least(0));
        found.numbers("streak", item.streak, {1, max_item_streak});
        total += item.weight;
    });
    found.require(stage.items.empty() || total > 0, errc::invalid_argument, "items",
                  "every item has a weight of 0; give one a weight of 1 or more");
    found.require(total <= std::int64_t{UINT32_MAX}, errc::too_large, "items",
                  "the items' weights add up to ", total, "; scale them down to ", UINT32_MAX, " or less");
}

inline result<void> check_staircase_options(const staircase_options& options) {
    audit found;
    found.number("columns", options.columns, {2, max_staircase_columns});
    found.require(!options.stages.empty(), errc::invalid_argument, "stages",
                  "stages is empty; add one that starts at row 0");
    found.each("stages", "stage", options.stages, max_staircase_stages,
               [&](const staircase_stage& stage, std::size_t index) {
                   audit_first_row(found, options.stages, index);
                   audit_runs(found, stage, options.columns);
                   audit_items(found, stage);
               });
    return found.verdict();
}

} // namespace seedmason::detail
