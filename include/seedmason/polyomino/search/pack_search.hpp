#pragma once

#include "cover_search.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// The search for packings of some kinds in one region, from both of its ends. The grid and the kinds
/// outlive it.
///
/// Each gap that may fall early makes a search several times longer. But in any packing, one half of the
/// region has at most half of the gaps. So two searches, one from each end, settle a task between them,
/// although each keeps half of its gaps for late.
class pack_search {
public:
    /// No task may have more copies than `most`.
    pack_search(const scan_grid& grid, const std::vector<piece_kind>& kinds, std::vector<int> most,
                step_budget& steps)
        : grid_{grid}, kinds_{kinds}, most_{std::move(most)}, forwards_{grid, kinds, most_, true, steps} {}

    bool is_narrow() const { return forwards_.is_narrow(); }

    search_end find(cover_task task, search_dice& dice, step_budget& steps) {
        const int gaps = task.counts.back();
        if (gaps == 0 || !is_narrow()) {
            solver_ = &forwards_;
            return forwards_.find(task, dice, steps);
        }
        // A packing that both skipped would have more gaps in its two halves than it has in all.
        const std::array<int, 2> late_gaps{gaps - gaps / 2, gaps / 2 + 1};
        std::array<bool, 2> is_exhausted{};
        std::size_t side = 0;
        for (std::int64_t turn = first_turn; steps.left() > 0; turn += lesser(turn, steps.left()) / 2) {
            const bool is_alone = is_exhausted[1 - side];
            solver_ = side == 0 ? &forwards_ : &backwards(steps);
            task.late_gaps = late_gaps[side];
            step_share share{&steps, is_alone ? steps.left() : turn};
            const search_end end = solver_->find(task, dice, share);
            if (end == search_end::found || is_alone) {
                return end;
            }
            is_exhausted[side] = end == search_end::exhausted;
            side = 1 - side;
        }
        return search_end::out_of_steps;
    }

    /// The pieces of the packing that was just found.
    std::vector<kind_placement> solution() { return solver_->solution(); }

private:
    /// The two take turns, since either may be the one that has a packing to find.
    static constexpr std::int64_t first_turn = 16'000;

    cover_search& backwards(step_budget& steps) {
        // One that is not narrow ran out of steps while it was being made.
        if (!backwards_ || !backwards_->is_narrow()) {
            reversed_ = grid_.reversed();
            backwards_.emplace(reversed_, kinds_, most_, true, steps);
            // It would keep other images of a packing than the forward search does, and both could miss it.
            backwards_->forgo_symmetry();
        }
        return *backwards_;
    }

    const scan_grid& grid_;
    const std::vector<piece_kind>& kinds_;
    std::vector<int> most_;
    cover_search forwards_;
    scan_grid reversed_;
    std::optional<cover_search> backwards_;
    cover_search* solver_ = nullptr;
};

} // namespace seedmason::detail
