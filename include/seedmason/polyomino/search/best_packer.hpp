#pragma once

#include "../index_sort.hpp"
#include "loads.hpp"
#include "pack_job.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace seedmason::detail {

/// The work of `pack_best`: greedy fills, and then a search of the loads that would beat them, best first.
/// A load is a choice of items, and the first of those that packs is optimal.
class best_packer {
public:
    explicit best_packer(const pack_job& job) : job_{job}, best_{job.empty_packing()} {}

    packing solve(step_budget& steps) {
        by_density_ = best_first(merit::value_per_cell);
        fill_greedily(by_density_, job_.empty_packing());
        count_useful_copies();
        const std::int64_t bound = value_bound();
        if (best_.value < bound) {
            fill_greedily(largest_first(densest_within(job_.cells())), job_.empty_packing());
        }
        if (best_.value < bound) {
            fill_greedily(best_first(merit::value), job_.empty_packing());
        }
        const bool proved = best_.value < bound && search_loads(steps);
        best_.optimal = proved || best_.value == bound;
        return std::move(best_);
    }

private:
    std::int64_t worth(int item) const { return job_.member(item).value; }

    enum class merit { value, value_per_cell };

    /// All the items. Ties keep the caller's order.
    std::vector<int> best_first(merit by) const {
        std::vector<int> order;
        assign_indices(order, to_size(job_.item_count()));
        sort_indices(order, [&](int a, int b) {
            const std::int64_t ahead = by == merit::value
                                           ? worth(a) - worth(b)
                                           : worth(a) * job_.area_of(b) - worth(b) * job_.area_of(a);
            return ahead != 0 ? ahead > 0 : job_.member(a).index < job_.member(b).index;
        });
        return order;
    }

    /// Adds what fits of `first` to `packed`, then what fits of the rest, and keeps it unless it is worse.
    void fill_greedily(const std::vector<int>& first, packing packed) {
        first_fit fill = job_.filler(packed);
        for (const std::vector<int>* order : {&first, &std::as_const(by_density_)}) {
            for (const int item : *order) {
                job_.add(item, fill, packed);
            }
        }
        if (packed.value >= best_.value) {
            best_ = std::move(packed);
        }
    }

    /// An item is useful if it has value, fits somewhere, and is not crowded out by better ones of its kind.
    void count_useful_copies() {
        first_fit untouched = job_.filler({});
        for (const piece_kind& kind : job_.list().kinds) {
            const kind_member* members = &job_.list().members[to_size(kind.first_member)];
            int count = lesser(kind.copies, job_.cells() / kind.area());
            while (count > 0 && members[count - 1].value == 0) {
                --count;
            }
            const bool is_hopeless = count > 0 && !best_.poses[to_size(members->index)] &&
                                     job_.fits_nowhere(kind.first_member, untouched);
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
        int room = job_.cells();
        for (const int item : by_density_) {
            if (room > 0 && is_useful(item)) {
                bound += worth(item) * lesser(room, job_.area_of(item)) / job_.area_of(item);
                room -= job_.area_of(item);
            }
        }
        return bound;
    }

    /// The copies of each kind among the densest items that have `room`.
    std::vector<int> densest_within(int room) const {
        std::vector<int> copies(useful_.size());
        for (const int item : by_density_) {
            if (job_.area_of(item) <= room && is_useful(item)) {
                room -= job_.area_of(item);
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
    bool search_loads(step_budget& steps) {
        if (!steps.spend(job_.cells())) {
            return false;
        }
        grid_ = scan_grid{job_.region(), job_.zones()};
        const int room = static_cast<int>(lesser<std::int64_t>(useful_area_, job_.cells()));
        const std::int64_t cost = load_queue::cost(useful_, room);
        if (cost >= steps.left() / 2) {
            // With no list of loads there is no proof, unless everything packs and so meets the bound.
            if (useful_area_ > job_.cells() || try_load(useful_, steps) == search_end::exhausted) {
                climb(room + 1, 2, steps);
            }
            return false;
        }
        steps.spend(cost);
        load_queue loads{job_.list(), useful_, room};
        if (step_share first_part{&steps, steps.left() / 4}; descend(loads, first_part)) {
            return true;
        }
        climb(room + 1, 16, steps);
        return descend(loads, steps);
    }

    /// Tries the loads from the top. Says whether none is left that beats the best packing.
    bool descend(load_queue& loads, step_budget& steps) {
        while (loads.can_beat(best_.value)) {
            if (loads.is_full() ||
                try_load(loads.front(best_.value, steps), steps) == search_end::out_of_steps) {
                return false;
            }
            loads.drop_front();
        }
        return true;
    }

    /// The top loads may be too tight to settle in time, or too many to list. This looks for a good answer
    /// among the densest loads of under `too_much` area, by bisection. Each gets one in `parts` of the steps.
    void climb(int too_much, int parts, step_budget& steps) {
        int enough = lesser(job_.area_in(best_), too_much - 1) * 15 / 16;
        while (too_much - enough > 1 && steps.spend(size_of(by_density_) + size_of(useful_))) {
            const int area = (enough + too_much) / 2;
            step_share attempt{&steps, steps.left() / parts};
            (try_load(densest_within(area), attempt) == search_end::found ? enough : too_much) = area;
        }
    }

    search_end try_load(std::vector<int> copies, step_budget& steps) {
        const cover_task task = job_.task_for(std::move(copies));
        if (!steps.spend(10 + size_of(task.counts) / 4)) {
            return search_end::out_of_steps;
        }
        if (job_.overfills_a_zone(task)) {
            return search_end::exhausted;
        }
        if (task.area == 0) {
            finish_load(job_.empty_packing());
            return search_end::found;
        }
        pack_search& search = search_for(task, steps);
        const search_end end = search.find(task, dice_, steps);
        if (end == search_end::found) {
            finish_load(job_.read_packing(search));
        }
        return end;
    }

    /// One search, and so one memo, serves all the loads when it is narrow. A wide one would be slower than
    /// a new search for each load.
    pack_search& search_for(const cover_task& task, step_budget& steps) {
        if (!search_) {
            std::vector<int> most = job_.task_for(useful_).counts;
            most.back() = job_.cells();
            search_.emplace(grid_, job_.list().kinds, most, steps);
            serves_all_loads_ = search_->is_narrow();
        }
        if (!serves_all_loads_) {
            search_.emplace(grid_, job_.list().kinds, task.counts, steps);
        }
        return *search_;
    }

    /// Adds the single cells that the load counts on.
    void finish_load(packing packed) {
        std::vector<int> singles;
        for (const int item : by_density_) {
            if (job_.kind_of(item).fits_any_hole() && worth(item) > 0) {
                singles.push_back(item);
            }
        }
        fill_greedily(singles, std::move(packed));
    }

    const pack_job& job_;
    packing best_;
    std::vector<int> by_density_;
    std::vector<int> useful_;
    std::int64_t useful_area_ = 0;
    scan_grid grid_;
    std::optional<pack_search> search_;
    bool serves_all_loads_ = false;
    search_dice dice_{0};
};

} // namespace seedmason::detail
