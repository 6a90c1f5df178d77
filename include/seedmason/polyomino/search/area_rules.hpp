#pragma once

// What any tiling needs, and counting cells can tell.

#include "../../core/regions.hpp"
#include "kinds.hpp"

#include <cstdint>
#include <numeric>
#include <vector>

namespace seedmason::detail {

/// The greatest number that divides the area of every piece, or 0 when there is none.
inline int common_area_factor(const std::vector<piece_kind>& kinds) {
    int factor = 0;
    for (const piece_kind& kind : kinds) {
        factor = kind.copies > 0 ? std::gcd(factor, kind.area()) : factor;
    }
    return factor;
}

/// Whether the area of each connected part of `region` is a multiple of `factor`.
inline bool has_areas_in_multiples(cell_mask region, int factor) {
    bool all = true;
    flood_fill{}.remove_each_region(region, movement::four_way,
                                    [&](point, int area) { all = all && area % factor == 0; });
    return all;
}

/// Of some `cells` in row `y` of a chequerboard, the dark ones less the light ones.
inline int dark_excess(std::uint64_t cells, int y) {
    constexpr std::uint64_t even_columns = 0x5555555555555555U;
    return 2 * count_bits(cells & (even_columns << (y & 1))) - count_bits(cells);
}

/// Whether some piece favours one colour of a chequerboard as much, cell for cell, as `region` does.
inline bool can_match_colours(const cell_mask& region, const std::vector<piece_kind>& kinds) {
    std::int64_t needed = 0;
    for (int y = 0; y < region.rows(); ++y) {
        for (int index = 0; index < region.words_per_row(); ++index) {
            needed += dark_excess(region.word(y, index), y);
        }
    }
    const std::int64_t cells = region.count();
    for (const piece_kind& kind : kinds) {
        int excess = 0;
        for (int y = 0; y < kind.shape.height(); ++y) {
            excess += dark_excess(kind.shape.row_bits(y), y);
        }
        if (greater(excess, -excess) * cells >= greater(needed, -needed) * kind.area()) {
            return true;
        }
    }
    return false;
}

} // namespace seedmason::detail
