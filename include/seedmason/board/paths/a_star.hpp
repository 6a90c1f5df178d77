#pragma once

#include "bucket_queue.hpp"
#include "moves.hpp"

#include <algorithm>
#include <climits>

namespace seedmason::detail {

/// A number for each cell of a mask. It is stored in pages of 16 x 16, each made when it is first used, so a
/// search that stays local pays for little of a large mask.
class paged_cells {
public:
    /// Makes every number 0.
    void reset(const cell_mask& mask) {
        pages_across_ = to_size(mask.columns()) / side + 1;
        page_ends_.clear();
        page_ends_.resize(pages_across_ * (to_size(mask.rows()) / side + 1));
        numbers_.clear();
        numbers_.reserve(4 * side * side);
    }

    /// The reference lasts until the next call.
    SEEDMASON_ALWAYS_INLINE int& operator[](point cell) {
        const std::size_t x = to_size(cell.x);
        const std::size_t y = to_size(cell.y);
        std::uint32_t& end = page_ends_[y / side * pages_across_ + x / side];
        if (SEEDMASON_UNLIKELY(end == 0)) {
            numbers_.resize(numbers_.size() + side * side);
            end = static_cast<std::uint32_t>(numbers_.size());
        }
        return numbers_[end - side * side + y % side * side + x % side];
    }

private:
    static constexpr std::size_t side = 16;

    std::vector<std::uint32_t> page_ends_;
    std::vector<int> numbers_;
    std::size_t pages_across_ = 0;
};

/// The A* search, for a cheapest walk to a cell that is one step from any of some targets.
class a_star {
public:
    /// Refills `path`, or leaves it and fails. `from` must be usable, and the targets in bounds.
    template <class Points, class Cost>
    result<void> find(const cell_mask& mask, point from, const Points& targets, movement moves, Cost& cost,
                      std::vector<point>& path) {
        const goal_box goal = mark_targets(mask, targets);
        if (spent_[from] == is_target) {
            path.assign(1, from);
            return {};
        }
        spent_[from] = at_start;
        waiting_.reset(goal.estimate(from, moves), 64);
        waiting_.push({from, at_start}, goal.estimate(from, moves));
        while (!waiting_.empty()) {
            const walk here = waiting_.pop();
            const bool near_goal = waiting_.priority() - (here.spent - at_start) == 1;
            for (const point step : steps_of(moves)) {
                const point next = here.end + step;
                const bool usable = mask.test(next);
                if (!(usable || (near_goal && mask.in_bounds(next))) ||
                    cuts_corner(mask, here.end, next, moves)) {
                    continue;
                }
                int& best = spent_[next];
                if (best == is_target) {
                    trace_back(mask, here, moves, path);
                    return {};
                }
                if (here.spent + 1 >= best || !usable) {
                    continue;
                }
                const int price = cost_or_zero(cost, next);
                if (price == 0) {
                    return refuse_cost(cost, next);
                }
                if (here.spent + price < best) {
                    best = here.spent + price;
                    waiting_.push({next, best}, best - at_start + goal.estimate(next, moves));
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

    struct walk {
        point end;
        int spent;
    };

    /// The box round the targets.
    struct goal_box {
        range columns{unlimited, 0};
        range rows{unlimited, 0};

        /// Steps to the box as if there were no walls, and at least 1.
        SEEDMASON_ALWAYS_INLINE int estimate(point cell, movement moves) const {
            const int across = greater(greater(columns.low - cell.x, cell.x - columns.high), 0);
            const int up = greater(greater(rows.low - cell.y, cell.y - rows.high), 0);
            return greater(moves == movement::four_way ? across + up : greater(across, up), 1);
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

    /// A cheapest walk to a cell comes by way of its cheapest neighbour.
    void trace_back(const cell_mask& mask, walk back, movement moves, std::vector<point>& path) {
        path.reserve(to_size(lesser(back.spent - at_start, cell_mask::max_side)) + 2);
        for (path.assign(1, back.end); back.spent != at_start; path.push_back(back.end)) {
            const point cell = back.end;
            for (const point step : steps_of(moves)) {
                const point next = cell + step;
                const int spent = mask.test(next) ? spent_[next] : 0;
                if (spent <= back.spent && spent != is_target && !cuts_corner(mask, cell, next, moves)) {
                    back = {next, spent};
                }
            }
        }
        std::reverse(path.begin(), path.end());
    }

    paged_cells spent_; ///< The cost of the cheapest known walk to each cell.
    bucket_queue<walk> waiting_;
};

} // namespace seedmason::detail
