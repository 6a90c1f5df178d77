#pragma once

// Every route rule is a *meter*: one number that is carried along a route, and that must stay low. A higher
// value is never better than a lower one, so of all the routes through a room only the worst matters.

#include "../../core/numbers.hpp"
#include "../detail/kind_set.hpp"
#include "../detail/limits.hpp"
#include "../rules.hpp"

#include <array>

namespace seedmason::detail {

/// No meter that holds passes this, so it stands for "no cap". One that is broken gains at most 10^6 a room,
/// and is carried up only through one section of at most 128 layers, so no sum overflows.
inline constexpr int meter_ceiling = 1 << 22;

/// What a room does to a meter. The value that enters must be at most `cap`, and the value that leaves is the
/// greater of `value + add` and `least`.
struct meter_effect {
    int add = 0;
    int least = 0;
    int cap = meter_ceiling;

    int leaving(int entering) const { return greater(entering + add, least); }

    /// The most that may enter, if at most `most` may leave. Negative if nothing may.
    int most_entering(int most) const {
        const int entering = lesser(cap, most - add);
        return most < least ? -1 : entering;
    }
};

/// The option that states a rule: an entry of `rules`, a member of one of `kinds`, or `siblings_differ`.
struct rule_source {
    enum member_name { rules, per_route, per_map, follows_itself, siblings_differ } member = rules;
    int index = 0;

    friend bool operator==(rule_source a, rule_source b) {
        return a.member == b.member && a.index == b.index;
    }
};

/// A `route_rule` with its kinds and layers looked up.
struct planned_rule {
    rule_source source;
    route_rule_type type = route_rule_type::count;
    room_kind_set kinds = 0;
    room_kind_set others = 0;
    range visits;
    int limit = 0;
    range layers;
    bool some_route = false;
    std::array<int, max_room_kinds> amounts{};

    /// Whether it asks for visits whatever else a route holds.
    bool asks_outright() const { return type == route_rule_type::count || type == route_rule_type::every; }
};

struct route_meter {
    planned_rule rule;
    int start = 0;
    int end_cap = meter_ceiling;

    room_kind_set helpful = 0;     ///< The kinds that keep the meter low.
    bool asks_for_helpful = false; ///< Or else the rule only limits the other kinds.

    /// What each kind does, in the rule's layers. Elsewhere nothing changes the meter.
    std::array<meter_effect, max_room_kinds> effects{};

    meter_effect effect(int layer, int kind) const {
        return rule.layers.contains(layer) ? effects[to_size(kind)] : meter_effect{};
    }

    /// An effect that is no worse in any way than that of any of `kinds`.
    meter_effect best_effect(int layer, room_kind_set kinds) const {
        meter_effect best = effect(layer, lowest_bit(kinds));
        for (const int kind : kinds_in{kinds}) {
            const meter_effect next = effect(layer, kind);
            best = {lesser(best.add, next.add), lesser(best.least, next.least), greater(best.cap, next.cap)};
        }
        return best;
    }

    /// The kinds that the rule may demand a visit to.
    room_kind_set demanded() const { return asks_for_helpful ? helpful : 0; }

    route_meter& on(room_kind_set kinds, meter_effect change) {
        for (const int kind : kinds_in{kinds}) {
            effects[to_size(kind)] = change;
        }
        return *this;
    }
};

/// A meter that visits to `kinds` bring down.
inline route_meter asking_for(room_kind_set kinds, const planned_rule& rule, int start = 0,
                              int end_cap = meter_ceiling) {
    return {rule, start, end_cap, kinds, true};
}

/// A meter that only the rule's own kinds raise.
inline route_meter limiting(const planned_rule& rule, int end_cap = meter_ceiling) {
    return {rule, 0, end_cap, ~rule.kinds};
}

inline route_meter visits_owed(const planned_rule& count) {
    return asking_for(count.kinds, count, lesser(count.visits.low, max_map_layers + 1), 0)
        .on(count.kinds, {-1});
}

/// Calls `add` with each meter that `rule` needs.
template <class Add>
void make_meters(const planned_rule& rule, Add add) {
    constexpr meter_effect reset{-2 * meter_ceiling};
    const room_kind_set kinds = rule.kinds;
    const room_kind_set others = rule.others;
    // No route is longer, so a higher number means no more than this.
    const int limit = lesser(rule.limit, max_map_layers + 1);
    switch (rule.type) {
    case route_rule_type::count: // The visits still owed, and the visits made.
        add(visits_owed(rule));
        add(limiting(rule, lesser(rule.visits.high, meter_ceiling)).on(kinds, {1}));
        break;
    case route_rule_type::apart: // The layers still to wait.
        add(limiting(rule).on(~kinds, {-1}).on(kinds, {0, limit - 1, 0}));
        break;
    case route_rule_type::in_a_row: // The length of the run.
        add(limiting(rule).on(~kinds, reset).on(kinds, {1, 0, limit - 1}));
        break;
    case route_rule_type::every: // The rooms since the last visit.
        add(asking_for(kinds, rule).on(kinds, reset).on(~kinds, {1, 0, limit - 2}));
        break;
    case route_rule_type::followed_by: { // `waiting`, plus the rooms since the oldest visit that still waits.
        constexpr int waiting = 2 * max_map_layers;
        add(asking_for(others, rule, 0, waiting - 1)
                .on(~others, {1, 0, waiting + limit - 2})
                .on(kinds, {1, waiting, waiting + limit - 2})
                .on(others, reset)
                .on(others & kinds, {reset.add, waiting}));
        break;
    }
    case route_rule_type::preceded_by: // 1 until one of the others is met.
        add(asking_for(others, rule, 1).on(others, reset).on(kinds, {0, 0, 0}));
        break;
    case route_rule_type::meter: { // The designer's own total.
        route_meter total = asking_for(others, rule);
        for (const int kind : kinds_in{kinds}) {
            const int amount = rule.amounts[to_size(kind)];
            total.on(kind_bit(kind), {amount, 0, rule.limit - amount});
            total.helpful |= amount < 0 ? kind_bit(kind) : 0;
        }
        add(total.on(others, reset));
        break;
    }
    }
}

} // namespace seedmason::detail
