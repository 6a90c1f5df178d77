#pragma once

// Fills the rooms that no cut took, bottom up and by weight, under the ceilings of the `per_route` rules.

#include "draft.hpp"
#include "plan.hpp"
#include "tallies.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace seedmason::detail {

class room_filler {
public:
    room_filler(const room_map_plan& plan, room_draft& draft, route_tallies& tallies)
        : plan_{plan}, draft_{draft}, tallies_{tallies} {}

    template <class Rng>
    std::optional<unmet_room_rule> fill(Rng& rng) {
        if (const auto unmet = tallies_.count_down(plan_, draft_, plan_.ceilings)) {
            return unmet;
        }
        for (int id = 0; id < draft_.size(); ++id) {
            draft_.list[id] = draft_.kinds[id] == 0 ? 1 : 0;
        }
        for (int ceiling = 0; ceiling < plan_.ceilings; ++ceiling) {
            head_starts_[to_size(ceiling)] = rng.below(release_span(ceiling));
        }
        // At a room that no kind fits, start again a little lower, further down each time, and spend no slack
        // until that layer is passed.
        int stuck_at = -1;
        int setbacks = 0;
        for (int layer = 0; layer <= plan_.top();) {
            if (fill_layer(layer, layer <= stuck_at, rng)) {
                ++layer;
                continue;
            }
            setbacks = layer > stuck_at ? 1 : setbacks + 1;
            stuck_at = greater(stuck_at, layer);
            if (setbacks > most_setbacks) {
                return unmet_room_rule{unmet_room_rule::empty_room, stuck_at};
            }
            const int restart = greater(0, layer - setbacks / 2);
            clear({draft_.layers[restart].ids.low, draft_.layers[layer].ids.high});
            layer = restart;
        }
        return std::nullopt;
    }

private:
    static constexpr int most_setbacks = 24;

    int release_span(int ceiling) const {
        const range layers = plan_.kinds[plan_.bounds[ceiling].kind].free_layers;
        return greater(1, layers.high - layers.low + 1);
    }

    /// A ceiling's slack is released evenly over its kind's layers. All at once, the first of them would use
    /// it up.
    int limit_at(int ceiling, int layer) const {
        const route_bound& bound = plan_.bounds[ceiling];
        const int passed = layer + 1 - plan_.kinds[bound.kind].free_layers.low;
        const std::int64_t released =
            (std::int64_t{bound.slack} * passed + head_starts_[to_size(ceiling)]) / release_span(ceiling);
        return bound.limit -
               static_cast<int>(greater<std::int64_t>(0, bound.slack - greater<std::int64_t>(0, released)));
    }

    template <class Rng>
    bool fill_layer(int layer, bool thrifty, Rng& rng) {
        const int ceilings = plan_.ceilings;
        for (int ceiling = 0; ceiling < ceilings; ++ceiling) {
            limits_[to_size(ceiling)] = thrifty || draft_.layers[layer].calm ? 0 : limit_at(ceiling, layer);
        }
        const range ids = draft_.layers[layer].ids;
        for (int id = ids.low; id <= ids.high; ++id) {
            room_kind_set spent = 0;
            room_kind_set unreleased = 0;
            for (int ceiling = 0; ceiling < ceilings; ++ceiling) {
                const route_bound bound = plan_.bounds[ceiling];
                const int before = tallies_.worst_below(ceiling, draft_.rooms[id].entries);
                const int visits = before + tallies_.above(ceiling, id);
                tallies_.below(ceiling, id) = before;
                spent |= static_cast<room_kind_set>(visits >= bound.limit) << bound.kind;
                unreleased |= static_cast<room_kind_set>(visits >= limits_[to_size(ceiling)]) << bound.kind;
            }
            if (draft_.kinds[id] == 0) {
                const room_kind_set possible = draft_.fitting(plan_, id, plan_.fillers) & ~spent;
                if (possible == 0) {
                    return false;
                }
                draft_.kinds[id] =
                    pick_by_share((possible & ~unreleased) != 0 ? possible & ~unreleased : possible, rng);
            }
            for (int ceiling = 0; ceiling < ceilings; ++ceiling) {
                tallies_.below(ceiling, id) += route_tallies::weight(plan_.bounds[ceiling], draft_.kinds[id]);
            }
        }
        return true;
    }

    template <class Rng>
    room_kind_set pick_by_share(room_kind_set choices, Rng& rng) {
        const int kinds = highest_bit(plan_.fillers) + 1;
        int total = 0;
        for (int kind = 0; kind < kinds; ++kind) {
            total += static_cast<int>((choices >> kind) & 1U) * plan_.kinds[kind].share;
            running_totals_[to_size(kind)] = total;
        }
        const int ticket = rng.below(total);
        int chosen = 0;
        for (int kind = 0; kind < kinds; ++kind) {
            chosen += static_cast<int>(running_totals_[to_size(kind)] <= ticket);
        }
        return kind_bit(chosen);
    }

    /// Empties the rooms of `run` that this class filled, which the draft's list marks.
    void clear(range run) {
        for (int id = run.low; id <= run.high; ++id) {
            draft_.kinds[id] = draft_.list[id] != 0 ? 0 : draft_.kinds[id];
        }
    }

    const room_map_plan& plan_;
    room_draft& draft_;
    route_tallies& tallies_;
    std::array<int, max_room_kinds> head_starts_{};
    std::array<int, max_room_kinds> limits_{};
    std::array<int, max_room_kinds> running_totals_{};
};

} // namespace seedmason::detail
