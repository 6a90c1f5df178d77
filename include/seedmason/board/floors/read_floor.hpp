#pragma once

#include "../../core/cell_mask.hpp"
#include "floor_symbols.hpp"

#include <optional>
#include <string_view>

namespace seedmason::detail {

inline result<cell_mask> read_floor(std::string_view text, std::optional<std::string_view> floor_symbols) {
    // `to_text(board)` draws an outer wall round the board, and ends with a legend.
    const std::size_t legend = text.find("@ start");
    const bool is_board = legend != not_in_text && text.find("###", legend) == not_in_text;
    const int wall = is_board ? 1 : 0;
    const int limit = cell_mask::max_side + 2 * wall;
    level_translator translator{floor_symbols, is_board};
    grid_text grid;
    if (auto read = grid.read(translator.translate(is_board ? text.substr(0, legend) : text, limit), limit);
        !read) {
        return read.error();
    }
    cell_mask floor;
    floor.assign(greater(grid.columns() - 2 * wall, 0), greater(grid.rows() - 2 * wall, 0), false);
    bool fits = true;
    grid.for_each_filled([&](point cell) {
        fits = fits && floor.in_bounds(cell - point{wall, wall});
        if (fits) {
            floor.set(cell - point{wall, wall});
        }
    });
    if (!fits) {
        return fail(errc::invalid_text, "the first and last row and column must be the board's outer wall; "
                                        "write them as '#', and remove any other text");
    }
    if (floor.count() == 0) {
        return fail(errc::invalid_text, "no row has a floor cell; the floor symbols are \"",
                    floor_symbols.value_or("."), '"');
    }
    return floor;
}

} // namespace seedmason::detail
