#pragma once

// Shapes on a grid: an inventory for a game, and one exact search that sorts, packs, tiles and makes puzzles.
//
//     auto sword = seedmason::polyomino::parse("##./.##");
//     seedmason::inventory_set items;                              // its containers never share an id
//     items.add("bag", *seedmason::cell_mask::filled(9, 7)).value();
//     items.add("stash", *seedmason::cell_mask::filled(12, 12)).value();
//     auto id = items["bag"].place(*sword, seedmason::pose{{0, 0}}); // an id, or an error and no change
//     items.transfer(*id, "stash", seedmason::pose{{4, 4}}).value();
//     if (auto moves = seedmason::plan_sort(items["stash"])) { items["stash"].apply(*moves).value(); }
//
// An inventory also has zones, drag previews, neighbours, a hard drop, row clearing and saves. `pack_all` and
// `pack_best` fit items into a region; `find_tiling` and `count_tilings` cover one exactly. Shapes come from
// text, the catalogues, `random_polyomino` or `generate_puzzle`.
//
// A shape is at most 32 x 32, and a region 1,024 x 1,024 with 100,000 items. An edit costs time in the cells
// of its item and the logarithm of the item count. A search stops after a counted number of steps, and tells
// "impossible" from "gave up". The manual is docs/polyomino.md.

#include "polyomino/arrange.hpp"
#include "polyomino/catalog.hpp"
#include "polyomino/free_poses.hpp"
#include "polyomino/gravity.hpp"
#include "polyomino/inventory_set.hpp"
#include "polyomino/neighbours.hpp"
#include "polyomino/pack.hpp"
#include "polyomino/puzzle.hpp"
#include "polyomino/random_shape.hpp"
#include "polyomino/tiling.hpp"
#include "rng.hpp"
