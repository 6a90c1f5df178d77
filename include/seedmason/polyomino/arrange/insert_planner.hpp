#pragma once

#include "../neighbours.hpp"
#include "../orientations.hpp"
#include "repacker.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// Finds the fewest items to move so that a newcomer fits, when it fits nowhere as things are.
///
/// Wherever the newcomer ends up, the items now under it must move. So it repacks each set of 1, 2, 3, ...
/// items that includes all those under some pose, and the first set that works is the smallest.
class insert_planner {
public:
    insert_planner(const inventory& bag, const polyomino& shape, std::uint32_t tag, motion allowed)
        : bag_{bag}, shape_{shape}, tag_{tag}, allowed_{allowed}, repacker_{bag, allowed} {}

    /// The best edits found, or none. Each stage leaves steps for the next, so a hard proof does not cost the
    /// player an easy plan.
    std::vector<edit> search(step_budget& budget) {
        list_blockers(step_share{&budget, budget.left() / 4});
        try_smallest_sets(2, step_share{&budget, budget.left() / 2});
        if (!is_settled()) {
            try_ever_more_neighbours(step_share{&budget, budget.left() / 3 * 2});
            leave_needless_items(step_share{&budget, budget.left() / 2});
            try_smallest_sets(size_of(movable_), step_share{&budget, budget.left()});
        }
        return plan_;
    }

    /// Whether it is proved that no plan is better than the one found, or that there is none.
    bool is_settled() const { return fewest_moves_ >= moves_in_plan(); }

private:
    /// Indices into the bag's items.
    using item_set = std::vector<int>;

    /// With no plan, one more than any plan could move.
    int moves_in_plan() const { return plan_.empty() ? size_of(movable_) + 1 : size_of(plan_) - 1; }

    void rule_out_all_plans() { fewest_moves_ = size_of(movable_) + 1; }

    void list_blockers(step_budget&& budget) {
        repacker_.lift(movable_);
        cell_mask open = repacker_.region;
        open.for_each_cell([&](point cell) { open.set(cell, bag_.accepts(cell, tag_)); });
        const flat_mask cells{open};
        std::vector<item_id> ids;
        item_set under;
        for (const orientation& way : orientations(shape_, allowed_)) {
            listed_all_ &= fit_finder{cells, way.shape, {}}.visit_fits([&](int bit_index) {
                ids.clear();
                for (const point cell : way.shape.cells_at({cells.cell_at(bit_index)})) {
                    add_distinct_id(ids, bag_.item_at(cell), no_id);
                }
                under.clear();
                for (const item_id id : ids) {
                    under.push_back(bag_.index_of(id));
                }
                if (blockers_.empty() || blockers_.back() != under) {
                    blockers_.push_back(under);
                }
                return budget.spend(30 + shape_.size());
            });
        }
        std::sort(blockers_.begin(), blockers_.end(),
                  [&](const item_set& a, const item_set& b) { return is_likelier_to_move(a, b); });
        blockers_.erase(std::unique(blockers_.begin(), blockers_.end()), blockers_.end());
        if (blockers_.empty()) {
            rule_out_all_plans();
        }
    }

    /// Few and small items are the likeliest to find another place.
    bool is_likelier_to_move(const item_set& a, const item_set& b) const {
        if (a.size() != b.size()) {
            return a.size() < b.size();
        }
        int more_cells = 0;
        for (std::size_t at = 0; at < a.size(); ++at) {
            more_cells += bag_.items()[a[at]].shape.size() - bag_.items()[b[at]].shape.size();
        }
        return more_cells != 0 ? more_cells < 0 : a < b;
    }

    enum class verdict { fits, impossible, out_of_steps };

    /// Packs `lifted` and the newcomer round all the others, and keeps the plan if it is the best so far.
    verdict try_lifting(const item_set& lifted, step_budget& budget) {
        repacker_.lift(lifted);
        repacker_.add(shape_, tag_);
        // Gathering the items and reading the answer; the search pays for the rest.
        budget.spend(100 + size_of(repacker_.masks.list) * (std::int64_t{bag_.columns()} * bag_.rows() / 16));
        const auto packed = repacker_.pack(budget.left(), budget);
        if (!packed) {
            return packed.error().code == errc::impossible ? verdict::impossible : verdict::out_of_steps;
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
            edits.push_back(edit::place(shape_, *packed->poses.back(), tag_));
            plan_.swap(edits);
        }
        return verdict::fits;
    }

