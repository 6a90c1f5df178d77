#pragma once

// Each loop over `all_steps` is unrolled, which makes its steps constants. Paths take 40% longer without
// that.

#include "bucket_queue.hpp"
#include "moves.hpp"
#include "paged_cells.hpp"

#include <algorithm>
#include <climits>

namespace seedmason::detail {

/// The A* search, for a cheapest walk to a cell that is one step from any of some targets.
class a_star {
public:
    /// Refills `path`, or leaves it and fails. `from` must be usable, and the targets in bounds.
    template <class Points, class Cost>
    result<void> find(const cell_mask& mask, point from, const Points& targets, movement moves, Cost& cost,
                      std::vector<point>& path) {
        for (const point target : targets) {
            if (steps_across(target - from, moves) <= 1 && can_step(mask, from, target - from, moves)) {
                path.reserve(2);
                path.assign(1, from);
                return {};
            }
        }
        const goal_box goal = mark_targets(mask, targets);
        spent_[from] = at_start;
        waiting_.reset(goal.estimate(from, moves), 64);
        waiting_.push(pack(from), goal.estimate(from, moves));
        while (!waiting_.empty()) {
            const point here = unpack(waiting_.pop());
            const int spent = spent_[here];
            const int estimate = goal.estimate(here, moves);
            if (spent - at_start + estimate < waiting_.priority()) {
                continue; // A cheaper walk to this cell has been followed since.
            }
            if (estimate == 1 && is_beside_target(mask, here, moves)) {
                trace_back(mask, here, moves, path);
                return {};
            }
            SEEDMASON_UNROLL
            for (const point step : all_steps) {
                const point next = here + step;
                if (!can_step(mask, here, step, moves) || !mask.test(next)) {
                    continue;
                }
                int& best = spent_[next];
                if (spent + 1 >= best) {
                    continue;
                }
                const int price = cost_or_zero(cost, next);
                if (price == 0) {
                    return refuse_cost(cost, next);
                }
                if (spent + price < best) {
                    best = spent + price;
                    waiting_.push(pack(next), best - at_start + goal.estimate(next, moves));
                }
            }
        }
        return fail(errc::impossible, "no path leads from ", from, " to ", *std::begin(targets),
                    "; choose cells in the same region");
    }

private:
    // Costs count up from far under 0, so that any walk improves on the 0 of a cell that has not been seen.
    static constexpr int is_target = INT_MIN;
    static constexpr int at_start = INT_MIN + 1;

    /// A cell as one number, for the queue.
    static int pack(point cell) { return cell.y << 16 | cell.x; }
    static point unpack(int cell) { return {cell & 0xffff, cell >> 16}; }

    /// The box round the targets.
    struct goal_box {
        range columns{unlimited, 0};
        range rows{unlimited, 0};

        /// Steps to the box as if there were no walls, and at least 1.
        SEEDMASON_ALWAYS_INLINE int estimate(point cell, movement moves) const {
            const int across = greater(greater(columns.low - cell.x, cell.x - columns.high), 0);
            const int up = greater(greater(rows.low - cell.y, cell.y - rows.high), 0);
            return greater(steps_across({across, up}, moves), 1);
        }
    };

    template <class Points>
    goal_box mark_targets(const cell_mask& mask, const Points& targets) {
        spent_.reset(mask);
        goal_box box;
        for (const point target : targets) {
            spent_[target] = is_target;
            box.columns = {lesser(box.columns.low, target.x), greater(box.columns.high, target.x)};
            box.rows = {lesser(box.rows.low, target.y), greater(box.rows.high, target.y)};
        }
        return box;
    }

    bool is_beside_target(const cell_mask& mask, point cell, movement moves) {
        return std::any_of(std::begin(all_steps), std::end(all_steps), [&](point step) {
            return can_step(mask, cell, step, moves) && spent_[cell + step] == is_target;
        });
    }

    /// A cheapest walk to a cell comes by way of its cheapest neighbour.
    void trace_back(const cell_mask& mask, point back, movement moves, std::vector<point>& path) {
        int least = spent_[back];
        path.reserve(to_size(lesser(least - at_start, cell_mask::max_side)) + 2);
        for (path.assign(1, back); least != at_start; path.push_back(back)) {
            const point cell = back;
            SEEDMASON_UNROLL
            for (const point step : all_steps) {
                const int spent = can_step(mask, cell, step, moves) ? spent_[cell + step] : is_target;
                if (spent <= least && spent != is_target) {
                    back = cell + step;
                    least = spent;
                }
            }
        }
        std::reverse(path.begin(), path.end());
    }

    paged_cells spent_; ///< The cost of the cheapest known walk to each cell.
    bucket_queue waiting_;
};

} // namespace seedmason::detail
