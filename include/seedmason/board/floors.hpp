#pragma once

// Floors to put a board on, or to use alone: caves, rooms with corridors, and level text.
//
//     auto cave = seedmason::generate_cave({}, rng);              // a connected mask
//     auto dungeon = seedmason::generate_dungeon({}, rng);        // its floor, rooms and doorways
//     auto vault = seedmason::parse_floor("#####/#...#/#####");   // # is wall and . is floor
//
// The manual is docs/floors.md.

#include "cave.hpp"
#include "dungeon.hpp"
#include "level_text.hpp"
