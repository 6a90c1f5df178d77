#pragma once

#include "free_cells.hpp"
#include "moves.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// Tests 64 moves at once against up to 64 cells. A set of moves is a word with a bit for each, and so is a
/// set of cells. The moves come in batches of 64.
///
/// A move misses the taken cells exactly when it misses those in each digit of their word. So the table holds
/// the moves that each value of each digit leaves, and the answer is what those have in common.
template <int DigitBits>
class clash_table {
public:
    /// `cells_of(move)` gives the cells that a move covers, all among the first `cells`.
    template <class Footprint>
    void reset(int moves, int cells, Footprint cells_of) {
        digits_ = to_size((cells + DigitBits - 1) / DigitBits);
        clear_.resize(start_of((moves + 63) / 64));
        for (int first = 0; first < moves; first += 64) {
            std::array<std::uint64_t, 64> covering{};
            for (int move = first; move < lesser(first + 64, moves); ++move) {
                for (std::uint64_t covered = cells_of(move); covered != 0; covered &= covered - 1) {
                    covering[to_size(lowest_bit(covered))] |= std::uint64_t{1} << (move - first);
                }
            }
            for (std::size_t digit = 0; digit < digits_; ++digit) {
                tabulate(&covering[digit * DigitBits], &clear_[start_of(first / 64) + digit * digit_values]);
            }
        }
    }

    void reserve(std::size_t moves) { clear_.reserve((moves + 63) / 64 * (64 / DigitBits) * digit_values); }

    /// The moves of `batch` that cover none of the `taken` cells.
    std::uint64_t moves_clear_of(std::uint64_t taken, int batch = 0) const {
        std::uint64_t clear = ~std::uint64_t{0};
        const std::uint64_t* digit = clear_.data() + start_of(batch);
        for (const std::uint64_t* end = digit + digits_ * digit_values; digit != end; digit += digit_values) {
            clear &= digit[taken % digit_values];
            taken /= digit_values;
        }
        return clear;
    }

private:
    static constexpr std::size_t digit_values = std::size_t{1} << DigitBits;

    std::size_t start_of(int batch) const { return to_size(batch) * digits_ * digit_values; }

    static void tabulate(const std::uint64_t* covering, std::uint64_t* clear) {
        clear[0] = ~std::uint64_t{0};
        for (std::size_t known = 1; known < digit_values; known *= 2) {
            const std::uint64_t spared = ~*covering++;
            for (std::size_t lower = 0; lower < known; ++lower) {
                clear[known + lower] = clear[lower] & spared;
            }
        }
    }

    std::size_t digits_ = 0;
    std::vector<std::uint64_t> clear_;
};

/// Rules out most moves by the 32 cells nearest to the one that they are to cover.
struct move_sieve {
    clash_table<4> clashes;
    int width = 0;  ///< Of the block of those cells.
    int origin = 0; ///< From the cell to cover to the first of the block.

    /// By rows, the block is 8 across and 4 up, starting 3 to the left. By columns, it is the other way.
    void reset(const move_table& table, bool by_columns) {
        const int stride = table.grid->stride();
        width = by_columns ? 4 : 8;
        origin = by_columns ? -3 * stride : -3;
        clashes.reset(size_of(table.moves), 32, [&](int move) {
            std::uint32_t bits = 0;
            table.for_each_cell({move, -origin - (by_columns ? table.moves[move].leftmost : 0)},
                                [&](int cell) {
                                    const int bit = cell / stride * width + cell % stride;
                                    bits |= cell >= 0 && cell % stride < width && bit < 32 ? 1U << bit : 0;
                                });
            return bits;
        });
    }

    std::uint64_t taken_near(const flat_mask& free, int cell) const {
        std::uint64_t taken = 0;
        for (int bit = 0, row = cell + origin; bit < 32; bit += width, row += free.columns() + 1) {
            taken |= (~cells_from(free, row) & low_bits(width)) << bit;
        }
        return taken;
    }
};

} // namespace seedmason::detail
