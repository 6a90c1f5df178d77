#pragma once

#include "../support/test.hpp"

#include "../support/allocations.hpp"
#include "checker.hpp"

#include <seedmason/render/cell_mask.hpp>
#include <seedmason/rng.hpp>

#include <climits>

namespace floor_tests {

namespace sm = seedmason;
using namespace floor_checks;
using support::fails_with;
using support::refuses_option;

/// Cells that are each rock with a chance of `percent`. The bottom left one is always usable.
inline sm::cell_mask rubble(int columns, int rows, int percent, sm::rng& rng) {
    sm::cell_mask mask = *sm::cell_mask::filled(columns, rows);
    for (int at = 1; at < columns * rows; ++at) {
        mask.set({at % columns, at / columns}, rng.below(100) >= percent);
    }
    return mask;
}

inline cells some_cells(const sm::cell_mask& mask, int most, sm::rng& rng) {
    return rng.sample(cells_of(mask), std::min(most, mask.count()));
}

} // namespace floor_tests
