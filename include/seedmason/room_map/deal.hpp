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

/// Each share of `rooms`, to the nearest room. The kind that fills the rest absorbs what that leaves over or
/// short; failing that, the kinds whose rounding erred the most do.
inline room_quotas round_room_shares(const room_map_plan& plan, int rooms) {
    room_quotas quotas{};
    const std::int64_t total = greater(plan.total_share, 1);
    const auto owed = [&](int kind) {
        return std::int64_t{plan.kinds[kind].share} * rooms - quotas[to_size(kind)] * total;
    };
    int left = rooms;
    for (int kind = 0; kind < size_of(plan.kinds); ++kind) {
        quotas[to_size(kind)] = static_cast<int>((owed(kind) + total / 2) / total);
        left -= quotas[to_size(kind)];
    }
    if (const int kind = plan.remainder_kind; kind != no_kind && quotas[to_size(kind)] > greater(0, -left)) {
        quotas[to_size(kind)] += std::exchange(left, 0);
    }
    for (const int step = left > 0 ? 1 : -1; left != 0; left -= step) {
        int chosen = 0;
        for (int kind = 1; kind < size_of(plan.kinds); ++kind) {
            chosen = owed(kind) * step > owed(chosen) * step ? kind : chosen;
        }
        quotas[to_size(chosen)] += step;
    }
    return quotas;
}

/// Deals kinds to the free rooms of a draft, which must have none yet.
class room_dealer {
public:
    room_dealer(const room_map_plan& plan, room_draft& draft)
        : plan_{plan}, draft_{draft}, open_{draft.gather(
                                          {0, draft.size() - 1},
                                          [&](int id) { return draft.rooms[id].allowed != 0; })},
          moves_left_{spare_moves + moves_per_room * open_} {}

    int open_rooms() const { return open_; }

    /// Returns the kind that found no place, if any.
    template <class Rng>
    std::optional<int> deal(const room_quotas& quotas, Rng& rng) {
        for (const int kind : plan_.dealing_order) {
            for (int left = scatter(kind_bit(kind), quotas[to_size(kind)], rng); left > 0; --left) {
                if (!squeeze_in(kind_bit(kind), rng)) {
                    return kind;
                }
            }
        }
        return std::nullopt;
    }

private:
    // How many moves may be spent on squeezing kinds in: on one room, and on the whole map.
    static constexpr int patience = 1000;
    static constexpr int spare_moves = 100;
    static constexpr int moves_per_room = 12;

    /// Offers `kind` to the open rooms in random order, until `count` take it. Returns how many are left
    /// over.
    template <class Rng>
    int scatter(room_kind_set kind, int count, Rng& rng) {
        // The list holds the rooms not yet asked, then those that refused.
        int* const list = draft_.list.data();
        int open = open_;
        for (int unasked = open; count > 0 && unasked > 0; --unasked) {
            const int at = rng.below(unasked);
            const int id = list[at];
            list[at] = list[unasked - 1];
            const room_kind_set taken = draft_.fitting(plan_, id, kind);
            draft_.kinds[id] = taken;
            const int takers = taken != 0 ? 1 : 0;
            // The room swaps with the last open one, and then falls off the end if it took the kind.
            list[unasked - 1] = list[open - 1];
            list[open - 1] = id;
            open -= takers;
            count -= takers;
        }
        open_ = open;
        return count;
    }

    /// Moves dealt kinds into open rooms, which moves the openings about, until one of them suits `kind`.
    template <class Rng>
    bool squeeze_in(room_kind_set kind, Rng& rng) {
        for (int moves = 0; moves < patience && moves_left_ > 0; ++moves, --moves_left_) {
            int& opening = draft_.list[rng.below(open_)];
            if (draft_.fitting(plan_, opening, kind) == 0) {
                opening = move_into(opening, pick_donor(opening, rng));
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
    int pick_donor(int opening, Rng& rng) const {
        const range anywhere{0, draft_.size() - 1};
        const draft_room& open = draft_.rooms[opening];
        const std::array<range, 6> runs{
            {anywhere, anywhere, anywhere, open.entries, open.exits, draft_.siblings(opening)}};
        const range run = rng.pick(runs);
        return rng.between(run.low, run.high);
    }

    /// Moves the kind of `donor` to `opening`, if it is free to move and fits there. Returns the room left
    /// open.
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
    int open_; ///< The first so many of the draft's list are the rooms with no kind.
    int moves_left_;
};

/// Gives every free room a kind, in the exact shares.
template <class Rng>
std::optional<unmet_room_rule> deal_exact_shares(const room_map_plan& plan, room_draft& draft, Rng& rng) {
    room_dealer dealer{plan, draft};
    if (const auto kind = dealer.deal(round_room_shares(plan, dealer.open_rooms()), rng)) {
        return unmet_room_rule{unmet_room_rule::share, *kind};
    }
    return std::nullopt;
}

} // namespace seedmason::detail
