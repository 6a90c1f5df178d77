#pragma once

#include "candidates.hpp"
#include "placer.hpp"
#include "style.hpp"
#include "sweep.hpp"

#include <string_view>
#include <utility>

namespace seedmason::detail::placement {

/// Places one kind: it draws from the kind's candidates, without replacement, until the count is met.
class kind_scatter {
public:
    kind_scatter(board_draft& draft, const object_kind& kind, int index, int groups, rng& source)
        : draft_{draft}, kind_{kind}, index_{index}, state_{draft.kinds[index]}, source_{source},
          placer_{draft, kind, state_, groups, source} {}

    /// Returns the option that kept it from its count, or nothing when none did.
    std::string_view run(const attempt_style& style) {
        state_.first_cell = size_of(draft_.cells);
        const bool sweeps = (kind_.blocks || state_.has_rules) && style.sweeps(state_.ran_short);
        if (!state_.has_cell_rules && !sweeps) {
            guess_cells();
        }
        const std::string_view too_strict = placer_.is_done() ? "" : draw_from_candidates(sweeps, style);
        state_.cell_count = size_of(draft_.cells) - state_.first_cell;
        if (state_.has_cell_rules || placer_.keeps_apart()) {
            draft_.marks.remove_everywhere(cell_marks::excluded | cell_marks::unsuited);
        }
        if (placer_.is_done()) {
            return "";
        }
        return too_strict.empty() ? option_that_needs_space() : too_strict;
    }

private:
    /// While most cells are candidates, guessing one is as fair as drawing from a list, and needs no list.
    void guess_cells() {
        constexpr int most_misses_in_a_row = 24;
        if (draft_.terrain.object_cells == 0) {
            return;
        }
        const auto guess = [&, grid = draft_.grid(), margin = draft_.terrain.margin] {
            const auto [x, y] = draw_digits<int, std::uint32_t>(source_, grid.columns() - 2 * margin,
                                                                grid.rows() - 2 * margin);
            return grid.index_of({margin + x, margin + y});
        };
        // Each cell is drawn one turn early, so that its memory arrives in time. Large boards gain 15% to
        // 45%.
        for (int misses = 0, next = guess(); !placer_.is_done() && misses < most_misses_in_a_row;) {
            const int cell = std::exchange(next, guess());
            draft_.prefetch_round(next);
            misses = placer_.try_at(cell) ? 0 : misses + 1;
        }
    }

    std::string_view draw_from_candidates(bool sweeps, const attempt_style& style) {
        const std::string_view too_strict =
            candidate_filter{draft_, kind_, index_, placer_.groups_left()}.run();
        if (kind_.guards_exit && !draw_one([&](int cell) { return draft_.cuts.cuts_off_the_exit(cell); })) {
            return too_strict.empty() ? "guards_exit" : too_strict;
        }
        if (sweeps) {
            sweep({draft_, placer_, style, source_});
        }
        for (std::size_t next = 0; next < draft_.candidates.size() && !placer_.is_done(); ++next) {
            placer_.try_at(draw_candidate(next));
        }
        if (becomes_wall(kind_)) {
            fill_dead_ends();
        }
        return too_strict;
    }

    /// One step of a shuffle: a uniform candidate among those that are left after `drawn` draws.
    int draw_candidate(std::size_t drawn) {
        std::vector<int>& cells = draft_.candidates;
        std::swap(cells[drawn], cells[drawn + source_.below(cells.size() - drawn)]);
        return cells[drawn];
    }

    /// Places one group, on a candidate that `suits`.
    template <class Predicate>
    bool draw_one(Predicate suits) {
        for (std::size_t next = 0; next < draft_.candidates.size(); ++next) {
            if (const int cell = draw_candidate(next); suits(cell) && placer_.try_at(cell)) {
                return true;
            }
        }
        return false;
    }

    void sweep(const cell_sweep& cells) {
        if (placer_.keeps_apart() || kind_.footprint || (state_.has_cell_rules && source_.below(2) == 0)) {
            cells.by_rows();
        } else {
            cells.by_steps(becomes_wall(kind_));
        }
    }

    /// A cell that refused a wall accepts one once all that lay behind it is wall. The last of those is its
    /// neighbour, so trying the neighbours of every new wall finds them all.
    void fill_dead_ends() {
        for (auto next = to_size(state_.first_cell); next < draft_.cells.size() && !placer_.is_done();
             ++next) {
            for (const int cell : draft_.grid().cells_round(draft_.cells[next])) {
                if (!placer_.is_done()) {
                    placer_.try_at(cell);
                }
            }
        }
    }

    /// The rule to blame when there were candidates enough.
    std::string_view option_that_needs_space() const {
        return kind_.spacing > 1 && placer_.goal() > 1 ? "spacing"
               : kind_.footprint                       ? "footprint"
               : kind_.group.high > 1                  ? "group"
               : kind_.approachable                    ? "approachable"
               : kind_.avoidable                       ? "avoidable"
                                                       : "count";
    }

    board_draft& draft_;
    const object_kind& kind_;
    int index_;
    kind_state& state_;
    rng& source_;
    object_placer placer_;
};

} // namespace seedmason::detail::placement
