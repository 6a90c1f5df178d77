#pragma once

// Fills the rooms that no cut took, bottom up and by weight, under the ceilings of the `per_route` rules.

#include "draft.hpp"
#include "plan.hpp"
#include "tallies.hpp"

#include <array>
#include <climits>
#include <cstdint>

namespace seedmason::detail {

/// One filling of one draft. The draft's list is its scratch space.
class room_filler {
public:
    room_filler(const room_map_plan& plan, room_draft& draft, route_tallies& tallies)
        : plan_{plan}, draft_{draft}, tallies_{tallies} {}

    template <class Rng>
    unmet_room_rule fill(Rng& source) {
        if (const auto unmet = tallies_.audit(plan_, draft_, plan_.rationed_groups)) {
            return unmet;
        }
        count_open_rooms();
        schedule_slack(source);
        // At a room that no kind fits, start again a little lower, further down each time, and spend no slack
        // until that layer is passed.
        int stuck_at = -1;
        int setbacks = 0;
        // Of two siblings, the one filled first more often gets the commonest kind, so the sides take turns.
        const int first_side = source.below(2);
        for (int layer = 0; layer <= plan_.top();) {
            if (fill_layer(layer, layer <= stuck_at, (layer + first_side) % 2 == 0, source)) {
                ++layer;
                continue;
            }
            setbacks = layer > stuck_at ? 1 : setbacks + 1;
            stuck_at = greater(stuck_at, layer);
            if (setbacks > most_setbacks) {
                return {unmet_room_rule::empty_room, stuck_at};
            }
            const int restart = greater(0, layer - setbacks / 2);
            clear({draft_.layers[restart].ids.low, draft_.layers[layer].ids.high});
            layer = restart;
        }
        return {};
    }

private:
    static constexpr int most_setbacks = 24;

    static constexpr int slack_fraction_bits = 24;

    /// The slack of a ceiling that a layer still holds back is `at_bottom - layer * release`, in fixed point.
    struct slack_schedule {
        std::int64_t at_bottom;
        std::int64_t release;
    };

    /// Makes each entry of the draft's list the number of rooms to fill that have a lower id.
    void count_open_rooms() {
        int open = 0;
        for (int id = 0, end = draft_.size(); id <= end; ++id) {
            draft_.list[id] = open;
            open += static_cast<int>(draft_.kinds[id] == 0);
        }
    }

    int open_rooms_in(range run) const { return draft_.list[run.high + 1] - draft_.list[run.low]; }

    /// A ceiling's slack is released evenly over its kind's layers, at a random phase. All at once, the first
    /// of them would use it up.
    template <class Rng>
    void schedule_slack(Rng& source) {
        for (std::size_t index = 0; index < plan_.rationed_kinds.size(); ++index) {
            const room_kind_plan& rules = plan_.kinds[plan_.rationed_kinds[index]];
            const std::int64_t slack = lesser(rules.slack, max_map_layers);
            const std::int64_t release =
                (slack << slack_fraction_bits) / (rules.free_layers.high - rules.free_layers.low + 1);
            schedules_[index] = {release * rules.free_layers.high + source.below(1 << slack_fraction_bits),
                                 release};
        }
        for (int group = 0; group < plan_.rationed_groups; ++group) {
            rations_[to_size(group)].kinds = plan_.bounds[group].kinds;
            rations_[to_size(group)].limits.fill(INT_MAX);
        }
    }

    /// Sets `rations_` to the most visits that a route through `layer` may have and still take one more.
    void ration(int layer, bool thrifty) {
        for (std::size_t index = 0; index < plan_.rationed_kinds.size(); ++index) {
            const room_kind_plan& rules = plan_.kinds[plan_.rationed_kinds[index]];
            const std::int64_t scheduled =
                greater<std::int64_t>(0, schedules_[index].at_bottom - layer * schedules_[index].release);
            const std::int64_t held =
                thrifty ? rules.slack : lesser<std::int64_t>(rules.slack, scheduled >> slack_fraction_bits);
            rations_[index / bounds_per_group].limits[index % bounds_per_group] =
                rules.per_route.high - 1 - static_cast<int>(held);
        }
    }

