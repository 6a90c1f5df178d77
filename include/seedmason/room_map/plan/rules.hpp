#pragma once

// Turns `per_route` and `rules` into meters.

#include "../../core/audit.hpp"
#include "meter.hpp"
#include "plan.hpp"

#include <algorithm>
#include <cstdint>

namespace seedmason::detail {

/// The solver keeps two numbers for each meter in each room.
inline constexpr std::int64_t max_meter_readings = 256'000'000;

/// Whether no route can break `meter`, whichever of the offered kinds it meets.
inline bool always_holds(const route_meter& meter, const room_map_plan& plan) {
    // The worst value so far, the kind of the room that it leaves, and the worst that leaves any other kind.
    struct worst_values {
        int value = -1;
        room_kind_set kind = 0;
        int after_another_kind = -1;
    };
    worst_values before{meter.start, 0, meter.start};
    for (int index = meter.rule.layers.low; index <= meter.rule.layers.high; ++index) {
        worst_values after;
        for (const int kind : kinds_in{plan.layers[index].offered}) {
            const meter_effect effect = meter.effect(index, kind);
            const bool barred = (kind_bit(kind) & before.kind & plan.never_twice) != 0;
            const int entering = barred ? before.after_another_kind : before.value;
            if (entering > effect.cap) {
                return false;
            }
            const int leaving = effect.leaving(entering);
            after = leaving > after.value
                        ? worst_values{leaving, kind_bit(kind), after.value}
                        : worst_values{after.value, after.kind, greater(after.after_another_kind, leaving)};
        }
        before = after;
    }
    return before.value <= meter.end_cap;
}

/// A rule that already holds must change nothing, so the solver never sees it.
inline void drop_meters_that_hold(room_map_plan& plan) {
    const auto holds = [&](const route_meter& meter) { return always_holds(meter, plan); };
    plan.meters.erase(std::remove_if(plan.meters.begin(), plan.meters.end(), holds), plan.meters.end());
}

/// How many free rooms of helpful kinds a route needs for `meter`, if it takes each as late as it can.
inline int helpful_rooms_needed(const route_meter& meter, const room_map_plan& plan) {
    const range layers = meter.rule.layers;
    int_indexed<int> most_leaving(plan.layers.size(), -1);
    most_leaving[layers.high] = meter.end_cap;
    for (int index = layers.high; index > layers.low; --index) {
        for (const int kind : kinds_in{plan.layers[index].offered}) {
            most_leaving[index - 1] = greater(most_leaving[index - 1],
                                              meter.effect(index, kind).most_entering(most_leaving[index]));
        }
    }
    int needed = 0;
    for (int index = layers.low, value = meter.start; index <= layers.high; ++index) {
        const auto lowest_after = [&](room_kind_set kinds) {
            int lowest = meter_ceiling + 1;
            for (const int kind : kinds_in{kinds & plan.layers[index].offered}) {
                const meter_effect effect = meter.effect(index, kind);
                lowest = value <= effect.cap ? lesser(lowest, effect.leaving(value)) : lowest;
            }
            return lowest;
        };
        const int unhelped = lowest_after(~meter.helpful);
        const bool needs_help = unhelped > most_leaving[index];
        value = needs_help ? lowest_after(meter.helpful) : unhelped;
        needed += needs_help && plan.layers[index].fixed == 0 ? 1 : 0;
    }
    return needed;
}

/// A meter forces the shares if each route needs more helpful rooms than their shares would give it.
inline void find_forced_shares(room_map_plan& plan) {
    std::int64_t free_layers = 0;
    for (const room_layer_plan& layer : plan.layers) {
        free_layers += layer.fixed == 0 ? 1 : 0;
    }
    for (const route_meter& meter : plan.meters) {
        std::int64_t share = 0;
        for (const int kind : plan.dealing_order) {
            share += (meter.helpful & kind_bit(kind)) != 0 ? plan.kinds[kind].share : 0;
        }
        if (!meter.rule.some_route &&
            std::int64_t{helpful_rooms_needed(meter, plan)} * plan.total_share > share * free_layers) {
            const bool filler_helps = (meter.helpful & plan.filler_bit()) != 0;
            plan.forced_over |= filler_helps ? 0 : meter.helpful;
            plan.forced_under |= filler_helps ? ~meter.helpful : 0;
        }
    }
}

inline void add_meters(room_map_plan& plan, const planned_rule& rule) {
    make_meters(rule, [&](const route_meter& meter) { plan.meters.push_back(meter); });
}

inline planned_rule count_of_kind(const room_map_plan& plan, rule_source source, range visits) {
    return {source, route_rule_type::count, kind_bit(source.index), 0, visits, 0, {0, plan.top()}};
}

inline planned_rule look_up_rule(const room_map_options& options, int index) {
    const route_rule& rule = options.rules[to_size(index)];
    const auto set_of = [&](const std::vector<std::string>& names) {
        room_kind_set set = 0;
        for (const std::string& name : names) {
            set |= kind_bit(*options.find_kind(name));
        }
        return set;
    };
    const range layers = resolve_room_layers(rule.first_layer, rule.last_layer, options.layers);
    planned_rule planned{{rule_source::rules, index},
                         rule.type,
                         set_of(rule.kinds),
                         set_of(rule.others),
                         rule.visits,
                         rule.limit,
                         layers,
                         rule.some_route};
    for (const kind_amount& entry : rule.amounts) {
        const int kind = *options.find_kind(entry.kind);
        planned.kinds |= kind_bit(kind);
        planned.amounts[to_size(kind)] = entry.amount;
    }
    return planned;
}

inline void plan_route_rules(audit& checks, const room_map_options& options, room_map_plan& plan) {
    for (int kind = 0; kind < size_of(options.kinds); ++kind) {
        if (const range visits = options.kinds[to_size(kind)].per_route; visits != at_least(0)) {
            add_meters(plan, count_of_kind(plan, {rule_source::per_route, kind}, visits));
        }
        if (const std::optional<range> rooms = options.kinds[to_size(kind)].per_map;
            rooms && plan.has_one_route()) {
            add_meters(plan, count_of_kind(plan, {rule_source::per_map, kind}, *rooms));
        }
    }
    for (int index = 0; index < size_of(options.rules); ++index) {
        planned_rule rule = look_up_rule(options, index);
        // On a map of one route, some route is every route.
        rule.some_route = rule.some_route && !plan.has_one_route();
        add_meters(plan, rule);
    }
    // A rule that the fixed layers meet by themselves must not ask for its kinds in the free ones. To tell,
    // let those offer every kind, and one more that no rule names.
    const auto kinds_and_one_more = static_cast<room_kind_set>(low_bits(size_of(options.kinds) + 1));
    for (room_layer_plan& layer : plan.layers) {
        layer.offered = layer.fixed != 0 ? layer.fixed : kinds_and_one_more;
    }
    drop_meters_that_hold(plan);
    // Each rule for some route has a route of its own.
    const std::int64_t rooms = plan.most_rooms + size_of(plan.layers) * size_of(plan.some_route_rules());
    checks.require(rooms * size_of(plan.meters) <= max_meter_readings, errc::too_large, "rules",
                   "the rules are too many for a map of ", plan.most_rooms,
                   " rooms; use fewer rules or fewer layers");
}

} // namespace seedmason::detail
