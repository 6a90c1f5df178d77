#include "fixtures.hpp"

#include "classic_recipe.hpp"

#include <climits>
#include <cmath>
#include <set>

namespace {

std::vector<int> layer_sizes(const sm::room_map& map) {
    std::vector<int> sizes(map_check::at(map.layers()));
    for (const sm::room& room : map.rooms()) {
        ++sizes[map_check::at(room.layer)];
    }
    return sizes;
}

bool links_as_the_recipe_does(const sm::room_map& map) {
    std::vector<classic_recipe::layer> layers(map_check::at(map.layers()));
    for (const sm::room& room : map.rooms()) {
        layers[map_check::at(room.layer)].push_back({room.position.x, room.position.y});
    }
    classic_recipe::link(layers);
    for (int id = 0; id < map.room_count(); ++id) {
        const int layer = map.rooms()[id].layer;
        std::set<int> expected;
        for (const std::size_t place :
             layers[map_check::at(layer)][map_check::at(id - map.layer(layer).front())].exits) {
            expected.insert(map.layer(layer + 1)[static_cast<int>(place)]);
        }
        if (expected != std::set<int>(map.exits(id).begin(), map.exits(id).end())) {
            return false;
        }
    }
    return true;
}

sm::room_map_options classic_with(int entrances, sm::point spacing, sm::point jitter) {
    sm::room_map_options plan;
    plan.entrances = entrances;
    plan.spacing = spacing;
    plan.jitter = jitter;
    return plan;
}

} // namespace

TEST_CASE("the crossing test tells crossing and touching from parting") {
    using map_check::side;
    CHECK(side({0, 0}, {10, 10}, {0, 10}) == 1);
    CHECK(side({0, 0}, {10, 10}, {10, 0}) == -1);
    CHECK(side({INT_MIN, INT_MIN}, {INT_MAX, INT_MAX}, {5, 5}) == 0);
    CHECK(side({INT_MIN, INT_MIN}, {INT_MAX, INT_MAX}, {5, 6}) == 1);
    CHECK(map_check::segments_meet({0, 0}, {10, 10}, {8, 1}, {2, 9}));
    CHECK(map_check::segments_meet({0, 0}, {10, 10}, {5, 5}, {20, 9}));
    CHECK_FALSE(map_check::segments_meet({0, 0}, {10, 10}, {5, 4}, {20, 9}));
}

TEST_CASE("links are those of the classic recipe") {
    for (const sm::room_map_options& plan :
         {classic_with(4, {100, 100}, {20, 0}), classic_with(4, {100, 100}, {0, 0}),
          classic_with(4, {100, 100}, {43, 49}), classic_with(1, {100, 100}, {20, 0}),
          classic_with(9, {4, 1}, {1, 0}), classic_with(40, {100, 100}, {48, 0}),
          classic_with(4, {INT_MAX / 7, 100}, {INT_MAX / 16 - 1, 0}),
          classic_with(4, {INT_MAX / 7, 100}, {1, 0})}) {
        int matches = 0;
        for_each_map(plan, 300,
                     [&](const sm::room_map& map, int) { matches += links_as_the_recipe_does(map) ? 1 : 0; });
        CHECK(matches == 300);
    }
}

TEST_CASE("no links cross at any jitter under half the gap") {
    for (const sm::point jitter : {sm::point{20, 20}, {30, 30}, {43, 49}, {0, 49}, {43, 0}}) {
        const sm::room_map_options plan = classic_with(4, {100, 100}, jitter);
        require_rules_hold(plan, 800);
        require_rules_hold(rule_sets::with_links(plan, 1.0, 2), 400);
    }
    require_rules_hold(classic_with(4, {1000, 3}, {437, 1}), 400);
    require_rules_hold(classic_with(4, {4, 1000}, {1, 499}), 400);
    require_rules_hold(classic_with(4, {INT_MAX / 7, INT_MAX / 15}, {INT_MAX / 16 - 1, INT_MAX / 30 - 1}),
                       400);
    require_rules_hold(rule_sets::with_width({}, 256, {1, 256}), 3);
}

TEST_CASE("the classic map uses every room count, and the whole of its jitter") {
    std::set<int> sizes;
    std::set<int> offsets;
    std::set<int> heights;
    for_each_map({}, 1000, [&](const sm::room_map& map, int) {
        sizes.insert(map.layer(5).size());
        offsets.insert(map.rooms().front().position.x - 140);
        heights.insert(map.rooms().back().position.y - 1470);
    });
    CHECK(sizes == std::set<int>{2, 3, 4, 5, 6, 7});
    CHECK(offsets.size() == 41);
    CHECK(heights == offsets);
}

TEST_CASE("layer sizes are exactly those asked for") {
    require_rules_hold(classic_with(1, {100, 100}, {20, 20}), 500);
    require_rules_hold(rule_sets::with_layers(classic_with(7, {100, 100}, {20, 20}), 4), 500);
    sm::room_map_options plan = rule_sets::with_layers(classic_with(1, {100, 100}, {20, 20}), 4);
    plan.overrides = {{1, {}, 2}, {-2, {}, 1}};
    for_each_map(plan, 100, [](const sm::room_map& map, int) {
        REQUIRE(layer_sizes(map) == std::vector<int>{1, 2, 1, 1});
    });
    CHECK(layer_sizes(map_of(rule_sets::with_layers({}, 2))) == std::vector<int>{4, 1});
}

TEST_CASE("layers below a wide one are wide enough to reach it") {
    sm::room_map_options plan = rule_sets::with_links(rule_sets::with_width({}, 1, {1, 20}), 0.5, 2);
    plan.overrides = {{4, {}, 16}, {9, {}, 20}};
    require_rules_hold(plan, 300);
    const std::vector<int> sizes = layer_sizes(map_of(plan));
    CHECK(std::vector<int>(sizes.begin(), sizes.begin() + 5) == std::vector<int>{1, 2, 4, 8, 16});
}

TEST_CASE("extra links come at their chance") {
    const auto links_at = [](double chance) {
        double links = 0;
        for_each_map(rule_sets::with_links({}, chance, sm::unlimited), 1000,
                     [&](const sm::room_map& map, int) {
                         for (int id = 0; id < map.room_count(); ++id) {
                             links += map.exits(id).size();
                         }
                     });
        return links;
    };
    const double fewest = links_at(0);
    const double possible = links_at(1) - fewest;
    CHECK(possible > 20'000);
    for (const double chance : {0.02, 0.3, 0.5, 0.85}) {
        CHECK(std::abs((links_at(chance) - fewest) / possible - chance) < 0.01);
    }
}
