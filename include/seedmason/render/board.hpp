#pragma once

#include "../board/board.hpp"
#include "detail/board_svg.hpp"

#include <optional>
#include <string>

namespace seedmason {

/// The board with its outer wall, top row first, and a line of legend.
///
/// `#` is wall or rock, `.` floor, `@` the start and `>` the exit. Kinds have letters, and blockers capitals.
inline std::string to_text(const board& level) {
    const std::string letters = detail::board_letters(level);
    const auto symbol_at = [&](point cell) {
        if (!level.floor().test(cell)) {
            return '#';
        }
        if (const std::optional<int> kind = level.kind_at(cell)) {
            return letters[detail::to_size(*kind)];
        }
        return cell == level.start() ? '@' : cell == level.exit() ? '>' : '.';
    };
    std::string text;
    for (int y = level.rows(); y >= -1; --y) {
        for (int x = -1; x <= level.columns(); ++x) {
            text += symbol_at({x, y});
        }
        text += '\n';
    }
    text += "@ start, > exit";
    for (std::size_t kind = 0; kind < letters.size(); ++kind) {
        text += detail::concat(", ", letters[kind], ' ', detail::board_caption(level.kinds()[kind]));
    }
    return text + '\n';
}

/// The board as an SVG picture, with a legend. Doors, keys and kinds with a well-known name, such as "torch"
/// or "water", have icons, and a key has the colour of its doors. Other blockers are squares, and other
/// objects discs.
inline std::string to_svg(const board& level) {
    return detail::board_svg{level}.draw();
}

} // namespace seedmason
