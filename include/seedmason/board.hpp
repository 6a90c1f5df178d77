#pragma once

// Roguelike boards: a floor, a start, an exit, and objects scattered by your rules.
//
//     seedmason::board_options level = seedmason::classic_board_options(4);   // 8 x 8: walls, food, enemies
//     level.kinds[2].min_steps = 5;                                           // no enemy near the start
//     auto board = seedmason::generate_board(level, seedmason::rng{42});
//     if (!board) { log(board.error().message); }
//     for (const auto& object : board->objects()) { spawn(object.kind, object.variant, object.position); }
//
// On every seed the counts are in range, nothing overlaps, distances hold on the finished board, and every
// free cell can be reached without stepping on the exit. The floor is a rectangle or your own mask.
// `board_generator` checks the options once, and refills a board with no allocation.
//
// `distance_field`, `shortest_path`, `random_cell` and `largest_region` work on any mask, such as
// `board->walkable()`.
//
// A board has up to 4,096 x 4,096 cells and 255 kinds. Time and memory are linear in the cells.
// The manual is docs/board.md.

#include "board/board.hpp"
#include "board/generator.hpp"
#include "board/options.hpp"
#include "board/paths.hpp"
#include "board/random_cell.hpp"
#include "rng.hpp"
