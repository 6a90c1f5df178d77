#pragma once

// Which steps can be taken from a cell, and what they cost.

#include "../../core/regions.hpp"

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

/// Calls `visit(neighbour)` for each cell one step from `from`, open or not. Straight steps come last.
/// A `Cell` is a point or an index, and `right` and `up` are its offsets.
template <class Cell, class IsOpen, class Visitor>
SEEDMASON_ALWAYS_INLINE void for_each_step(Cell from, Cell right, Cell up, movement moves, IsOpen is_open,
                                           Visitor visit) {
    const auto visit_diagonal = [&](Cell beside, Cell other) {
        if (moves == movement::eight_way || (is_open(beside) && is_open(other))) {
            visit(beside + other - from);
        }
    };
    if (moves != movement::four_way) {
        visit_diagonal(from + right, from - up);
        visit_diagonal(from - right, from - up);
        visit_diagonal(from - right, from + up);
        visit_diagonal(from + right, from + up);
    }
    visit(from - up);
    visit(from - right);
    visit(from + up);
    visit(from + right);
}

} // namespace detail
} // namespace seedmason
