#pragma once

/// A board as a map for the Tiled editor, and for the engines that import its maps.
///
///     const sm::tiled_map tiled = sm::to_tiled(*board, "tiles.png");
///     std::ofstream{"level.tmx"} << tiled.map;
///     std::ofstream{"tiles.png", std::ios::binary} << tiled.tileset;

#include "../board/board.hpp"
#include "png.hpp"
#include "svg.hpp"
#include "xml_text.hpp"

#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason {

struct tiled_map {
    std::string map;     ///< The text of a .tmx file.
    std::string tileset; ///< The bytes of the PNG file that the map names.
};

namespace detail {

/// The tileset has a row for each sort of tile and a column for each variant. Its layout depends on the
/// number of kinds alone, so one painted copy serves every seed.
struct tiled_tileset {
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
        const bool filled = row <= wall_row || (row == exit_row ? in_square && at.x / 4 + at.y / 4 >= 3
                                                : blocks(row)   ? in_square
                                                                : off.x * off.x + off.y * off.y < 13 * 13);
        return filled ? lesser(row + 2, 255) : 0;
    }
};

class tiled_writer {
public:
    explicit tiled_writer(const board& level) : level_{level}, tiles_{level.kinds()} {}

    tiled_map write(std::string_view picture_name) {
        const int objects = size_of(level_.objects()) + 2;
        add(R"(<?xml version="1.0" encoding="UTF-8"?>)", '\n',
            R"(<map version="1.8" orientation="orthogonal" renderorder="right-down" )", size_in_cells(),
            R"( tilewidth="16" tileheight="16" infinite="0" nextlayerid="5" nextobjectid=")", objects + 1,
            "\">\n");
        add_tileset(picture_name);
        add_layer(1, "floor", [&](point cell) { return ground_tile(cell, true); });
        add_layer(2, "walls", [&](point cell) { return ground_tile(cell, false); });
        add_layer(3, "footprints", [&](point cell) { return footprint_tile(cell); });
        add_objects();
        add("</map>\n");
        return {std::move(text_), tiles_.picture()};
    }

private:
    using tileset = tiled_tileset;
    static constexpr int side = tileset::side;

    template <class... Parts>
    void add(const Parts&... parts) {
        (append_part(text_, parts), ...);
    }

    static std::string escaped(std::string_view name) {
        std::string markup;
        append_xml_text(markup, name);
        return markup;
    }

    /// With the outer wall.
    std::string size_in_cells() const {
        return concat("width=\"", level_.columns() + 2, "\" height=\"", level_.rows() + 2, '"');
    }

    int ground_tile(point cell, bool is_floor) const {
        return level_.floor().test(cell) != is_floor
                   ? 0
                   : tileset::id_of(is_floor ? tileset::floor_row : tileset::wall_row,
                                    level_.tile_variant(cell));
    }

    int footprint_tile(point cell) const {
        const std::optional<int> kind = level_.kind_at(cell);
        return kind && level_.kinds()[*kind].footprint
                   ? tileset::id_of(tileset::first_kind_row + *kind, level_.object_at(cell)->variant)
                   : 0;
    }

    /// Importers make colliders of the boxes on tiles that block.
    void add_tileset(std::string_view picture_name) {
        add(R"( <tileset firstgid="1" name="seedmason" tilewidth="16" tileheight="16" tilecount=")",
            tiles_.rows() * tileset::columns, "\" columns=\"", tileset::columns, "\">\n  <image source=\"",
            escaped(picture_name), "\" width=\"", tileset::columns * side, "\" height=\"",
            tiles_.rows() * side, "\"/>\n");
        for (int tile = 0; tile < tiles_.rows() * tileset::columns; ++tile) {
            if (tiles_.blocks(tile / tileset::columns)) {
                add("  <tile id=\"", tile,
                    R"("><objectgroup><object id="1" x="0" y="0" width="16" height="16"/>)",
                    "</objectgroup></tile>\n");
            }
        }
        add(" </tileset>\n");
    }

    template <class TileAt>
    void add_layer(int id, std::string_view name, TileAt tile_at) {
        add(" <layer id=\"", id, "\" name=\"", name, "\" ", size_in_cells(), ">\n  <data encoding=\"csv\">");
        for (int y = level_.rows(); y >= -1; --y) {
            add('\n');
            for (int x = -1; x <= level_.columns(); ++x) {
                add(tile_at({x, y}), ',');
            }
        }
        text_.pop_back();
        add("\n</data>\n </layer>\n");
    }

    void add_objects() {
        add(" <objectgroup id=\"4\" name=\"objects\">\n");
        for (const board_object& object : level_.objects()) {
            const board_kind& kind = level_.kinds()[object.kind];
            add_object(kind.name, object, kind.footprint, tileset::first_kind_row + object.kind);
        }
        if (level_.columns() > 0) {
            add_object("start", {level_.start()}, std::nullopt, tileset::start_row);
            add_object("exit", {level_.exit()}, std::nullopt, tileset::exit_row);
        }
        add(" </objectgroup>\n");
    }

    /// Tiled's y goes down. It places a tile object by its bottom left corner, and a rectangle by its top
    /// left.
    void add_object(std::string_view name, board_object object, const std::optional<cell_mask>& footprint,
                    int row) {
        const std::string label = escaped(name);
        const point size = footprint ? point{footprint->columns(), footprint->rows()} : point{1, 1};
        const int y = level_.rows() + 1 - object.position.y - (footprint ? size.y : 0);
        add("  <object id=\"", ++objects_, "\" name=\"", label, "\" type=\"", label, "\" x=\"",
            (object.position.x + 1) * side, "\" y=\"", y * side, "\" width=\"", size.x * side, "\" height=\"",
            size.y * side, footprint ? "\" visible=\"" : "\" gid=\"",
            footprint ? 0 : tileset::id_of(row, object.variant),
            R"("><properties><property name="variant" type="int" value=")", object.variant,
            "\"/></properties></object>\n");
    }

    const board& level_;
    tileset tiles_;
    std::string text_;
    int objects_ = 0;
};

} // namespace detail

/// The board with its outer wall, in tiles of 16 pixels. `picture_name` is where the map looks for its
/// tileset, from its own folder. docs/engines.md gives the layers.
inline tiled_map to_tiled(const board& level, std::string_view picture_name = "tileset.png") {
    return detail::tiled_writer{level}.write(picture_name);
}

} // namespace seedmason
