#include "fixtures.hpp"

#include "../support/allocations.hpp"

#include <climits>
#include <limits>

namespace {

/// Whether both ways in refuse the preset after `change`, with that code, option and those words.
template <class Change>
bool preset_refuses(sm::errc code, std::string_view option, std::string_view words, Change change) {
    sm::room_map_options plan = sm::deckbuilder_map_options();
    change(plan);
    return support::refuses_option(sm::room_map_generator::create(plan), code, option, words) &&
           support::refuses_option(sm::generate_room_map(plan, sm::rng{1}), code, option, words);
}

} // namespace

TEST_CASE("options that make no sense are refused by name") {
    const auto refuses = [](std::string_view option, auto change, std::string_view words = {}) {
        return preset_refuses(sm::errc::invalid_argument, option, words, change);
    };
    for (const int value : {0, -1, INT_MIN}) {
        CHECK(refuses("layers", [=](auto& plan) { plan.layers = value; }));
        CHECK(refuses("entrances", [=](auto& plan) { plan.entrances = value; }));
        CHECK(refuses("rooms_per_layer", [=](auto& plan) { plan.rooms_per_layer->low = value; }));
        CHECK(refuses("rooms_per_layer", [=](auto& plan) { plan.rooms_per_layer->high = value; }));
        CHECK(refuses("spacing.x", [=](auto& plan) { plan.spacing.x = value; }));
        CHECK(refuses("spacing.y", [=](auto& plan) { plan.spacing.y = value; }));
        CHECK(refuses("max_exits", [=](auto& plan) { plan.max_exits = value; }));
    }
    for (const int value : {-1, INT_MIN}) {
        CHECK(refuses("jitter.x", [=](auto& plan) { plan.jitter.x = value; }));
        CHECK(refuses("jitter.y", [=](auto& plan) { plan.jitter.y = value; }));
        CHECK(refuses("boss_rise", [=](auto& plan) { plan.boss_rise = value; }));
        CHECK(refuses("max_width_change", [=](auto& plan) { plan.max_width_change = value; }));
        CHECK(refuses(
            "kinds[2].share", [=](auto& plan) { plan.kind("shop").share = value; }, "\"shop\": share is"));
        CHECK(refuses("kinds[2].per_route", [=](auto& plan) { plan.kind("shop").per_route.low = value; }));
        CHECK(refuses("kinds[2].per_map", [=](auto& plan) { plan.kind("shop").per_map = sm::range{value}; }));
        CHECK(refuses("overrides[0].rooms", [=](auto& plan) { plan.overrides[0].rooms = value; }));
    }
    for (const int layer : {16, -17, INT_MAX, INT_MIN}) {
        CHECK(refuses("overrides[1].layer", [=](auto& plan) { plan.overrides[1].layer = layer; }));
    }
    for (const double chance : {-0.1, 1.5, std::numeric_limits<double>::quiet_NaN()}) {
        CHECK(refuses("extra_link_chance", [=](auto& plan) { plan.extra_link_chance = chance; }));
    }
    CHECK(refuses("layers", [](auto& plan) { plan.layers = 1; }));
    CHECK(refuses("kinds[4].per_route", [](auto& plan) { plan.kind("elite").per_route = sm::range{3, 2}; }));
    CHECK(refuses("kinds[4].first_layer", [](auto& plan) { plan.kind("elite").last_layer = 4; }));
    CHECK(refuses("kinds[7].name", [](auto& plan) { plan.kinds.push_back({"shop"}); }));
    CHECK(refuses("kinds[7].name", [](auto& plan) { plan.kinds.emplace_back(); }));
    CHECK(refuses(
        "overrides[4].kinds",
        [](auto& plan) {
            plan.overrides.push_back({-1, {"dragon"}});
        },
        "\"dragon\""));
    CHECK(refuses("overrides[4].rooms", [](auto& plan) {
        plan.overrides.push_back({3, {"shop", "event"}, 3});
    }));
    CHECK(refuses("kinds[1].fills_rest", [](auto& plan) { plan.kind("event").fills_rest = true; }));
    CHECK(refuses(
        "kinds[0].fills_rest", [](auto& plan) { plan.kind("event").share = 90; }, "add up to 115"));
    CHECK(refuses("kinds[0].per_map", [](auto& plan) { plan.kind("monster").per_map = sm::range{20}; }));
}

