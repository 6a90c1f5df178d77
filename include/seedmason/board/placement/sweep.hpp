#pragma once

#include "placer.hpp"
#include "style.hpp"

#include <algorithm>
#include <utility>

namespace seedmason::detail::placement {

/// Offers cells to a placer in order, which packs objects tighter than chance does.
struct cell_sweep {
    board_draft& draft;
    object_placer& placer;
    const attempt_style& style;
    rng& source;

    /// Rows suit spaced objects and shapes.
    void by_rows() const {
        const padded_grid& grid = draft.grid();
        for (int row = 0; row < grid.rows() && !placer.is_done(); ++row) {
            for (int column = 0; column < grid.columns(); ++column) {
                offer(grid.index_of({style.from_right ? grid.columns() - 1 - column : column,
                                     style.from_top ? grid.rows() - 1 - row : row}));
            }
        }
    }

    /// Steps from the start suit what has to share the floor with the paths to it. Walls go farthest first,
    /// and so leave only shortest paths open.
    void by_steps(bool farthest_first) const {
        draft.measure_from_start(cell_marks::wall);
        std::vector<int>& cells = draft.candidates;
        cells.assign(draft.steps.reached().begin(), draft.steps.reached().end());
        if (farthest_first) {
            std::reverse(cells.begin(), cells.end());
        }
        // Among cells equally far, a shuffle varies the paths. They merge when they all lean one way, or when
        // the most open cells go last.
        const bool shuffles = source.below(3) == 0;
        const bool spares_open_cells = source.below(2) == 0;
        const auto order = [&](int cell) {
            const int walls = count_bits(draft.marks.walls_round(cell, draft.grid().stride()));
            return std::pair{spares_open_cells ? -walls : 0, style.from_right ? cell : -cell};
        };
        for (auto first = cells.begin(), last = first; first != cells.end() && !placer.is_done();
             first = last) {
            last = std::find_if(first, cells.end(),
                                [&](int cell) { return draft.steps[cell] != draft.steps[*first]; });
            if (shuffles) {
                source.shuffle(first, last);
            } else {
                std::sort(first, last, [&](int a, int b) { return order(a) < order(b); });
            }
            std::for_each(first, last, [&](int cell) { offer(cell); });
        }
    }

    void offer(int cell) const {
        if (!placer.is_done() && (style.skip_chance == 0 || source.bits32() >= style.skip_chance)) {
            placer.try_at(cell);
        }
    }
};

} // namespace seedmason::detail::placement
