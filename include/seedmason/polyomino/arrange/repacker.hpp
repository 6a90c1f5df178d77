#pragma once

#include "../inventory.hpp"
#include "../pack/pack_all.hpp"

#include <algorithm>
#include <cstdint>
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

/// The turns and mirroring of `lying` that `allowed` cannot change.
constexpr pose unchangeable_part(pose lying, motion allowed) {
    const int turns = allowed == motion::translate ? lying.turns : 0;
    return {{}, turns, lying.mirrored && allowed != motion::rotate_and_mirror};
}

/// Lifts items out of a bag, has the search pack them again, and turns its answer into poses in the bag.
///
/// The search fills rows from the bottom left, so it sees the bag mirrored and turned by `symmetry`.
class repacker {
public:
    cell_mask region;             ///< The cells that are free while the items are lifted.
    std::vector<pack_item> items; ///< Those lifted, and then those added.
    allowed_masks masks;          ///< The cells that the bag's rules leave to each item.

    repacker(const inventory& bag, motion allowed, pose symmetry = {})
        : bag_{bag}, allowed_{allowed}, view_{{}, {bag.columns(), bag.rows()}, symmetry} {}

    /// Starts afresh, with these items of the bag.
    void lift(const std::vector<int>& indices) {
        cell_mask free = bag_.free_cells();
        items.clear();
        items.reserve(indices.size() + 1);
        masks.of_item.clear();
        for (const int index : indices) {
            const inventory_item& item = bag_.items()[index];
            mark_cells(free, item.shape, item.pose, true);
            add(item.shape.oriented(unturned(item)), item.tag);
        }
        region = seen(free);
    }

    void add(const polyomino& shape, std::uint32_t tag) {
        items.push_back({shape});
        if (contents_of(bag_).has_rules()) {
            masks.of_item.push_back(mask_for(tag));
        }
    }

    result<packing> pack(std::int64_t max_steps, step_budget& budget) const {
        return pack_all_in_masks(region, items, masks, {max_steps, allowed_, &budget});
    }

    /// Where an item lies in the bag, when the search gives it pose `found`.
    pose pose_in_bag(const inventory_item& item, pose found) const {
        const point extent = item.shape.extent(compose(unturned(item), found));
        return compose(unchangeable_part(item.pose, allowed_), view_.to_grid(found, extent));
    }

    cell_mask seen(const cell_mask& cells) const { return view_.seen(cells); }

private:
    pose unturned(const inventory_item& item) const {
        return compose(unchangeable_part(item.pose, allowed_), view_.symmetry);
    }

    /// Which of `masks.list` has the cells that take `tag`. The tags of one class share it.
    int mask_for(std::uint32_t tag) {
        const std::uint64_t tag_class = contents_of(bag_).class_of(tag);
        const auto index = std::find(classes_.begin(), classes_.end(), tag_class) - classes_.begin();
        if (index == size_of(classes_)) {
            masks.list.push_back(seen(contents_of(bag_).cells_open_to(tag)));
            classes_.push_back(tag_class);
        }
        return static_cast<int>(index);
    }

    const inventory& bag_;
    motion allowed_;
    grid_view view_;
    std::vector<std::uint64_t> classes_; ///< For each mask, that of its tags.
};

} // namespace seedmason::detail
