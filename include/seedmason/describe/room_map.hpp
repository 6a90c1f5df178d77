#pragma once

#include "../room_map.hpp"
#include "description.hpp"

namespace seedmason {

template <>
inline constexpr auto description<room_kind> = describe(
    "room_kind", option{"name", &room_kind::name, "Unlike the other kinds' names"},
    option{"share", &room_kind::share, "Percent of the rooms that no override fixes"}.from(0),
    option{"fills_rest", &room_kind::fills_rest, "Takes what the other shares leave of 100"},
    option{"first_layer", &room_kind::first_layer, "The lowest layer where it appears"}.as(notation::layer),
    option{"last_layer", &room_kind::last_layer, "The highest layer; -1 is the top"}.as(notation::layer),
    option{"skip_layers", &room_kind::skip_layers, "Layers where it does not appear"}.as(notation::layer),
    option{"follows_itself", &room_kind::follows_itself, "A link may join two rooms of this kind"},
    option{"per_route", &room_kind::per_route, "How many lie on every route"}.from(0),
    option{"per_map", &room_kind::per_map, "When set, how many the whole map has"}.from(0));

template <>
inline constexpr auto description<route_rule_type> = describe("route_rule_type", "count", "apart", "in_a_row",
                                                              "every", "followed_by", "preceded_by", "meter");

template <>
inline constexpr auto description<kind_amount> =
    describe("kind_amount", option{"kind", &kind_amount::kind, "The kind's name"},
             option{"amount", &kind_amount::amount, "What each of its rooms adds; it may be negative"});

template <>
inline constexpr auto description<route_rule> = describe(
    "route_rule", option{"type", &route_rule::type, "What holds along a route"}.required(),
    option{"kinds", &route_rule::kinds, "The kinds that the rule is about"}.required().only_for(
        "count apart in_a_row every followed_by preceded_by"),
    option{"others", &route_rule::others, "The kinds that come after or before, or that reset a meter"}
        .only_for("followed_by preceded_by meter"),
    option{"amounts", &route_rule::amounts, "What each kind adds to the meter"}.required().only_for("meter"),
    option{"visits", &route_rule::visits, "How many such rooms a route has"}.from(0).required().only_for(
        "count"),
    option{"limit", &route_rule::limit,
           "The layers apart, the rooms in a row or within reach, or the meter's most"}
        .from(0)
        .required()
        .only_for("apart in_a_row every followed_by meter"),
    option{"first_layer", &route_rule::first_layer, "The lowest layer that it sees"}.as(notation::layer),
    option{"last_layer", &route_rule::last_layer, "The highest layer; -1 is the top"}.as(notation::layer),
    option{"some_route", &route_rule::some_route, "At least one route obeys it, in place of all"});

template <>
inline constexpr auto description<layer_override> =
    describe("layer_override",
             option{"layer", &layer_override::layer, "0 is the entrances, and -1 the top"}
                 .as(notation::layer)
                 .required(),
             option{"kinds", &layer_override::kinds, "One name for the layer, or one for each room"},
             option{"rooms", &layer_override::rooms, "How many rooms it has; 0 leaves that alone"}.from(0));

template <>
inline constexpr auto description<room_map_options> = describe(
    "room_map_options",
    option{"layers", &room_map_options::layers, "Counts the entrances' layer and the boss's"}.from(2),
    option{"entrances", &room_map_options::entrances, "Rooms in the first layer"}.from(1),
    option{"rooms_per_layer", &room_map_options::rooms_per_layer, "Unset, it follows the entrances"}.from(1),
    option{"spacing", &room_map_options::spacing, "The distance between rooms, and between layers"},
    option{"jitter", &room_map_options::jitter, "How far a room may stray; under half the spacing"},
    option{"boss_rise", &room_map_options::boss_rise, "Extra height of the last layer"}.from(0),
    option{"extra_link_chance", &room_map_options::extra_link_chance, "More links mean more choices"},
    option{"max_exits", &room_map_options::max_exits, "The most links out of a room"}
        .as(notation::limit)
        .from(1),
    option{"siblings_differ", &room_map_options::siblings_differ, "The exits of a room differ in kind"},
    option{"kinds", &room_map_options::kinds, "The kinds of room, and where each may go"},
    option{"overrides", &room_map_options::overrides, "Layers whose kinds or room count are fixed"},
    option{"rules", &room_map_options::rules, "What holds on every route, or on some"},
    option{"max_width_change", &room_map_options::max_width_change,
           "The most rooms gained or lost from one layer to the next"}
        .as(notation::limit)
        .from(0));

template <>
inline std::vector<preset<room_map_options>> presets() {
    return {{"classic", [] { return room_map_options{}; }}, {"deckbuilder", deckbuilder_map_options}};
}

} // namespace seedmason
