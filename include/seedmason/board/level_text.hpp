#pragma once

#include "../core/cell_mask.hpp"
#include "floors/read_floor.hpp"

#include <string_view>

namespace seedmason {

/// Reads level text, top row first, in which `#` is wall and `.` is floor. So are `@`, `<` and `>`.
///
/// It takes the layouts that `cell_mask::parse` takes. The whole of `to_text(board)` gives `board.floor()`.
/// Fails with `errc::invalid_text` on any other symbol, on text that could mean two floors and on text with
/// no floor, and with `errc::too_large` past 4,096 rows or columns.
inline result<cell_mask> parse_floor(std::string_view text) {
    return detail::read_floor(text, std::nullopt);
}

/// As above, where each character of `floor_symbols` is floor and every other symbol is wall: `".@$*"`.
/// For rows of tile numbers, list the floor's numbers: `"0, 12"`.
inline result<cell_mask> parse_floor(std::string_view text, std::string_view floor_symbols) {
    return detail::read_floor(text, floor_symbols);
}

} // namespace seedmason
