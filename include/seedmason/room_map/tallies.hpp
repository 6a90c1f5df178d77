#pragma once

// For each room and each route bound, the worst that the routes below it and above it can count.

#include "draft.hpp"
#include "plan.hpp"

#include <optional>

namespace seedmason::detail {

class route_tallies {
public:
    route_tallies() = default;

    explicit route_tallies(const room_map_plan& plan)
        : stride_{plan.most_rooms + 1}, below_{stride_ * size_of(plan.bounds)}, above_{below_} {}

    /// The worst count on the way up to any room of `run`, that room included.
    SEEDMASON_ALWAYS_INLINE int worst_below(int bound, range run) const { return worst(below_, bound, run); }

    /// The worst count onwards from any room of `run`, that room included.
    SEEDMASON_ALWAYS_INLINE int worst_above(int bound, range run) const { return worst(above_, bound, run); }

    int& below(int bound, int id) { return below_[bound * stride_ + id]; }
    int above(int bound, int id) const { return above_[bound * stride_ + id]; }

    /// What a room of `kinds` adds to a route's count.
    static int weight(route_bound bound, room_kind_set kinds) {
        return static_cast<int>((kinds >> bound.kind) & 1U) * bound.sign;
    }

    /// Counts upwards through the rooms of `run`, for every bound. The rooms before it must be counted.
    void count_up(const room_map_plan& plan, const room_draft& draft, range run) {
        for (int id = run.low; id <= run.high; ++id) {
            const range entries = draft.rooms[id].entries;
            for (int bound = 0; bound < size_of(plan.bounds); ++bound) {
                below(bound, id) = worst_below(bound, entries) + weight(plan.bounds[bound], draft.kinds[id]);
            }
        }
    }

    /// Counts downwards through the whole map, for the first `bounds` bounds. Returns one that a route
    /// breaks.
    std::optional<unmet_room_rule> count_down(const room_map_plan& plan, const room_draft& draft,
                                              int bounds) {
        for (int index = 0; index < bounds; ++index) {
            const route_bound bound = plan.bounds[index];
            int* const counts = &above_[index * stride_];
            for (int id = draft.size() - 1; id >= 0; --id) {
                counts[id] = join_room_run(counts, draft.rooms[id].exits, greater<int>) +
                             weight(bound, draft.kinds[id]);
            }
            if (worst_above(index, draft.layers[0].ids) > bound.limit) {
                return unmet_room_rule{unmet_room_rule::per_route, bound.kind};
            }
        }
        return std::nullopt;
    }

private:
    SEEDMASON_ALWAYS_INLINE int worst(const room_table<int>& counts, int bound, range run) const {
        return join_room_run(&counts[bound * stride_], run, greater<int>);
    }

    int stride_ = 0;
    room_table<int> below_;
    room_table<int> above_;
};

} // namespace seedmason::detail
