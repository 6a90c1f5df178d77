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
    return {{},
            allowed == motion::translate ? lying.turns : 0,
            allowed != motion::rotate_and_mirror && lying.mirrored};
}

/// Items that are lifted out of a bag, as the search takes them.
struct lifted_items {
    cell_mask region; ///< The cells that are then free.
    std::vector<pack_item> items;
    item_zones zones;
};

/// Turns a bag's items into a job for the search, and its answer into poses in the bag.
///
/// The search fills rows from the bottom left, so it sees the bag mirrored and turned by `turn`.
class repacker {
public:
    repacker(const inventory& bag, motion allowed, pose turn = {})
        : bag_{bag}, allowed_{allowed}, view_{{}, {bag.columns(), bag.rows()}, turn} {}

    lifted_items lift(const std::vector<int>& indices) {
        cell_mask region = bag_.free_cells();
        lifted_items job;
        job.items.reserve(indices.size() + 1);
        for (const int index : indices) {
            const inventory_item& item = bag_.items()[index];
            mark_cells(region, item.shape, item.pose, true);
            add(job, item.shape.oriented(unturned(item)), item.tag);
        }
        job.region = seen(region);
        return job;
    }

    void add(lifted_items& job, const polyomino& shape, std::uint32_t tag) {
        job.items.push_back({shape});
        if (!bag_.zones().empty()) {
            job.zones.of_item.push_back(mask_for(tag));
            while (job.zones.masks.size() < masks_.size()) {
                job.zones.masks.push_back(masks_[job.zones.masks.size()]);
            }
        }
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

    /// Which of `masks_` has the cells that take `tag`. Tags that the same zones refuse share one.
    int mask_for(std::uint32_t tag) {
        static_assert(max_zones <= 64, "each zone is one bit");
        std::uint64_t refusing = 0;
        for (const zone& area : bag_.zones()) {
            refusing = 2 * refusing + (takes(area, tag) ? 0 : 1);
        }
        const auto number = std::find(refusals_.begin(), refusals_.end(), refusing) - refusals_.begin();
        if (number == size_of(masks_)) {
            refusals_.push_back(refusing);
            cell_mask open = bag_.usable_cells();
            for (const zone& area : bag_.zones()) {
                if (!takes(area, tag)) {
                    area.cells.for_each_cell([&](point cell) { open.set(area.position + cell, false); });
                }
            }
            masks_.push_back(seen(open));
        }
        return static_cast<int>(number);
    }

    const inventory& bag_;
    motion allowed_;
    grid_view view_;
    std::vector<cell_mask> masks_;
    std::vector<std::uint64_t> refusals_; ///< For each mask, the zones that it leaves out.
};

} // namespace seedmason::detail
