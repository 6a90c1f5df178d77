#pragma once

// Room maps: the branching map of a roguelike deckbuilder, with rules that hold on every route.
//
//     sm::room_map_options plan = sm::deckbuilder_map_options();   // room_map_options{} is the classic map
//     plan.kind("shop").per_route = {1, 2};                        // whichever way the player goes
//     plan.rules = {sm::route_rule::in_a_row({"monster", "elite"}, 3), sm::route_rule::every({"rest"}, 7)};
//     auto map = sm::generate_room_map(plan, sm::rng{42});
//     for (int id : map->exits(0)) { draw(map->rooms()[id].position, map->kind_name(id)); }
//
//     sm::room_progress run{*map};                                 // move_to, state, set_kind, snapshot
//
// On every seed each room lies on a route from an entrance to the boss, every link climbs, no two links cross
// as drawn, and every rule of the options holds. Otherwise the call fails, and names the rules at fault.
//
// Limits: 100,000 layers, 256 rooms in a layer, 4,000,000 rooms, 32 kinds, 64 rules, 32-bit positions.
// Cost: time and memory are linear in the rooms. `room_map_generator` refills a map with no allocation.
// Drawing is in render/room_map.hpp, and the manual is docs/room_map.md.

#include "rng.hpp"
#include "room_map/generator.hpp"
#include "room_map/map.hpp"
#include "room_map/options.hpp"
#include "room_map/progress.hpp"
#include "room_map/routes.hpp"
#include "room_map/rules.hpp"
