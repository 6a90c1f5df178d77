#pragma once

// Shapes against a mask of free cells, 64 columns at a time. A "spot" is a position at which a shape, as
// drawn, covers free cells only.

#include "../core/cell_mask.hpp"
#include "shape.hpp"

#include <cstdint>

namespace seedmason::detail {

inline constexpr int max_region_side = 1024;
inline constexpr int max_region_items = 100000;

/// 128 cells of one row, from the start of a word. Cells past the mask are not free.
class row_window {
public:
    row_window(const cell_mask& mask, int y, int index)
        : left_{mask.word(y, index)}, right_{index + 1 < mask.words_per_row() ? mask.word(y, index + 1) : 0} {
    }

    /// The 64 cells from `offset`, which is under 64. Two shifts keep an offset of 0 defined.
    std::uint64_t from(int offset) const { return (left_ >> offset) | (right_ << 1 << (63 - offset)); }

private:
    std::uint64_t left_;
    std::uint64_t right_;
};

/// Sets or clears the cells of `shape` in pose `at`. Asserts that they are in bounds.
inline void mark_cells(cell_mask& mask, const polyomino& shape, pose at, bool usable) {
    for (const point cell : shape.cells_at(at)) {
        mask.set(cell, usable);
    }
}

/// The spots among 64 columns of row `y`: bit b is column 64 x `index` + b. The shape must end below the top.
///
/// A spot is where, for every cell of the shape, the mask shifted back by that cell is free.
inline std::uint64_t spots_in_word(const cell_mask& free, const polyomino& shape, int y, int index) {
    std::uint64_t spots = low_bits(64);
    for (int row = 0; row < shape.height() && spots != 0; ++row) {
        const row_window window{free, y + row, index};
        for (std::uint32_t bits = shape.row_bits(row); bits != 0; bits &= bits - 1) {
            spots &= window.from(lowest_bit(bits));
        }
    }
    return spots;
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
