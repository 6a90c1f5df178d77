#pragma once

// Extra links come last, when the kinds are known, so that each can be left out if it would break a rule.

#include "../plan/plan.hpp"
#include "metered_draft.hpp"

#include <cstdint>

namespace seedmason::detail {

/// Keeps each set bit of `candidates` with a chance of `threshold` in 2^32. Every bit has a random fraction
/// of its own, drawn a digit at a time for all 64 at once, until each differs from the threshold.
/// The seeds of maps without kinds depend on exactly these draws.
template <class Rng>
std::uint64_t keep_by_chance(std::uint64_t candidates, std::uint64_t threshold, Rng& source) {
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

/// Bit i says whether room `first + i` and the next are of one layer, and share no exit.
inline std::uint64_t find_gaps(const room_draft& draft, int first, int last) {
    std::uint64_t gaps = 0;
    for (int id = lesser(first + 63, last); id >= first; --id) {
        const draft_room& left = draft.rooms[id];
        const draft_room& right = draft.rooms[id + 1];
        gaps = 2 * gaps + (left.layer == right.layer && left.exits.high != right.exits.low ? 1 : 0);
    }
    return gaps;
}

/// Whether room `from` may also lead to `to`, which is next to its exit `beside`.
inline bool link_keeps_rules(const room_map_plan& plan, metered_draft& draft, int from, int to, int beside) {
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
        const int from = left + right;
        const int own_exit = left_exit + right;
        const int other_exit = left_exit + 1 - right;
        if (link_keeps_rules(plan, draft, from, other_exit, own_exit)) {
            draft.add_link(from, other_exit);
            return;
        }
    }
}

template <class Rng>
void add_extra_links(const room_map_plan& plan, metered_draft& draft, Rng& source) {
    const int last = plan.extra_link_threshold == 0 ? -1 : draft.layers.back().ids.low - 2;
    for (int first = 0; first <= last; first += 64) {
        std::uint64_t gaps = keep_by_chance(find_gaps(draft, first, last), plan.extra_link_threshold, source);
        for (std::uint64_t coins = source.bits64(); gaps != 0; gaps &= gaps - 1, coins >>= 1) {
            bridge_gap(plan, draft, first + lowest_bit(gaps), (coins & 1U) != 0);
        }
    }
}

} // namespace seedmason::detail
