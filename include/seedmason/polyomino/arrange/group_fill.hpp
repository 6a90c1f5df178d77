#pragma once

#include "../orientations.hpp"
#include "repacker.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace seedmason::detail {

/// A pose for each of some `lifted_items`, or for those that are placed so far.
using layout = std::vector<std::optional<pose>>;

/// How strictly a fill keeps groups apart, from the tidiest to the tightest.
enum class grouping {
    unbroken,    ///< As `in_order`, and a group that would fall in parts starts on a later row.
    in_order,    ///< Each item starts after every item of the groups before it.
    filling_gaps ///< An item takes any gap that earlier groups left.
};

/// Fills a region as words fill a page: each item goes to the first place where it fits, row by row from
/// (0, 0), and is turned only if there is none.
class group_fill {
public:
    /// The items that `poses` has are placed already, and the others may have the rest of `free`.
    group_fill(const lifted_items& job, const cell_mask& free, layout& poses)
        : job_{job}, poses_{poses}, free_{free}, zones_(job.zones.masks.begin(), job.zones.masks.end()),
          reads_left_{100'000 + 16 * std::int64_t{free_.length()}} {
        for (int item = 0; item < size_of(poses); ++item) {
            if (poses[to_size(item)]) {
                set_cells(item, false);
            }
        }
    }

    /// Places the items of one tag, equal shapes in a row, and says whether all of them fit.
    bool place_group(const std::vector<int>& group, grouping style, motion allowed) {
        bool all_fit = place_from(style == grouping::filling_gaps ? 0 : next_start_, group, allowed);
        for (int row = free_.cell_at(next_start_).y + 1;
             style == grouping::unbroken && row <= fresh_row_ && all_fit && !is_joined(group); ++row) {
            for (const int item : group) {
                set_cells(item, true);
            }
            all_fit = place_from(free_.place_of({0, row}), group, allowed);
        }
        for (const int item : group) {
            if (const std::optional<pose>& at = poses_[to_size(item)]) {
                const polyomino lying = shape_of(item).oriented(*at);
                next_start_ = greater(next_start_, free_.place_of(at->position) + first_column(lying) + 1);
                fresh_row_ = greater(fresh_row_, at->position.y + lying.height());
            }
        }
        return all_fit;
    }

private:
    /// An item starts at the first cell of its first row.
    static int first_column(const polyomino& shape) { return lowest_bit(shape.row_bits(0)); }

    const polyomino& shape_of(int item) const { return job_.items[to_size(item)].shape; }
    pose pose_of(int item) const { return *poses_[to_size(item)]; }
    void set_cells(int item, bool free) { mark_cells(free_, shape_of(item), pose_of(item), free); }

    bool place_from(int start, const std::vector<int>& group, motion allowed) {
        bool all_fit = true;
        // Cells are only taken, so the next copy of a shape goes on from where the last one stopped.
        for (auto item = group.begin(); item != group.end();) {
            const polyomino& shape = shape_of(*item);
            const auto end =
                std::find_if(item, group.end(), [&](int next) { return shape_of(next) != shape; });
            for (const orientation& way : orientations(shape, allowed)) {
                int place = greater(start - first_column(way.shape), 0);
                for (; item != end && find_place(*item, way.shape, place); ++item) {
                    poses_[to_size(*item)] = way.at(free_.cell_at(place));
                    set_cells(*item, false);
                }
            }
            all_fit = all_fit && item == end;
            item = end;
        }
        return all_fit;
    }

    /// Moves `place` on to the first at which `item` fits when it lies as `lying`.
    bool find_place(int item, const polyomino& lying, int& place) {
        const fit_finder finder{
            free_, lying, {}, zones_.empty() ? nullptr : &zones_[to_size(job_.zones.of_item[to_size(item)])]};
        for (; place < finder.end() && --reads_left_ >= 0; place += 64) {
            if (const std::uint64_t places = finder.fits_from(place)) {
                place += lowest_bit(places);
                return true;
            }
        }
        return false;
    }

    bool is_joined(const std::vector<int>& group) {
        if (group.size() < 2) {
            return true;
        }
        if (marks_.rows() == 0) {
            marks_.assign(free_.columns(), free_.rows(), false);
        }
        for (const int item : group) {
            mark_cells(marks_, shape_of(item), pose_of(item), true);
        }
        const auto starts_a_part = [&](int item) {
            const shape_cells cells = shape_of(item).cells_at(pose_of(item));
            return flood_.remove_region(marks_, *cells.begin(), movement::four_way) > 0;
        };
        return std::count_if(group.begin(), group.end(), starts_a_part) == 1;
    }

    const lifted_items& job_;
    layout& poses_;
    flat_mask free_;
    std::vector<flat_mask> zones_;
    std::int64_t reads_left_; ///< Thousands of different shapes could each read the whole region.
    int next_start_ = 0;      ///< The place after the last one at which an item starts.
    int fresh_row_ = 0;       ///< The row after the last that an item covers.
    cell_mask marks_;         ///< Empty between uses.
    flood_fill flood_;
};

} // namespace seedmason::detail
