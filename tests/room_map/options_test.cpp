#include "fixtures.hpp"

#include "../support/allocations.hpp"

#include <climits>
#include <limits>

namespace {

/// Whether `create` refuses the preset after `change`, with that code and those words.
template <class Change>
bool preset_refuses(sm::errc code, std::string_view words, Change change) {
    sm::room_map_options plan = sm::deckbuilder_map_options();
    change(plan);
    return support::fails_with(sm::room_map_generator::create(plan), code, words);
}

} // namespace

TEST_CASE("options that make no sense are refused by name") {
    const auto refuses = [](std::string_view words, auto change) {
        return preset_refuses(sm::errc::invalid_argument, words, change);
    };
    for (const int value : {0, -1, INT_MIN}) {
        CHECK(refuses("layers is", [=](auto& plan) { plan.layers = value; }));
        CHECK(refuses("entrances is", [=](auto& plan) { plan.entrances = value; }));
        CHECK(refuses("rooms_per_layer.low is", [=](auto& plan) { plan.rooms_per_layer->low = value; }));
        CHECK(refuses("rooms_per_layer.high is", [=](auto& plan) { plan.rooms_per_layer->high = value; }));
        CHECK(refuses("spacing.x is", [=](auto& plan) { plan.spacing.x = value; }));
        CHECK(refuses("spacing.y is", [=](auto& plan) { plan.spacing.y = value; }));
        CHECK(refuses("max_exits is", [=](auto& plan) { plan.max_exits = value; }));
    }
    for (const int value : {-1, INT_MIN}) {
        CHECK(refuses("jitter.x is", [=](auto& plan) { plan.jitter.x = value; }));
        CHECK(refuses("jitter.y is", [=](auto& plan) { plan.jitter.y = value; }));
        CHECK(refuses("boss_rise is", [=](auto& plan) { plan.boss_rise = value; }));
        CHECK(refuses("\"shop\": share is", [=](auto& plan) { plan.kind("shop").share = value; }));
        CHECK(
            refuses("\"shop\": per_route is", [=](auto& plan) { plan.kind("shop").per_route.low = value; }));
        CHECK(refuses("overrides[0].rooms is", [=](auto& plan) { plan.overrides[0].rooms = value; }));
    }
    for (const int layer : {16, -17, INT_MAX, INT_MIN}) {
        CHECK(refuses("overrides[1].layer is", [=](auto& plan) { plan.overrides[1].layer = layer; }));
    }
    for (const double chance : {-0.1, 1.5, std::numeric_limits<double>::quiet_NaN()}) {
        CHECK(refuses("extra_link_chance is", [=](auto& plan) { plan.extra_link_chance = chance; }));
    }
    CHECK(refuses("layers is 1", [](auto& plan) { plan.layers = 1; }));
    CHECK(refuses("\"elite\": per_route is 3 to 2", [](auto& plan) {
        plan.kind("elite").per_route = {3, 2};
    }));
    CHECK(refuses("\"elite\": first_layer is 5", [](auto& plan) { plan.kind("elite").last_layer = 4; }));
    CHECK(refuses("kinds[7].name is \"shop\"", [](auto& plan) { plan.kinds.push_back({"shop"}); }));
    CHECK(refuses("kinds[7].name is \"\"", [](auto& plan) { plan.kinds.emplace_back(); }));
    CHECK(refuses("has \"dragon\"", [](auto& plan) { plan.overrides.push_back({-1, {"dragon"}}); }));
    CHECK(refuses("rooms = 3 and a list of 2", [](auto& plan) {
        plan.overrides.push_back({3, {"shop", "event"}, 3});
    }));
    CHECK(refuses("both have fills_rest", [](auto& plan) { plan.kind("event").fills_rest = true; }));
    CHECK(refuses("add up to 115", [](auto& plan) { plan.kind("event").share = 90; }));
}

