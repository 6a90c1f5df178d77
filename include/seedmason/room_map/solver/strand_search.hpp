#pragma once

// A *strand* is a path of rooms that have no kinds yet, but for any fixed ones. Given the rooms at its two
// ends, finding its kinds is a small exact problem. This searches it depth first, from the bottom.

#include "../../core/span.hpp"
#include "../plan/plan.hpp"
#include "metered_draft.hpp"

#include <utility>

namespace seedmason::detail {

enum class strand_outcome { solved, impossible, out_of_steps };

class strand_search {
public:
    /// How hard to look.
    struct effort {
        int steps = 0;   ///< Kinds tried, and comparisons with dead ends.
        int urgency = 1; ///< Above 1, counts are served early, and kinds are picked without regard to shares.
        room_kind_set barred = 0;             ///< Kinds to do without.
        room_kind_set barred_in_diamonds = 0; ///< Kinds to do without in a room that `is_in_open_diamond`.
    };

    /// Searches allocate nothing while they keep to these sizes. They give up after `most_dead_ends`.
    void reserve(int longest, int groups, int most_dead_ends) {
        places_.resize(to_size(longest));
        values_.resize(to_size((longest + 1) * groups));
        caps_.resize(values_.size());
        most_dead_ends_ = most_dead_ends;
        dead_ends_.reserve(to_size(most_dead_ends));
        dead_values_.reserve(to_size(most_dead_ends * groups));
    }

    /// Gives the rooms `ids` kinds that break no rule, or else leaves them as they were.
    template <class Rng>
    strand_outcome solve(const room_map_plan& plan, metered_draft& draft, span<const int> ids, effort how,
                         Rng& source) {
        begin(draft, ids, how);
        int at = 0;
        enter(plan, draft, at, source);
        while (at >= 0 && how_.steps-- > 0 && size_of(dead_ends_) < most_dead_ends_) {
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
                spread_late_visits(plan, draft, source);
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

    meter_values* values_before(int at) { return values_.data() + at * groups_; }
    meter_values* values_after(int at) { return values_before(at + 1); }
    meter_values* caps_after(int at) { return caps_.data() + at * groups_; }

    /// Looks ahead from the top: the most that may leave each room, if the rooms above are the best they can
    /// be.
    void begin(metered_draft& draft, span<const int> ids, effort how) {
        length_ = size_of(ids);
        first_layer_ = draft.rooms[ids.front()].layer;
        groups_ = draft.meters.groups;
        how_ = how;
        dead_ends_.clear();
        dead_values_.clear();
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

    template <class Rng>
    void enter(const room_map_plan& plan, const metered_draft& draft, int at, Rng& source) {
        place& here = places_[at];
        here.untried =
            here.given != 0
                ? here.given & ~draft.repeating(plan, here.id, here.given)
                : draft.fitting(
                      plan, here.id,
                      ~(how_.barred | (draft.is_in_open_diamond(here.id) ? how_.barred_in_diamonds : 0)));
        here.preferred = here.untried;
        for (const paced_count& count : draft.meters.counts) {
            if (!count.is_paced) {
                continue;
            }
            const room_kind_set helpful = here.preferred & count.helpful;
            if (helpful != 0 && helpful != here.preferred && is_due(at, count, source)) {
                here.preferred = helpful;
            }
        }
    }

    /// Whether to serve `count` now. If it can bear `spare` unhelpful rooms among the `choices` that are
    /// left, this room may be one with a chance of `spare` in `choices`. That spreads them evenly.
    template <class Rng>
    bool is_due(int at, const paced_count& count, Rng& source) {
        const int layer = first_layer_ + at;
        const int choices = count.choices_below[layer + length_ - at] - count.choices_below[layer];
        const int value = meter_table::value_of(values_before(at), count.meter);
        const int spare =
            meter_table::value_of(caps_after(at), count.meter) - value + (count.is_ceiling ? 0 : 1);
        const bool is_choice = count.choices_below[layer + 1] > count.choices_below[layer];
        return is_choice && spare < choices && source.below(choices) < how_.urgency * (choices - spare);
    }

    template <class Rng>
    room_kind_set pick_kind(const room_map_plan& plan, const place& here, Rng& source) const {
        const room_kind_set among =
            (here.untried & here.preferred) != 0 ? here.untried & here.preferred : here.untried;
        if (!has_several(among)) {
            return among;
        }
        const auto weight = [&](int kind) {
            return how_.urgency > 1 && plan.kinds[kind].share > 0 ? 1024 : plan.kinds[kind].weight;
        };
        int total = 0;
        for (const int kind : kinds_in{among}) {
            total += weight(kind);
        }
        int left = source.below(total);
        room_kind_set picked = 0;
        for (const int kind : kinds_in{among}) {
            picked = left >= 0 ? kind_bit(kind) : picked;
            left -= weight(kind);
        }
        return picked;
    }

    /// Carries the meters through the room at `at`. Returns whether they can still hold.
    bool advance(const metered_draft& draft, int at) {
        const int id = places_[at].id;
        bool holds = true;
        for (int group = 0; group < groups_; ++group) {
            const group_effect& effect = draft.meters.effect(first_layer_ + at, draft.kinds[id], group);
            const meter_values before = values_before(at)[group];
            values_after(at)[group] = effect.leaving(before);
            holds &= all_within(before, effect.most_entering(caps_after(at)[group]));
        }
        return holds;
    }

    void remember_dead_end(const room_map_plan& plan, const room_draft& draft, int at) {
        place& here = places_[at];
        dead_ends_.push_back({draft.kinds[here.id] & plan.never_twice, here.last_dead_end});
        here.last_dead_end = size_of(dead_ends_) - 1;
        for (int group = 0; group < groups_; ++group) {
            dead_values_.push_back(values_after(at)[group]);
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
        for (int at = 1; at < length_ && length_ <= longest_to_spread; ++at) {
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
    effort how_;
    int most_dead_ends_ = 0;
    int_indexed<place> places_;
    int_indexed<meter_values> values_; ///< What enters each room, for each group.
    int_indexed<meter_values> caps_;   ///< The most that may leave each room, for each group.
    int_indexed<dead_end> dead_ends_;
    int_indexed<meter_values> dead_values_;
};

} // namespace seedmason::detail
