#pragma once

// Options that a designer might write. The tests, the benchmarks and the portability hashes share them.

#include <seedmason/room_map.hpp>

#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

namespace rule_sets {

namespace sm = seedmason;
using options = sm::room_map_options;
using rule = sm::route_rule;
using sm::at_least;
using sm::at_most;

inline options ruled(options plan, std::initializer_list<std::pair<const char*, sm::range>> rules) {
    for (const auto& [name, per_route] : rules) {
        plan.kind(name).per_route = per_route;
    }
    return plan;
}

inline options preset(std::initializer_list<std::pair<const char*, sm::range>> rules = {}) {
    return ruled(sm::deckbuilder_map_options(), rules);
}

inline options balanced() {
    return preset({{"shop", {1, 2}}, {"elite", {1, 3}}, {"rest", at_least(2)}});
}

inline options two_elites() {
    return preset({{"elite", {2}}});
}

inline options with_rules(options plan, std::vector<sm::route_rule> rules) {
    plan.rules.insert(plan.rules.end(), rules.begin(), rules.end());
    return plan;
}

/// What a real deckbuilder's designer asked for.
inline options brief() {
    options plan = preset();
    plan.kinds.push_back({"burning elite"});
    plan.kind("burning elite").per_map = sm::range{1};
    return with_rules(plan, {rule::apart({"shop"}, 3), rule::in_a_row({"monster", "elite"}, 3),
                             rule::every({"rest"}, 7), rule::count({"elite"}, {0}).on_some_route(),
                             rule::count({"elite"}, at_least(3)).on_some_route()});
}

inline options with_layers(options plan, int layers) {
    plan.layers = layers;
    return plan;
}

inline options with_width(options plan, int entrances, sm::range rooms) {
    plan.entrances = entrances;
    plan.rooms_per_layer = rooms;
    return plan;
}

inline options with_links(options plan, double chance, int max_exits) {
    plan.extra_link_chance = chance;
    plan.max_exits = max_exits;
    return plan;
}

inline options with_override(options plan, sm::layer_override change) {
    plan.overrides.push_back(std::move(change));
    return plan;
}

inline options with_kind(options plan, sm::room_kind kind) {
    plan.kinds.push_back(std::move(kind));
    return plan;
}

inline sm::room_kind never_twice(const char* name, int share) {
    sm::room_kind kind{name, share};
    kind.follows_itself = false;
    return kind;
}

/// The classic shape, with kinds of the user's own and no fixed layers.
inline options own_kinds(std::vector<sm::room_kind> kinds) {
    options plan;
    plan.kinds = std::move(kinds);
    plan.siblings_differ = true;
    plan.extra_link_chance = 0.3;
    return plan;
}

inline options space_game() {
    return own_kinds({{"battle", 45},
                      {"nebula", 20},
                      never_twice("store", 10),
                      never_twice("distress", 15),
                      {"quiet", 10}});
}

inline options many_kinds() {
    std::vector<sm::room_kind> kinds;
    kinds.reserve(32);
    for (int kind = 0; kind < 32; ++kind) {
        kinds.push_back(never_twice(("kind " + std::to_string(kind)).c_str(), 1 + kind % 5));
    }
    return own_kinds(kinds);
}

inline options two_biomes() {
    return own_kinds({{"forest", 30, false, 0, 7}, {"cave", 30, false, 7, -1}, {"camp", 15}, {"riddle", 25}});
}

struct named_options {
    std::string name;
    options plan;
};

/// Rules for the preset's own shape.
inline std::vector<named_options> route_rules() {
    return {
        {"one shop", preset({{"shop", {1}}})},
        {"two shops", preset({{"shop", {2}}})},
        {"three elites", preset({{"elite", {3}}})},
        {"four elites", preset({{"elite", {4}}})},
        {"five elites", preset({{"elite", {5}}})},
        {"no elites", preset({{"elite", {0}}})},
        {"at most one elite", preset({{"elite", at_most(1)}})},
        {"three rests", preset({{"rest", {3}}})},
        {"at least four rests", preset({{"rest", at_least(4)}})},
        {"only the last rest", preset({{"rest", {1}}})},
        {"a second treasure", preset({{"treasure", {2}}})},
        {"three to five events", preset({{"event", {3, 5}}})},
        {"at most two events", preset({{"event", at_most(2)}})},
        {"five to eight monsters", preset({{"monster", {5, 8}}})},
        {"at most five monsters", preset({{"monster", at_most(5)}})},
        {"at least nine monsters", preset({{"monster", at_least(9)}})},
        {"one of each", preset({{"shop", {1}}, {"elite", {1}}, {"rest", {2}}})},
        {"two of each", preset({{"shop", {2}}, {"elite", {2}}, {"rest", {3}}})},
        {"hard mode", preset({{"shop", {1}}, {"elite", {3, 4}}, {"rest", {1, 2}}})},
        {"generous",
         preset({{"shop", {2, 3}}, {"elite", {2, 4}}, {"rest", at_least(3)}, {"event", at_least(2)}})},
        {"only ceilings",
         preset({{"shop", at_most(1)}, {"elite", at_most(2)}, {"rest", at_most(3)}, {"event", at_most(3)}})},
        {"every kind ruled", preset({{"shop", {1, 2}},
                                     {"elite", {1, 3}},
                                     {"rest", {2, 4}},
                                     {"event", {2, 5}},
                                     {"monster", {4, 8}}})},
        {"all but monsters exact", preset({{"shop", {1}}, {"elite", {2}}, {"rest", {2}}, {"event", {3}}})},
        {"every kind exact",
         preset({{"shop", {1}}, {"elite", {2}}, {"rest", {2}}, {"event", {3}}, {"monster", {6}}})},
    };
}

/// One of each type of rule, and some together.
inline std::vector<named_options> stated_rules() {
    const auto with = [](std::vector<rule> rules) { return with_rules(preset(), std::move(rules)); };
    const rule strain = rule::meter({{"monster", 2}, {"elite", 4}, {"event", -1}}, {"rest"}, 11);
    return {
        {"brief", brief()},
        {"shops apart", with({rule::apart({"shop"}, 4)})},
        {"short fights", with({rule::in_a_row({"monster", "elite"}, 2)})},
        {"regular relief", with({rule::every({"rest", "shop", "treasure"}, 5)})},
        {"a rest after each elite", with({rule::followed_by({"elite"}, {"rest"}, 2)})},
        {"a shop before any elite", with({rule::preceded_by({"elite"}, {"shop"})})},
        {"strain", with({strain})},
        {"an early shop", with({rule::count({"shop"}, at_least(1)).in_layers(0, 6)})},
        {"a calm start", with({rule::in_a_row({"monster"}, 2).in_layers(0, sm::middle_layer)})},
        {"a peaceful route", with({rule::in_a_row({"monster", "elite"}, 1).on_some_route()})},
        {"a key for the boss",
         with_rules(with_kind(preset(), {"key"}), {rule::preceded_by({"boss"}, {"key"})})},
        {"keys for the elites",
         with_rules(with_kind(preset(), {"key"}), {rule::preceded_by({"elite"}, {"key"})})},
        {"eight rules", with_rules(brief(), {strain, rule::followed_by({"elite"}, {"rest", "treasure"}, 4),
                                             rule::count({"shop"}, {1, 2})})},
    };
}

/// Other shapes, each with exact shares and with rules.
inline std::vector<named_options> shapes() {
    std::vector<named_options> all;
    for (const named_options& base :
         {named_options{"preset", preset()}, {"balanced", balanced()}, {"two elites", two_elites()}}) {
        const auto add = [&](const char* name, options plan) {
            all.push_back({base.name + ", " + name, std::move(plan)});
        };
        add("one entrance", with_width(base.plan, 1, {3, 5}));
        add("seven entrances", with_width(base.plan, 7, {2, 7}));
        add("one lane", with_width(base.plan, 1, {1}));
        add("narrow", with_width(base.plan, 2, {1, 3}));
        add("two wide", with_width(base.plan, 2, {2}));
        add("wide", with_width(base.plan, 8, {8, 14}));
        add("very wide", with_width(base.plan, 30, {25, 40}));
        add("every extra link", with_links(base.plan, 1.0, sm::unlimited));
        add("two exits", with_links(base.plan, 0.5, 2));
        add("one exit", with_links(base.plan, 0.5, 1));
        add("11 layers", with_layers(base.plan, 11));
        add("12 layers", with_layers(base.plan, 12));
        add("50 layers", with_layers(base.plan, 50));
        add("two bosses", with_override(with_kind(base.plan, {"dragon"}), {-1, {"boss", "dragon"}}));
        add("a gatekeeper", with_override(base.plan, {6, {"elite"}, 1}));
        add("a bottleneck", with_override(base.plan, {sm::middle_layer, {}, 1}));
        add("a wide hall", with_override(base.plan, {4, {}, 9}));
        add("a choice of prize", with_override(base.plan, {sm::middle_layer, {"treasure", "shop", "elite"}}));
        add("a secret room", with_kind(base.plan, never_twice("secret", 2)));
    }
    return all;
}

inline std::vector<named_options> own_games() {
    options like_siblings = space_game();
    like_siblings.siblings_differ = false;
    const options duel = own_kinds({{"fight", 1}, {"talk", 1}});
    const options trio = own_kinds({{"fight", 60}, never_twice("camp", 20), never_twice("market", 20)});
    return {
        {"space", space_game()},
        {"space, like siblings", like_siblings},
        {"space, ruled",
         ruled(space_game(), {{"store", {2, 3}}, {"battle", {4, 8}}, {"distress", at_least(1)}})},
        {"one kind", own_kinds({{"room", 1}})},
        {"two kinds", duel},
        {"two kinds, ruled", ruled(duel, {{"talk", {4, 9}}})},
        {"two kinds, lopsided", own_kinds({{"fight", 90}, {"talk", 10}})},
        {"three kinds", trio},
        {"three kinds, ruled", ruled(trio, {{"camp", {2, 4}}, {"market", {1, 3}}})},
        {"three that never repeat",
         own_kinds({never_twice("red", 1), never_twice("green", 1), never_twice("blue", 1)})},
        {"four that never repeat, ruled", ruled(own_kinds({never_twice("a", 1), never_twice("b", 1),
                                                           never_twice("c", 1), never_twice("d", 1)}),
                                                {{"a", {2, 4}}})},
        {"two biomes", two_biomes()},
        {"two biomes, ruled", ruled(two_biomes(), {{"camp", {2}}})},
        {"32 kinds", many_kinds()},
        {"32 kinds, ruled", ruled(many_kinds(), {{"kind 0", {1}}, {"kind 31", {1, 2}}})},
        {"a key before a door",
         ruled(with_kind(with_kind(preset(), {"key", 0, false, 2, 4}), {"door", 0, false, 10, 12}),
               {{"key", {1}}, {"door", {1}}})},
    };
}

inline std::vector<named_options> long_maps(int layers) {
    const auto often = [&](int low, int high) { return sm::range{layers * low / 100, layers * high / 100}; };
    std::vector<named_options> all{
        {"preset", preset()},
        {"balanced", balanced()},
        {"two elites", two_elites()},
        {"brief", brief()},
        {"rules in proportion",
         preset({{"shop", often(6, 12)}, {"elite", often(6, 18)}, {"rest", at_least(layers / 8)}})},
        {"exact in proportion", preset({{"elite", often(12, 12)}})},
        {"few events", preset({{"event", at_most(4)}, {"shop", at_most(2)}, {"elite", at_most(3)}})},
        {"space", space_game()},
        {"three kinds, ruled",
         ruled(own_kinds({{"fight", 60}, never_twice("camp", 20), never_twice("market", 20)}),
               {{"camp", at_least(5)}})},
        {"three that never repeat",
         own_kinds({never_twice("red", 1), never_twice("green", 1), never_twice("blue", 1)})},
    };
    for (named_options& entry : all) {
        entry.name += ", " + std::to_string(layers) + " layers";
        entry.plan.layers = layers;
    }
    return all;
}

inline std::vector<named_options> all_short() {
    std::vector<named_options> all{
        {"classic", {}}, {"preset", preset()}, {"balanced", balanced()}, {"two elites", two_elites()}};
    for (const auto& more : {route_rules(), stated_rules(), shapes(), own_games()}) {
        all.insert(all.end(), more.begin(), more.end());
    }
    return all;
}

} // namespace rule_sets
