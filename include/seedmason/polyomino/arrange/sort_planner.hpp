#pragma once

#include "group_fill.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace seedmason::detail {

/// The unlocked items by tag, those of `tag_order` first; within a tag, large ones first.
inline std::vector<int> in_sorted_order(const inventory& bag, const std::vector<std::uint32_t>& tag_order) {
    const span<const inventory_item> items = bag.items();
    std::vector<int> by_tag = unlocked_items(bag);
    std::sort(by_tag.begin(), by_tag.end(), [&](int a, int b) {
        if (items[a].tag != items[b].tag) {
            return items[a].tag < items[b].tag;
        }
        return items[a].shape != items[b].shape ? items[b].shape < items[a].shape : items[a].id < items[b].id;
    });
    std::vector<int> order;
    int_indexed<int> times_asked(items.size());
    const auto list_once = [&](std::uint32_t tag) {
        auto item =
            std::partition_point(by_tag.begin(), by_tag.end(), [&](int at) { return items[at].tag < tag; });
        for (; item != by_tag.end() && items[*item].tag == tag && ++times_asked[*item] == 1; ++item) {
            order.push_back(*item);
        }
    };
    for (const std::uint32_t tag : tag_order) {
        list_once(tag);
    }
    for (const int index : by_tag) {
        list_once(items[index].tag);
    }
    return order;
}

/// Lays out the unlocked items of a bag afresh. It keeps the layout with the fewest turns, and of those the
/// first that it is offered, so it tries the tidiest first.
class sort_planner {
public:
    sort_planner(const inventory& bag, const std::vector<std::uint32_t>& tag_order, motion allowed)
        : bag_{bag}, allowed_{allowed}, order_{in_sorted_order(bag, tag_order)} {}

    /// `to_bottom_left` brings the corner to start from there.
    result<std::vector<edit>> plan(pose to_bottom_left, call_steps& steps) {
        constexpr pose swap_axes{{}, 1, true};
        repacker by_rows{bag_, allowed_, to_bottom_left};
        repacker by_columns{bag_, allowed_, compose(to_bottom_left, swap_axes)};
        for (const grouping style : {grouping::unbroken, grouping::in_order, grouping::filling_gaps}) {
            if (fills_unturned(by_rows, style) || fills_unturned(by_columns, style)) {
                return moves();
            }
        }
        search(by_rows, steps);
        if (turned_ == unlimited) {
            return steps.ran_out();
        }
        return moves();
    }

private:
    /// Offers the layout of one fill, if all the items fit. Says whether none of them had to turn.
    bool fills_unturned(repacker& view, grouping style) {
        view.lift(order_);
        std::vector<std::optional<pose>> poses(order_.size());
        if (!bag_.zones().empty()) {
            fill_zones(view, poses);
        }
        group_fill filler{view, view.region, poses};
        for (const std::vector<int>& group : groups_outside(poses)) {
            if (!filler.place_group(group, style, allowed_)) {
                return false;
            }
        }
        offer(view, poses);
        return turned_ == 0;
    }

    /// Potions belong in the belt, so the zones are filled first, with what fits them unturned.
    void fill_zones(const repacker& view, layout poses) const {
        cell_mask free = view.seen(zoned_cells(bag_.zones(), bag_.columns(), bag_.rows()));
        free.for_each_cell([&](point cell) { free.set(cell, view.region.test(cell)); });
        group_fill filler{view, free, poses};
        for (const std::vector<int>& group : groups_outside(poses)) {
            const auto takes_it = [&](const zone& area) { return takes(area, in_bag(group[0]).tag); };
            if (std::any_of(bag_.zones().begin(), bag_.zones().end(), takes_it)) {
                filler.place_group(group, grouping::filling_gaps, motion::translate);
            }
        }
    }

    /// The items that `poses` lacks, tag by tag.
    std::vector<std::vector<int>> groups_outside(layout poses) const {
        std::vector<std::vector<int>> groups;
        for (int item = 0; item < size_of(poses); ++item) {
            if (!poses[item]) {
                if (groups.empty() || in_bag(groups.back().back()).tag != in_bag(item).tag) {
                    groups.push_back({});
                }
                groups.back().push_back(item);
            }
        }
        return groups;
    }

    /// Asks the exact search, which knows nothing of groups, for any layout if there is none yet; then for
    /// one with no turn; then to spare each turned item without turning another.
    void search(repacker& view, step_budget& steps) {
        view.lift(order_);
        const auto pack = [&](std::int64_t max_steps, auto may_turn) {
            for (int item = 0; item < size_of(order_); ++item) {
                view.items[to_size(item)].may_turn = may_turn(item);
            }
            if (auto packed = view.pack(max_steps, steps)) {
                offer(view, packed->poses);
            }
        };
        if (turned_ == unlimited) {
            pack(steps.left(), [](int) { return true; });
        }
        if (turned_ > 1) {
            pack(steps.left() / 2, [](int) { return false; });
        }
        for (int spared = 0; spared < size_of(best_) && steps.left() > 0; ++spared) {
            if (is_turned(spared, best_[spared])) {
                pack(steps.left() / 2,
                     [&](int item) { return item != spared && is_turned(item, best_[item]); });
            }
        }
    }

    void offer(const repacker& view, layout found) {
        int_indexed<pose> poses(found.size());
        int turned = 0;
        for (int item = 0; item < size_of(poses); ++item) {
            poses[item] = view.pose_in_bag(in_bag(item), *found[item]);
            turned += is_turned(item, poses[item]) ? 1 : 0;
        }
        if (turned < turned_) {
            turned_ = turned;
            best_.swap(poses);
        }
    }

    std::vector<edit> moves() const {
        std::vector<edit> edits;
        edits.reserve(best_.size());
        for (int item = 0; item < size_of(best_); ++item) {
            if (best_[item] != in_bag(item).pose) {
                edits.push_back(edit::move(in_bag(item).id, best_[item]));
            }
        }
        return edits;
    }

    bool is_turned(int item, pose at) const {
        return pose{{}, at.turns, at.mirrored} != unchangeable_part(in_bag(item).pose, allowed_);
    }

    const inventory_item& in_bag(int item) const { return bag_.items()[order_[to_size(item)]]; }

    const inventory& bag_;
    motion allowed_;
    std::vector<int> order_; ///< The items to lay out, as indices into the bag's.
    int_indexed<pose> best_; ///< As poses in the bag.
    int turned_ = unlimited; ///< How many items `best_` turns; `unlimited` while there is no layout.
};

} // namespace seedmason::detail
