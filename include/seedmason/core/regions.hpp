#pragma once

#include "bits.hpp"
#include "cell_mask.hpp"

#include <cstdint>
#include <vector>

namespace seedmason {

/// Which cells are one step apart.
enum class movement {
    four_way,
    eight_way,            ///< A diagonal step may pass between two blocked cells.
    eight_way_no_corners, ///< A diagonal step needs both cells beside it. Regions are those of `four_way`.
};

/// The most that a step onto one cell may cost. The least is 1.
inline constexpr int max_cell_cost = 100;

namespace detail {

/// Cells `first` to `last` of row `y`.
struct cell_run {
    std::int16_t y;
    std::int16_t first;
    std::int16_t last;
};

/// The library's one flood fill. It moves by whole runs of a row, and keeps its stack between uses.
class flood_fill {
public:
    /// Makes room for any fill of a mask of this size.
    void reserve(const cell_mask& mask) { pending_.reserve(to_size((mask.columns() + 1) / 2 * mask.rows())); }

    /// Clears the region of `start` from `mask`, and returns its size: 0 when `start` is not usable.
    int remove_region(cell_mask& mask, point start, movement moves) {
        if (!mask.test(start)) {
            return 0;
        }
        const int reach = moves == movement::eight_way ? 1 : 0;
        int size = take_runs(mask, start.y, start.x, start.x);
        while (!pending_.empty()) {
            const cell_run run = pending_.back();
            pending_.pop_back();
            const int first = greater(run.first - reach, 0);
            const int last = lesser(run.last + reach, mask.columns() - 1);
            size += run.y > 0 ? take_runs(mask, run.y - 1, first, last) : 0;
            size += run.y + 1 < mask.rows() ? take_runs(mask, run.y + 1, first, last) : 0;
        }
        return size;
    }

    /// Clears `mask` region by region, and calls `visit(first cell, size)` after each, bottom row first.
    template <class Visitor>
    void remove_each_region(cell_mask& mask, movement moves, Visitor visit) {
        for (int y = 0; y < mask.rows(); ++y) {
            for (int index = 0; index < mask.words_per_row(); ++index) {
                while (mask.word(y, index) != 0) {
                    const point start{index * 64 + lowest_bit(mask.word(y, index)), y};
                    visit(start, remove_region(mask, start, moves));
                }
            }
        }
    }

    /// Sets `region` to the cells of `mask` that can be reached from `start`, and returns how many.
    int find_region(const cell_mask& mask, point start, movement moves, cell_mask& region) {
        region = mask;
        const int size = remove_region(region, start, moves);
        for (int y = 0; y < mask.rows(); ++y) {
            for (int index = 0; index < mask.words_per_row(); ++index) {
                region.set_word(y, index, mask.word(y, index) ^ region.word(y, index));
            }
        }
        return size;
    }

    /// Sets `region` to the largest region of `mask`, and returns its size.
    int find_largest_region(const cell_mask& mask, movement moves, cell_mask& region) {
        point best{-1, -1};
        int best_size = 0;
        region = mask;
        remove_each_region(region, moves, [&](point start, int size) {
            if (size > best_size) {
                best = start;
                best_size = size;
            }
        });
        return find_region(mask, best, moves, region);
    }

private:
    /// Clears and queues each run of row `y` that meets columns `first` to `last`; returns their cells.
    int take_runs(cell_mask& mask, int y, int first, int last) {
        int cells = 0;
        for (int index = first >> 6; index <= last >> 6; ++index) {
            const std::uint64_t window =
                low_bits(last + 1 - index * 64) & ~low_bits(greater(first - index * 64, 0));
            while (const std::uint64_t hits = mask.word(y, index) & window) {
                const int left = run_start(mask, y, index, lowest_bit(hits));
                const int right = clear_rightwards(mask, y, left);
                pending_.push_back({static_cast<std::int16_t>(y), static_cast<std::int16_t>(left),
                                    static_cast<std::int16_t>(right)});
                cells += right - left + 1;
            }
        }
        return cells;
    }

    /// The first column of the run that holds `bit` of word `index`.
    static int run_start(const cell_mask& mask, int y, int index, int bit) {
        std::uint64_t gaps = ~mask.word(y, index) & low_bits(bit);
        while (gaps == 0 && index > 0) {
            gaps = ~mask.word(y, --index);
        }
        return index * 64 + bit_width(gaps);
    }

    /// Clears the run that starts at column `left`, and returns its last column.
    static int clear_rightwards(cell_mask& mask, int y, int left) {
        std::uint64_t carry = std::uint64_t{1} << (left & 63);
        for (int index = left >> 6; index < mask.words_per_row(); ++index, carry = 1) {
            // Adding a run's lowest bit carries through the run, and sets the gap that ends it.
            const std::uint64_t bits = mask.word(y, index);
            const std::uint64_t carried = bits + carry;
            mask.set_word(y, index, bits & carried);
            if (const std::uint64_t gap = carried & ~bits) {
                return index * 64 + lowest_bit(gap) - 1;
            }
        }
        return mask.columns() - 1;
    }

    std::vector<cell_run> pending_;
};

} // namespace detail

/// The cells of `mask` that can be reached from `start`; none when `start` is not usable.
inline cell_mask region_at(const cell_mask& mask, point start, movement moves = movement::four_way) {
    cell_mask region;
    detail::flood_fill{}.find_region(mask, start, moves, region);
    return region;
}

/// The largest connected region of `mask`. On a tie, the one that starts lowest, then leftmost.
inline cell_mask largest_region(const cell_mask& mask, movement moves = movement::four_way) {
    cell_mask region;
    detail::flood_fill{}.find_largest_region(mask, moves, region);
    return region;
}

} // namespace seedmason
