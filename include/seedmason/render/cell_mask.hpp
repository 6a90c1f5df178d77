#pragma once

#include "../core/cell_mask.hpp"

#include <string>

namespace seedmason {

/// One line for each row, top row first, in `#` and `.`. `cell_mask::parse` reads it back.
inline std::string to_text(const cell_mask& mask) {
    std::string text;
    text.reserve(detail::to_size((mask.columns() + 1) * mask.rows()));
    for (int y = mask.rows() - 1; y >= 0; --y) {
        for (int x = 0; x < mask.columns(); ++x) {
            text += mask.test({x, y}) ? '#' : '.';
        }
        text += '\n';
    }
    return text;
}

} // namespace seedmason
