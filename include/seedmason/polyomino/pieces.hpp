#pragma once

#include "shape.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace seedmason {

/// Something to pack.
struct pack_item {
    polyomino shape;
    int value = 1;        ///< What `pack_best` gains by it: 0 or more.
    bool may_turn = true; ///< When false, it is neither turned nor mirrored.

    /// When set, the item covers only cells of this mask, which has the region's size.
    std::optional<cell_mask> allowed_cells{};
};

/// Where the items went.
struct packing {
    std::vector<std::optional<pose>> poses; ///< One for each item, and empty for one that is left out.
    std::int64_t value = 0;                 ///< Of the items that are in.
    bool optimal = false;                   ///< Whether it is proved that no packing has more value.

    friend bool operator==(const packing& a, const packing& b) {
        return a.poses == b.poses && a.value == b.value && a.optimal == b.optimal;
    }
    friend bool operator!=(const packing& a, const packing& b) { return !(a == b); }
};

/// A shape to tile with.
struct tile_piece {
    polyomino shape;
    int copies = 1; ///< At most so many are used. It may be `unlimited`.
};

/// One piece of a tiling.
struct tile {
    int piece = 0; ///< An index into the list of pieces.
    seedmason::pose pose;

    friend bool operator==(const tile& a, const tile& b) { return a.piece == b.piece && a.pose == b.pose; }
    friend bool operator!=(const tile& a, const tile& b) { return !(a == b); }
};

/// Tiles that cover each usable cell of a region once.
using tiling = std::vector<tile>;

} // namespace seedmason
