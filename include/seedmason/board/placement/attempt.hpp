#pragma once

#include "blame.hpp"
#include "scatter.hpp"
#include "site.hpp"
#include "style.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace seedmason::detail::placement {

/// One try at furnishing a floor. Each step keeps what the earlier ones made true, or the attempt fails.
class board_attempt {
public:
    board_attempt(board_site& site, const board_options& options, const attempt_style& style, rng& source)
        : site_{site}, options_{options}, style_{style}, source_{source} {}

    bool run(const kind_order& order) {
        site_.clear();
        count_objects();
        place_start();
        const auto* const exit_turn = turn_of_exit(order);
        return place_kinds(order.begin(), exit_turn) && place_exit() && place_kinds(exit_turn, order.end()) &&
               exit_is_still_farthest() && keys_are_still_in_reach();
    }

    /// Why `run` failed.
    unmet_rule unmet() const { return unmet_; }

private:
    using turn = const std::uint8_t*;

    const object_kind& kind_at(int index) const { return options_.kinds[to_size(index)]; }

    bool fail(int kind, std::string_view option) {
        unmet_ = {kind, option};
        return false;
    }

    /// An exit at a distance comes after the blockers, which change distances, but before any door.
    turn turn_of_exit(const kind_order& order) const {
        turn after_blockers = order.begin();
        if (options_.exit.place == exit_place::far_corner) {
            return after_blockers;
        }
        for (turn next = order.begin(); next != order.end() && kind_at(*next).opened_by.empty(); ++next) {
            after_blockers = kind_at(*next).blocks ? next + 1 : after_blockers;
        }
        return after_blockers;
    }

    /// A density waits until now, since it depends on the floor.
    void count_objects() {
        std::int64_t most_cells = 0;
        for (std::size_t index = 0; index < site_.tallies.size(); ++index) {
            const object_kind& kind = options_.kinds[index];
            kind_tally& tally = site_.tallies[index];
            if (kind.density) {
                tally.groups = groups_by_density(kind, site_.rules[index], site_.terrain.sure_object_cells());
            }
            tally.count_wanted(site_.terrain.object_cells);
            tally.first_cell = tally.cell_count = 0;
            cells_owed_ += kind.best_effort ? 0 : cells_wanted(index);
            most_cells += cells_wanted(index);
        }
        site_.cells.reserve(to_size(lesser<std::int64_t>(most_cells, site_.terrain.object_cells)));
    }

    std::int64_t cells_wanted(std::size_t kind) const {
        return std::int64_t{site_.tallies[kind].wanted} * site_.rules[kind].cells_per_object();
    }

    /// Also places a fixed exit, which a random start must avoid, and which needs a way in from it.
    void place_start() {
        if (site_.terrain.exit != no_cell) {
            wall_in_exit(site_.terrain.exit);
        }
        site_.start = site_.terrain.start != no_cell ? site_.terrain.start : random_start();
        site_.marks.add(site_.start, cell_marks::taken);
        if (site_.exit != no_cell) {
            site_.keep_doorstep({&site_.exit, 1}, site_.sure_ways(), source_);
        }
    }

    int random_start() {
        const auto pick_without = [&](cell_marks avoid) {
            return site_.grid().pick_cell(source_,
                                          [&](int cell) { return !site_.marks.has_any(cell, avoid); });
        };
        site_.start = pick_without(cell_marks::wall | cell_marks::kept_clear);
        if (site_.start == no_cell) {
            return pick_without(cell_marks::wall);
        }
        // The farthest cell from the farthest cell is an end of the floor, which allows the longest walks.
        for (int walks = style_.remote_start ? source_.between(1, 2) : 0; walks > 0; --walks) {
            site_.measure_from_start(cell_marks::wall);
            site_.start =
                pick_farthest([&](int cell) { return !site_.marks.has_any(cell, cell_marks::kept_clear); });
        }
        return site_.start;
    }

    /// A uniform one of the farthest measured cells that `suit`, or `no_cell`.
    template <class Predicate>
    int pick_farthest(Predicate suits) {
        const span<const int> reached = site_.steps.reached();
        int chosen = no_cell;
        for (int place = size_of(reached) - 1, choices = 0; place >= 0; --place) {
            if (choices > 0 && site_.steps[reached[place]] < site_.steps[chosen]) {
                break;
            }
            chosen = suits(reached[place]) && source_.below(++choices) == 0 ? reached[place] : chosen;
        }
        return chosen;
    }

    bool place_kinds(turn first, turn last) {
        return std::all_of(first, last, [&](int kind) { return place_kind(kind); });
    }

    bool place_kind(int index) {
        const object_kind& kind = kind_at(index);
        kind_tally& tally = site_.tallies[to_size(index)];
        if (kind.blocks && style_.first != priority::blockers &&
            !is_fussy(kind, site_.rules[to_size(index)])) {
            save_a_cell_for_the_exit();
        }
        cells_owed_ -= kind.best_effort ? 0 : cells_wanted(to_size(index));
        const int groups = kind.best_effort ? lesser(tally.groups, spare_groups(index)) : tally.groups;
        const std::string_view limit = kind_scatter{site_, options_, index, groups, source_}.run(style_);
        blockers_follow_exit_ = blockers_follow_exit_ || (kind.blocks && site_.exit != no_cell);
        if (!kind.opened_by.empty()) {
            keep_both_sides_open(index);
        }
        tally.ran_short = tally.ran_short || (!limit.empty() && !kind.best_effort);
        return limit.empty() || kind.best_effort || fail(index, limit);
    }

