#pragma once

#include "../../core/span.hpp"
#include "../../rng/basic_rng.hpp"
#include "../steps.hpp"
#include "cut_cells.hpp"
#include "marks.hpp"
#include "rules.hpp"
#include "terrain.hpp"
#include "wall_groups.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace seedmason::detail::placement {

/// How much of one kind a board is to have, and what the present attempt has placed.
struct kind_tally {
    int groups = 0;             ///< An object that stands alone is a group of one.
    range group_sizes{1};       ///< The kind's `group`, or its highest alone in a trial.
    std::uint64_t size_key = 0; ///< Gives each group the same size in every attempt.
    int wanted = 0;             ///< The objects in all the groups.
    int first_cell = 0;         ///< Where its cells begin in `board_site::cells`.
    int cell_count = 0;
    bool ran_short = false; ///< In some attempt of this round.

    int size_of_group(int number) const {
        const std::uint64_t sizes = to_size(group_sizes.high - group_sizes.low + 1);
        const std::uint64_t fraction = mix(size_key + golden_step * to_size(number));
        return group_sizes.low + static_cast<int>(multiply_wide(fraction, sizes).high);
    }

    /// No more than `most_groups` fit, so any beyond those count as of the lowest size.
    void count_wanted(int most_groups) {
        std::int64_t objects = std::int64_t{groups} * group_sizes.low;
        for (int number = 0; group_sizes.low < group_sizes.high && number < lesser(groups, most_groups);
             ++number) {
            objects += size_of_group(number) - group_sizes.low;
        }
        wanted = static_cast<int>(lesser<std::int64_t>(objects, unlimited));
    }
};

/// A board in the making, and the memory that making one needs.
struct board_site {
    board_terrain terrain;
    std::vector<kind_rules> rules;
    std::vector<kind_tally> tallies;

    mark_grid marks;
    wall_groups walls;
    int start = no_cell;
    int exit = no_cell;
    std::vector<int> cells; ///< Under each object, in the order of placing, and of its footprint.

    step_field steps;
    cut_cells cuts;
    std::vector<int> candidates; ///< Where the kind being placed may go.
    std::vector<int> frontier;   ///< Where the group being grown may go.

    const padded_grid& grid() const { return terrain.grid; }

    span<const int> cells_of(int kind) const {
        const kind_tally& tally = tallies[to_size(kind)];
        return {cells.data() + tally.first_cell, to_size(tally.cell_count)};
    }

    /// Call it after each survey of the terrain.
    void group_rock() {
        const padded_grid& all = grid();
        walls.reset(all);
        if (terrain.floor_cells == all.columns() * all.rows()) {
            return;
        }
        marks = terrain.marks;
        for (int y = 0; y < all.rows(); ++y) {
            for (int cell = all.index_of({0, y}); cell < all.index_of({all.columns(), y}); ++cell) {
                marks.remove(cell, cell_marks::wall);
            }
        }
        for (int cell = 0; cell < all.size(); ++cell) {
            if (marks.has_any(cell, cell_marks::solid) && !marks.has_any(cell, cell_marks::wall)) {
                walls.add(cell, marks);
            }
        }
        walls.keep_as_rock(marks);
    }

    /// False for a copy of a reserved site, since a copy of a vector has no spare capacity.
    bool is_reserved() const { return candidates.capacity() > to_size(grid().columns() * grid().rows()); }

    /// Takes all the memory that any seed can need, and returns how many objects one can have.
    int reserve(const board_options& options) {
        const int area = grid().columns() * grid().rows();
        const int floor_cells = carves_floor(options) ? area : terrain.floor_cells;
        std::int64_t most_cells = 0;
        int largest_group = 1;
        for (std::size_t index = 0; index < rules.size(); ++index) {
            const object_kind& kind = options.kinds[index];
            const int group_cells = kind.group.high * rules[index].cells_per_object();
            const int groups =
                kind.density ? groups_by_density(kind, rules[index], floor_cells) : kind.count.high;
            most_cells += std::int64_t{groups} * group_cells;
            largest_group = greater(largest_group, group_cells);
            if (rules[index].key != no_kind) {
                cuts.reserve(grid(), floor_cells);
            }
        }
        const auto most = static_cast<int>(lesser<std::int64_t>(most_cells, floor_cells));
        cells.reserve(to_size(most));
        candidates.reserve(to_size(area) + 1);
        frontier.reserve(4 * to_size(largest_group) + 1);
        walls.reserve(carves_floor(options) ? area / 2 + 1 : 0, largest_group);
        steps.reset(grid());
        steps.spread_from(std::array<int, 0>{});
        return most;
    }

    /// Goes back to the bare floor.
    void clear() {
        marks = terrain.marks;
        walls.clear();
        cells.clear();
        start = exit = no_cell;
    }

    /// Opens `steps` on the cells of `from` that have no mark of `closed`.
    void open_steps(const mark_grid& from, cell_marks closed) {
        steps.reset(grid());
        terrain.floor.for_each_cell([&, all = grid()](point position) {
            const int cell = all.index_of(position);
            steps.set_open(cell, !from.has_any(cell, closed));
        });
    }

    /// Measures walks from the start that avoid `closed` cells. With `solid`, they are the shortest that a
    /// player could take, and later blockers can only lengthen them, so a least distance holds for good.
    void measure_from_start(cell_marks closed) {
        open_steps(marks, closed);
        steps.spread_from(std::array<int, 1>{start});
    }

    /// Measures walks from the start that step on no wall, and on no door that `key` must not lie behind.
    void measure_with_doors_shut(int key) {
        open_steps(marks, cell_marks::wall);
        for (const int door : rules[to_size(key)].shut_doors) {
            for (const int cell : cells_of(door)) {
                steps.set_open(cell, false);
            }
        }
        steps.spread_from(std::array<int, 1>{start});
    }

    /// The cells round `cell`: the four that share an edge, and then the four corners.
    std::array<int, 8> cells_round(int cell) const {
        const int up = grid().stride();
        return {cell + 1,      cell + up,     cell - 1,      cell - up,
                cell + up + 1, cell + up - 1, cell - up - 1, cell - up + 1};
    }

    /// How many of `cells_round` are one step away, whatever lies beside the step.
    std::size_t sure_ways() const { return grid().moves() == movement::eight_way ? 8 : 4; }

    /// Keeps a way to `target`, which is to be a wall: one of its first `ways` neighbours, never to be a
    /// wall. It takes one that is safe already if it can, and returns false when there is none at all.
    bool keep_doorstep(span<const int> target, std::size_t ways, rng& source) {
        int chosen = no_cell;
        int choices = 0;
        for (const int cell : target) {
            const std::array<int, 8> round = cells_round(cell);
            for (std::size_t way = 0; way < ways; ++way) {
                if (marks.has_any(round[way], cell_marks::wall)) {
                    continue;
                }
                if (marks.has_any(round[way], cell_marks::doorstep) || round[way] == start) {
                    return true;
                }
                // Once the exit has its cell, nothing more makes a wall of a barred or a taken one.
                if (exit != no_cell && marks.has_any(round[way], cell_marks::barred | cell_marks::taken)) {
                    return true;
                }
                chosen = source.below(++choices) == 0 ? round[way] : chosen;
            }
        }
        marks.add(chosen, cell_marks::doorstep);
        return chosen != no_cell;
    }
};

} // namespace seedmason::detail::placement
