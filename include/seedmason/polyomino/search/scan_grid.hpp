#pragma once

#include "../../rng/basic_rng.hpp"
#include "../grid/flat_mask.hpp"
#include "../grid/grid_view.hpp"

#include <cstdint>

namespace seedmason::detail {

/// The inverse of `symmetry`.
inline int symmetry_index(pose how) {
    return quarter_turns(how.turns) + (how.mirrored ? 4 : 0);
}

/// Of some `cells` in row `y` of a chequerboard, the dark ones less the light ones.
inline int dark_excess(std::uint64_t cells, int y) {
    constexpr std::uint64_t even_columns = 0x5555555555555555U;
    return 2 * count_bits(cells & (even_columns << (y & 1))) - count_bits(cells);
}

/// The region as the search sees it: cropped, turned to a good view, and laid out as a `flat_mask`. A
/// cell's number is its place in that mask.
class scan_grid {
public:
    scan_grid() = default;

    /// Dead ends show soonest when rows are short and the ragged end of the region comes first. But tilings
    /// lean the way that rows run, so a search that draws from `random` gets a random view.
    explicit scan_grid(const cell_mask& region, rng* random = nullptr) : usable_{region.count()} {
        cell_bounds box;
        region.for_each_cell([&](point cell) { box.add(cell); });
        if (usable_ > 0) {
            view_.corner = box.corner();
            view_.size = {static_cast<int>(box.width()), static_cast<int>(box.height())};
            view_.turn = random != nullptr ? random_view(*random) : view_towards(open_end(region));
            lay_out(region);
        }
    }

    /// The same `region` after a half turn, so that its cells come in the opposite order.
    scan_grid reversed(const cell_mask& region) const {
        scan_grid turned = *this;
        turned.view_.turn = compose(view_.turn, symmetry(2));
        turned.lay_out(region);
        return turned;
    }

    const flat_mask& usable() const { return flat_; }
    int usable_cells() const { return usable_; }
    int usable_dark_excess() const { return dark_excess_; }

    point sides() const { return view_.sides(); }
    int length() const { return flat_.length(); }

    /// From the number of a cell to that of the cell above it.
    int stride() const { return flat_.columns() + 1; }

    const grid_view& view() const { return view_; }

private:
    point sides_in(pose turn) const { return grid_view{{}, view_.size, turn}.sides(); }

    void lay_out(const cell_mask& region) {
        const cell_mask cells = view_.seen(region);
        flat_ = flat_mask{cells};
        dark_excess_ = 0;
        for (int y = 0; y < cells.rows(); ++y) {
            for (int index = 0; index < cells.words_per_row(); ++index) {
                dark_excess_ += dark_excess(cells.word(y, index), y);
            }
        }
    }

    /// From the centre of the cells to their centre when each weighs as much as it has neighbours, scaled up.
    wide_point open_end(const cell_mask& region) const {
        wide_point plain{0, 0};
        wide_point weighted{0, 0};
        std::int64_t weight = 0;
        region.for_each_cell([&](point cell) {
            const std::int64_t right = region.test(cell + point{1, 0}) ? 1 : 0;
            const std::int64_t above = region.test(cell + point{0, 1}) ? 1 : 0;
            const std::int64_t ends = 2 * (right + above);
            plain = {plain.x + cell.x, plain.y + cell.y};
            weighted = {weighted.x + ends * cell.x + right, weighted.y + ends * cell.y + above};
            weight += ends;
        });
        return {weighted.x * usable_ - plain.x * weight, weighted.y * usable_ - plain.y * weight};
    }

    /// Of the views with short rows, the one in which `end` points most to the top, then to the right.
    pose view_towards(wide_point end) const {
        pose chosen;
        wide_point best{INT64_MIN, INT64_MIN};
        for (int index = 0; index < 8; ++index) {
            const pose view = symmetry(index);
            const wide_point seen_end = orient_cell(end, 1, 1, view);
            if (sides_in(view).x <= sides_in(view).y &&
                (seen_end.y != best.y ? seen_end.y > best.y : seen_end.x > best.x)) {
                best = seen_end;
                chosen = view;
            }
        }
        return chosen;
    }

    /// Rows of up to eight cells are short enough, even if the columns are shorter.
    pose random_view(rng& random) const {
        const pose view = symmetry(random.below(8));
        return sides_in(view).x <= greater(sides_in(view).y, 8) ? view : compose(view, symmetry(1));
    }

    grid_view view_;
    int usable_ = 0;
    int dark_excess_ = 0;
    flat_mask flat_;
};

} // namespace seedmason::detail
