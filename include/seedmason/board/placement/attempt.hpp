#pragma once

#include "blame.hpp"
#include "draft.hpp"
#include "scatter.hpp"
#include "start_and_exit.hpp"
#include "style.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace seedmason::detail::placement {

/// One try at furnishing a floor. Each step keeps what the earlier ones made true, or the attempt fails.
class board_attempt {
public:
    board_attempt(board_draft& draft, const board_options& options, const attempt_style& style, rng& source)
        : draft_{draft}, options_{options}, style_{style}, source_{source}, ends_{draft, options.exit,
                                                                                  source} {}

    bool run(span<const std::uint8_t> order) {
        draft_.clear();
        count_objects();
        ends_.place_start(style_.remote_start);
        const std::size_t exit_turn = turn_of_exit(order);
        for (std::size_t turn = 0; turn <= order.size(); ++turn) {
            if (turn == exit_turn && !ends_.place_exit()) {
                return fail_at_exit();
            }
            if (turn < order.size() && !place_kind(order[turn])) {
                return false;
            }
        }
        if (blockers_follow_exit_ && !ends_.exit_keeps_its_rule()) {
            return fail_at_exit();
        }
        return keys_are_in_reach();
    }

    /// Why `run` failed.
    unmet_rule unmet() const { return unmet_; }

private:
    bool fail(int kind, std::string_view option) {
        unmet_ = {kind, option};
        return false;
    }

    bool fail_at_exit() {
        draft_.exit_ran_short = true;
        return fail(no_kind, options_.exit.place == exit_place::at_least ? "exit.steps" : "exit");
    }

    /// An exit at a distance comes after the blockers, which change distances, but before any door.
    std::size_t turn_of_exit(span<const std::uint8_t> order) const {
        std::size_t turn = 0;
        for (std::size_t next = 0; next < order.size() && !draft_.kinds[order[next]].is_door(); ++next) {
            if (kind_of(options_, order[next]).blocks && options_.exit.place != exit_place::far_corner) {
                turn = next + 1;
            }
        }
        return turn;
    }

    /// A density waits until now, since it depends on the floor.
    void count_objects() {
        std::int64_t all_cells = 0;
        for (int index = 0; index < size_of(draft_.kinds); ++index) {
            kind_state& state = draft_.kinds[index];
            if (kind_of(options_, index).density) {
                state.groups =
                    state.highest_count(kind_of(options_, index), draft_.terrain.fewest_object_cells());
            }
            state.wanted = state.objects_in_groups(draft_.terrain.object_cells);
            state.first_cell = state.cell_count = 0;
            all_cells += cells_wanted(state);
            draft_.blocking_kinds_left += kind_of(options_, index).blocks ? 1 : 0;
            cells_owed_ += kind_of(options_, index).best_effort ? 0 : cells_wanted(state);
        }
        draft_.cells.reserve(to_size(lesser<std::int64_t>(all_cells, draft_.terrain.object_cells)));
    }

    static std::int64_t cells_wanted(const kind_state& state) {
        return std::int64_t{state.wanted} * state.cells_per_object();
    }

    bool place_kind(int index) {
        const object_kind& kind = kind_of(options_, index);
        kind_state& state = draft_.kinds[index];
        if (kind.blocks && spares_the_exit(state)) {
            ends_.save_a_cell_for_the_exit();
        }
        cells_owed_ -= kind.best_effort ? 0 : cells_wanted(state);
        const int groups = kind.best_effort ? groups_to_spare(kind, state) : state.groups;
        const std::string_view limit = kind_scatter{draft_, kind, index, groups, source_}.run(style_);
        draft_.blocking_kinds_left -= kind.blocks ? 1 : 0;
        blockers_follow_exit_ = blockers_follow_exit_ || (kind.blocks && draft_.exit != no_cell);
        if (state.is_door()) {
            keep_both_sides_open(index);
        }
        state.ran_short = state.ran_short || (!limit.empty() && !kind.best_effort);
        return limit.empty() || kind.best_effort || fail(index, limit);
    }

    /// Attempts that put rules first keep blockers off a cell for the exit. A blocker with rules of its own
    /// may need that very cell, so it gives it up only half the time.
    bool spares_the_exit(const kind_state& blocker) {
        return style_.first != priority::blockers && (!blocker.has_rules || source_.below(2) == 0);
    }

    /// Halves `groups` a random number of times, so that few and many are both soon tried.
    int halve_at_random(int groups) { return groups >> source_.below(bit_width(to_size(groups)) + 1); }

    /// A best-effort kind leaves their cells to the exit and the exact kinds that follow. If the exit keeps
    /// failing, best-effort blockers may be to blame, so they give way.
    int groups_to_spare(const object_kind& kind, const kind_state& state) {
        const auto uses_object_cell = [&](int cell) {
            return cell == no_cell || !draft_.marks.has_any(cell, cell_marks::barred) ? 1 : 0;
        };
        const std::int64_t spare = draft_.terrain.object_cells - size_of(draft_.cells) - cells_owed_ -
                                   uses_object_cell(draft_.start) - uses_object_cell(draft_.exit);
        const int fit =
            static_cast<int>(greater<std::int64_t>(spare, 0)) / (kind.group.high * state.cells_per_object());
        const int groups =
            cells_owed_ > 0 || draft_.exit == no_cell ? lesser(state.groups, fit) : state.groups;
        const bool gives_way = kind.blocks && draft_.exit_ran_short && style_.short_kinds_sweep;
        return gives_way ? halve_at_random(groups) : groups;
    }

    /// Or else later walls could fill all that a door cuts off.
    void keep_both_sides_open(int door) {
        for (const int cell : draft_.cells_of(door)) {
            for (std::size_t way = 0; way < draft_.grid().joining_ways(); ++way) {
                draft_.marks.add(draft_.grid().cells_round(cell)[way], cell_marks::access);
            }
        }
    }

    /// A wall that came after a key may have left only a way through a door.
    bool keys_are_in_reach() {
        for (int key = 0; key < size_of(draft_.kinds); ++key) {
            if (draft_.kinds[key].is_key()) {
                draft_.measure_with_doors_shut(key);
                const span<const int> cells = draft_.cells_of(key);
                if (std::any_of(cells.begin(), cells.end(),
                                [&](int cell) { return draft_.steps[cell] < 0; })) {
                    return fail(key, "count");
                }
            }
        }
        return true;
    }

    board_draft& draft_;
    const board_options& options_;
    const attempt_style& style_;
    rng& source_;
    start_and_exit ends_;
    std::int64_t cells_owed_ = 0; ///< To the exact kinds that are yet to be placed.
    bool blockers_follow_exit_ = false;
    unmet_rule unmet_;
};

} // namespace seedmason::detail::placement
