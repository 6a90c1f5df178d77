#pragma once

#include "assert.hpp"
#include "numbers.hpp"
#include "point.hpp"

#include <climits>

namespace seedmason {

/// A position or a size in world or screen units.
struct vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(vec2 a, vec2 b) { return a.x == b.x && a.y == b.y; }
    friend constexpr bool operator!=(vec2 a, vec2 b) { return !(a == b); }
};

/// The world axis along which the grid's y grows. The grid's x grows along the other one.
enum class direction {
    plus_y,  ///< Upright in a world whose y goes up; top to bottom on a screen.
    minus_y, ///< Upright on a screen, whose y goes down.
    plus_x,  ///< Left to right.
    minus_x, ///< Right to left.
};

/// Maps the grid to world or screen space, and back.
struct viewport {
    vec2 origin;          ///< Where the grid's (0, 0) lands.
    vec2 cell_size{1, 1}; ///< World units for one step in the grid's x, and in its y.
    seedmason::direction direction = seedmason::direction::plus_y;

    /// Where a grid position lands. For a cell, that is the corner nearest the origin.
    constexpr vec2 to_world(point position) const { return project(position.x, position.y); }

    /// Where the middle of a cell lands.
    constexpr vec2 centre_of(point cell) const { return project(cell.x + 0.5, cell.y + 0.5); }

    /// The cell under a world position, clamped to the range of `int`. Asserts that no cell size is 0.
    point to_cell(vec2 world) const {
        SEEDMASON_ASSERT(cell_size.x != 0 && cell_size.y != 0, "viewport: cell_size must not be 0");
        const vec2 offset{world.x - origin.x, world.y - origin.y};
        const double across = sideways() ? offset.y : offset.x;
        const double along = (sideways() ? offset.x : offset.y) * sign();
        return {round_down(across / cell_size.x), round_down(along / cell_size.y)};
    }

private:
    constexpr bool sideways() const {
        return direction == seedmason::direction::plus_x || direction == seedmason::direction::minus_x;
    }

    constexpr double sign() const {
        return direction == seedmason::direction::plus_y || direction == seedmason::direction::plus_x ? 1
                                                                                                      : -1;
    }

    constexpr vec2 project(double x, double y) const {
        const double across = x * cell_size.x;
        const double along = y * cell_size.y * sign();
        return sideways() ? vec2{origin.x + along, origin.y + across}
                          : vec2{origin.x + across, origin.y + along};
    }

    static int round_down(double value) {
        SEEDMASON_ASSERT(!detail::is_nan(value), "viewport: the position is not a number");
        const double clamped = detail::lesser<double>(detail::greater<double>(value, INT_MIN), INT_MAX);
        const int truncated = static_cast<int>(clamped);
        return truncated > clamped ? truncated - 1 : truncated;
    }
};

} // namespace seedmason
