#pragma once

// For each room and each route bound, the worst that a route can count. Counting down leaves in each room the
// worst from there onwards. A pass upwards then replaces that, room by room, with the worst on the way up to
// it. So the pass finds the way up below it and the way on above it, in one table. Both include the room.

#include "draft.hpp"
#include "plan.hpp"
#include "route_bounds.hpp"

namespace seedmason::detail {

class route_tallies {
public:
    static int words_for(const room_map_plan& plan) {
        return room_arena::words_for<route_counts>((plan.most_rooms + 1) * plan.bounds.size());
    }

    route_tallies(const room_map_plan& plan, room_arena& arena)
        : stride_{plan.most_rooms + 1}, counts_{arena.take<route_counts>(stride_ * plan.bounds.size())} {
        for (int group = 0; group < plan.bounds.size(); ++group) {
            at(group, plan.most_rooms) = {}; // The draft's `nowhere`.
        }
    }

    route_counts& at(int group, int id) { return counts_[group * stride_ + id]; }
    const route_counts& at(int group, int id) const { return counts_[group * stride_ + id]; }

    SEEDMASON_ALWAYS_INLINE route_counts worst_in(int group, range run) const {
        return worst_of(&at(group, 0), run);
    }

    /// Counts upwards through the rooms of `run`. The rooms before it must be counted up.
    SEEDMASON_ALWAYS_INLINE void count_up(const room_map_plan& plan, const room_draft& draft, range run) {
        for (int group = 0; group < plan.bounds.size(); ++group) {
            const route_bounds& bounds = plan.bounds[group];
            route_counts* const counts = &at(group, 0);
            for (int id = run.low; id <= run.high; ++id) {
                counts[id] = worst_of(counts, draft.rooms[id].entries) + bounds.weigh(draft.kinds[id]);
            }
        }
    }

    /// Counts one group downwards through the rooms of `run`. The rooms after it must be counted down.
    void count_down(const room_map_plan& plan, const room_draft& draft, int group, range run) {
        const route_bounds bounds = plan.bounds[group];
        route_counts* const counts = &at(group, 0);
        for (int id = run.high; id >= run.low; --id) {
            counts[id] = worst_of(counts, draft.rooms[id].exits) + bounds.weigh(draft.kinds[id]);
        }
    }

    /// Counts the first so many groups down through the whole map. Returns a rule that a route breaks.
    unmet_room_rule audit(const room_map_plan& plan, const room_draft& draft, int groups) {
        for (int group = 0; group < groups; ++group) {
            count_down(plan, draft, group, {0, draft.size() - 1});
            if (const room_kind_set broken =
                    plan.bounds[group].broken_by(worst_in(group, draft.layers[0].ids))) {
                return {unmet_room_rule::per_route, lowest_bit(broken)};
            }
        }
        return {};
    }

private:
    static SEEDMASON_ALWAYS_INLINE route_counts worst_of(const route_counts* counts, range run) {
        return join_room_run(counts, run,
                             [](const route_counts& a, const route_counts& b) { return a.or_worse(b); });
    }

    int stride_ = 0;
    room_table<route_counts> counts_;
};

} // namespace seedmason::detail
