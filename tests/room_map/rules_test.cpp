#include "fixtures.hpp"

#include <cmath>
#include <map>
#include <numeric>

namespace {

int count_of_kind(const sm::room_map& map, std::string_view name, sm::range layers = sm::at_least(0)) {
    int count = 0;
    for (int id = 0; id < map.room_count(); ++id) {
        count += layers.contains(map.rooms()[id].layer) && map.kind_name(id) == name ? 1 : 0;
    }
    return count;
}

bool layer_is_all(const sm::room_map& map, int layer, std::string_view name) {
    return count_of_kind(map, name, {layer}) == map.layer(layer).size();
}

void require_all_hold(const std::vector<rule_sets::named_options>& all, int seeds) {
    for (const rule_sets::named_options& entry : all) {
        INFO(entry.name);
        require_rules_hold(entry.plan, seeds);
    }
}

std::vector<rule_sets::named_options> headline_rule_sets() {
    return {{"preset", rule_sets::preset()},
            {"balanced", rule_sets::balanced()},
            {"two elites", rule_sets::two_elites()}};
}

} // namespace

TEST_CASE("the preset and its two ruled forms break no rule") {
    require_all_hold(headline_rule_sets(), 5000);
}

TEST_CASE("the same over a million seeds", "[.soak]") {
    require_all_hold(headline_rule_sets(), 1'000'000);
}

TEST_CASE("other rules, shapes and kinds break no rule") {
    require_all_hold(rule_sets::all_short(), 60);
    require_all_hold(rule_sets::long_maps(200), 4);
    require_all_hold(rule_sets::long_maps(2000), 1);
}

