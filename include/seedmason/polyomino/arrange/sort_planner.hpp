#pragma once

#include "group_fill.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// The unlocked items by tag, those of `tag_order` first; within a tag, large ones first.
inline std::vector<int> in_sorted_order(const inventory& bag, const std::vector<std::uint32_t>& tag_order) {
    std::map<std::uint64_t, int> ranks;
    for (const std::uint32_t tag : tag_order) {
        ranks.emplace(tag, size_of(ranks));
    }
    std::vector<std::uint64_t> groups;
    for (const inventory_item& item : bag.items()) {
        const auto listed = ranks.find(item.tag);
        groups.push_back(listed != ranks.end() ? to_size(listed->second)
                                               : ranks.size() + std::uint64_t{item.tag});
    }
    std::vector<int> order = unlocked_items(bag);
    std::sort(order.begin(), order.end(), [&](int first, int second) {
        const inventory_item& a = bag.items()[first];
        const inventory_item& b = bag.items()[second];
        return std::tie(groups[to_size(first)], b.shape, a.id) <
               std::tie(groups[to_size(second)], a.shape, b.id);
    });
    return order;
}

/// Lays out the unlocked items of a bag afresh, from the corner that `view` brings to the bottom left.
class sort_planner {
public:
    sort_planner(const inventory& bag, const std::vector<std::uint32_t>& tag_order, pose view, motion allowed)
        : bag_{bag}, allowed_{allowed}, order_{in_sorted_order(bag, tag_order)},
          repacker_{bag, allowed, view}, job_{repacker_.lift(order_)} {}

    /// Gives none when the steps run out.
    std::optional<std::vector<edit>> plan(step_budget& steps) {
        const layout in_zones = fill_zones();
        for (const grouping style : {grouping::unbroken, grouping::in_order, grouping::filling_gaps}) {
            if (!best_ || count_turned(*best_) > 0) {
                keep_if_better(fill_groups(in_zones, style));
            }
        }
        if (!best_ && !search(steps, steps.left())) {
            return std::nullopt;
        }
        undo_needless_turns(steps);
        return moves();
    }

private:
    /// The items that `poses` lacks, tag by tag.
    std::vector<std::vector<int>> groups_outside(const layout& poses) const {
        std::vector<std::vector<int>> groups;
        for (int item = 0; item < size_of(order_); ++item) {
            if (!poses[to_size(item)]) {
                if (groups.empty() || in_bag(groups.back().back()).tag != in_bag(item).tag) {
                    groups.emplace_back();
                }
                groups.back().push_back(item);
            }
        }
        return groups;
    }

    /// Potions belong in the belt, so the zones are filled first, with what fits them unturned.
    layout fill_zones() const {
        layout poses(order_.size());
        if (!bag_.zones().empty()) {
            cell_mask free = repacker_.seen(zoned_cells(bag_.zones(), bag_.columns(), bag_.rows()));
            free.for_each_cell([&](point cell) { free.set(cell, job_.region.test(cell)); });
            group_fill fill{job_, free, poses};
            for (const std::vector<int>& group : groups_outside(poses)) {
                const auto takes_it = [&](const zone& area) { return takes(area, in_bag(group[0]).tag); };
                if (std::any_of(bag_.zones().begin(), bag_.zones().end(), takes_it)) {
                    fill.place_group(group, grouping::filling_gaps, motion::translate);
                }
            }
        }
        return poses;
    }

    std::optional<layout> fill_groups(layout poses, grouping style) const {
        cell_mask free = job_.region;
        for (std::size_t item = 0; item < poses.size(); ++item) {
            if (poses[item]) {
                mark_cells(free, job_.items[item].shape, *poses[item], false);
            }
        }
        group_fill fill{job_, free, poses};
        for (const std::vector<int>& group : groups_outside(poses)) {
            if (!fill.place_group(group, style, allowed_)) {
                return std::nullopt;
            }
        }
        return poses;
    }

    /// Asks the exact search, which knows nothing of groups, for a layout that obeys each `may_turn`.
    bool search(step_budget& steps, std::int64_t most) {
        auto packed = pack_all_in_zones(job_.region, job_.items, job_.zones, {most, allowed_, &steps});
        if (packed) {
            keep_if_better(std::move(packed->poses));
        }
        return packed.has_value();
    }

    /// Tries for no turn at all, and then to spare each turned item without turning another.
    void undo_needless_turns(step_budget& steps) {
        const auto let_turn = [&](auto may_turn) {
            for (std::size_t item = 0; item < order_.size(); ++item) {
                job_.items[item].may_turn = may_turn(item);
            }
        };
        if (count_turned(*best_) > 1) {
            let_turn([](std::size_t) { return false; });
            search(steps, steps.left() / 2);
        }
        for (std::size_t spared = 0; spared < order_.size() && steps.left() > 0; ++spared) {
            if (is_turned((*best_)[spared])) {
                let_turn([&](std::size_t item) { return item != spared && is_turned((*best_)[item]); });
                search(steps, steps.left() / 2);
            }
        }
    }

    static bool is_turned(const std::optional<pose>& at) { return *at != pose{at->position}; }

    static std::ptrdiff_t count_turned(const layout& poses) {
        return std::count_if(poses.begin(), poses.end(), is_turned);
    }

    void keep_if_better(std::optional<layout> poses) {
        if (poses && (!best_ || count_turned(*poses) < count_turned(*best_))) {
            best_ = std::move(poses);
        }
    }

    std::vector<edit> moves() const {
        std::vector<edit> edits;
        edits.reserve(order_.size());
        for (int item = 0; item < size_of(order_); ++item) {
            const pose to = repacker_.pose_in_bag(in_bag(item), *(*best_)[to_size(item)]);
            if (to != in_bag(item).pose) {
                edits.push_back(edit::move(in_bag(item).id, to));
            }
        }
        return edits;
    }

    const inventory_item& in_bag(int item) const { return bag_.items()[order_[to_size(item)]]; }

    const inventory& bag_;
    motion allowed_;
    std::vector<int> order_; ///< Each item of `job_`, as an index into the bag's.
    repacker repacker_;
    lifted_items job_;
    std::optional<layout> best_;
};

} // namespace seedmason::detail
