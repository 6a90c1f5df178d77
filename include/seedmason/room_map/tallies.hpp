#pragma once

// For each room and each route bound, the worst that the routes below it and above it can count.

#include "draft.hpp"
#include "plan.hpp"
#include "route_bounds.hpp"

namespace seedmason::detail {

class route_tallies {
public:
    route_tallies() = default;

    explicit route_tallies(const room_map_plan& plan)
        : stride_{plan.most_rooms + 1}, below_{stride_ * plan.bounds.size()}, above_{below_} {}

    /// The worst counts on the way up to room `id`, that room included.
    route_counts& below(int group, int id) { return below_[group * stride_ + id]; }

    /// The worst counts onwards from room `id`, that room included.
    const route_counts& above(int group, int id) const { return above_[group * stride_ + id]; }

    /// The worst counts on the way up to any room of `run`.
    SEEDMASON_ALWAYS_INLINE route_counts below_any(int group, range run) const {
        return worst_of(&below_[group * stride_], run);
    }

    /// Counts upwards through the rooms of `run`. The rooms before it must be counted.
    SEEDMASON_ALWAYS_INLINE void count_up(const room_map_plan& plan, const room_draft& draft, range run) {
        for (int group = 0; group < plan.bounds.size(); ++group) {
            const route_bounds& bounds = plan.bounds[group];
            route_counts* const counts = &below_[group * stride_];
            for (int id = run.low; id <= run.high; ++id) {
                counts[id] = worst_of(counts, draft.rooms[id].entries) + bounds.weigh(draft.kinds[id]);
            }
        }
    }

    /// Counts downwards through the whole map, for the first so many groups. Returns a rule that a route
    /// breaks.
    unmet_room_rule count_down(const room_map_plan& plan, const room_draft& draft, int groups) {
        for (int group = 0; group < groups; ++group) {
            const route_bounds bounds = plan.bounds[group];
            route_counts* const counts = &above_[group * stride_];
            for (int id = draft.size() - 1; id >= 0; --id) {
                counts[id] = worst_of(counts, draft.rooms[id].exits) + bounds.weigh(draft.kinds[id]);
            }
            if (const room_kind_set broken = bounds.broken_by(worst_of(counts, draft.layers[0].ids))) {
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
    room_table<route_counts> below_;
    room_table<route_counts> above_;
};

} // namespace seedmason::detail
