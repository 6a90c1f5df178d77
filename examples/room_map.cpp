// Turns a designer's brief into rules, makes a map that obeys them, and asks it some questions.

#include <seedmason/render/room_map.hpp>
#include <seedmason/room_map.hpp>

#include <iostream>

namespace sm = seedmason;
using rule = sm::route_rule;

int main(int argc, char** argv) {
    sm::room_map_options plan = sm::deckbuilder_map_options();
    plan.kinds.push_back({"shrine"});
    plan.kind("shrine").per_map = sm::range{1};
    plan.rules = {
        rule::apart({"shop"}, 3),                                // shops are never close together
        rule::in_a_row({"monster", "elite"}, 3),                 // no long run of fights
        rule::every({"rest"}, 7),                                // regular rests
        rule::count({"elite"}, {0}).on_some_route(),             // an easy route
        rule::count({"elite"}, sm::at_least(3)).on_some_route(), // and a greedy one
    };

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

    // In mid-run, an event turns the next room into a shop.
    sm::room_progress run{*map};
    run.move_to(run.choices().front()).value();
    run.set_kind(run.choices().front(), "shop").value();
    std::cout << "Next: " << run.map().kind_name(run.choices().front()) << '\n';

    // Rules that clash are refused, and named.
    plan.rules.push_back(rule::count({"rest"}, sm::at_most(2)));
    std::cout << "Only two rests? " << sm::room_map_generator::create(plan).error().message << '\n';
}
