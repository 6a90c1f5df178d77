#pragma once

#include "../../core/numbers.hpp"
#include "../brick.hpp"

#include <array>
#include <cstdint>

namespace seedmason::detail {

/// Rows of one stage, drawn ahead of need. Drawing many at once is several times as quick as one by one.
struct brick_batch {
    static constexpr int most_rows = 256;

    std::int64_t first_row = 0;
    std::int64_t end_row = 0;
    int stage = 0;
    std::array<int, most_rows + 1> columns{}; ///< With that of `end_row`, which gives the last direction.
    std::array<int, most_rows> items{};

    bool holds(std::int64_t row) const { return first_row <= row && row < end_row; }
    std::size_t index_of(std::int64_t row) const { return to_size(row - first_row); }

    brick brick_on(std::int64_t row) const {
        const std::size_t index = index_of(row);
        return {columns[index], columns[index + 1] - columns[index], row, stage, items[index]};
    }
};

} // namespace seedmason::detail
