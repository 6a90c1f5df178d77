#pragma once

// The recipe of a room map: lay it out, give it kinds, and add extra links.

#include "../plan/plan.hpp"
#include "extra_links.hpp"
#include "layout.hpp"
#include "links.hpp"
#include "metered_draft.hpp"
#include "reserved_route.hpp"
#include "shares.hpp"
#include "single_route.hpp"
#include "strand_search.hpp"
#include "strands.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace seedmason::detail {

class room_map_solver {
public:
    explicit room_map_solver(room_map_plan&& planned)
        : plan_{std::move(planned)}, draft_{plan_, plan_.most_rooms},
          list_(plan_.kinds.empty() ? 0 : to_size(plan_.most_rooms + 1)) {}

    const room_map_plan& plan() const { return plan_; }
    const room_draft& draft() const { return draft_; }

    /// Allocates all that any later `solve` can need. Otherwise `solve` does, if and when it needs to.
    void reserve() {
        if (is_reserved_ || plan_.kinds.empty()) {
            return;
        }
        int groups = draft_.meters.groups;
        std::optional<rule_source> last_rule;
        for (const route_meter& meter : plan_.meters) {
            if (meter.rule.some_route && !(last_rule == meter.rule.source)) {
                last_rule = meter.rule.source;
                groups = greater(groups, reserved_.emplace_back(plan_, *last_rule).example.groups());
            }
        }
        if (size_of(plan_.layers) > 3 * section_layers / 2) {
            guide_.emplace(plan_, std::nullopt);
        }
        search_.reserve(size_of(plan_.layers), groups, spare_dead_ends + 4 * size_of(plan_.layers));
        strands_.reserve(plan_);
        is_reserved_ = true;
    }

    /// Makes a map in `draft()`. Returns whether one of its bounded number of attempts worked.
    template <class Rng>
    bool solve(Rng& source) {
        if (plan_.kinds.empty()) {
            lay_out({0, plan_.top()}, 0, source);
        } else if (!lay_out_with_kinds(source)) {
            return false;
        }
        add_extra_links(plan_, draft_, source);
        level_layers(plan_, draft_);
        return true;
    }

private:
    /// A long map is made in sections of about so many layers, so that a failure costs only one of them.
    static constexpr int section_layers = 16;
    static constexpr int spare_dead_ends = 1000;

    /// The classic recipe, for some layers on top of those that are laid out already.
    template <class Rng>
    void lay_out(range layers, int straightness, Rng& source) {
        draw_room_counts(plan_, draft_, layers, straightness, source);
        place_rooms(plan_, draft_, layers, source);
        const range upper_layers{greater(layers.low, 1), layers.high};
        const range lower = draft_.ids_of({upper_layers.low - 1, upper_layers.high - 1});
        link_to_nearest_above(plan_, draft_, lower);
        repair_dead_ends(plan_, draft_, draft_.ids_of(upper_layers));
        if (plan_.max_exits < max_layer_rooms || plan_.siblings_differ || straightness > 0) {
            limit_exits(draft_, lower);
        }
        if (!plan_.kinds.empty()) {
            record_entries(draft_, lower);
        }
    }

    /// Attempts that fail grow straighter, round by round. The first few rounds are not straight at all.
    struct attempt_schedule {
        static constexpr int winding_rounds = 4;
        static constexpr int rounds = winding_rounds + full_straightness;

        /// Luck decides more on a small map, and attempts cost less.
        explicit attempt_schedule(int rooms) : per_round{greater(1, lesser(8, 2048 / rooms))} {}

        int attempts() const { return rounds * per_round; }
        int straightness(int attempt) const {
            return greater(0, attempt / per_round % rounds - winding_rounds + 1);
        }

        int per_round;
    };

