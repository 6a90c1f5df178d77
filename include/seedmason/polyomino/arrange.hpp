#pragma once

// Plans that rearrange an inventory. They change nothing: show or animate their edits, and pass them to
// `inventory::apply`. They leave locked items alone. `how.motion` counts from the way an item lies now, so
// with `motion::translate` a turned item stays turned.

#include "arrange/repack.hpp"
#include "arrange/room_maker.hpp"
#include "index_sort.hpp"
#include "inventory/free_poses.hpp"
#include "search/validate.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason {

/// The moves that pack the unlocked items together, large ones first. No item is ever lost.
///
/// The layout depends on the items and not on where they lie, so sorting a sorted bag gives no edits.
/// Fails with `errc::out_of_steps` when `how.max_steps` ran out first; the bag is then fine as it is.
inline result<std::vector<edit>> plan_sort(const inventory& bag, const search_options& how = {}) {
    std::vector<int> lifted = detail::unlocked_items(bag);
    std::vector<std::uint64_t> ranks;
    ranks.reserve(bag.items().size());
    for (const inventory_item& item : bag.items()) {
        ranks.push_back(std::uint64_t{item.tag} << 32 | item.id.value);
    }
    // Among equal shapes, items of one type then lie together.
    detail::sort_indices(lifted,
                         [&](int a, int b) { return ranks[detail::to_size(a)] < ranks[detail::to_size(b)]; });
    return detail::repack(bag, lifted, nullptr, how);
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
/// Fails with `errc::impossible` when no rearrangement makes room, with `errc::out_of_steps` when
/// `how.max_steps` ran out before it could tell, and with `errc::too_large` when the bag has 100,000 items.
/// Both plans fail with `errc::invalid_argument` for negative `max_steps`.
inline result<insert_plan> plan_insert(const inventory& bag, const polyomino& shape, std::uint32_t tag = 0,
                                       const search_options& how = {}) {
    if (auto input = detail::validate_search(bag.usable_cells(), "items", bag.items().size() + 1, how);
        !input) {
        return input.error();
    }
    if (const int room = bag.free_cells().count(); room < shape.size()) {
        return detail::fail(errc::impossible, "the item has ", shape.size(), " cells, and only ", room,
                            " are free; remove an item first");
    }
    if (const auto at = first_free_pose(bag, shape, how.motion)) {
        return insert_plan{{edit::place(shape, *at, tag)}, true};
    }

    const edit newcomer = edit::place(shape, {}, tag);
    detail::call_steps budget{how, default_packing_steps};
    detail::room_maker maker{bag, newcomer, how.motion};
    maker.search(budget);
    const bool proved = maker.is_settled();
    if (std::vector<edit> edits = maker.take_plan(); !edits.empty()) {
        return insert_plan{std::move(edits), proved};
    }
    if (proved) {
        return detail::fail(errc::impossible, "no way of moving the unlocked items makes room for the item; ",
                            "remove or unlock one first");
    }
    return budget.ran_out();
}

} // namespace seedmason
