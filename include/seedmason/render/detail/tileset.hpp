#pragma once

#include "../../board/board.hpp"
#include "png.hpp"
#include "svg.hpp"

#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

/// The tileset of a Tiled map has a row for each sort of tile and a column for each variant. Its layout
/// depends on the number of kinds alone, so one painted copy serves every seed.
struct tileset {
    static constexpr int side = 16;
    static constexpr int columns = 16;
    static constexpr int floor_row = 0;
    static constexpr int wall_row = 1;
    static constexpr int start_row = 2;
    static constexpr int exit_row = 3;
    static constexpr int first_kind_row = 4;

    span<const board_kind> kinds;

    int rows() const { return first_kind_row + size_of(kinds); }
    bool blocks(int row) const {
        return row == wall_row || (row >= first_kind_row && kinds[row - first_kind_row].blocks);
    }

    /// As a map names a tile, where 0 is none.
    static int id_of(int row, int variant) { return 1 + row * columns + variant % columns; }

    /// Each row has its own colour, after the two of `shade`.
    std::string picture() const {
        std::vector<std::string_view> colours{palette::card, palette::card, palette::panel,
                                              palette::line, palette::ink,  palette::gold};
        while (colours.size() < 256) {
            colours.push_back(palette::accent(colours.size()));
        }
        return png_file(columns * side, rows() * side, colours, [&](int x, int y) {
            return shade(y / side, x / side, {x % side, y % side});
        });
    }

private:
    /// 0 is clear and 1 dark. Blockers are squares, the exit stairs, and the rest discs. Dots along the top
    /// count the variant in binary.
    int shade(int row, int variant, point at) const {
        if (at.y == 4 && at.x >= 4 && at.x < 12 && at.x % 2 == 1 && (variant >> (11 - at.x) / 2) % 2 == 1) {
            return 1;
        }
        const point off{std::abs(2 * at.x + 1 - side), std::abs(2 * at.y + 1 - side)}; // In half pixels.
        const bool in_square = greater(off.x, off.y) < 14;
        const bool in_disc = off.x * off.x + off.y * off.y < 13 * 13;
        const bool in_stairs = in_square && at.x / 4 + at.y / 4 >= 3;
        const bool in_symbol = row == exit_row ? in_stairs : blocks(row) ? in_square : in_disc;
        return row <= wall_row || in_symbol ? lesser(row + 2, 255) : 0;
    }
};

} // namespace seedmason::detail
