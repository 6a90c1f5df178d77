#pragma once

#include "first_fit.hpp"
#include "pack_search.hpp"
#include "selections.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <optional>
#include <vector>

namespace seedmason::detail {

/// The work of `pack_best`: greedy fills, and then a search of the selections that would beat them, best
/// first. A selection is a choice of items, and the first of those that packs is optimal.
class best_packer {
public:
    explicit best_packer(const pack_job& job) : job_{job}, best_{job.empty_packing()} {}

    packing solve(step_budget& steps) {
        by_density_ = best_first(merit::value_per_cell);
        fill_greedily(by_density_, job_.empty_packing(), steps);
        count_useful_copies(steps);
        const std::int64_t bound = value_bound();
        if (best_.value < bound) {
            fill_greedily(largest_first(densest_within(job_.cells())), job_.empty_packing(), steps);
        }
        if (best_.value < bound) {
            fill_greedily(best_first(merit::value), job_.empty_packing(), steps);
        }
        const bool proved = best_.value < bound && search_selections(steps);
        best_.optimal = proved || best_.value == bound;
        return std::move(best_);
    }

private:
    std::int64_t worth(int item) const { return job_.member(item).value; }

    enum class merit { value, value_per_cell };

    /// All the items. Ties keep the caller's order.
    std::vector<int> best_first(merit by) const {
        std::vector<int> order(job_.items().size());
        std::iota(order.begin(), order.end(), 0);
        std::sort(order.begin(), order.end(), [&](int a, int b) {
            const std::int64_t ahead = by == merit::value
                                           ? worth(a) - worth(b)
                                           : worth(a) * job_.area_of(b) - worth(b) * job_.area_of(a);
            return ahead != 0 ? ahead > 0 : job_.member(a).index < job_.member(b).index;
        });
        return order;
    }

    /// Adds what fits of `first` to `packed`, then what fits of the rest, and keeps it unless it is worse.
    void fill_greedily(const std::vector<int>& first, packing packed, step_budget& steps) {
        step_share share{&steps, steps.left() / 4};
        first_fit fill{job_, packed, share};
        for (const std::vector<int>* order : {&first, &std::as_const(by_density_)}) {
            for (const int item : *order) {
                fill.add(item);
            }
        }
        if (packed.value >= best_.value) {
            best_ = std::move(packed);
        }
    }

    /// An item is useful if it has value, fits somewhere, and is not crowded out by better ones of its kind.
    void count_useful_copies(step_budget& steps) {
        packing none;
        step_share share{&steps, steps.left() / 4};
        first_fit untouched{job_, none, share};
        for (const piece_kind& kind : job_.list().kinds) {
            const kind_member* members = &job_.list().members[to_size(kind.first_member)];
            int count = lesser(kind.copies, job_.cells() / kind.area());
            while (count > 0 && members[count - 1].value == 0) {
                --count;
            }
            const bool is_hopeless = count > 0 && !best_.poses[to_size(members->index)] &&
                                     untouched.fits_nowhere(kind.first_member);
            useful_.push_back(is_hopeless ? 0 : count);
            useful_area_ += std::int64_t{useful_.back()} * kind.area();
        }
    }

    bool is_useful(int item) const {
        return item - job_.kind_of(item).first_member < useful_[to_size(job_.member(item).kind)];
    }

    /// No packing is worth more than the densest items that the area can hold, and a slice of the next.
    std::int64_t value_bound() const {
        std::int64_t bound = 0;
        int capacity = job_.cells();
        for (const int item : by_density_) {
            if (capacity > 0 && is_useful(item)) {
                bound += worth(item) * lesser(capacity, job_.area_of(item)) / job_.area_of(item);
                capacity -= job_.area_of(item);
            }
        }
        return bound;
    }

    /// The copies of each kind among the densest items that fit in `capacity` cells.
    std::vector<int> densest_within(int capacity) const {
        std::vector<int> copies(useful_.size());
        for (const int item : by_density_) {
            if (job_.area_of(item) <= capacity && is_useful(item)) {
                capacity -= job_.area_of(item);
                ++copies[to_size(job_.member(item).kind)];
            }
        }
        return copies;
    }

