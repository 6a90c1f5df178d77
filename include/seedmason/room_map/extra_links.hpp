#pragma once

// Extra links come last, when the kinds are known, so that each can be left out if it would break a rule.

#include "draft.hpp"
#include "plan.hpp"
#include "tallies.hpp"

namespace seedmason::detail {

/// Whether a new link keeps the rules about exits and neighbours.
SEEDMASON_ALWAYS_INLINE bool link_suits_neighbours(const room_map_plan& plan, const room_draft& draft,
                                                   int from, int to) {
    const range exits = draft.rooms[from].exits;
    const room_kind_set siblings = plan.siblings_differ ? draft.kinds_in(exits) & draft.rooms[to].allowed : 0;
    const room_kind_set clashes = ((draft.kinds[from] & plan.loners) | siblings) & draft.kinds[to];
    const int most = clashes == 0 ? plan.layers[draft.rooms[to].layer].max_fan : 0;
    return exits.high - exits.low + 1 < most;
}

/// Whether the routes that a new link opens keep every `per_route` rule.
inline bool link_suits_routes(const room_map_plan& plan, route_tallies& tallies, int from, int to) {
    int excess = 0;
    for (int bound = 0; bound < size_of(plan.bounds); ++bound) {
        excess =
            greater(excess, tallies.below(bound, from) + tallies.above(bound, to) - plan.bounds[bound].limit);
    }
    return excess == 0;
}

/// Where two neighbouring rooms share no exit, either may link to the nearest exit of the other, and cross
/// nothing.
///
/// The tallies must be counted down. Links are added bottom up, so those counts stay true where they are
/// read.
template <class Rng>
void add_extra_links(const room_map_plan& plan, room_draft& draft, route_tallies& tallies, Rng& rng) {
    const std::uint64_t threshold = plan.extra_link_threshold;
    if (threshold == 0) {
        return;
    }
    const int gaps = draft.gather({0, draft.first_boss() - 2}, [&](int id) {
        const draft_room& left = draft.rooms[id];
        const draft_room& right = draft.rooms[id + 1];
        const bool lucky = rng.bits32() < threshold;
        return static_cast<int>(lucky) & static_cast<int>(left.layer == right.layer) &
               static_cast<int>(left.exits.high != right.exits.low);
    });
    int counted = 0;
    for (int index = 0; index < gaps; ++index) {
        const int left = draft.list[index];
        if (!plan.bounds.empty()) {
            tallies.count_up(plan, draft, {counted, left + 1});
            counted = left + 2;
        }
        const int left_exit = draft.rooms[left].exits.high;
        const int first_side = rng.below(2);
        for (const int side : {first_side, 1 - first_side}) {
            const int from = left + side;
            const int to = left_exit + 1 - side;
            if (link_suits_neighbours(plan, draft, from, to) && link_suits_routes(plan, tallies, from, to)) {
                draft.link(from, to);
                break;
            }
        }
    }
}

} // namespace seedmason::detail
