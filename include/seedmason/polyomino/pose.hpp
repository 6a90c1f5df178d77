#pragma once

#include "../core/point.hpp"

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

} // namespace seedmason