    /// The best `copies` of each kind.
    std::vector<int> largest_first(const std::vector<int>& copies) const {
        std::vector<int> order;
        for (int kind = 0; kind < size_of(copies); ++kind) {
            for (int rank = 0; rank < copies[to_size(kind)]; ++rank) {
                order.push_back(job_.list().kinds[to_size(kind)].first_member + rank);
            }
        }
        return order;
    }

    /// Says whether it proved the best packing optimal.
    bool search_selections(step_budget& steps) {
        if (!steps.spend(job_.cells())) {
            return false;
        }
        const int capacity = static_cast<int>(lesser<std::int64_t>(useful_area_, job_.cells()));
        const std::int64_t cost = selection_queue::cost(useful_, capacity);
        if (cost >= steps.left() / 2) {
            // With no list of selections there is no proof, unless everything packs and so meets the bound.
            if (useful_area_ > job_.cells() || try_selection(useful_, steps) == search_end::exhausted) {
                bisect_by_area(capacity + 1, 2, steps);
            }
            return false;
        }
        steps.spend(cost);
        selection_queue selections{job_.list(), useful_, capacity};
        if (step_share first_part{&steps, steps.left() / 4}; try_best_first(selections, first_part)) {
            return true;
        }
        bisect_by_area(capacity + 1, 16, steps);
        return try_best_first(selections, steps);
    }

    /// Tries the selections from the top. Says whether none is left that beats the best packing.
    bool try_best_first(selection_queue& selections, step_budget& steps) {
        while (selections.can_beat(best_.value)) {
            if (selections.is_full() ||
                try_selection(selections.front(best_.value, steps), steps) == search_end::out_of_steps) {
                return false;
            }
            selections.drop_front();
        }
        return true;
    }

    /// The top selections may be too tight to settle in time, or too many to list. This looks for a good
    /// answer among the densest selections of under `too_much` area, by bisection. Each gets one in `parts`
    /// of the steps.
    void bisect_by_area(int too_much, int parts, step_budget& steps) {
        int packed_area = 0;
        for (std::size_t index = 0; index < best_.poses.size(); ++index) {
            packed_area += best_.poses[index] ? job_.items()[index].shape.size() : 0;
        }
        int enough = lesser(packed_area, too_much - 1) * 15 / 16;
        while (too_much - enough > 1 && steps.spend(size_of(by_density_) + size_of(useful_))) {
            const int area = (enough + too_much) / 2;
            step_share attempt{&steps, steps.left() / parts};
            (try_selection(densest_within(area), attempt) == search_end::found ? enough : too_much) = area;
        }
    }

    search_end try_selection(std::vector<int> copies, step_budget& steps) {
        const cover_task task = job_.task_for(std::move(copies));
        if (!steps.spend(10 + size_of(task.counts) / 4)) {
            return search_end::out_of_steps;
        }
        if (job_.overfills_a_zone(task)) {
            return search_end::exhausted;
        }
        packing packed = job_.empty_packing();
        const search_end end = task.area == 0              ? search_end::found
                               : is_ready_for(task, steps) ? search_->find(task, packed, steps)
                                                           : search_end::out_of_steps;
        if (end == search_end::found) {
            // The selection counts on the single cells, so they go in first.
            std::vector<int> singles;
            std::copy_if(by_density_.begin(), by_density_.end(), std::back_inserter(singles),
                         [&](int item) { return job_.kind_of(item).fits_any_hole() && worth(item) > 0; });
            fill_greedily(singles, std::move(packed), steps);
        }
        return end;
    }

    /// One search, and so one memo, serves all the selections when it is narrow. A wide one would be slower
    /// than a new search for each.
    bool is_ready_for(const cover_task& task, step_budget& steps) {
        if (!search_) {
            cover_task most = job_.task_for(useful_);
            most.counts.back() = job_.cells();
            serves_all_ = search_.emplace(job_).reset(std::move(most), steps) && search_->is_narrow();
        }
        return serves_all_ || search_->reset(task, steps);
    }

    const pack_job& job_;
    packing best_;
    std::vector<int> by_density_;
    std::vector<int> useful_;
    std::int64_t useful_area_ = 0;
    std::optional<pack_search> search_;
    bool serves_all_ = false;
};

} // namespace seedmason::detail
