#pragma once

// Plans the `per_route` rules: the visits to draw and the bounds to keep. Refuses rules that cannot be met.

#include "../core/result.hpp"
#include "plan.hpp"
#include "plan_kinds.hpp"

#include <cstdint>

namespace seedmason::detail {

/// Splits the visits that `kind` requires among fixed layers, mixed layers and cuts.
inline result<void> plan_route_visits(room_map_plan& plan, int kind) {
    room_kind_plan& rules = plan.kinds[kind];
    int mixed_layers = 0;
    for (const room_layer_plan& layer : plan.layers) {
        (layer.is_mixed() ? mixed_layers : rules.fixed_visits) += (layer.fixed & kind_bit(kind)) != 0 ? 1 : 0;
    }
    if (const int forced = rules.fixed_visits + lesser(mixed_layers, 1); forced > rules.per_route.high) {
        return fail(errc::impossible, "kind \"", plan.name_of(kind), "\": per_route is ", rules.per_route,
                    ", but overrides already put ", forced, " on a route; raise it, or drop an override");
    }
    rules.cuts = greater(0, rules.per_route.low - rules.fixed_visits);
    const int slack = rules.per_route.high - rules.fixed_visits - rules.cuts;
    int to_share = lesser(rules.cuts, mixed_layers - slack);
    for (int index = 0; index <= plan.top() && to_share > 0; ++index) {
        if (plan.layers[index].is_mixed() && (plan.layers[index].fixed & kind_bit(kind)) != 0) {
            plan.shared_visits.push_back({kind, index});
            --to_share;
            --rules.cuts;
        }
    }
    if (const int excess = rules.cuts - free_visit_capacity(plan, kind); excess > 0) {
        return fail(errc::impossible, "kind \"", plan.name_of(kind), "\": per_route is ", rules.per_route,
                    ", but its layers have room for only ", rules.per_route.low - excess,
                    " on a route; lower it, or add layers where the kind may appear");
    }
    return {};
}

/// Refuses floors that each fit alone but crowd one another: the kinds that are confined to the layers of
/// `among` must find enough of those layers.
inline result<void> check_route_crowding(const room_map_plan& plan, range among) {
    room_kind_set confined = 0;
    int visits = 0;
    for (int kind = 0; kind < size_of(plan.kinds); ++kind) {
        const room_kind_plan& rules = plan.kinds[kind];
        if (rules.cuts > 0 && among.contains(rules.free_layers.low) &&
            among.contains(rules.free_layers.high)) {
            confined |= kind_bit(kind);
            visits += rules.cuts;
        }
    }
    int places = 0;
    for (int index = among.low; index <= among.high; ++index) {
        places += (plan.layers[index].allowed & confined) != 0 ? 1 : 0;
    }
    if (visits <= places) {
        return {};
    }
    return fail(errc::impossible, "kinds ", plan.names_of(confined), ": per_route needs ", visits,
                " free rooms on a route, but they share only ", places, " layers; lower one, or add layers");
}

/// Refuses ceilings that leave a route with fewer rooms than there are free layers.
inline result<void> check_route_supply(const room_map_plan& plan) {
    int missing = 0;
    room_kind_set used = 0;
    for (const room_layer_plan& layer : plan.layers) {
        missing += layer.fixed == 0 ? 1 : 0;
        used |= layer.allowed;
    }
    const int free_layers = missing;
    for (int kind = 0; kind < size_of(plan.kinds); ++kind) {
        const room_kind_plan& rules = plan.kinds[kind];
        const int most = rules.share > 0 ? rules.per_route.high : rules.per_route.low;
        missing -= lesser(greater(0, most - rules.fixed_visits), free_visit_capacity(plan, kind));
    }
    if (missing <= 0 || plan.kinds.empty()) {
        return {};
    }
    return fail(errc::impossible, "kinds ", plan.names_of(used), " can fill only ", free_layers - missing,
                " of the ", free_layers,
                " free rooms on a route; raise a per_route, set a follows_itself, or add a kind");
}

inline void plan_route_bounds(room_map_plan& plan) {
    for (int kind = 0; kind < size_of(plan.kinds); ++kind) {
        const room_kind_plan& rules = plan.kinds[kind];
        if (rules.per_route.high != unlimited) {
            const int limit = lesser(rules.per_route.high, size_of(plan.layers));
            plan.bounds.push_back({kind, 1, limit, limit - greater(rules.per_route.low, rules.fixed_visits)});
        }
    }
    plan.ceilings = size_of(plan.bounds);
    for (int kind = 0; kind < size_of(plan.kinds); ++kind) {
        if (plan.kinds[kind].per_route.low > 0) {
            plan.bounds.push_back({kind, -1, -plan.kinds[kind].per_route.low});
        }
    }
}

inline result<void> plan_route_rules(room_map_plan& plan) {
    result<void> valid;
    for (int kind = 0; valid && kind < size_of(plan.kinds); ++kind) {
        valid = plan_route_visits(plan, kind);
    }
    for (const room_kind_plan& lowest : plan.kinds) {
        for (const room_kind_plan& highest : plan.kinds) {
            if (valid && lowest.cuts > 0 && highest.cuts > 0) {
                valid = check_route_crowding(plan, {lowest.free_layers.low, highest.free_layers.high});
            }
        }
    }
    if (valid) {
        plan_route_bounds(plan);
    }
    return valid;
}

} // namespace seedmason::detail
