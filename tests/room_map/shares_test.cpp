#include "fixtures.hpp"

#include <cmath>
#include <map>

namespace {

/// The percentage of the preset's free rooms that each kind takes, over many seeds.
std::map<std::string, double> percentages(const sm::room_map_options& plan, int seeds) {
    std::map<std::string, double> counts;
    double free_rooms = 0;
    for_each_map(plan, seeds, [&](const sm::room_map& map, int) {
        for (int id = 0; id < map.room_count(); ++id) {
            if (const int layer = map.rooms()[id].layer; layer > 0 && layer < 14 && layer != 8) {
                ++counts[std::string{map.kind_name(id)}];
                ++free_rooms;
            }
        }
    });
    for (auto& [name, count] : counts) {
        count *= 100 / free_rooms;
    }
    return counts;
}

bool is_close(double measured, double wanted) {
    return std::abs(measured - wanted) < 0.15;
}

} // namespace

TEST_CASE("each map has each share, rounded up or down, under rules that leave room for it") {
    using namespace rule_sets;
    const auto with = [](const rule& stated) { return with_rules(preset(), {stated}); };
    for (const options& plan :
         {preset(), space_game(), two_biomes(), many_kinds(), own_kinds({{"fight", 90}, {"talk", 10}}),
          with_layers(preset(), 300), preset({{"elite", at_most(2)}, {"shop", at_most(2)}}),
          preset({{"monster", {5, 8}}}), with(rule::apart({"shop"}, 3)),
          with(rule::in_a_row({"monster", "elite"}, 3)), with(rule::followed_by({"elite"}, {"rest"}, 2)),
          with(rule::meter({{"monster", 2}, {"elite", 4}}, {"rest"}, 15)),
          with(rule::count({"elite"}, {0}).on_some_route())}) {
        require_exact_shares(plan, 100);
    }
}

TEST_CASE("a share is exact on average, however few the rooms") {
    for (const int free_rooms : {3, 8, 10}) {
        const sm::room_map_options plan = rule_sets::with_layers(
            rule_sets::with_width(rule_sets::own_kinds({{"rare", 5}, {"odd", 33}, {"usual", 0, true}}), 1,
                                  {1}),
            free_rooms);
        constexpr int seeds = 10'000;
        double rare = 0;
        double odd = 0;
        for_each_map(plan, seeds, [&](const sm::room_map& map, int) {
            rare += count_of_kind(map, "rare");
            odd += count_of_kind(map, "odd");
        });
        CHECK(std::abs(rare / seeds - 0.05 * free_rooms) < 0.015);
        CHECK(std::abs(odd / seeds - 0.33 * free_rooms) < 0.015);
    }
}

TEST_CASE("a rule that already holds changes no map") {
    using namespace rule_sets;
    for (const options& plan :
         {preset({{"boss", {1}}}), preset({{"rest", at_least(1)}, {"elite", at_most(5)}}),
          with_rules(preset(), {rule::apart({"shop"}, 2),
                                rule::preceded_by({"boss"}, {"treasure"}).on_some_route()})}) {
        for_each_map(plan, 20,
                     [](const sm::room_map& map, int seed) { REQUIRE(map == map_of(preset(), seed)); });
    }
}

TEST_CASE("where a rule forces one kind off its share, the kind that fills the rest gives way") {
    std::map<std::string, double> brief = percentages(rule_sets::brief(), 1000);
    CHECK((is_close(brief["event"], 22) && is_close(brief["shop"], 5) && is_close(brief["elite"], 8)));
    // Every route needs two rests among its twelve free rooms.
    CHECK((brief["rest"] > 12 && brief["rest"] < 100.0 * 2 / 12));

    std::map<std::string, double> shops = percentages(rule_sets::preset({{"shop", {1, 2}}}), 1000);
    CHECK((is_close(shops["event"], 22) && is_close(shops["rest"], 12) && is_close(shops["elite"], 8)));
    CHECK(shops["shop"] < 100.0 / 12);

    std::map<std::string, double> calm = percentages(rule_sets::preset({{"elite", {0}}}), 1000);
    CHECK((is_close(calm["event"], 22) && is_close(calm["rest"], 12) && is_close(calm["monster"], 61)));
}

