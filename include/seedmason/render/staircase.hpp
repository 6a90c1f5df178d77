#pragma once

#include "../core/span.hpp"
#include "../staircase/staircase.hpp"
#include "detail/staircase_svg.hpp"

#include <string>
#include <string_view>

namespace seedmason {
namespace detail {

inline void require_bricks_of(const staircase& stairs, span<const brick> bricks) {
    for (const brick& step : bricks) {
        SEEDMASON_ASSERT(step.column >= 0 && step.column < stairs.options().columns,
                         "the brick is outside this staircase's columns");
    }
}

} // namespace detail

/// One line for each brick, the last brick on top. A bare brick is `#`, and one with an item is the first
/// letter of its name, or `*` when that is not a plain character.
///
/// Asserts that the bricks fit the columns and the items of `stairs`.
inline std::string to_text(const staircase& stairs, span<const brick> bricks) {
    detail::require_bricks_of(stairs, bricks);
    std::string text;
    for (std::size_t index = bricks.size(); index-- > 0;) {
        const brick& step = bricks[index];
        const std::string_view name = stairs.item_name(step);
        const bool is_plain =
            !name.empty() && name[0] > ' ' && name[0] <= '~' && name[0] != '#' && name[0] != '.';
        text.append(detail::to_size(step.column), '.');
        text += step.item == no_item ? '#' : is_plain ? name[0] : '*';
        text.append(detail::to_size(stairs.options().columns - 1 - step.column), '.') += '\n';
    }
    return text;
}

/// The bricks from the bottom up, coloured by stage, with their items and a legend. Asserts as `to_text`
/// does.
inline std::string to_svg(const staircase& stairs, span<const brick> bricks) {
    detail::require_bricks_of(stairs, bricks);
    return detail::staircase_svg{stairs}.draw(bricks);
}

} // namespace seedmason
