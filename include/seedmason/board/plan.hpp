#pragma once

// Random placement can paint itself into a corner: blockers take the only far cells, or spaced objects land
// badly. So `create` works out a fallback plan, which is also its proof that the options suit every seed:
//
// - a start, and a reserved cell for the exit or the way into it;
// - seats for every exact kind that has a `spacing` or `min_steps`;
// - reserved paths that join the start to every cell that must stay free.
//
// Plain blockers can then fill all other cells, because until they have, some dead end remains to be filled.
//
// The plan sees only the bare floor. When it finds none, `board_layout::rehearse` has the last word.

#include "../core/result.hpp"
#include "rules.hpp"
#include "site.hpp"

#include <string_view>
#include <vector>

namespace seedmason::detail {

class board_planner {
public:
    board_planner(board_site& site, std::vector<object_rule>& rules)
        : site_{site}, marks_{site.marks()}, terrain_{site.terrain()}, rules_{rules} {}

    /// Chooses `start()`, marks the plan's cells and gives the kinds their seats.
    result<void> make_plan() {
        start_ = terrain_.start != no_cell ? terrain_.start : find_remote_start();
        result<void> planned;
        for (const tactic next : {tactic::spare_seats, tactic::exact_seats, tactic::blockers_first}) {
            planned = plan_with(next);
            if (planned || !has_seats_) {
                break;
            }
        }
        return planned;
    }

    int start() const { return start_; }

private:
    /// Spare seats keep boards varied, but may crowd out another kind. So may whoever is seated first.
    enum class tactic { spare_seats, exact_seats, blockers_first };

    result<void> plan_with(tactic how) {
        erase_plan();
        if (auto valid = first_failure({reserve_exit(), check_total()}); !valid) {
            return valid;
        }
        for (const bool blockers : {how == tactic::blockers_first, how != tactic::blockers_first}) {
            for (std::size_t index = 0; index < rules_.size(); ++index) {
                if (rules_[index].needs_seats() && rules_[index].blocks == blockers) {
                    const bool spare = how == tactic::spare_seats && can_have_spare_seats(index);
                    if (auto seated = find_seats(rules_[index], spare ? 2 : 1); !seated) {
                        return seated;
                    }
                }
            }
        }
        return check_plain_blockers();
    }

    static error too_many(const object_rule& rule, int fit, std::string_view how) {
        return fail(errc::impossible, rule.label, ": count can be ", rule.count.high, ", but only ",
                    greater(fit, 0), " are sure to fit", how,
                    "; ask for fewer, relax the rules, enlarge the board or set best_effort");
    }

    /// An end of the floor, found by walking to the farthest cell twice, allows the longest distances.
    int find_remote_start() {
        const auto rank = [&](int cell) {
            const bool suits = !marks_.has_any(cell, cell_marks::kept | cell_marks::wall);
            return site_.steps()[cell] + (suits ? terrain_.grid.size() : 0);
        };
        int start = no_cell;
        while (marks_.has_any(start, cell_marks::wall)) {
            ++start;
        }
        for (int sweep = 0; sweep < 2; ++sweep) {
            site_.measure_from(start, exit_cell::closed);
            for (int cell = 0; cell < terrain_.grid.size(); ++cell) {
                start = rank(cell) > rank(start) ? cell : start;
            }
        }
        return start;
    }

    void erase_plan() {
        for (int cell = 0; has_seats_ && cell < terrain_.grid.size(); ++cell) {
            marks_.remove(cell, cell_marks::reserved | cell_marks::seat);
        }
        site_.clear();
        site_.hold(start_, cell_marks::taken);
        if (needs_steps()) {
            site_.measure_from(start_, exit_cell::open);
        }
    }

    bool needs_steps() const {
        bool needed = terrain_.exit == no_cell || !terrain_.doorsteps.empty();
        for (const object_rule& rule : rules_) {
            needed = needed || rule.needs_steps();
        }
        return needed;
    }

