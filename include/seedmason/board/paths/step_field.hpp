#pragma once

#include "../../core/span.hpp"
#include "bucket_queue.hpp"
#include "grid.hpp"
#include "moves.hpp"

#include <algorithm>

namespace seedmason::detail {

/// The library's one breadth-first search: open some cells, then spread from the sources.
class step_field {
public:
    /// Closes every cell.
    void reset(const padded_grid& grid) {
        grid_ = grid;
        steps_.assign(to_size(grid.size()), closed);
    }

    void set_open(int cell, bool open) { steps_[cell] = open ? unreached : closed; }
    bool is_open(int cell) const { return steps_[cell] != closed; }

    /// Resets the field, and opens the usable cells of `mask`.
    void open_mask(const cell_mask& mask, movement moves) {
        reset({mask.columns(), mask.rows(), moves});
        mask.for_each_cell([&](point cell) { set_open(grid_.index_of(cell), true); });
    }

    /// Resets the field, and opens every cell to eight-way steps, which then measure as `spacing` does.
    void open_for_spacing(int columns, int rows) {
        reset({columns, rows, movement::eight_way});
        for (int y = 0; y < rows; ++y) {
            std::fill_n(&steps_[grid_.index_of({0, y})], columns, unreached);
        }
    }

    /// Measures every open cell within `most_steps` of `sources`, a list of points or of cell indices.
    template <class Points>
    void spread_from(const Points& sources, int most_steps = unlimited) {
        queue_.resize(to_size(grid_.size()));
        int* const steps = &steps_[0];
        int* last = queue_.data();
        const auto reach = [&](int cell, int distance) {
            if (steps[cell] == unreached) {
                steps[cell] = distance;
                *++last = cell;
            }
        };
        for (const auto& source : sources) {
            reach(index_of(source), 0);
        }
        for (const int* next = queue_.data() + 1; next <= last && steps[*next] < most_steps; ++next) {
            const int distance = steps[*next] + 1;
            for_each_step_from(*next, [&](int cell) { reach(cell, distance); });
        }
        farthest_ = *last;
        reached_ = to_size(last - queue_.data());
    }

    /// The cells that the last `spread_from` measured, nearest first.
    span<const int> reached() const { return {queue_.data() + 1, reached_}; }

    /// Dijkstra's search, where a step onto a cell costs `costs[cell]`. That cost is the same from every
    /// side, so the first walk to reach a cell is a cheapest one.
    template <class Points>
    void spread_by_cost(const Points& sources, const int_indexed<std::uint8_t>& costs,
                        bucket_queue& waiting) {
        waiting.reset(0, grid_.size());
        const auto reach = [&](int cell, int distance) {
            if (steps_[cell] == unreached) {
                steps_[cell] = distance;
                waiting.push(cell, distance);
            }
        };
        for (const auto& source : sources) {
            reach(index_of(source), 0);
        }
        while (!waiting.empty()) {
            farthest_ = waiting.pop();
            const int distance = waiting.priority();
            for_each_step_from(farthest_, [&](int cell) { reach(cell, distance + costs[cell]); });
        }
    }

    bool empty() const { return steps_.empty(); }
    const padded_grid& grid() const { return grid_; }

    /// Steps from the nearest source; negative for a cell that is closed or out of reach.
    int operator[](int cell) const { return steps_[cell]; }

    /// For a search of another sort, which borrows the field. `number` is 0 or more.
    void set(int cell, int number) { steps_[cell] = number; }

    /// A cell as far from the sources as any.
    int farthest() const { return farthest_; }

    /// The neighbour that is nearest a source. `cell` must be reached, and not a source.
    int downhill(int cell) const {
        int best = cell;
        for_each_step_from(
            cell, [&](int next) { best = steps_[next] >= 0 && steps_[next] <= steps_[best] ? next : best; });
        return best;
    }

    /// Calls `visit(neighbour)` for each cell one step from `cell`, open or not. Straight steps come last.
    template <class Visitor>
    SEEDMASON_ALWAYS_INLINE void for_each_step_from(int cell, Visitor visit) const {
        const int up = grid_.stride();
        for (int corner = 0; grid_.moves() != movement::four_way && corner < 4; ++corner) {
            const point step = all_steps[corner];
            if (grid_.moves() == movement::eight_way ||
                (is_open(cell + step.x) && is_open(cell + step.y * up))) {
                visit(cell + step.x + step.y * up);
            }
        }
        visit(cell - up);
        visit(cell - 1);
        visit(cell + up);
        visit(cell + 1);
    }

private:
    static constexpr int unreached = -1;
    static constexpr int closed = -2;

    int index_of(point cell) const { return grid_.index_of(cell); }
    static int index_of(int cell) { return cell; }

    padded_grid grid_;
    int_indexed<int> steps_;
    std::vector<int> queue_; ///< Its first entry stays `no_cell`.
    std::size_t reached_ = 0;
    int farthest_ = no_cell;
};

} // namespace seedmason::detail
