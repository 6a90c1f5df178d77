#pragma once

#include "../orientations.hpp"
#include "repacker.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace seedmason::detail {

/// A pose for each item of a `repacker` that is placed so far.
using layout = span<std::optional<pose>>;

/// How strictly a fill keeps groups apart, from the tidiest to the tightest.
enum class grouping {
    unbroken,    ///< As `in_order`, and a group that would fall in parts starts on a later row.
    in_order,    ///< Each item starts after every item of the groups before it.
    filling_gaps ///< An item takes any gap that earlier groups left.
};

/// Fills a region as words fill a page: each item goes to the first position where it fits, row by row from
/// (0, 0), and is turned only if there is none. An item "starts" at its `first_cell`.
class group_fill {
public:
    /// The items that `poses` has are placed already, and the others may have the rest of `free`.
    group_fill(const repacker& lifted, const cell_mask& free, layout poses)
        : items_{lifted.items}, mask_of_item_{lifted.masks.of_item}, poses_{poses}, free_{free} {
        for (const cell_mask& mask : lifted.masks.list) {
            masks_.push_back(flat_mask{mask});
        }
        for (int item = 0; item < size_of(poses); ++item) {
            if (poses[item]) {
                mark(free_, item, false);
            }
        }
    }

    /// Places the items of one tag, which come with equal shapes together. Says whether all of them fit.
    bool place_group(const std::vector<int>& group, grouping style, motion allowed) {
        bool all_fit = place_from(style == grouping::filling_gaps ? 0 : next_start_, group, allowed);
        if (style == grouping::unbroken) {
            for (int row = free_.cell_at(next_start_).y + 1;
                 row <= fresh_row_ && all_fit && !is_joined(group); ++row) {
                for (const int item : group) {
                    mark(free_, item, true);
                }
                all_fit = place_from(free_.bit_index_of({0, row}), group, allowed);
            }
        }
        for (const int item : group) {
            if (const std::optional<pose>& at = poses_[item]) {
                next_start_ = greater(next_start_, free_.bit_index_of(start_of(item)) + 1);
                fresh_row_ = greater(fresh_row_, at->position.y + items_[item].shape.extent(*at).y);
            }
        }
        return all_fit;
    }

private:
    template <class Mask>
    void mark(Mask& mask, int item, bool usable) const {
        mark_cells(mask, items_[item].shape, *poses_[item], usable);
    }

    point start_of(int item) const {
        return poses_[item]->position + first_cell(items_[item].shape.oriented(*poses_[item]));
    }

    bool place_from(int start, span<const int> group, motion allowed) {
        bool all_fit = true;
        for (int next = 0; next < size_of(group);) {
            const polyomino& shape = items_[group[next]].shape;
            int end = next + 1;
            while (end < size_of(group) && items_[group[end]].shape == shape) {
                ++end;
            }
            for (const orientation& way : orientations(shape, allowed)) {
                // Cells are only taken, so each copy of a shape goes on from where the last one stopped.
                int bit_index = greater(start - first_cell(way.shape).x, 0);
                for (; next < end && find_fit(group[next], way.shape, bit_index); ++next) {
                    poses_[group[next]] = way.at(free_.cell_at(bit_index));
                    mark(free_, group[next], false);
                }
            }
            all_fit = all_fit && next == end;
            next = end;
        }
        return all_fit;
    }

    /// Moves `bit_index` on to the first at which `item` fits when it lies as `lying`.
    bool find_fit(int item, const polyomino& lying, int& bit_index) {
        const fit_finder finder{free_, lying, {}, masks_.empty() ? nullptr : &masks_[mask_of_item_[item]]};
        for (; bit_index < finder.end() && --reads_left_ >= 0; bit_index += 64) {
            if (const std::uint64_t fits = finder.fits_from(bit_index)) {
                bit_index += lowest_bit(fits);
                return true;
            }
        }
        return false;
    }

    bool is_joined(const std::vector<int>& group) {
        if (marks_.rows() == 0) {
            marks_.assign(free_.columns(), free_.rows(), false);
        }
        for (const int item : group) {
            mark(marks_, item, true);
        }
        int parts = 0;
        for (const int item : group) {
            parts += flood_.remove_region(marks_, start_of(item), movement::four_way) > 0 ? 1 : 0;
        }
        return parts == 1;
    }

    span<const pack_item> items_;
    span<const int> mask_of_item_;
    layout poses_;
    flat_mask free_;
    int_indexed<flat_mask> masks_;
    /// Keeps the time linear, where thousands of different shapes could each read the whole region.
    std::int64_t reads_left_ = 100'000 + 16 * std::int64_t{free_.length()};
    int next_start_ = 0; ///< The bit index after the last one at which an item starts.
    int fresh_row_ = 0;  ///< The row after the last that an item covers.
    cell_mask marks_;    ///< Empty between uses.
    flood_fill flood_;
};

} // namespace seedmason::detail
