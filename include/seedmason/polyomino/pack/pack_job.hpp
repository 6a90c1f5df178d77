#pragma once

#include "../grid/flat_mask.hpp"
#include "../search_options.hpp"
#include "allowed_masks.hpp"

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace seedmason::detail {

inline result<void> validate_packing(const cell_mask& region, const std::vector<pack_item>& items,
                                     const search_options& how) {
    if (auto search = validate_search(region, "items", items.size(), how); !search) {
        return search;
    }
    audit input;
    input.each("items", "item", items, max_region_items, [&](const pack_item& item, std::size_t /*index*/) {
        input.number("value", item.value, at_least(0));
        const cell_mask& allowed = item.allowed_cells ? *item.allowed_cells : region;
        input.require(allowed.columns() == region.columns() && allowed.rows() == region.rows(),
                      errc::invalid_argument, "allowed_cells", "allowed_cells is ", allowed.columns(), " x ",
                      allowed.rows(), "; make it ", region.columns(), " x ", region.rows(),
                      ", as the region is");
    });
    return input.verdict();
}

/// The valid input of one packing call, with its items sorted into kinds. An `item` is an index into
/// `members`.
struct pack_job : kind_list {
    const cell_mask& region;
    span<const pack_item> items;
    allowed_masks masks;
    int_indexed<flat_mask> flat_masks;
    int_indexed<int> mask_cells; ///< How many each mask has.
    int cells = region.count();
    std::int64_t area = 0;

    pack_job(const cell_mask& free, const std::vector<pack_item>& listed, allowed_masks kept_to,
             const search_options& how)
        : region{free}, items{listed}, masks{normalized(std::move(kept_to), free)} {
        for (const cell_mask& mask : masks.list) {
            flat_masks.emplace_back(mask);
            mask_cells.push_back(mask.count());
        }
        reset(items.size());
        for (int index = 0; index < size_of(items); ++index) {
            const pack_item& item = items[index];
            const int mask = masks.of_item.empty() ? no_mask : masks.of_item[to_size(index)];
            add(item.shape, item.may_turn ? how.motion : motion::translate, mask, {index, 1, item.value});
            area += item.shape.size();
        }
        sort();
        if (how.budget != nullptr) {
            // Reading the input is outside `max_steps`, but a loop of calls must pay for it.
            how.budget->spend(50 + 20 * std::int64_t{size_of(items)} + area + cells / 64);
        }
    }

    const piece_kind& kind_of(int item) const { return kinds[members[item].kind]; }
    const polyomino& shape_of(int item) const { return items[members[item].index].shape; }
    int area_of(int item) const { return kind_of(item).area(); }
    std::int64_t value_of(int item) const { return members[item].value; }

    packing empty_packing() const { return {std::vector<std::optional<pose>>(items.size()), 0, false}; }
    bool is_in(const packing& packed, int item) const {
        return packed.poses[to_size(members[item].index)].has_value();
    }

    /// The task of placing `copies` of each kind. It leaves out those that fit any hole, to be put in last.
    cover_task task_for(int_indexed<int> copies) const {
        cover_task task{std::move(copies)};
        for (int kind = 0; kind < size_of(kinds); ++kind) {
            task.counts[kind] = kinds[kind].fits_any_hole() ? 0 : task.counts[kind];
            task.area += task.counts[kind] * kinds[kind].area();
        }
        task.counts.push_back(cells - task.area);
        return task;
    }

    bool overfills_a_mask(const cover_task& task) const {
        int_indexed<int> spare = mask_cells;
        for (int kind = 0; kind < size_of(kinds) && kinds[kind].allowed_mask != no_mask; ++kind) {
            spare[kinds[kind].allowed_mask] -= task.counts[kind] * kinds[kind].area();
            if (spare[kinds[kind].allowed_mask] < 0) {
                return true;
            }
        }
        return false;
    }
};

} // namespace seedmason::detail
