#pragma once

// An endless zigzag of bricks, for climbers and runners. Each brick is one row above the last, and one column
// to its left or right.
//
//     seedmason::staircase_options steps;                     // 6 columns, runs of 2 to 5 steps
//     steps.stages[0].items = {{"coin", 9, {3, 5}}, {"trap", 1}};   // coins come 3 to 5 in a row
//     auto stairs = seedmason::staircase::create(steps);
//     seedmason::brick brick = stairs->next(rng);             // only the first brick draws from rng
//     seedmason::vec2 at = seedmason::world_position(brick, camera_row);
//
// That first draw decides the whole staircase, so `look_ahead` can show what is coming, and `skip_to` goes to
// any row, up or down, without visiting the rows between. `restart` begins a new one. Stages change the runs
// and the items as the player climbs.
//
// Up to 1,000,000 columns and 1,000 stages; rows are 64-bit. A brick takes constant time and allocates
// nothing. The manual is docs/staircase.md.

#include "rng.hpp"
#include "staircase/staircase.hpp"
