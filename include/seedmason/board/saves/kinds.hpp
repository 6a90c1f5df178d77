#pragma once

// Writes a board's kinds into the flat lists of its snapshot, and reads them back.

#include "../../core/mask_snapshot.hpp"
#include "../object.hpp"
#include "../options.hpp"
#include "../snapshot.hpp"

#include <string_view>
#include <vector>

namespace seedmason::detail {

inline error inconsistent_board(std::string_view fault) {
    return inconsistent_snapshot("board", fault);
}

inline int ways_of(movement moves) {
    return moves == movement::four_way ? 4 : moves == movement::eight_way ? 8 : -8;
}

inline void save_kind(const board_kind& kind, board_snapshot& saved) {
    saved.kind_names.push_back(kind.name);
    saved.kind_blocks.push_back(kind.blocks ? 1 : 0);
    saved.kind_variants.push_back(kind.variants);
    saved.kind_wanted.push_back(kind.wanted);
    saved.kind_placed.push_back(kind.placed);
    saved.kind_approachable.push_back(kind.approachable ? 1 : 0);
    saved.kind_avoidable.push_back(kind.avoidable ? 1 : 0);
    saved.kind_keys.push_back(kind.key.value_or(-1));
    const cell_mask footprint = kind.footprint.value_or(cell_mask{});
    saved.kind_footprint_columns.push_back(footprint.columns());
    saved.kind_footprint_rows.push_back(footprint.rows());
    for (const std::uint32_t word : mask_to_words(footprint)) {
        saved.kind_footprints.push_back(word);
    }
}

/// Reads what version 2 added to the kinds, and returns whether it all makes sense.
inline bool read_roles_and_footprints(const board_snapshot& saved, std::vector<board_kind>& kinds) {
    auto words = saved.kind_footprints.begin();
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        board_kind& kind = kinds[index];
        const int key = saved.kind_keys[index];
        const point size{saved.kind_footprint_columns[index], saved.kind_footprint_rows[index]};
        const range sides{1, object_kind::max_footprint_side};
        if (!range{0, kind.blocks ? 1 : 0}.contains(saved.kind_approachable[index]) ||
            !range{0, kind.blocks ? 0 : 1}.contains(saved.kind_avoidable[index]) ||
            !range{-1, size_of(kinds) - 1}.contains(key)) {
            return false;
        }
        kind.approachable = saved.kind_approachable[index] == 1;
        kind.avoidable = saved.kind_avoidable[index] == 1;
        kind.key = key < 0 ? std::nullopt : std::optional<int>{key};
        if (size == point{0, 0}) {
            continue;
        }
        const int count = sides.contains(size.x) && sides.contains(size.y) ? (size.x + 31) / 32 * size.y : 0;
        if (count == 0 || count > saved.kind_footprints.end() - words) {
            return false;
        }
        kind.footprint = mask_from_words(size.x, size.y, {words, words + count}).value_or({});
        words += count;
        if (kind.footprint->count() == 0) {
            return false;
        }
    }
    return words == saved.kind_footprints.end();
}

/// Checks the lengths of the lists, and returns the kinds.
inline result<std::vector<board_kind>> read_kinds(const board_snapshot& saved) {
    const std::size_t count = saved.kind_names.size();
    const auto have_count = [&](const auto&... lists) { return ((lists.size() == count) && ...); };
    if (count > to_size(board_options::max_kinds) ||
        !have_count(saved.kind_blocks, saved.kind_variants, saved.kind_wanted, saved.kind_placed) ||
        (saved.version >= 2 && !have_count(saved.kind_approachable, saved.kind_avoidable, saved.kind_keys,
                                           saved.kind_footprint_columns, saved.kind_footprint_rows))) {
        return inconsistent_board("the lists of kinds are too long, or differ in length");
    }
    std::vector<board_kind> kinds(count);
    std::uint64_t objects = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const board_kind& kind =
            kinds[index] = {saved.kind_names[index], saved.kind_blocks[index] == 1,
                            saved.kind_variants[index], saved.kind_wanted[index], saved.kind_placed[index]};
        // Only play, which version 1 did not have, adds objects beyond those that were wanted.
        if (!range{0, 1}.contains(saved.kind_blocks[index]) || kind.variants < 1 || kind.wanted < 0 ||
            !range{0, saved.version >= 2 ? unlimited : kind.wanted}.contains(kind.placed)) {
            return inconsistent_board(concat("a number of kind ", index, " is out of range"));
        }
        objects += to_size(kind.placed);
    }
    if (saved.object_x.size() != objects || saved.object_y.size() != objects ||
        saved.object_variants.size() != objects) {
        return inconsistent_board("the lists of objects do not match kind_placed");
    }
    if (saved.version >= 2 && !read_roles_and_footprints(saved, kinds)) {
        return inconsistent_board("a kind's role, key or footprint is out of range");
    }
    return kinds;
}

} // namespace seedmason::detail
