#pragma once

// The checks that look at one option at a time.

#include "../../core/audit.hpp"
#include "../options.hpp"
#include "../room.hpp"
#include "plan.hpp"

#include <array>
#include <string_view>

namespace seedmason::detail {

inline constexpr int max_room_share = 1'000'000;
inline constexpr int max_route_rules = 64;
inline constexpr int max_meter_amount = 1'000'000;
inline constexpr int max_rule_names = 256;

inline std::string_view route_rule_name(route_rule_type type) {
    constexpr std::array<std::string_view, 7> names{"count",       "apart",       "in_a_row", "every",
                                                    "followed_by", "preceded_by", "meter"};
    return to_size(type) < names.size() ? names[to_size(type)] : "";
}

/// The bit of the kind called `name`, which the option `option` names.
inline room_kind_set audit_kind_name(audit& checks, const room_map_options& options, std::string_view option,
                                     std::string_view name) {
    const std::optional<int> kind = options.find_kind(name);
    if (!kind) {
        checks.require(false, errc::invalid_argument, option, no_such_kind(options.kinds, name));
    }
    return kind ? kind_bit(*kind) : 0;
}

inline room_kind_set audit_kind_names(audit& checks, const room_map_options& options, std::string_view option,
                                      const std::vector<std::string>& names, int limit) {
    checks.list_size(option, names.size(), limit);
    room_kind_set found = 0;
    for (std::size_t index = 0; checks.passed() && index < names.size(); ++index) {
        found |= audit_kind_name(checks, options, option, names[index]);
    }
    return found;
}

inline void audit_room_kind(audit& checks, const room_map_options& options, const room_kind& kind,
                            int index) {
    checks.require(!kind.name.empty() && options.find_kind(kind.name) == index, errc::invalid_argument,
                   "name", "give each kind a name of its own");
    checks.number("share", kind.share, {0, max_room_share});
    checks.numbers("per_route", kind.per_route, at_least(0));
    checks.numbers("per_map", kind.per_map.value_or(range{}), at_least(0));
    checks.require(!(kind.per_map && kind.fills_rest), errc::invalid_argument, "per_map",
                   "per_map and fills_rest both say how many there are; keep one");
    // Layers counted from different ends may pass each other on a short map; that is no mistake.
    const bool from_one_end =
        (kind.first_layer < 0) == (kind.last_layer < 0) && kind.first_layer != middle_layer;
    checks.require(!from_one_end || kind.first_layer <= kind.last_layer, errc::invalid_argument,
                   "first_layer", "first_layer is ", kind.first_layer, ", above last_layer ", kind.last_layer,
                   "; swap them");
}

inline void audit_layer_override(audit& checks, const room_map_options& options,
                                 const layer_override& change) {
    checks.require(range{0, options.layers - 1}.contains(resolve_room_layer(change.layer, options.layers)),
                   errc::invalid_argument, "layer", "layer is ", change.layer, "; with ", options.layers,
                   " layers it must be ", range{-options.layers, options.layers - 1});
    audit_kind_names(checks, options, "kinds", change.kinds, max_layer_rooms);
    checks.number("rooms", change.rooms, {0, max_layer_rooms});
}

/// Checks that a rule sets the members that its type needs, and no others.
inline void audit_rule_members(audit& checks, const route_rule& rule) {
    using type = route_rule_type;
    const std::string_view name = route_rule_name(rule.type);
    checks.require(
        !name.empty(), errc::invalid_argument, "type",
        "its type is unknown; use count, apart, in_a_row, every, followed_by, preceded_by or meter");
    const auto member = [&](std::string_view option, bool is_set, bool needed, std::string_view what) {
        checks.require(is_set || !needed, errc::invalid_argument, option, name, " needs ", option, ": ",
                       what);
        checks.require(!is_set || needed, errc::invalid_argument, option, name, " has no use for ", option,
                       "; leave it out");
    };
    const bool is_meter = rule.type == type::meter;
    const bool is_ordered = rule.type == type::followed_by || rule.type == type::preceded_by;
    member("kinds", !rule.kinds.empty(), !is_meter, "name at least one kind");
    member("amounts", !rule.amounts.empty(), is_meter, "give at least one kind an amount");
    member("visits", rule.visits != at_least(0), rule.type == type::count,
           "every route has 0 or more, so give a tighter range");
    checks.numbers("visits", rule.visits, at_least(0));
    if (is_meter) {
        checks.number("limit", rule.limit, {0, max_meter_amount});
        return;
    }
    member("others", !rule.others.empty(), is_ordered, "name at least one kind");
    if (rule.type == type::count || rule.type == type::preceded_by) {
        member("limit", rule.limit != 0, false, "");
    } else {
        // Any two rooms of a route are 1 layer apart or more.
        checks.number("limit", rule.limit, at_least(rule.type == type::apart ? 2 : 1));
    }
}

inline void audit_route_rule(audit& checks, const room_map_options& options, const route_rule& rule) {
    audit_rule_members(checks, rule);
    room_kind_set kinds = audit_kind_names(checks, options, "kinds", rule.kinds, max_rule_names);
    const room_kind_set others = audit_kind_names(checks, options, "others", rule.others, max_rule_names);
    bool can_rise = rule.amounts.empty();
    checks.each("amounts", "amount", rule.amounts, max_room_kinds,
                [&](const kind_amount& entry, std::size_t) {
                    const room_kind_set kind = audit_kind_name(checks, options, "kind", entry.kind);
                    checks.require(((kinds | others) & kind) == 0, errc::invalid_argument, "kind", '"',
                                   entry.kind, "\" already has an amount, or resets the meter; name it once");
                    checks.number("amount", entry.amount, {-max_meter_amount, max_meter_amount});
                    kinds |= kind;
                    can_rise = can_rise || entry.amount > 0;
                });
    checks.require(can_rise, errc::invalid_argument, "amounts",
                   "no amount raises the meter; make one positive");
    checks.require(rule.type != route_rule_type::preceded_by || (kinds & others) == 0, errc::invalid_argument,
                   "others", "a kind cannot come before its own first visit; take it out of others");
    const range layers = resolve_room_layers(rule.first_layer, rule.last_layer, options.layers);
    checks.require(layers.low <= layers.high, errc::invalid_argument, "first_layer", "a map of ",
                   options.layers, " layers has none from first_layer to last_layer; move one of them");
}

inline void audit_room_map_options(audit& checks, const room_map_options& options) {
    checks.number("layers", options.layers, {2, max_map_layers});
    checks.number("entrances", options.entrances, {1, max_layer_rooms});
    checks.numbers("rooms_per_layer", options.rooms_per_layer.value_or(range{1}), {1, max_layer_rooms});
    checks.number("spacing.x", options.spacing.x, at_least(2));
    checks.number("spacing.y", options.spacing.y, at_least(1));
    checks.number("jitter.x", options.jitter.x, at_least(0));
    checks.number("jitter.y", options.jitter.y, at_least(0));
    checks.number("boss_rise", options.boss_rise, at_least(0));
    checks.chance("extra_link_chance", options.extra_link_chance);
    checks.number("max_exits", options.max_exits, at_least(1));
    checks.number("max_width_change", options.max_width_change, at_least(0));
    checks.each("kinds", "kind", options.kinds, max_room_kinds,
                [&](const room_kind& kind, std::size_t index) {
                    audit_room_kind(checks, options, kind, static_cast<int>(index));
                });
    checks.each(
        "overrides", "override", options.overrides, unlimited,
        [&](const layer_override& change, std::size_t) { audit_layer_override(checks, options, change); });
    checks.each("rules", "rule", options.rules, max_route_rules,
                [&](const route_rule& rule, std::size_t) { audit_route_rule(checks, options, rule); });
}

} // namespace seedmason::detail
