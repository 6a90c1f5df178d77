#pragma once

// A *strand* is a path of rooms that have no kinds yet, but for any fixed ones. Given the rooms at its two
// ends, finding its kinds is a small exact problem. This searches it depth first, from the bottom.

#include "../../core/span.hpp"
#include "../plan/plan.hpp"
#include "metered_draft.hpp"

#include <array>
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
    int steps = 0; ///< Kinds tried, and comparisons with dead ends.
    strand_style style = strand_style::by_shares;
    room_kind_set barred = 0;             ///< Kinds to do without.
    room_kind_set barred_in_diamonds = 0; ///< Kinds to do without in a room that `is_in_open_diamond`.
};

class strand_search {
public:
    strand_search() = default;

    /// Allocates for strands of up to `longest` rooms. A search gives up after `most_dead_ends`.
    strand_search(int longest, int groups, int most_dead_ends)
        : places_(to_size(longest)), values_(to_size((longest + 1) * groups)), caps_(values_.size()),
          dead_ends_(to_size(most_dead_ends)), dead_values_(to_size(most_dead_ends * groups)) {}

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
        while (at >= 0 && how_.steps-- > 0 && dead_end_count_ < size_of(dead_ends_)) {
            place& here = places_[at];
            if (here.untried == 0) {
                draft.kinds[here.id] = here.given;
                if (--at >= 0) {
                    remember_dead_end(plan, draft, at);
                }
                continue;
            }
            const room_kind_set kind = pick_kind(plan, here, source);
            here.untried &= ~kind;
            draft.kinds[here.id] = kind;
            if (!advance(draft, at) || is_dead_end(draft, at)) {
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
            draft.kinds[places_[undone].id] = places_[undone].given;
        }
        return at < 0 ? strand_outcome::impossible : strand_outcome::out_of_steps;
    }

private:
    static constexpr int none = -1;

    /// Spreading takes time that is quadratic in the length.
    static constexpr int longest_to_spread = 48;

    /// One room of the strand.
    struct place {
        int id = 0;
        room_kind_set given = 0; ///< Its kind, if it had one already.
        room_kind_set untried = 0;
        room_kind_set preferred = 0;
        int last_dead_end = none;
    };

    /// Meter values from which the rest of the strand has no solution. Higher values have none either.
    struct dead_end {
        room_kind_set barred = 0; ///< The kind that the next room could not take, if any.
        int previous = none;      ///< The one before it at the same place.
    };

    meter_values* values_before(int at) { return values_.data() + to_size(at) * to_size(groups_); }
    meter_values* values_after(int at) { return values_before(at + 1); }
    meter_values* caps_after(int at) { return caps_.data() + to_size(at) * to_size(groups_); }

    /// Works out the most that may leave each room, if the rooms above it are the best that they can be.
    void begin(metered_draft& draft, span<const int> ids, strand_effort how) {
        length_ = size_of(ids);
        first_layer_ = draft.rooms[ids.front()].layer;
        groups_ = draft.meters.groups;
        how_ = how;
        dead_end_count_ = 0;
        for (int at = 0; at < length_; ++at) {
            places_[at] = {ids[at], draft.kinds[ids[at]]};
        }
        draft.measure(ids.front(), ids.back());
        for (int group = 0; group < groups_; ++group) {
            values_before(0)[group] = draft.arriving(ids.front(), group);
            meter_values most = draft.most_leaving(ids.back(), group);
            for (int at = length_ - 1; at >= 0; --at) {
                caps_after(at)[group] = most;
                most = draft.meters.effect(first_layer_ + at, places_[at].given, group).most_entering(most);
            }
        }
    }

    /// How many rooms from `at` on may or may not serve `count`.
    int choices_from(int at, const paced_count& count) const {
        return count.choices_below[first_layer_ + length_] - count.choices_below[first_layer_ + at];
    }

    int spare_at(int at, const paced_count& count) {
        return static_cast<int>(value_of(caps_after(at), count.meter) -
                                value_of(values_before(at), count.meter));
    }

    /// Lets each count use what it has to spare only bit by bit, so that falling behind shows at once.
    void set_schedule(const meter_table& meters) {
        constexpr int leeway = 2;
        for (const paced_count& count : meters.counts) {
            const std::int64_t spare = spare_at(0, count);
            for (int at = 0; at < length_; ++at) {
                const auto held_back = static_cast<int>(spare * choices_from(at + 1, count) /
                                                        greater(1, choices_from(1, count)));
                value_of(caps_after(at), count.meter) -= static_cast<float>(greater(0, held_back - leeway));
            }
        }
    }

