#pragma once

// The recipe of a room map: lay it out, give it kinds, settle their shares, and add extra links.

#include "../plan/plan.hpp"
#include "extra_links.hpp"
#include "layout.hpp"
#include "metered_draft.hpp"
#include "sections.hpp"
#include "shares.hpp"

#include <optional>
#include <utility>

namespace seedmason::detail {

class room_map_solver {
public:
    explicit room_map_solver(room_map_plan&& planned)
        : plan_{std::move(planned)}, draft_{plan_, plan_.most_rooms},
          list_(plan_.kinds.empty() ? 0 : 2 * to_size(plan_.most_rooms)) {}

    const room_map_plan& plan() const { return plan_; }
    const room_draft& draft() const { return draft_; }

    /// Allocates all that any `solve` can need. Otherwise `solve` does, if it comes to that.
    void reserve() {
        if (!sections_) {
            sections_.emplace(plan_, draft_);
        }
    }

    /// Makes a map in `draft()`. Returns whether one of a bounded number of attempts worked.
    template <class Rng>
    bool solve(Rng& source) {
        if (plan_.kinds.empty()) {
            lay_out(plan_, draft_, {0, plan_.top()}, {}, source);
        } else if (const quota_draw quotas = draw_quotas(plan_, source);
                   !deal_exact_shares(quotas, source) && !fill_then_settle(quotas, source)) {
            return false;
        }
        add_extra_links(plan_, draft_, source);
        level_layers(plan_, draft_);
        return true;
    }

private:
    /// With no meters, settling alone deals the map, if some layout has places for the exact shares.
    template <class Rng>
    bool deal_exact_shares(const quota_draw& quotas, Rng& source) {
        const attempt_schedule schedule{plan_.most_rooms};
        for (int attempt = 0, free_rooms = 0; !plan_.needs_strands && attempt < schedule.attempts();
             ++attempt) {
            const int straightness = schedule.straightness(attempt);
            lay_out(plan_, draft_, {0, plan_.top()}, {straightness, straightness == 0 ? free_rooms : 0},
                    source);
            share_settler shares{plan_, draft_, quotas, list_};
            if (shares.settle(0, source)) {
                return true;
            }
            free_rooms = shares.free_rooms();
        }
        return false;
    }

    /// By how many rooms an attempt may miss the shares. At a short map with rules, the first six must meet
    /// every share that another layout might, and the next six may be one room off.
    int tolerance_of(int attempt) const {
        const bool is_strict = plan_.needs_strands && !sections_->is_long() && attempt < 12;
        return is_strict ? attempt / 6 : unlimited;
    }

    /// Meets the rules first, and then the shares as far as the rules let it.
    template <class Rng>
    bool fill_then_settle(const quota_draw& quotas, Rng& source) {
        reserve();
        for (int attempt = 0, free_rooms = 0; attempt < sections_->attempts(plan_); ++attempt) {
            const int tolerance = tolerance_of(attempt);
            if (sections_->fill(plan_, draft_, attempt, tolerance == unlimited ? 0 : free_rooms, source)) {
                share_settler shares{plan_, draft_, quotas, list_};
                if (shares.settle(tolerance, source)) {
                    return true;
                }
                free_rooms = shares.free_rooms();
            }
        }
        return false;
    }

    room_map_plan plan_;
    metered_draft draft_;
    int_indexed<int> list_; ///< Scratch space, with two places for every room.
    std::optional<section_solver> sections_;
};

} // namespace seedmason::detail
