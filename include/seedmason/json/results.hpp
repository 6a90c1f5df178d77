#pragma once

// Each generator's result as JSON, for a game to read. The manual gives the keys.

#include "../describe.hpp"
#include "geometry.hpp"
#include "writer.hpp"

#include <numeric>
#include <string>
#include <vector>

namespace seedmason {
namespace detail {

inline std::vector<int> indices_below(int count) {
    std::vector<int> indices(to_size(count));
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

/// A board's `tile_variant`s, outer wall included, bottom row first.
inline std::vector<int> tile_variants(const board& level) {
    std::vector<int> variants;
    for (int y = -1; y <= level.rows(); ++y) {
        for (int x = -1; x <= level.columns(); ++x) {
            variants.push_back(level.tile_variant({x, y}));
        }
    }
    return variants;
}

inline void write_placement(json_writer& out, const char* noun, int index, const polyomino& shape, pose at) {
    out.object(noun, index, "x", at.position.x, "y", at.position.y, "turns", at.turns, "mirrored",
               at.mirrored, "cells", shape.cells_at(at));
}

} // namespace detail

/// Asserts that the bricks are of `stairs`.
inline std::string to_json(const staircase& stairs, span<const brick> bricks) {
    detail::json_writer out;
    const auto write_brick = [&](const brick& step) {
        out.object("row", step.row, "column", step.column, "direction", step.direction, "stage", step.stage,
                   "item", stairs.item_name(step));
    };
    return out.object("columns", stairs.options().columns, "bricks", out.each(bricks, write_brick)).finish();
}

inline std::string to_json(const room_map& map) {
    detail::json_writer out;
    const auto write_room = [&](int id) {
        const room& each = map.rooms()[id];
        out.object("id", id, "layer", each.layer, "x", each.position.x, "y", each.position.y, "kind",
                   map.kind_name(id), "exits", map.exits(id));
    };
    const std::vector<int> ids = detail::indices_below(map.room_count());
    return out.object("layers", map.layers(), "kinds", map.kind_names(), "rooms", out.each(ids, write_room))
        .finish();
}

inline std::string to_json(const board& level) {
    detail::json_writer out;
    const auto write_kind = [&](const board_kind& kind) {
        out.object("name", kind.name, "blocks", kind.blocks, "approachable", kind.approachable, "avoidable",
                   kind.avoidable, "opened_by", kind.key ? level.kinds()[*kind.key].name : "", "footprint",
                   kind.footprint ? detail::drawn_rows(*kind.footprint, notation::plain)
                                  : std::vector<std::string>{"#"},
                   "variants", kind.variants, "wanted", kind.wanted, "placed", kind.placed);
    };
    const auto write_object = [&](const board_object& object) {
        out.object("kind", level.kinds()[object.kind].name, "x", object.position.x, "y", object.position.y,
                   "variant", object.variant);
    };
    return out
        .object("columns", level.columns(), "rows", level.rows(), "moves",
                choices<movement>()[static_cast<std::size_t>(level.moves())], "start", level.start(), "exit",
                level.exit(), "floor", detail::drawn_rows(level.floor(), notation::level_text), "kinds",
                out.each(level.kinds(), write_kind), "objects", out.each(level.objects(), write_object),
                "tile_variants", detail::tile_variants(level))
        .finish();
}

/// A floor, such as a cave, in level text.
inline std::string to_json(const cell_mask& floor) {
    return detail::json_writer{}
        .object("columns", floor.columns(), "rows", floor.rows(), "floor",
                detail::drawn_rows(floor, notation::level_text))
        .finish();
}

inline std::string to_json(const dungeon& carved) {
    detail::json_writer out;
    const auto write_room = [&](const dungeon_room& each) {
        out.object("x", each.position.x, "y", each.position.y, "columns", each.columns, "rows", each.rows);
    };
    return out
        .object("columns", carved.floor.columns(), "rows", carved.floor.rows(), "floor",
                detail::drawn_rows(carved.floor, notation::level_text), "rooms",
                out.each(carved.rooms, write_room), "doorways", carved.doorways)
        .finish();
}

/// Asserts that `packed` has a pose for each of `items`.
inline std::string to_json(const cell_mask& region, const std::vector<pack_item>& items,
                           const packing& packed) {
    SEEDMASON_ASSERT(packed.poses.size() == items.size(), "to_json: the packing is not of these items");
    std::vector<int> placed;
    std::vector<int> left_out;
    for (const int item : detail::indices_below(detail::size_of(items))) {
        (packed.poses[detail::to_size(item)] ? placed : left_out).push_back(item);
    }
    detail::json_writer out;
    const auto write_item = [&](int item) {
        const std::size_t at = detail::to_size(item);
        detail::write_placement(out, "item", item, items[at].shape, *packed.poses[at]);
    };
    return out
        .object("region", detail::drawn_rows(region, notation::plain), "value", packed.value, "optimal",
                packed.optimal, "placed", out.each(placed, write_item), "left_out", left_out)
        .finish();
}

/// Asserts that each tile is one of `pieces`.
inline std::string to_json(const cell_mask& region, const std::vector<tile_piece>& pieces,
                           const tiling& tiles) {
    detail::json_writer out;
    const auto write_piece = [&](const tile_piece& piece) {
        out.object("shape", detail::drawn_rows(piece.shape));
    };
    const auto write_tile = [&](const tile& laid) {
        detail::write_placement(out, "piece", laid.piece, span<const tile_piece>{pieces}[laid.piece].shape,
                                laid.pose);
    };
    return out
        .object("region", detail::drawn_rows(region, notation::plain), "pieces",
                out.each(pieces, write_piece), "placed", out.each(tiles, write_tile))
        .finish();
}

inline std::string to_json(const puzzle& solved) {
    return to_json(solved.region, solved.pieces, solved.solution);
}

inline std::string to_json(const error& failure) {
    const std::vector<std::string_view> codes =
        detail::words_of("invalid_argument too_large invalid_text invalid_snapshot impossible out_of_steps "
                         "does_not_fit not_found illegal_move overflow");
    return detail::json_writer{}
        .object("code", span<const std::string_view>{codes}[static_cast<int>(failure.code) - 1], "option",
                failure.option, "message", failure.message)
        .finish();
}

} // namespace seedmason
