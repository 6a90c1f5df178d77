#pragma once

// Random options, for property tests.

#include <seedmason/room_map.hpp>

#include <string>
#include <vector>

namespace random_options {

namespace sm = seedmason;

inline sm::range some_count(sm::rng& rng, int most) {
    const int low = rng.between(0, most);
    return rng.pick({sm::range{low}, sm::range{low, low + 1}, sm::range{low, low + 2}, sm::at_least(low + 1),
                     sm::at_most(low)});
}

/// A rule about `names`, of which there are three or more, whose numbers are at most about `scale`.
inline sm::route_rule some_rule(sm::rng& rng, std::vector<std::string> names, int layers, int scale) {
    using rule = sm::route_rule;
    rng.shuffle(names);
    const std::vector<std::string> kinds(names.begin(), names.begin() + rng.pick({1, 1, 2}));
    const std::vector<std::string> others{names[2]};
    const int number = rng.between(1, scale);
    const sm::range visits = some_count(rng, scale / 2);
    const std::vector<sm::kind_amount> amounts{{names[0], rng.between(1, 3)}, {names[1], rng.between(-2, 3)}};
    const std::vector<rule> choices{
        rule::count(kinds, visits),
        rule::apart(kinds, number + 1),
        rule::in_a_row(kinds, number),
        rule::every(kinds, number + scale / 2),
        rule::followed_by(kinds, number % 4 == 0 ? kinds : others, number),
        rule::preceded_by(kinds, others),
        rule::meter(amounts, number % 3 == 0 ? std::vector<std::string>{} : others, 2 * number)};
    rule chosen = rng.pick(choices);
    if (rng.chance(0.25)) {
        const int first = rng.below(layers);
        chosen = chosen.in_layers(first, rng.between(first, layers - 1));
    }
    return rng.chance(0.2) ? chosen.on_some_route() : chosen;
}

/// The preset, with other shapes, counts and mixed layers, and up to `most_rules` rules.
inline sm::room_map_options deckbuilder(sm::rng& rng, int most_rules) {
    const std::vector<std::string> names{"monster", "event", "shop", "rest", "elite"};
    sm::room_map_options plan = sm::deckbuilder_map_options();
    if (rng.chance(0.4)) {
        plan.layers = rng.between(8, 34);
        plan.entrances = rng.between(1, 5);
        const int fewest = rng.between(1, 3);
        plan.rooms_per_layer = sm::range{fewest, fewest + rng.between(0, 3)};
        plan.siblings_differ = rng.chance(0.7);
    }
    for (const std::string& name : names) {
        if (rng.chance(0.12)) {
            plan.kind(name).per_route = some_count(rng, name == "monster" ? 7 : 3);
        }
    }
    if (rng.chance(0.15)) {
        const int layer = rng.between(0, plan.layers - 3);
        plan.overrides.push_back({layer, rng.sample(names, rng.between(1, 3))});
    }
    if (most_rules > 0 && rng.chance(0.2)) {
        plan.kinds.push_back({"shrine"});
        plan.kind("shrine").per_map = some_count(rng, 3);
    }
    if (most_rules > 0 && rng.chance(0.1)) {
        plan.max_width_change = rng.between(1, 2);
    }
    for (int rules = most_rules == 0 ? 0 : rng.between(1, most_rules); rules > 0; --rules) {
        plan.rules.push_back(some_rule(rng, names, plan.layers, 6));
    }
    return plan;
}

} // namespace random_options
