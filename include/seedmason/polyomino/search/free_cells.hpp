#pragma once

// What a wide board asks about the cells that are still free.

#include "clash_table.hpp"
#include "moves.hpp"

#include <array>
#include <cstdint>
#include <utility>

namespace seedmason::detail {

/// The 64 cells from `place`, which may be outside the mask.
inline std::uint64_t cells_from(const flat_mask& free, int place) {
    return place >= 0 ? free.from(lesser(place, free.length())) : place > -64 ? free.from(0) << -place : 0;
}

/// A row must fit a word.
inline std::uint64_t cells_in_row(const flat_mask& free, int y) {
    return free.from(free.place_of({0, y})) & low_bits(free.columns());
}

/// The lowest free cell of the leftmost column that has one, from `row` up.
inline int first_free_by_columns(const flat_mask& free, int row) {
    point first{INT_MAX, 0};
    for (int y = row; y < free.rows(); ++y) {
        const std::uint64_t cells = cells_in_row(free, y);
        first = cells != 0 && lowest_bit(cells) < first.x ? point{lowest_bit(cells), y} : first;
    }
    return free.place_of(first);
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
    int enclosed = 0;
    for (int before = -1; enclosed != before && (enclosed > 0 || before < 0);) {
        before = std::exchange(enclosed, 0);
        for (std::size_t y = top; y > 0; --y) {
            for (std::uint64_t next = reached[y - 1] | reached[y + 1]; (next &= unreached[y]) != 0;
                 next = next << 1 | next >> 1) {
                unreached[y] ^= next;
                reached[y] |= next;
            }
            enclosed += unreached[y] != 0 ? count_bits(unreached[y]) : 0;
        }
    }
    return enclosed;
}

/// Rules out most moves by the 32 cells nearest to the one that they are to cover, 64 moves at a time.
class move_sieve {
public:
    void reserve(std::size_t moves) { clashes_.reserve(moves); }

    /// By rows, the cells are 8 across and 4 up, starting 3 to the left. By columns, they are the other way.
    void reset(const move_table& table, bool by_columns) {
        stride_ = table.grid->stride();
        width_ = by_columns ? 4 : 8;
        origin_ = by_columns ? -3 * stride_ : -3;
        clashes_.reset(size_of(table.moves), 32, [&](int move) {
            std::uint32_t bits = 0;
            table.for_each_cell({move, -origin_ - (by_columns ? table[move].leftmost : 0)}, [&](int cell) {
                const int bit = cell / stride_ * width_ + cell % stride_;
                bits |= cell >= 0 && cell % stride_ < width_ && bit < 32 ? 1U << bit : 0;
            });
            return bits;
        });
    }

    std::uint64_t taken_near(const flat_mask& free, int cell) const {
        std::uint64_t taken = 0;
        for (int bit = 0, row = cell + origin_; bit < 32; bit += width_, row += stride_) {
            taken |= (~cells_from(free, row) & low_bits(width_)) << bit;
        }
        return taken;
    }

    std::uint64_t moves_clear_of(std::uint64_t taken, int batch) const {
        return clashes_.moves_clear_of(taken, batch);
    }

private:
    clash_table<4> clashes_;
    int stride_ = 0;
    int width_ = 0;
    int origin_ = 0;
};

} // namespace seedmason::detail
