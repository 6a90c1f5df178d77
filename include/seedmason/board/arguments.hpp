#pragma once

// Checks that the generator, the distance field and the cell picker share.

#include "../core/cell_mask.hpp"
#include "../core/regions.hpp"
#include "../core/result.hpp"

#include <string_view>

namespace seedmason::detail {

inline result<void> check_movement(movement moves) {
    if (moves != movement::four_way && moves != movement::eight_way &&
        moves != movement::eight_way_no_corners) {
        return fail(errc::invalid_argument, "moves is ", static_cast<int>(moves),
                    "; use four_way, eight_way or eight_way_no_corners");
    }
    return {};
}

/// Checks that a walk over `mask` can begin on each of `cells`.
template <class Points>
result<void> check_walk(const cell_mask& mask, std::string_view name, const Points& cells, movement moves) {
    for (const point cell : cells) {
        if (!mask.test(cell)) {
            return fail(errc::invalid_argument, name, " is ", cell,
                        ", which is not usable; choose a set cell of the mask");
        }
    }
    return check_movement(moves);
}

} // namespace seedmason::detail
