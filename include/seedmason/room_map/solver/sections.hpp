#pragma once

// Lays out a map, and gives it kinds that obey every meter. A long map is made in sections, so that a failure
// costs only one of them. Each section ends so that all of its routes could go on as one guiding route does.

#include "../plan/plan.hpp"
#include "layout.hpp"
#include "metered_draft.hpp"
#include "reserved_route.hpp"
#include "single_route.hpp"
#include "strand_search.hpp"
#include "strands.hpp"

#include <initializer_list>
#include <optional>
#include <vector>

namespace seedmason::detail {

/// Attempts that fail grow straighter, round by round. The first few rounds are not straight at all.
struct attempt_schedule {
    static constexpr int winding_rounds = 4;
    static constexpr int rounds = winding_rounds + full_straightness;

    /// Luck decides more among few rooms, and attempts cost less.
    explicit attempt_schedule(int rooms) : per_round{greater(1, lesser(8, 2048 / rooms))} {}

    int attempts() const { return rounds * per_round; }
    int straightness(int attempt) const {
        return greater(0, attempt / per_round % rounds - winding_rounds + 1);
    }

    int per_round;
};

class section_solver {
public:
    section_solver(const room_map_plan& plan, const metered_draft& draft) : strands_{plan} {
        int quads = draft.meters.quads;
        for (const rule_source rule : plan.some_route_rules()) {
            quads = greater(quads, reserved_.emplace_back(plan, rule).example.quads());
        }
        if (size_of(plan.layers) > 3 * section_layers / 2) {
            guide_.emplace(plan, std::nullopt);
        }
        search_ = {size_of(plan.layers), quads, 400 + 8 * size_of(plan.layers)};
    }

    bool is_long() const { return guide_.has_value(); }

    /// How many attempts are worth making. Each attempt at a long map makes many at each section.
    int attempts(const room_map_plan& plan) const {
        return is_long() ? 8 : 3 * attempt_schedule{plan.most_rooms}.attempts();
    }

    /// Returns whether attempt number `attempt` worked.
    template <class Rng>
    bool fill(const room_map_plan& plan, metered_draft& draft, int attempt, int free_rooms, Rng& source) {
        // Strands know nothing of `per_map`, so most attempts leave such kinds to the settling of the shares.
        barred_ = attempt % 4 == 3 ? 0 : plan.capped & ~plan.demanded;
        for (reserved_route& route : reserved_) {
            if (!draw_route(plan, route.example, source)) {
                return false;
            }
            route.example.find_safe_kinds(plan, route.safe_kinds);
        }
        if (!is_long()) {
            return fill_section(plan, draft, {0, plan.top()}, attempt_schedule{plan.most_rooms}, attempt,
                                free_rooms, source);
        }
        // The guide binds longer sections less.
        const int sections = divide_rounding_up(size_of(plan.layers), section_layers << (attempt / 2));
        return draw_route(plan, *guide_, source) && fill_along_guide(plan, draft, sections, source);
    }

private:
    static constexpr int section_layers = 16;

    template <class Rng>
    bool draw_route(const room_map_plan& plan, single_route& route, Rng& source) {
        for (const auto style : {strand_style::by_shares, strand_style::evenly, strand_style::on_schedule}) {
            const strand_effort effort{20'000 + 200 * size_of(plan.layers), style, barred_};
            if (route.draw(plan, search_, effort, source) == strand_outcome::solved) {
                return true;
            }
        }
        return false;
    }

    template <class Rng>
    bool fill_along_guide(const room_map_plan& plan, metered_draft& draft, int sections, Rng& source) {
        const attempt_schedule schedule{plan.most_rooms / sections};
        for (range layers{-1}; sections > 0; --sections) {
            layers = {layers.high + 1, layers.high + (plan.top() - layers.high) / sections};
            guide_->end_section(layers.high, draft);
            for (int attempt = 0; !fill_section(plan, draft, layers, schedule, attempt, 0, source);
                 ++attempt) {
                if (attempt == schedule.attempts()) {
                    guide_->end_section(plan.top(), draft);
                    return false;
                }
            }
        }
        return true;
    }

    template <class Rng>
    bool fill_section(const room_map_plan& plan, metered_draft& draft, range layers,
                      attempt_schedule schedule, int attempt, int free_rooms, Rng& source) {
        const int straightness = schedule.straightness(attempt);
        lay_out(plan, draft, layers, {straightness, free_rooms}, source);
        for (reserved_route& route : reserved_) {
            if (!route.extend(plan, draft, layers, source)) {
                return false;
            }
        }
        draft.forget(draft.ids_of(layers));
        const auto style =
            attempt < schedule.per_round || attempt % 2 == 0 ? strand_style::by_shares : strand_style::evenly;
        return strands_.fill(plan, draft, layers, search_, {100 + 100 * straightness, style, barred_},
                             source);
    }

    room_kind_set barred_ = 0;
    strand_search search_;
    strand_solver strands_;
    std::vector<reserved_route> reserved_;
    std::optional<single_route> guide_;
};

} // namespace seedmason::detail
