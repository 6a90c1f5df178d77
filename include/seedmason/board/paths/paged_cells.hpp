#pragma once

#include "../../core/cell_mask.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// A number for each cell of a mask, and of one ring round it. It is stored in pages of 16 x 16, each made
/// when it is first used, so a search that stays local pays for little of a large mask.
class paged_cells {
public:
    /// Makes every number 0.
    void reset(const cell_mask& mask) {
        pages_across_ = to_size(mask.columns() + 1) / side + 1;
        page_ends_.clear();
        page_ends_.resize(pages_across_ * (to_size(mask.rows() + 1) / side + 1));
        numbers_.clear();
        numbers_.reserve(4 * side * side);
    }

    /// The reference lasts until the next call.
    SEEDMASON_ALWAYS_INLINE int& operator[](point cell) {
        const auto x = static_cast<unsigned>(cell.x + 1);
        const auto y = static_cast<unsigned>(cell.y + 1);
        std::uint32_t& end = page_ends_[y / side * pages_across_ + x / side];
        if (SEEDMASON_UNLIKELY(end == 0)) {
            numbers_.resize(numbers_.size() + side * side);
            end = static_cast<std::uint32_t>(numbers_.size());
        }
        return numbers_[end - side * side + y % side * side + x % side];
    }

private:
    static constexpr std::size_t side = 16;

    std::vector<std::uint32_t> page_ends_;
    std::vector<int> numbers_;
    std::size_t pages_across_ = 0;
};

} // namespace seedmason::detail
