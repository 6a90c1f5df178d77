#pragma once

#include "loads.hpp"
#include "pack_job.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace seedmason::detail {

/// The work of `pack_best`: greedy fills, and then a search of the loads that would beat them, best first.
/// The first such load that packs is optimal.
class best_packer {
public:
    explicit best_packer(const pack_job& job) : job_{job}, best_{job.empty_packing()} {}

    packing solve(step_budget& steps) {
        by_density_ = sorted(
            [&](ticket a, ticket b) { return worth(a) * job_.area_of(b) - worth(b) * job_.area_of(a); });
        fill_greedily(by_density_, job_.empty_packing());
        count_useful_copies();
        const std::int64_t bound = fill_with_densest();
        if (best_.value < bound) {
            fill_greedily(sorted([&](ticket a, ticket b) { return worth(a) - worth(b); }),
                          job_.empty_packing());
        }
        const bool proved = best_.value == bound || search_loads(steps);
        best_.optimal = proved;
        return std::move(best_);
    }

private:
    using ticket = pack_job::ticket;

    std::int64_t worth(ticket item) const { return job_.member(item).value; }

    /// All the items. `lead(a, b)` is positive when `a` comes first, and ties keep the caller's order.
    template <class Lead>
    std::vector<ticket> sorted(Lead lead) const {
        std::vector<ticket> order = job_.largest_first();
        std::sort(order.begin(), order.end(), [&](ticket a, ticket b) {
            const std::int64_t ahead = lead(a, b);
            return ahead != 0 ? ahead > 0 : job_.member(a).index < job_.member(b).index;
        });
        return order;
    }

    /// Adds what fits of `first` to `packed`, then what fits of the rest, and keeps it unless it is worse.
    void fill_greedily(const std::vector<ticket>& first, packing packed) {
        first_fit fill = job_.filler(packed);
        for (const std::vector<ticket>* order : {&first, &std::as_const(by_density_)}) {
            for (const ticket item : *order) {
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
                                     job_.fits_nowhere(size_of(useful_), untouched);
            useful_.push_back(is_hopeless ? 0 : count);
            useful_area_ += std::int64_t{useful_.back()} * kind.area();
        }
    }

    /// Fills with the densest items that the area can hold, largest first. Gives a bound on any packing's
    /// value: theirs, and a slice of the next.
    std::int64_t fill_with_densest() {
        std::vector<ticket> chosen;
        std::int64_t bound = 0;
        int room = job_.cells();
        for (const ticket item : by_density_) {
            const int rank = item.member - job_.list().kinds[to_size(item.kind)].first_member;
            if (room > 0 && rank < useful_[to_size(item.kind)]) {
                bound += worth(item) * lesser(room, job_.area_of(item)) / job_.area_of(item);
                room -= job_.area_of(item);
                chosen.push_back(item);
            }
        }
        chosen.resize(chosen.size() - (room < 0 ? 1 : 0));
        if (best_.value < bound) {
            std::sort(chosen.begin(), chosen.end(), [](ticket a, ticket b) { return a.member < b.member; });
            fill_greedily(chosen, job_.empty_packing());
        }
        return bound;
    }

    /// Says whether the best packing is now proved optimal.
    bool search_loads(step_budget& steps) {
        const int room = static_cast<int>(lesser<std::int64_t>(useful_area_, job_.cells()));
        const std::int64_t cost = load_queue::cost(useful_, room);
        if (cost >= steps.left()) {
            return false;
        }
        steps.spend(cost + job_.cells());
        load_queue loads{job_.list(), useful_, room};
        grid_.emplace(job_.region());
        {
            step_share first_part{&steps, steps.left() / 4};
            if (descend(loads, first_part)) {
                return true;
            }
        }
        climb(loads, room, steps);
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

    /// The top loads may be too tight to settle in time. This looks for a good answer among looser ones, by
    /// bisecting their area.
    void climb(load_queue& loads, int room, step_budget& steps) {
        const std::int64_t steps_each = steps.left() / 32;
        for (int packs = room / 2, fails = room; fails - packs > 1;) {
            const int area = fails - greater((fails - packs) / 3, 1);
            step_share attempt{&steps, steps_each};
            (try_load(loads.best_within(area), attempt) == search_end::found ? packs : fails) = area;
        }
    }

    search_end try_load(std::vector<int> copies, step_budget& steps) {
        const cover_task task = job_.task_for(std::move(copies));
        if (!steps.spend(10 + size_of(task.counts) / 4)) {
            return search_end::out_of_steps;
        }
        if (task.area == 0) {
            finish_load(job_.empty_packing());
            return search_end::found;
        }
        cover_search& search = search_for(task, steps);
        const search_end end = search.find(task, dice_, steps);
        if (end == search_end::found) {
            finish_load(job_.read_packing(search));
        }
        return end;
    }

    /// One search, and so one memo, serves all the loads when it is narrow. A wide one would be slower than
    /// a new search for each load.
    cover_search& search_for(const cover_task& task, step_budget& steps) {
        if (!search_) {
            std::vector<int> most = job_.task_for(useful_).counts;
            most.back() = job_.cells();
            search_.emplace(*grid_, job_.list().kinds, std::move(most), true, steps);
            serves_all_loads_ = search_->is_narrow();
        }
        if (!serves_all_loads_) {
            search_.emplace(*grid_, job_.list().kinds, task.counts, true, steps);
        }
        return *search_;
    }

    /// Adds the single cells that the load counts on.
    void finish_load(packing packed) {
        std::vector<ticket> singles;
        for (const ticket item : by_density_) {
            if (job_.area_of(item) == 1 && worth(item) > 0) {
                singles.push_back(item);
            }
        }
        fill_greedily(singles, std::move(packed));
    }

    const pack_job& job_;
    packing best_;
    std::vector<ticket> by_density_;
    std::vector<int> useful_;
    std::int64_t useful_area_ = 0;
    std::optional<scan_grid> grid_;
    std::optional<cover_search> search_;
    bool serves_all_loads_ = false;
    search_dice dice_{0};
};

} // namespace seedmason::detail
