#pragma once

#include "sections.hpp"
#include "waiting_time.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// How a section draws its items.
struct item_rule {
    const staircase_stage* stage; ///< The first of the section.
    std::int64_t first_row = stage->first_row;
    std::int64_t end_row = endless_row;
    bool carries_on; ///< From the last streak of the section below. Otherwise it starts with a full gap.
    std::int64_t odds = stage->items.empty() ? 0 : odds_of(stage->item_chance);
    waiting_time bricks_to_streak{odds};
    weighted_index weights;
    bool has_long_streaks = false;
    std::vector<std::int64_t> streak_ends; ///< For each item, the row that its streaks must stay under.

    item_rule(const staircase_stage& first, bool follows_below) : stage{&first}, carries_on{follows_below} {
        if (odds == 0) {
            return;
        }
        std::vector<int> each_weight;
        for (const brick_item& item : first.items) {
            each_weight.push_back(item.weight);
            has_long_streaks = has_long_streaks || (item.weight > 0 && item.streak.high > 1);
        }
        weights = *weighted_index::create(each_weight);
    }

    bool draws_like(const staircase_stage& other) const {
        const auto same = [](const brick_item& a, const brick_item& b) {
            return a.name == b.name && a.weight == b.weight && a.streak == b.streak;
        };
        const std::vector<brick_item>& items = stage->items;
        return stage->item_chance == other.item_chance && stage->item_gap == other.item_gap &&
               std::equal(items.begin(), items.end(), other.items.begin(), other.items.end(), same);
    }

    /// Whether a streak from the section `below` may go on here: it must be the same item in the same place.
    bool takes_streak(const item_rule& below, std::size_t item) const {
        return odds != 0 && item < stage->items.size() && stage->items[item].weight > 0 &&
               stage->items[item].name == below.stage->items[item].name;
    }
};

/// One rule for each section of the items. They point into `options`.
inline std::vector<item_rule> make_item_rules(const staircase_options& options, bool stages_restart_items) {
    std::vector<item_rule> rules;
    for (int index = 0; index < size_of(options.stages); ++index) {
        const staircase_stage& stage = options.stages[to_size(index)];
        const bool carries_on = index > 0 && !stages_restart_items;
        if (!carries_on || !rules.back().draws_like(stage)) {
            rules.emplace_back(stage, carries_on);
        }
        rules.back().end_row = end_of_stage(options, index);
    }
    const item_rule* above = nullptr;
    for (auto rule = rules.rbegin(); rule != rules.rend(); above = &*rule++) {
        for (std::size_t item = 0; item < rule->stage->items.size(); ++item) {
            const bool goes_on = above != nullptr && above->takes_streak(*rule, item);
            rule->streak_ends.push_back(goes_on ? above->streak_ends[item] : rule->end_row);
        }
    }
    return rules;
}

} // namespace seedmason::detail
