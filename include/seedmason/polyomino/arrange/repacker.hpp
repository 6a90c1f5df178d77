#pragma once

#include "../inventory.hpp"
#include "../pack.hpp"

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
/// The search fills rows from the bottom left, so it sees the bag mirrored and turned by `turn`.
class repacker {
public:
    cell_mask region;             ///< The cells that are free while the items are lifted.
    std::vector<pack_item> items; ///< Those lifted, and then those added.
    item_zones zones;

    repacker(const inventory& bag, motion allowed, pose turn = {})
        : bag_{bag}, allowed_{allowed}, view_{{}, {bag.columns(), bag.rows()}, turn} {}

    /// Starts afresh, with these items of the bag.
    void lift(const std::vector<int>& indices) {
        cell_mask free = bag_.free_cells();
        items.clear();
        items.reserve(indices.size() + 1);
        zones.of_item.clear();
        for (const int index : indices) {
            const inventory_item& item = bag_.items()[index];
            mark_cells(free, item.shape, item.pose, true);
            add(item.shape.oriented(unturned(item)), item.tag);
        }
        region = seen(free);
    }

    void add(const polyomino& shape, std::uint32_t tag) {
        items.push_back({shape});
        if (!bag_.zones().empty()) {
            zones.of_item.push_back(mask_for(tag));
        }
    }

    result<packing> pack(std::int64_t max_steps, step_budget& budget) const {
        return pack_all_in_zones(region, items, zones, {max_steps, allowed_, &budget});
    }

    /// Where an item lies in the bag, when the search gives it pose `found`.
    pose pose_in_bag(const inventory_item& item, pose found) const {
        const point extent = item.shape.extent(compose(unturned(item), found));
        return compose(unchangeable_part(item.pose, allowed_), view_.to_grid(found, extent));
    }

    cell_mask seen(const cell_mask& cells) const { return view_.seen(cells); }

private:
    pose unturned(const inventory_item& item) const {
        return compose(unchangeable_part(item.pose, allowed_), view_.turn);
    }

    /// Which of `zones.masks` has the cells that take `tag`. Tags that the same zones refuse share one.
    int mask_for(std::uint32_t tag) {
        static_assert(max_zones <= 64, "each zone is one bit");
        std::uint64_t refusing = 0;
        for (const zone& area : bag_.zones()) {
            refusing = 2 * refusing + (takes(area, tag) ? 0 : 1);
        }
        const auto number = std::find(refusals_.begin(), refusals_.end(), refusing) - refusals_.begin();
        if (number == size_of(refusals_)) {
            cell_mask open = bag_.usable_cells();
            for (const zone& area : bag_.zones()) {
                if (!takes(area, tag)) {
                    mark_zone(open, area, false);
                }
            }
            zones.masks.push_back(seen(open));
            refusals_.push_back(refusing);
        }
        return static_cast<int>(number);
    }

    const inventory& bag_;
    motion allowed_;
    grid_view view_;
    std::vector<std::uint64_t> refusals_; ///< For each mask, the zones that it leaves out.
};

} // namespace seedmason::detail
