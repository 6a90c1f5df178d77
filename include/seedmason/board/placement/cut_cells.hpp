#pragma once

#include "../paths/grid.hpp"
#include "marks.hpp"

#include <array>
#include <vector>

namespace seedmason::detail::placement {

/// Finds where a door can stand: the cells that are the only way from the start to some free cell. It is the
/// classic depth-first search for the articulation points of a graph.
class cut_cells {
public:
    void reserve(const padded_grid& grid) { entries_.assign(grid.size(), 0); }

    /// Searches the cells that are not solid, since a player may cross a trap or the exit to get round a
    /// door. `path` is scratch space.
    void find(const padded_grid& grid, const mark_grid& marks, int start, int exit, std::vector<int>& path) {
        entries_.assign(grid.size(), 0);
        path.clear();
        int cells_entered = 0;
        int last_free_number = 0;
        int exit_number = 0;
        for (int next = start; next != no_cell || path.size() > 1;) {
            if (next != no_cell) {
                set_number(next, ++cells_entered);
                path.push_back(next);
                exit_number = next == exit ? cells_entered : exit_number;
                last_free_number =
                    next == exit || !marks.has_any(next, cell_marks::wall) ? cells_entered : last_free_number;
            } else {
                // The branch that starts at the last cell is done, and holds every number from that cell's
                // on.
                const int first_number = number_of(path.back());
                const int lowest = lowest_number_round(path.back(), grid);
                set_number(path.back(), lowest);
                path.pop_back();
                // A branch that touches nothing before its parent hangs on that parent alone.
                if (lowest >= number_of(path.back())) {
                    entries_[path.back()] |= (last_free_number >= first_number ? free_cell : 0) |
                                             (exit_number >= first_number ? the_exit : 0);
                }
            }
            next = new_neighbour(path.back(), grid, marks);
        }
    }

    bool cuts_off_a_free_cell(int cell) const { return (entries_[cell] & free_cell) != 0; }
    bool cuts_off_the_exit(int cell) const { return (entries_[cell] & the_exit) != 0; }

private:
    // A cell's entry is its number, times `per_number`, plus a bit for each thing that it cuts off.
    static constexpr int free_cell = 1;
    static constexpr int the_exit = 2;
    static constexpr int per_number = 4;

    /// 0 until the search enters `cell`, then its place in the order of entry, and once its branch is done
    /// the lowest number that the branch touches.
    int number_of(int cell) const { return entries_[cell] / per_number; }
    void set_number(int cell, int number) {
        entries_[cell] = number * per_number + entries_[cell] % per_number;
    }

    int new_neighbour(int cell, const padded_grid& grid, const mark_grid& marks) const {
        const std::array<int, 8> round = grid.cells_round(cell);
        for (std::size_t way = 0; way < grid.joining_ways(); ++way) {
            if (entries_[round[way]] == 0 && !marks.has_any(round[way], cell_marks::solid)) {
                return round[way];
            }
        }
        return no_cell;
    }

    int lowest_number_round(int cell, const padded_grid& grid) const {
        const std::array<int, 8> round = grid.cells_round(cell);
        int lowest = unlimited;
        for (std::size_t way = 0; way < grid.joining_ways(); ++way) {
            lowest = entries_[round[way]] == 0 ? lowest : lesser(lowest, number_of(round[way]));
        }
        return lowest;
    }

    cell_array<int> entries_;
};

} // namespace seedmason::detail::placement
