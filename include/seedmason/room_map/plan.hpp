#pragma once

// The options, validated and resolved layer by layer: what the steps of the generator read.

#include "../core/bits.hpp"
#include "../core/error.hpp"
#include "../core/point.hpp"
#include "../core/range.hpp"
#include "room.hpp"
#include "route_bounds.hpp"
#include "table.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace seedmason::detail {

struct room_layer_plan {
    range rooms;
    int usual_fan = 0; ///< The most necessary links from one room below, unless the room counts force more.
    int lineup = -1;   ///< With one fixed kind for each room: where they start in `lineups`.
    room_kind_set fixed = 0;   ///< The kinds of a fixed layer; none if it is free.
    room_kind_set allowed = 0; ///< The kinds that a free layer may have; none if it is fixed.

    /// The kinds of a mixed layer whose rooms there must count as a required visit, or a ceiling would break.
    room_kind_set shared = 0;

    bool is_mixed() const { return lineup >= 0; }

    /// The kind of every one of its rooms, if it is fixed to one.
    room_kind_set sole_kind() const { return is_mixed() ? 0 : fixed; }
};

struct room_kind_plan {
    int share = 0;
    range per_route;
    int most_visits = 0;  ///< How many visits the free layers can give one route.
    int fixed_visits = 0; ///< How many layers are fixed wholly to this kind.
    int cuts = 0;         ///< How many more visits each route needs, from free rooms alone.
    int slack = 0;        ///< How many visits its ceiling allows beyond those required.
    range free_layers;    ///< The first and last free layers that allow it.
};

struct room_weight {
    room_kind_set kind = 0;
    int share = 0;
};

struct room_map_plan {
    room_table<room_layer_plan> layers;
    int most_rooms = 0;
    int width = 0;
    std::uint64_t inverse_width = 0; ///< 2^64 over the width, rounded up.
    int layer_spacing = 0;
    int boss_rise = 0;
    point jitter;
    int max_exits = 0;
    std::uint64_t extra_link_threshold = 0;
    /// Whether anything changes or reads the links once the classic recipe is done.
    bool has_link_rules = false;

    std::vector<std::string> kind_names;
    room_table<room_kind_plan> kinds;
    std::vector<int> lineups;  ///< The kinds of the rooms of mixed layers.
    room_kind_set loners = 0;  ///< The kinds that may not follow themselves.
    room_kind_set fillers = 0; ///< The kinds that chance may place.
    bool siblings_differ = false;
    int remainder_kind = no_kind; ///< The kind that `fills_rest`.
    int total_share = 0;
    room_table<int> dealing_order;
    /// The fillers with a share of their own, and last the one that fills the rest, which may be no kind.
    room_table<room_weight> weights;

    /// None if shares are exact. The ceilings of `rationed_kinds` come first, in the first `rationed_groups`.
    room_table<route_bounds> bounds;
    std::vector<int> rationed_kinds;
    int rationed_groups = 0;

    /// Whether chance may place `kind`, but only up to a ceiling.
    bool is_rationed(int kind) const {
        return (fillers & kind_bit(kind)) != 0 && kinds[kind].per_route.high != unlimited;
    }

    int top() const { return layers.size() - 1; }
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
