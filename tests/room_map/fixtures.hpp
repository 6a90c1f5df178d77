#pragma once

// What the tests of this folder share.

#include "../support/test.hpp"

#include "checker.hpp"
#include "rule_sets.hpp"

#include <seedmason/room_map.hpp>

namespace sm = seedmason;

/// Calls `visit` on the maps of seeds 0 to `seeds` - 1, every one of which must succeed.
template <class Visitor>
void for_each_map(const sm::room_map_options& plan, int seeds, Visitor visit) {
    auto generator = sm::room_map_generator::create(plan);
    if (!generator) {
        FAIL(generator.error().message);
    }
    sm::room_map map;
    for (int seed = 0; seed < seeds; ++seed) {
        if (const sm::result<void> made = generator->generate(sm::rng{seed}, map); !made) {
            FAIL("seed " << seed << ": " << made.error().message);
        }
        visit(map, seed);
    }
}

inline void require_rules_hold(const sm::room_map_options& plan, int seeds) {
    int checked = 0;
    for_each_map(plan, seeds, [&](const sm::room_map& map, int seed) {
        if (const std::string fault = map_check::check_map(plan, map); !fault.empty()) {
            FAIL("seed " << seed << ": " << fault);
        }
        ++checked;
    });
    CHECK(checked == seeds);
}

inline void require_exact_shares(const sm::room_map_options& plan, int seeds) {
    for_each_map(plan, seeds, [&](const sm::room_map& map, int seed) {
        const std::string fault = map_check::check_map(plan, map) + map_check::check_shares(plan, map);
        INFO("seed " << seed << ": " << fault);
        REQUIRE(fault.empty());
    });
}

inline int count_of_kind(const sm::room_map& map, std::string_view name, sm::range layers = sm::at_least(0)) {
    int count = 0;
    for (int id = 0; id < map.room_count(); ++id) {
        count += layers.contains(map.rooms()[id].layer) && map.kind_name(id) == name ? 1 : 0;
    }
    return count;
}

inline int count_forks(const sm::room_map& map) {
    int forks = 0;
    for (int id = 0; id < map.room_count(); ++id) {
        forks += map.exits(id).size() > 1 ? 1 : 0;
    }
    return forks;
}

inline sm::room_map map_of(const sm::room_map_options& plan, int seed = 1) {
    return *sm::generate_room_map(plan, sm::rng{seed});
}

/// Every route from `from`, by brute force, leftmost first.
inline std::vector<std::vector<int>> all_routes(const sm::room_map& map, sm::room_ids from) {
    std::vector<std::vector<int>> routes;
    for (const int id : from) {
        std::vector<std::vector<int>> onward =
            map.exits(id).empty() ? std::vector<std::vector<int>>(1) : all_routes(map, map.exits(id));
        for (std::vector<int>& route : onward) {
            route.insert(route.begin(), id);
            routes.push_back(std::move(route));
        }
    }
    return routes;
}

inline std::vector<int> listed(sm::room_ids ids) {
    return {ids.begin(), ids.end()};
}
