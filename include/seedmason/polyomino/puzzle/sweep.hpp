#pragma once

#include "../../core/int_indexed.hpp"
#include "../shape.hpp"

#include <algorithm>
#include <cstdint>

namespace seedmason::detail {

/// The order in which a region is cut, and the cells that still wait for it.
///
/// Each separate part has one cell for its goal, and the cells that are the longest walk from it go first.
/// So whatever the region's outline, leftover cells that are pushed along this order all meet.
class cutting_sweep {
public:
    explicit cutting_sweep(const cell_mask& region)
        : columns_{region.columns()}, depths_(to_size(region.columns() * region.rows())),
          ranks_(depths_.size()) {
        cells_.reserve(to_size(region.count()));
        cell_mask unreached = region;
        // The last pieces have more ways to lie round a goal that is clear of the edge.
        region.for_each_cell([&](point cell) {
            const auto is_usable = [&](point step) { return region.test(cell + step); };
            if (unreached.test(cell) && std::all_of(edge_steps.begin(), edge_steps.end(), is_usable)) {
                add_part(cell, unreached);
            }
        });
        region.for_each_cell([&](point cell) { add_part(cell, unreached); });
    }

    int cell_count() const { return size_of(cells_); }

    /// A cell's index, for a table of the whole grid.
    int index_of(point cell) const { return cell.y * columns_ + cell.x; }

    /// The steps from a cell of the region to its goal.
    int depth_of(point cell) const { return depths_[index_of(cell)]; }

    /// Makes every cell wait.
    void restart() {
        waiting_.assign(cells_.size() / 64 + 1, low_bits(64));
        waiting_.back() = low_bits(cell_count() % 64);
        top_ = cell_count() / 64;
    }

    void set_waiting(point cell, bool waits) {
        const int rank = ranks_[index_of(cell)];
        const std::uint64_t bit = std::uint64_t{1} << (rank % 64);
        waiting_[rank / 64] = waits ? waiting_[rank / 64] | bit : waiting_[rank / 64] & ~bit;
        top_ = greater(top_, rank / 64);
    }

    /// The waiting cell that comes first, or null.
    const point* next_cell() {
        while (top_ > 0 && waiting_[top_] == 0) {
            --top_;
        }
        return waiting_[top_] == 0 ? nullptr : &cells_[64 * top_ + highest_bit(waiting_[top_])];
    }

private:
    /// Lists the `unreached` cells that are joined to `goal`, the nearest first.
    void add_part(point goal, cell_mask& unreached) {
        const auto reach = [&](point cell, int depth) {
            if (unreached.test(cell)) {
                unreached.set(cell, false);
                depths_[index_of(cell)] = depth;
                ranks_[index_of(cell)] = cell_count();
                cells_.push_back(cell);
            }
        };
        int next = cell_count();
        for (reach(goal, 0); next < cell_count(); ++next) {
            for (const point step : edge_steps) {
                reach(cells_[next] + step, depth_of(cells_[next]) + 1);
            }
        }
    }

    int columns_ = 0;
    int_indexed<int> depths_;
    int_indexed<int> ranks_;             ///< Where each cell is in `cells_`.
    int_indexed<point> cells_;           ///< Part by part, from the goal outwards.
    int_indexed<std::uint64_t> waiting_; ///< A bit for each of `cells_`.
    int top_ = 0;                        ///< No later word of `waiting_` has a bit.
};

} // namespace seedmason::detail
