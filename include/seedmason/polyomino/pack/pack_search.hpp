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
    explicit pack_search(const pack_job& job)
        : job_{job}, forward_grid_{job.region, quickest_view(job.region)} {}

    /// Readies it for tasks with no more copies than `most` has. False when `steps` runs out.
    bool reset(cover_task most, step_budget& steps) {
        most_ = std::move(most);
        is_backward_ready_ = false;
        return ends_[forward].reset(forward_grid_, job_.kinds, most_, steps, job_.zones.masks);
    }

    bool is_narrow() const { return ends_[forward].is_narrow(); }

    /// Adds the items of `task` to `packed` when it gives `found`.
    search_end find(cover_task task, packing& packed, step_budget& steps) {
        const bool has_two_ends = task.gaps() > 0 && is_narrow();
        // A packing that both skipped would have more gaps in its two halves than it has in all.
        const std::array<int, 2> late_gaps{has_two_ends ? (task.gaps() + 1) / 2 : 0, task.gaps() / 2 + 1};
        std::array<bool, 2> is_exhausted{false, !has_two_ends};
        std::vector<kind_placement> placements;
        placements.reserve(job_.items.size());
        // The two take turns, since either may be the one that has a packing to find.
        std::int64_t turn = 16'000;
        for (std::size_t side = forward; steps.left() > 0 && (side == forward || ready_backward(steps));
             side = 1 - side) {
            const bool is_alone = is_exhausted[1 - side];
            task.late_gaps = late_gaps[side];
            const std::int64_t limit = is_alone ? steps.left() : turn;
            const search_end end =
                ends_[side].find(task, random_, false, step_share{&steps, limit}, placements);
            if (end == search_end::found) {
                add_to(packed, placements);
            }
            if (end == search_end::found || is_alone) {
                return end;
            }
            is_exhausted[side] = end == search_end::exhausted;
            turn += lesser(turn, steps.left()) / 2;
        }
        return search_end::out_of_steps;
    }

private:
    static constexpr std::size_t forward = 0;
    static constexpr std::size_t backward = 1;

    /// Most tasks are settled in the first turn, so the other end waits until it is needed.
    bool ready_backward(step_budget& steps) {
        if (!is_backward_ready_) {
            grid_view view = forward_grid_.view;
            view.turn = compose(view.turn, symmetry(2));
            backward_grid_ = {job_.region, view};
            is_backward_ready_ =
                ends_[backward].reset(backward_grid_, job_.kinds, most_, steps, job_.zones.masks);
            // It would keep other images of a packing than the forward search does, and both could miss it.
            ends_[backward].forgo_symmetry();
        }
        return is_backward_ready_;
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
    scan_grid forward_grid_;
    scan_grid backward_grid_;
    std::array<cover_search, 2> ends_;
    bool is_backward_ready_ = false;
    rng random_{0};
};

} // namespace seedmason::detail
