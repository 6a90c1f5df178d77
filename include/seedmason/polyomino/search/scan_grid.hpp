#pragma once

#include "../../rng/basic_rng.hpp"
#include "../grid/flat_mask.hpp"
#include "../grid/grid_view.hpp"

#include <cstdint>

namespace seedmason::detail {

/// Of some `cells` in row `y` of a chequerboard, the dark ones less the light ones.
inline int dark_excess_of(std::uint64_t cells, int y) {
    constexpr std::uint64_t even_columns = 0x5555555555555555U;
    return 2 * count_bits(cells & (even_columns << (y & 1))) - count_bits(cells);
}

/// The box round the cells of `region`, unturned.
inline grid_view cropped_view(const cell_mask& region) {
    cell_bounds box;
    region.for_each_cell([&](point cell) { box.add(cell); });
    const point size{static_cast<int>(box.width()), static_cast<int>(box.height())};
    return box.width() > 0 ? grid_view{box.corner(), size, {}} : grid_view{};
}

/// From the centre of the cells to their centre when each weighs as much as it has neighbours, scaled up.
inline wide_point open_end(const cell_mask& region) {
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
    const int cells = region.count();
    return {weighted.x * cells - plain.x * weight, weighted.y * cells - plain.y * weight};
}

/// Dead ends show soonest when rows are short and the ragged end of the region comes first. So of the views
/// with short rows, this is the one whose open end points most to the top, then to the right.
inline grid_view quickest_view(const cell_mask& region) {
    const wide_point end = open_end(region);
    grid_view chosen = cropped_view(region);
    wide_point best{INT64_MIN, INT64_MIN};
    for (int index = 0; index < 8; ++index) {
        const grid_view view{chosen.corner, chosen.size, symmetry(index)};
        const wide_point seen = orient_cell(end, 1, 1, view.symmetry);
        if (view.sides().x <= view.sides().y && (seen.y != best.y ? seen.y > best.y : seen.x > best.x)) {
            best = seen;
            chosen = view;
        }
    }
    return chosen;
}

/// Tilings lean the way that rows run, so a random one needs a random view. Rows of up to eight cells are
/// short enough, even if the columns are shorter.
inline grid_view random_view(const cell_mask& region, rng& random) {
    grid_view view = cropped_view(region);
    view.symmetry = symmetry(random.below(8));
    if (view.sides().x > greater(view.sides().y, 8)) {
        view.symmetry = compose(view.symmetry, symmetry(1));
    }
    return view;
}

/// A region as the search sees it. A cell's number is its bit index in `usable`.
struct scan_grid {
    grid_view view;
    flat_mask usable;
    int cells = 0;
    int dark_excess = 0;

    scan_grid() = default;

    scan_grid(const cell_mask& region, grid_view how) : view{how}, cells{region.count()} {
        const cell_mask seen = view.seen(region);
        usable = flat_mask{seen};
        for (int y = 0; y < seen.rows(); ++y) {
            for (int index = 0; index < seen.words_per_row(); ++index) {
                dark_excess += dark_excess_of(seen.word(y, index), y);
            }
        }
    }

    point sides() const { return view.sides(); }
    int length() const { return usable.length(); }

    /// From the number of a cell to that of the cell above it.
    int stride() const { return usable.columns() + 1; }
};

} // namespace seedmason::detail
