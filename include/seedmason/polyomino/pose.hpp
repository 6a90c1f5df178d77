#pragma once

#include "../core/numbers.hpp"
#include "../core/point.hpp"

#include <climits>
#include <cstdint>

namespace seedmason {

/// What may be done to a shape to make it fit.
enum class motion {
    translate,         ///< It stays as drawn.
    rotate,            ///< It may turn.
    rotate_and_mirror, ///< It may turn and flip over.
};

namespace detail {

/// Any number of clockwise quarter turns as 0 to 3, negative ones included.
constexpr int quarter_turns(int turns) {
    return static_cast<int>(static_cast<unsigned>(turns) % 4);
}

} // namespace detail

/// Where and how a shape lies. It is mirrored first, then turned, then moved.
struct pose {
    point position;        ///< The bottom left of the bounding box, after mirroring and turning.
    int turns = 0;         ///< Clockwise quarter turns. Any number works: -1 equals 3.
    bool mirrored = false; ///< Left and right swap.

    friend constexpr bool operator==(pose a, pose b) {
        return a.position == b.position && detail::quarter_turns(a.turns) == detail::quarter_turns(b.turns) &&
               a.mirrored == b.mirrored;
    }
    friend constexpr bool operator!=(pose a, pose b) { return !(a == b); }
};

namespace detail {

/// A point that can hold any sum of `int`s that a pose can make.
struct wide_point {
    std::int64_t x;
    std::int64_t y;
};

/// Stops at the ends of `int`, so a cell far outside a grid never wraps round into it.
constexpr point saturated(wide_point cell) {
    return {static_cast<int>(lesser<std::int64_t>(greater<std::int64_t>(cell.x, INT_MIN), INT_MAX)),
            static_cast<int>(lesser<std::int64_t>(greater<std::int64_t>(cell.y, INT_MIN), INT_MAX))};
}

constexpr bool lies_sideways(pose how) {
    return quarter_turns(how.turns) % 2 == 1;
}

/// Where a cell of a `width` x `height` box lands when the box is mirrored and turned. Ignores the position.
template <class Point>
constexpr Point orient_cell(Point cell, int width, int height, pose how) {
    const auto x = how.mirrored ? width - 1 - cell.x : cell.x;
    switch (quarter_turns(how.turns)) {
    case 0:
        return {x, cell.y};
    case 1:
        return {cell.y, width - 1 - x};
    case 2:
        return {width - 1 - x, height - 1 - cell.y};
    default:
        return {height - 1 - cell.y, x};
    }
}

/// Where the bottom left of a box lands when the `whole` that holds it is mirrored and turned.
constexpr point orient_box(point corner, point sides, point whole, pose how) {
    const point a = orient_cell(corner, whole.x, whole.y, how);
    const point b = orient_cell(corner + sides - point{1, 1}, whole.x, whole.y, how);
    return {lesser(a.x, b.x), lesser(a.y, b.y)};
}

/// The one pose that does what `first` and then `second` do, at the position of `second`.
///
/// A mirror reverses the sense of the turns made before it.
constexpr pose compose(pose first, pose second) {
    const int earlier = quarter_turns(first.turns);
    return {second.position,
            quarter_turns(quarter_turns(second.turns) + (second.mirrored ? -earlier : earlier)),
            first.mirrored != second.mirrored};
}

/// The mirror and turns that undo those of `how`. Each mirrored pose undoes itself.
constexpr pose undoing(pose how) {
    return {{}, how.mirrored ? how.turns : -quarter_turns(how.turns), how.mirrored};
}

/// How many of the eight symmetries of a square `allowed` permits. They are the first ones of `symmetry`.
constexpr int symmetry_count(motion allowed) {
    return allowed == motion::translate ? 1 : allowed == motion::rotate ? 4 : 8;
}

/// Symmetries 0 to 3 are the turns, and 4 to 7 the same after a mirror.
constexpr pose symmetry(int index) {
    return {{}, index % 4, index >= 4};
}

} // namespace detail
} // namespace seedmason
