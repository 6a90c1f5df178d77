#pragma once

#include "first_fit.hpp"
#include "pack_search.hpp"
#include "selections.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// The work of `pack_best`: greedy fills, and then a search of the selections that would beat them, best
/// first. A selection is a choice of items, and the first of those that packs is optimal.
class best_packer {
public:
    explicit best_packer(const pack_job& job) : job_{job} {}

    packing solve(step_budget& steps) {
        fill_greedily({}, job_.empty_packing(), steps);
        count_useful_copies(steps);
        const std::int64_t bound = value_bound();
        if (best_.value < bound) {
            fill_greedily(largest_first(densest_within(job_.cells)), job_.empty_packing(), steps);
        }
        if (best_.value < bound) {
            fill_greedily(best_first(merit::value), job_.empty_packing(), steps);
        }
        const bool proved = best_.value < bound && search_selections(steps);
        best_.optimal = proved || best_.value == bound;
        return std::move(best_);
    }

private:
    enum class merit { value, value_per_cell };

    /// All the items. Ties keep the caller's order.
    std::vector<int> best_first(merit by) const {
        const auto cost = [&](int item) { return by == merit::value ? 1 : job_.area_of(item); };
        std::vector<int> order(job_.items.size());
        std::iota(order.begin(), order.end(), 0);
        std::sort(order.begin(), order.end(), [&](int a, int b) {
            const std::int64_t ahead = job_.value_of(a) * cost(b) - job_.value_of(b) * cost(a);
            return ahead != 0 ? ahead > 0 : job_.members[a].index < job_.members[b].index;
        });
        return order;
    }

