#pragma once

// The necessary links of the classic recipe: every room gets a way up and a way in. Each function links the
// rooms `lower`, which are whole layers, to the layers above them.

#include "../plan/plan.hpp"
#include "draft.hpp"

#include <cstdint>

namespace seedmason::detail {

/// The room of `layer` that is nearest to `x`; the left one wins a tie. It has no branch, since one would be
/// mispredicted for every other room, which costs a classic map a third.
inline int nearest_room(const room_map_plan& plan, const room_draft& draft, int layer, int x) {
    // Jitter is under half a gap, so it is one of the two whose even places are on either side of `x`.
    const draft_layer& among = draft.layers[layer];
    const int places_passed = static_cast<int>(std::int64_t{x} * (among.size() + 1) / plan.width);
    const int left = among.ids.low + places_passed - static_cast<int>(places_passed > 0);
    const int right = among.ids.low + places_passed - static_cast<int>(places_passed == among.size());
    const bool right_is_nearer = draft.rooms[right].position.x - x < x - draft.rooms[left].position.x;
    return left + ((right - left) & static_cast<int>(right_is_nearer));
}

inline void link_to_nearest_above(const room_map_plan& plan, room_draft& draft, range lower) {
    for (int id = lower.low; id <= lower.high; ++id) {
        draft_room& from = draft.rooms[id];
        from.exits = range{nearest_room(plan, draft, from.layer + 1, from.position.x)};
        draft.rooms[from.exits.low].entries = range{id};
    }
}

/// Links each of the rooms `upper` that nothing leads to from the nearest room below it.
inline void repair_dead_ends(const room_map_plan& plan, room_draft& draft, range upper) {
    for (int id = upper.low; id <= upper.high; ++id) {
        const draft_room& target = draft.rooms[id];
        if (target.entries.low == draft.start) {
            range& exits = draft.rooms[nearest_room(plan, draft, target.layer - 1, target.position.x)].exits;
            exits = {lesser(exits.low, id), greater(exits.high, id)};
        }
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

inline void limit_exits(room_draft& draft, range lower) {
    for (int id = lower.low; id <= lower.high; ++id) {
        const draft_room& from = draft.rooms[id];
        if (from.exits.high - from.exits.low >= draft.layers[from.layer + 1].fan) {
            spread_exits(draft, draft.layers[from.layer], draft.layers[from.layer + 1]);
        }
    }
}

/// Derives each room's entries from the exits. Of a room's exits, only the first can have an earlier entry.
inline void record_entries(room_draft& draft, range lower) {
    int reached = -1;
    int reached_from = 0;
    for (int id = lower.low; id <= lower.high; ++id) {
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
