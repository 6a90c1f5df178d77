#pragma once

// Which steps can be taken from a cell, and what they cost.

#include "../../core/regions.hpp"
#include "../../core/span.hpp"

#include <type_traits>

namespace seedmason {

/// The most that a step onto one cell may cost. The least is 1.
inline constexpr int max_cell_cost = 100;

namespace detail {

struct unit_cost {
    int operator()(point /*cell*/) const { return 1; }
};

/// `cost(cell)`, or 0 when that is out of range.
template <class Cost>
int cost_or_zero(Cost& cost, point cell) {
    const auto value = cost(cell);
    static_assert(std::is_integral_v<decltype(value)>, "a cell's cost must be an integer");
    return value >= 1 && value <= max_cell_cost ? static_cast<int>(value) : 0;
}

template <class Cost>
error refuse_cost(Cost& cost, point cell) {
    return fail(errc::invalid_argument, "the cost of ", cell, " is ", +cost(cell), "; use 1 to ",
                max_cell_cost, ", and clear a cell from the mask to forbid it");
}

/// Straight steps come last, and so win ties.
inline constexpr point all_steps[8] = {{1, -1}, {-1, -1}, {-1, 1}, {1, 1}, {0, -1}, {-1, 0}, {0, 1}, {1, 0}};

inline span<const point> steps_of(movement moves) {
    return moves == movement::four_way ? span<const point>{all_steps + 4, 4}
                                       : span<const point>{all_steps, 8};
}

inline bool cuts_corner(const cell_mask& mask, point from, point to, movement moves) {
    return moves == movement::eight_way_no_corners && from.x != to.x && from.y != to.y &&
           !(mask.test({from.x, to.y}) && mask.test({to.x, from.y}));
}

} // namespace detail
} // namespace seedmason
