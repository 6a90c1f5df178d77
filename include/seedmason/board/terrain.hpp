#pragma once

#include "../core/regions.hpp"
#include "../core/result.hpp"
#include "arguments.hpp"
#include "grid.hpp"
#include "marks.hpp"
#include "options.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// What is the same on every seed.
struct board_terrain {
    padded_grid grid;
    cell_mask floor;     ///< The cells that the start reaches without crossing a fixed exit, and that exit.
    int start = no_cell; ///< When it is fixed.
    int exit = no_cell;  ///< When it is fixed.
    int exit_steps = 1;  ///< How far away any other exit is, at the least.
    bool exit_is_farthest = false;
    int room = 0;              ///< How many cells are open to objects.
    int room_corner = no_cell; ///< The box round those cells.
    point room_size;
    std::vector<int> doorsteps; ///< The neighbours of a fixed exit, if blockers could take them all.

    /// The room that is left wherever a random start and exit fall.
    int sure_room() const {
        return greater(room - (start == no_cell ? 1 : 0) - (exit == no_cell ? 1 : 0), 0);
    }
};

inline std::optional<point> fixed_exit_of(const exit_rule& rule, const cell_mask& floor) {
    if (rule.place == exit_place::far_corner) {
        return point{floor.columns() - 1, floor.rows() - 1};
    }
    return rule.place == exit_place::given_cell ? std::optional<point>{rule.cell} : std::nullopt;
}

/// The region of `floor` that play happens in.
inline result<cell_mask> playable_floor(const board_options& options, const cell_mask& floor) {
    if (options.start && !floor.test(*options.start)) {
        return fail(errc::invalid_argument, "start is ", *options.start,
                    ", which is not on the floor; choose a floor cell, or std::nullopt for a random one");
    }
    const auto region_of_start = [&](const cell_mask& mask) {
        return options.start ? region_at(mask, *options.start, options.moves)
                             : largest_region(mask, options.moves);
    };
    cell_mask region = options.floor ? region_of_start(floor) : floor;
    if (region.count() < 2) {
        return fail(errc::impossible, "the floor round the start has ",
                    region.count() == 0 ? "0 cells" : "1 cell",
                    "; give it at least 2, for the start and the exit");
    }
    if (const std::optional<point> exit = fixed_exit_of(options.exit, floor)) {
        if (!floor.test(*exit)) {
            return fail(errc::invalid_argument, "exit is ", *exit,
                        ", which is not on the floor; choose a floor cell, or exit_rule::farthest()");
        }
        if (!region.test(*exit) || exit == options.start) {
            return fail(errc::impossible, "exit is ", *exit,
                        exit == options.start ? ", which is the start" : ", which the start cannot reach",
                        "; choose another cell, or exit_rule::farthest()");
        }
        region.set(*exit, false);
        region = region_of_start(region);
        region.set(*exit);
    }
    return region;
}

/// Marks what is `wall`, `barred` and `kept`.
inline void mark_terrain(const board_options& options, const board_terrain& terrain, mark_grid& marks) {
    const padded_grid& grid = terrain.grid;
    marks.assign(grid.size(), cell_marks::wall | cell_marks::barred);
    const range inner_x{options.margin, grid.columns() - 1 - options.margin};
    const range inner_y{options.margin, grid.rows() - 1 - options.margin};
    terrain.floor.for_each_cell([&](point cell) {
        const bool inner = inner_x.contains(cell.x) && inner_y.contains(cell.y);
        marks.remove(grid.index_of(cell), inner ? cell_marks::wall | cell_marks::barred : cell_marks::wall);
    });
    for (const point cell : options.keep_clear) {
        marks.add(grid.index_of(cell), cell_marks::barred | cell_marks::kept);
    }
    // `no_cell` is padding, which has these marks already.
    marks.add(terrain.start, cell_marks::barred);
    marks.add(terrain.exit, cell_marks::barred | cell_marks::wall);
}

inline void measure_room(board_terrain& terrain, const mark_grid& marks) {
    point low{terrain.grid.columns(), terrain.grid.rows()};
    point high;
    terrain.floor.for_each_cell([&](point cell) {
        if (!marks.has_any(terrain.grid.index_of(cell), cell_marks::barred)) {
            ++terrain.room;
            low = {lesser(low.x, cell.x), lesser(low.y, cell.y)};
            high = {greater(high.x, cell.x), greater(high.y, cell.y)};
        }
    });
    low = terrain.room > 0 ? low : high;
    terrain.room_corner = terrain.grid.index_of(low);
    terrain.room_size = high - low + point{1, 1};
}

inline void find_doorsteps(board_terrain& terrain, const mark_grid& marks) {
    bool always_open = false;
    terrain.grid.for_each_neighbour(terrain.exit, [&](int next) {
        if (!marks.has_any(next, cell_marks::wall)) {
            terrain.doorsteps.push_back(next);
            always_open = always_open || marks.has_any(next, cell_marks::barred);
        }
    });
    if (always_open) {
        terrain.doorsteps.clear();
    }
}

/// Fills a new `terrain` and `marks` from checked options.
inline result<void> survey_terrain(const board_options& options, board_terrain& terrain, mark_grid& marks) {
    const cell_mask given =
        options.floor ? *options.floor : *cell_mask::filled(options.columns, options.rows);
    if (auto inside = check_cells_inside(given, "keep_clear", options.keep_clear); !inside) {
        return inside;
    }
    auto floor = playable_floor(options, given);
    if (!floor) {
        return floor.error();
    }
    terrain.grid = {given.columns(), given.rows(), options.moves};
    terrain.floor = std::move(*floor);
    const std::optional<point> exit = fixed_exit_of(options.exit, given);
    terrain.start = options.start ? terrain.grid.index_of(*options.start) : no_cell;
    terrain.exit = exit ? terrain.grid.index_of(*exit) : no_cell;
    terrain.exit_steps = options.exit.place == exit_place::at_least ? greater(options.exit.steps, 1) : 1;
    terrain.exit_is_farthest = options.exit.place == exit_place::farthest;
    mark_terrain(options, terrain, marks);
    measure_room(terrain, marks);
    if (exit) {
        find_doorsteps(terrain, marks);
    }
    return {};
}

} // namespace seedmason::detail
