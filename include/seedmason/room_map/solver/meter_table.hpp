#pragma once

// The meters of a plan, tabulated. They come in groups of four, which compilers handle as one vector.

#include "../plan/meter.hpp"
#include "../plan/plan.hpp"

#include <array>
#include <cfloat>
#include <cstddef>
#include <optional>
#include <utility>

namespace seedmason::detail {

inline constexpr int meters_per_group = 4;

/// A number for each meter of a group. Compilers take the highest of four `float`s in one instruction, which
/// they do not for `int`s.
///
/// Nothing is rounded: meters are whole numbers that are only added, subtracted and compared. A cap, and so a
/// value that obeys the rules, is at most `meter_ceiling`, and a room adds or takes at most twice that.
using meter_values = std::array<float, meters_per_group>;
static_assert(3 * meter_ceiling <= 1 << FLT_MANT_DIG, "a float must hold each sum exactly");

/// Where a meter stands in its group.
constexpr std::size_t place_of(int meter) {
    return to_size(meter % meters_per_group);
}

/// One meter's number, from an entry for each group.
inline float& value_of(meter_values* groups, int meter) {
    return groups[meter / meters_per_group][place_of(meter)];
}

template <class Each>
SEEDMASON_ALWAYS_INLINE meter_values for_group(Each each) {
    meter_values values;
    for (std::size_t meter = 0; meter < values.size(); ++meter) {
        values[meter] = each(meter);
    }
    return values;
}

SEEDMASON_ALWAYS_INLINE meter_values highest_of(const meter_values& a, const meter_values& b) {
    return for_group([&](std::size_t meter) { return greater(a[meter], b[meter]); });
}

SEEDMASON_ALWAYS_INLINE meter_values lowest_of(const meter_values& a, const meter_values& b) {
    return for_group([&](std::size_t meter) { return lesser(a[meter], b[meter]); });
}

SEEDMASON_ALWAYS_INLINE bool all_within(const meter_values& values, const meter_values& caps) {
    const meter_values spare = for_group([&](std::size_t meter) { return caps[meter] - values[meter]; });
    return lesser(lesser(spare[0], spare[2]), lesser(spare[1], spare[3])) >= 0;
}

/// A `meter_effect` for each meter of a group.
struct group_effect {
    meter_values add{};
    meter_values least{};
    meter_values cap{};

    basic_meter_effect<float> operator[](std::size_t meter) const {
        return {add[meter], least[meter], cap[meter]};
    }

    SEEDMASON_ALWAYS_INLINE meter_values leaving(const meter_values& entering) const {
        return for_group([&](std::size_t meter) { return (*this)[meter].leaving(entering[meter]); });
    }

    SEEDMASON_ALWAYS_INLINE meter_values most_entering(const meter_values& most) const {
        return for_group([&](std::size_t meter) { return (*this)[meter].most_entering(most[meter]); });
    }
};

/// A meter of a `count` rule, which a strand paces so that visits are spread along it.
struct paced_count {
    int meter = 0;
    bool is_minimum = false;
    room_kind_set helpful = 0;
    /// For each layer, how many of those under it offer both helpful kinds and others.
    int_indexed<int> choices_below;
};

class meter_table {
public:
    /// Tabulates the meters for every route, and then those of the rule `some_route`, if there is one.
    meter_table(const room_map_plan& plan, std::optional<rule_source> some_route) {
        for (const route_meter& meter : plan.meters) {
            if (!meter.rule.some_route) {
                tabulated.push_back(meter);
                named |= meter.rule.kinds | meter.rule.others;
            }
        }
        add_sum_of_minimums(plan);
        first_own_meter = size_of(tabulated);
        for (const route_meter& meter : plan.meters) {
            if (meter.rule.some_route && some_route == meter.rule.source) {
                tabulated.push_back(meter);
            }
        }
        groups = (size_of(tabulated) + meters_per_group - 1) / meters_per_group;
        if (groups > 0) {
            tabulate_effects(plan);
            tabulate_counts(plan);
        }
    }

    int_indexed<route_meter> tabulated;
    int first_own_meter = 0; ///< The meters from this one on are those of `some_route`.
    int groups = 0;
    int_indexed<paced_count> counts; ///< Minimums come before maximums.
    room_kind_set named = 0; ///< The kinds that rules for every route name. To those, all others are alike.
    room_kind_set due_late = 0; ///< The kinds that other meters demand, but only at the last moment.

