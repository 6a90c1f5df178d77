#pragma once

#include "../../core/regions.hpp"
#include "../../core/result.hpp"
#include "../grid.hpp"
#include "../options.hpp"
#include "audit_options.hpp"
#include "marks.hpp"

#include <cstdint>
#include <optional>

namespace seedmason::detail::placement {

/// A floor, and what follows from it before anything is placed.
class board_terrain {
public:
    padded_grid grid;
    cell_mask floor;      ///< The cells that the start reaches without crossing a fixed exit, and that exit.
    mark_grid marks;      ///< Those of the bare floor.
    int start = no_cell;  ///< When it is fixed.
    int exit = no_cell;   ///< When it is fixed.
    int floor_cells = 0;  ///< How many cells `floor` has.
    int object_cells = 0; ///< How many of them are not barred.

    /// Takes the options' own floor, or their rectangle.
    result<void> survey_given(const board_options& options) {
        if (options.floor) {
            floor = *options.floor;
        } else {
            floor.assign(options.columns, options.rows, true);
        }
        if (is_given_on_rock(options.start)) {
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
        if (floor.count() < 2) {
            return refuse(errc::impossible, options.floor ? "floor" : "columns",
                          "the floor round the start has ", floor.count() == 0 ? "0 cells" : "1 cell",
                          "; give it at least 2, for the start and the exit");
        }
        if (given_exit && (!floor.test(*given_exit) || given_exit == options.start)) {
            return refuse(errc::impossible, "exit", "the exit is at ", *given_exit,
                          given_exit == options.start ? ", which is the start"
                                                      : ", which the start cannot reach",
                          "; choose another cell, or the farthest exit");
        }
        survey(options);
        return {};
    }

    /// (0, 0) is never refused, since it is the default, and stands for the nearest floor cell.
    bool is_given_on_rock(const std::optional<point>& cell) const {
        return cell && *cell != point{0, 0} && !floor.test(*cell);
    }

    bool exit_is_on_rock(const board_options& options) const {
        return options.exit.place == exit_place::given_cell && !floor.test(options.exit.cell);
    }

    /// Works out the rest from `floor`, which is connected and holds any given start and exit.
    void survey(const board_options& options) {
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
        spots_are_found_ = false;
    }

    /// The object cells that are left wherever a random start and a chosen exit fall.
    int sure_object_cells() const {
        return greater(object_cells - (start == no_cell ? 1 : 0) - (exit == no_cell ? 1 : 0), 0);
    }

    /// For each cell, the bit `1 << spot` of each spot that it is.
    const cell_array<std::uint8_t>& spots() {
        if (!spots_are_found_) {
            find_spots();
        }
        return spots_;
    }

    static constexpr std::uint8_t bit_of(spot sort) {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(sort));
    }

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

    void mark_floor(const board_options& options) {
        marks.assign(grid.size(), cell_marks::wall | cell_marks::solid | cell_marks::barred);
        const range inner_x{options.margin, grid.columns() - 1 - options.margin};
        const range inner_y{options.margin, grid.rows() - 1 - options.margin};
        int inner_cells = 0;
        floor.for_each_cell([&, cells = grid](point cell) {
            const bool inner = inner_x.contains(cell.x) && inner_y.contains(cell.y);
            marks.set(cells.index_of(cell), inner ? cell_marks::none : cell_marks::barred);
            inner_cells += inner ? 1 : 0;
        });
        floor_cells = floor.count();
        object_cells = inner_cells;
        for (const point cell : options.keep_clear) {
            bar(grid.index_of(cell), cell_marks::kept_clear);
        }
        // `no_cell` is padding, which is barred already.
        bar(start, cell_marks::none);
        bar(exit, cell_marks::none);
    }

    void bar(int cell, cell_marks also) {
        object_cells -= marks.has_any(cell, cell_marks::barred) ? 0 : 1;
        marks.add(cell, cell_marks::barred | also);
    }

    void find_spots() {
        constexpr unsigned left_and_right = 0x11;
        spots_.assign(grid.size(), 0);
        const auto add = [&](int cell, spot sort, bool holds) {
            spots_[cell] = static_cast<std::uint8_t>(spots_[cell] | (holds ? bit_of(sort) : 0));
        };
        const int stride = grid.stride();
        floor.for_each_cell([&](point position) {
            const int cell = grid.index_of(position);
            const unsigned rock = marks.walls_round(cell, stride);
            const unsigned edges = rock & ring_edges;
            add(cell, spot::beside_wall, edges != 0);
            add(cell, spot::dead_end, count_bits(edges) == 3);
            add(cell, spot::corridor, edges == left_and_right || edges == (ring_edges ^ left_and_right));
            add(cell, spot::open, rock == 0);
            for (int place = 0; rock == 0 && place < 9; ++place) {
                add(cell + (place / 3 - 1) * stride + place % 3 - 1, spot::room, true);
            }
        });
        floor.for_each_cell([&](point position) {
            const int cell = grid.index_of(position);
            const int beside =
                spots_[cell - 1] | spots_[cell + 1] | spots_[cell - stride] | spots_[cell + stride];
            const auto is = [&](int spots, spot sort) { return (spots & bit_of(sort)) != 0; };
            add(cell, spot::doorway, is(spots_[cell], spot::corridor) && is(beside, spot::room));
            const unsigned rock = is(spots_[cell], spot::room) ? marks.walls_round(cell, stride) : 0;
            const unsigned between_rock = (rock << 1 | rock >> 7) & rock >> 1;
            add(cell, spot::room_wall, (rock & between_rock & ring_edges) != 0);
        });
        spots_are_found_ = true;
    }

    cell_array<std::uint8_t> spots_;
    bool spots_are_found_ = false;
    cell_mask whole_floor_;
    flood_fill flood_;
};

} // namespace seedmason::detail::placement
