#pragma once

// A *strand* is a path of rooms that have no kinds yet, but for any fixed ones. Given the rooms at its two
// ends, finding its kinds is a small exact problem. This searches it depth first, from the bottom.

#include "../../core/span.hpp"
#include "../plan/plan.hpp"
#include "failed_states.hpp"
#include "metered_draft.hpp"

#include <cstdint>
#include <utility>

namespace seedmason::detail {

enum class strand_outcome { solved, impossible, out_of_steps };

/// How a search picks kinds. Each way is the answer to a failure of the one before.
enum class strand_style {
    by_shares,  ///< As often as their shares say, with counts paced by chance.
    evenly,     ///< Without regard to shares.
    on_schedule ///< The same, but counts are held close to an even pace. A long and tight route needs that.
};

struct strand_effort {
    int steps = 0; ///< Kinds tried, and comparisons with failed states.
    strand_style style = strand_style::by_shares;
    room_kind_set barred = 0;             ///< Kinds to do without.
    room_kind_set barred_in_diamonds = 0; ///< Kinds to do without in a room that `is_in_open_diamond`.
};

class strand_search {
public:
    strand_search() = default;

    /// Allocates for strands of up to `longest` rooms. A search gives up after `most_failures`.
    strand_search(int longest, int quads, int most_failures)
        : strand_(to_size(longest)), values_{longest + 1, quads}, caps_{longest, quads}, failures_{
                                                                                             most_failures,
                                                                                             quads} {}

    /// Gives the rooms `ids` kinds that break no rule, or else leaves them as they were.
    template <class Rng>
    strand_outcome solve(const room_map_plan& plan, metered_draft& draft, span<const int> ids,
                         strand_effort how, Rng& source) {
        begin(draft, ids, how);
        if (how.style == strand_style::on_schedule) {
            set_schedule(draft.meters);
        }
        int at = 0;
        enter(plan, draft, at, source);
        while (at >= 0 && how_.steps-- > 0 && !failures_.is_full()) {
            strand_room& here = strand_[at];
            if (here.untried == 0) {
                draft.kinds[here.id] = here.given;
                if (--at >= 0) {
                    strand_room& below = strand_[at];
                    failures_.add(below.last_failure, values_[at + 1],
                                  draft.kinds[below.id] & plan.never_twice);
                }
                continue;
            }
            const room_kind_set kind = pick_kind(plan, here, source);
            here.untried &= ~kind;
            draft.kinds[here.id] = kind;
            if (!advance(draft, at) ||
                failures_.covers(here.last_failure, values_[at + 1], kind, how_.steps)) {
                continue;
            }
            if (++at == length_) {
                if (draft.meters.due_late != 0 && length_ <= longest_to_spread) {
                    spread_late_visits(plan, draft, source);
                }
                for (const int id : ids) {
                    draft.set_kind(id, draft.kinds[id]);
                }
                return strand_outcome::solved;
            }
            enter(plan, draft, at, source);
        }
        for (int undone = 0; undone <= at; ++undone) {
            draft.kinds[strand_[undone].id] = strand_[undone].given;
        }
        return at < 0 ? strand_outcome::impossible : strand_outcome::out_of_steps;
    }

private:
    static constexpr int even_weight = 1024;

    /// Spreading takes time that is quadratic in the length.
    static constexpr int longest_to_spread = 48;

    struct strand_room {
        int id = 0;
        room_kind_set given = 0; ///< Its kind, if it had one already.
        room_kind_set untried = 0;
        room_kind_set preferred = 0;
        int last_failure = failed_states::none;
    };

    /// Works out the most that may leave each room, if the rooms above it are the best that they can be.
    void begin(metered_draft& draft, span<const int> ids, strand_effort how) {
        length_ = size_of(ids);
        first_layer_ = draft.rooms[ids.front()].layer;
        quads_ = draft.meters.quads;
        how_ = how;
        failures_.clear(quads_);
        for (int at = 0; at < length_; ++at) {
            strand_[at] = {ids[at], draft.kinds[ids[at]]};
        }
        draft.measure(ids.front(), ids.back());
        for (int quad = 0; quad < quads_; ++quad) {
            draft.find_arriving(ids.front(), quad, values_[0][quad]);
            meter_quad most;
            draft.find_most_leaving(ids.back(), quad, most);
            for (int at = length_ - 1; at >= 0; --at) {
                caps_[at][quad] = most;
                draft.effect_of(strand_[at].id, quad).carry_down(most);
            }
        }
    }

    /// How many rooms from `at` on may or may not serve `count`.
    int choices_from(int at, const paced_count& count) const {
        return count.choices_below[first_layer_ + length_] - count.choices_below[first_layer_ + at];
    }

    int& cap_at(int at, const paced_count& count) {
        return caps_[at][quad_of(count.meter)][place_in_quad(count.meter)];
    }

    int spare_at(int at, const paced_count& count) {
        return cap_at(at, count) - values_[at][quad_of(count.meter)][place_in_quad(count.meter)];
    }

    /// Lets each count use what it has to spare only bit by bit, so that falling behind shows at once.
    void set_schedule(const meter_table& meters) {
        constexpr int leeway = 2;
        for (const paced_count& count : meters.counts) {
            const std::int64_t spare = spare_at(0, count);
            for (int at = 0; at < length_; ++at) {
                const auto held_back = static_cast<int>(spare * choices_from(at + 1, count) /
                                                        greater(1, choices_from(1, count)));
                cap_at(at, count) -= greater(0, held_back - leeway);
            }
        }
    }