    void try_smallest_sets(int most, step_budget&& budget) {
        for (int size = fewest_moves_; size <= most && size < moves_in_plan(); ++size) {
            for (int core = 0; core < size_of(blockers_) && size_of(blockers_[core]) <= size; ++core) {
                lifted_ = blockers_[core];
                if (!all_supersets_fail(core, size, 0, budget)) {
                    return;
                }
            }
            if (listed_all_) {
                fewest_moves_ = size + 1;
            }
        }
    }

    /// Tries `lifted_` with more items, from `movable_[first]` on, up to `size`. A set that includes any of
    /// `blockers_` before `core` has been tried with those. It returns false on a plan, or when out of steps.
    bool all_supersets_fail(int core, int size, std::size_t first, step_budget& budget) {
        if (!budget.spend(1 + core / 2)) {
            return false;
        }
        const auto is_lifted = [&](int index) {
            return std::find(lifted_.begin(), lifted_.end(), index) != lifted_.end();
        };
        for (int earlier = 0; earlier < core; ++earlier) {
            if (std::all_of(blockers_[earlier].begin(), blockers_[earlier].end(), is_lifted)) {
                return true;
            }
        }
        if (size_of(lifted_) == size) {
            return try_lifting(lifted_, budget) == verdict::impossible;
        }
        for (std::size_t at = first; at < movable_.size(); ++at) {
            if (!is_lifted(movable_[at])) {
                lifted_.push_back(movable_[at]);
                if (!all_supersets_fail(core, size, at + 1, budget)) {
                    return false;
                }
                lifted_.pop_back();
            }
        }
        return true;
    }

    /// Repacks the 4, 8, 16, ... items nearest the likeliest pose. If all of them together fail, there is no
    /// plan.
    void try_ever_more_neighbours(step_budget&& budget) {
        const point centre = bag_.items()[blockers_.front().front()].pose.position;
        const auto distance_of = [&](int index) {
            const point away = bag_.items()[index].pose.position - centre;
            return away.x * away.x + away.y * away.y;
        };
        item_set nearest = movable_;
        std::sort(nearest.begin(), nearest.end(), [&](int a, int b) {
            return distance_of(a) != distance_of(b) ? distance_of(a) < distance_of(b) : a < b;
        });
        for (int count = 4; plan_.empty() && count < size_of(nearest) && budget.left() > 0; count *= 2) {
            step_share share{&budget, budget.left() / 4};
            try_lifting({nearest.begin(), nearest.begin() + count}, share);
        }
        if (plan_.empty() && try_lifting(nearest, budget) == verdict::impossible) {
            rule_out_all_plans();
        }
    }

    /// Tries the plan with each of its items left in place in turn.
    void leave_needless_items(step_budget&& budget) {
        for (std::size_t spared = 0; spared + 1 < plan_.size() && !is_settled() && budget.left() > 0;) {
            item_set others;
            for (std::size_t at = 0; at + 1 < plan_.size(); ++at) {
                if (at != spared) {
                    others.push_back(bag_.index_of(plan_[at].id));
                }
            }
            if (try_lifting(others, budget) != verdict::fits) {
                ++spared;
            }
        }
    }

    const inventory& bag_;
    const polyomino& shape_; ///< The newcomer's.
    std::uint32_t tag_;
    motion allowed_;
    repacker repacker_;
    item_set movable_ = unlocked_items(bag_);
    int_indexed<item_set> blockers_; ///< Each set of items that lies under some pose of the newcomer.
    bool listed_all_ = true;
    item_set lifted_;
    int fewest_moves_ = 1; ///< It is proved that no plan moves fewer.
    std::vector<edit> plan_;
};

} // namespace seedmason::detail
