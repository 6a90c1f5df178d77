#pragma once

#include "../core/snapshot.hpp"
#include "options.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason {

/// A saved `board`. It holds all that the board does, so restoring needs no options.
struct board_snapshot {
    std::uint32_t version = 1;
    std::int32_t columns = 0;
    std::int32_t rows = 0;
    std::vector<std::uint32_t> floor; ///< 32 cells a word, bottom row first.
    std::int32_t ways = 4;            ///< Movement: 4 or 8.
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
        visit("checksum", self.checksum);
    }
};

namespace detail {

inline error inconsistent_board(std::string_view fault) {
    return fail(errc::invalid_snapshot, "board snapshot is inconsistent: ", fault, "; load another save");
}

/// Checks the seal, the lengths of the lists, and every field that does not depend on the floor.
inline result<void> check_board_snapshot(const board_snapshot& saved) {
    if (auto seal = check_seal(saved, "board"); !seal) {
        return seal;
    }
    if ((saved.ways != 4 && saved.ways != 8) || saved.floor_variants < 1 || saved.wall_variants < 1) {
        return inconsistent_board("ways, floor_variants or wall_variants is out of range");
    }
    const std::size_t kinds = saved.kind_names.size();
    if (kinds > to_size(board_options::max_kinds) || saved.kind_blocks.size() != kinds ||
        saved.kind_variants.size() != kinds || saved.kind_wanted.size() != kinds ||
        saved.kind_placed.size() != kinds) {
        return inconsistent_board("the lists of kinds are too long, or differ in length");
    }
    std::uint64_t objects = 0;
    for (std::size_t kind = 0; kind < kinds; ++kind) {
        if (!range{0, 1}.contains(saved.kind_blocks[kind]) || saved.kind_variants[kind] < 1 ||
            !range{0, saved.kind_wanted[kind]}.contains(saved.kind_placed[kind])) {
            return inconsistent_board(concat("a number of kind ", kind, " is out of range"));
        }
        objects += to_size(saved.kind_placed[kind]);
    }
    if (saved.object_x.size() != objects || saved.object_y.size() != objects ||
        saved.object_variants.size() != objects) {
        return inconsistent_board("the lists of objects do not match kind_placed");
    }
    return {};
}

} // namespace detail
} // namespace seedmason
