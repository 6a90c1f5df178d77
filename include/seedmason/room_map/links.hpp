#pragma once

// The necessary links: every room gets a way up and a way in.

#include "draft.hpp"
#include "layout.hpp"
#include "plan.hpp"

namespace seedmason::detail {

/// The one of two neighbouring rooms that is nearer to `x`; the left one wins a tie.
SEEDMASON_ALWAYS_INLINE int nearer_room(const room_draft& draft, range pair, int x) {
    const bool right_is_nearer = draft.rooms[pair.high].position.x - x < x - draft.rooms[pair.low].position.x;
    return pair.low + (static_cast<int>(right_is_nearer) & (pair.high - pair.low));
}

/// Each room's exits start as the two rooms above that flank it, and one of those is the nearest.
inline void link_to_nearest_above(room_draft& draft) {
    for (int id = 0, end = draft.first_boss(); id < end; ++id) {
        draft_room& from = draft.rooms[id];
        from.exits = range{nearer_room(draft, from.exits, from.position.x)};
    }
}

/// Links each room that nothing leads to from the nearest room below it.
inline void repair_dead_ends(const room_map_plan& plan, room_draft& draft) {
    for (int id = 0, end = draft.first_boss(); id < end; ++id) {
        draft.rooms[draft.rooms[id].exits.low].entries.low = id;
    }
    const int nowhere = draft.nowhere;
    for_each_room_where(
        {draft.layers[1].ids.low, draft.size() - 1},
        [&](int id) { return draft.rooms[id].entries.low == nowhere; },
        [&](int id) {
            const draft_room& target = draft.rooms[id];
            const range flanking =
                flanking_rooms(plan, draft.layers[target.layer - 1].ids, target.position.x);
            range& exits = draft.rooms[nearer_room(draft, flanking, target.position.x)].exits;
            exits = {lesser(exits.low, id), greater(exits.high, id)};
        });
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
