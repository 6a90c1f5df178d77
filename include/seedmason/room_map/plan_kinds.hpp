#pragma once

// Plans the kinds: where each may go and what share it gets. Refuses shares that cannot be met.

#include "../core/result.hpp"
#include "check_options.hpp"
#include "plan.hpp"

#include <array>
#include <climits>
#include <cstdint>

namespace seedmason::detail {

/// The most that the free layers which allow `kind` can hold of it, if each holds `worth(layer)`.
/// A kind that may not follow itself gets no two layers in a row, nor one beside its fixed rooms.
template <class Worth>
std::int64_t room_kind_capacity(const room_map_plan& plan, int kind, Worth worth) {
    const room_kind_set bit = kind_bit(kind);
    const bool loner = (plan.loners & bit) != 0;
    std::int64_t best = 0;
    std::int64_t best_without_previous = 0;
    for (int index = 0; index <= plan.top(); ++index) {
        const room_kind_set beside =
            plan.layers[greater(index - 1, 0)].fixed | plan.layers[lesser(index + 1, plan.top())].fixed;
        const bool usable = (plan.layers[index].allowed & ~(beside & plan.loners) & bit) != 0;
        const std::int64_t with_this =
            (loner ? best_without_previous : best) + (usable ? worth(plan.layers[index]) : 0);
        best_without_previous = best;
        best = greater(best, with_this);
    }
    return best;
}

inline void plan_allowed_layers(const room_kind& rules, int kind, room_map_plan& plan) {
    const range all{0, plan.top()};
    const int first = greater(all.low, resolve_room_layer(rules.first_layer, plan.layers.size()));
    const int last = lesser(all.high, resolve_room_layer(rules.last_layer, plan.layers.size()));
    plan.kinds[kind].free_layers = {last, first};
    range& extent = plan.kinds[kind].free_layers;
    for (int index = first; index <= last; ++index) {
        if (plan.layers[index].fixed == 0) {
            plan.layers[index].allowed |= kind_bit(kind);
            extent = {lesser(extent.low, index), index};
        }
    }
    for (const int skipped : rules.skip_layers) {
        if (const int index = resolve_room_layer(skipped, plan.layers.size()); all.contains(index)) {
            plan.layers[index].allowed &= ~kind_bit(kind);
        }
    }
    plan.kinds[kind].most_visits =
        static_cast<int>(room_kind_capacity(plan, kind, [](const room_layer_plan&) { return 1; }));
}

inline result<void> plan_room_shares(const room_map_options& options, room_map_plan& plan) {
    int given = 0;
    for (int kind = 0; kind < plan.kinds.size(); ++kind) {
        const room_kind& rules = options.kinds[to_size(kind)];
        if (!rules.fills_rest) {
            given += rules.share;
            plan.kinds[kind].share = plan.kinds[kind].most_visits > 0 ? rules.share : 0;
            plan.total_share += plan.kinds[kind].share;
        } else if (plan.remainder_kind == no_kind) {
            plan.remainder_kind = kind;
        } else {
            return fail(errc::invalid_argument, "kinds \"", plan.name_of(plan.remainder_kind), "\" and \"",
                        rules.name, "\" both have fills_rest; give one of them a share instead");
        }
    }
    if (plan.remainder_kind == no_kind) {
        return {};
    }
    if (given > 100) {
        return fail(errc::invalid_argument, "kind \"", plan.name_of(plan.remainder_kind),
                    "\" has fills_rest, but the other shares add up to ", given,
                    "; lower them to 100 or less");
    }
    if (plan.kinds[plan.remainder_kind].most_visits > 0) {
        plan.kinds[plan.remainder_kind].share = 100 - plan.total_share;
        plan.total_share = 100;
    } else {
        plan.remainder_kind = no_kind;
    }
    return {};
}

inline result<void> plan_room_kinds(const room_map_options& options, room_map_plan& plan) {
    plan.siblings_differ = options.siblings_differ;
    plan.kinds = room_table<room_kind_plan>{size_of(options.kinds)};
    plan.kind_names = std::vector<std::string>(options.kinds.size());
    for (int kind = 0; kind < plan.kinds.size(); ++kind) {
        const room_kind& rules = options.kinds[to_size(kind)];
        plan.kind_names[to_size(kind)] = rules.name;
        plan.kinds[kind].per_route = rules.per_route;
        plan.loners |= rules.follows_itself ? 0 : kind_bit(kind);
        plan_allowed_layers(rules, kind, plan);
    }
    for (int index = 0; index < plan.top(); ++index) {
        if (const room_kind_set both =
                plan.layers[index].fixed & plan.layers[index + 1].fixed & plan.loners) {
            return fail(errc::impossible, "kind \"", plan.name_of(lowest_bit(both)),
                        "\" may not follow itself, but overrides put it on layers ", index, " and ",
                        index + 1, "; move one, or set follows_itself");
        }
    }
    return plan_room_shares(options, plan);
}

/// Drops from each free layer the kinds that nothing would place, and those that would follow themselves in a
/// fixed layer beside it. Requires that one is left.
inline result<void> plan_usable_kinds(room_map_plan& plan) {
    room_kind_set usable = 0;
    for (int kind = 0; kind < plan.kinds.size(); ++kind) {
        const room_kind_plan& rules = plan.kinds[kind];
        plan.fillers |= rules.share > 0 && rules.slack > 0 ? kind_bit(kind) : 0;
        usable |= rules.per_route.low > rules.fixed_visits ? kind_bit(kind) : 0;
    }
    for (int index = 0; index <= plan.top() && !plan.kinds.empty(); ++index) {
        room_layer_plan& layer = plan.layers[index];
        const room_kind_set beside = plan.layers[greater(index - 1, 0)].sole_kind() |
                                     plan.layers[lesser(index + 1, plan.top())].sole_kind();
        layer.allowed &= (usable | plan.fillers) & ~(beside & plan.loners);
        if ((layer.allowed | layer.fixed) == 0) {
            return fail(errc::impossible, "no kind with a share may appear on layer ", index,
                        "; give one a share, widen its layers, or fix the layer in overrides");
        }
    }
    return {};
}

inline void plan_room_weights(room_map_plan& plan) {
    const room_kind_set remainder = plan.remainder_kind == no_kind ? 0 : kind_bit(plan.remainder_kind);
    room_kind_set kinds = plan.fillers & ~remainder;
    plan.weights = room_table<room_weight>{count_bits(kinds) + 1, {remainder}};
    for (int index = 0; kinds != 0; ++index, kinds &= kinds - 1) {
        plan.weights[index] = {kind_bit(lowest_bit(kinds)), plan.kinds[lowest_bit(kinds)].share};
    }
}

/// Refuses exact shares that a map of middling size has no room for, and orders the kinds for dealing.
///
/// Kinds that need over half of their room go first. The others go widest first, as a kind that was dealt
/// after a confined one would crowd into the layers that the confined one may not enter. The commonest takes
/// what is left.
inline result<void> plan_room_dealing(room_map_plan& plan) {
    const auto twice_mean_rooms = [](const room_layer_plan& layer) {
        return layer.rooms.low + layer.rooms.high;
    };
    std::int64_t twice_free_rooms = 0;
    for (const room_layer_plan& layer : plan.layers) {
        twice_free_rooms += layer.fixed == 0 ? twice_mean_rooms(layer) : 0;
    }
    int commonest = 0;
    for (int kind = 0; kind < plan.kinds.size(); ++kind) {
        commonest = plan.kinds[kind].share > plan.kinds[commonest].share ? kind : commonest;
    }
    std::array<std::int64_t, max_room_kinds> ranks{};
    plan.dealing_order = room_table<int>{plan.kinds.size()};
    for (int kind = 0; kind < plan.kinds.size(); ++kind) {
        const std::int64_t capacity = room_kind_capacity(plan, kind, twice_mean_rooms);
        const std::int64_t share = plan.kinds[kind].share;
        if (plan.bounds.empty() && share * twice_free_rooms > (capacity + 1) * plan.total_share) {
            return fail(errc::impossible, "kind \"", plan.name_of(kind), "\": its share is ", share, " of ",
                        plan.total_share, ", but its layers can hold only ",
                        capacity * plan.total_share / twice_free_rooms,
                        "; lower the share, or loosen its layers or follows_itself");
        }
        const bool tight = plan.bounds.empty() ? 2 * share * twice_free_rooms > capacity * plan.total_share
                                               : 2 * plan.kinds[kind].cuts > plan.kinds[kind].most_visits;
        const bool goes_last = kind == commonest && 2 * capacity > twice_free_rooms;
        ranks[to_size(kind)] = goes_last ? 1 : tight ? capacity - INT_MAX : -capacity;
        int place = kind;
        for (; place > 0 && ranks[to_size(kind)] < ranks[to_size(plan.dealing_order[place - 1])]; --place) {
            plan.dealing_order[place] = plan.dealing_order[place - 1];
        }
        plan.dealing_order[place] = kind;
    }
    return {};
}

} // namespace seedmason::detail