    template <class Rng>
    bool fill_layer(int layer, bool thrifty, bool from_left, Rng& source) {
        ration(layer, thrifty || draft_.layers[layer].calm);
        const int groups = plan_.rationed_groups;
        const range ids = draft_.layers[layer].ids;
        const int tickets = plan_.remainder_kind == no_kind
                                ? 0
                                : plan_.total_share * open_rooms_in(ids) / draft_.layers[layer].size();
        for (const int id : room_sweep{ids, from_left}) {
            for (int group = 0; group < groups; ++group) {
                way_up_[to_size(group)] = tallies_.worst_in(group, draft_.rooms[id].entries);
            }
            if (draft_.kinds[id] == 0) {
                const room_kind_set fitting = draft_.fitting(plan_, id, plan_.fillers);
                const room_kind_set on_schedule = fitting & ~rationed_at(id);
                const room_kind_set choices = on_schedule != 0 ? on_schedule : fitting & ~spent_at(id);
                if (choices == 0) {
                    return false;
                }
                draft_.kinds[id] = pick_by_share(choices, tickets, source);
            }
            for (int group = 0; group < groups; ++group) {
                tallies_.at(group, id) =
                    way_up_[to_size(group)] + plan_.bounds[group].weigh(draft_.kinds[id]);
            }
        }
        return true;
    }

    /// The worst counts of the routes through the room being filled.
    route_counts visits_through(int group, int id) const {
        return way_up_[to_size(group)] + tallies_.at(group, id);
    }

    /// The kinds that would use up their slack too early in the room being filled.
    room_kind_set rationed_at(int id) const {
        room_kind_set rationed = 0;
        for (int group = 0; group < plan_.rationed_groups; ++group) {
            rationed |= rations_[to_size(group)].broken_by(visits_through(group, id));
        }
        return rationed;
    }

    /// The kinds that would break a ceiling in the room being filled.
    room_kind_set spent_at(int id) const {
        room_kind_set spent = 0;
        for (int group = 0; group < plan_.rationed_groups; ++group) {
            spent |= plan_.bounds[group].broken_by(visits_through(group, id) + plan_.bounds[group].signs);
        }
        return spent;
    }

    /// The kind that fills the rest takes what the other `choices` leave of `tickets`. So it alone gives way
    /// to cuts, and gains from kinds that cannot appear, and the others keep their share on every layer.
    template <class Rng>
    room_kind_set pick_by_share(room_kind_set choices, int tickets, Rng& source) {
        const int last = plan_.weights.size() - 1;
        const auto is_choice = [&](int index) {
            return static_cast<int>((choices & plan_.weights[index].kind) != 0);
        };
        std::array<int, max_room_kinds> running_totals;
        int total = 0;
        for (int index = 0; index < last; ++index) {
            total += is_choice(index) * plan_.weights[index].share;
            running_totals[to_size(index)] = total;
        }
        const int ticket = source.below(total + is_choice(last) * greater(1, tickets - total));
        int chosen = 0;
        for (int index = 0; index < last; ++index) {
            chosen += static_cast<int>(running_totals[to_size(index)] <= ticket);
        }
        return plan_.weights[chosen].kind;
    }

    /// Empties the rooms of `run` that this class filled, and counts down through them again.
    void clear(range run) {
        for (int id = run.low; id <= run.high; ++id) {
            draft_.kinds[id] = open_rooms_in({id}) != 0 ? 0 : draft_.kinds[id];
        }
        for (int group = 0; group < plan_.rationed_groups; ++group) {
            tallies_.count_down(plan_, draft_, group, run);
        }
    }

    const room_map_plan& plan_;
    room_draft& draft_;
    route_tallies& tallies_;
    std::array<slack_schedule, max_room_kinds> schedules_;
    std::array<route_bounds, max_room_kinds / bounds_per_group> rations_;
    std::array<route_counts, max_room_kinds / bounds_per_group> way_up_; ///< To the room being filled.
};

} // namespace seedmason::detail
