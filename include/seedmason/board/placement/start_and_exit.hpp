#pragma once

#include "draft.hpp"

namespace seedmason::detail::placement {

/// Places the start and the exit. Both avoid `keep_clear` unless no other cell will do.
class start_and_exit {
public:
    start_and_exit(board_draft& draft, const exit_rule& rule, rng& source)
        : draft_{draft}, rule_{rule}, source_{source} {}

    /// Also places a fixed exit, which a random start must avoid, and which needs a way in from it.
    void place_start(bool remote) {
        if (draft_.terrain.exit != no_cell) {
            wall_in_exit(draft_.terrain.exit);
        }
        draft_.start = draft_.terrain.start != no_cell ? draft_.terrain.start : random_start(remote);
        draft_.marks.add(draft_.start, cell_marks::taken);
        if (draft_.exit != no_cell) {
            keep_way_to_exit();
        }
    }

    /// Keeps blockers off the nearest cell that could be the exit, however many they are.
    void save_a_cell_for_the_exit() {
        if (draft_.exit != no_cell || saved_ != no_cell) {
            return;
        }
        draft_.measure_from_start(cell_marks::solid);
        int least = least_steps();
        // Objects that lie beyond it could leave it on the way to them.
        const bool beyond_objects = rule_.place == exit_place::farthest || source_.below(2) == 0;
        for (const int cell : draft_.cells) {
            least = greater(least, beyond_objects ? draft_.steps[cell] : 0);
        }
        saved_ = pick_among_nearest([&](int cell) { return draft_.steps[cell] >= least && is_free(cell); });
        draft_.marks.add(saved_, cell_marks::taken);
    }

    bool place_exit() {
        if (draft_.exit != no_cell) {
            return true;
        }
        draft_.marks.remove(saved_, cell_marks::taken);
        draft_.measure_from_start(cell_marks::solid);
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
        draft_.measure_from_start(cell_marks::solid);
        return draft_.steps[draft_.exit] == draft_.steps[draft_.steps.farthest()];
    }

private:
    int least_steps() const { return rule_.place == exit_place::at_least ? greater(rule_.steps, 1) : 1; }

    bool is_free(int cell, cell_marks avoid = cell_marks::none) const {
        return !draft_.marks.has_any(cell, avoid | cell_marks::wall | cell_marks::taken | cell_marks::access);
    }

    int random_start(bool remote) {
        const auto is_ideal = [&](int cell) { return is_free(cell, cell_marks::kept_clear); };
        draft_.start = draft_.grid().pick_cell(source_, is_ideal);
        if (draft_.start == no_cell) {
            return draft_.grid().pick_cell(source_, [&](int cell) { return is_free(cell); });
        }
        // The farthest cell from the farthest cell is an end of the floor, which allows the longest walks.
        for (int walks = remote ? source_.between(1, 2) : 0; walks > 0; --walks) {
            draft_.measure_from_start(cell_marks::wall);
            draft_.start = outermost_of_farthest(is_ideal);
        }
        return draft_.start;
    }

    /// A cell that meets the exit's rule and is the only way to no other, or `no_cell`.
    int choose_exit(cell_marks avoid) {
        const step_field& steps = draft_.steps;
        const int least = rule_.place == exit_place::farthest ? steps[steps.farthest()] : least_steps();
        const auto suits = [&](int cell) {
            return steps[cell] >= least && is_free(cell, avoid) &&
                   draft_.terrain.walls.can_add(cell, draft_.marks);
        };
        if (rule_.place == exit_place::farthest) {
            return pick_among_nearest(suits);
        }
        if (rule_.place == exit_place::at_least) {
            return draft_.grid().pick_cell(source_, suits);
        }
        const auto towards_corner = [&](int cell) {
            return draft_.grid().point_of(cell).x + draft_.grid().point_of(cell).y;
        };
        int best = no_cell;
        for (const int cell : steps.reached()) {
            best = towards_corner(cell) > towards_corner(best) && suits(cell) ? cell : best;
        }
        return best;
    }

    /// Many cells can be equally far, as a whole side is with eight ways. Their first and last are corners.
    template <class Predicate>
    int outermost_of_farthest(Predicate suits) {
        const int side = source_.pick({-1, 1});
        int best = draft_.start;
        for (const int cell : draft_.steps.reached()) {
            const bool is_beyond = draft_.steps[cell] > draft_.steps[best] || side * cell > side * best;
            best = is_beyond && suits(cell) ? cell : best;
        }
        return best;
    }

    /// A uniform cell among the nearest to the start that `suit`, or `no_cell`.
    template <class Predicate>
    int pick_among_nearest(Predicate suits) {
        int chosen = no_cell;
        int choices = 0;
        for (const int cell : draft_.steps.reached()) {
            if (choices > 0 && draft_.steps[cell] > draft_.steps[chosen]) {
                break;
            }
            chosen = suits(cell) && source_.below(++choices) == 0 ? cell : chosen;
        }
        return chosen;
    }

    /// No walk may need the exit, so from here on it counts as a wall.
    void wall_in_exit(int cell) {
        draft_.exit = cell;
        draft_.terrain.walls.add(cell, draft_.marks);
        draft_.marks.add(cell, cell_marks::taken);
    }

    void keep_way_to_exit() {
        draft_.keep_access_to({&draft_.exit, 1}, draft_.grid().joining_ways(), source_);
    }

    board_draft& draft_;
    const exit_rule& rule_;
    rng& source_;
    int saved_ = no_cell;
};

} // namespace seedmason::detail::placement
