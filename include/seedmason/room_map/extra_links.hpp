#pragma once

// Extra links come last, when the kinds are known, so that each can be left out if it would break a rule.

#include "draft.hpp"
#include "plan.hpp"
#include "tallies.hpp"

#include <cstdint>

namespace seedmason::detail {

/// Keeps each set bit of `candidates` with a chance of `threshold` in 2^32. Every bit has a random fraction
/// of its own, drawn a digit at a time for all 64 at once, until each differs from the threshold.
template <class Rng>
SEEDMASON_ALWAYS_INLINE std::uint64_t keep_by_chance(std::uint64_t candidates, std::uint64_t threshold,
                                                     Rng& source) {
    if (threshold > UINT32_MAX) {
        return candidates;
    }
    std::uint64_t kept = 0;
    for (int digit = 31; digit >= 0 && candidates != 0; --digit) {
        const std::uint64_t differing = candidates & source.bits64();
        kept |= differing * ((threshold >> digit) & 1U);
        candidates ^= differing;
    }
    return kept;
}

/// 1 if a new link would keep every rule, else 0. The faults are gathered in one word, and not tested one by
/// one, as each is a matter of luck.
SEEDMASON_ALWAYS_INLINE int link_keeps_rules(const room_map_plan& plan, const room_draft& draft,
                                             const route_tallies& tallies, int from, int to) {
    const range exits = draft.rooms[from].exits;
    const room_kind_set siblings = plan.siblings_differ ? draft.kinds_in(exits) & draft.rooms[to].allowed : 0;
    room_kind_set faults = ((draft.kinds[from] & plan.loners) | siblings) & draft.kinds[to];
    faults |= static_cast<room_kind_set>(exits.high - exits.low + 1 >= plan.max_exits);
    for (int group = 0; group < plan.bounds.size(); ++group) {
        faults |= plan.bounds[group].broken_by(tallies.at(group, from) + tallies.at(group, to));
    }
    return static_cast<int>(faults == 0);
}

/// Room `left` and the next share no exit. Links one to the nearest exit of the other, which crosses nothing.
/// If the rules allow both ways, `coin` (0 or 1) decides.
SEEDMASON_ALWAYS_INLINE void bridge_gap(const room_map_plan& plan, room_draft& draft,
                                        const route_tallies& tallies, int left, int coin) {
    const int left_exit = draft.rooms[left].exits.high;
    const int from_left = link_keeps_rules(plan, draft, tallies, left, left_exit + 1);
    const int from_right = link_keeps_rules(plan, draft, tallies, left + 1, left_exit);
    // Each of these is 0 or 1, and at most one is 1.
    const int right_links = from_right & (coin | (1 - from_left));
    const int left_links = from_left & (1 - right_links);
    draft.rooms[left].exits.high += left_links;
    draft.rooms[left_exit + 1].entries.low -= left_links;
    draft.rooms[left + 1].exits.low -= right_links;
    draft.rooms[left_exit].entries.high += right_links;
}

/// The tallies must be counted down. Links are added bottom up, so those counts stay true where they are
/// read.
template <class Rng>
void add_extra_links(const room_map_plan& plan, room_draft& draft, route_tallies& tallies, Rng& source) {
    const auto is_left_of_gap = [&](int id) {
        const draft_room& left = draft.rooms[id];
        const draft_room& right = draft.rooms[id + 1];
        // The exits are 0 or 1 apart, and always 1 apart where the layers are.
        return (right.exits.low - left.exits.high) - (right.layer - left.layer);
    };
    const int last = plan.extra_link_threshold == 0 ? -1 : draft.first_boss() - 2;
    int counted = 0;
    for (int first = 0; first <= last; first += 64) {
        std::uint64_t gaps =
            keep_by_chance(test_rooms(first, last, is_left_of_gap), plan.extra_link_threshold, source);
        for (std::uint64_t coins = source.bits64(); gaps != 0; gaps &= gaps - 1, coins >>= 1) {
            const int left = first + lowest_bit(gaps);
            tallies.count_up(plan, draft, {counted, left + 1});
            counted = left + 2;
            bridge_gap(plan, draft, tallies, left, static_cast<int>(coins & 1U));
        }
    }
}

} // namespace seedmason::detail
