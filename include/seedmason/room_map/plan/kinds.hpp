#pragma once

// Plans the kinds: where each may go, and how many it gets.

#include "../../core/audit.hpp"
#include "plan.hpp"
#include "rules.hpp"
#include "shape.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace seedmason::detail {

/// Allows each layer the kinds whose own layers include it.
inline void plan_kind_layers(audit& /*checks*/, const room_map_options& options, room_map_plan& plan) {
    plan.siblings_differ = options.siblings_differ;
    plan.kinds.resize(options.kinds.size());
    plan.kind_names.reserve(options.kinds.size());
    for (const room_kind& given : options.kinds) {
        const room_kind_set kind = kind_bit(size_of(plan.kind_names));
        plan.kind_names.push_back(given.name);
        plan.never_twice |= given.follows_itself ? 0 : kind;
        const range layers = resolve_room_layers(given.first_layer, given.last_layer, options.layers);
        for (int index = layers.low; index <= layers.high; ++index) {
            plan.layers[index].allowed |= kind;
        }
        for (const int skipped : given.skip_layers) {
            if (const int index = resolve_room_layer(skipped, options.layers); layers.contains(index)) {
                plan.layers[index].allowed &= ~kind;
            }
        }
    }
}

/// The kinds that something would place in a free room: a share, a count, or a rule that has no other way.
inline room_kind_set placeable_kinds(const room_map_options& options, const room_map_plan& plan) {
    room_kind_set wanted = 0;
    for (int kind = 0; kind < size_of(options.kinds); ++kind) {
        const room_kind& given = options.kinds[to_size(kind)];
        wanted |= (given.per_map ? given.per_map->high > 0 : given.share > 0 || given.fills_rest)
                      ? kind_bit(kind)
                      : 0;
    }
    room_kind_set fixed = 0;
    for (const room_layer_plan& layer : plan.layers) {
        fixed |= layer.fixed;
    }
    room_kind_set placeable = wanted;
    for (const route_meter& meter : plan.meters) {
        // "An elite only after a treasure" means the treasure layer, and is no call for more treasure.
        const room_kind_set at_hand = wanted | (meter.rule.asks_outright() ? 0 : fixed);
        placeable |= (meter.demanded() & at_hand) == 0 ? meter.demanded() : 0;
    }
    return placeable;
}

/// Where layer `from` has only one kind, which may not follow itself, bars that kind from layer `to`.
inline void bar_repeat(audit& checks, room_map_plan& plan, int from, int to) {
    const room_kind_set only = plan.layers[from].fixed | plan.layers[from].allowed;
    if (has_several(only) || (only & plan.never_twice) == 0) {
        return;
    }
    room_layer_plan& layer = plan.layers[to];
    if ((layer.fixed & only) != 0 || layer.allowed == only) {
        checks.require(
            false, errc::impossible, entry_path("kinds", to_size(lowest_bit(only)), "follows_itself"),
            "kind ", plan.names_of(only), " may not follow itself, but layers ", lesser(from, to), " and ",
            greater(from, to), " both need it; give one of them another kind, or turn follows_itself on");
    }
    layer.allowed &= ~only;
}

/// Leaves in each free layer the kinds that can stand there. Requires that there is one.
inline void plan_allowed_kinds(audit& checks, const room_map_options& options, room_map_plan& plan) {
    const room_kind_set placeable = placeable_kinds(options, plan);
    for (int index = 0; index <= plan.top() && !plan.kinds.empty(); ++index) {
        room_layer_plan& layer = plan.layers[index];
        layer.allowed = layer.fixed != 0 ? 0 : layer.allowed & placeable;
        layer.offered = layer.fixed | layer.allowed;
        checks.require(layer.offered != 0, errc::impossible, "kinds",
                       "no kind with a share may appear on layer ", index,
                       "; give one a share, widen its layers, or fix the layer in overrides");
    }
    for (int index = 1; index <= plan.top() && checks.passed(); ++index) {
        bar_repeat(checks, plan, index - 1, index);
        // Only a strand can tell whether a link joins two such rooms of mixed layers.
        plan.needs_strands |=
            (plan.layers[index - 1].fixed & plan.layers[index].fixed & plan.never_twice) != 0;
    }
    for (int index = plan.top(); index > 0 && checks.passed(); --index) {
        bar_repeat(checks, plan, index, index - 1);
    }
    drop_meters_that_hold(plan);
    plan.needs_strands |= !plan.meters.empty();
}

inline void plan_per_map(audit& checks, room_map_plan& plan, int kind, range wanted) {
    const range fixed = fixed_rooms_of(plan, kind);
    const range possible{fixed.low, fixed.high + plan.kinds[kind].rooms_allowed};
    checks.require(wanted.high >= possible.low && wanted.low <= possible.high, errc::impossible, "per_map",
                   "per_map is ", wanted, ", but its layers and the overrides allow only ", possible,
                   "; change it, or them");
    plan.capped |= wanted.high < possible.high ? kind_bit(kind) : 0;
    plan.kinds[kind].per_map =
        range{greater(wanted.low, possible.low),
              wanted.high == unlimited ? unlimited : lesser(wanted.high, possible.high)};
}

