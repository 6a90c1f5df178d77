#pragma once

#include "../rng/basic_rng.hpp"
#include "plan.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// A place among the items that one key decides. It shares no draws with the path.
///
/// A stage's rows are cut into equal stretches, each with its own random stream. A stretch starts with a full
/// gap, so it can be laid out without the one below it.
class staircase_items {
public:
    /// `stages` must outlive the items.
    staircase_items(const std::vector<item_stage>& stages, std::uint64_t key)
        : stages_{&stages}, key_{key}, draws_{key} {}

    /// Goes to the first item at or above `row`. What follows holds for the rows under `stretch_end()`.
    void seek(std::int64_t row) {
        if (row >= stretch_end_ || row <= passed_row_) {
            start_stretch(row);
        }
        while (next_row_ < row) {
            take();
        }
    }

    std::int64_t stretch_end() const { return stretch_end_; }
    int stage() const { return static_cast<int>(stage_ - stages_->data()); }
    std::int64_t next_row() const { return next_row_; }

    /// The item on `next_row()`, which then moves up.
    int take() {
        const int kind = stage_->kinds.pick(draws_);
        place_above(next_row_);
        return kind;
    }

private:
    static constexpr std::int64_t items_per_stretch = 16384; // On average.

    SEEDMASON_NOINLINE void start_stretch(std::int64_t row) {
        stage_ = &stage_holding(*stages_, row);
        stretch_end_ = stage_->end_row;
        passed_row_ = stage_->first_row - 1;
        next_row_ = endless_row;
        if (stage_->odds != 0) {
            const std::int64_t rows = items_per_stretch * (stage_->gap + certain_odds / stage_->odds);
            const std::int64_t first_row = row - (row - stage_->first_row) % rows;
            stretch_end_ = lesser(stretch_end_, first_row + rows);
            draws_ = rng{key_}.derive("items", first_row);
            place_above(first_row - 1);
        }
    }

    void place_above(std::int64_t row) {
        passed_row_ = row;
        next_row_ = row + 1 + stage_->gap + stage_->bricks_to_item.draw(draws_);
    }

    const std::vector<item_stage>* stages_;
    std::uint64_t key_;
    const item_stage* stage_ = nullptr;
    std::int64_t stretch_end_ = 0;
    std::int64_t passed_row_ = 0; // No item lies between this row and `next_row_`.
    std::int64_t next_row_ = 0;
    rng draws_;
};

} // namespace seedmason::detail
