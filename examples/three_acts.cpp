// Plays a three-act run from a daily seed: everyone who plays that day gets the same three maps.

#include <seedmason/render/room_map.hpp>
#include <seedmason/room_map.hpp>

#include <iostream>

namespace sm = seedmason;

/// Each act is longer, and has one more elite on every route. The last offers a choice of bosses.
sm::room_map_options options_for(int act) {
    sm::room_map_options plan = sm::deckbuilder_map_options();
    plan.layers = 12 + 2 * act;
    plan.kind("shop").per_route = {1, 2};
    plan.kind("elite").per_route = {act, act + 1};
    plan.rules = {sm::route_rule::every({"rest", "treasure"}, 7), sm::route_rule::apart({"shop"}, 3)};
    if (act == 3) {
        plan.kinds.push_back({"dragon"});
        plan.overrides.push_back({-1, {"boss", "dragon"}});
    }
    return plan;
}

/// This player likes shops and rests, and fears elites.
int appeal(std::string_view kind) {
    return kind == "shop" ? 3 : kind == "rest" ? 2 : kind == "elite" ? -4 : 0;
}

int main(int argc, char** argv) {
    const sm::rng daily{argc > 1 ? argv[1] : "daily 2027-01-02"};
    for (int act = 1; act <= 3; ++act) {
        // Each act has a stream of its own, so nothing that the player does can change a later map.
        const auto map = sm::generate_room_map(options_for(act), daily.derive("act", act));
        if (!map) {
            std::cerr << map.error().message << '\n';
            return 1;
        }

        const auto route = sm::best_route(*map, [&](int id) { return appeal(map->kind_name(id)); });
        sm::room_progress run{*map};
        std::cout << "Act " << act << ":";
        for (const int id : route.rooms) {
            run.move_to(id).value();
            std::cout << ' ' << map->kind_name(id);
        }
        std::cout << "\n\n" << sm::to_text(run, sm::direction::plus_x) << '\n';
    }
}
