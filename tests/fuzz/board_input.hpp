#pragma once

#include "fuzz.hpp"

#include <seedmason/board.hpp>

#include <vector>

namespace fuzz {

inline seedmason::point any_cell(input& data, int columns, int rows) {
    return {number(data, 0, columns), number(data, 0, rows)};
}

inline std::vector<seedmason::point> any_cells(input& data, int columns, int rows) {
    std::vector<seedmason::point> cells(data.ConsumeIntegralInRange<std::size_t>(0, 4));
    for (seedmason::point& cell : cells) {
        cell = any_cell(data, columns, rows);
    }
    return cells;
}

/// Floor, but for the cells that the input turns to rock.
inline seedmason::cell_mask any_floor(input& data) {
    const int columns = data.ConsumeIntegralInRange(1, 70);
    seedmason::cell_mask floor = *seedmason::cell_mask::filled(columns, data.ConsumeIntegralInRange(1, 12));
    for (int rocks = data.ConsumeIntegralInRange(0, 60); rocks > 0; --rocks) {
        floor.set(
            {data.ConsumeIntegralInRange(0, columns - 1), data.ConsumeIntegralInRange(0, floor.rows() - 1)},
            false);
    }
    return floor;
}

} // namespace fuzz
