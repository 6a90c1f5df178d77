#pragma once

#include "candidates.hpp"
#include "placer.hpp"
#include "style.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace seedmason::detail::placement {

/// Places one kind: it draws from the kind's candidates, without replacement, until the count is met.
class kind_scatter {
public:
    kind_scatter(board_draft& draft, const board_options& options, int index, int groups, rng& source)
        : draft_{draft}, kind_{options.kinds[to_size(index)]}, state_{draft.kind(index)},
          margin_{options.margin}, goal_{groups}, source_{source}, filter_{draft, kind_, index},
          placer_{draft, kind_, index, source} {}

    /// Returns the option that kept it from its count, or nothing when none did.
    std::string_view run(const attempt_style& style) {
        state_.first_cell = size_of(draft_.cells);
        const bool sweeps =
            (style.sweep == sweepers::all || (style.sweep != sweepers::none && state_.ran_short)) &&
            (kind_.blocks || state_.has_rules);
        if (!state_.has_cell_rules && !sweeps) {
            guess_cells();
        }
        const std::string_view too_strict = is_done() ? "" : draw_from_candidates(sweeps, style);
        state_.cell_count = size_of(draft_.cells) - state_.first_cell;
        if (state_.has_cell_rules || placer_.keeps_apart()) {
            draft_.marks.remove_everywhere(cell_marks::excluded | cell_marks::unsuited);
        }
        return is_done() ? "" : !too_strict.empty() ? too_strict : option_that_needs_space();
    }

private:
    bool is_done() const { return placer_.groups_placed() >= goal_; }

    /// While most cells are candidates, guessing one is as fair as drawing from a list, and needs no list.
    void guess_cells() {
        constexpr int most_misses_in_a_row = 24;
        const padded_grid grid = draft_.grid();
        if (draft_.terrain.object_cells == 0) {
            return;
        }
        const point inner{grid.columns() - 2 * margin_, grid.rows() - 2 * margin_};
        const auto guess = [&] {
            const auto [x, y] = draw_digits<int, std::uint32_t>(source_, inner.x, inner.y);
            return grid.index_of({margin_ + x, margin_ + y});
        };
        // Each cell is drawn one turn early, so that its memory arrives in time. Large boards gain 25%.
        for (int misses = 0, next = guess(); !is_done() && misses < most_misses_in_a_row;) {
            const int cell = std::exchange(next, guess());
            draft_.prefetch_round(next);
            misses = placer_.try_at(cell) ? 0 : misses + 1;
        }
    }

    SEEDMASON_NOINLINE std::string_view draw_from_candidates(bool sweeps, const attempt_style& style) {
        const std::string_view too_strict = filter_.run(goal_ - placer_.groups_placed());
        if (kind_.guards_exit) {
            draw(1, [&](int cell) { return draft_.cuts.cuts_off_the_exit(cell); });
            if (placer_.groups_placed() == 0) {
                return too_strict.empty() ? "guards_exit" : too_strict;
            }
        }
        if (sweeps) {
            sweep(style);
        }
        draw(goal_, [](int /*cell*/) { return true; });
        if (becomes_wall(kind_)) {
            fill_dead_ends();
        }
        return too_strict;
    }

    /// Offers the candidates that `suit`, in random order, until there are `groups`.
    template <class Predicate>
    void draw(int groups, Predicate suits) {
        std::vector<int>& cells = draft_.candidates;
        for (std::size_t next = 0; next < cells.size() && placer_.groups_placed() < groups; ++next) {
            std::swap(cells[next], cells[next + source_.below(cells.size() - next)]);
            if (suits(cells[next])) {
                placer_.try_at(cells[next]);
            }
        }
    }

    /// A cell that refused a wall accepts one once all that lay behind it is wall. The last of those is its
    /// neighbour, so trying the neighbours of every new wall finds them all.
    void fill_dead_ends() {
        for (std::size_t next = to_size(state_.first_cell); next < draft_.cells.size() && !is_done();
             ++next) {
            for (const int cell : draft_.grid().cells_round(draft_.cells[next])) {
                offer(cell, 0);
            }
        }
    }

    void offer(int cell, std::uint32_t skip_chance) {
        if (!is_done() && (skip_chance == 0 || source_.bits32() >= skip_chance)) {
            placer_.try_at(cell);
        }
    }

    /// Rows pack spaced objects and shapes. Distance packs what has to share the floor with the paths to it.
    void sweep(const attempt_style& style) {
        const bool needs_rows = placer_.keeps_apart() || kind_.footprint;
        if (needs_rows || (state_.has_cell_rules && source_.below(2) == 0)) {
            sweep_rows(style);
        } else {
            sweep_by_distance(style);
        }
    }

    void sweep_rows(const attempt_style& style) {
        const padded_grid& grid = draft_.grid();
        for (int row = 0; row < grid.rows() && !is_done(); ++row) {
            for (int column = 0; column < grid.columns(); ++column) {
                offer(grid.index_of({(style.corner & 1) != 0 ? grid.columns() - 1 - column : column,
                                     (style.corner & 2) != 0 ? grid.rows() - 1 - row : row}),
                      style.skip_chance);
            }
        }
    }

    /// Walls go farthest first, which leaves only shortest paths open. Other objects go nearest first.
    void sweep_by_distance(const attempt_style& style) {
        draft_.measure_from_start(cell_marks::wall);
        std::vector<int>& cells = draft_.candidates;
        cells.assign(draft_.steps.reached().begin(), draft_.steps.reached().end());
        if (becomes_wall(kind_)) {
            std::reverse(cells.begin(), cells.end());
        }
        // Among cells equally far, a shuffle varies the paths. They merge when they all lean one way, or when
        // the most open cells go last.
        const bool shuffles = source_.below(3) == 0;
        const bool spares_open_cells = source_.below(2) == 0;
        const auto order = [&](int cell) {
            const int walls = count_bits(draft_.marks.walls_round(cell, draft_.grid().stride()));
            return std::pair{spares_open_cells ? -walls : 0, (style.corner & 1) != 0 ? cell : -cell};
        };
        for (auto first = cells.begin(), next = first; first != cells.end() && !is_done(); first = next) {
            next = std::find_if(first, cells.end(),
                                [&](int cell) { return draft_.steps[cell] != draft_.steps[*first]; });
            if (shuffles) {
                source_.shuffle(first, next);
            } else {
                std::sort(first, next, [&](int a, int b) { return order(a) < order(b); });
            }
            std::for_each(first, next, [&](int cell) { offer(cell, style.skip_chance); });
        }
    }

    /// The rule to blame when there were candidates enough.
    std::string_view option_that_needs_space() const {
        return kind_.spacing > 1 && goal_ > 1 ? "spacing"
               : kind_.footprint              ? "footprint"
               : kind_.group.high > 1         ? "group"
               : kind_.approachable           ? "approachable"
               : kind_.avoidable              ? "avoidable"
                                              : "count";
    }

    board_draft& draft_;
    const object_kind& kind_;
    kind_state& state_;
    int margin_;
    int goal_;
    rng& source_;
    candidate_filter filter_;
    object_placer placer_;
};

} // namespace seedmason::detail::placement
