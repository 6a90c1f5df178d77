#pragma once

#include "../../core/bits.hpp"
#include "../../core/numbers.hpp"
#include "../brick.hpp"

#include <array>
#include <cstdint>

namespace seedmason::detail {

/// Where a brick goes, and the direction of the step that leads to it.
struct brick_place {
    int column = 0;
    int direction = 1;
    std::int64_t row = 0;
};

/// The turns and items of a few hundred rows of one stage, drawn ahead of need. A brick is then read with no
/// branch on whether it turns, which a processor would mispredict about once a run.
struct brick_window {
    /// A window never crosses a multiple of this.
    static constexpr std::int64_t most_rows = 256;

    /// +1 and -1 differ in every bit but the lowest, so an exclusive or with this reverses a direction.
    static constexpr std::int16_t reversal = -2;

    brick_place first;
    std::int64_t end_row = 0;
    int stage = 0;
    std::array<std::int16_t, most_rows> turns{}; ///< `reversal` for a row on which the path turns, else 0.
    std::array<int, most_rows> items{};

    /// The index of a row in `turns` and `items`.
    static constexpr std::size_t index_of(std::int64_t row) { return to_size(row & (most_rows - 1)); }

    bool holds(std::int64_t row) const { return first.row <= row && row < end_row; }

    /// Returns the brick at `place`, and moves `place` one step on.
    SEEDMASON_ALWAYS_INLINE brick climb(brick_place& place) const {
        const std::size_t index = index_of(place.row);
        place.direction ^= turns[index];
        const brick laid{place.column, place.direction, place.row, stage, items[index]};
        place.column += place.direction;
        ++place.row;
        return laid;
    }
};

} // namespace seedmason::detail
