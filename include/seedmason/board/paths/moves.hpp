#pragma once

// Which steps can be taken from a cell, and what they cost.

#include "../../core/audit.hpp"
#include "../../core/regions.hpp"

#include <cstdlib>
#include <string_view>
#include <type_traits>

namespace seedmason::detail {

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

/// The steps that cover `offset` where there are no walls.
inline int steps_across(point offset, movement moves) {
    const point gap{std::abs(offset.x), std::abs(offset.y)};
    return moves == movement::four_way ? gap.x + gap.y : greater(gap.x, gap.y);
}

/// Whether `moves` allows one of `all_steps` from `cell`, whatever lies where it ends.
SEEDMASON_ALWAYS_INLINE bool can_step(const cell_mask& mask, point cell, point step, movement moves) {
    return step.x == 0 || step.y == 0 || moves == movement::eight_way ||
           (moves == movement::eight_way_no_corners && mask.test(cell + point{step.x, 0}) &&
            mask.test(cell + point{0, step.y}));
}

inline void audit_movement(audit& checks, movement moves) {
    checks.require(moves >= movement::four_way && moves <= movement::eight_way_no_corners,
                   errc::invalid_argument, "moves", "moves is ", static_cast<int>(moves),
                   "; use four_way, eight_way or eight_way_no_corners");
}

/// Checks that a walk over `mask` can begin on each of `cells`.
template <class Points>
result<void> check_walk(const cell_mask& mask, std::string_view name, const Points& cells, movement moves) {
    audit checks;
    for (const point cell : cells) {
        checks.require(mask.test(cell), errc::invalid_argument, "", name, " is ", cell,
                       ", which is not usable; choose a set cell of the mask, or set this one in a copy");
    }
    audit_movement(checks, moves);
    return checks.verdict();
}

} // namespace seedmason::detail