    /// A row has each group's effect of a room of `kind` in `layer`. With no kind, that is the best of the
    /// layer's kinds for each meter.
    int row_of(int layer, room_kind_set kind) const {
        const layer_rows rows = rows_[layer];
        const int of_kind = rows.first_kind + kind_index(kind) * groups;
        return kind == 0 ? rows.best : of_kind;
    }

    const group_effect& effect(int row, int group) const { return effects_[row + group]; }
    const group_effect& effect(int layer, room_kind_set kind, int group) const {
        return effect(row_of(layer, kind), group);
    }

private:
    /// Places in `effects_`. Neighbouring layers share them where they can.
    struct layer_rows {
        int first_kind = 0;
        int best = 0;
    };

    /// Counts that ask for different kinds also ask, together, for their sum. Where that is much of a route,
    /// a meter of its own tells a search early that it has no rooms to waste.
    void add_sum_of_minimums(const room_map_plan& plan) {
        planned_rule sum{{}, route_rule_type::count, 0, 0, at_least(0), 0, {0, plan.top()}};
        for (const route_meter& meter : tabulated) {
            if (meter.rule.type == route_rule_type::count && meter.names_helpful &&
                (meter.helpful & sum.kinds) == 0) {
                sum.kinds |= meter.helpful;
                sum.visits.low += meter.start;
            }
        }
        if (has_several(sum.kinds) && 3 * sum.visits.low >= size_of(plan.layers)) {
            tabulated.push_back(visits_owed(sum));
        }
    }

    void tabulate_effects(const room_map_plan& plan) {
        layer_rows rows;
        rows_.reserve(plan.layers.size());
        for (int layer = 0; layer <= plan.top(); ++layer) {
            bool rules_change = layer == 0;
            for (const route_meter& meter : tabulated) {
                rules_change |= meter.rule.layers.contains(layer) != meter.rule.layers.contains(layer - 1);
            }
            if (rules_change) {
                rows.first_kind = size_of(effects_);
                for (int kind = 0; kind < size_of(plan.kinds); ++kind) {
                    add_row_for_kind(layer, kind);
                }
            }
            if (rules_change || plan.layers[layer].offered != plan.layers[layer - 1].offered) {
                rows.best = size_of(effects_);
                add_row_for_best(rows.first_kind, plan.layers[layer].offered);
            }
            rows_.push_back(rows);
        }
    }

    void add_row_for_kind(int layer, int kind) {
        for (int meter = 0; meter < size_of(tabulated); ++meter) {
            const std::size_t place = place_of(meter);
            group_effect& group = place == 0 ? effects_.emplace_back() : effects_.back();
            const meter_effect effect = tabulated[meter].effect(layer, kind);
            group.add[place] = static_cast<float>(effect.add);
            group.least[place] = static_cast<float>(effect.least);
            group.cap[place] = static_cast<float>(effect.cap);
        }
    }

    void add_row_for_best(int first_kind, room_kind_set offered) {
        for (int group = 0; group < groups; ++group) {
            group_effect best = effects_[first_kind + lowest_bit(offered) * groups + group];
            for (const int kind : kinds_in{offered}) {
                const group_effect& next = effects_[first_kind + kind * groups + group];
                best = {lowest_of(best.add, next.add), lowest_of(best.least, next.least),
                        highest_of(best.cap, next.cap)};
            }
            effects_.push_back(best);
        }
    }

    void tabulate_counts(const room_map_plan& plan) {
        for (int meter = 0; meter < size_of(tabulated); ++meter) {
            const route_meter& counted = tabulated[meter];
            if (counted.rule.type != route_rule_type::count) {
                due_late |= counted.demanded();
                continue;
            }
            paced_count count{meter, counted.names_helpful, counted.helpful,
                              int_indexed<int>(plan.layers.size() + 1)};
            for (int layer = 0; layer <= plan.top(); ++layer) {
                const room_kind_set offered =
                    counted.rule.layers.contains(layer) ? plan.layers[layer].offered : 0;
                const bool has_choice = (offered & count.helpful) != 0 && (offered & ~count.helpful) != 0;
                count.choices_below[layer + 1] = count.choices_below[layer] + (has_choice ? 1 : 0);
            }
            counts.insert(counted.names_helpful ? counts.begin() : counts.end(), std::move(count));
        }
    }

    int_indexed<group_effect> effects_;
    int_indexed<layer_rows> rows_;
};

} // namespace seedmason::detail
