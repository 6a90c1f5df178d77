#pragma once

#include "../occupancy.hpp"
#include "../orientations.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace seedmason::detail {

/// The greedy fill: each shape goes to the lowest, then leftmost, position at which it fits.
///
/// Looking for holes among the shapes so far is the one cost that can outgrow the job, and only when there
/// are thousands of kinds. So it is paid for with patience, of which each shape brings a little. While there
/// is none, a shape first tries the most recent rows and those above, for free. Deep in debt, it tries no
/// others.
class first_fit {
public:
    /// `area` is the number of cells that may come to be filled.
    first_fit(cell_mask free, int kinds, int area)
        : free_{std::move(free)},
          first_rows_(to_size(kinds)), credit_{500'000 + patience_per_cell * area}, patience_{credit_} {}

    /// Whether the next `find` tries every position.
    bool is_thorough() const { return patience_ >= 0; }

    void take(const polyomino& shape, pose at) { mark_cells(free_, shape, at, false); }

    /// Where `shape` would go. Shapes of one `kind` must be interchangeable.
    std::optional<pose> find(const polyomino& shape, motion allowed, int kind) {
        // Cells are only ever taken, so a row that had no room for a kind never will.
        int& first_row = first_rows_[to_size(kind)];
        if (first_row == free_.rows()) {
            return std::nullopt;
        }
        patience_ += patience_per_cell * lesser(shape.size(), 16);
        const orientation_list ways{shape, allowed};
        std::optional<pose> found;
        if (!is_thorough()) {
            const std::int64_t debt = patience_;
            int row = greater(highest_row_ - recent_rows, first_row);
            found = search_upwards(ways, row);
            highest_row_ = greater(highest_row_, row);
            patience_ = debt;
        }
        if (!found && patience_ >= -credit_) {
            found = search_upwards(ways, first_row);
        }
        highest_row_ = found ? greater(highest_row_, found->position.y) : highest_row_;
        return found;
    }

    std::optional<pose> place(const polyomino& shape, motion allowed, int kind) {
        const std::optional<pose> at = find(shape, allowed, kind);
        if (at) {
            take(shape, *at);
        }
        return at;
    }

private:
    /// A unit of patience is one test of a small shape against 64 positions.
    static constexpr std::int64_t patience_per_cell = 16;

    static constexpr int recent_rows = 6;

    /// Leaves `y` at the row of the answer.
    std::optional<pose> search_upwards(const orientation_list& ways, int& y) {
        std::optional<pose> found;
        while (y < free_.rows() && !(found = leftmost_in_row(ways, y))) {
            ++y;
        }
        return found;
    }

    std::optional<pose> leftmost_in_row(const orientation_list& ways, int y) {
        std::optional<pose> leftmost;
        for (int index = 0; index < free_.words_per_row() && !leftmost; ++index) {
            --patience_;
            if (!has_free_cell(y, index)) {
                continue;
            }
            for (const orientation& way : ways) {
                patience_ -= 1 + way.shape.size() / 16;
                const std::uint64_t spots =
                    y + way.shape.height() <= free_.rows() ? spots_in_word(free_, way.shape, y, index) : 0;
                if (spots != 0 && (!leftmost || 64 * index + lowest_bit(spots) < leftmost->position.x)) {
                    leftmost = way.at({64 * index + lowest_bit(spots), y});
                }
            }
        }
        return leftmost;
    }

    /// Whether any cell is free that the bottom row of a shape could cover from these 64 columns.
    bool has_free_cell(int y, int index) const {
        const row_window window{free_, y, index};
        return (window.from(0) | window.from(polyomino::max_side)) != 0;
    }

    cell_mask free_;
    std::vector<int> first_rows_;
    std::int64_t credit_;
    std::int64_t patience_;
    int highest_row_ = 0;
};

} // namespace seedmason::detail
