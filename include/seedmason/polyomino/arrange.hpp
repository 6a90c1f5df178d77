#pragma once

// Plans that rearrange an inventory. They change nothing: show or animate their edits, and pass them to
// `inventory::apply`. They leave locked items alone. `how.motion` counts from the way an item lies now, so
// with `motion::translate` a turned item stays turned.

#include "arrange/insert_planner.hpp"
#include "arrange/sort_planner.hpp"
#include "free_poses.hpp"
#include "inventory_set.hpp"

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace seedmason {

enum class corner { top_left, top_right, bottom_left, bottom_right };

struct sort_options {
    corner start = corner::top_left;        ///< The first item goes here.
    std::vector<std::uint32_t> tag_order{}; ///< These tags come first; the others follow in rising order.
};

/// The moves that tidy the unlocked items. No item is ever lost.
///
/// Zones are filled with what they take. The rest follows from `order.start`, tag by tag, large items first:
/// in rows, or in columns when only those keep the tags apart. They mingle only when space is short. Items
/// stand as drawn: unless the steps run out, one is turned only when it could not be spared without turning
/// another.
///
/// The layout depends on the items and not on where they lie, so sorting a sorted bag gives no edits. Fails
/// with `errc::out_of_steps` when `how.max_steps` ran out before it found any; the bag is then fine as it is.
template <class = void> // So that `plan_sort(bag, {})` picks the form below.
result<std::vector<edit>> plan_sort(const inventory& bag, const sort_options& order,
                                    const search_options& how = {}) {
    detail::audit options;
    options.require(order.start >= corner::top_left && order.start <= corner::bottom_right,
                    errc::invalid_argument, "start",
                    "start is not a corner; use top_left, top_right, bottom_left or bottom_right");
    options.list_size("tag_order", order.tag_order.size(), inventory::max_items);
    if (!options.passed()) {
        return options.verdict().error();
    }
    if (auto input = detail::validate_search(bag.usable_cells(), "items", bag.items().size(), how); !input) {
        return input.error();
    }
    const bool from_top = order.start == corner::top_left || order.start == corner::top_right;
    const bool from_right = order.start == corner::top_right || order.start == corner::bottom_right;
    const pose to_bottom_left{{}, from_top ? 2 : 0, from_top != from_right};

    detail::call_steps steps{how, default_packing_steps};
    return detail::sort_planner{bag, order.tag_order, how.motion}.plan(to_bottom_left, steps);
}

inline result<std::vector<edit>> plan_sort(const inventory& bag, const search_options& how = {}) {
    return plan_sort(bag, sort_options{}, how);
}

struct insert_plan {
    std::vector<edit> edits; ///< The moves, and last the edit that places the new item.
    bool optimal = false;    ///< It is proved that no plan moves fewer items.

    friend bool operator==(const insert_plan& a, const insert_plan& b) {
        return a.edits == b.edits && a.optimal == b.optimal;
    }
    friend bool operator!=(const insert_plan& a, const insert_plan& b) { return !(a == b); }
};

/// The edits that add an item while moving as few others as possible. If it fits as things are, it takes its
/// `first_free_pose`. When the steps run out, it gives the best plan so far, which is not marked `optimal`.
///
/// Fails with `errc::impossible` when no rearrangement lets it in, with `errc::out_of_steps` when
/// `how.max_steps` ran out before it could tell, and with `errc::too_large` when the bag has 100,000 items.
/// All plans fail with `errc::invalid_argument` for negative `max_steps`.
inline result<insert_plan> plan_insert(const inventory& bag, const polyomino& shape, std::uint32_t tag = 0,
                                       const search_options& how = {}) {
    if (auto input = detail::validate_search(bag.usable_cells(), "items", bag.items().size() + 1, how);
        !input) {
        return input.error();
    }
    if (const int free = bag.free_cells().count(); free < shape.size()) {
        return detail::fail(errc::impossible, "the item has ", shape.size(),
                            shape.size() == 1 ? " cell" : " cells", ", and only ", free,
                            free == 1 ? " is" : " are", " free; remove an item first");
    }
    if (const auto at = first_free_pose(bag, shape, how.motion, tag)) {
        return insert_plan{{edit::place(shape, *at, tag)}, true};
    }

    detail::call_steps steps{how, default_packing_steps};
    detail::insert_planner planner{bag, shape, tag, how.motion};
    if (std::vector<edit> edits = planner.search(steps); !edits.empty()) {
        return insert_plan{std::move(edits), planner.is_settled()};
    }
    if (planner.is_settled()) {
        return detail::fail(errc::impossible, "no way of moving the unlocked items lets the item in; ",
                            "remove or unlock one first");
    }
    return steps.ran_out();
}

/// `plan_insert` for an item of another container. The last edit is a transfer, so pass the edits to
/// `inventory_set::apply`, as those of `to`. An item that is there already needs none.
///
/// Fails as `plan_insert` does, and with `errc::not_found` for an unknown item or container.
template <class Inventory>
result<insert_plan> plan_transfer(const basic_inventory_set<Inventory>& set, item_id id, std::string_view to,
                                  const search_options& how = {}) {
    const auto from = set.container_of(id);
    if (!from || !set.contains(to)) {
        return from ? detail::unknown_container(to) : detail::unknown_item(id);
    }
    if (*from == to) {
        return insert_plan{{}, true};
    }
    const inventory_item& item = set[*from].item(id);
    const pose kept = detail::unchangeable_part(item.pose, how.motion);
    auto plan = plan_insert(set[to], item.shape.oriented(kept), item.tag, how);
    if (plan) {
        plan->edits.back() = edit::transfer(id, detail::compose(kept, plan->edits.back().pose));
    }
    return plan;
}

} // namespace seedmason
