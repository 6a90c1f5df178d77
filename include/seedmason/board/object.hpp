#pragma once

#include "../core/cell_mask.hpp"
#include "../core/point.hpp"

#include <optional>
#include <string>

namespace seedmason {

struct board_object {
    point position;  ///< Its cell, or the bottom left of its footprint.
    int kind = 0;    ///< An index into the options' `kinds`, and the board's.
    int variant = 0; ///< From 0 to the kind's `variants` - 1.

    friend bool operator==(const board_object& a, const board_object& b) {
        return a.position == b.position && a.kind == b.kind && a.variant == b.variant;
    }
    friend bool operator!=(const board_object& a, const board_object& b) { return !(a == b); }
};

/// What a board remembers of an `object_kind`.
struct board_kind {
    std::string name;
    bool blocks = false;
    int variants = 1;
    int wanted = 0; ///< The objects that were drawn for the board, in all groups.
    int placed = 0; ///< The objects on it now. On a new board, under `wanted` only for a best-effort kind.
    std::optional<cell_mask> footprint{};
    bool approachable = false;
    bool avoidable = false;
    std::optional<int> key{}; ///< For a door: the kind that opens it.

    /// Calls `visit(cell)` for each cell that an object of this kind covers at `position`.
    template <class Visitor>
    void for_each_cell(point position, Visitor&& visit) const {
        if (footprint) {
            footprint->for_each_cell([&](point part) { visit(position + part); });
        } else {
            visit(position);
        }
    }

    friend bool operator==(const board_kind& a, const board_kind& b) {
        return a.name == b.name && a.blocks == b.blocks && a.variants == b.variants && a.wanted == b.wanted &&
               a.placed == b.placed && a.footprint == b.footprint && a.approachable == b.approachable &&
               a.avoidable == b.avoidable && a.key == b.key;
    }
    friend bool operator!=(const board_kind& a, const board_kind& b) { return !(a == b); }
};

} // namespace seedmason
