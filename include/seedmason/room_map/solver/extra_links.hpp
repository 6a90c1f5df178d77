#pragma once

// Extra links come last, when the kinds are known, so that each can be left out if it would break a rule.

#include "../plan/plan.hpp"
#include "metered_draft.hpp"

#include <initializer_list>

namespace seedmason::detail {

/// Whether room `from` may also lead to `to`, which is next to its exit `beside`.
SEEDMASON_ALWAYS_INLINE bool link_keeps_rules(const room_map_plan& plan, metered_draft& draft, int from,
                                              int to, int beside) {
    const range exits = draft.rooms[from].exits;
    room_kind_set barred = draft.kinds[from] & plan.never_twice;
    if (plan.siblings_differ) {
        // Fixed rooms may be alike, but a fork to two that lead the same way would offer no choice.
        const bool must_differ =
            draft.rooms[to].allowed != 0 || draft.rooms[to].exits == draft.rooms[beside].exits;
        barred |= must_differ ? draft.kinds_of(exits) : 0;
    }
    return (draft.kinds[to] & barred) == 0 && exits.high - exits.low + 1 < plan.max_exits &&
           draft.meters_allow_link(from, to);
}

/// Room `left` and the next share no exit. Links one to the nearest exit of the other, which crosses nothing.
/// If the rules allow both ways, `prefer_right` decides.
inline void bridge_gap(const room_map_plan& plan, metered_draft& draft, int left, bool prefer_right) {
    const int left_exit = draft.rooms[left].exits.high;
    for (const int right : {prefer_right ? 1 : 0, prefer_right ? 0 : 1}) {
        if (link_keeps_rules(plan, draft, left + right, left_exit + 1 - right, left_exit + right)) {
            draft.add_link(left + right, left_exit + 1 - right);
            return;
        }
    }
}

/// `chosen` is scratch space, with a place for every room.
template <class Rng>
void add_extra_links(const room_map_plan& plan, metered_draft& draft, int_indexed<int>& chosen, Rng& source) {
    const int last = plan.extra_link_threshold == 0 ? -1 : draft.layers.back().ids.low - 2;
    int count = 0;
    for (int id = 0; id <= last; ++id) {
        const draft_room& left = draft.rooms[id];
        const draft_room& right = draft.rooms[id + 1];
        chosen[count] = id;
        count += static_cast<int>(left.layer == right.layer) &
                 static_cast<int>(left.exits.high != right.exits.low) &
                 static_cast<int>(source.bits32() < plan.extra_link_threshold);
    }
    for (int place = 0; place < count; ++place) {
        bridge_gap(plan, draft, chosen[place], source.below(2) != 0);
    }
}

} // namespace seedmason::detail