    template <class Rng>
    bool lay_out_with_kinds(Rng& source) {
        const quota_draw quotas = draw_quotas(plan_, source);
        const attempt_schedule schedule{plan_.most_rooms};
        // With no meters, settling alone deals the map, unless no layout has room for the exact shares.
        for (int attempt = 0; can_deal() && attempt < schedule.attempts(); ++attempt) {
            lay_out({0, plan_.top()}, schedule.straightness(attempt), source);
            share_settler shares{plan_, draft_, quotas, list_};
            if (shares.settle(source) && shares.counts_hold()) {
                return true;
            }
        }
        reserve();
        const int attempts = guide_ ? 8 : 3 * schedule.attempts();
        const int attempts_for_shares = can_deal() || guide_ ? 0 : 6;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            barred_ = attempt % 4 == 3 ? 0 : plan_.counted & ~plan_.kept_back;
            if (guide_ ? fill_sections(attempt, source) : fill_whole(schedule, attempt, source)) {
                share_settler shares{plan_, draft_, quotas, list_};
                if ((shares.settle(source) || attempt >= attempts_for_shares) && shares.counts_hold()) {
                    return true;
                }
            }
        }
        return false;
    }

    bool can_deal() const { return plan_.meters.empty() && !plan_.fixed_kinds_may_repeat; }

    template <class Rng>
    bool draw_route(single_route& route, Rng& source) {
        for (int urgency = 1; urgency <= 4; ++urgency) {
            const strand_search::effort how{20'000 + 200 * size_of(plan_.layers), urgency, barred_};
            if (route.draw(plan_, search_, how, source) == strand_outcome::solved) {
                return true;
            }
        }
        return false;
    }

    template <class Rng>
    bool draw_reserved_kinds(Rng& source) {
        for (reserved_route& route : reserved_) {
            if (!draw_route(route.example, source)) {
                return false;
            }
            route.example.find_safe_kinds(plan_, route.safe_kinds);
        }
        return true;
    }

    /// Lays out `layers`, and gives them kinds that keep every meter within the draft's end caps.
    template <class Rng>
    bool fill(range layers, attempt_schedule schedule, int attempt, Rng& source) {
        const int straightness = schedule.straightness(attempt);
        lay_out(layers, straightness, source);
        for (reserved_route& route : reserved_) {
            if (!route.extend(plan_, draft_, layers, source)) {
                return false;
            }
        }
        draft_.forget(draft_.ids_of(layers));
        const strand_search::effort how{100 + 100 * straightness,
                                        attempt < schedule.per_round ? 1 : source.between(1, 3), barred_};
        return strands_.fill(plan_, draft_, layers, search_, how, source);
    }

    template <class Rng>
    bool fill_whole(attempt_schedule schedule, int attempt, Rng& source) {
        return draw_reserved_kinds(source) && fill({0, plan_.top()}, schedule, attempt, source);
    }

    /// Each section ends so that all its routes could go on as one guiding route does. Later attempts have
    /// longer sections, which the guide binds less.
    template <class Rng>
    bool fill_sections(int attempt, Rng& source) {
        if (!draw_reserved_kinds(source) || !draw_route(*guide_, source)) {
            return false;
        }
        const int layer_count = size_of(plan_.layers);
        const int sections = divide_rounding_up(layer_count, section_layers << (attempt / 2));
        const attempt_schedule schedule{plan_.most_rooms / sections};
        for (int first = 0, left = sections; left > 0; --left) {
            const range layers{first, first + (layer_count - first) / left - 1};
            first = layers.high + 1;
            draft_.reset_end_caps();
            draft_.kinds[draft_.finish] = left > 1 ? guide_->kind(first) : 0;
            if (left > 1) {
                guide_->cap_section(layers.high, draft_);
            }
            for (int tries = 0; !fill(layers, schedule, tries, source); ++tries) {
                if (tries == schedule.attempts()) {
                    draft_.kinds[draft_.finish] = 0;
                    return false;
                }
            }
        }
        return true;
    }

    room_map_plan plan_;
    metered_draft draft_;
    int_indexed<int> list_;

    bool is_reserved_ = false;
    /// Strands know nothing of `per_map`, so most attempts leave such kinds to the settling of the shares.
    room_kind_set barred_ = 0;
    strand_search search_;
    strand_filler strands_;
    std::vector<reserved_route> reserved_;
    std::optional<single_route> guide_; ///< For a map of several sections.
};

} // namespace seedmason::detail
