#pragma once

// Checks that the generator, the distance field and the cell picker share.

#include "../core/cell_mask.hpp"
#include "../core/regions.hpp"
#include "../core/result.hpp"

#include <initializer_list>
#include <string_view>
#include <vector>

namespace seedmason::detail {

inline result<void> first_failure(std::initializer_list<result<void>> outcomes) {
    for (const result<void>& each : outcomes) {
        if (!each) {
            return each;
        }
    }
    return {};
}

struct bounded_option {
    std::string_view name;
    int value;
    int least;
};

inline result<void> check_lower_bounds(std::initializer_list<bounded_option> options) {
    for (const bounded_option& option : options) {
        if (option.value < option.least) {
            return fail(errc::invalid_argument, option.name, " is ", option.value, "; use ", option.least,
                        " or more");
        }
    }
    return {};
}

inline result<void> check_movement(movement moves) {
    if (moves != movement::four_way && moves != movement::eight_way &&
        moves != movement::eight_way_no_corners) {
        return fail(errc::invalid_argument, "moves is ", static_cast<int>(moves),
                    "; use four_way, eight_way or eight_way_no_corners");
    }
    return {};
}

inline result<void> check_cells_inside(const cell_mask& mask, std::string_view name,
                                       const std::vector<point>& cells) {
    for (const point cell : cells) {
        if (!mask.in_bounds(cell)) {
            return fail(errc::invalid_argument, name, " holds ", cell, ", which is outside the ",
                        mask.columns(), " x ", mask.rows(), " cells; remove it");
        }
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