TEST_CASE("rules that make no sense are refused by name") {
    const auto refuses = [](const std::string& member, const sm::route_rule& senseless) {
        return preset_refuses(sm::errc::invalid_argument, "rules[1]." + member, "the 2nd rule",
                              [&](auto& plan) {
                                  plan.rules = {sm::route_rule::apart({"shop"}, 3), senseless};
                              });
    };
    CHECK(refuses("kinds", sm::route_rule::every({"Rest"}, 7)));
    CHECK(refuses("kinds", sm::route_rule::every({}, 7)));
    CHECK(refuses("others", sm::route_rule::followed_by({"elite"}, {}, 2)));
    CHECK(refuses("others", sm::route_rule::preceded_by({"elite"}, {"key"})));
    CHECK(refuses("others", sm::route_rule::preceded_by({"elite"}, {"shop", "elite"})));
    for (const int number : {0, -1, INT_MIN}) {
        CHECK(refuses("limit", sm::route_rule::apart({"shop"}, number + 1)));
        CHECK(refuses("limit", sm::route_rule::in_a_row({"shop"}, number)));
        CHECK(refuses("limit", sm::route_rule::every({"shop"}, number)));
        CHECK(refuses("limit", sm::route_rule::followed_by({"shop"}, {"rest"}, number)));
    }
    for (const sm::range visits : {sm::range{-1, 2}, sm::range{3, 2}, sm::at_least(0)}) {
        CHECK(refuses("visits", sm::route_rule::count({"shop"}, visits)));
    }
    CHECK(refuses("limit", sm::route_rule::meter({{"elite", 1}}, {}, -1)));
    CHECK(refuses("amounts", sm::route_rule::meter({}, {"rest"}, 5)));
    CHECK(refuses("amounts", sm::route_rule::meter({{"elite", -1}}, {}, 5)));
    CHECK(refuses("amounts[0].kind", sm::route_rule::meter({{"ogre", 1}}, {}, 5)));
    CHECK(refuses("amounts[0].kind", sm::route_rule::meter({{"rest", 1}}, {"rest"}, 5)));
    CHECK(refuses("amounts[1].kind", sm::route_rule::meter({{"elite", 1}, {"elite", 2}}, {}, 5)));
    CHECK(refuses("first_layer", sm::route_rule::every({"rest"}, 7).in_layers(9, 3)));
    CHECK(refuses("first_layer", sm::route_rule::every({"rest"}, 7).in_layers(16, 20)));
    CHECK(refuses("type", {static_cast<sm::route_rule_type>(7), {"rest"}}));
    CHECK(refuses("others", {sm::route_rule_type::count, {"rest"}, {"shop"}, {}, {1}}));
    CHECK(refuses("limit", {sm::route_rule_type::count, {"rest"}, {}, {}, {1}, 3}));
}

TEST_CASE("jitter of half the gap or more is refused") {
    for (const sm::point jitter : {sm::point{44, 0}, {0, 50}, {INT_MAX, INT_MAX}}) {
        sm::room_map_options plan;
        plan.jitter = jitter;
        CHECK(support::fails_with(sm::room_map_generator::create(plan), sm::errc::invalid_argument,
                                  "at most (43, 49)"));
    }
}

TEST_CASE("shapes and counts that cannot be are refused, and the option is named") {
    const auto refuses = [](std::string_view option, std::string_view words, auto change) {
        return preset_refuses(sm::errc::impossible, option, words, change);
    };
    for (const int elites : {6, 9, INT_MAX}) {
        CHECK(refuses("kinds[4].per_route", "\"elite\"",
                      [=](auto& plan) { plan.kind("elite").per_route = {elites}; }));
    }
    CHECK(refuses("kinds[3].per_route", "\"rest\"", [](auto& plan) { plan.kind("rest").per_route = {0}; }));
    CHECK(refuses("kinds[4].per_route", "\"rest\" together with per_route of kind \"elite\"", [](auto& plan) {
        plan = rule_sets::ruled(plan, {{"elite", {5}}, {"rest", {5}}});
    }));
    CHECK(refuses("kinds[2].per_route", "\"monster\"", [](auto& plan) {
        plan = rule_sets::ruled(plan, {{"monster", {2}}, {"event", {1}}, {"shop", {1}}, {"elite", {1}}});
    }));
    CHECK(refuses("kinds[3].per_map", "allow only",
                  [](auto& plan) { plan.kind("rest").per_map = sm::range{2}; }));
    CHECK(refuses("kinds[2].per_map", "allow only",
                  [](auto& plan) { plan.kind("shop").per_map = sm::range{99}; }));
    CHECK(refuses("kinds[3].follows_itself", "layers 13 and 14", [](auto& plan) {
        plan.overrides.push_back({13, {"rest"}});
    }));
    CHECK(refuses("max_exits", "layer 1 needs 4 rooms, but the layer below can lead to only 3;",
                  [](auto& plan) {
                      plan = rule_sets::with_width(plan, 1, {4, 6});
                  }));
    CHECK(refuses("max_width_change", "layer 1", [](auto& plan) {
        plan.entrances = 7;
        plan.max_width_change = 1;
    }));
    // After a lone shop, three siblings would have only monsters and events to be.
    CHECK(refuses("siblings_differ", "layer 3 needs 3 rooms", [](auto& plan) {
        plan.overrides.push_back({2, {"shop"}, 1});
    }));
    CHECK(refuses("kinds", "may appear on layer 0",
                  [](auto& plan) { plan = rule_sets::own_kinds({{"unshared"}}); }));
}

