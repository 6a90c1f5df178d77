#pragma once

// Settles the shares: brings the count of each kind to its quota, by changes that break no rule. On a draft
// whose free rooms have no kinds yet, that deals the whole map.

#include "../../core/span.hpp"
#include "../plan/plan.hpp"
#include "metered_draft.hpp"

#include <algorithm>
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

class share_settler {
public:
    /// `list` is scratch space, with two places for every room.
    share_settler(const room_map_plan& plan, metered_draft& draft, const quota_draw& drawn,
                  int_indexed<int>& list)
        : plan_{plan}, draft_{draft}, list_{list}, filler_{plan.filler_bit()} {
        for (int id = 0, end = draft.size(); id < end; ++id) {
            const bool is_free = draft.rooms[id].allowed != 0;
            ++(is_free ? excess_ : fixed_rooms_)[to_size(kind_index(draft.kinds[id]) + 1)];
            list_[free_rooms_] = id;
            free_rooms_ += is_free ? 1 : 0;
        }
        set_quotas(drawn);
    }

    int free_rooms() const { return free_rooms_; }

    /// Returns by how many rooms it missed the quotas that another layout might meet.
    template <class Rng>
    int settle(Rng& source) {
        source.shuffle(list_.begin(), list_.begin() + free_rooms_);
        for (int round = 0;; ++round) {
            for (const int kind : plan_.dealing_order) {
                offer(kind);
            }
            if (const misses found = find_misses(); found.avoidable == 0 || round == most_rounds) {
                return found.avoidable - found.unshared;
            }
            trade_around(source);
        }
    }

    /// Whether each kind with a `per_map` is within it.
    bool counts_hold() const {
        for (int kind = 0; kind < size_of(plan_.kinds); ++kind) {
            const int count =
                fixed_rooms_[to_size(kind + 1)] + quotas_[to_size(kind)] + excess_[to_size(kind + 1)];
            if (!plan_.kinds[kind].per_map.value_or(at_least(0)).contains(count)) {
                return false;
            }
        }
        return true;
    }

private:
    static constexpr int most_rounds = 8;
    static constexpr int most_draws = 4; ///< Of rooms to trade, in one round.
    static constexpr int trades_per_room = 16;

    /// Lays the shares end to end, shifts them by the drawn rounding, and cuts them at whole rooms. Each kind
    /// so gets its share rounded down or up, and exactly its share on average. The filler gets what is left.
    void set_quotas(const quota_draw& drawn) {
        std::int64_t counted = 0;
        for (const int kind : plan_.dealing_order) {
            quotas_[to_size(kind)] =
                greater(0, drawn.per_map[to_size(kind)] - fixed_rooms_[to_size(kind + 1)]);
            counted += plan_.kinds[kind].share == 0 ? quotas_[to_size(kind)] : 0;
        }
        // Rooms for `per_map` come out of the kind that fills the rest, or else out of all shares alike.
        const int rest = plan_.filler_fills_rest ? plan_.kinds[plan_.filler].share : 0;
        const bool rest_suffices = counted * plan_.total_share <= std::int64_t{rest} * free_rooms_;
        const std::int64_t rooms =
            rest_suffices ? free_rooms_ : greater<std::int64_t>(0, free_rooms_ - counted);
        const int total = greater(1, plan_.total_share - (rest_suffices ? 0 : rest));
        std::int64_t fraction = drawn.rounding % total;
        for (const int kind : plan_.dealing_order) {
            fraction += rooms * plan_.kinds[kind].share;
            quotas_[to_size(kind)] = greater(quotas_[to_size(kind)], static_cast<int>(fraction / total));
            fraction %= total;
            excess_of(kind_bit(kind)) -= quotas_[to_size(kind)];
        }
    }

    int& excess_of(room_kind_set kind) { return excess_[to_size(kind_index(kind) + 1)]; }

    /// Which kinds are off their quotas. The filler never is.
    struct misses {
        room_kind_set over = 0;
        room_kind_set under = 0;
        int surplus = 0;   ///< The rooms that have no kind, or are past their kind's quota.
        int avoidable = 0; ///< Those, and the rooms that kinds lack, where no rule plainly forces it.
        int unshared = 0;  ///< Of those, the rooms of kinds that are there only because a rule needs them.
    };

    misses find_misses() {
        misses found{0, 0, excess_of(0), excess_of(0)};
        for (const int kind : plan_.dealing_order) {
            const room_kind_set bit = kind_bit(kind);
            const int excess = bit == filler_ ? 0 : excess_of(bit);
            found.over |= excess > 0 ? bit : 0;
            found.under |= excess < 0 ? bit : 0;
            found.surplus += greater(excess, 0);
            const int unforced = (plan_.forced_over & bit) != 0 ? 0 : greater(excess, 0);
            found.avoidable += greater(unforced, (plan_.forced_under & bit) != 0 ? 0 : -excess);
            found.unshared += (plan_.unshared & bit) != 0 ? unforced : 0;
        }
        return found;
    }

    /// Whether room `id` has no kind, a kind that is past its quota, or the filler.
    bool is_spare(int id) { return excess_of(draft_.kinds[id]) > 0 || draft_.kinds[id] == filler_; }

    /// Whether it would matter to any meter if room `id` took `kind`.
    bool moves_meters(int id, room_kind_set kind) const {
        const room_kind_set own = draft_.kinds[id];
        return draft_.meters.groups > 0 &&
               (own == 0 || kind == 0 || ((own | kind) & draft_.meters.named) != 0);
    }

