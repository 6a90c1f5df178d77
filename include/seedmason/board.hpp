#pragma once

// Roguelike boards: a floor, a start, an exit, and objects placed by your rules.
//
//     seedmason::board_options level = seedmason::dungeon_board_options();   // rooms, a locked exit, guards
//     level.kind("rat").min_steps = 20;                                      // no rat near the start
//     auto board = seedmason::generate_board(level, seedmason::rng{42});
//     if (!board) { log(board.error().message); }
//     for (const auto& object : board->objects()) { spawn(object.kind, object.variant, object.position); }
//
// On every board the counts are in range, nothing overlaps, every rule holds, every free cell can be reached
// without stepping on the exit, and no key lies behind its door. The floor is a rectangle, a cave, a dungeon
// or your own mask. `board_generator` checks the options once, and refills a board with no allocation. In
// play, a board can `add`, `move` and `remove` objects, and `dig`.
//
// `distance_field`, `shortest_path`, `random_cell` and `largest_region` work on any mask, such as
// `board->walkable()`.
//
// A board has up to 4,096 x 4,096 cells and 255 kinds. An attempt's time and memory are linear in the cells.
// The manual is docs/board.md, docs/floors.md and docs/paths.md.

#include "board/board.hpp"
#include "board/floors.hpp"
#include "board/generator.hpp"
#include "board/options.hpp"
#include "board/paths.hpp"
#include "board/presets.hpp"
#include "board/random_cell.hpp"
#include "rng.hpp"