TEST_CASE("jitter of half the gap or more is refused") {
    for (const sm::point jitter : {sm::point{44, 0}, {0, 50}, {INT_MAX, INT_MAX}}) {
        sm::room_map_options plan;
        plan.jitter = jitter;
        CHECK(support::fails_with(sm::room_map_generator::create(plan), sm::errc::invalid_argument,
                                  "at most (43, 49)"));
    }
}

TEST_CASE("rules that cannot be met are refused, and the kind is named") {
    const auto refuses = [](std::string_view words, auto change) {
        return preset_refuses(sm::errc::impossible, words, change);
    };
    for (const int elites : {6, 9, INT_MAX}) {
        CHECK(
            refuses("\"elite\": per_route is", [=](auto& plan) { plan.kind("elite").per_route = {elites}; }));
    }
    CHECK(refuses("room for only 5", [](auto& plan) { plan.kind("elite").per_route = {9}; }));
    CHECK(refuses("\"rest\": per_route is 0, but overrides",
                  [](auto& plan) { plan.kind("rest").per_route = {0}; }));
    CHECK(refuses("\"rest\", \"elite\": per_route needs 9", [](auto& plan) {
        plan = rule_sets::ruled(plan, {{"elite", {5}}, {"rest", {5}}});
    }));
    CHECK(refuses("can fill only", [](auto& plan) {
        plan = rule_sets::ruled(plan, {{"monster", {2}}, {"event", {1}}, {"shop", {1}}, {"elite", {1}}});
    }));
    CHECK(refuses("\"rest\" may not follow itself", [](auto& plan) {
        plan.overrides.push_back({13, {"rest"}});
    }));
    CHECK(refuses("\"elite\": its share is 55", [](auto& plan) { plan.kind("elite").share = 55; }));
    CHECK(refuses("layer 1 needs 4 rooms", [](auto& plan) {
        plan = rule_sets::with_width(plan, 1, {4, 6});
    }));
    // After a lone shop, three siblings would have only monsters and events to be.
    CHECK(refuses("layer 3 needs 3 rooms", [](auto& plan) { plan.overrides.push_back({2, {"shop"}, 1}); }));
    CHECK(refuses("may appear on layer 0", [](auto& plan) { plan = rule_sets::own_kinds({{"unshared"}}); }));
}

TEST_CASE("options past a limit are refused before any large allocation") {
    const auto refuses = [](std::string_view words, auto change) {
        bool refused = false;
        const support::heap_use use =
            support::measure_heap([&] { refused = preset_refuses(sm::errc::too_large, words, change); });
        return refused && use.peak_bytes < 32'000;
    };
    for (const int past : {100'001, INT_MAX}) {
        CHECK(refuses("layers is", [=](auto& plan) { plan.layers = past; }));
    }
    for (const int past : {257, INT_MAX}) {
        CHECK(refuses("entrances is", [=](auto& plan) { plan.entrances = past; }));
        CHECK(refuses("rooms_per_layer.high is", [=](auto& plan) { plan.rooms_per_layer->high = past; }));
        CHECK(refuses("overrides[0].rooms is", [=](auto& plan) { plan.overrides[0].rooms = past; }));
    }
    CHECK(refuses("entrances is 129", [](auto& plan) {
        plan.entrances = 129;
        plan.rooms_per_layer.reset();
    }));
    CHECK(refuses("4000000 rooms", [](auto& plan) {
        plan = rule_sets::with_layers(rule_sets::with_width(plan, 4, {3, 41}), 100'000);
    }));
    CHECK(refuses("kinds has 33", [](auto& plan) { plan.kinds.resize(33); }));
    CHECK(refuses("kinds has 257", [](auto& plan) { plan.overrides[0].kinds.assign(257, "shop"); }));
    CHECK(refuses("share is", [](auto& plan) { plan.kind("shop").share = INT_MAX; }));
    CHECK(refuses("32 bits", [](auto& plan) { plan.spacing.x = INT_MAX; }));
    CHECK(refuses("32 bits", [](auto& plan) { plan.spacing.y = INT_MAX / 14; }));
    CHECK(refuses("32 bits", [](auto& plan) { plan.boss_rise = INT_MAX; }));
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
