#pragma once

#include "../core/bits.hpp"
#include "../core/numbers.hpp"
#include "brick.hpp"

#include <array>
#include <cstdint>

namespace seedmason::detail {

/// Where a brick goes, and the direction of the step that leads to it.
struct foothold {
    int column = 0;
    int direction = 1;
    std::int64_t row = 0;
};

/// The turns and items of a few hundred rows. Bricks are read from it with no branch to mispredict.
struct staircase_flight {
    /// A flight never crosses a multiple of this.
    static constexpr std::int64_t most_rows = 256;

    /// +1 and -1 differ in every bit but the lowest, so an exclusive or with this reverses a direction.
    static constexpr std::int8_t reversal = -2;

    foothold first;
    std::int64_t end_row = 0;
    int stage = 0;
    std::array<std::int8_t, most_rows> turns{}; ///< `reversal` for a row on which the path turns, else 0.
    std::array<int, most_rows> items{};

    /// The index of a row in `turns` and `items`.
    static constexpr std::size_t place_of(std::int64_t row) { return to_size(row & (most_rows - 1)); }

    bool holds(std::int64_t row) const { return first.row <= row && row < end_row; }

    /// Returns the brick at `foot`, and moves `foot` one row up.
    SEEDMASON_ALWAYS_INLINE brick climb(foothold& foot) const {
        const std::size_t place = place_of(foot.row);
        foot.direction ^= turns[place];
        const brick laid{foot.column, foot.direction, foot.row, stage, items[place]};
        foot.column += foot.direction;
        ++foot.row;
        return laid;
    }
};

} // namespace seedmason::detail
