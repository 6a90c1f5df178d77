#pragma once

#include "../core/snapshot.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace seedmason {

/// A saved `board`. It holds all that the board does, so restoring needs no options.
struct board_snapshot {
    std::uint32_t version = 2;
    std::int32_t columns = 0;
    std::int32_t rows = 0;
    std::vector<std::uint32_t> floor; ///< 32 cells a word, bottom row first.
    std::int32_t ways = 4; ///< Movement: 4, 8, or from version 2 on -8 for eight ways that cut no corners.
    std::int32_t start_x = 0;
    std::int32_t start_y = 0;
    std::int32_t exit_x = 0;
    std::int32_t exit_y = 0;
    std::uint32_t tile_seed_high = 0;
    std::uint32_t tile_seed_low = 0;
    std::int32_t floor_variants = 1;
    std::int32_t wall_variants = 1;
    std::vector<std::string> kind_names;
    std::vector<std::int32_t> kind_blocks;
    std::vector<std::int32_t> kind_variants;
    std::vector<std::int32_t> kind_wanted;
    std::vector<std::int32_t> kind_placed;
    std::vector<std::int32_t> object_x; ///< Objects run kind by kind, `kind_placed` of each.
    std::vector<std::int32_t> object_y;
    std::vector<std::int32_t> object_variants;
    std::vector<std::int32_t> kind_approachable; ///< This and the rest are new in version 2.
    std::vector<std::int32_t> kind_avoidable;
    std::vector<std::int32_t> kind_keys;              ///< -1 for a kind that is no door.
    std::vector<std::int32_t> kind_footprint_columns; ///< 0 for a kind with no footprint.
    std::vector<std::int32_t> kind_footprint_rows;
    std::vector<std::uint32_t> kind_footprints; ///< One after another, each stored as `floor` is.
    std::uint32_t checksum = 0;

    template <class Self, class Visitor>
    static void fields(Self& self, Visitor&& visit) {
        visit("version", self.version);
        visit("columns", self.columns);
        visit("rows", self.rows);
        visit("floor", self.floor);
        visit("ways", self.ways);
        visit("start_x", self.start_x);
        visit("start_y", self.start_y);
        visit("exit_x", self.exit_x);
        visit("exit_y", self.exit_y);
        visit("tile_seed_high", self.tile_seed_high);
        visit("tile_seed_low", self.tile_seed_low);
        visit("floor_variants", self.floor_variants);
        visit("wall_variants", self.wall_variants);
        visit("kind_names", self.kind_names);
        visit("kind_blocks", self.kind_blocks);
        visit("kind_variants", self.kind_variants);
        visit("kind_wanted", self.kind_wanted);
        visit("kind_placed", self.kind_placed);
        visit("object_x", self.object_x);
        visit("object_y", self.object_y);
        visit("object_variants", self.object_variants);
        if (self.version >= 2) {
            visit("kind_approachable", self.kind_approachable);
            visit("kind_avoidable", self.kind_avoidable);
            visit("kind_keys", self.kind_keys);
            visit("kind_footprint_columns", self.kind_footprint_columns);
            visit("kind_footprint_rows", self.kind_footprint_rows);
            visit("kind_footprints", self.kind_footprints);
        }
        visit("checksum", self.checksum);
    }
};

} // namespace seedmason
