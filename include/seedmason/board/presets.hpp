#pragma once

#include "options.hpp"

namespace seedmason {

/// The classic 8 x 8 board: 5 to 9 walls, 1 to 5 food and floor(log2(`level`)) enemies, none under level 2.
[[nodiscard]] inline board_options classic_board_options(int level) {
    return {8, 8, 1, detail::classic_object_kinds(level)};
}

namespace detail {

/// No objects yet, a random start, and the exit as far from it as can be.
inline board_options carved_board_options() {
    board_options level;
    level.margin = 0;
    level.start = std::nullopt;
    level.exit = exit_rule::farthest();
    return level;
}

} // namespace detail

/// Rooms and corridors, new on each seed. The exit is behind a door, whose key lies far from it. There are
/// chests with a guard each, torches, packs of rats, a pool, traps and a pair of tombs.
[[nodiscard]] inline board_options dungeon_board_options() {
    board_options level = detail::carved_board_options();
    level.dungeon = dungeon_options{50, 30, {4, 13}, {3, 9}};
    level.dungeon->loop_chance = 0.15; // A door needs a corridor with no way round it.
    level.kinds = std::vector<object_kind>{
        {"door"},        {"key"},   {"chest", {3}, true}, {"guard", {3}},        {"torch", {16, 18}},
        {"rat", {2, 3}}, {"water"}, {"trap", {3, 5}},     {"tomb", {1, 2}, true}};

    object_kind& door = level.kind("door");
    door.opened_by = "key";
    door.guards_exit = true;
    door.where = spot::doorway;
    door.min_steps = 28;

    object_kind& key = level.kind("key");
    key.where = spot::open;
    key.min_steps = 12;
    key.away_from = {{"door", 10}, {"water", 3}};

    object_kind& chest = level.kind("chest");
    chest.approachable = true;
    chest.where = spot::room_wall;
    chest.min_steps = 12;
    chest.spacing = 12;

    // Two guards are too far apart to share a chest, so each chest gets one.
    object_kind& guard = level.kind("guard");
    guard.close_to = {{"chest", 2}};
    guard.spacing = 5;
    guard.min_steps = 10;

    object_kind& torch = level.kind("torch");
    torch.where = spot::room_wall;
    torch.spacing = 5;

    object_kind& rat = level.kind("rat");
    rat.group = {3, 4};
    rat.where = spot::room;
    rat.min_steps = 14;
    rat.spacing = 8;
    rat.away_from = {{"guard", 5}, {"water", 3}, {"tomb", 3}};

    object_kind& water = level.kind("water");
    water.group = {9, 14};
    water.where = spot::open;
    water.min_steps = 6;
    water.avoidable = true;

    object_kind& trap = level.kind("trap");
    trap.avoidable = true;
    trap.where = spot::open;
    trap.min_steps = 8;
    trap.spacing = 6;
    trap.away_from = {{"tomb", 3}, {"water", 2}};

    object_kind& tomb = level.kind("tomb");
    tomb.footprint = *cell_mask::filled(2, 1);
    tomb.where = spot::open;
    tomb.spacing = 10;
    tomb.away_from = {{"chest", 5}, {"water", 2}, {"door", 4}};
    return level;
}

/// A cave, new on each seed, with lakes, boulders, patches of mushrooms, crystals on the walls, flocks of
/// bats and a troll beside its hoard.
[[nodiscard]] inline board_options cave_board_options() {
    board_options level = detail::carved_board_options();
    level.cave = cave_options{};
    level.kinds = std::vector<object_kind>{{"water", {2}},
                                           {"boulder", {4, 6}, true},
                                           {"mushroom", {3, 5}},
                                           {"crystal", {10, 13}},
                                           {"bat", {2, 3}},
                                           {"chest", {1}, true},
                                           {"troll"}};

    object_kind& water = level.kind("water");
    water.group = {14, 30};
    water.avoidable = true;
    water.spacing = 10;
    water.min_steps = 4;

    object_kind& boulder = level.kind("boulder");
    boulder.group = {1, 3};
    boulder.where = spot::open;
    boulder.spacing = 6;
    boulder.away_from = {{"water", 3}};

    object_kind& mushroom = level.kind("mushroom");
    mushroom.group = {2, 4};
    mushroom.close_to = {{"water", 5}};

    object_kind& crystal = level.kind("crystal");
    crystal.where = spot::room_wall;
    crystal.spacing = 7;

    object_kind& bat = level.kind("bat");
    bat.group = {3, 4};
    bat.where = spot::open;
    bat.min_steps = 14;
    bat.spacing = 10;
    bat.away_from = {{"mushroom", 3}, {"troll", 5}};

    object_kind& chest = level.kind("chest");
    chest.approachable = true;
    chest.where = spot::room_wall;
    chest.min_steps = 22;

    level.kind("troll").close_to = {{"chest", 2}};
    return level;
}

} // namespace seedmason
