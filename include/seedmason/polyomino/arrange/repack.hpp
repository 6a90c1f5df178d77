#pragma once

#include "../inventory.hpp"
#include "../pack.hpp"

#include <vector>

namespace seedmason::detail {

/// The indices of the items that a plan may move.
inline std::vector<int> unlocked_items(const inventory& bag) {
    std::vector<int> indices;
    for (int index = 0; index < size_of(bag.items()); ++index) {
        if (!bag.items()[index].locked) {
            indices.push_back(index);
        }
    }
    return indices;
}

/// The cells that are free once the items at `lifted` are taken out.
inline cell_mask room_without(const inventory& bag, const std::vector<int>& lifted) {
    cell_mask room = bag.free_cells();
    for (const int index : lifted) {
        mark_cells(room, bag.items()[index].shape, bag.items()[index].pose, true);
    }
    return room;
}

/// The part of an item's pose that `allowed` cannot change.
constexpr pose kept_by(motion allowed, pose lying) {
    return {{},
            allowed == motion::translate ? lying.turns : 0,
            allowed != motion::rotate_and_mirror && lying.mirrored};
}

/// Packs the items at `lifted`, and `newcomer` if there is one, round all the others.
///
/// It gives a move for each item whose cells change, and then the newcomer's edit. Fails as `pack_all` does.
inline result<std::vector<edit>> repack(const inventory& bag, const std::vector<int>& lifted,
                                        const edit* newcomer, const search_options& how) {
    std::vector<pack_item> items;
    items.reserve(lifted.size() + 1);
    for (const int index : lifted) {
        const inventory_item& item = bag.items()[index];
        items.push_back({item.shape.oriented(kept_by(how.motion, item.pose))});
    }
    if (newcomer != nullptr) {
        items.push_back({newcomer->shape});
    }
    const auto packed = pack_all(room_without(bag, lifted), items, how);
    if (!packed) {
        return packed.error();
    }

    std::vector<edit> edits;
    edits.reserve(items.size());
    for (std::size_t at = 0; at < lifted.size(); ++at) {
        const inventory_item& item = bag.items()[lifted[at]];
        const pose to = compose(kept_by(how.motion, item.pose), *packed->poses[at]);
        if (to.position != item.pose.position || item.shape.oriented(to) != item.shape.oriented(item.pose)) {
            edits.push_back(edit::move(item.id, to));
        }
    }
    if (newcomer != nullptr) {
        edits.push_back(edit::place(newcomer->shape, *packed->poses.back(), newcomer->tag));
    }
    return edits;
}

} // namespace seedmason::detail