    SEEDMASON_ALWAYS_INLINE bool may_take(int id, room_kind_set kind) {
        return draft_.fitting(plan_, id, kind) != 0 &&
               (!moves_meters(id, kind) || draft_.meters_allow(id, kind));
    }

    void change_kind(int id, room_kind_set kind) {
        --excess_of(draft_.kinds[id]);
        ++excess_of(kind);
        if (moves_meters(id, kind)) {
            draft_.set_kind(id, kind);
        }
        draft_.kinds[id] = kind;
    }

    /// Goes on round the shuffled free rooms, at most once, until `wanted()` is 0. Calls `visit` on the spare
    /// ones that have no kind or one of `from`, and allow one of `to`. It takes as many as are wanted at
    /// once, and visits them from the bottom, so the meters are measured once.
    template <class Wanted, class Visitor>
    void visit_spare_rooms(room_kind_set from, room_kind_set to, Wanted wanted, Visitor visit) {
        const int count = free_rooms_;
        int* const batch = list_.data() + count;
        // Each batch measures the whole map, so on a large one a batch must hold no hopeless room.
        const bool ask_meters = draft_.meters.groups > 0 && count > 128 && !has_several(to);
        int next = next_;
        for (int unasked = count, most = 0; unasked > 0 && (most = wanted()) > 0;) {
            int size = 0;
            for (; size < most && unasked > 0; --unasked) {
                const int id = batch[size] = list_[next];
                next = next + 1 == count ? 0 : next + 1;
                if (!ask_meters || draft_.meters_allow(id, to)) {
                    size += static_cast<int>((draft_.kinds[id] & ~from) == 0) &
                            static_cast<int>((draft_.rooms[id].allowed & to) != 0);
                }
            }
            if (draft_.meters.groups > 0) {
                std::sort(batch, batch + size);
            }
            for (const int id : span<const int>{batch, to_size(size)}) {
                if (is_spare(id)) {
                    visit(id);
                }
            }
        }
        next_ = next;
    }

    void offer(int kind) {
        const room_kind_set bit = kind_bit(kind);
        const auto wanted = [&] { return bit == filler_ ? find_misses().surplus : -excess_of(bit); };
        const auto take = [&](int id) {
            if (may_take(id, bit)) {
                change_kind(id, bit);
            }
        };
        if (wanted() > 0) {
            visit_spare_rooms((find_misses().over | filler_) & ~bit, bit, wanted, take);
        }
    }

    /// Spare rooms that refused every offer look for partners, both among those that may block them and afar.
    template <class Rng>
    void trade_around(Rng& source) {
        const bool has_meters = draft_.meters.groups > 0;
        const int last = draft_.size() - 1;
        const auto find_partner = [&](int id) {
            for (int tries = trades_per_room; tries > 0; --tries) {
                const int layer_size = draft_.layers[draft_.rooms[id].layer].size();
                const int reach = tries % 2 != 0 ? layer_size + 1 : has_meters ? 8 * layer_size : last;
                const int partner = source.between(greater(0, id - reach), lesser(last, id + reach));
                id = trade(id, partner) ? partner : id;
                if (!is_spare(id) || (draft_.kinds[id] == filler_ && find_misses().under == 0)) {
                    return;
                }
            }
        };
        const room_kind_set over = find_misses().over;
        const room_kind_set unforced = over & ~plan_.forced_over;
        const room_kind_set from = unforced != 0 || excess_of(0) > 0 ? unforced : over | filler_;
        int draws = most_draws;
        const auto wanted = [&] { return draws-- > 0 ? find_misses().avoidable : 0; };
        visit_spare_rooms(from, ~room_kind_set{0}, wanted, find_partner);
    }

    /// Gives the spare room `id` the kind of `partner`, which takes a kind that is wanted. Failing that, the
    /// two swap, in case that frees a place. Returns whether they changed.
    bool trade(int id, int partner) {
        const room_kind_set own = draft_.kinds[id];
        const room_kind_set given = draft_.kinds[partner];
        if (own == given || (draft_.rooms[id].allowed & given) == 0 || draft_.rooms[partner].allowed == 0) {
            return false;
        }
        const room_kind_set under = find_misses().under;
        const room_kind_set wanted = (under | (own != filler_ ? filler_ : 0)) & ~given;
        const bool swap_may_help = own != filler_ || (given & under) != 0;
        change_kind(id, 0);
        change_kind(partner, 0);
        if (may_take(id, given)) {
            change_kind(id, given);
            for (const int kind : plan_.dealing_order) {
                if ((wanted & kind_bit(kind)) != 0 && may_take(partner, kind_bit(kind))) {
                    change_kind(partner, kind_bit(kind));
                    return true;
                }
            }
            if (swap_may_help && (own == 0 || may_take(partner, own))) {
                change_kind(partner, own);
                return true;
            }
        }
        change_kind(id, own);
        change_kind(partner, given);
        return false;
    }

    const room_map_plan& plan_;
    metered_draft& draft_;
    int_indexed<int>& list_; ///< The free rooms, and after them a batch of those.
    int next_ = 0;           ///< The place in `list_` of the next room to ask.
    room_kind_set filler_;
    int free_rooms_ = 0;
    std::array<int, max_room_kinds> quotas_{};
    std::array<int, max_room_kinds + 1> fixed_rooms_{}; ///< Laid out as `excess_` is.
    /// How many free rooms have no kind, and then how far each kind is past its quota.
    std::array<int, max_room_kinds + 1> excess_{};
};

} // namespace seedmason::detail
