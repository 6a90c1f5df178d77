#pragma once

#include "../plan/plan.hpp"

#include <array>
#include <cstdint>

namespace seedmason::detail {

/// The luck that decides a map's quotas. It is drawn once for all attempts, so that no outcome gains from
/// being easier to meet.
struct quota_draw {
    int rounding = 0; ///< Under the total of the shares.
    std::array<int, max_room_kinds> per_map{};
};

template <class Rng>
quota_draw draw_quotas(const room_map_plan& plan, Rng& source) {
    quota_draw drawn{source.below(greater(plan.total_share, 1))};
    for (int kind = 0; kind < size_of(plan.kinds); ++kind) {
        if (const std::optional<range>& count = plan.kinds[kind].per_map) {
            drawn.per_map[to_size(kind)] =
                count->high == unlimited ? count->low : source.between(count->low, count->high);
        }
    }
    return drawn;
}

/// A number for each kind, and one for no kind.
class kind_tally {
public:
    int& operator[](room_kind_set kind) { return numbers_[to_size(kind_index(kind) + 1)]; }
    int operator[](room_kind_set kind) const { return numbers_[to_size(kind_index(kind) + 1)]; }

private:
    std::array<int, max_room_kinds + 1> numbers_{};
};

/// How many free rooms each kind should have, and how far it is from that. The filler takes up any
/// difference, so it is never over or under.
class kind_quotas {
public:
    explicit kind_quotas(const room_map_plan& plan) : plan_{plan} {
        for (const int kind : plan.dealing_order) {
            dealt_ |= kind == plan.filler ? 0 : kind_bit(kind);
        }
    }

    /// Call it for each room, and then `set`.
    void count(room_kind_set kind, bool is_free) { ++(is_free ? excess_ : fixed_)[kind]; }

    /// Lays the shares end to end, shifts them by the drawn rounding, and cuts them at whole rooms. Each kind
    /// so gets its share rounded down or up, and exactly its share on average.
    void set(const quota_draw& drawn, int free_rooms) {
        std::int64_t counted = 0;
        for (const int kind : plan_.dealing_order) {
            quotas_[kind_bit(kind)] = greater(0, drawn.per_map[to_size(kind)] - fixed_[kind_bit(kind)]);
            counted += plan_.kinds[kind].share == 0 ? quotas_[kind_bit(kind)] : 0;
        }
        // Rooms for `per_map` come out of the kind that fills the rest, or else out of all shares alike.
        const int rest = plan_.filler_fills_rest ? plan_.kinds[plan_.filler].share : 0;
        const bool rest_suffices = counted * plan_.total_share <= std::int64_t{rest} * free_rooms;
        const std::int64_t rooms =
            rest_suffices ? free_rooms : greater<std::int64_t>(0, free_rooms - counted);
        const int total = greater(1, plan_.total_share - (rest_suffices ? 0 : rest));
        std::int64_t fraction = drawn.rounding % total;
        for (const int kind : plan_.dealing_order) {
            fraction += rooms * plan_.kinds[kind].share;
            int& quota = quotas_[kind_bit(kind)];
            quota = greater(quota, static_cast<int>(fraction / total));
            fraction %= total;
            excess_[kind_bit(kind)] -= quota;
        }
    }

    void move_room(room_kind_set from, room_kind_set to) {
        --excess_[from];
        ++excess_[to];
    }

    /// How far `kind` is past its quota. For no kind, it is how many free rooms have none.
    int excess(room_kind_set kind) const { return excess_[kind]; }

    room_kind_set over() const { return kinds_off_quota(1); }
    room_kind_set under() const { return kinds_off_quota(-1); }

    /// The rooms by which `kinds` are over their quotas, and those that have no kind.
    int surplus(room_kind_set kinds = any_kind) const { return excess_[0] + rooms_off_quota(kinds, 1); }

    /// The rooms that kinds have too many or too few of, where no rule plainly forces it.
    int avoidable_misses() const {
        return surplus(~plan_.forced_over) + rooms_off_quota(~plan_.forced_under, -1);
    }

    /// The same, less the rooms of kinds that are there only because a rule needs them.
    int misses_that_count() const {
        return avoidable_misses() - rooms_off_quota(plan_.only_for_rules & ~plan_.forced_over, 1);
    }

    /// Whether each kind with a `per_map` is within it.
    bool per_map_holds() const {
        for (int kind = 0; kind < size_of(plan_.kinds); ++kind) {
            const std::optional<range>& per_map = plan_.kinds[kind].per_map;
            const room_kind_set bit = kind_bit(kind);
            if (per_map && !per_map->contains(fixed_[bit] + quotas_[bit] + excess_[bit])) {
                return false;
            }
        }
        return true;
    }

private:
    /// `side` is 1 for over, and -1 for under.
    room_kind_set kinds_off_quota(int side) const {
        room_kind_set found = 0;
        for (const int kind : kinds_in{dealt_}) {
            found |= side * excess_[kind_bit(kind)] > 0 ? kind_bit(kind) : 0;
        }
        return found;
    }

    int rooms_off_quota(room_kind_set kinds, int side) const {
        int rooms = 0;
        for (const int kind : kinds_in{dealt_ & kinds}) {
            rooms += greater(0, side * excess_[kind_bit(kind)]);
        }
        return rooms;
    }

    const room_map_plan& plan_;
    room_kind_set dealt_ = 0; ///< The kinds that have quotas.
    kind_tally quotas_;
    kind_tally fixed_; ///< The rooms of fixed layers.
    kind_tally excess_;
};

} // namespace seedmason::detail
