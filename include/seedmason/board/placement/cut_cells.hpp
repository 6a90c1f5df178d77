#pragma once

#include "../paths/step_field.hpp"
#include "marks.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace seedmason::detail::placement {

/// Finds where a door can stand: the cells that are the only way from the start to some free cell. It is the
/// classic depth-first search for the articulation points of a graph.
class cut_cells {
public:
    void reserve(const padded_grid& grid) { cut_off_.assign(to_size(grid.size()), 0); }

    /// Searches the open cells of `numbers`, and uses them up. `path` is scratch space.
    ///
    /// A cell's number is its place in the order of entry, and once its branch is done, the lowest number
    /// that the branch touches.
    void find(step_field& numbers, const mark_grid& marks, int start, int exit, std::vector<int>& path) {
        cut_off_.assign(to_size(numbers.grid().size()), 0);
        path.clear();
        int entered = 0;
        int last_free_number = 0;
        int exit_number = 0;
        for (int next = start; next != no_cell || path.size() > 1;
             next = new_neighbour(path.back(), numbers)) {
            if (next != no_cell) {
                numbers.set(next, ++entered);
                path.push_back(next);
                exit_number = next == exit ? entered : exit_number;
                last_free_number =
                    next == exit || !marks.has_any(next, cell_marks::wall) ? entered : last_free_number;
                continue;
            }
            // The branch that starts at the last cell is done, and holds every number from that cell's on.
            const int branch = path.back();
            const int first_number = numbers[branch];
            numbers.set(branch, lowest_number_round(branch, numbers));
            path.pop_back();
            // A branch that touches nothing before its parent hangs on that parent alone.
            if (numbers[branch] >= numbers[path.back()]) {
                cut_off_[path.back()] |= last_free_number >= first_number ? free_cell : nothing;
                cut_off_[path.back()] |= exit_number >= first_number ? the_exit : nothing;
            }
        }
    }

    bool cuts_off_a_free_cell(int cell) const { return (cut_off_[cell] & free_cell) != 0; }
    bool cuts_off_the_exit(int cell) const { return (cut_off_[cell] & the_exit) != 0; }

private:
    static constexpr std::uint8_t nothing = 0;
    static constexpr std::uint8_t free_cell = 1;
    static constexpr std::uint8_t the_exit = 2;

    static int new_neighbour(int cell, const step_field& numbers) {
        const std::array<int, 8> round = numbers.grid().cells_round(cell);
        for (std::size_t way = 0; way < numbers.grid().joining_ways(); ++way) {
            if (numbers.is_open(round[way]) && numbers[round[way]] < 0) {
                return round[way];
            }
        }
        return no_cell;
    }

    static int lowest_number_round(int cell, const step_field& numbers) {
        const std::array<int, 8> round = numbers.grid().cells_round(cell);
        int lowest = unlimited;
        for (std::size_t way = 0; way < numbers.grid().joining_ways(); ++way) {
            lowest = numbers.is_open(round[way]) ? lesser(lowest, numbers[round[way]]) : lowest;
        }
        return lowest;
    }

    int_indexed<std::uint8_t> cut_off_;
};

} // namespace seedmason::detail::placement