    result<void> reserve_exit() {
        const step_field& steps = site_.steps();
        if (terrain_.exit != no_cell) {
            if (!terrain_.doorsteps.empty()) {
                marks_.add(steps.downhill(terrain_.exit), cell_marks::reserved);
            }
            return {};
        }
        int cell = steps.farthest();
        if (steps[cell] < terrain_.exit_steps) {
            return fail(errc::impossible, "exit.steps is ", terrain_.exit_steps,
                        ", but no cell is sure to be more than ", steps[cell],
                        " steps from the start; ask for fewer steps, or use exit_rule::farthest()");
        }
        while (steps[cell] > terrain_.exit_steps) {
            cell = steps.downhill(cell);
        }
        marks_.add(cell, cell_marks::reserved);
        return {};
    }

    result<void> check_total() const {
        int left = site_.room_beside(start_);
        for (const object_rule& rule : rules_) {
            if (rule.is_promised()) {
                if (rule.count.high > left) {
                    return too_many(rule, left, " in the cells that are left");
                }
                left -= rule.count.high;
            }
        }
        return {};
    }

    /// Seated blockers keep the floor connected only in the order of the plan, with none left out on the way.
    bool can_have_spare_seats(std::size_t index) const {
        const bool blocker_follows =
            index + 1 < rules_.size() && rules_[index + 1].blocks && rules_[index + 1].needs_seats();
        return rules_[index].spaced() && !blocker_follows;
    }

    result<void> find_seats(object_rule& rule, int seats_per_object) {
        has_seats_ = true;
        const int lost_to_exit = terrain_.exit == no_cell && !rule.blocks ? 1 : 0;
        const int first = site_.used();
        site_.begin_kind(rule, rule.blocks ? cell_marks::reserved : cell_marks::none);
        site_.pack(rule.count.high * seats_per_object + lost_to_exit);
        if (site_.placed() - lost_to_exit < rule.count.high) {
            return too_many(rule, site_.placed() - lost_to_exit, rule.limits());
        }
        const bool listed = rule.spaced() || !rule.blocks;
        rule.seats.resize(listed ? to_size(site_.placed()) : 0);
        for (int number = 0; number < site_.placed(); ++number) {
            const int cell = site_.used_cell(first + number);
            marks_.add(cell, rule.blocks ? cell_marks::seat : cell_marks::seat | cell_marks::reserved);
            if (listed) {
                rule.seats[to_size(number)] = cell;
            }
        }
        return {};
    }

    result<void> check_plain_blockers() {
        if (rules_.empty() || !rules_.front().blocks) {
            return {};
        }
        reserve_paths();
        int left = terrain_.grid.count_cells([&](int cell) {
            return !marks_.has_any(cell, cell_marks::barred | cell_marks::taken | cell_marks::reserved);
        });
        for (const object_rule& rule : rules_) {
            if (rule.is_promised() && rule.blocks && !rule.needs_seats()) {
                if (rule.count.high > left) {
                    return too_many(rule, left, " and leave every free cell reachable");
                }
                left -= rule.count.high;
            }
        }
        return {};
    }

    /// Gives each cell that must stay free a neighbour that also must, and is nearer the start (or as near,
    /// and earlier). Following such neighbours can only end at the start.
    void reserve_paths() {
        site_.measure_from(start_, exit_cell::closed);
        const step_field& steps = site_.steps();
        const auto stays_free = [&](int cell) {
            return cell == start_ ||
                   (marks_.has_any(cell, cell_marks::barred | cell_marks::reserved) && steps[cell] >= 0);
        };
        const auto leads_to_start = [&](int cell) {
            const auto is_nearer = [&](int next) {
                return stays_free(next) &&
                       (steps[next] < steps[cell] || (steps[next] == steps[cell] && next < cell));
            };
            return cell == start_ || terrain_.grid.find_neighbour(cell, is_nearer) != no_cell;
        };
        for (int first = 0; first < terrain_.grid.size(); ++first) {
            for (int cell = first; stays_free(cell) && !leads_to_start(cell);) {
                cell = steps.downhill(cell);
                marks_.add(cell, cell_marks::reserved);
            }
        }
    }

    board_site& site_;
    mark_grid& marks_;
    const board_terrain& terrain_;
    std::vector<object_rule>& rules_;
    int start_ = no_cell;
    bool has_seats_ = false;
};

} // namespace seedmason::detail
