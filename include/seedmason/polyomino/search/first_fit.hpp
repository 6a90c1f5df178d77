#pragma once

#include "../ribbon.hpp"
#include "kinds.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace seedmason::detail {

/// The greedy fill: each shape goes to the lowest, then leftmost, position at which it fits.
///
/// Each kind may have to look at every hole, so with many kinds that cost can outgrow the job. It is then
/// paid for with patience, of which each shape brings a little. While there is none, a shape first tries the
/// most recent rows and those above, for free. Deep in debt, it tries no others.
class first_fit {
public:
    /// `area` is the number of cells that may come to be filled.
    first_fit(const cell_mask& free, const std::vector<cell_mask>& zones,
              const std::vector<piece_kind>& kinds, int area)
        : free_{free}, zones_(zones.begin(), zones.end()), kinds_{kinds},
          first_rows_(kinds.size()), credit_{500'000 + patience_per_cell * area}, patience_{credit_} {
        for (const piece_kind& kind : kinds) {
            cells_in_kinds_ += kind.area();
        }
    }

    /// Whether the next `find` tries every position.
    bool is_thorough() const { return cells_in_kinds_ <= always_thorough || patience_ >= 0; }

    void take(const polyomino& shape, pose at) { free_.take(shape, at); }

    /// Where `shape` would go. Shapes of one `kind` must be interchangeable.
    std::optional<pose> find(const polyomino& shape, motion allowed, int kind) {
        // Cells are only ever taken, so a row that had no room for a kind never will.
        int& first_row = first_rows_[to_size(kind)];
        if (first_row == free_.rows()) {
            return std::nullopt;
        }
        patience_ += patience_per_cell * lesser(shape.size(), 16);
        const orientation_list ways{shape, allowed};
        zone_ = kinds_[to_size(kind)].zone;
        std::optional<pose> found;
        const bool is_hurried = !is_thorough();
        if (is_hurried) {
            const std::int64_t debt = patience_;
            int row = greater(highest_row_ - recent_rows, first_row);
            found = search_upwards(ways, row);
            highest_row_ = greater(highest_row_, row);
            patience_ = debt;
        }
        if (!is_hurried || (!found && patience_ >= -credit_)) {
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

    /// Kinds with so few cells between them need no patience.
    static constexpr int always_thorough = 2048;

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
        for (int x = 0; x < free_.columns() && !leftmost; x += 64) {
            --patience_;
            if (!has_free_cell({x, y}) && !has_free_cell({x + polyomino::max_side, y})) {
                continue;
            }
            for (const orientation& way : ways) {
                patience_ -= 1 + way.shape.size() / 16;
                std::uint64_t spots = spot_finder{free_, way.shape, {}}.spots_from(
                    free_.place_of({x, y}), low_bits(free_.columns() - x));
                if (zone_ != no_zone) {
                    spots = spot_finder{zones_[to_size(zone_)], way.shape, {}}.spots_from(
                        free_.place_of({x, y}), spots);
                }
                if (spots != 0 && (!leftmost || x + lowest_bit(spots) < leftmost->position.x)) {
                    leftmost = way.at({x + lowest_bit(spots), y});
                }
            }
        }
        return leftmost;
    }

    /// Whether any of the 64 cells from `first` along its row is free.
    bool has_free_cell(point first) const {
        return first.x < free_.columns() &&
               (free_.from(free_.place_of(first)) & low_bits(free_.columns() - first.x)) != 0;
    }

    cell_ribbon free_;
    std::vector<cell_ribbon> zones_;
    const std::vector<piece_kind>& kinds_;
    int zone_ = no_zone; ///< Of the shape at hand.
    std::vector<int> first_rows_;
    std::int64_t credit_;
    std::int64_t patience_;
    int cells_in_kinds_ = 0;
    int highest_row_ = 0;
};

} // namespace seedmason::detail
