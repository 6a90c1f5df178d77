#pragma once

#include "../index_sort.hpp"
#include "../inventory/neighbours.hpp"
#include "../orientations.hpp"
#include "repack.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Finds the fewest items to move so that a newcomer fits, when it fits nowhere as things are.
///
/// Wherever the newcomer ends up, the items now under it must move. So it repacks each set of 1, 2, 3, ...
/// items that includes all those under some pose, and the first set that works is the smallest.
class room_maker {
public:
    room_maker(const inventory& bag, const edit& newcomer, motion allowed)
        : bag_{bag}, newcomer_{newcomer}, allowed_{allowed}, movable_{unlocked_items(bag)},
          is_lifted_(bag.items().size()) {}

    /// Each stage leaves steps for the next, so a hard proof does not cost the player an easy plan.
    void search(step_budget& budget) {
        list_blockers(step_share{&budget, budget.left() / 4});
        try_smallest_sets(2, step_share{&budget, budget.left() / 2});
        if (!is_settled()) {
            try_ever_more_neighbours(step_share{&budget, budget.left() / 3 * 2});
            leave_needless_items(step_share{&budget, budget.left() / 2});
            try_smallest_sets(size_of(movable_), step_share{&budget, budget.left()});
        }
    }

    /// The best edits found; none when there is no plan.
    std::vector<edit> take_plan() { return std::move(plan_); }

    /// Whether it is proved that no plan is better than this one, or that there is none.
    bool is_settled() const { return fewest_moves_ >= moves_in_plan(); }

private:
    /// With no plan, one more than any plan could move.
    int moves_in_plan() const { return plan_.empty() ? size_of(movable_) + 1 : size_of(plan_) - 1; }

    void rule_out_all_plans() { fewest_moves_ = size_of(movable_) + 1; }

    void list_blockers(step_budget&& budget) {
        const cell_ribbon room{room_without(bag_, movable_)};
        std::vector<std::vector<int>> sets;
        std::vector<int> cells;
        std::vector<item_id> ids;
        for (const orientation& way : orientations(newcomer_.shape, allowed_)) {
            const bool listed = spot_finder{room, way.shape, {}}.visit_spots([&](int place) {
                ids.clear();
                for (const point cell : way.shape.cells_at({room.cell_at(place)})) {
                    add_distinct_id(ids, bag_.item_at(cell), no_id);
                }
                sets.push_back({});
                sets.back().reserve(ids.size());
                cells.push_back(0);
                for (const item_id id : ids) {
                    sets.back().push_back(bag_.index_of(id));
                    cells.back() += bag_.item(id).shape.size();
                }
                return budget.spend(30 + way.shape.size());
            });
            listed_all_ = listed_all_ && listed;
        }
        keep_distinct_blockers(sets, cells);
        if (blockers_.empty()) {
            rule_out_all_plans();
        }
    }

    /// Few and small items are the likeliest to find another place, so they come first.
    void keep_distinct_blockers(std::vector<std::vector<int>>& sets, const std::vector<int>& cells) {
        std::vector<int> order;
        assign_indices(order, sets.size());
        sort_indices(order, [&](int first, int second) {
            const std::size_t a = to_size(first);
            const std::size_t b = to_size(second);
            if (sets[a].size() != sets[b].size()) {
                return sets[a].size() < sets[b].size();
            }
            return cells[a] != cells[b] ? cells[a] < cells[b] : sets[a] < sets[b];
        });
        for (const int index : order) {
            if (blockers_.empty() || blockers_.back() != sets[to_size(index)]) {
                blockers_.push_back(std::move(sets[to_size(index)]));
            }
        }
    }

    /// Keeps the plan that repacks `lifted`, if there is one and it is the best so far.
    result<void> try_lifting(const std::vector<int>& lifted, step_budget& budget) {
        budget.spend(100); // Gathering the items and reading the answer; `pack_all` pays for the rest.
        auto edits = repack(bag_, lifted, &newcomer_, {budget.left(), allowed_, &budget});
        if (!edits) {
            return edits.error();
        }
        if (size_of(*edits) - 1 < moves_in_plan()) {
            plan_ = std::move(*edits);
        }
        return {};
    }

