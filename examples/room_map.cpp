// Makes a deckbuilder map with rules for every route, and asks it some questions.

#include <seedmason/render/room_map.hpp>
#include <seedmason/room_map.hpp>

#include <iostream>

namespace sm = seedmason;

int main(int argc, char** argv) {
    sm::room_map_options plan = sm::deckbuilder_map_options();
    plan.kind("shop").per_route = {1, 2};
    plan.kind("elite").per_route = {1, 3};
    plan.kind("rest").per_route = sm::at_least(2);

    const auto map = sm::generate_room_map(plan, sm::rng{argc > 1 ? argv[1] : "42"});
    if (!map) {
        std::cerr << map.error().message << '\n';
        return 1;
    }
    std::cout << sm::to_text(*map) << '\n';

    const int elite = *map->find_kind("elite");
    for (const int entrance : map->layer(0)) {
        const sm::range elites = sm::kind_per_route(*map, elite, entrance);
        std::cout << "Entrance " << entrance << ": " << *sm::count_routes(*map, entrance) << " routes, with "
                  << elites.low << " to " << elites.high << " elites\n";
    }

    // A rule that cannot hold is refused before any seed is tried.
    plan.kind("elite").per_route = {9};
    std::cout << "Nine elites? " << sm::room_map_generator::create(plan).error().message << '\n';
}
