#pragma once

#include "../inventory/neighbours.hpp"
#include "../orientations.hpp"
#include "repack.hpp"

#include <algorithm>
#include <cstdint>
#include <tuple>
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
    /// The items under one pose of the newcomer.
    struct blocker_set {
        std::vector<int> items;
        int cells = 0;

        /// Few and small items are the likeliest to find another place.
        auto rank() const {
            return std::tuple<std::size_t, int, const std::vector<int>&>{items.size(), cells, items};
        }
    };

    /// With no plan, one more than any plan could move.
    int moves_in_plan() const { return plan_.empty() ? size_of(movable_) + 1 : size_of(plan_) - 1; }

    void rule_out_all_plans() { fewest_moves_ = size_of(movable_) + 1; }

    void list_blockers(step_budget&& budget) {
        const cell_mask room = room_without(bag_, movable_);
        std::vector<item_id> ids;
        for (const orientation& way : orientations(newcomer_.shape, allowed_)) {
            const auto stopped_at = find_spot(room, way.shape, 0, [&](point spot) {
                ids.clear();
                for (const point cell : way.shape.cells_at({spot})) {
                    add_distinct_id(ids, bag_.item_at(cell), no_id);
                }
                blocker_set& under = blockers_.emplace_back();
                for (const item_id id : ids) {
                    under.items.push_back(bag_.index_of(id));
                    under.cells += bag_.item(id).shape.size();
                }
                return !budget.spend(30 + way.shape.size());
            });
            listed_all_ = listed_all_ && !stopped_at;
        }
        const auto by_rank = [](const blocker_set& a, const blocker_set& b) { return a.rank() < b.rank(); };
        const auto same_items = [](const blocker_set& a, const blocker_set& b) { return a.items == b.items; };
        std::sort(blockers_.begin(), blockers_.end(), by_rank);
        blockers_.erase(std::unique(blockers_.begin(), blockers_.end(), same_items), blockers_.end());
        if (blockers_.empty()) {
            rule_out_all_plans();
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
            for (std::size_t core = 0; core < blockers_.size() && size_of(blockers_[core].items) <= size;
                 ++core) {
                lifted_ = blockers_[core].items;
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

    void mark_lifted(bool lifted) {
        for (const int index : lifted_) {
            is_lifted_[to_size(index)] = lifted;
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
            if (!is_lifted_[to_size(movable_[at])]) {
                lifted_.push_back(movable_[at]);
                is_lifted_[to_size(lifted_.back())] = true;
                all_failed = all_supersets_fail(core, size, at + 1, budget);
                is_lifted_[to_size(lifted_.back())] = false;
                lifted_.pop_back();
            }
        }
        return all_failed;
    }

    bool includes_blockers_before(std::size_t core) const {
        const auto is_lifted = [&](int index) { return is_lifted_[to_size(index)]; };
        const span<const blocker_set> earlier{blockers_.data(), core};
        return std::any_of(earlier.begin(), earlier.end(), [&](const blocker_set& under) {
            return std::all_of(under.items.begin(), under.items.end(), is_lifted);
        });
    }

    /// Repacks the 4, 8, 16, ... items nearest the likeliest pose. If all of them together fail, there is no
    /// plan.
    void try_ever_more_neighbours(step_budget&& budget) {
        const point centre = bag_.items()[blockers_.front().items.front()].pose.position;
        const auto distance = [&](int index) {
            const point away = bag_.items()[index].pose.position - centre;
            return std::pair{away.x * away.x + away.y * away.y, index};
        };
        std::vector<int> nearest = movable_;
        std::sort(nearest.begin(), nearest.end(), [&](int a, int b) { return distance(a) < distance(b); });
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
    std::vector<blocker_set> blockers_;
    bool listed_all_ = true;
    std::vector<int> lifted_;
    std::vector<bool> is_lifted_;
    int fewest_moves_ = 1; ///< It is proved that no plan moves fewer.
    std::vector<edit> plan_;
};

} // namespace seedmason::detail