TEST_CASE("a rule that some layouts meet more easily than others skews no other kind's share") {
    using namespace rule_sets;
    for (const rule& tight :
         {rule::every({"rest", "shop", "treasure"}, 5), rule::preceded_by({"elite"}, {"shop"}),
          rule::count({"shop"}, {3}).on_some_route()}) {
        std::map<std::string, double> found = percentages(with_rules(preset(), {tight}), 600);
        CHECK((is_close(found["event"], 22) && is_close(found["rest"], 12) && is_close(found["elite"], 8)));
    }
}

TEST_CASE("a share that a rule forces up is nearly always only rounded up") {
    // Every route needs a shop under layer 5. Three can do it, and the share is 2.4.
    using namespace rule_sets;
    const options plan = with_rules(preset(), {rule::every({"rest", "shop", "treasure"}, 5)});
    int missed = 0;
    for_each_map(plan, 300, [&](const sm::room_map& map, int) {
        missed += map_check::check_shares(plan, map).empty() ? 0 : 1;
    });
    CHECK(missed <= 15);
}

TEST_CASE("no room over its kind's share could be the kind that fills the rest") {
    const sm::room_map_options plan = rule_sets::brief();
    int surplus_maps = 0;
    for_each_map(plan, 100, [&](const sm::room_map& map, int) {
        const int free_rooms =
            map.room_count() - map.layer(0).size() - map.layer(8).size() - map.layer(14).size() - 1;
        const bool over = 100 * (count_of_kind(map, "rest", {1, 13}) - 1) >= 12 * free_rooms;
        surplus_maps += over ? 1 : 0;
        for (int id = 0; over && id < map.layer(14).front(); ++id) {
            sm::room_map changed = map;
            changed.set_kind(id, "monster").value();
            REQUIRE((map.kind_name(id) != "rest" || !map_check::check_map(plan, changed).empty()));
        }
    });
    CHECK(surplus_maps > 20);
}

TEST_CASE("per_map replaces a share, counts fixed rooms, and is drawn evenly") {
    sm::room_map_options plan = rule_sets::preset();
    plan.kind("shop").per_map = sm::range{0, 3};
    plan.kind("treasure").per_map = sm::range{7};
    require_exact_shares(plan, 100);
    std::map<int, int> shops;
    for_each_map(plan, 2000, [&](const sm::room_map& map, int) { ++shops[count_of_kind(map, "shop")]; });
    for (int count = 0; count <= 3; ++count) {
        CHECK(std::abs(shops[count] - 500) < 70);
    }
}

TEST_CASE("per_map narrows the fixed layers of its kind, on a long map too") {
    sm::room_map_options plan = rule_sets::with_rules(rule_sets::with_layers(rule_sets::preset(), 60),
                                                      {sm::route_rule::apart({"shop"}, 3)});
    plan.kind("rest").per_map = sm::range{3};
    plan.kind("treasure").per_map = sm::at_most(3);
    require_rules_hold(plan, 50);
}

TEST_CASE("above a per_map with no upper bound, the share applies") {
    sm::room_map_options plan = rule_sets::preset();
    plan.kind("event").per_map = sm::at_least(1);
    plan.kind("shop").per_map = sm::at_least(6);
    CHECK(is_close(percentages(plan, 1000)["event"], 22));
    for_each_map(plan, 100, [](const sm::room_map& map, int) { REQUIRE(count_of_kind(map, "shop") == 6); });
}

TEST_CASE("a rule about order adds no fixed kind, and only the keys that its doors need") {
    using namespace rule_sets;
    std::map<std::string, double> late =
        percentages(with_rules(preset(), {rule::preceded_by({"elite"}, {"treasure"})}), 500);
    CHECK((late["treasure"] == 0 && is_close(late["elite"], 8)));
    std::map<std::string, double> locked =
        percentages(with_rules(with_kind(preset(), {"key"}), {rule::preceded_by({"elite"}, {"key"})}), 500);
    CHECK((is_close(locked["elite"], 8) && is_close(locked["event"], 22) && locked["key"] < 8));
}
