#pragma once

// Deals an exact number of each kind to random rooms.

#include "draft.hpp"
#include "plan.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

namespace seedmason::detail {

using room_quotas = std::array<int, max_room_kinds>;

/// Each share of `rooms`, to the nearest room or, if `loosely`, up or down at random. The kind that fills the
/// rest absorbs what that leaves over or short; failing that, the kinds whose rounding erred the most do.
template <class Rng>
room_quotas round_room_shares(const room_map_plan& plan, int rooms, bool loosely, Rng& source) {
    room_quotas quotas{};
    const std::int64_t total = greater(plan.total_share, 1);
    const auto owed = [&](int kind) {
        return std::int64_t{plan.kinds[kind].share} * rooms - quotas[to_size(kind)] * total;
    };
    int left = rooms;
    for (int kind = 0; kind < plan.kinds.size(); ++kind) {
        const std::int64_t lift = loosely ? source.below(2) * (total - 1) : total / 2;
        quotas[to_size(kind)] = static_cast<int>((owed(kind) + lift) / total);
        left -= quotas[to_size(kind)];
    }
    if (const int kind = plan.remainder_kind; kind != no_kind && quotas[to_size(kind)] > greater(0, -left)) {
        quotas[to_size(kind)] += std::exchange(left, 0);
    }
    for (const int step = left > 0 ? 1 : -1; left != 0; left -= step) {
        int chosen = 0;
        for (int kind = 1; kind < plan.kinds.size(); ++kind) {
            chosen = owed(kind) * step > owed(chosen) * step ? kind : chosen;
        }
        quotas[to_size(chosen)] += step;
    }
    return quotas;
}

/// Deals kinds to the free rooms of a draft, which must have none yet.
class room_dealer {
public:
    /// The last kind is offered to the rooms in the order listed, and the first of two siblings takes it. So
    /// that neither side of the map is favoured, a coin decides which end the list starts from.
    template <class Rng>
    room_dealer(const room_map_plan& plan, room_draft& draft, Rng& source) : plan_{plan}, draft_{draft} {
        int open = 0;
        for (const int id : room_sweep{{0, draft.size() - 1}, source.below(2) == 0}) {
            draft.list[open] = id;
            open += static_cast<int>(draft.rooms[id].allowed != 0);
        }
        free_ = open_ = open;
        moves_left_ = spare_moves + moves_per_room * open;
    }

    int open_rooms() const { return open_; }

    /// Returns the kind that found no place, if any.
    template <class Rng>
    std::optional<int> deal(const room_quotas& quotas, Rng& source) {
        for (const int kind : plan_.dealing_order) {
            const range dealt_before{open_, free_ - 1};
            for (int left = scatter(kind_bit(kind), quotas[to_size(kind)], source); left > 0; --left) {
                if (!squeeze_in(kind_bit(kind), dealt_before, source)) {
                    return kind;
                }
            }
        }
        return std::nullopt;
    }

private:
    static constexpr int patience = 1000;  ///< The most moves for squeezing one room's kind in.
    static constexpr int likely_moves = 4; ///< How many of them go to the likeliest donors.
    // The most moves for a whole map are `spare_moves`, and `moves_per_room` for each free room.
    static constexpr int spare_moves = 100;
    static constexpr int moves_per_room = 12;

    /// Offers `kind` to the open rooms in random order, until `count` take it. Returns the shortfall.
    template <class Rng>
    int scatter(room_kind_set kind, int count, Rng& source) {
        int* const list = draft_.list.begin();
        // When every open room is needed, there is nothing to choose.
        const bool needs_all = count == open_;
        int unasked = open_;
        while (count > 0 && unasked > 0) {
            if (!needs_all) {
                std::swap(list[source.below(unasked)], list[unasked - 1]);
            }
            const int id = list[--unasked];
            const room_kind_set taken = draft_.fitting(plan_, id, kind);
            draft_.kinds[id] = taken;
            count -= static_cast<int>(taken != 0);
        }
        keep_refusers_open(unasked);
        return count;
    }

    /// Of the open rooms from `first` in the list, moves those that now have a kind out to the end.
    void keep_refusers_open(int first) {
        int open = first;
        for (int at = first, end = open_; at < end; ++at) {
            const int id = draft_.list[at];
            draft_.list[at] = draft_.list[open];
            draft_.list[open] = id;
            open += static_cast<int>(draft_.kinds[id] == 0);
        }
        open_ = open;
    }

    /// Moves dealt kinds into open rooms, which moves the openings about, until one of them suits `kind`. The
    /// likeliest donors come first: the rooms that took other kinds, at `dealt_before` in the list.
    template <class Rng>
    bool squeeze_in(room_kind_set kind, range dealt_before, Rng& source) {
        for (int moves = 0; moves < patience && moves_left_ > 0; ++moves, --moves_left_) {
            int& opening = draft_.list[source.below(open_)];
            if (draft_.fitting(plan_, opening, kind) == 0) {
                const bool early = moves < likely_moves && dealt_before.low <= dealt_before.high;
                opening = move_into(opening,
                                    early ? draft_.list[source.between(dealt_before.low, dealt_before.high)]
                                          : pick_donor(opening, source));
            }
            if (draft_.fitting(plan_, opening, kind) != 0) {
                draft_.kinds[opening] = kind;
                opening = draft_.list[--open_];
                return true;
            }
        }
        return false;
    }

    /// Any room, or one of the neighbours that may be what blocks `opening`.
    template <class Rng>
    int pick_donor(int opening, Rng& source) const {
        const range anywhere{0, draft_.size() - 1};
        const draft_room& open = draft_.rooms[opening];
        const std::array<range, 6> runs{
            {anywhere, anywhere, anywhere, open.entries, open.exits, draft_.siblings(opening)}};
        const range run = source.pick(runs);
        return source.between(run.low, run.high);
    }

    /// Moves the kind of `donor` to `opening`, if it may move and fits there. Returns the room left open.
    int move_into(int opening, int donor) {
        if (draft_.rooms[donor].allowed == 0 || draft_.kinds[donor] == 0) {
            return opening;
        }
        const room_kind_set kind = std::exchange(draft_.kinds[donor], 0);
        const bool fits = draft_.fitting(plan_, opening, kind) != 0;
        draft_.kinds[fits ? opening : donor] = kind;
        return fits ? donor : opening;
    }

    const room_map_plan& plan_;
    room_draft& draft_;
    int free_ = 0; ///< The draft's list has so many rooms.
    int open_ = 0; ///< The first so many of them have no kind.
    int moves_left_ = 0;
};

/// Gives every free room a kind, in the exact shares. On a tiny map only one way of rounding them may work,
/// so later attempts round `loosely`.
template <class Rng>
unmet_room_rule deal_exact_shares(const room_map_plan& plan, room_draft& draft, bool loosely, Rng& source) {
    room_dealer dealer{plan, draft, source};
    const room_quotas quotas = round_room_shares(plan, dealer.open_rooms(), loosely, source);
    if (const auto kind = dealer.deal(quotas, source)) {
        return {unmet_room_rule::share, *kind};
    }
    return {};
}

} // namespace seedmason::detail