TEST_CASE("the same over many seeds", "[.soak]") {
    require_all_hold(rule_sets::all_short(), 20'000);
    require_all_hold(rule_sets::long_maps(2000), 200);
}

TEST_CASE("the checker notices each rule that a map was not made for") {
    const sm::room_map map = map_of(rule_sets::preset());
    const auto fault_with = [&](auto change) {
        sm::room_map_options plan = rule_sets::preset();
        change(plan);
        return map_check::check_map(plan, map);
    };
    CHECK(fault_with([](auto&) {}).empty());
    CHECK_FALSE(fault_with([](auto& plan) { plan.kind("shop").per_route = sm::at_least(3); }).empty());
    CHECK_FALSE(fault_with([](auto& plan) { plan.kind("event").per_route = sm::at_most(1); }).empty());
    CHECK_FALSE(fault_with([](auto& plan) { plan.kind("monster").follows_itself = false; }).empty());
    CHECK_FALSE(fault_with([](auto& plan) { plan.kind("event").first_layer = 12; }).empty());
    CHECK_FALSE(fault_with([](auto& plan) { plan.kind("event").share = 26; }).empty());
    CHECK_FALSE(fault_with([](auto& plan) { plan.max_exits = 1; }).empty());
    CHECK_FALSE(fault_with([](auto& plan) { plan.jitter.x = 5; }).empty());
    CHECK_FALSE(fault_with([](auto& plan) { plan.overrides.push_back({3, {"shop"}}); }).empty());
}

TEST_CASE("per_route holds on every route, listed one by one") {
    for_each_map(rule_sets::balanced(), 30, [](const sm::room_map& map, int) {
        for (const std::vector<int>& route : all_routes(map, map.layer(0))) {
            std::map<std::string_view, int> visits;
            for (const int id : route) {
                ++visits[map.kind_name(id)];
            }
            REQUIRE((sm::range{1, 2}.contains(visits["shop"]) && sm::range{1, 3}.contains(visits["elite"]) &&
                     visits["rest"] >= 2));
        }
    });
}

TEST_CASE("the preset is the act that it describes") {
    constexpr int seeds = 1000;
    int rooms = 0;
    int links = 0;
    for_each_map(sm::deckbuilder_map_options(), seeds, [&](const sm::room_map& map, int) {
        REQUIRE(map.layers() == 16);
        REQUIRE((layer_is_all(map, 0, "monster") && layer_is_all(map, 8, "treasure") &&
                 layer_is_all(map, 14, "rest")));
        REQUIRE((count_of_kind(map, "treasure") == map.layer(8).size() && count_of_kind(map, "boss") == 1));
        REQUIRE(count_of_kind(map, "elite", {0, 4}) + count_of_kind(map, "rest", {0, 4}) +
                    count_of_kind(map, "rest", {13}) ==
                0);
        const int free_rooms =
            map.room_count() - map.layer(0).size() - map.layer(8).size() - map.layer(14).size() - 1;
        for (const auto& [name, percent] :
             {std::pair{"shop", 5}, {"rest", 12}, {"event", 22}, {"elite", 8}}) {
            REQUIRE(count_of_kind(map, name, {1, 13}) == (free_rooms * percent + 50) / 100);
        }
        rooms += map.room_count();
        for (int id = 0; id < map.room_count(); ++id) {
            links += map.exits(id).size();
        }
    });
    CHECK(sm::range{58, 62}.contains(rooms / seeds));
    CHECK(sm::range{70, 80}.contains(links / seeds));
}

TEST_CASE("the preset keeps its landmarks at any number of layers") {
    for (int layers = 2; layers <= 40; ++layers) {
        INFO(layers << " layers");
        const sm::room_map_options plan = rule_sets::with_layers(rule_sets::preset(), layers);
        require_rules_hold(plan, 60);
        require_rules_hold(rule_sets::with_width(plan, 1, {2}), 10);
        const sm::room_map map = map_of(plan);
        CHECK((layer_is_all(map, 0, "monster") && layer_is_all(map, layers - 1, "boss")));
        CHECK((layers < 3 || layer_is_all(map, layers - 2, "rest")));
        CHECK((layers < 5 || layer_is_all(map, layers / 2, "treasure")));
        CHECK((layers < 8 || count_of_kind(map, "elite") > 0));
    }
}

TEST_CASE("ruled maps look varied") {
    for (const rule_sets::named_options& entry : headline_rule_sets()) {
        INFO(entry.name);
        constexpr int seeds = 10'000;
        const std::vector<int> free_layers{1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13};
        int uniform = 0;
        int links = 0;
        std::vector<double> rooms(16);
        std::vector<std::vector<double>> counts(entry.plan.kinds.size(), rooms);
        for_each_map(entry.plan, seeds, [&](const sm::room_map& map, int) {
            for (const sm::room& room : map.rooms()) {
                ++rooms[map_check::at(room.layer)];
                ++counts[map_check::at(room.kind)][map_check::at(room.layer)];
            }
            for (int id = 0; id < map.room_count(); ++id) {
                links += map.exits(id).size();
            }
            for (const int layer : free_layers) {
                const std::string_view name = map.kind_name(map.layer(layer).front());
                uniform +=
                    (name == "shop" || name == "rest" || name == "elite") && layer_is_all(map, layer, name)
                        ? 1
                        : 0;
            }
        });
        CHECK(sm::range{70, 80}.contains(links / seeds));
        CHECK(uniform <= 0.05 * 12 * seeds);
        for (const char* name : {"event", "shop", "rest", "elite"}) {
            INFO(name);
            const std::size_t kind = map_check::at(*entry.plan.find_kind(name));
            std::vector<double> shares;
            for (const int layer : free_layers) {
                if (map_check::may_appear(entry.plan, entry.plan.kinds[kind], layer)) {
                    shares.push_back(counts[kind][map_check::at(layer)] / rooms[map_check::at(layer)]);
                }
            }
            const double usual = std::accumulate(shares.begin() + 1, shares.end(), 0.0) /
                                 static_cast<double>(shares.size() - 1);
            CHECK(shares.front() / usual <= 1.25);
        }
    }
}

TEST_CASE("no kind favours one side of the map") {
    using namespace rule_sets;
    for (const named_options& entry : {named_options{"one entrance", with_width(balanced(), 1, {3, 5})},
                                       {"narrow", with_width(balanced(), 4, {1, 3})},
                                       {"exact shares", own_kinds({{"fight", 80}, {"event", 20}})}}) {
        INFO(entry.name);
        std::vector<double> leftmost(entry.plan.kinds.size());
        std::vector<double> rightmost(entry.plan.kinds.size());
        for_each_map(entry.plan, 4000, [&](const sm::room_map& map, int) {
            for (int layer = 0; layer < map.layers(); ++layer) {
                ++leftmost[map_check::at(map.rooms()[map.layer(layer).front()].kind)];
                ++rightmost[map_check::at(map.rooms()[map.layer(layer).back()].kind)];
            }
        });
        for (std::size_t kind = 0; kind < leftmost.size(); ++kind) {
            CHECK(std::abs(leftmost[kind] / rightmost[kind] - 1) < 0.07);
        }
    }
}

TEST_CASE("with a per_route rule, shares are weights") {
    sm::room_map_options plan;
    plan.kinds = {{"common", 6}, {"rare", 1}, {"middling", 3}};
    plan.kind("common").per_route = sm::at_most(15);
    double rooms = 0;
    double rare = 0;
    double middling = 0;
    for_each_map(plan, 1000, [&](const sm::room_map& map, int) {
        rooms += map.room_count();
        rare += count_of_kind(map, "rare");
        middling += count_of_kind(map, "middling");
    });
    CHECK(std::abs(rare / rooms - 0.1) < 0.01);
    CHECK(std::abs(middling / rooms - 0.3) < 0.01);
}

TEST_CASE("a range of visits is used from end to end") {
    std::map<int, int> most_elites;
    for_each_map(rule_sets::balanced(), 300, [&](const sm::room_map& map, int) {
        ++most_elites[sm::kind_per_route(map, *map.find_kind("elite")).high];
    });
    CHECK((most_elites[1] > 0 && most_elites[2] > 0 && most_elites[3] > 0));
}

TEST_CASE("a required visit makes use of a fixed room when the ceiling leaves no other way") {
    const sm::room_map_options plan = rule_sets::preset({{"shop", {1}}, {"elite", {2}}});
    require_rules_hold(rule_sets::with_override(plan, {8, {"shop", "treasure", "elite", "treasure"}}), 300);
}

TEST_CASE("ceilings that barely fill a route are met") {
    sm::room_map_options plan = rule_sets::with_layers(
        rule_sets::own_kinds({{"a", 33}, rule_sets::never_twice("b", 17), rule_sets::never_twice("c", 16)}),
        150);
    plan.siblings_differ = false;
    require_rules_hold(rule_sets::ruled(plan, {{"a", {73, 75}}, {"b", {14, 21}}}), 5);
}

TEST_CASE("a later override changes only what it sets") {
    const sm::room_map map = map_of(rule_sets::with_override(rule_sets::preset(), {8, {}, 1}));
    CHECK(map.layer(8).size() == 1);
    CHECK(layer_is_all(map, 8, "treasure"));
    CHECK(layer_is_all(map_of(rule_sets::with_override(rule_sets::preset(), {-8, {"event"}})), 8, "event"));
}
