#pragma once

#include "../../core/audit.hpp"
#include "../../core/cell_mask.hpp"
#include "../pose.hpp"

namespace seedmason::detail {

inline constexpr int max_region_side = 1024;
inline constexpr int max_region_items = 100000;

inline void audit_motion(audit& input, motion allowed) {
    input.require(allowed >= motion::translate && allowed <= motion::rotate_and_mirror,
                  errc::invalid_argument, "motion", "motion is ", static_cast<int>(allowed),
                  "; use translate, rotate or rotate_and_mirror");
}

/// Fails with `errc::too_large` for a region past the limit of inventories, packings and puzzles.
inline result<void> validate_region_size(const cell_mask& region) {
    if (region.columns() > max_region_side || region.rows() > max_region_side) {
        return refuse(errc::too_large, "region", "the region is ", region.columns(), " x ", region.rows(),
                      "; each side must be at most ", max_region_side);
    }
    return {};
}

} // namespace seedmason::detail
