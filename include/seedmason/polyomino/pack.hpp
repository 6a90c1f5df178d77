#pragma once

#include "pack/best_packer.hpp"
#include "pack/pack_all.hpp"
#include "pieces.hpp"
#include "search_options.hpp"

#include <vector>

namespace seedmason {

/// Finds a pose for every item, so that none overlaps another, or leaves `region` or its `allowed_cells`. The
/// same input gives the same packing on every platform.
///
/// Fails with `errc::impossible` when no such packing exists, and with `errc::out_of_steps` when
/// `how.max_steps` ran out before it could tell. A job that a greedy fill can do needs no steps, unless its
/// different shapes have over 2,048 cells between them. Fails with `errc::too_large` past 1,024 x 1,024 cells
/// or 100,000 items, and with `errc::invalid_argument` for a negative value or `max_steps`, or
/// `allowed_cells` of another size than the region.
inline result<packing> pack_all(const cell_mask& region, const std::vector<pack_item>& items,
                                const search_options& how = {}) {
    if (auto input = detail::validate_packing(region, items, how); !input) {
        return input.error();
    }
    return detail::pack_all_in_masks(region, items, detail::allowed_masks_of(items), how);
}

/// Packs the items of most value that fit `region` together. The same input gives the same packing on every
/// platform.
///
/// `optimal` is true only when it is proved that no packing has more value. When `how.max_steps` runs out,
/// the answer is the best so far. That is never worse than a greedy fill, in order of value or of value per
/// cell. When the different shapes have over 2,048 cells between them, that fill may skip holes to save time.
///
/// Fails only on input, with `errc::too_large` and `errc::invalid_argument`, as `pack_all` does.
inline result<packing> pack_best(const cell_mask& region, const std::vector<pack_item>& items,
                                 const search_options& how = {}) {
    if (auto input = detail::validate_packing(region, items, how); !input) {
        return input.error();
    }
    const detail::pack_job job{region, items, detail::allowed_masks_of(items), how};
    detail::call_steps steps{how, default_packing_steps};
    return detail::best_packer{job}.solve(steps);
}

} // namespace seedmason
