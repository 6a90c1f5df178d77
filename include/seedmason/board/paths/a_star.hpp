#pragma once

#include "bucket_queue.hpp"
#include "moves.hpp"

#include <algorithm>
#include <cstdlib>

namespace seedmason::detail {

/// A number for each cell of a mask. It is stored in square pages, each made when it is first used, so a
/// search that stays local pays for little of a large mask.
class paged_cells {
public:
    /// Makes every number `unlimited`. A page holds about as many cells as the mask has pages.
    void reset(const cell_mask& mask) {
        shift_ = greater(bit_width(to_size(mask.columns()) * to_size(mask.rows())) / 4, 3);
        pages_across_ = (mask.columns() >> shift_) + 1;
        page_starts_.assign(to_size(pages_across_) * to_size((mask.rows() >> shift_) + 1), -1);
        numbers_.clear();
    }

    /// The reference lasts until the next call.
    SEEDMASON_ALWAYS_INLINE int& operator[](point cell) {
        int& start = page_starts_[to_size((cell.y >> shift_) * pages_across_ + (cell.x >> shift_))];
        if (SEEDMASON_UNLIKELY(start < 0)) {
            start = size_of(numbers_);
            numbers_.resize(to_size(start + (1 << 2 * shift_)), unlimited);
        }
        const int within = (1 << shift_) - 1;
        return numbers_[to_size(start + ((cell.y & within) << shift_) + (cell.x & within))];
    }

private:
    std::vector<int> page_starts_;
    std::vector<int> numbers_;
    int shift_ = 0;
    int pages_across_ = 0;
};

/// The A* search, for a cheapest walk to a cell that is one step from any of some targets.
class a_star {
public:
    /// Refills `path`, or leaves it and fails. `from` must be usable, and the targets in bounds.
    template <class Points, class Cost>
    result<void> find(const cell_mask& mask, point from, const Points& targets, movement moves, Cost& cost,
                      std::vector<point>& path) {
        aim(mask, targets, moves);
        if (spent_[from] == is_target) {
            path.assign(1, from);
            return {};
        }
        spent_[from] = 0;
        waiting_.reset(estimate(from), 32);
        waiting_.push(from, estimate(from));
        while (!waiting_.empty()) {
            const point cell = waiting_.pop();
            const int spent = spent_[cell];
            if (spent + estimate(cell) < waiting_.priority()) {
                continue; // A cheaper walk has been here since.
            }
            bool arrived = false;
            std::optional<point> mispriced;
            for_each_step_from(mask, cell, [&](point next) {
                const bool usable = mask.test(next);
                if (!usable && !(columns_.contains(next.x) && rows_.contains(next.y))) {
                    return;
                }
                int& best = spent_[next];
                arrived = arrived || best == is_target;
                if (usable && spent + 1 < best) {
                    const int price = cost_or_zero(cost, next);
                    if (price == 0) {
                        mispriced = next;
                    } else if (spent + price < best) {
                        best = spent + price;
                        waiting_.push(next, best + estimate(next));
                    }
                }
            });
            if (mispriced) {
                return refuse_cost(cost, *mispriced);
            }
            if (arrived) {
                trace_back(mask, cell, path);
                return {};
            }
        }
        return fail(errc::impossible, "no path leads from ", from, " to ", *std::begin(targets),
                    "; choose cells in the same region");
    }

private:
    static constexpr int is_target = -1;

    template <class Points>
    void aim(const cell_mask& mask, const Points& targets, movement moves) {
        moves_ = moves;
        spent_.reset(mask);
        columns_ = rows_ = {unlimited, 0};
        for (const point target : targets) {
            spent_[target] = is_target;
            columns_ = {lesser(columns_.low, target.x), greater(columns_.high, target.x)};
            rows_ = {lesser(rows_.low, target.y), greater(rows_.high, target.y)};
        }
    }

    /// Steps to the box round the targets, as if there were no walls; at least 1.
    int estimate(point cell) const {
        const int across = greater(greater(columns_.low - cell.x, cell.x - columns_.high), 0);
        const int up = greater(greater(rows_.low - cell.y, cell.y - rows_.high), 0);
        return greater(moves_ == movement::four_way ? across + up : greater(across, up), 1);
    }

    template <class Visitor>
    SEEDMASON_ALWAYS_INLINE void for_each_step_from(const cell_mask& mask, point cell, Visitor visit) const {
        for_each_step(
            cell, point{1, 0}, point{0, 1}, moves_, [&](point any) { return mask.test(any); }, visit);
    }

    /// A cheapest walk to a cell comes by way of its cheapest neighbour.
    void trace_back(const cell_mask& mask, point cell, std::vector<point>& path) {
        path.assign(1, cell);
        for (int least = spent_[cell]; least > 0; path.push_back(cell)) {
            for_each_step_from(mask, path.back(), [&](point next) {
                if (const int spent = mask.test(next) ? spent_[next] : unlimited;
                    spent >= 0 && spent <= least) {
                    least = spent;
                    cell = next;
                }
            });
        }
        std::reverse(path.begin(), path.end());
    }

    paged_cells spent_; ///< The cost of the cheapest known walk to each cell.
    bucket_queue<point> waiting_;
    range columns_;
    range rows_;
    movement moves_ = movement::four_way;
};

} // namespace seedmason::detail
