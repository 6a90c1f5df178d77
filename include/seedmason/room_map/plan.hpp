#pragma once

// The options, validated and resolved layer by layer: what the steps of the generator read.

#include "../core/bits.hpp"
#include "../core/error.hpp"
#include "../core/point.hpp"
#include "../core/range.hpp"
#include "room.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace seedmason::detail {

/// Bit k stands for kind k.
using room_kind_set = std::uint32_t;

constexpr room_kind_set kind_bit(int kind) {
    return room_kind_set{1} << kind;
}

struct room_layer_plan {
    range rooms;
    int max_fan = 0;           ///< The most exits that a room below may have into this layer.
    int usual_fan = 0;         ///< The same for the necessary links, unless the room counts force more.
    int lineup = -1;           ///< With one fixed kind for each room: where they start in `lineups`.
    room_kind_set fixed = 0;   ///< The kinds of a fixed layer; none if it is free.
    room_kind_set allowed = 0; ///< The kinds that a free layer may have; none if it is fixed.

    bool is_mixed() const { return lineup >= 0; }
};

struct room_kind_plan {
    int share = 0;
    range per_route;
    int fixed_visits = 0; ///< How many layers are fixed wholly to this kind.
    int cuts = 0;         ///< How many more visits each route needs, from free rooms alone.
    range free_layers;    ///< The first and last free layers that allow it.
};

/// One side of a `per_route` rule: on every route, `sign` times the count of `kind` is at most `limit`.
/// A ceiling has sign 1 and a floor has sign -1, so one piece of code serves both.
struct route_bound {
    int kind = 0;
    int sign = 1;
    int limit = 0;
    int slack = 0; ///< Of a ceiling: how many visits it allows beyond those required.
};

/// A required visit of `kind` at or near `layer`.
struct route_visit {
    int kind = 0;
    int layer = 0;
};

struct room_map_plan {
    room_table<room_layer_plan> layers;
    int most_rooms = 0;
    int width = 0;
    int layer_spacing = 0;
    int boss_rise = 0;
    point jitter;
    std::uint64_t extra_link_threshold = 0;

    std::vector<std::string> kind_names;
    room_table<room_kind_plan> kinds;
    room_table<room_kind_set> lineups;
    room_kind_set loners = 0;  ///< The kinds that may not follow themselves.
    room_kind_set fillers = 0; ///< The kinds that chance may place: they have a share, and some slack.
    bool siblings_differ = false;
    int remainder_kind = no_kind; ///< The kind that `fills_rest`.
    int total_share = 0;
    room_table<int> dealing_order; ///< The kinds, those that are hardest to place first.

    room_table<route_bound> bounds; ///< Ceilings, then floors. None if shares are exact.
    int ceilings = 0;
    /// Visits that must make use of the kind's rooms in a mixed layer, or its ceiling would break.
    std::vector<route_visit> shared_visits;

    int top() const { return size_of(layers) - 1; }
    const std::string& name_of(int kind) const { return kind_names[to_size(kind)]; }

    /// For a message: `"shop", "rest"`.
    std::string names_of(room_kind_set set) const {
        std::string names;
        for (; set != 0; set &= set - 1) {
            names += concat(names.empty() ? "\"" : ", \"", name_of(lowest_bit(set)), '"');
        }
        return names;
    }
};

} // namespace seedmason::detail
