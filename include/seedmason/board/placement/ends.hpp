#pragma once

#include "site.hpp"

#include <iterator>

namespace seedmason::detail::placement {

/// Places the two ends of a level: the start and the exit. Both avoid `keep_clear` unless no other cell will
/// do.
class level_ends {
public:
    level_ends(board_site& site, const exit_rule& rule, rng& source)
        : site_{site}, rule_{rule}, source_{source} {}

    /// Also places a fixed exit, which a random start must avoid, and which needs a way in from it.
    void place_start(bool remote) {
        if (site_.terrain.exit != no_cell) {
            wall_in_exit(site_.terrain.exit);
        }
        site_.start = site_.terrain.start != no_cell ? site_.terrain.start : random_start(remote);
        site_.marks.add(site_.start, cell_marks::taken);
        if (site_.exit != no_cell) {
            keep_way_to_exit();
        }
    }

    /// Keeps blockers off the nearest cell that could be the exit, however many they are.
    void save_a_cell_for_the_exit() {
        if (site_.exit != no_cell || saved_ != no_cell) {
            return;
        }
        site_.measure_from_start(cell_marks::solid);
        int least = least_steps();
        // Objects that lie beyond it could leave it on the way to them.
        const bool beyond_objects = rule_.place == exit_place::farthest || source_.below(2) == 0;
        for (const int cell : site_.cells) {
            least = greater(least, beyond_objects ? site_.steps[cell] : 0);
        }
        const span<const int> reached = site_.steps.reached();
        saved_ = pick_among_first(reached.begin(), reached.end(),
                                  [&](int cell) { return site_.steps[cell] >= least && is_free(cell); });
        site_.marks.add(saved_, cell_marks::taken);
    }

    bool place_exit() {
        if (site_.exit != no_cell) {
            return true;
        }
        site_.marks.remove(saved_, cell_marks::taken);
        site_.measure_from_start(cell_marks::solid);
        int cell = choose_exit(cell_marks::kept_clear);
        cell = cell != no_cell ? cell : choose_exit(cell_marks::none);
        if (cell != no_cell) {
            wall_in_exit(cell);
            keep_way_to_exit();
        }
        return cell != no_cell;
    }

    /// Blockers that come after the exit can make another cell farther.
    bool exit_keeps_its_rule() {
        if (rule_.place != exit_place::farthest) {
            return true;
        }
        site_.measure_from_start(cell_marks::solid);
        return site_.steps[site_.exit] == site_.steps[site_.steps.farthest()];
    }

private:
    int least_steps() const { return rule_.place == exit_place::at_least ? greater(rule_.steps, 1) : 1; }

    bool is_free(int cell, cell_marks avoid = cell_marks::none) const {
        return !site_.marks.has_any(cell, avoid | cell_marks::wall | cell_marks::taken | cell_marks::access);
    }

    int random_start(bool remote) {
        const auto is_ideal = [&](int cell) { return is_free(cell, cell_marks::kept_clear); };
        site_.start = site_.grid().pick_cell(source_, is_ideal);
        if (site_.start == no_cell) {
            return site_.grid().pick_cell(source_, [&](int cell) { return is_free(cell); });
        }
        // The farthest cell from the farthest cell is an end of the floor, which allows the longest walks.
        for (int walks = remote ? source_.between(1, 2) : 0; walks > 0; --walks) {
            site_.measure_from_start(cell_marks::wall);
            site_.start = pick_farthest(is_ideal);
        }
        return site_.start;
    }

    /// A cell that meets the exit's rule and is the only way to no other, or `no_cell`.
    int choose_exit(cell_marks avoid) {
        const step_field& steps = site_.steps;
        const int least = rule_.place == exit_place::farthest ? steps[steps.farthest()] : least_steps();
        const auto suits = [&](int cell) {
            return steps[cell] >= least && is_free(cell, avoid) &&
                   site_.terrain.walls.can_add(cell, site_.marks);
        };
        if (rule_.place != exit_place::far_corner) {
            return rule_.place == exit_place::farthest ? pick_farthest(suits)
                                                       : site_.grid().pick_cell(source_, suits);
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

    template <class Predicate>
    int pick_farthest(Predicate suits) {
        const span<const int> reached = site_.steps.reached();
        return pick_among_first(std::make_reverse_iterator(reached.end()),
                                std::make_reverse_iterator(reached.begin()), suits);
    }

    /// Of the listed cells that `suit`, a uniform one that is as many steps away as the first; or `no_cell`.
    template <class Iterator, class Predicate>
    int pick_among_first(Iterator next, Iterator last, Predicate suits) {
        int chosen = no_cell;
        for (int choices = 0; next != last && (choices == 0 || site_.steps[*next] == site_.steps[chosen]);
             ++next) {
            chosen = suits(*next) && source_.below(++choices) == 0 ? *next : chosen;
        }
        return chosen;
    }

    /// No walk may need the exit, so from here on it counts as a wall.
    void wall_in_exit(int cell) {
        site_.exit = cell;
        site_.terrain.walls.add(cell, site_.marks);
        site_.marks.add(cell, cell_marks::taken);
    }

    void keep_way_to_exit() { site_.keep_access_to({&site_.exit, 1}, site_.grid().sure_ways(), source_); }

    board_site& site_;
    const exit_rule& rule_;
    rng& source_;
    int saved_ = no_cell;
};

} // namespace seedmason::detail::placement
