#pragma once

#include "connectivity.hpp"
#include "marks.hpp"
#include "rules.hpp"
#include "steps.hpp"
#include "terrain.hpp"

#include <array>
#include <utility>

namespace seedmason::detail {

/// Whether a walk may cross a fixed exit.
enum class exit_cell { closed, open };

/// A board in the making. It puts objects on cells, one kind at a time, and refuses any that breaks a rule.
class board_site {
public:
    board_site(board_terrain terrain, mark_grid marks)
        : terrain_{std::move(terrain)}, marks_{std::move(marks)}, walls_{terrain_.grid, marks_} {
        // One more than can be used, for a dart that misses.
        cells_.assign(terrain_.room + 1, no_cell);
    }

    const board_terrain& terrain() const { return terrain_; }
    const padded_grid& grid() const { return terrain_.grid; }
    const step_field& steps() const { return steps_; }
    const mark_grid& marks() const { return marks_; }
    mark_grid& marks() { return marks_; }

    /// The cells of objects are numbered in the order they were placed.
    int used() const { return used_; }
    int used_cell(int number) const { return cells_[number]; }

    /// The cells that objects can count on, once `start` and the exit have theirs.
    int room_beside(int start) const {
        return terrain_.room - (marks_.has_any(start, cell_marks::barred) ? 0 : 1) -
               (terrain_.exit == no_cell ? 1 : 0);
    }

    /// Goes back to the bare terrain.
    void clear() {
        kind_ = {};
        marks_.erase_objects();
        used_ = 0;
        walls_.clear();
    }

    /// Marks a free cell until the next `clear`.
    void hold(int cell, cell_marks mark) { marks_.add(cell, mark); }

    /// Measures `steps()` round the blockers placed so far. Later blockers can only lengthen a walk, and so
    /// can avoiding the exit, so a least distance that holds across the exit now holds for good.
    void measure_from(int start, exit_cell exit) {
        steps_.reset(grid());
        for (int cell = 0; cell < grid().size(); ++cell) {
            steps_.set_open(cell, !marks_.has_any(cell, cell_marks::wall));
        }
        steps_.set_open(terrain_.exit, exit == exit_cell::open && terrain_.exit != no_cell);
        steps_.spread_from(std::array<point, 1>{grid().point_of(start)});
    }

    /// Whether the other free cells stay connected without `cell`.
    bool can_block(int cell) { return walls_.can_block(cell, marks_); }

    /// What follows places objects of `rule`, on cells with no mark of `avoid`.
    void begin_kind(const object_rule& rule, cell_marks avoid) {
        for (int number = kind_.first; kind_.reach > 0 && number < used_; ++number) {
            mark_crowded(cells_[number], false);
        }
        avoid = avoid | cell_marks::barred | cell_marks::taken | cell_marks::crowded;
        kind_ = {rule.blocks ? avoid | cell_marks::doorstep : avoid, rule.blocks, rule.min_steps,
                 lesser(rule.spacing, cell_mask::max_side) - 1, used_};
    }

    /// How many objects of the current kind are placed.
    int placed() const { return used_ - kind_.first; }

    /// Places objects row by row, which on a rectangle is as tight as a spacing allows.
    void pack(int count) {
        for (int cell = 0; cell < grid().size() && placed() < count; ++cell) {
            try_place(cell);
        }
        fill_dead_ends(count);
    }

protected:
    struct current_kind {
        cell_marks avoid = cell_marks::none;
        bool blocks = false;
        int min_steps = 0;
        int reach = 0; ///< How far round each object cells are crowded.
        int first = 0;
    };

    bool is_candidate(int cell) const {
        return !marks_.has_any(cell, kind_.avoid) &&
               (kind_.min_steps == 0 || steps_[cell] >= kind_.min_steps);
    }

    bool try_place(int cell) { return is_candidate(cell) && try_occupy(cell); }

    /// Puts an object on a candidate, unless it would cut the floor in two.
    SEEDMASON_ALWAYS_INLINE bool try_occupy(int cell) {
        if (kind_.blocks && !walls_.try_block(cell, marks_)) {
            return false;
        }
        marks_.add(cell, kind_.blocks ? cell_marks::taken | cell_marks::wall : cell_marks::taken);
        cells_[used_++] = cell;
        if (kind_.reach > 0) {
            mark_crowded(cell, true);
        }
        return true;
    }

    /// A cell that refused a blocker accepts one once all that lay behind it is blocked. The last of those
    /// blockers is its neighbour, so trying the neighbours of every blocker, new ones too, finds them all.
    void fill_dead_ends(int count) {
        for (int number = kind_.first; kind_.blocks && number < used_ && placed() < count; ++number) {
            grid().for_each_neighbour(cells_[number],
                                      [&](int next) { return placed() < count && try_place(next); });
        }
    }

    board_terrain terrain_;
    mark_grid marks_;
    wall_groups walls_;
    step_field steps_;
    cell_array<int> cells_;
    int used_ = 0;
    current_kind kind_;

private:
    /// Objects are more than `reach` apart, so no cell is in reach of more than four: the work is linear.
    SEEDMASON_NOINLINE void mark_crowded(int cell, bool crowded) {
        const point centre = grid().point_of(cell);
        const int left = greater(centre.x - kind_.reach, 0);
        const int width = lesser(centre.x + kind_.reach + 1, grid().columns()) - left;
        const int top = lesser(centre.y + kind_.reach + 1, grid().rows());
        for (int y = greater(centre.y - kind_.reach, 0); y < top; ++y) {
            const int first = grid().index_of({left, y});
            for (int other = first; other < first + width; ++other) {
                if (crowded) {
                    marks_.add(other, cell_marks::crowded);
                } else {
                    marks_.remove(other, cell_marks::crowded);
                }
            }
        }
    }
};

} // namespace seedmason::detail
