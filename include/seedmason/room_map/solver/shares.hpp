#pragma once

// Settles the shares: brings the count of each kind to its quota, by changes that break no rule. On a draft
// whose free rooms have no kinds yet, that deals the whole map.

#include "../../core/span.hpp"
#include "../plan/plan.hpp"
#include "metered_draft.hpp"
#include "quotas.hpp"

#include <algorithm>

namespace seedmason::detail {

class share_settler {
public:
    /// `list` is scratch space, with two places for every room.
    share_settler(const room_map_plan& plan, metered_draft& draft, const quota_draw& drawn,
                  int_indexed<int>& list)
        : plan_{plan}, draft_{draft}, list_{list}, quotas_{plan} {
        int count = 0;
        for (int id = 0, end = draft.size(); id < end; ++id) {
            const bool is_free = draft.rooms[id].allowed != 0;
            quotas_.count(draft.kinds[id], is_free);
            list[count] = id;
            count += is_free ? 1 : 0;
        }
        free_rooms_ = count;
        quotas_.set(drawn, count);
    }

    int free_rooms() const { return free_rooms_; }

    /// Returns whether each `per_map` holds, and the shares are within `tolerance` rooms of their quotas, as
    /// far as another layout might bring them.
    template <class Rng>
    bool settle(int tolerance, Rng& source) {
        source.shuffle(list_.begin(), list_.begin() + free_rooms_);
        for (int round = 0;; ++round) {
            for (const int kind : plan_.dealing_order) {
                offer(kind_bit(kind));
            }
            if (quotas_.avoidable_misses() == 0 || round == most_rounds) {
                return quotas_.misses_that_count() <= tolerance && quotas_.per_map_holds();
            }
            trade_around(source);
        }
    }

private:
    static constexpr int most_rounds = 8;
    static constexpr int batches_to_trade = 4; ///< In one round.
    static constexpr int trades_per_room = 16;

    /// Offers `kind` to the spare rooms in turn, until it has its quota.
    void offer(room_kind_set kind) {
        const auto wanted = [&] { return kind == filler_ ? quotas_.surplus() : -quotas_.excess(kind); };
        if (wanted() <= 0) {
            return;
        }
        const room_kind_set from = (quotas_.over() | filler_) & ~kind;
        for (int unasked = free_rooms_; unasked > 0 && wanted() > 0;) {
            for (const int id : next_batch(from, kind, wanted(), unasked)) {
                if (is_spare(id) && may_take(id, kind)) {
                    change_kind(id, kind);
                }
            }
        }
    }

    /// Goes on round the shuffled free rooms, and takes up to `most` that have no kind or one of `from`, and
    /// allow one of `to`. They come bottom first, so that the meters are measured once for them all.
    span<const int> next_batch(room_kind_set from, room_kind_set to, int most, int& unasked) {
        const int count = free_rooms_;
        int* const batch = list_.data() + count;
        // Each batch measures the whole map, so on a large one a batch must hold no hopeless room.
        const bool ask_meters = draft_.has_meters() && count > 128 && !has_several(to);
        int size = 0;
        for (; size < most && unasked > 0; --unasked) {
            const int id = list_[next_];
            next_ = next_ + 1 == count ? 0 : next_ + 1;
            if (ask_meters && !draft_.meters_allow(id, to)) {
                continue;
            }
            const bool may_leave = (draft_.kinds[id] & ~from) == 0;
            const bool may_become = (draft_.rooms[id].allowed & to) != 0;
            batch[size] = id;
            size += may_leave && may_become ? 1 : 0;
        }
        if (draft_.has_meters()) {
            std::sort(batch, batch + size);
        }
        return {batch, to_size(size)};
    }

    /// Spare rooms that refused every offer look for partners.
    template <class Rng>
    void trade_around(Rng& source) {
        const room_kind_set unforced = quotas_.over() & ~plan_.forced_over;
        const room_kind_set from =
            unforced != 0 || quotas_.excess(0) > 0 ? unforced : quotas_.over() | filler_;
        int unasked = free_rooms_;
        for (int batch = 0; batch < batches_to_trade && quotas_.avoidable_misses() > 0; ++batch) {
            for (const int id : next_batch(from, any_kind, quotas_.avoidable_misses(), unasked)) {
                if (is_spare(id)) {
                    find_partner(id, source);
                }
            }
        }
    }

    /// Tries rooms that may block room `id` and rooms afar, by turns. After a trade, the partner goes on.
    template <class Rng>
    void find_partner(int id, Rng& source) {
        const int last = draft_.size() - 1;
        for (int tries = trades_per_room; tries > 0; --tries) {
            const int layer_size = draft_.layers[draft_.rooms[id].layer].size();
            const int afar = draft_.has_meters() ? 8 * layer_size : last;
            const int reach = tries % 2 != 0 ? layer_size + 1 : afar;
            const int partner = source.between(greater(0, id - reach), lesser(last, id + reach));
            id = trade(id, partner) ? partner : id;
            if (!is_spare(id) || (draft_.kinds[id] == filler_ && quotas_.under() == 0)) {
                return;
            }
        }
    }

    /// Gives the spare room `id` the kind of `partner`, which takes a kind that is wanted. Failing that, the
    /// two swap, in case that frees a place. Returns whether they changed.
    bool trade(int id, int partner) {
        const room_kind_set own = draft_.kinds[id];
        const room_kind_set given = draft_.kinds[partner];
        if (own == given || (draft_.rooms[id].allowed & given) == 0 || draft_.rooms[partner].allowed == 0) {
            return false;
        }
        const room_kind_set under = quotas_.under();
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

    /// Whether room `id` has no kind, a kind that is past its quota, or the filler.
    bool is_spare(int id) const {
        return quotas_.excess(draft_.kinds[id]) > 0 || draft_.kinds[id] == filler_;
    }

    /// Whether it would matter to any meter if room `id` took `kind`.
    bool moves_meters(int id, room_kind_set kind) const {
        const room_kind_set own = draft_.kinds[id];
        return draft_.has_meters() && (own == 0 || kind == 0 || ((own | kind) & draft_.meters.named) != 0);
    }

    bool may_take(int id, room_kind_set kind) {
        return draft_.fitting(plan_, id, kind) != 0 &&
               (!moves_meters(id, kind) || draft_.meters_allow(id, kind));
    }

    void change_kind(int id, room_kind_set kind) {
        quotas_.move_room(draft_.kinds[id], kind);
        if (moves_meters(id, kind)) {
            draft_.set_kind(id, kind);
        }
        draft_.kinds[id] = kind;
    }

    const room_map_plan& plan_;
    metered_draft& draft_;
    int_indexed<int>& list_; ///< The free rooms, and after them a batch of those.
    int free_rooms_ = 0;
    int next_ = 0; ///< The place in `list_` of the next room to ask.
    room_kind_set filler_ = plan_.filler_bit();
    kind_quotas quotas_;
};

} // namespace seedmason::detail
