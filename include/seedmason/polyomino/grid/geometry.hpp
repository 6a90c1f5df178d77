#pragma once

// Boxes, and the eight symmetries of a square, each written as a `pose` whose position plays no part.

#include "../../core/numbers.hpp"
#include "../pose.hpp"

#include <array>
#include <climits>
#include <cstdint>

namespace seedmason::detail {

/// The four ways to a cell that shares an edge.
inline constexpr std::array<point, 4> edge_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// The smallest box round the cells added so far.
class cell_bounds {
public:
    void add(point cell) {
        low_ = {lesser(low_.x, cell.x), lesser(low_.y, cell.y)};
        high_ = {greater(high_.x, cell.x), greater(high_.y, cell.y)};
    }

    point corner() const { return low_; }
    std::int64_t width() const { return std::int64_t{high_.x} - low_.x + 1; }
    std::int64_t height() const { return std::int64_t{high_.y} - low_.y + 1; }

private:
    point low_{INT_MAX, INT_MAX};
    point high_{INT_MIN, INT_MIN};
};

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

/// The one pose that does what `first` and then `second` do, at the position of `second`.
///
/// A mirror reverses the sense of the turns made before it.
constexpr pose compose(pose first, pose second) {
    const int earlier = quarter_turns(first.turns);
    return {second.position,
            quarter_turns(quarter_turns(second.turns) + (second.mirrored ? -earlier : earlier)),
            first.mirrored != second.mirrored};
}

/// The new pose of a shape that lies at `at`, with `extent`, when `how` mirrors and turns the `whole` box
/// that holds it.
constexpr pose pose_after(pose how, pose at, point extent, point whole) {
    const point a = orient_cell(at.position, whole.x, whole.y, how);
    const point b = orient_cell(at.position + extent - point{1, 1}, whole.x, whole.y, how);
    return compose(at, {{lesser(a.x, b.x), lesser(a.y, b.y)}, how.turns, how.mirrored});
}

/// The mirror and turns that undo those of `how`. Each mirrored pose undoes itself.
constexpr pose undoing(pose how) {
    return {{}, how.mirrored ? how.turns : -quarter_turns(how.turns), how.mirrored};
}

/// How many of the eight symmetries of a square `allowed` permits. They are the first ones of `symmetry`.
constexpr int symmetry_count(motion allowed) {
    if (allowed == motion::translate) {
        return 1;
    }
    return allowed == motion::rotate ? 4 : 8;
}

/// Symmetries 0 to 3 are the turns, and 4 to 7 the same after a mirror.
constexpr pose symmetry(int index) {
    return {{}, index % 4, index >= 4};
}

} // namespace seedmason::detail
