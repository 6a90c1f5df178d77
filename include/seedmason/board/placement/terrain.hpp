#pragma once

#include "../../core/regions.hpp"
#include "../../core/result.hpp"
#include "../options.hpp"
#include "../paths/grid.hpp"
#include "audit_options.hpp"
#include "marks.hpp"
#include "spots.hpp"
#include "wall_groups.hpp"

#include <optional>

namespace seedmason::detail::placement {

/// A floor, and what follows from it before anything is placed.
class board_terrain {
public:
    padded_grid grid;
    cell_mask floor;     ///< The cells that the start reaches without crossing a fixed exit, and that exit.
    mark_grid marks;     ///< Those of the bare floor.
    wall_groups walls;   ///< An attempt adds to them, and the next one clears them.
    int start = no_cell; ///< When it is fixed.
    int exit = no_cell;  ///< When it is fixed.
    int margin = 0;
    int floor_cells = 0;  ///< How many cells `floor` has.
    int object_cells = 0; ///< How many of them are not barred.

    /// Takes the options' own floor, or their rectangle.
    result<void> take_floor(const board_options& options) {
        if (options.floor) {
            floor = *options.floor;
        } else {
            floor.assign(options.columns, options.rows, true);
        }
        if (start_is_on_rock(options)) {
            return refuse(
                errc::invalid_argument, "start", "start is ", *options.start,
                ", which is not on the floor; choose a floor cell, or leave it unset for a random one");
        }
        if (exit_is_on_rock(options)) {
            return refuse(errc::invalid_argument, "exit.cell", "exit.cell is ", options.exit.cell,
                          ", which is not on the floor; choose a floor cell, or the farthest exit");
        }
        const std::optional<point> given_exit = fixed_exit(options);
        if (options.floor) {
            keep_region_of_start(options);
        }
        if (const int cells = options.floor ? floor.count() : options.columns * options.rows; cells < 2) {
            return refuse(errc::impossible, options.floor ? "floor" : "columns",
                          "the floor round the start has ", cells == 0 ? "0 cells" : "1 cell",
                          "; give it at least 2, for the start and the exit");
        }
        if (given_exit && (!floor.test(*given_exit) || given_exit == options.start)) {
            return refuse(
                errc::impossible, options.exit.place == exit_place::given_cell ? "exit.cell" : "exit",
                "the exit is at ", *given_exit,
                given_exit == options.start ? ", which is the start" : ", which the start cannot reach",
                "; choose another cell, or the farthest exit");
        }
        follow_floor(options);
        return {};
    }

    /// (0, 0) is never refused, since it is the default, and stands for the nearest floor cell.
    bool start_is_on_rock(const board_options& options) const {
        return options.start && *options.start != point{0, 0} && !floor.test(*options.start);
    }

    bool exit_is_on_rock(const board_options& options) const {
        return options.exit.place == exit_place::given_cell && !floor.test(options.exit.cell);
    }

    /// Works out the rest from `floor`, which is connected and holds any given start and exit.
    void follow_floor(const board_options& options) {
        grid = {floor.columns(), floor.rows(), options.moves};
        const std::optional<point> given_exit = fixed_exit(options);
        exit = given_exit ? grid.index_of(*given_exit) : no_cell;
        // A far corner of a rectangle has nothing behind it.
        if (given_exit && (options.floor || options.exit.place == exit_place::given_cell)) {
            floor.set(*given_exit, false);
            keep_region_of_start(options);
            floor.set(*given_exit);
        }
        start = options.start ? cell_nearest(*options.start) : no_cell;
        mark_floor(options);
    }

    /// The object cells that are left wherever a random start and a chosen exit fall.
    int fewest_object_cells() const {
        return greater(object_cells - (start == no_cell ? 1 : 0) - (exit == no_cell ? 1 : 0), 0);
    }

    bool is_spot(int cell, spot sort) const { return placement::is_spot(grid, marks, cell, sort); }

private:
    std::optional<point> fixed_exit(const board_options& options) const {
        const point corner{floor.columns() - 1, floor.rows() - 1};
        if (options.exit.place == exit_place::far_corner && floor.test(corner)) {
            return corner;
        }
        return options.exit.place == exit_place::given_cell ? std::optional{options.exit.cell} : std::nullopt;
    }

    void keep_region_of_start(const board_options& options) {
        whole_floor_ = floor;
        if (options.start && floor.test(*options.start)) {
            flood_.find_region(whole_floor_, *options.start, options.moves, floor);
        } else {
            flood_.find_largest_region(whole_floor_, options.moves, floor);
        }
    }

    /// `wanted` itself, or for (0, 0) the floor cell nearest to it that is not the exit.
    int cell_nearest(point wanted) const {
        point best = wanted;
        if (!floor.test(wanted)) {
            best = {floor.columns(), floor.rows()};
            floor.for_each_cell([&](point cell) {
                best = cell.x + cell.y < best.x + best.y && grid.index_of(cell) != exit ? cell : best;
            });
        }
        return grid.index_of(best);
    }

    /// Starts from a clear rectangle, and adds the rock as if it were blockers.
    void mark_floor(const board_options& options) {
        margin = lesser(options.margin, cell_mask::max_side);
        const point inner{greater(grid.columns() - 2 * margin, 0), greater(grid.rows() - 2 * margin, 0)};
        marks.assign(grid, cell_marks::wall | cell_marks::solid | cell_marks::barred);
        for (int y = 0; y < grid.rows(); ++y) {
            marks.set_run(grid.index_of({0, y}), grid.columns(), cell_marks::barred);
        }
        for (int y = 0; y < inner.y && inner.x > 0; ++y) {
            marks.set_run(grid.index_of({margin, margin + y}), inner.x, cell_marks::none);
        }
        object_cells = inner.x * inner.y;
        floor_cells = floor.count();
        walls.reset(grid);
        if (floor_cells < grid.columns() * grid.rows()) {
            for_each_rock([&](int cell) {
                walls.add(cell, marks);
                bar(cell, cell_marks::solid);
            });
            // A carved floor serves only one attempt.
            if (!carves_floor(options)) {
                for_each_rock([&](int cell) { walls.keep_as_rock(cell); });
            }
        }
        for (const point cell : options.keep_clear) {
            bar(grid.index_of(cell), cell_marks::kept_clear);
        }
        // `no_cell` is padding, which is barred already.
        bar(start, cell_marks::none);
        bar(exit, cell_marks::none);
    }

    template <class Visitor>
    void for_each_rock(Visitor visit) const {
        for (int y = 0; y < floor.rows(); ++y) {
            for (int x = 0; x < floor.columns(); ++x) {
                if (!floor.test({x, y})) {
                    visit(grid.index_of({x, y}));
                }
            }
        }
    }

    void bar(int cell, cell_marks also) {
        object_cells -= marks.has_any(cell, cell_marks::barred) ? 0 : 1;
        marks.add(cell, cell_marks::barred | also);
    }

    cell_mask whole_floor_;
    flood_fill flood_;
};

} // namespace seedmason::detail::placement