    /// A best-effort kind must leave their cells to the exit and the exact kinds that follow.
    int spare_groups(int kind) const {
        if (cells_owed_ == 0 && site_.exit != no_cell) {
            return unlimited;
        }
        const auto uses_object_cell = [&](int cell) {
            return cell == no_cell || !site_.marks.has_any(cell, cell_marks::barred) ? 1 : 0;
        };
        const std::int64_t spare = site_.terrain.object_cells - size_of(site_.cells) - cells_owed_ -
                                   uses_object_cell(site_.start) - uses_object_cell(site_.exit);
        const int cells_per_group = kind_at(kind).group.high * site_.rules[to_size(kind)].cells_per_object();
        return static_cast<int>(greater<std::int64_t>(spare, 0)) / cells_per_group;
    }

    /// Or else later walls could fill all that a door cuts off.
    void keep_both_sides_open(int door) {
        for (const int cell : site_.cells_of(door)) {
            const std::array<int, 8> round = site_.cells_round(cell);
            for (std::size_t way = 0; way < site_.sure_ways(); ++way) {
                site_.marks.add(round[way], cell_marks::doorstep);
            }
        }
    }

    int least_exit_steps() const {
        return options_.exit.place == exit_place::at_least ? greater(options_.exit.steps, 1) : 1;
    }

    /// Keeps blockers off the nearest cell that could be the exit, however many they are.
    void save_a_cell_for_the_exit() {
        if (site_.exit != no_cell || saved_for_exit_ != no_cell) {
            return;
        }
        site_.measure_from_start(cell_marks::solid);
        int least = least_exit_steps();
        if (options_.exit.place == exit_place::farthest || source_.below(2) == 0) {
            for (const int cell : site_.cells) {
                least = greater(least, site_.steps[cell]);
            }
        }
        int choices = 0;
        for (const int cell : site_.steps.reached()) {
            if (choices > 0 && site_.steps[cell] > site_.steps[saved_for_exit_]) {
                break;
            }
            if (site_.steps[cell] >= least && is_free_for_exit(cell) && source_.below(++choices) == 0) {
                saved_for_exit_ = cell;
            }
        }
        site_.marks.add(saved_for_exit_, cell_marks::taken);
    }

    bool is_free_for_exit(int cell) const {
        return !site_.marks.has_any(cell, cell_marks::wall | cell_marks::taken | cell_marks::doorstep);
    }

    bool place_exit() {
        if (site_.exit != no_cell) {
            return true;
        }
        site_.marks.remove(saved_for_exit_, cell_marks::taken);
        site_.measure_from_start(cell_marks::solid);
        int cell = choose_exit(cell_marks::kept_clear);
        cell = cell != no_cell ? cell : choose_exit(cell_marks::none);
        if (cell == no_cell) {
            return fail(no_kind, options_.exit.place == exit_place::at_least ? "exit.steps" : "exit");
        }
        wall_in_exit(cell);
        return site_.keep_doorstep({&site_.exit, 1}, site_.sure_ways(), source_);
    }

    /// A cell that meets the exit's rule and is the only way to no other, or `no_cell`.
    int choose_exit(cell_marks avoid) {
        const step_field& steps = site_.steps;
        const bool farthest = options_.exit.place == exit_place::farthest;
        const int least = farthest ? steps[steps.farthest()] : least_exit_steps();
        const auto suits = [&](int cell) {
            return steps[cell] >= least && is_free_for_exit(cell) && !site_.marks.has_any(cell, avoid) &&
                   site_.walls.can_add(cell, site_.marks);
        };
        if (options_.exit.place != exit_place::far_corner) {
            return farthest ? pick_farthest(suits) : site_.grid().pick_cell(source_, suits);
        }
        const auto towards_corner = [&](int cell) {
            return site_.grid().point_of(cell).x + site_.grid().point_of(cell).y;
        };
        int best = no_cell;
        for (const int cell : steps.reached()) {
            best = towards_corner(cell) > towards_corner(best) && suits(cell) ? cell : best;
        }
        return best;
    }

    /// No walk may need the exit, so from here on it counts as a wall.
    void wall_in_exit(int cell) {
        site_.exit = cell;
        site_.walls.add(cell, site_.marks);
        site_.marks.add(cell, cell_marks::taken);
    }

    bool exit_is_still_farthest() {
        if (options_.exit.place != exit_place::farthest || !blockers_follow_exit_) {
            return true;
        }
        site_.measure_from_start(cell_marks::solid);
        return site_.steps[site_.exit] == site_.steps[site_.steps.farthest()] || fail(no_kind, "exit");
    }

    /// A wall that came after a key may have left only a way through a door.
    bool keys_are_still_in_reach() {
        for (int key = 0; key < size_of(site_.rules); ++key) {
            if (!site_.rules[to_size(key)].shut_doors.empty()) {
                site_.measure_with_doors_shut(key);
                const span<const int> cells = site_.cells_of(key);
                if (std::any_of(cells.begin(), cells.end(),
                                [&](int cell) { return site_.steps[cell] < 0; })) {
                    return fail(key, "count");
                }
            }
        }
        return true;
    }

    board_site& site_;
    const board_options& options_;
    const attempt_style& style_;
    rng& source_;
    std::int64_t cells_owed_ = 0; ///< To the exact kinds that are yet to be placed.
    int saved_for_exit_ = no_cell;
    bool blockers_follow_exit_ = false;
    unmet_rule unmet_;
};

} // namespace seedmason::detail::placement