    /// Lists the kinds to try at `at`. Those that serve a count which is due come first.
    template <class Rng>
    void enter(const room_map_plan& plan, const metered_draft& draft, int at, Rng& source) {
        strand_room& here = strand_[at];
        if (here.given != 0) {
            here.untried = here.given & ~draft.repeating(plan, here.id, here.given);
            return;
        }
        here.untried = draft.fitting(plan, here.id, ~how_.barred);
        if ((here.untried & how_.barred_in_diamonds) != 0 && draft.is_in_open_diamond(here.id)) {
            here.untried &= ~how_.barred_in_diamonds;
        }
        here.preferred = here.untried;
        if (how_.style == strand_style::on_schedule) {
            return;
        }
        const room_kind_set unlikely = how_.style == strand_style::by_shares ? plan.only_if_needed : 0;
        for (const paced_count& count : draft.meters.counts) {
            const room_kind_set helpful = here.preferred & count.helpful;
            if (helpful != 0 && (here.preferred & ~helpful & ~unlikely) != 0 && is_due(at, count, source)) {
                here.preferred = helpful;
            }
        }
    }

    /// Whether to serve `count` now. If it can bear `spare` unhelpful rooms among the `choices` that are
    /// left, this room may be one with a chance of `spare` in `choices`. That spreads them evenly.
    template <class Rng>
    SEEDMASON_ALWAYS_INLINE bool is_due(int at, const paced_count& count, Rng& source) {
        const int choices = choices_from(at, count);
        const int spare = spare_at(at, count) + (count.is_minimum ? 1 : 0);
        return spare < choices && choices > choices_from(at + 1, count) && source.below(choices) >= spare;
    }

    template <class Rng>
    room_kind_set pick_kind(const room_map_plan& plan, const strand_room& here, Rng& source) const {
        const room_kind_set among =
            (here.untried & here.preferred) != 0 ? here.untried & here.preferred : here.untried;
        if (!has_several(among)) {
            return among;
        }
        const bool by_shares = how_.style == strand_style::by_shares;
        const auto weight_of = [&](int kind) {
            return by_shares || plan.kinds[kind].share == 0 ? plan.kinds[kind].weight : even_weight;
        };
        int total = 0;
        int missing = plan.total_full_weight;
        for (const int kind : kinds_in{among}) {
            total += weight_of(kind);
            missing -= plan.kinds[kind].full_weight;
        }
        // The filler stands in for the kinds that are barred here, or the others would crowd into such rooms.
        int drawn = source.below(total + (by_shares && (among & plan.filler_bit()) != 0 ? missing : 0));
        for (const int kind : kinds_in{among}) {
            drawn -= weight_of(kind);
            if (drawn < 0) {
                return kind_bit(kind);
            }
        }
        return plan.filler_bit();
    }

    /// Carries the meters through the room at `at`. Returns whether they can still hold.
    SEEDMASON_ALWAYS_INLINE bool advance(const metered_draft& draft, int at) {
        const int row = quads_ == 0 ? 0 : draft.meters.row_of(first_layer_ + at, draft.kinds[strand_[at].id]);
        const meter_quad* const entering = values_[at];
        const meter_quad* const most_leaving = caps_[at];
        meter_quad* const leaving = values_[at + 1];
        cap_check caps;
        for (int quad = 0; quad < quads_; ++quad) {
            const quad_effect& effect = draft.meters.effect(row, quad);
            meter_quad values = entering[quad];
            caps.add(values, effect.cap);
            effect.carry_up(values);
            caps.add(values, most_leaving[quad]);
            leaving[quad] = values;
        }
        return caps.all_within();
    }

    /// The search leaves a demanded visit until the last moment, so swap each with a random room below it.
    /// Where that is too early for the meters, so is any room further down.
    template <class Rng>
    void spread_late_visits(const room_map_plan& plan, metered_draft& draft, Rng& source) {
        for (int at = 1; at < length_; ++at) {
            const int late = strand_[at].id;
            const bool is_late = (draft.kinds[late] & draft.meters.due_late & ~strand_[at].given) != 0;
            for (int lowest = 0, tries = is_late ? 2 * at : 0; tries > 0 && lowest < at; --tries) {
                const int other = source.between(lowest, at);
                if (other == at) {
                    break;
                }
                if (strand_[other].given == 0 && swap_if_they_fit(plan, draft, late, strand_[other].id)) {
                    if (meters_hold(draft)) {
                        break;
                    }
                    std::swap(draft.kinds[late], draft.kinds[strand_[other].id]);
                    lowest = other + 1;
                }
            }
        }
    }

    static bool swap_if_they_fit(const room_map_plan& plan, room_draft& draft, int one, int other) {
        const room_kind_set first = std::exchange(draft.kinds[one], 0);
        const room_kind_set second = std::exchange(draft.kinds[other], 0);
        draft.kinds[other] = draft.fitting(plan, other, first);
        const bool fit = first != second && draft.kinds[other] != 0 && draft.fitting(plan, one, second) != 0;
        draft.kinds[one] = fit ? second : first;
        draft.kinds[other] = fit ? first : second;
        return fit;
    }

    bool meters_hold(const metered_draft& draft) {
        int at = 0;
        while (at < length_ && advance(draft, at)) {
            ++at;
        }
        return at == length_;
    }

    int first_layer_ = 0;
    int length_ = 0;
    int quads_ = 0;
    strand_effort how_;
    int_indexed<strand_room> strand_;
    quad_grid values_; ///< What enters each room.
    quad_grid caps_;   ///< The most that may leave each room.
    failed_states failures_;
};

} // namespace seedmason::detail
