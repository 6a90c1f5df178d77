#pragma once

#include "cover_search.hpp"
#include "pack_job.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// The search for packings of a job's items, from both ends of its region. The job outlives it.
///
/// Each gap that may fall early makes a search several times longer. But in any packing, one half of the
/// region has at most half of the gaps. So two searches, one from each end, settle a task between them,
/// although each keeps half of its gaps for late.
class pack_search {
public:
    explicit pack_search(const pack_job& job) : job_{job} { ends_[0].grid = scan_grid{job.region()}; }

    /// Readies it for tasks with no more copies than `most` has. False when `steps` runs out.
    bool reset(cover_task most, step_budget& steps) {
        most_ = std::move(most);
        ends_[1].is_ready = false;
        return prepare(0, steps);
    }

    bool is_narrow() const { return ends_[0].search.is_narrow(); }

    /// Adds the items of `task` to `packed` when it gives `found`.
    search_end find(cover_task task, packing& packed, step_budget& steps) {
        const int gaps = task.counts.back();
        const bool has_two_ends = gaps > 0 && is_narrow();
        // A packing that both skipped would have more gaps in its two halves than it has in all.
        const std::array<int, 2> late_gaps{has_two_ends ? gaps - gaps / 2 : 0, gaps / 2 + 1};
        std::array<bool, 2> is_exhausted{false, !has_two_ends};
        std::size_t side = 0;
        // The two take turns, since either may be the one that has a packing to find.
        for (std::int64_t turn = 16'000; steps.left() > 0 && (ends_[side].is_ready || prepare(side, steps));
             turn += lesser(turn, steps.left()) / 2, side = 1 - side) {
            const bool is_alone = is_exhausted[1 - side];
            task.late_gaps = late_gaps[side];
            step_share share{&steps, is_alone ? steps.left() : turn};
            const search_end end = ends_[side].search.find(task, random_, share);
            if (end == search_end::found) {
                read_packing(ends_[side].search, packed);
            }
            if (end == search_end::found || is_alone) {
                return end;
            }
            is_exhausted[side] = end == search_end::exhausted;
        }
        return search_end::out_of_steps;
    }

private:
    struct one_end {
        scan_grid grid;
        cover_search search;
        bool is_ready = false;
    };

    bool prepare(std::size_t side, step_budget& steps) {
        one_end& end = ends_[side];
        if (side == 1) {
            end.grid = ends_[0].grid.reversed(job_.region());
        }
        end.is_ready = end.search.reset(end.grid, job_.list().kinds, most_, steps, job_.zones());
        if (side == 1) {
            // It would keep other images of a packing than the forward search does, and both could miss it.
            end.search.forgo_symmetry();
        }
        return end.is_ready;
    }

    void read_packing(cover_search& search, packing& packed) const {
        std::vector<kind_placement> placements;
        search.read_solution(placements);
        job_.list().assign_to_members(placements, [&](const kind_member& item, pose at) {
            packed.poses[to_size(item.index)] = at;
            packed.value += item.value;
        });
    }

    const pack_job& job_;
    cover_task most_;
    std::array<one_end, 2> ends_;
    rng random_{0};
};

} // namespace seedmason::detail
