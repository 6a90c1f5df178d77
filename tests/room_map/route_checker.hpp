#pragma once

// Checks route rules by walking routes, and reading each rule as the manual words it. It knows nothing of
// meters.

#include <seedmason/room_map.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace map_check {

namespace sm = seedmason;

inline std::size_t at(int index) {
    return static_cast<std::size_t>(index);
}

inline int layer_index(const sm::room_map_options& plan, int layer) {
    if (layer == sm::middle_layer) {
        return plan.layers / 2;
    }
    return layer >= 0 ? layer : plan.layers + layer;
}

/// The kind of each room of a route.
using route_kinds = std::vector<int>;

class rule_reader {
public:
    rule_reader(const sm::room_map_options& plan, const sm::route_rule& stated)
        : rule{stated}, first_{std::max(0, layer_index(plan, stated.first_layer))},
          last_{std::min(plan.layers - 1, layer_index(plan, stated.last_layer))} {
        for (const sm::room_kind& kind : plan.kinds) {
            listing& entry = kinds_.emplace_back();
            entry.named = std::count(rule.kinds.begin(), rule.kinds.end(), kind.name) > 0;
            entry.other = std::count(rule.others.begin(), rule.others.end(), kind.name) > 0;
            for (const sm::kind_amount& added : rule.amounts) {
                entry.amount += added.kind == kind.name ? added.amount : 0;
            }
        }
    }

    sm::route_rule rule;

    bool counts(int layer, int kind) const {
        return first_ <= layer && layer <= last_ && kinds_[at(kind)].named;
    }

    bool obeyed_by(const route_kinds& route) const {
        if (rule.type == sm::route_rule_type::count) {
            return rule.visits.contains(count(route, first_, last_, &listing::named));
        }
        std::int64_t total = 0;
        for (int layer = first_; layer <= last_; ++layer) {
            const listing& here = kinds_[at(route[at(layer)])];
            total = here.other ? 0 : std::max<std::int64_t>(0, total + here.amount);
            if (rule.type == sm::route_rule_type::meter ? total > rule.limit : !holds_from(route, layer)) {
                return false;
            }
        }
        return true;
    }

    /// Reads any rule but a `count` one room at a time. `past` starts at 0, and is all that the rule needs to
    /// know of the rooms before. Gives nothing if this room breaks the rule.
    std::optional<int> after_room(int past, int layer, int kind) const {
        if (layer < first_ || layer > last_) {
            return past;
        }
        const listing& here = kinds_[at(kind)];
        const auto unless = [](bool broken, int now) { return broken ? std::nullopt : std::optional{now}; };
        switch (rule.type) {
        case sm::route_rule_type::apart: // How far back the last one is, while that is too near.
            return unless(here.named && past > 0, here.named                          ? 1
                                                  : past > 0 && past + 1 < rule.limit ? past + 1
                                                                                      : 0);
        case sm::route_rule_type::in_a_row:
            return unless(here.named && past == rule.limit, here.named ? past + 1 : 0);
        case sm::route_rule_type::every:
            return unless(!here.named && past + 1 == rule.limit, here.named ? 0 : past + 1);
        case sm::route_rule_type::followed_by: { // How far back the first one is that nothing has followed.
            const int now = past > 0 && !here.other ? past + 1 : here.named ? 1 : 0;
            return unless(now > (layer == last_ ? 0 : rule.limit), now);
        }
        case sm::route_rule_type::preceded_by:
            return unless(here.named && past == 0, here.other ? 1 : past);
        default: {
            const int total = here.other ? 0 : std::max(0, past + here.amount);
            return unless(total > rule.limit, total);
        }
        }
    }

private:
    struct listing {
        bool named = false;
        bool other = false;
        int amount = 0;
    };

    int count(const route_kinds& route, int from, int to, bool listing::*list) const {
        int found = 0;
        for (int layer = from; layer <= std::min(to, last_); ++layer) {
            found += kinds_[at(route[at(layer)])].*list ? 1 : 0;
        }
        return found;
    }

    bool holds_from(const route_kinds& route, int layer) const {
        const bool named = kinds_[at(route[at(layer)])].named;
        const int n = std::min(rule.limit, 1'000'000);
        switch (rule.type) {
        case sm::route_rule_type::apart:
            return !named || count(route, layer + 1, layer + n - 1, &listing::named) == 0;
        case sm::route_rule_type::in_a_row:
            return count(route, layer, layer + n, &listing::named) <= n;
        case sm::route_rule_type::every:
            return layer + n - 1 > last_ || count(route, layer, layer + n - 1, &listing::named) > 0;
        case sm::route_rule_type::followed_by:
            return !named || count(route, layer + 1, layer + n, &listing::other) > 0;
        default:
            return !named || count(route, first_, layer - 1, &listing::other) > 0;
        }
    }

