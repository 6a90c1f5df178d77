#pragma once

#include "grid.hpp"

#include <utility>

namespace seedmason::detail {

/// The library's one breadth-first search: open some cells, then spread from the sources.
///
/// It needs no queue. While a cell waits its turn, its entry holds the next waiting cell.
class step_field {
public:
    /// Closes every cell.
    void reset(const padded_grid& grid) {
        grid_ = grid;
        steps_.assign(grid.size(), closed);
    }

    void set_open(int cell, bool open) { steps_[cell] = open ? unreached : closed; }
    bool is_open(int cell) const { return steps_[cell] != closed; }

    /// Resets the field, and opens the usable cells of `mask`.
    void open_mask(const cell_mask& mask, movement moves) {
        reset({mask.columns(), mask.rows(), moves});
        mask.for_each_cell([&](point cell) { set_open(grid_.index_of(cell), true); });
    }

    /// Measures every open cell that `sources` reach.
    template <class Points>
    void spread_from(const Points& sources) {
        int ring = no_cell;
        for (const point source : sources) {
            enqueue(grid_.index_of(source), ring);
        }
        for (int distance = 0; ring != no_cell; ++distance) {
            farthest_ = ring;
            ring = settle(ring, distance);
        }
    }

    bool empty() const { return steps_.empty(); }
    const padded_grid& grid() const { return grid_; }

    /// Steps from the nearest source; negative for a cell that is closed or out of reach.
    int operator[](int cell) const { return steps_[cell]; }

    /// A cell as far from the sources as any.
    int farthest() const { return farthest_; }

    /// A neighbour one step nearer a source. `cell` must be reached, and not a source.
    int downhill(int cell) const {
        return grid_.find_neighbour(cell, [&](int next) { return steps_[next] == steps_[cell] - 1; });
    }

private:
    static constexpr int unreached = -1;
    static constexpr int closed = -2;

    /// Masks stand for a branch, which every wall would turn into a guess.
    SEEDMASON_ALWAYS_INLINE void enqueue(int cell, int& list) {
        const int entry = steps_[cell];
        const int fresh = -static_cast<int>(entry == unreached);
        steps_[cell] = (list & fresh) | (entry & ~fresh);
        list = (cell & fresh) | (list & ~fresh);
    }

    /// Gives each cell of `ring` its distance, and returns the next ring.
    int settle(int ring, int distance) {
        const padded_grid grid = grid_;
        int next_ring = no_cell;
        for (int cell = ring; cell != no_cell; cell = std::exchange(steps_[cell], distance)) {
            grid.for_each_neighbour(cell, [&](int neighbour) { enqueue(neighbour, next_ring); });
        }
        return next_ring;
    }

    padded_grid grid_;
    cell_array<int> steps_;
    int farthest_ = no_cell;
};

} // namespace seedmason::detail