    /// Lists the kinds to try at `at`. Those that serve a count which is due come first.
    template <class Rng>
    void enter(const room_map_plan& plan, const metered_draft& draft, int at, Rng& source) {
        place& here = places_[at];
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
        const room_kind_set unlikely = how_.style == strand_style::by_shares ? plan.kept_back : 0;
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
        const bool is_choice = choices > choices_from(at + 1, count);
        return is_choice && spare < choices && source.below(choices) >= spare;
    }

    template <class Rng>
    room_kind_set pick_kind(const room_map_plan& plan, const place& here, Rng& source) const {
        const room_kind_set among =
            (here.untried & here.preferred) != 0 ? here.untried & here.preferred : here.untried;
        if (!has_several(among)) {
            return among;
        }
        const bool by_shares = how_.style == strand_style::by_shares;
        std::array<int, max_room_kinds> totals;
        int total = 0;
        int missing = 0;
        for (int kind = 0; kind < size_of(plan.kinds); ++kind) {
            const room_kind_plan& rules = plan.kinds[kind];
            const auto is_among = static_cast<int>(among >> kind & 1U);
            totals[to_size(kind)] = total += is_among * (by_shares || rules.share == 0 ? rules.weight : 1024);
            missing += (1 - is_among) * rules.full_weight;
        }
        // The filler stands in for the kinds that are barred here, or the others would crowd into such rooms.
        const int drawn = source.below(total + (by_shares && (among & plan.filler_bit()) != 0 ? missing : 0));
        int picked = 0;
        for (int kind = 0; kind < size_of(plan.kinds); ++kind) {
            picked += totals[to_size(kind)] <= drawn ? 1 : 0;
        }
        return kind_bit(drawn < total ? picked : plan.filler);
    }

    /// Carries the meters through the room at `at`. Returns whether they can still hold.
    SEEDMASON_ALWAYS_INLINE bool advance(const metered_draft& draft, int at) {
        const int id = places_[at].id;
        bool holds = true;
        const int row = groups_ == 0 ? 0 : draft.meters.row_of(first_layer_ + at, draft.kinds[id]);
        for (int group = 0; group < groups_; ++group) {
            const group_effect& effect = draft.meters.effect(row, group);
            const meter_values before = values_before(at)[group];
            values_after(at)[group] = effect.leaving(before);
            holds &= all_within(before, effect.most_entering(caps_after(at)[group]));
        }
        return holds;
    }

    void remember_dead_end(const room_map_plan& plan, const room_draft& draft, int at) {
        place& here = places_[at];
        dead_ends_[dead_end_count_] = {draft.kinds[here.id] & plan.never_twice, here.last_dead_end};
        here.last_dead_end = dead_end_count_++;
        for (int group = 0; group < groups_; ++group) {
            dead_values_[here.last_dead_end * groups_ + group] = values_after(at)[group];
        }
    }

    bool is_dead_end(const room_draft& draft, int at) {
        for (int known = places_[at].last_dead_end; known != none; known = dead_ends_[known].previous) {
            --how_.steps;
            bool is_no_better = (dead_ends_[known].barred & ~draft.kinds[places_[at].id]) == 0;
            for (int group = 0; is_no_better && group < groups_; ++group) {
                is_no_better = all_within(dead_values_[known * groups_ + group], values_after(at)[group]);
            }
            if (is_no_better) {
                return true;
            }
        }
        return false;
    }

    /// The search leaves a demanded visit until the last moment, so swap each with a random room below it.
    /// Where that is too early for the meters, so is any room further down.
    template <class Rng>
    void spread_late_visits(const room_map_plan& plan, metered_draft& draft, Rng& source) {
        for (int at = 1; at < length_; ++at) {
            const int late = places_[at].id;
            const bool is_late = (draft.kinds[late] & draft.meters.due_late & ~places_[at].given) != 0;
            for (int lowest = 0, tries = is_late ? 2 * at : 0; tries > 0 && lowest < at; --tries) {
                const int other = source.between(lowest, at);
                if (other == at) {
                    break;
                }
                if (places_[other].given == 0 && swap_if_they_fit(plan, draft, late, places_[other].id)) {
                    if (meters_hold(draft)) {
                        break;
                    }
                    std::swap(draft.kinds[late], draft.kinds[places_[other].id]);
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
    int groups_ = 0;
    int dead_end_count_ = 0;
    strand_effort how_;
    int_indexed<place> places_;
    int_indexed<meter_values> values_; ///< What enters each room, for each group.
    int_indexed<meter_values> caps_;   ///< The most that may leave each room, for each group.
    int_indexed<dead_end> dead_ends_;
    int_indexed<meter_values> dead_values_;
};

} // namespace seedmason::detail
