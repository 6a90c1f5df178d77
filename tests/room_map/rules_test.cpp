#include "fixtures.hpp"

#include <cmath>
#include <map>
#include <numeric>

namespace {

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

TEST_CASE("the preset and its ruled forms break no rule") {
    require_all_hold(headline_rule_sets(), 5000);
    require_rules_hold(rule_sets::brief(), 1000);
}

TEST_CASE("the same over a million seeds", "[.soak]") {
    require_all_hold(headline_rule_sets(), 1'000'000);
    require_rules_hold(rule_sets::brief(), 1'000'000);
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
    CHECK_FALSE(fault_with([](auto& plan) { plan.kind("event").per_map = sm::range{1}; }).empty());
    CHECK_FALSE(fault_with([](auto& plan) { plan.max_width_change = 0; }).empty());
    sm::room_map_options more_events = rule_sets::preset();
    more_events.kind("event").share = 26;
    CHECK_FALSE(map_check::check_shares(more_events, map).empty());
    for (const sm::route_rule& broken :
         {sm::route_rule::apart({"rest"}, 12), sm::route_rule::count({"shop"}, {5}).on_some_route()}) {
        CHECK_FALSE(fault_with([&](auto& plan) { plan.rules = {broken}; }).empty());
    }
    CHECK_FALSE(fault_with([](auto& plan) { plan.max_exits = 1; }).empty());
    CHECK_FALSE(fault_with([](auto& plan) { plan.jitter.x = 5; }).empty());
    CHECK_FALSE(fault_with([](auto& plan) { plan.overrides.push_back({3, {"shop"}}); }).empty());
}

TEST_CASE("the checker reads each rule as the manual words it") {
    const sm::room_map_options plan = rule_sets::with_layers(rule_sets::own_kinds({{"a"}, {"b"}, {"c"}}), 6);
    const map_check::route_kinds route{0, 0, 1, 2, 0, 1};
    const std::vector<std::pair<sm::route_rule, sm::route_rule>> obeyed_and_broken{
        {sm::route_rule::count({"a", "c"}, {4}), sm::route_rule::count({"a"}, {4})},
        {sm::route_rule::apart({"b"}, 3), sm::route_rule::apart({"b"}, 4)},
        {sm::route_rule::in_a_row({"a", "b"}, 3), sm::route_rule::in_a_row({"a", "b"}, 2)},
        {sm::route_rule::every({"c"}, 4), sm::route_rule::every({"c"}, 3)},
        {sm::route_rule::followed_by({"a"}, {"b"}, 2), sm::route_rule::followed_by({"a"}, {"b"}, 1)},
        {sm::route_rule::followed_by({"c"}, {"b"}, 9), sm::route_rule::followed_by({"b"}, {"a"}, 9)},
        {sm::route_rule::preceded_by({"c"}, {"b"}), sm::route_rule::preceded_by({"b"}, {"c"})},
        {sm::route_rule::meter({{"a", 2}, {"b", 1}}, {"c"}, 5),
         sm::route_rule::meter({{"a", 2}, {"b", 1}}, {"c"}, 4)},
        {sm::route_rule::meter({{"a", -9}, {"b", 1}}, {}, 1),
         sm::route_rule::meter({{"a", -9}, {"b", 1}, {"c", 1}}, {}, 1)},
        {sm::route_rule::apart({"a"}, 3).in_layers(1, -1),
         sm::route_rule::preceded_by({"c"}, {"b"}).in_layers(sm::middle_layer, 5)}};
    for (const auto& [obeyed, broken] : obeyed_and_broken) {
        CHECK(map_check::rule_reader{plan, obeyed}.obeyed_by(route));
        CHECK_FALSE(map_check::rule_reader{plan, broken}.obeyed_by(route));
    }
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
            REQUIRE(std::abs(100 * count_of_kind(map, name, {1, 13}) - free_rooms * percent) < 100);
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

TEST_CASE("the brief keeps its forks, and spreads its visits over the layers and both sides") {
    constexpr int seeds = 2000;
    int forks = 0;
    std::map<std::string, std::map<int, int>> by_layer;
    std::map<std::string, int> by_side[2];
    for_each_map(rule_sets::brief(), seeds, [&](const sm::room_map& map, int) {
        forks += count_forks(map);
        for (int id = 0; id < map.room_count(); ++id) {
            const sm::room room = map.rooms()[id];
            const std::string name{map.kind_name(id)};
            ++by_layer[name][room.layer];
            ++by_side[room.position.x < 250 ? 0 : 1][name];
        }
    });
    CHECK(forks >= 9 * seeds);
    // Each route needs a rest in layer 5 or 6, and another by layer 12.
    CHECK(std::abs(1.0 * by_layer["rest"][5] / by_layer["rest"][6] - 1) < 0.25);
    for (const int layer : {9, 10, 11}) {
        CHECK(2 * by_layer["rest"][layer] > by_layer["rest"][12]);
    }
    for (const char* name : {"rest", "elite", "shop", "burning elite"}) {
        INFO(name);
        CHECK(std::abs(1.0 * by_side[0][name] / by_side[1][name] - 1) < 0.15);
        for (const int layer : {5, 6, 7, 9, 10, 11, 12}) {
            CHECK(by_layer[name][layer] > seeds / 50);
        }
    }
}

TEST_CASE("a long map of the brief keeps its forks too") {
    CHECK(count_forks(map_of(rule_sets::with_layers(rule_sets::brief(), 800))) >= 9 * 800 / 16);
}

TEST_CASE("an extra link is left out only where it would break a rule") {
    sm::room_map_options flat = rule_sets::with_links(rule_sets::brief(), 1.0, sm::unlimited);
    flat.jitter.y = 0;
    flat.siblings_differ = false;
    int gaps = 0;
    for_each_map(flat, 40, [&](const sm::room_map& map, int) {
        for (int left = 0; left + 1 < map.layer(map.layers() - 1).front(); ++left) {
            if (map.rooms()[left].layer != map.rooms()[left + 1].layer ||
                map.exits(left).back() == map.exits(left + 1).front()) {
                continue;
            }
            ++gaps;
            sm::room_map_snapshot rightwards = map.snapshot();
            sm::room_map_snapshot leftwards = rightwards;
            ++rightwards.last_exits[map_check::at(left)];
            --leftwards.first_exits[map_check::at(left + 1)];
            for (const sm::room_map_snapshot& linked : {rightwards, leftwards}) {
                REQUIRE_FALSE(
                    map_check::check_map(flat, *sm::room_map::restore(sm::detail::sealed(linked))).empty());
            }
        }
    });
    CHECK(gaps > 40);
}

TEST_CASE("under one in a hundred of the preset's forks offers the same kind with the same exits") {
    int forks = 0;
    int idle = 0;
    for_each_map(rule_sets::preset(), 1000, [&](const sm::room_map& map, int) {
        forks += count_forks(map);
        for (int id = 0; id < map.room_count(); ++id) {
            for (const int exit : map.exits(id)) {
                idle += exit != map.exits(id).front() && map.kind_name(exit) == map.kind_name(exit - 1) &&
                                map.exits(exit) == map.exits(exit - 1)
                            ? 1
                            : 0;
            }
        }
    });
    CHECK(100 * idle < forks);
}

TEST_CASE("mixed layers, short maps and bottlenecks give maps") {
    using namespace rule_sets;
    options short_with_rests = with_layers(preset(), 11);
    short_with_rests.kind("rest").share = 17;
    for (const options& plan :
         {with_override(preset({{"elite", {1}}}), {0, {"monster", "event", "elite"}}),
          with_override(with_override(preset(), {6, {"elite", "monster", "event"}}),
                        {7, {"event", "monster", "elite"}}),
          ruled(own_kinds({{"opening"}, {"usual", 4, false, 2}}), {{"opening", {2, 3}}}), short_with_rests,
          with_override(with_layers(preset(), 10), {sm::middle_layer, {}, 1}),
          with_rules(
              with_override(with_layers(with_width(preset(), 4, {3}), 13), {9, {"monster", "rest"}}),
              {sm::route_rule::count({"elite"}, {2, 4}), sm::route_rule::preceded_by({"elite"}, {"event"})}),
          with_layers(preset({{"event", {5}}, {"shop", {5}}, {"elite", at_least(5)}}), 20)}) {
        require_rules_hold(plan, 100);
    }
}

TEST_CASE("max_width_change bounds the change of width, and every width still comes up") {
    for (sm::room_map_options plan : {sm::room_map_options{}, rule_sets::preset(), rule_sets::brief()}) {
        plan = rule_sets::with_override(rule_sets::with_width(plan, 4, {2, 6}), {10, {}, 1});
        plan.max_width_change = 1;
        require_rules_hold(plan, 100);
        std::map<int, int> widths;
        for_each_map(plan, 200, [&](const sm::room_map& map, int) { ++widths[map.layer(4).size()]; });
        CHECK(widths.size() == 5);
    }
}
