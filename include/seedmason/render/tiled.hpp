#pragma once

/// A board as a map for the Tiled editor, and for the engines that import its maps.
///
///     const sm::tiled_map tiled = sm::to_tiled(*board, "tiles.png");
///     std::ofstream{"level.tmx"} << tiled.map;
///     std::ofstream{"tiles.png", std::ios::binary} << tiled.tileset;

#include "../board/board.hpp"
#include "detail/tileset.hpp"
#include "detail/xml.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace seedmason {

struct tiled_map {
    std::string map;     ///< The text of a .tmx file.
    std::string tileset; ///< The bytes of the PNG file that the map names.
};

namespace detail {

/// Importers make colliders of the boxes on tiles that block.
inline void add_tileset(std::string& tmx, const tileset& tiles, std::string_view picture_name) {
    constexpr int side = tileset::side;
    const int count = tiles.rows() * tileset::columns;
    add_line(
        tmx,
        R"( <tileset firstgid="1" name="seedmason" tilewidth="{}" tileheight="{}" tilecount="{}" columns="{}">)",
        side, side, count, tileset::columns);
    add_line(tmx, R"(  <image source="{}" width="{}" height="{}"/>)", picture_name, tileset::columns * side,
             tiles.rows() * side);
    for (int tile = 0; tile < count; ++tile) {
        if (tiles.blocks(tile / tileset::columns)) {
            append_xml(tmx, R"(  <tile id="{}"><objectgroup>)", tile);
            add_line(tmx, R"(<object id="1" x="0" y="0" width="{}" height="{}"/></objectgroup></tile>)", side,
                     side);
        }
    }
    add_line(tmx, " </tileset>");
}

template <class TileAt>
void add_tile_layer(std::string& tmx, const board& level, int id, std::string_view name, TileAt tile_at) {
    add_line(tmx, R"( <layer id="{}" name="{}" width="{}" height="{}">)", id, name, level.columns() + 2,
             level.rows() + 2);
    tmx += R"(  <data encoding="csv">)";
    for (int y = level.rows(); y >= -1; --y) {
        tmx += '\n';
        for (int x = -1; x <= level.columns(); ++x) {
            tmx.append(std::to_string(tile_at(point{x, y}))) += ',';
        }
    }
    tmx.back() = '\n';
    add_line(tmx, "</data>\n </layer>");
}

inline void add_object_layer(std::string& tmx, const board& level) {
    constexpr int side = tileset::side;
    int id = 0;
    const auto add_object = [&](std::string_view name, board_object object, int row,
                                const std::optional<cell_mask>& footprint) {
        // Tiled's y goes down. It places a tile by its bottom left corner, and a rectangle by its top left.
        const point size = footprint ? point{footprint->columns(), footprint->rows()} : point{1, 1};
        const int y = level.rows() + 1 - object.position.y - (footprint ? size.y : 0);
        append_xml(tmx, R"(  <object id="{}" name="{}" type="{}" x="{}" y="{}" width="{}" height="{}" )",
                   ++id, name, name, (object.position.x + 1) * side, y * side, size.x * side, size.y * side);
        tmx += footprint ? "visible=\"0\"" : concat("gid=\"", tileset::id_of(row, object.variant), '"');
        add_line(tmx,
                 R"(><properties><property name="variant" type="int" value="{}"/></properties></object>)",
                 object.variant);
    };
    add_line(tmx, R"( <objectgroup id="4" name="objects">)");
    for (const board_object& object : level.objects()) {
        const board_kind& kind = level.kinds()[object.kind];
        add_object(kind.name, object, tileset::first_kind_row + object.kind, kind.footprint);
    }
    if (level.columns() > 0) {
        add_object("start", {level.start()}, tileset::start_row, std::nullopt);
        add_object("exit", {level.exit()}, tileset::exit_row, std::nullopt);
    }
    add_line(tmx, " </objectgroup>");
}

} // namespace detail

/// The board with its outer wall, in tiles of 16 pixels. `picture_name` is where the map looks for its
/// tileset, from its own folder. docs/engines.md gives the layers.
inline tiled_map to_tiled(const board& level, std::string_view picture_name = "tileset.png") {
    using detail::tileset;
    const tileset tiles{level.kinds()};
    std::string tmx;
    detail::add_line(tmx, R"(<?xml version="1.0" encoding="UTF-8"?>)");
    detail::add_line(
        tmx,
        R"(<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{}" height="{}" )"
        R"(tilewidth="{}" tileheight="{}" infinite="0" nextlayerid="5" nextobjectid="{}">)",
        level.columns() + 2, level.rows() + 2, tileset::side, tileset::side, level.objects().size() + 3);
    detail::add_tileset(tmx, tiles, picture_name);
    detail::add_tile_layer(tmx, level, 1, "floor", [&](point cell) {
        return level.floor().test(cell) ? tileset::id_of(tileset::floor_row, level.tile_variant(cell)) : 0;
    });
    detail::add_tile_layer(tmx, level, 2, "walls", [&](point cell) {
        return level.floor().test(cell) ? 0 : tileset::id_of(tileset::wall_row, level.tile_variant(cell));
    });
    detail::add_tile_layer(tmx, level, 3, "footprints", [&](point cell) {
        const std::optional<int> kind = level.kind_at(cell);
        const bool is_large = kind && level.kinds()[*kind].footprint;
        return is_large ? tileset::id_of(tileset::first_kind_row + *kind, level.object_at(cell)->variant) : 0;
    });
    detail::add_object_layer(tmx, level);
    detail::add_line(tmx, "</map>");
    return {std::move(tmx), tiles.picture()};
}

} // namespace seedmason
