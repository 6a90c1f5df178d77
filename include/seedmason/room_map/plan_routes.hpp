#pragma once

// Plans the `per_route` rules: the visits to draw and the bounds to keep. Refuses rules that cannot be met.

#include "../core/result.hpp"
#include "plan.hpp"
#include "plan_kinds.hpp"
#include "plan_shape.hpp"

#include <cstdint>

namespace seedmason::detail {

/// Splits the visits that `kind` requires among fixed layers, mixed layers and cuts.
inline result<void> plan_route_visits(room_map_plan& plan, int kind) {
    room_kind_plan& rules = plan.kinds[kind];
    int mixed_layers = 0;
    for (const room_layer_plan& layer : plan.layers) {
        if ((layer.fixed & kind_bit(kind)) != 0) {
            mixed_layers += layer.is_mixed() ? 1 : 0;
            rules.fixed_visits += layer.is_mixed() ? 0 : 1;
        }
    }
    if (const int forced = rules.fixed_visits + lesser(mixed_layers, 1); forced > rules.per_route.high) {
        return fail(errc::impossible, "kind \"", plan.name_of(kind), "\": per_route is ", rules.per_route,
                    ", but overrides already put ", forced, " on a route; raise it, or drop an override");
    }
    rules.cuts = greater(0, rules.per_route.low - rules.fixed_visits);
    rules.slack = rules.per_route.high - rules.fixed_visits - rules.cuts;
    int to_share = lesser(rules.cuts, mixed_layers - rules.slack);
    for (int index = 0; index <= plan.top() && to_share > 0; ++index) {
        if (plan.layers[index].is_mixed() && (plan.layers[index].fixed & kind_bit(kind)) != 0) {
            plan.layers[index].shared |= kind_bit(kind);
            --to_share;
            --rules.cuts;
        }
    }
    if (const int excess = rules.cuts - rules.most_visits; excess > 0) {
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
    for (int kind = 0; kind < plan.kinds.size(); ++kind) {
        const room_kind_plan& rules = plan.kinds[kind];
        if (rules.cuts > 0 && among.contains(rules.free_layers.low) &&
            among.contains(rules.free_layers.high)) {
            confined |= kind_bit(kind);
            visits += rules.cuts;
        }
    }
    int places = 0;
    for (int index = among.low; index <= among.high && places < visits; ++index) {
        places += (plan.layers[index].allowed & confined) != 0 ? 1 : 0;
    }
    if (visits <= places) {
        return {};
    }
    return fail(errc::impossible, "kinds ", plan.names_of(confined), ": per_route needs ", visits,
                " free rooms on a route, but they share only ", places, " layers; lower one, or add layers");
}

/// A route has a room in each free layer. Refuses ceilings that leave it short, and requires of each kind the
/// visits that the others cannot supply.
inline result<void> plan_route_supply(room_map_plan& plan) {
    int free_layers = 0;
    room_kind_set used = 0;
    for (const room_layer_plan& layer : plan.layers) {
        free_layers += layer.fixed == 0 ? 1 : 0;
        used |= layer.allowed;
    }
    const auto supply_of = [&](int kind) {
        const room_kind_plan& rules = plan.kinds[kind];
        return lesser(rules.cuts + (rules.share > 0 ? rules.slack : 0), rules.most_visits);
    };
    int supply = 0;
    for (int kind = 0; kind < plan.kinds.size(); ++kind) {
        supply += supply_of(kind);
    }
    if (supply < free_layers && !plan.kinds.empty()) {
        return fail(errc::impossible, "kinds ", plan.names_of(used), " can fill only ", supply, " of the ",
                    free_layers,
                    " free rooms on a route; raise a per_route, set a follows_itself, or add a kind");
    }
    for (int kind = 0; kind < plan.kinds.size(); ++kind) {
        const int implied = greater(0, free_layers - (supply - supply_of(kind)) - plan.kinds[kind].cuts);
        plan.kinds[kind].cuts += implied;
        plan.kinds[kind].slack -= implied;
    }
    return {};
}

inline void plan_route_bounds(room_map_plan& plan) {
    const auto groups_for = [](int bounds) { return divide_rounding_up(bounds, bounds_per_group); };
    int count = 0;
    for (const room_kind_plan& rules : plan.kinds) {
        count += (rules.per_route.low > 0 ? 1 : 0) + (rules.per_route.high != unlimited ? 1 : 0);
    }
    plan.bounds = room_table<route_bounds>{groups_for(count)};
    int added = 0;
    const auto add = [&](int kind, int sign, int limit) {
        route_bounds& group = plan.bounds[added / static_cast<int>(bounds_per_group)];
        const std::size_t bound = to_size(added++) % bounds_per_group;
        group.kinds[bound] = kind_bit(kind);
        group.signs[bound] = sign;
        group.limits[bound] = sign * limit;
    };
    for (int kind = 0; kind < plan.kinds.size(); ++kind) {
        if (plan.is_rationed(kind)) {
            add(kind, 1, plan.kinds[kind].per_route.high);
            plan.rationed_kinds.push_back(kind);
        }
    }
    plan.rationed_groups = groups_for(added);
    for (int kind = 0; kind < plan.kinds.size(); ++kind) {
        const range rule = plan.kinds[kind].per_route;
        if (rule.high != unlimited && !plan.is_rationed(kind)) {
            add(kind, 1, rule.high);
        }
        if (rule.low > 0) {
            add(kind, -1, rule.low);
        }
    }
}

inline result<void> plan_route_rules(room_map_plan& plan) {
    result<void> valid;
    for (int kind = 0; valid && kind < plan.kinds.size(); ++kind) {
        valid = plan_route_visits(plan, kind);
    }
    valid = valid ? plan_usable_kinds(plan) : valid;
    valid = valid ? plan_route_supply(plan) : valid;
    for (const room_kind_plan& lowest : plan.kinds) {
        for (const room_kind_plan& highest : plan.kinds) {
            if (valid && lowest.cuts > 0 && highest.cuts > 0) {
                valid = check_route_crowding(plan, {lowest.free_layers.low, highest.free_layers.high});
            }
        }
    }
    if (valid) {
        plan_route_bounds(plan);
        plan_room_weights(plan);
    }
    return valid;
}

} // namespace seedmason::detail
