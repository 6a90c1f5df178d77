#pragma once

#include "../../core/regions.hpp"
#include "../search/kinds.hpp"
#include "../search/scan_grid.hpp"
#include "../search_options.hpp"

#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <vector>

namespace seedmason::detail {

inline result<void> validate_tiling(const cell_mask& region, const std::vector<tile_piece>& pieces,
                                    const search_options& how) {
    if (auto search = validate_search(region, "pieces", pieces.size(), how); !search) {
        return search;
    }
    audit input;
    input.each("pieces", "piece", pieces, max_region_items,
               [&](const tile_piece& piece, std::size_t /*index*/) {
                   input.number("copies", piece.copies, at_least(0));
               });
    return input.verdict();
}

/// Whether the area of each separate part of `region` is a multiple of `factor`.
inline bool has_parts_in_multiples(cell_mask region, int factor) {
    bool all = true;
    flood_fill{}.remove_each_region(region, movement::four_way,
                                    [&](point /*start*/, int cells) { all = all && cells % factor == 0; });
    return all;
}

/// The valid input of one tiling call, with its pieces sorted into kinds, and the call's steps.
struct tiling_job : kind_list {
    const cell_mask& region;
    scan_grid grid;
    cover_task task;
    call_steps steps;
    int area_factor = 0; ///< It divides the area of each piece.

    /// With `random`, the view of the region is drawn from it.
    tiling_job(const cell_mask& cells, span<const tile_piece> pieces, const search_options& how,
               rng* random = nullptr)
        : region{cells}, grid{cells, random != nullptr ? random_view(cells, *random) : quickest_view(cells)},
          steps{how, default_tiling_steps} {
        reset(pieces.size());
        for (int index = 0; index < size_of(pieces); ++index) {
            if (pieces[index].copies > 0) {
                add(pieces[index].shape, how.motion, no_mask, {index, pieces[index].copies});
                area_factor = std::gcd(area_factor, pieces[index].shape.size());
            }
        }
        sort();
        task.set_to_tiling(grid.cells, kinds);
        steps.spend(10 + grid.length() + size_of(kinds));
    }

    /// Whether counting cells leaves hope of a tiling of the region, which has some. The pieces must have the
    /// area, and add up to each separate part. And one must favour a colour of a chequerboard as much, cell
    /// for cell, as the region does.
    bool adds_up() const {
        std::int64_t area = 0;
        bool matches_colours = false;
        for (const piece_kind& kind : kinds) {
            area += std::int64_t{kind.copies} * kind.area();
            int excess = 0;
            for (int y = 0; y < kind.shape.height(); ++y) {
                excess += dark_excess_of(kind.shape.row_bits(y), y);
            }
            matches_colours |= std::abs(excess) * grid.cells >= std::abs(grid.dark_excess) * kind.area();
        }
        return area >= grid.cells && matches_colours && has_parts_in_multiples(region, area_factor);
    }

    void write(const std::vector<kind_placement>& placements, tiling& tiles) {
        steps.spend(8 + size_of(kinds) / 16 + 2 * size_of(placements));
        to_tiles(placements, tiles);
    }
};

} // namespace seedmason::detail
