#pragma once

#include "../core/viewport.hpp"

#include <cstdint>

namespace seedmason {

/// A brick's `item` when it carries none.
inline constexpr int no_item = -1;

/// One step of a staircase.
struct brick {
    int column = 0;
    int direction = 1; ///< Where the next brick lies: -1 is left, +1 is right.
    std::int64_t row = 0;
    int stage = 0;      ///< An index into the options' `stages`.
    int item = no_item; ///< An index into that stage's `items`, or `no_item`.

    friend constexpr bool operator==(const brick& a, const brick& b) {
        return a.column == b.column && a.direction == b.direction && a.row == b.row && a.stage == b.stage &&
               a.item == b.item;
    }
    friend constexpr bool operator!=(const brick& a, const brick& b) { return !(a == b); }
};

/// The classic spacing: 40 units for a column and 20 for a row, with y going up.
inline constexpr viewport classic_staircase_viewport{{0, 0}, {40, 20}};

/// Where `step` lies when column 0 of `camera_row` is at the view's origin.
///
/// The rows are subtracted as integers, so a position is as exact at row 10^12 as it is at row 0.
constexpr vec2 world_position(const brick& step, std::int64_t camera_row,
                              const viewport& view = classic_staircase_viewport) {
    // Unsigned, because the distance between two 64-bit rows can overflow a signed one.
    const auto distance = static_cast<std::uint64_t>(detail::greater(step.row, camera_row)) -
                          static_cast<std::uint64_t>(detail::lesser(step.row, camera_row));
    viewport stretched = view; // Its one cell is as tall as that distance, which may not fit a `point`.
    stretched.cell_size.y *= static_cast<double>(distance);
    return stretched.to_world({step.column, step.row < camera_row ? -1 : 1});
}

} // namespace seedmason
