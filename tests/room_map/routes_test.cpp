#include "fixtures.hpp"

#include "../support/allocations.hpp"

#include <climits>
#include <set>

namespace {

using route_list = std::vector<std::vector<int>>;

/// Small maps of several shapes, whose routes can all be listed.
template <class Visitor>
void for_each_small_map(Visitor visit) {
    using namespace rule_sets;
    for (const options& plan :
         {with_layers(preset(), 9), with_layers(with_links(space_game(), 1.0, 4), 6),
          with_override(with_layers(space_game(), 5), {-1, {}, 3}), with_layers(space_game(), 2)}) {
        for_each_map(plan, 12, [&](const sm::room_map& map, int) { visit(map); });
    }
}

sm::range visits_by_brute_force(const sm::room_map& map, const route_list& routes, int kind) {
    std::set<int> counts;
    for (const std::vector<int>& route : routes) {
        counts.insert(static_cast<int>(
            std::count_if(route.begin(), route.end(), [&](int id) { return map.rooms()[id].kind == kind; })));
    }
    return {*counts.begin(), *counts.rbegin()};
}

int uneven_score(int id) {
    return id * 7 % 5 - 3;
}

sm::scored_route<std::int64_t> best_by_brute_force(const route_list& routes) {
    sm::scored_route<std::int64_t> best{{}, INT64_MIN};
    for (const std::vector<int>& route : routes) {
        std::int64_t score = 0;
        for (const int id : route) {
            score += uneven_score(id);
        }
        best = score > best.score ? sm::scored_route<std::int64_t>{route, score} : best;
    }
    return best;
}

/// Layers of two rooms and of one, in turn: each pair doubles the routes.
sm::room_map chain_of_diamonds(int diamonds) {
    sm::room_map_options plan = rule_sets::with_layers(rule_sets::with_width({}, 2, {2}), 2 * diamonds);
    for (int layer = 1; layer < plan.layers; layer += 2) {
        plan.overrides.push_back({layer, {}, 1});
    }
    return map_of(plan);
}

} // namespace

TEST_CASE("route queries agree with brute force") {
    for_each_small_map([](const sm::room_map& map) {
        const route_list whole = all_routes(map, map.layer(0));
        REQUIRE(*sm::count_routes(map) == whole.size());
        REQUIRE(sm::kind_per_route(map, 1) == visits_by_brute_force(map, whole, 1));
        REQUIRE(sm::best_route(map, uneven_score) == best_by_brute_force(whole));
        for (int id = 0; id < map.room_count(); ++id) {
            const route_list onward = all_routes(map, sm::room_ids::between(id, id));
            REQUIRE(*sm::count_routes(map, id) == onward.size());
            REQUIRE(sm::kind_per_route(map, id % 3, id) == visits_by_brute_force(map, onward, id % 3));
            REQUIRE(sm::best_route(map, uneven_score, id) == best_by_brute_force(onward));
            std::set<int> reached;
            for (std::size_t depth = 0; depth <= onward.front().size(); ++depth) {
                for (const std::vector<int>& route : onward) {
                    reached.insert(route.begin() + 1,
                                   route.begin() + static_cast<int>(std::min(depth + 1, route.size())));
                }
                REQUIRE(sm::reachable_rooms(map, id, static_cast<int>(depth)) ==
                        std::vector<int>(reached.begin(), reached.end()));
            }
            REQUIRE(sm::reachable_rooms(map, id).size() == reached.size());
        }
    });
}

TEST_CASE("layers, entries and the room at a point agree with brute force") {
    for_each_small_map([](const sm::room_map& map) {
        sm::rng rng{map.room_count()};
        for (int id = 0; id < map.room_count(); ++id) {
            std::vector<int> entries;
            std::vector<int> layer;
            const auto [x, y] = rng.below_each(700, 900);
            std::optional<int> nearest;
            int least = 60 * 60 + 1;
            for (int other = 0; other < map.room_count(); ++other) {
                if (map.exits(other).contains(id)) {
                    entries.push_back(other);
                }
                if (map.rooms()[other].layer == map.rooms()[id].layer) {
                    layer.push_back(other);
                }
                const sm::point offset = map.rooms()[other].position - sm::point{x, y};
                if (const int squared = offset.x * offset.x + offset.y * offset.y; squared < least) {
                    least = squared;
                    nearest = other;
                }
            }
            REQUIRE(listed(map.entries(id)) == entries);
            REQUIRE(listed(map.layer(map.rooms()[id].layer)) == layer);
            REQUIRE(map.room_at({x, y}, 60) == nearest);
            REQUIRE(map.room_at(map.rooms()[id].position, 0) == id);
        }
    });
}

TEST_CASE("queries hold on the widest layers") {
    const sm::room_map map =
        map_of(rule_sets::with_layers(rule_sets::with_width(rule_sets::space_game(), 256, {256}), 5));
    const route_list routes = all_routes(map, map.layer(0));
    CHECK(*sm::count_routes(map) == routes.size());
    CHECK(sm::best_route(map, uneven_score) == best_by_brute_force(routes));
}

TEST_CASE("a route count is exact up to 64 bits, and an error past them") {
    CHECK(*sm::count_routes(chain_of_diamonds(63)) == std::uint64_t{1} << 63);
    CHECK(support::fails_with(sm::count_routes(chain_of_diamonds(64)), sm::errc::overflow));
    const sm::room_map long_map = chain_of_diamonds(100);
    CHECK(support::fails_with(sm::count_routes(long_map), sm::errc::overflow));
    CHECK(*sm::count_routes(long_map, long_map.layer(195).front()) == 4);
}

TEST_CASE("scores may be huge or fractional, and points anywhere") {
    const sm::room_map map = map_of({});
    CHECK(sm::best_route(map, [](int) { return INT_MAX; }).score == std::int64_t{15} * INT_MAX);
    CHECK(sm::best_route(map, [](int) { return -0.5; }).score == -7.5);
    CHECK_FALSE(map.room_at({INT_MIN, INT_MIN}, INT_MAX));
    CHECK(map.room_at({350, INT_MAX}, INT_MAX) == map.room_count() - 1);
}

TEST_CASE("queries allocate nothing") {
    const sm::room_map map = map_of(rule_sets::preset());
    std::vector<int> reached = sm::reachable_rooms(map, 0);
    int sum = 0;
    CHECK(support::count_allocations([&] {
              sm::reachable_rooms(map, 0, 4, reached);
              sum += map.entries(9).size() + sm::kind_per_route(map, 2, 1).high + *map.room_at({}, 9999);
              sum += static_cast<int>(*sm::count_routes(map));
          }) == 0);
    CHECK(sum > 0);
}

TEST_CASE("an id, a layer or a kind out of range stops") {
    const sm::room_map map = map_of(rule_sets::preset());
    for (const int id : {-1, map.room_count(), INT_MAX}) {
        CHECK_STOPS(map.rooms()[id]);
        CHECK_STOPS(map.exits(id));
        CHECK_STOPS(map.entries(id));
        CHECK_STOPS(map.layer(id));
        CHECK_STOPS(map.exits(0)[id]);
        CHECK_STOPS(sm::count_routes(map, id));
        CHECK_STOPS(sm::kind_per_route(map, id));
        CHECK_STOPS(sm::reachable_rooms(map, id));
    }
    CHECK_STOPS(sm::reachable_rooms(map, 0, -1));
    CHECK_STOPS(map.room_at({}, -1));
    CHECK_STOPS(map.exits(sm::room_ids::between(0, 9)));
}
