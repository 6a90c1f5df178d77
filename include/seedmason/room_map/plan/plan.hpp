#pragma once

// The options, validated and resolved layer by layer: what the solver reads.

#include "../../core/error.hpp"
#include "../../core/int_indexed.hpp"
#include "../../core/point.hpp"
#include "../../core/range.hpp"
#include "../options.hpp"
#include "../room.hpp"
#include "meter.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace seedmason::detail {

/// A layer as options name it, counted from the entrances. It may lie outside the map.
inline int resolve_room_layer(int layer, int layers) {
    return layer == middle_layer ? layers / 2 : layer < 0 ? layers + layer : layer;
}

/// The layers of the map from `first` to `last`, as options name them. There may be none.
inline range resolve_room_layers(int first, int last, int layers) {
    return {greater(0, resolve_room_layer(first, layers)),
            lesser(layers - 1, resolve_room_layer(last, layers))};
}

struct room_layer_plan {
    range rooms;
    int fewest_drawn = 0;    ///< The fewest rooms that lead to the layer above with its usual fan.
    int usual_fan = 0;       ///< The most necessary links from one room below, unless room counts force more.
    int first_listed = -1;   ///< With a fixed kind for each room: where they start in `listed_kinds`.
    room_kind_set fixed = 0; ///< The kinds of a fixed layer; none if it is free.
    room_kind_set offered = 0; ///< The kinds that the options let it have, fixed or free.
    room_kind_set allowed = 0; ///< Of a free layer's, those that the layers beside it leave; else none.

    bool is_mixed() const { return first_listed >= 0; }
};

struct room_kind_plan {
    int share = 0;
    int weight = 1;      ///< How often a strand picks it, before the shares are settled.
    int full_weight = 0; ///< How often it would, if the kind did not wait.
    std::optional<range> per_map;
    int rooms_allowed = 0; ///< The most free rooms that its layers can have.
};

struct room_map_plan {
    int_indexed<room_layer_plan> layers;
    int most_rooms = 0;
    int max_exits = 0;
    int max_width_change = 0;
    std::uint64_t extra_link_threshold = 0;

    int width = 0;
    int layer_spacing = 0;
    int boss_rise = 0;
    point jitter;

    std::vector<std::string> kind_names;
    int_indexed<room_kind_plan> kinds;
    int_indexed<int> listed_kinds;  ///< The kinds of the rooms of mixed layers.
    int_indexed<int> dealing_order; ///< The kinds that free rooms may have.
    room_kind_set never_twice = 0;  ///< The kinds that may not follow themselves.
    bool siblings_differ = false;
    int total_share = 0;
    int total_full_weight = 0;
    int filler = no_kind;           ///< The kind that takes up the difference when others miss their shares.
    bool filler_fills_rest = false; ///< Whether the options named it, or it is only the commonest.

    room_kind_set capped = 0;         ///< The kinds whose `per_map` has an upper bound.
    room_kind_set demanded = 0;       ///< The kinds that some rule may demand a visit to.
    room_kind_set only_for_rules = 0; ///< Those of them that have no share, and no bound of `per_map`.
    room_kind_set only_if_needed = 0; ///< The kinds that strands pick only when a rule needs them.

    /// The kinds that a rule plainly pushes over their shares, and under. Settling does not insist on those.
    room_kind_set forced_over = 0;
    room_kind_set forced_under = 0;

    std::vector<route_meter> meters; ///< Of the rules that some map could break.
    bool needs_strands = false;      ///< Whether there is more to keep than dealing the shares can.

    room_kind_set filler_bit() const { return filler == no_kind ? 0 : kind_bit(filler); }
    bool has_one_route() const { return most_rooms == size_of(layers); }
    int top() const { return size_of(layers) - 1; }

    std::vector<rule_source> some_route_rules() const {
        std::vector<rule_source> rules;
        for (const route_meter& meter : meters) {
            if (meter.rule.some_route && (rules.empty() || !(rules.back() == meter.rule.source))) {
                rules.push_back(meter.rule.source);
            }
        }
        return rules;
    }

    /// For a message: `"shop", "rest"`.
    std::string names_of(room_kind_set set) const {
        std::string names;
        for (const int kind : kinds_in{set}) {
            names += concat(names.empty() ? "\"" : ", \"", kind_names[to_size(kind)], '"');
        }
        return names;
    }
};

} // namespace seedmason::detail
