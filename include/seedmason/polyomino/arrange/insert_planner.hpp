#pragma once

#include "../neighbours.hpp"
#include "../orientations.hpp"
#include "repacker.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Finds the fewest items to move so that a newcomer fits, when it fits nowhere as things are.
///
/// Wherever the newcomer ends up, the items now under it must move. So it repacks each set of 1, 2, 3, ...
/// items that includes all those under some pose, and the first set that works is the smallest.
class insert_planner {
public:
    insert_planner(const inventory& bag, const edit& newcomer, motion allowed)
        : bag_{bag}, newcomer_{newcomer}, allowed_{allowed}, repacker_{bag, allowed} {}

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

    int area_of(const std::vector<int>& indices) const {
        int area = 0;
        for (const int index : indices) {
            area += bag_.items()[index].shape.size();
        }
        return area;
    }

    void list_blockers(step_budget&& budget) {
        cell_mask open = repacker_.lift(movable_).region;
        if (!bag_.zones().empty()) {
            open.for_each_cell([&](point cell) { open.set(cell, bag_.accepts(cell, newcomer_.tag)); });
        }
        const flat_mask cells{open};
        std::vector<item_id> ids;
        std::vector<int> under;
        for (const orientation& way : orientations(newcomer_.shape, allowed_)) {
            const bool listed = fit_finder{cells, way.shape, {}}.visit_fits([&](int place) {
                ids.clear();
                for (const point cell : way.shape.cells_at({cells.cell_at(place)})) {
                    add_distinct_id(ids, bag_.item_at(cell), no_id);
                }
                under.clear();
                for (const item_id id : ids) {
                    under.push_back(bag_.index_of(id));
                }
                if (blockers_.empty() || blockers_.back() != under) {
                    blockers_.push_back(under);
                }
                return budget.spend(30 + way.shape.size());
            });
            listed_all_ = listed_all_ && listed;
        }
        // Few and small items are the likeliest to find another place.
        std::sort(
            blockers_.begin(), blockers_.end(), [&](const std::vector<int>& a, const std::vector<int>& b) {
                const int more = a.size() != b.size() ? size_of(a) - size_of(b) : area_of(a) - area_of(b);
                return more != 0 ? more < 0 : a < b;
            });
        blockers_.erase(std::unique(blockers_.begin(), blockers_.end()), blockers_.end());
        if (blockers_.empty()) {
            rule_out_all_plans();
        }
    }

    /// Packs `lifted` and the newcomer round all the others, and keeps the plan if it is the best so far.
    result<void> try_lifting(const std::vector<int>& lifted, step_budget& budget) {
        lifted_items job = repacker_.lift(lifted);
        repacker_.add(job, newcomer_.shape, newcomer_.tag);
        // Gathering the items and reading the answer; the search pays for the rest.
        budget.spend(100 + size_of(job.zones.masks) * (std::int64_t{bag_.columns()} * bag_.rows() / 16));
        const auto packed =
            pack_all_in_zones(job.region, job.items, job.zones, {budget.left(), allowed_, &budget});
        if (!packed) {
            return packed.error();
        }
        std::vector<edit> edits;
        for (std::size_t at = 0; at < lifted.size(); ++at) {
            const inventory_item& item = bag_.items()[lifted[at]];
            const pose to = repacker_.pose_in_bag(item, *packed->poses[at]);
            if (to.position != item.pose.position ||
                item.shape.oriented(to) != item.shape.oriented(item.pose)) {
                edits.push_back(edit::move(item.id, to));
            }
        }
        if (size_of(edits) < moves_in_plan()) {
            plan_ = std::move(edits);
            plan_.push_back(edit::place(newcomer_.shape, *packed->poses.back(), newcomer_.tag));
        }
        return {};
    }

    void try_smallest_sets(int most, step_budget&& budget) {
        for (int size = fewest_moves_; size <= most && size < moves_in_plan(); ++size) {
            for (std::size_t core = 0; core < blockers_.size() && size_of(blockers_[core]) <= size; ++core) {
                lifted_ = blockers_[core];
                if (!all_supersets_fail(core, size, 0, budget)) {
                    return;
                }
            }
            fewest_moves_ = listed_all_ ? size + 1 : fewest_moves_;
        }
    }

    /// Tries `lifted_` with more items, from `movable_[first]` on, up to `size`. A set that includes
    /// any of `blockers_` before `core` has been tried with those. It returns false on a plan, or when out of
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
                all_failed = all_supersets_fail(core, size, at + 1, budget);
                lifted_.pop_back();
            }
        }
        return all_failed;
    }

    bool is_lifted(int index) const {
        return std::find(lifted_.begin(), lifted_.end(), index) != lifted_.end();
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
        const auto distance_of = [&](int index) {
            const point away = bag_.items()[index].pose.position - centre;
            return std::pair{away.x * away.x + away.y * away.y, index};
        };
        std::vector<int> nearest = movable_;
        std::sort(nearest.begin(), nearest.end(),
                  [&](int a, int b) { return distance_of(a) < distance_of(b); });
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
    repacker repacker_;
    std::vector<int> movable_ = unlocked_items(bag_);
    std::vector<std::vector<int>> blockers_; ///< Each set of items that lies under some pose of the newcomer.
    bool listed_all_ = true;
    std::vector<int> lifted_;
    int fewest_moves_ = 1; ///< It is proved that no plan moves fewer.
    std::vector<edit> plan_;
};

} // namespace seedmason::detail
