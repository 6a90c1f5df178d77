#pragma once

#include "../core/cell_mask.hpp"

#include <string>
#include <vector>

namespace seedmason {
namespace detail {

/// A grid's rows, top row first, with `#` where `is_marked(cell)` and `.` elsewhere.
template <class IsMarked>
std::vector<std::string> drawn_rows(int columns, int rows, IsMarked is_marked) {
    std::vector<std::string> drawn(to_size(rows), std::string(to_size(columns), '.'));
    for (int y = 0; y < rows; ++y) {
        char* const row = drawn[to_size(rows - 1 - y)].data();
        for (int x = 0; x < columns; ++x) {
            row[x] = is_marked(point{x, y}) ? '#' : '.';
        }
    }
    return drawn;
}

inline std::vector<std::string> drawn_rows(const cell_mask& mask) {
    return drawn_rows(mask.columns(), mask.rows(), [&](point cell) { return mask.test(cell); });
}

} // namespace detail

/// One line for each row, top row first, in `#` and `.`. `cell_mask::parse` reads it back.
inline std::string to_text(const cell_mask& mask) {
    std::string text;
    for (const std::string& row : detail::drawn_rows(mask)) {
        text.append(row) += '\n';
    }
    return text;
}

} // namespace seedmason
