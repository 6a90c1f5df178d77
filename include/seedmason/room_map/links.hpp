#pragma once

// The necessary links: every room gets a way up and a way in.

#include "draft.hpp"
#include "plan.hpp"

#include <cstdint>

namespace seedmason::detail {

/// The room of `layer` nearest to `x`; the left one wins a tie. Jitter is under half a gap, so it is one of
/// the two rooms whose places before jitter are on either side of `x`.
SEEDMASON_ALWAYS_INLINE int nearest_room(const room_draft& draft, const draft_layer& layer, int width,
                                         int x) {
    const int beyond = layer.ids.low + static_cast<int>(std::int64_t{x} * (layer.size() + 1) / width);
    const int right = greater(layer.ids.low, lesser(beyond, layer.ids.high));
    const int left = greater(layer.ids.low, lesser(beyond - 1, layer.ids.high));
    return x - draft.rooms[left].position.x <= draft.rooms[right].position.x - x ? left : right;
}

inline void link_to_nearest_above(const room_map_plan& plan, room_draft& draft) {
    for (int id = 0, end = draft.first_boss(); id < end; ++id) {
        draft_room& from = draft.rooms[id];
        const int target = nearest_room(draft, draft.layers[from.layer + 1], plan.width, from.position.x);
        from.exits = range{target};
        draft.rooms[target].entries.low = id;
    }
}

inline void repair_dead_ends(const room_map_plan& plan, room_draft& draft) {
    const int unreached = draft.gather({draft.layers[1].ids.low, draft.size() - 1},
                                       [&](int id) { return draft.rooms[id].entries.low == draft.nowhere; });
    for (int index = 0; index < unreached; ++index) {
        const int id = draft.list[index];
        const draft_room& target = draft.rooms[id];
        const int source = nearest_room(draft, draft.layers[target.layer - 1], plan.width, target.position.x);
        draft.link(source, id);
    }
}

/// Hands exits on to neighbouring rooms until no room of `lower` has more than `upper.fan`.
inline void spread_exits(room_draft& draft, const draft_layer& lower, const draft_layer& upper) {
    int reached = upper.ids.low - 1;
    for (int id = lower.ids.low; id <= lower.ids.high; ++id) {
        range& exits = draft.rooms[id].exits;
        // The rooms further right cannot reach back past this one.
        const int must_reach = upper.ids.high - (lower.ids.high - id) * upper.fan;
        exits.low = greater(lesser(exits.low, reached + 1), greater(reached, must_reach - upper.fan + 1));
        exits.high = lesser(greater(exits.high, greater(exits.low, must_reach)), exits.low + upper.fan - 1);
        reached = exits.high;
    }
}

inline void limit_exits(room_draft& draft) {
    for (int id = 0, end = draft.first_boss(); id < end; ++id) {
        const draft_room& from = draft.rooms[id];
        if (from.exits.high - from.exits.low >= draft.layers[from.layer + 1].fan) {
            spread_exits(draft, draft.layers[from.layer], draft.layers[from.layer + 1]);
        }
    }
}

/// Derives each room's entries from the exits. Of a room's exits, only the first can have an earlier entry.
inline void record_entries(room_draft& draft) {
    int reached = -1;
    int reached_from = 0;
    for (int id = 0, end = draft.first_boss(); id < end; ++id) {
        const range exits = draft.rooms[id].exits;
        const int earliest = exits.low == reached ? reached_from : id;
        draft.rooms[exits.high].entries = range{id};
        for (int target = exits.low + 1; target < exits.high; ++target) {
            draft.rooms[target].entries = range{id};
        }
        draft.rooms[exits.low].entries = {earliest, id};
        reached = exits.high;
        reached_from = exits.high == exits.low ? earliest : id;
    }
}

} // namespace seedmason::detail
