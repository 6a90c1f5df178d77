#pragma once

// Each generator's result as JSON, for a game to read. The manual gives the keys.

#include "../describe.hpp"
#include "detail/writer.hpp"

#include <array>
#include <string>
#include <vector>

namespace seedmason {
namespace detail {

/// `noun` is the key of `index`: "item" or "piece".
template <class Noun>
void write_placement(json_writer& out, const Noun& noun, std::size_t index, const polyomino& shape, pose at) {
    out.object(noun, index, "x", at.position.x, "y", at.position.y, "turns", at.turns, "mirrored",
               at.mirrored, "cells", shape.cells_at(at));
}

} // namespace detail

/// Asserts that the bricks are of `stairs`.
inline std::string to_json(const staircase& stairs, span<const brick> bricks) {
    detail::json_writer out;
    const auto each_brick = [&] {
        for (const brick& step : bricks) {
            out.object("row", step.row, "column", step.column, "direction", step.direction, "stage",
                       step.stage, "item", stairs.item_name(step));
        }
    };
    return out.object("columns", stairs.options().columns, "bricks", each_brick).finish();
}

inline std::string to_json(const room_map& map) {
    detail::json_writer out;
    const auto rooms = [&] {
        for (int id = 0; id < map.room_count(); ++id) {
            const room& each = map.rooms()[id];
            out.object("id", id, "layer", each.layer, "x", each.position.x, "y", each.position.y, "kind",
                       map.kind_name(id), "exits", map.exits(id));
        }
    };
    return out.object("layers", map.layers(), "kinds", map.kind_names(), "rooms", rooms).finish();
}

inline std::string to_json(const board& level) {
    detail::json_writer out;
    const auto kinds = [&] {
        for (const board_kind& kind : level.kinds()) {
            const auto footprint =
                kind.footprint ? detail::drawn_rows(*kind.footprint) : std::vector<std::string>{"#"};
            out.object("name", kind.name, "blocks", kind.blocks, "approachable", kind.approachable,
                       "avoidable", kind.avoidable, "opened_by",
                       kind.key ? level.kinds()[*kind.key].name : "", "footprint", footprint, "variants",
                       kind.variants, "wanted", kind.wanted, "placed", kind.placed);
        }
    };
    const auto objects = [&] {
        for (const board_object& object : level.objects()) {
            out.object("kind", level.kinds()[object.kind].name, "x", object.position.x, "y",
                       object.position.y, "variant", object.variant);
        }
    };
    const auto tile_variants = [&] {
        for (int y = -1; y <= level.rows(); ++y) {
            for (int x = -1; x <= level.columns(); ++x) {
                out.write(level.tile_variant({x, y}));
            }
        }
    };
    out.object("columns", level.columns(), "rows", level.rows(), "moves", detail::choice_name(level.moves()),
               "start", level.start(), "exit", level.exit(), "floor", detail::floor_rows(level.floor()),
               "kinds", kinds, "objects", objects, "tile_variants", tile_variants);
    return out.finish();
}

/// A floor, such as a cave, in level text.
inline std::string to_json(const cell_mask& floor) {
    detail::json_writer out;
    out.object("columns", floor.columns(), "rows", floor.rows(), "floor", detail::floor_rows(floor));
    return out.finish();
}

inline std::string to_json(const dungeon& carved) {
    detail::json_writer out;
    const auto rooms = [&] {
        for (const dungeon_room& each : carved.rooms) {
            out.object("x", each.position.x, "y", each.position.y, "columns", each.columns, "rows",
                       each.rows);
        }
    };
    out.object("columns", carved.floor.columns(), "rows", carved.floor.rows(), "floor",
               detail::floor_rows(carved.floor), "rooms", rooms, "doorways", carved.doorways);
    return out.finish();
}

/// Asserts that `packed` has a pose for each of `items`.
inline std::string to_json(const cell_mask& region, const std::vector<pack_item>& items,
                           const packing& packed) {
    SEEDMASON_ASSERT(packed.poses.size() == items.size(), "to_json: the packing is not of these items");
    detail::json_writer out;
    std::vector<std::size_t> left_out; // Filled as `placed` is written, which comes first.
    const auto placed = [&] {
        for (std::size_t item = 0; item < items.size(); ++item) {
            if (const std::optional<pose>& at = packed.poses[item]) {
                detail::write_placement(out, "item", item, items[item].shape, *at);
            } else {
                left_out.push_back(item);
            }
        }
    };
    out.object("region", detail::drawn_rows(region), "value", packed.value, "optimal", packed.optimal,
               "placed", placed, "left_out", left_out);
    return out.finish();
}

/// Asserts that each tile is one of `pieces`.
inline std::string to_json(const cell_mask& region, const std::vector<tile_piece>& pieces,
                           const tiling& tiles) {
    detail::json_writer out;
    const auto shapes = [&] {
        for (const tile_piece& piece : pieces) {
            out.object("shape", detail::drawn_rows(piece.shape));
        }
    };
    const auto placed = [&] {
        for (const tile& laid : tiles) {
            const polyomino& shape = span<const tile_piece>{pieces}[laid.piece].shape;
            detail::write_placement(out, "piece", detail::to_size(laid.piece), shape, laid.pose);
        }
    };
    return out.object("region", detail::drawn_rows(region), "pieces", shapes, "placed", placed).finish();
}

inline std::string to_json(const puzzle& solved) {
    return to_json(solved.region, solved.pieces, solved.solution);
}

inline std::string to_json(const error& failure) {
    static constexpr std::array codes{"invalid_argument", "too_large",    "invalid_text", "invalid_snapshot",
                                      "impossible",       "out_of_steps", "does_not_fit", "not_found",
                                      "illegal_move",     "overflow"};
    static_assert(codes.size() == static_cast<std::size_t>(errc::overflow), "name each errc, from 1 up");
    const char* code = span<const char* const>{codes}[static_cast<int>(failure.code) - 1];
    detail::json_writer out;
    return out.object("code", code, "option", failure.option, "message", failure.message).finish();
}

} // namespace seedmason