    int first_;
    int last_;
    std::vector<listing> kinds_;
};

/// `plan.rules`, and then each `per_route` as a rule.
inline std::vector<rule_reader> rules_of(const sm::room_map_options& plan) {
    std::vector<rule_reader> rules;
    for (const sm::route_rule& rule : plan.rules) {
        rules.emplace_back(plan, rule);
    }
    for (const sm::room_kind& kind : plan.kinds) {
        if (kind.per_route != sm::at_least(0)) {
            rules.emplace_back(plan, sm::route_rule::count({kind.name}, kind.per_route));
        }
    }
    return rules;
}

template <class Visitor>
void walk_every_route(const sm::room_map& map, sm::room_ids from, route_kinds& route, Visitor& visit) {
    if (from.empty()) {
        visit(route);
    }
    for (const int id : from) {
        route.push_back(map.rooms()[id].kind);
        walk_every_route(map, map.exits(id), route, visit);
        route.pop_back();
    }
}

/// The fewest and the most visits that a `count` sees on any route.
inline sm::range visits_over_routes(const sm::room_map& map, const rule_reader& reader) {
    std::vector<sm::range> before(map.rooms().size(), sm::range{sm::unlimited, 0});
    sm::range all{sm::unlimited, 0};
    for (int id = 0; id < map.room_count(); ++id) {
        const sm::room room = map.rooms()[id];
        const sm::range so_far = room.layer == 0 ? sm::range{0} : before[at(id)];
        const int here = reader.counts(room.layer, room.kind) ? 1 : 0;
        const auto widen = [&](sm::range& next) {
            next = {std::min(next.low, so_far.low + here), std::max(next.high, so_far.high + here)};
        };
        for (const int exit : map.exits(id)) {
            widen(before[at(exit)]);
        }
        if (map.exits(id).empty()) {
            widen(all);
        }
    }
    return all;
}

/// A long map has too many routes to walk one by one, so routes whose pasts look the same to the rule go on
/// from a room together.
inline bool holds_on_long_map(const sm::room_map& map, const rule_reader& reader) {
    const sm::route_rule& rule = reader.rule;
    if (rule.type == sm::route_rule_type::count) {
        const sm::range seen = visits_over_routes(map, reader);
        return rule.some_route ? seen.low <= rule.visits.high && seen.high >= rule.visits.low
                               : rule.visits.contains(seen.low) && rule.visits.contains(seen.high);
    }
    std::vector<std::set<int>> pasts(map.rooms().size());
    bool some_route_ends = false;
    for (int id = 0; id < map.room_count(); ++id) {
        const sm::room room = map.rooms()[id];
        for (const int past : room.layer == 0 ? std::set{0} : pasts[at(id)]) {
            const std::optional<int> now = reader.after_room(past, room.layer, room.kind);
            if (now) {
                some_route_ends = some_route_ends || map.exits(id).empty();
                for (const int exit : map.exits(id)) {
                    pasts[at(exit)].insert(*now);
                }
            } else if (!rule.some_route) {
                return false;
            }
        }
    }
    return some_route_ends;
}

/// The index of the first of `rules` that `map` breaks, or -1.
inline int first_broken_rule(const std::vector<rule_reader>& rules, const sm::room_map& map) {
    const sm::result<std::uint64_t> routes = sm::count_routes(map);
    const bool is_long = !routes || *routes > 20'000;
    std::vector<std::uint64_t> obeying(rules.size());
    const auto tally = [&](const route_kinds& route) {
        for (std::size_t rule = 0; rule < rules.size(); ++rule) {
            obeying[rule] += rules[rule].obeyed_by(route) ? 1U : 0U;
        }
    };
    if (route_kinds route; !is_long && !rules.empty()) {
        walk_every_route(map, map.layer(0), route, tally);
    }
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
        if (is_long ? !holds_on_long_map(map, rules[rule])
                    : obeying[rule] < (rules[rule].rule.some_route ? 1 : *routes)) {
            return static_cast<int>(rule);
        }
    }
    return -1;
}

} // namespace map_check