    void try_smallest_sets(int most, step_budget&& budget) {
        for (int size = fewest_moves_; size <= most && size < moves_in_plan(); ++size) {
            for (std::size_t core = 0; core < blockers_.size() && size_of(blockers_[core]) <= size; ++core) {
                lifted_ = blockers_[core];
                mark_lifted(true);
                const bool all_failed = all_supersets_fail(core, size, 0, budget);
                mark_lifted(false);
                if (!all_failed) {
                    return;
                }
            }
            fewest_moves_ = listed_all_ ? size + 1 : fewest_moves_;
        }
    }

    bool is_lifted(int index) const { return is_lifted_[to_size(index)] != 0; }

    void mark_lifted(bool lifted) {
        for (const int index : lifted_) {
            is_lifted_[to_size(index)] = lifted ? 1 : 0;
        }
    }

    /// Tries `lifted_` with more items, from `movable_[first]` on, up to `size`. A set that includes the
    /// blockers of an earlier core has been tried with that one. It returns false on a plan, or when out of
    /// steps.
    bool all_supersets_fail(std::size_t core, int size, std::size_t first, step_budget& budget) {
        if (!budget.spend(1 + static_cast<std::int64_t>(core / 2))) {
            return false;
        }
        if (includes_blockers_before(core)) {
            return true;
        }
        if (size_of(lifted_) == size) {
            const auto tried = try_lifting(lifted_, budget);
            return !tried && tried.error().code == errc::impossible;
        }
        bool all_failed = true;
        for (std::size_t at = first; all_failed && at < movable_.size(); ++at) {
            if (!is_lifted(movable_[at])) {
                lifted_.push_back(movable_[at]);
                is_lifted_[to_size(lifted_.back())] = 1;
                all_failed = all_supersets_fail(core, size, at + 1, budget);
                is_lifted_[to_size(lifted_.back())] = 0;
                lifted_.pop_back();
            }
        }
        return all_failed;
    }

    bool includes_blockers_before(std::size_t core) const {
        for (std::size_t earlier = 0; earlier < core; ++earlier) {
            if (std::all_of(blockers_[earlier].begin(), blockers_[earlier].end(),
                            [&](int index) { return is_lifted(index); })) {
                return true;
            }
        }
        return false;
    }

    /// Repacks the 4, 8, 16, ... items nearest the likeliest pose. If all of them together fail, there is no
    /// plan.
    void try_ever_more_neighbours(step_budget&& budget) {
        const point centre = bag_.items()[blockers_.front().front()].pose.position;
        std::vector<int> distances;
        distances.reserve(bag_.items().size());
        for (const inventory_item& item : bag_.items()) {
            const point away = item.pose.position - centre;
            distances.push_back(away.x * away.x + away.y * away.y);
        }
        std::vector<int> nearest = movable_;
        sort_indices(nearest, [&](int a, int b) {
            const int further = distances[to_size(a)] - distances[to_size(b)];
            return further != 0 ? further < 0 : a < b;
        });
        for (int count = 4; plan_.empty() && count < size_of(nearest) && budget.left() > 0; count *= 2) {
            step_share share{&budget, budget.left() / 4};
            static_cast<void>(try_lifting({nearest.begin(), nearest.begin() + count}, share));
        }
        if (plan_.empty()) {
            if (const auto tried = try_lifting(nearest, budget);
                !tried && tried.error().code == errc::impossible) {
                rule_out_all_plans();
            }
        }
    }

    /// Tries the plan with each of its items left in place in turn.
    void leave_needless_items(step_budget&& budget) {
        for (std::size_t spared = 0; spared + 1 < plan_.size() && !is_settled() && budget.left() > 0;) {
            std::vector<int> others;
            for (std::size_t at = 0; at + 1 < plan_.size(); ++at) {
                if (at != spared) {
                    others.push_back(bag_.index_of(plan_[at].id));
                }
            }
            spared += try_lifting(others, budget) ? 0U : 1U;
        }
    }

    const inventory& bag_;
    const edit& newcomer_;
    motion allowed_;
    std::vector<int> movable_;
    std::vector<std::vector<int>> blockers_; ///< Each set of items that lies under some pose of the newcomer.
    bool listed_all_ = true;
    std::vector<int> lifted_;
    std::vector<int> is_lifted_; ///< 1 or 0 for each item.
    int fewest_moves_ = 1;       ///< It is proved that no plan moves fewer.
    std::vector<edit> plan_;
};

} // namespace seedmason::detail
