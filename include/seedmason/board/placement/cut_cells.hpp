#pragma once

#include "../grid.hpp"
#include "marks.hpp"

#include <array>
#include <vector>

namespace seedmason::detail::placement {

/// Finds where a door can stand: the cells that are the only way from the start to some free cell. It is the
/// classic depth-first search for the articulation points of a graph, with a stack of its own.
class cut_cells {
public:
    void reserve(const padded_grid& grid, int floor_cells) {
        entries_.assign(grid.size(), 0);
        path_.reserve(to_size(floor_cells));
    }

    /// Searches the cells that are not solid, since a player may cross a trap or the exit to get round a
    /// door.
    void find(const padded_grid& grid, const mark_grid& marks, int start, int exit) {
        const std::size_t ways = grid.sure_ways();
        const std::array<int, 8> offsets = grid.cells_round(0);
        const auto enter = [&](int cell) {
            const int depth = size_of(path_) + 1;
            entries_[cell] = depth * per_depth;
            const int found = cell == exit                            ? free_cell | the_exit
                              : marks.has_any(cell, cell_marks::wall) ? 0
                                                                      : free_cell;
            path_.push_back({cell, depth, 0, static_cast<std::uint8_t>(found)});
        };
        entries_.assign(grid.size(), 0);
        enter(start);
        while (path_.size() > 1 || path_.back().next_way < ways) {
            visit& last = path_.back();
            if (last.next_way == ways) {
                leave();
            } else if (const int next = last.cell + offsets[last.next_way++]; entries_[next] != 0) {
                last.least_depth = lesser(last.least_depth, entries_[next] / per_depth);
            } else if (!marks.has_any(next, cell_marks::solid)) {
                enter(next);
            }
        }
        path_.clear();
    }

    bool cuts_off_a_free_cell(int cell) const { return (entries_[cell] & free_cell) != 0; }
    bool cuts_off_the_exit(int cell) const { return (entries_[cell] & the_exit) != 0; }

private:
    // A cell's entry is its depth in the search, times `per_depth`, plus a bit for each thing it cuts off.
    static constexpr int free_cell = 1;
    static constexpr int the_exit = 2;
    static constexpr int per_depth = 4;

    /// A cell on the path, and what is known of the branch that starts at it.
    struct visit {
        int cell;
        int least_depth; ///< Of the cells that the branch touches.
        std::uint8_t next_way;
        std::uint8_t found;
    };

    /// A branch that touches nothing before its parent hangs on that parent alone.
    void leave() {
        const visit branch = path_.back();
        path_.pop_back();
        visit& parent = path_.back();
        entries_[parent.cell] |= branch.least_depth >= size_of(path_) ? branch.found : 0;
        parent.least_depth = lesser(parent.least_depth, branch.least_depth);
        parent.found |= branch.found;
    }

    cell_array<int> entries_;
    std::vector<visit> path_;
};

} // namespace seedmason::detail::placement
