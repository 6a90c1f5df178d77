#pragma once

// What a wide space asks about the cells that are still free.

#include "../grid/flat_mask.hpp"

#include <array>
#include <cstdint>
#include <utility>

namespace seedmason::detail {

/// The 64 cells from `bit_index`, which may be outside the mask.
inline std::uint64_t cells_from(const flat_mask& free, int bit_index) {
    if (bit_index < 0) {
        return bit_index > -64 ? free.from(0) << -bit_index : 0;
    }
    return free.from(lesser(bit_index, free.length()));
}

/// A row must fit a word.
inline std::uint64_t cells_in_row(const flat_mask& free, int y) {
    return free.from(free.bit_index_of({0, y})) & low_bits(free.columns());
}

/// The lowest free cell of the leftmost column that has one, from `row` up.
inline int first_free_by_columns(const flat_mask& free, int row) {
    point first{INT_MAX, 0};
    for (int y = row; y < free.rows(); ++y) {
        const std::uint64_t cells = cells_in_row(free, y);
        first = cells != 0 && lowest_bit(cells) < first.x ? point{lowest_bit(cells), y} : first;
    }
    return free.bit_index_of(first);
}

/// How many of the free cells in so many `rows` from `row`, which is at most 14, are cut off from the rows
/// above. With none above, they are those that are cut off from the last free cell.
inline int enclosed_cells(const flat_mask& free, int row, int rows) {
    std::array<std::uint64_t, 16> unreached{}; // With an empty row on each side.
    std::array<std::uint64_t, 16> reached{};
    std::size_t top = 1;
    for (std::size_t y = 1; y <= to_size(rows) && row < free.rows(); ++y) {
        unreached[y] = cells_in_row(free, row++);
        top = unreached[y] != 0 ? y : top;
    }
    const bool is_open = top == to_size(rows) && row < free.rows();
    reached[top + 1] = is_open ? unreached[top] : std::uint64_t{1} << highest_bit(unreached[top]);

    // Floods row by row from the top, again and again, until a pass reaches nothing new.
    int enclosed = INT_MAX;
    for (int before = 0; enclosed > 0 && enclosed != before;) {
        before = std::exchange(enclosed, 0);
        for (std::size_t y = top; y > 0; --y) {
            std::uint64_t front = (reached[y - 1] | reached[y + 1]) & unreached[y];
            for (; front != 0; front = (front << 1 | front >> 1) & unreached[y]) {
                unreached[y] ^= front;
                reached[y] |= front;
            }
            enclosed += count_bits(unreached[y]);
        }
    }
    return enclosed;
}

} // namespace seedmason::detail