inline void plan_room_shares(audit& checks, const room_map_options& options, room_map_plan& plan) {
    for (const room_layer_plan& layer : plan.layers) {
        for (const int kind : kinds_in{layer.allowed}) {
            plan.kinds[kind].rooms_allowed += layer.rooms.high;
        }
    }
    int stated_shares = 0;
    int fills_rest = no_kind;
    checks.each(
        "kinds", "kind", options.kinds, max_room_kinds, [&](const room_kind& given, std::size_t index) {
            const int kind = static_cast<int>(index);
            checks.require(!given.fills_rest || fills_rest == no_kind, errc::invalid_argument, "fills_rest",
                           "an earlier kind has fills_rest too; give one of them a share instead");
            fills_rest = given.fills_rest ? kind : fills_rest;
            if (given.per_map) {
                plan_per_map(checks, plan, kind, *given.per_map);
            }
            if (!given.fills_rest && (!given.per_map || given.per_map->high == unlimited)) {
                stated_shares += given.share;
                plan.kinds[kind].share = plan.kinds[kind].rooms_allowed > 0 ? given.share : 0;
                plan.total_share += plan.kinds[kind].share;
            }
        });
    if (fills_rest != no_kind && stated_shares > 100) {
        checks.require(false, errc::invalid_argument, entry_path("kinds", to_size(fills_rest), "fills_rest"),
                       "kind ", plan.names_of(kind_bit(fills_rest)),
                       " has fills_rest, but the other shares add up to ", stated_shares,
                       "; lower them to 100 or less");
    } else if (fills_rest != no_kind && plan.kinds[fills_rest].rooms_allowed > 0) {
        plan.kinds[fills_rest].share = 100 - plan.total_share;
        plan.total_share = 100;
        plan.filler = fills_rest;
        plan.filler_fills_rest = true;
    }
}

/// With no kind that fills the rest, the filler is the commonest of those that may go in the most rooms.
inline void choose_filler(room_map_plan& plan) {
    std::pair<int, int> best{0, 0};
    for (int kind = 0; kind < size_of(plan.kinds) && !plan.filler_fills_rest; ++kind) {
        const room_kind_plan& planned = plan.kinds[kind];
        if (planned.share > 0 && !planned.per_map && best < std::pair{planned.rooms_allowed, planned.share}) {
            best = {planned.rooms_allowed, planned.share};
            plan.filler = kind;
        }
    }
}

/// Kinds with a `per_map` are dealt first, and then those that need over half of their places. The others go
/// widest first, as a kind that was dealt after a confined one would crowd into the layers that the confined
/// one may not enter. The filler takes what is left.
inline void plan_dealing_order(room_map_plan& plan) {
    std::int64_t free_rooms = 0;
    for (const room_layer_plan& layer : plan.layers) {
        free_rooms += layer.fixed == 0 ? layer.rooms.high : 0;
    }
    std::array<std::array<int, 3>, max_room_kinds> ranks;
    plan.dealing_order.reserve(plan.kinds.size());
    for (int kind = 0; kind < size_of(plan.kinds); ++kind) {
        const room_kind_plan& planned = plan.kinds[kind];
        const int places =
            (plan.never_twice & kind_bit(kind)) != 0 ? planned.rooms_allowed / 2 : planned.rooms_allowed;
        const bool is_tight = 2 * free_rooms * planned.share > std::int64_t{places} * plan.total_share;
        const int turn = kind == plan.filler ? 3 : planned.per_map ? 0 : is_tight ? 1 : 2;
        ranks[to_size(kind)] = {turn, is_tight ? places : -places, kind};
        if (planned.rooms_allowed > 0) {
            plan.dealing_order.push_back(kind);
        }
    }
    std::sort(plan.dealing_order.begin(), plan.dealing_order.end(),
              [&](int a, int b) { return ranks[to_size(a)] < ranks[to_size(b)]; });
}

/// How often strands pick each kind: by its share, but for three cases.
///
/// - A kind that a rule asks for outright waits until it is needed, since settling can add one far more
/// easily
///   than it can take one away.
/// - A kind that is confined to some layers waits too, or it would thin out the others there.
/// - A kind with no share, which a rule may need before or after others, is picked as if it had an eighth.
///   Settling then takes out those that served nothing.
inline void plan_strand_weights(room_map_plan& plan) {
    constexpr int whole = 1024; // Shares are in so many parts, and a kind that waits is so much rarer.
    for (const route_meter& meter : plan.meters) {
        plan.demanded |= meter.demanded();
        plan.only_if_needed |= meter.rule.asks_outright() ? meter.demanded() & ~plan.filler_bit() : 0;
    }
    const int widest = plan.filler == no_kind ? 0 : plan.kinds[plan.filler].rooms_allowed;
    for (int kind = 0; kind < size_of(plan.kinds); ++kind) {
        room_kind_plan& planned = plan.kinds[kind];
        const room_kind_set bit = kind_bit(kind);
        const bool only_for_rules = planned.share == 0 && (plan.demanded & ~plan.capped & bit) != 0;
        const bool is_confined = planned.rooms_allowed < widest && (plan.demanded & bit) == 0;
        const bool waits = (plan.only_if_needed & bit) != 0 || is_confined;
        const int parts = only_for_rules ? whole / 8 : planned.share * whole / greater(plan.total_share, 1);
        planned.full_weight = parts * whole;
        planned.weight = 1 + (waits ? parts : planned.full_weight);
        plan.total_full_weight += planned.full_weight;
        plan.only_for_rules |= only_for_rules ? bit : 0;
    }
}

inline void plan_room_dealing(audit& /*checks*/, const room_map_options& /*options*/, room_map_plan& plan) {
    choose_filler(plan);
    plan_dealing_order(plan);
    plan_strand_weights(plan);
    find_forced_shares(plan);
}

} // namespace seedmason::detail