    /// Adds what fits of `first` to `packed`, then what fits of the rest, and keeps it unless it is worse.
    void fill_greedily(const std::vector<int>& first, packing packed, step_budget& steps) {
        step_share share{&steps, steps.left() / 4};
        first_fit fill{job_, packed, share};
        for (const int item : first) {
            fill.add(item);
        }
        for (const int item : by_density_) {
            fill.add(item);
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
        for (const piece_kind& kind : job_.kinds) {
            const int first = kind.first_member;
            int count = lesser(kind.copies, job_.cells / kind.area());
            while (count > 0 && job_.value_of(first + count - 1) == 0) {
                --count;
            }
            if (count > 0 && !job_.is_in(best_, first) && untouched.fits_nowhere(first)) {
                count = 0;
            }
            useful_.push_back(count);
            useful_area_ += std::int64_t{count} * kind.area();
        }
    }

    bool is_useful(int item) const {
        return item - job_.kind_of(item).first_member < useful_[job_.members[item].kind];
    }

    /// No packing is worth more than the densest items that the area can hold, and a slice of the next.
    std::int64_t value_bound() const {
        std::int64_t bound = 0;
        int capacity = job_.cells;
        for (const int item : by_density_) {
            if (capacity > 0 && is_useful(item)) {
                bound += job_.value_of(item) * lesser(capacity, job_.area_of(item)) / job_.area_of(item);
                capacity -= job_.area_of(item);
            }
        }
        return bound;
    }

    /// The copies of each kind among the densest items that fit in `capacity` cells.
    int_indexed<int> densest_within(int capacity) const {
        int_indexed<int> copies(useful_.size());
        for (const int item : by_density_) {
            if (job_.area_of(item) <= capacity && is_useful(item)) {
                capacity -= job_.area_of(item);
                ++copies[job_.members[item].kind];
            }
        }
        return copies;
    }

    /// The best `copies` of each kind.
    std::vector<int> largest_first(const int_indexed<int>& copies) const {
        std::vector<int> order;
        for (int kind = 0; kind < size_of(copies); ++kind) {
            for (int rank = 0; rank < copies[kind]; ++rank) {
                order.push_back(job_.kinds[kind].first_member + rank);
            }
        }
        return order;
    }

    /// Says whether it proved the best packing optimal.
    bool search_selections(step_budget& steps) {
        if (!steps.spend(job_.cells)) {
            return false;
        }
        const int capacity = static_cast<int>(lesser<std::int64_t>(useful_area_, job_.cells));
        const std::int64_t cost = selection_queue::cost(useful_, capacity);
        if (cost >= steps.left() / 2) {
            // With no list of selections there is no proof, unless everything packs and so meets the bound.
            if (useful_area_ > job_.cells || try_selection(useful_, steps) == search_end::exhausted) {
                bisect_by_area(capacity + 1, 2, steps);
            }
            return false;
        }
        steps.spend(cost);
        selection_queue selections{job_, useful_, capacity};
        if (step_share first_part{&steps, steps.left() / 4}; try_best_first(selections, first_part)) {
            return true;
        }
        bisect_by_area(capacity + 1, 16, steps);
        return try_best_first(selections, steps);
    }

    /// Tries the selections from the top. Says whether none is left that beats the best packing.
    bool try_best_first(selection_queue& selections, step_budget& steps) {
        for (; selections.can_beat(best_.value); selections.drop_front()) {
            if (selections.is_full() ||
                try_selection(selections.front(best_.value, steps), steps) == search_end::out_of_steps) {
                return false;
            }
        }
        return true;
    }

    /// The top selections may be too tight to settle in time, or too many to list. This looks for a good
    /// answer among the densest selections of under `too_much` area, by bisection. Each gets one in `parts`
    /// of the steps.
    void bisect_by_area(int too_much, int parts, step_budget& steps) {
        int packed_area = 0;
        for (const int item : by_density_) {
            packed_area += job_.is_in(best_, item) ? job_.area_of(item) : 0;
        }
        int enough = lesser(packed_area, too_much - 1) * 15 / 16;
        while (too_much - enough > 1 && steps.spend(size_of(by_density_) + size_of(useful_))) {
            const int area = (enough + too_much) / 2;
            step_share attempt{&steps, steps.left() / parts};
            if (try_selection(densest_within(area), attempt) == search_end::found) {
                enough = area;
            } else {
                too_much = area;
            }
        }
    }

    search_end try_selection(int_indexed<int> copies, step_budget& steps) {
        const cover_task task = job_.task_for(std::move(copies));
        if (!steps.spend(10 + size_of(task.counts) / 4)) {
            return search_end::out_of_steps;
        }
        if (job_.overfills_a_mask(task)) {
            return search_end::exhausted;
        }
        packing packed = job_.empty_packing();
        if (task.area > 0) {
            const search_end end =
                ready_search(task, steps) ? search_.find(task, packed, steps) : search_end::out_of_steps;
            if (end != search_end::found) {
                return end;
            }
        }
        // The selection counts on the single cells, so they go in first.
        std::vector<int> singles;
        for (const int item : by_density_) {
            if (job_.kind_of(item).fits_any_hole() && job_.value_of(item) > 0) {
                singles.push_back(item);
            }
        }
        fill_greedily(singles, std::move(packed), steps);
        return search_end::found;
    }

    /// One search, and so one memo, serves all the selections when it is narrow. A wide one would be slower
    /// than a new search for each. False when `steps` runs out.
    bool ready_search(const cover_task& task, step_budget& steps) {
        if (!std::exchange(has_searched_, true)) {
            cover_task most = job_.task_for(useful_);
            most.counts.back() = job_.cells;
            serves_all_ = search_.reset(std::move(most), steps) && search_.is_narrow();
        }
        return serves_all_ || search_.reset(task, steps);
    }

    const pack_job& job_;
    std::vector<int> by_density_ = best_first(merit::value_per_cell);
    packing best_;
    int_indexed<int> useful_; ///< By kind, how many of its copies are useful.
    std::int64_t useful_area_ = 0;
    pack_search search_{job_};
    bool has_searched_ = false;
    bool serves_all_ = false;
};

} // namespace seedmason::detail
