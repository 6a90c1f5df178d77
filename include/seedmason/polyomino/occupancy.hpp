#pragma once

#include "../core/cell_mask.hpp"
#include "shape.hpp"

namespace seedmason::detail {

inline constexpr int max_region_side = 1024;
inline constexpr int max_region_items = 100000;

/// Sets or clears the cells of `shape` in pose `at`. Asserts that they are in bounds.
inline void mark_cells(cell_mask& mask, const polyomino& shape, pose at, bool usable) {
    for (const point cell : shape.cells_at(at)) {
        mask.set(cell, usable);
    }
}

/// Fails with `errc::too_large` for a region past the limit of inventories, packings and puzzles.
inline result<void> validate_region_size(const cell_mask& region) {
    if (region.columns() > max_region_side || region.rows() > max_region_side) {
        return fail(errc::too_large, "the region is ", region.columns(), " x ", region.rows(),
                    "; each side must be at most ", max_region_side);
    }
    return {};
}

} // namespace seedmason::detail
