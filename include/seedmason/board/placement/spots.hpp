#pragma once

#include "../options.hpp"
#include "marks.hpp"

#include <algorithm>
#include <array>

namespace seedmason::detail::placement {

/// Whether a floor cell is that `sort` of spot. The only walls in `bare_floor` are rock.
inline bool is_spot(const padded_grid& grid, const mark_grid& bare_floor, int cell, spot sort) {
    constexpr unsigned left_and_right = 0x11;
    const unsigned rock = bare_floor.walls_round(cell, grid.stride());
    const unsigned edges = rock & ring_edges;
    // For each cell of the ring, whether the one before it is rock, and the one after.
    const unsigned before = rock << 1 | rock >> 7;
    const unsigned after = rock >> 1 | rock << 7;
    const bool is_corridor = edges == left_and_right || edges == (ring_edges ^ left_and_right);
    // Some corner is floor, between two edges that are floor.
    const bool is_room = ((rock | before | after | ring_edges) & 0xffU) != 0xffU;
    const auto leads_to_room = [&](int next) {
        return !bare_floor.has_any(next, cell_marks::wall) && is_spot(grid, bare_floor, next, spot::room);
    };
    switch (sort) {
    case spot::beside_wall:
        return edges != 0;
    case spot::dead_end:
        return count_bits(edges) == 3;
    case spot::corridor:
        return is_corridor;
    case spot::open:
        return rock == 0;
    case spot::room:
        return is_room;
    case spot::doorway: {
        const std::array<int, 8> round = grid.cells_round(cell);
        return is_corridor && std::any_of(round.begin(), round.begin() + 4, leads_to_room);
    }
    case spot::room_wall:
        return is_room && (edges & before & after) != 0;
    default:
        return true;
    }
}

} // namespace seedmason::detail::placement
