#pragma once

// Says which rules are at fault when no map can be made. Both answers come from leaving rules out.

#include "../../core/audit.hpp"
#include "../../rng/basic_rng.hpp"
#include "../plan/check_options.hpp"
#include "../plan/rules.hpp"
#include "single_route.hpp"
#include "solver.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

namespace seedmason::detail {

/// Each rule that `plan` has, once. Those that a designer is likeliest to have added last come last.
inline std::vector<rule_source> rules_of(const room_map_plan& plan) {
    std::vector<rule_source> rules;
    if (plan.siblings_differ) {
        rules.push_back({rule_source::siblings_differ});
    }
    for (const int kind : kinds_in{plan.never_twice}) {
        rules.push_back({rule_source::follows_itself, kind});
    }
    for (int kind = 0; kind < size_of(plan.kinds); ++kind) {
        if (plan.kinds[kind].per_map) {
            rules.push_back({rule_source::per_map, kind});
        }
    }
    for (const route_meter& meter : plan.meters) {
        if (std::find(rules.begin(), rules.end(), meter.rule.source) == rules.end()) {
            rules.push_back(meter.rule.source);
        }
    }
    return rules;
}

inline room_map_plan without_rule(room_map_plan plan, rule_source rule) {
    const auto is_its = [&](const route_meter& meter) { return meter.rule.source == rule; };
    plan.meters.erase(std::remove_if(plan.meters.begin(), plan.meters.end(), is_its), plan.meters.end());
    if (rule.member == rule_source::per_map) {
        plan.kinds[rule.index].per_map.reset();
        plan.capped &= ~kind_bit(rule.index);
    }
    if (rule.member == rule_source::follows_itself) {
        plan.never_twice &= ~kind_bit(rule.index);
    }
    plan.siblings_differ = plan.siblings_differ && rule.member != rule_source::siblings_differ;
    return plan;
}

inline std::string rule_member_name(rule_source rule) {
    constexpr std::array<const char*, 5> names{"rules", "per_route", "per_map", "follows_itself",
                                               "siblings_differ"};
    return names[to_size(rule.member)];
}

inline std::string rule_path(rule_source rule) {
    const std::string member = rule_member_name(rule);
    return rule.member == rule_source::siblings_differ ? member
           : rule.member == rule_source::rules         ? entry_path(member, to_size(rule.index))
                                                       : entry_path("kinds", to_size(rule.index), member);
}

/// `the 2nd rule (apart: "shop")`, or `per_route of kind "elite"`
inline std::string rule_label(const room_map_plan& plan, rule_source rule) {
    for (const route_meter& meter : plan.meters) {
        if (rule.member == rule_source::rules && meter.rule.source == rule) {
            return concat(entry_label("rule", to_size(rule.index)), " (", route_rule_name(meter.rule.type),
                          ": ", plan.names_of(meter.rule.kinds), ')');
        }
    }
    return rule.member == rule_source::siblings_differ
               ? rule_member_name(rule)
               : concat(rule_member_name(rule), " of kind ", plan.names_of(kind_bit(rule.index)));
}

/// Whether an exact search shows that no route obeys the rules for every route, and `some_route` too.
inline bool no_route_obeys(const room_map_plan& plan, std::optional<rule_source> some_route) {
    single_route route{plan, some_route};
    rng source{0};
    strand_outcome outcome = strand_outcome::out_of_steps;
    // Most searches need few failed states, so the memory for many is taken only by those that do.
    for (int failures = 100; outcome == strand_outcome::out_of_steps && failures <= 100'000; failures *= 30) {
        strand_search search{size_of(plan.layers), route.quads(), failures + size_of(plan.layers)};
        outcome = route.draw(plan, search, {100 * (failures + size_of(plan.layers))}, source);
    }
    return outcome == strand_outcome::impossible;
}

/// How many different kinds layer `index` has on every map: its fixed ones, or enough for its siblings.
inline int kinds_needed(const room_map_plan& plan, int index) {
    const room_layer_plan& layer = plan.layers[index];
    if (layer.fixed != 0 || index == 0 || !plan.siblings_differ) {
        return count_bits(layer.fixed);
    }
    return divide_rounding_up(layer.rooms.low, plan.layers[index - 1].rooms.high);
}

/// Whether routes can pass through fewer kinds of layer `index` than it needs.
inline bool lacks_kinds(room_map_plan& plan, int index) {
    const room_kind_set offered = plan.layers[index].offered;
    int lacking = kinds_needed(plan, index);
    for (const int kind : kinds_in{offered}) {
        plan.layers[index].offered = kind_bit(kind);
        lacking -= lacking > 0 && !no_route_obeys(plan, std::nullopt) ? 1 : 0;
    }
    plan.layers[index].offered = offered;
    return lacking > 0;
}

/// Whether a route that every map must have is proved not to exist: any route at all, one for each
/// `on_some_route` rule, and one through each kind that a layer or a `per_map` needs.
inline bool is_proved_impossible(room_map_plan plan) {
    constexpr int most_layers_to_try = 16;
    for (int kind = 0; kind < size_of(plan.kinds); ++kind) {
        const range rooms = plan.kinds[kind].per_map.value_or(at_least(0));
        if ((plan.capped & kind_bit(kind)) != 0) {
            add_meters(plan, count_of_kind(plan, {rule_source::per_map, kind}, at_most(rooms.high)));
        }
        if (rooms.low > 0) {
            planned_rule visited = count_of_kind(plan, {rule_source::per_map, kind}, at_least(1));
            visited.some_route = true;
            plan.meters.push_back(visits_owed(visited));
        }
    }
    bool proved = no_route_obeys(plan, std::nullopt);
    for (const rule_source rule : plan.some_route_rules()) {
        proved = proved || no_route_obeys(plan, rule);
    }
    for (int index = 0, tried = 0; !proved && index <= plan.top() && tried < most_layers_to_try; ++index) {
        if (kinds_needed(plan, index) > 1) {
            ++tried;
            proved = lacks_kinds(plan, index);
        }
    }
    return proved;
}

/// Leaves out each of `rules` in turn that the proof can do without. Returns the others.
inline std::vector<rule_source> rules_that_clash(room_map_plan plan, const std::vector<rule_source>& rules) {
    for (const rule_source rule : rules) {
        if (room_map_plan fewer = without_rule(plan, rule); is_proved_impossible(fewer)) {
            plan = std::move(fewer);
        }
    }
    return rules_of(plan);
}

/// The error of a plan that `is_proved_impossible`. Of two sets of rules that clash, it names the smaller.
SEEDMASON_COLD inline error name_the_clash(const room_map_plan& plan) {
    const std::vector<rule_source> rules = rules_of(plan);
    const std::vector<rule_source> later = rules_that_clash(plan, rules);
    const std::vector<rule_source> earlier = rules_that_clash(plan, {rules.rbegin(), rules.rend()});
    const std::vector<rule_source>& clash = earlier.size() < later.size() ? earlier : later;
    std::string labels = rule_label(plan, clash.front());
    for (std::size_t index = 1; index < clash.size(); ++index) {
        labels += concat(index + 1 < clash.size() ? ", " : " together with ", rule_label(plan, clash[index]));
    }
    return refuse(errc::impossible, rule_path(clash.back()), "no map can obey ", labels,
                  ", given the kinds that each layer allows; loosen ",
                  clash.size() == 1 ? "it" : "one of them", ", or allow kinds in more layers");
}

/// The error of a plan whose attempts all failed. Short of a proof, it names a rule without which they work.
SEEDMASON_COLD inline error explain_failure(const room_map_plan& plan) {
    if (is_proved_impossible(plan)) {
        return name_the_clash(plan);
    }
    const std::vector<rule_source> rules = rules_of(plan);
    room_map_plan fewer = plan;
    rule_source blamed = rules.front();
    for (auto rule = rules.rbegin(); rule != rules.rend(); ++rule) {
        fewer = without_rule(std::move(fewer), *rule);
        rng source{0};
        if (room_map_solver{room_map_plan{fewer}}.solve(source)) {
            blamed = *rule;
            break;
        }
    }
    return refuse(errc::out_of_steps, rule_path(blamed), "no attempt met ", rule_label(plan, blamed),
                  " beside the other rules; loosen it, or give the map more kinds, layers or rooms");
}

} // namespace seedmason::detail