TEST_CASE("options past a limit are refused before any large allocation") {
    const auto refuses = [](std::string_view option, auto change) {
        bool refused = false;
        const support::heap_use use =
            support::measure_heap([&] { refused = preset_refuses(sm::errc::too_large, option, "", change); });
        return refused && use.peak_bytes < 32'000;
    };
    for (const int past : {100'001, INT_MAX}) {
        CHECK(refuses("layers", [=](auto& plan) { plan.layers = past; }));
    }
    for (const int past : {257, INT_MAX}) {
        CHECK(refuses("entrances", [=](auto& plan) { plan.entrances = past; }));
        CHECK(refuses("rooms_per_layer", [=](auto& plan) { plan.rooms_per_layer->high = past; }));
        CHECK(refuses("overrides[0].rooms", [=](auto& plan) { plan.overrides[0].rooms = past; }));
    }
    CHECK(refuses("entrances", [](auto& plan) {
        plan.entrances = 129;
        plan.rooms_per_layer.reset();
    }));
    CHECK(refuses("layers", [](auto& plan) {
        plan = rule_sets::with_layers(rule_sets::with_width(plan, 4, {3, 41}), 100'000);
    }));
    CHECK(refuses("kinds", [](auto& plan) { plan.kinds.resize(33); }));
    CHECK(refuses("rules", [](auto& plan) { plan.rules.resize(65); }));
    CHECK(refuses("rules[0].limit", [](auto& plan) {
        plan.rules = {sm::route_rule::meter({{"elite", 1}}, {}, INT_MAX)};
    }));
    CHECK(refuses("rules[0].amounts[0].amount", [](auto& plan) {
        plan.rules = {sm::route_rule::meter({{"elite", INT_MAX}}, {}, 1)};
    }));
    CHECK(refuses("overrides[0].kinds", [](auto& plan) { plan.overrides[0].kinds.assign(257, "shop"); }));
    CHECK(refuses("kinds[2].share", [](auto& plan) { plan.kind("shop").share = INT_MAX; }));
    CHECK(refuses("spacing", [](auto& plan) { plan.spacing.x = INT_MAX; }));
    CHECK(refuses("spacing", [](auto& plan) { plan.spacing.y = INT_MAX / 14; }));
    CHECK(refuses("spacing", [](auto& plan) { plan.boss_rise = INT_MAX; }));
}

TEST_CASE("extreme values that mean something are handled") {
    sm::room_map_options plan = rule_sets::preset({{"event", sm::at_most(INT_MAX - 1)}});
    plan.kind("shop").first_layer = INT_MIN;
    plan.kind("shop").last_layer = INT_MAX;
    plan.kind("shop").skip_layers = {INT_MIN, INT_MAX, sm::middle_layer, 2};
    plan.kind("elite").first_layer = INT_MAX;
    plan.kind("rest").first_layer = sm::middle_layer;
    plan.kind("event").last_layer = sm::middle_layer;
    require_rules_hold(plan, 50);
    plan = rule_sets::with_rules(
        rule_sets::preset(),
        {sm::route_rule::apart({"shop"}, INT_MAX), sm::route_rule::in_a_row({"monster"}, INT_MAX),
         sm::route_rule::every({"elite"}, INT_MAX),
         sm::route_rule::followed_by({"elite"}, {"event"}, INT_MAX).in_layers(INT_MIN, INT_MAX),
         sm::route_rule::meter({{"elite", 1'000'000}, {"event", -1'000'000}}, {}, 1'000'000)});
    plan.kind("shop").per_map = sm::range{1, 2};
    require_rules_hold(plan, 50);
}

TEST_CASE("the longest map works") {
    require_rules_hold(rule_sets::with_layers(rule_sets::balanced(), 100'000), 1);
}

TEST_CASE("the largest maps work", "[.soak]") {
    for (const sm::room_map_options& plan : {rule_sets::preset(), rule_sets::balanced()}) {
        require_rules_hold(rule_sets::with_layers(rule_sets::with_width(plan, 40, {36, 40}), 100'000), 1);
        require_rules_hold(rule_sets::with_layers(rule_sets::with_width(plan, 256, {200, 256}), 500), 1);
    }
}

TEST_CASE("kinds are found by name") {
    sm::room_map_options plan = sm::deckbuilder_map_options();
    const sm::room_map map = map_of(plan);
    CHECK(plan.find_kind("shop") == 2);
    CHECK(map.find_kind("shop") == 2);
    CHECK_FALSE(plan.find_kind("dragon"));
    CHECK_FALSE(map.find_kind("dragon"));
    CHECK(std::as_const(plan).kind("shop").share == 5);
    CHECK_STOPS(plan.kind("dragon"));
    const sm::room_map classic = map_of({});
    CHECK(classic.rooms()[0].kind == sm::no_kind);
    CHECK(classic.kind_name(0).empty());
}
