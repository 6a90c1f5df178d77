#pragma once

// Checked options, as the tables that bricks are drawn from. Stages that draw alike share a section, so a
// stage that changes only the items leaves the path as it was, and the other way round.

#include "../../rng/weighted.hpp"
#include "../options.hpp"
#include "run_rule.hpp"
#include "waiting_time.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Where the last stage ends. No climb gets there.
inline constexpr std::int64_t endless_row = INT64_MAX;

struct path_section {
    std::int64_t end_row;
    run_rule rule;
};

struct item_section {
    /// One of the stage's items.
    struct kind {
        range streak;
        std::int64_t end_row; ///< Where the stages that list it in this place end. Its streaks stay below.
    };

    std::int64_t first_row;
    std::int64_t end_row;
    int gap;
    std::int64_t odds = 0; ///< 0 when the section has no items.
    bool has_streaks = false;
    waiting_time bricks_to_item;
    weighted_index weights;
    std::vector<kind> kinds;

    item_section(const staircase_stage& stage, std::int64_t end)
        : first_row{stage.first_row}, end_row{end}, gap{stage.item_gap} {
        if (stage.items.empty() || probability_threshold(stage.item_chance) == 0) {
            return;
        }
        std::vector<int> each_weight;
        for (const brick_item& item : stage.items) {
            each_weight.push_back(item.weight);
            kinds.push_back({item.streak, end});
            has_streaks = has_streaks || (item.weight > 0 && item.streak.high > 1);
        }
        odds = static_cast<std::int64_t>(probability_threshold(stage.item_chance));
        bricks_to_item = waiting_time{odds};
        weights = *weighted_index::create(each_weight);
    }
};

/// The section that `row` lies in.
template <class Section>
const Section& section_of(const std::vector<Section>& sections, std::int64_t row) {
    return *std::partition_point(sections.begin(), sections.end(),
                                 [row](const Section& section) { return section.end_row <= row; });
}

/// It never changes, so copies of a staircase share it.
struct staircase_plan {
    staircase_options options;

    /// As in a version 1 save: every stage draws its items afresh, and starts with a full gap.
    bool stages_restart_items;

    std::vector<path_section> path;
    std::vector<item_section> items;

    staircase_plan(staircase_options checked, bool restart_items)
        : options{std::move(checked)}, stages_restart_items{restart_items} {
        const std::vector<staircase_stage>& stages = options.stages;
        for (std::size_t index = 0; index < stages.size(); ++index) {
            const std::int64_t end = end_of_stage(static_cast<int>(index));
            run_rule rule{stages[index], options.columns};
            if (index == 0 || !path.back().rule.draws_like(rule)) {
                path.push_back({end, std::move(rule)});
            }
            if (index == 0 || restart_items || !same_items(stages[index - 1], stages[index])) {
                items.emplace_back(stages[index], end);
            }
            path.back().end_row = items.back().end_row = end;
        }
        find_where_streaks_end();
    }

    int stage_of(std::int64_t row) const {
        const auto above = std::partition_point(options.stages.begin(), options.stages.end(),
                                                [row](const auto& stage) { return stage.first_row <= row; });
        return static_cast<int>(above - options.stages.begin()) - 1;
    }

    std::int64_t end_of_stage(int stage) const {
        return stage + 1 < size_of(options.stages) ? options.stages[to_size(stage) + 1].first_row
                                                   : endless_row;
    }

private:
    static bool same_items(const staircase_stage& a, const staircase_stage& b) {
        const auto same = [](const brick_item& one, const brick_item& other) {
            return one.name == other.name && one.weight == other.weight && one.streak == other.streak;
        };
        return a.item_chance == b.item_chance && a.item_gap == b.item_gap &&
               std::equal(a.items.begin(), a.items.end(), b.items.begin(), b.items.end(), same);
    }

    /// A streak may go on into the next section if that has the same item in the same place.
    void find_where_streaks_end() {
        const auto listed = [this](const item_section& section, std::size_t kind) -> const brick_item& {
            return options.stages[to_size(stage_of(section.first_row))].items[kind];
        };
        for (std::size_t index = items.size(); index-- > 0;) {
            item_section& section = items[index];
            const item_section* above = index + 1 < items.size() ? &items[index + 1] : nullptr;
            for (std::size_t kind = 0; kind < section.kinds.size(); ++kind) {
                const bool goes_on = above != nullptr && kind < above->kinds.size() &&
                                     listed(*above, kind).weight > 0 &&
                                     listed(*above, kind).name == listed(section, kind).name;
                section.kinds[kind].end_row = goes_on ? above->kinds[kind].end_row : section.end_row;
            }
        }
    }
};

} // namespace seedmason::detail
