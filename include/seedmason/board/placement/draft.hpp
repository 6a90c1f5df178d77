#pragma once

#include "../../core/span.hpp"
#include "../../rng/basic_rng.hpp"
#include "../paths/step_field.hpp"
#include "cut_cells.hpp"
#include "kinds.hpp"
#include "marks.hpp"
#include "terrain.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace seedmason::detail::placement {

/// A board in the making, and the memory that making one needs.
struct board_draft {
    board_terrain terrain;
    kind_states kinds;
    bool exit_ran_short = false; ///< In some attempt of this round.

    mark_grid marks;
    int start = no_cell;
    int exit = no_cell;
    int blocking_kinds_left = 0; ///< Those that are yet to be placed.
    std::vector<int> cells;      ///< Under each object, in the order of placing, and of its footprint.

    step_field steps;
    cut_cells cuts;
    std::vector<int> candidates; ///< Where the kind being placed may go.
    std::vector<int> frontier;   ///< Where the group being grown may go.

    int most_cells = 0;    ///< Under objects, on any seed.
    int largest_group = 1; ///< In cells.

    const padded_grid& grid() const { return terrain.grid; }

    span<const int> cells_of(int index) const {
        return {cells.data() + kinds[index].first_cell, to_size(kinds[index].cell_count)};
    }

    void forget_shortfalls() {
        exit_ran_short = false;
        for (kind_state& state : kinds) {
            state.ran_short = false;
        }
    }

    /// Works out what any seed can need, and sizes the arrays that have an entry for each cell.
    void plan_memory(const board_options& options) {
        const int floor_cells =
            carves_floor(options) ? grid().columns() * grid().rows() : terrain.floor_cells;
        std::int64_t all_cells = 0;
        for (int index = 0; index < size_of(kinds); ++index) {
            const object_kind& kind = kind_of(options, index);
            const int group_cells = kind.group.high * kinds[index].cells_per_object();
            all_cells += std::int64_t{kinds[index].highest_count(kind, floor_cells)} * group_cells;
            largest_group = greater(largest_group, group_cells);
            if (kinds[index].is_door()) {
                cuts.reserve(grid());
            }
        }
        most_cells = static_cast<int>(lesser<std::int64_t>(all_cells, floor_cells));
        candidates = std::vector<int>{}; // So that the old and the new are never held at once.
        steps.reset(grid());
        steps.spread_from(span<const int>{});
    }

    /// Takes the rest of that memory. Call it before each refill, since a copy of a list has none to spare.
    void reserve() {
        cells.reserve(to_size(most_cells));
        candidates.reserve(to_size(grid().columns() * grid().rows()));
        frontier.reserve(4 * to_size(largest_group) + 1);
        terrain.walls.reserve(largest_group);
    }

    /// Asks for what placing a wall on `cell` will read, unless the board is small enough to stay in the
    /// cache.
    SEEDMASON_ALWAYS_INLINE void prefetch_round(int cell) const {
        if (grid().size() > 1 << 16) {
            for (const int near_by : {cell - grid().stride(), cell, cell + grid().stride()}) {
                prefetch(marks.address_of(near_by));
                prefetch(terrain.walls.address_of(near_by));
            }
        }
    }

    /// Goes back to the bare floor.
    void clear() {
        marks = terrain.marks;
        terrain.walls.clear();
        cells.clear();
        start = exit = no_cell;
        blocking_kinds_left = 0;
    }

    /// Opens `steps` on the floor cells that have no mark of `closed`.
    void open_steps(cell_marks closed) {
        steps.reset(grid());
        terrain.floor.for_each_cell([&, all = grid()](point position) {
            const int cell = all.index_of(position);
            steps.set_open(cell, !marks.has_any(cell, closed));
        });
    }

    /// Measures walks from the start that avoid `closed` cells. With `solid`, they are the shortest that a
    /// player could take, and later blockers can only lengthen them, so a least distance holds for good.
    void measure_from_start(cell_marks closed, int most_steps = unlimited) {
        open_steps(closed);
        steps.spread_from(span<const int>{&start, 1}, most_steps);
    }

    /// Measures walks from the start that step on no wall, and on no door that `key` must not lie behind.
    void measure_with_doors_shut(int key) {
        open_steps(cell_marks::wall);
        for (const int door : kinds[key].shut_doors) {
            for (const int cell : cells_of(door)) {
                steps.set_open(cell, false);
            }
        }
        steps.spread_from(span<const int>{&start, 1});
    }

    /// Keeps a way to `target`, which is to be a wall: one of its first `ways` neighbours, never to be a
    /// wall. It takes one that is safe already if it can, and returns false when there is none at all.
    bool keep_access_to(span<const int> target, std::size_t ways, rng& source) {
        int chosen = no_cell;
        int choices = 0;
        for (const int cell : target) {
            const std::array<int, 8> round = grid().cells_round(cell);
            for (std::size_t way = 0; way < ways; ++way) {
                if (marks.has_any(round[way], cell_marks::wall)) {
                    continue;
                }
                if (marks.has_any(round[way], cell_marks::access) || round[way] == start) {
                    return true;
                }
                // Once the exit has its cell, nothing more makes a wall of a barred or a taken one.
                if (exit != no_cell && marks.has_any(round[way], cell_marks::barred | cell_marks::taken)) {
                    return true;
                }
                chosen = source.below(++choices) == 0 ? round[way] : chosen;
            }
        }
        marks.add(chosen, cell_marks::access);
        return chosen != no_cell;
    }
};

} // namespace seedmason::detail::placement
