#pragma once

#include "../search/cover_search.hpp"
#include "pack_job.hpp"

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// The search for packings of a job's items, from both ends of its region. The job outlives it.
///
/// Each gap that may fall early makes a search several times longer. But in any packing, one half of the
/// region has at most half of the gaps. So two searches, one from each end, settle a task between them,
/// although each keeps half of its gaps for late.
class pack_search {
public:
    explicit pack_search(const pack_job& job) : job_{job} {}

    /// Readies it for tasks with no more copies than `most` has. False when `steps` runs out.
    bool reset(cover_task most, step_budget& steps) {
        most_ = std::move(most);
        ends_[0].is_ready = ends_[1].is_ready = false;
        return make_ready(0, steps);
    }

    bool is_narrow() const { return ends_[0].search.is_narrow(); }

    /// Adds the items of `task` to `packed` when it gives `found`.
    search_end find(cover_task task, packing& packed, step_budget& steps) {
        const bool has_two_ends = task.gaps() > 0 && is_narrow();
        // A packing that both skipped would have more gaps in its two halves than it has in all.
        const std::array<int, 2> late_gaps{has_two_ends ? (task.gaps() + 1) / 2 : 0, task.gaps() / 2 + 1};
        std::array<bool, 2> is_exhausted{false, !has_two_ends};
        std::vector<kind_placement> placements;
        // The two alternate, since either may be the one that has a packing to find.
        std::size_t side = 0;
        for (std::int64_t steps_per_try = 16'000; steps.left() > 0 && make_ready(side, steps);
             steps_per_try += lesser(steps_per_try, steps.left()) / 2) {
            const bool is_alone = is_exhausted[1 - side];
            task.late_gaps = late_gaps[side];
            step_share share{&steps, is_alone ? steps.left() : steps_per_try};
            const search_end end = ends_[side].search.find(task, random_, false, share, placements);
            if (end == search_end::found) {
                add_to(packed, placements);
            }
            if (end == search_end::found || is_alone) {
                return end;
            }
            is_exhausted[side] = end == search_end::exhausted;
            side = 1 - side;
        }
        return search_end::out_of_steps;
    }

private:
    struct one_end {
        scan_grid grid;
        cover_search search;
        bool is_ready = false;
    };

    /// Most tasks are settled in the first try, so each end waits until it is needed.
    bool make_ready(std::size_t side, step_budget& steps) {
        one_end& end = ends_[side];
        if (end.grid.cells == 0) {
            end.grid = {job_.region,
                        side == 0 ? quickest_view(job_.region) : half_turned(ends_[0].grid.view)};
        }
        end.is_ready = end.is_ready || end.search.reset(end.grid, job_.kinds, most_, steps, job_.masks.list);
        if (side == 1) {
            // It would keep other images of a packing than the first end does, and both could miss it.
            end.search.forgo_symmetry();
        }
        return end.is_ready;
    }

    static grid_view half_turned(grid_view view) {
        return {view.corner, view.size, compose(view.symmetry, symmetry(2))};
    }

    void add_to(packing& packed, const std::vector<kind_placement>& placements) const {
        tiling tiles;
        job_.to_tiles(placements, tiles);
        for (const tile& item : tiles) {
            packed.poses[to_size(item.piece)] = item.pose;
            packed.value += job_.items[item.piece].value;
        }
    }

    const pack_job& job_;
    cover_task most_;
    std::array<one_end, 2> ends_;
    rng random_{0};
};

} // namespace seedmason::detail
