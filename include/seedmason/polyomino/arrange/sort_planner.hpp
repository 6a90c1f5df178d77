#pragma once

#include "group_fill.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// The unlocked items by tag, those of `tag_order` first; within a tag, large ones first.
inline std::vector<int> in_sorted_order(const inventory& bag, const std::vector<std::uint32_t>& tag_order) {
    const auto tag_of = [&](int index) { return bag.items()[index].tag; };
    std::vector<int> by_tag = unlocked_items(bag);
    std::sort(by_tag.begin(), by_tag.end(), [&](int first, int second) {
        const inventory_item& a = bag.items()[first];
        const inventory_item& b = bag.items()[second];
        return a.tag != b.tag ? a.tag < b.tag : a.shape != b.shape ? b.shape < a.shape : a.id < b.id;
    });
    std::vector<int> order;
    order.reserve(by_tag.size());
    std::vector<int> times_listed(bag.items().size());
    const auto list_once = [&](std::uint32_t tag) {
        auto item =
            std::partition_point(by_tag.begin(), by_tag.end(), [&](int at) { return tag_of(at) < tag; });
        for (; item != by_tag.end() && tag_of(*item) == tag && ++times_listed[to_size(*item)] == 1; ++item) {
            order.push_back(*item);
        }
    };
    std::for_each(tag_order.begin(), tag_order.end(), list_once);
    std::for_each(by_tag.begin(), by_tag.end(), [&](int index) { list_once(tag_of(index)); });
    return order;
}

/// Lays out the unlocked items of a bag afresh. It keeps the layout with the fewest turns, and of those the
/// first that it is offered, so it tries the tidiest first.
class sort_planner {
public:
    sort_planner(const inventory& bag, const std::vector<std::uint32_t>& tag_order, motion allowed)
        : bag_{bag}, allowed_{allowed}, order_{in_sorted_order(bag, tag_order)} {}

    /// `to_bottom_left` brings the corner to start from there. False when the steps run out with no layout.
    bool plan(pose to_bottom_left, step_budget& steps) {
        constexpr pose swap_axes{{}, 1, true};
        repacker by_rows{bag_, allowed_, to_bottom_left};
        repacker by_columns{bag_, allowed_, compose(to_bottom_left, swap_axes)};
        for (const grouping style : {grouping::unbroken, grouping::in_order, grouping::filling_gaps}) {
            for (repacker* view : {&by_rows, &by_columns}) {
                fill(*view, style);
                if (turned_ == 0) {
                    return true;
                }
            }
        }
        search(by_rows, steps);
        return turned_ != unlimited;
    }

    std::vector<edit> moves() const {
        std::vector<edit> edits;
        edits.reserve(order_.size());
        for (int item = 0; item < size_of(order_); ++item) {
            if (const pose to = *best_[to_size(item)]; to != in_bag(item).pose) {
                edits.push_back(edit::move(in_bag(item).id, to));
            }
        }
        return edits;
    }

private:
    /// The items that `poses` lacks, tag by tag.
    std::vector<std::vector<int>> groups_outside(const layout& poses) const {
        std::vector<std::vector<int>> groups;
        for (int item = 0; item < size_of(order_); ++item) {
            if (!poses[to_size(item)]) {
                if (groups.empty() || in_bag(groups.back().back()).tag != in_bag(item).tag) {
                    groups.push_back({});
                }
                groups.back().push_back(item);
            }
        }
        return groups;
    }

    /// Potions belong in the belt, so the zones are filled first, with what fits them unturned.
    void fill_zones(const repacker& view, const lifted_items& job, layout& poses) const {
        cell_mask free = view.seen(zoned_cells(bag_.zones(), bag_.columns(), bag_.rows()));
        free.for_each_cell([&](point cell) { free.set(cell, job.region.test(cell)); });
        group_fill filler{job, free, poses};
        for (const std::vector<int>& group : groups_outside(poses)) {
            const auto takes_it = [&](const zone& area) { return takes(area, in_bag(group[0]).tag); };
            if (std::any_of(bag_.zones().begin(), bag_.zones().end(), takes_it)) {
                filler.place_group(group, grouping::filling_gaps, motion::translate);
            }
        }
    }

    void fill(repacker& view, grouping style) {
        const lifted_items job = view.lift(order_);
        layout poses(order_.size());
        if (!bag_.zones().empty()) {
            fill_zones(view, job, poses);
        }
        group_fill filler{job, job.region, poses};
        for (const std::vector<int>& group : groups_outside(poses)) {
            if (!filler.place_group(group, style, allowed_)) {
                return;
            }
        }
        offer(view, std::move(poses));
    }

    /// Asks the exact search, which knows nothing of groups, for any layout if there is none yet; then for
    /// one with no turn; then to spare each turned item without turning another.
    void search(repacker& view, step_budget& steps) {
        lifted_items job = view.lift(order_);
        const auto pack = [&](std::int64_t most_steps, auto may_turn) {
            for (int item = 0; item < size_of(order_); ++item) {
                job.items[to_size(item)].may_turn = may_turn(item);
            }
            if (auto packed =
                    pack_all_in_zones(job.region, job.items, job.zones, {most_steps, allowed_, &steps})) {
                offer(view, std::move(packed->poses));
            }
        };
        if (turned_ == unlimited) {
            pack(steps.left(), [](int) { return true; });
        }
        if (turned_ > 1) {
            pack(steps.left() / 2, [](int) { return false; });
        }
        for (int spared = 0; spared < size_of(best_) && steps.left() > 0; ++spared) {
            if (is_turned(best_, spared)) {
                pack(steps.left() / 2, [&](int item) { return item != spared && is_turned(best_, item); });
            }
        }
    }

    void offer(const repacker& view, layout poses) {
        int turned = 0;
        for (int item = 0; item < size_of(order_); ++item) {
            poses[to_size(item)] = view.pose_in_bag(in_bag(item), *poses[to_size(item)]);
            turned += is_turned(poses, item) ? 1 : 0;
        }
        if (turned < turned_) {
            turned_ = turned;
            best_ = std::move(poses);
        }
    }

    bool is_turned(const layout& in_bag_poses, int item) const {
        const pose at = *in_bag_poses[to_size(item)];
        return pose{{}, at.turns, at.mirrored} != unchangeable_part(in_bag(item).pose, allowed_);
    }

    const inventory_item& in_bag(int item) const { return bag_.items()[order_[to_size(item)]]; }

    const inventory& bag_;
    motion allowed_;
    std::vector<int> order_; ///< The items to lay out, as indices into the bag's.
    layout best_;            ///< As poses in the bag.
    int turned_ = unlimited; ///< How many items `best_` turns; `unlimited` while there is no layout.
};

} // namespace seedmason::detail
