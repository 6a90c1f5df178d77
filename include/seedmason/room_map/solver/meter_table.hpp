#pragma once

// The meters that a draft must keep, and what each room does to them.

#include "../plan/plan.hpp"
#include "meter_quad.hpp"

#include <optional>
#include <utility>

namespace seedmason::detail {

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
        quads = (size_of(tabulated) + quad_size - 1) / quad_size;
        if (quads > 0) {
            tabulate_effects(plan);
            tabulate_counts(plan);
        }
    }

    int_indexed<route_meter> tabulated;
    int first_own_meter = 0; ///< The meters from this one on are those of `some_route`.
    int quads = 0;
    int_indexed<paced_count> counts; ///< Minimums come before maximums.
    room_kind_set named = 0; ///< The kinds that rules for every route name. To those, all others are alike.
    room_kind_set due_late = 0; ///< The kinds that other meters demand, but only at the last moment.

    /// A row has each quad's effect of a room of `kind` in `layer`. With no kind, that is the best of the
    /// layer's kinds for each meter.
    int row_of(int layer, room_kind_set kind) const {
        const layer_rows rows = rows_[layer];
        const int of_kind = rows.first_kind + kind_index(kind) * quads;
        return kind == 0 ? rows.best : of_kind;
    }

    const quad_effect& effect(int row, int quad) const { return effects_[row + quad]; }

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
            if (meter.rule.type == route_rule_type::count && meter.asks_for_helpful &&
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
                    add_row(layer, kind_bit(kind));
                }
            }
            if (rules_change || plan.layers[layer].offered != plan.layers[layer - 1].offered) {
                rows.best = size_of(effects_);
                add_row(layer, plan.layers[layer].offered);
            }
            rows_.push_back(rows);
        }
    }

    void add_row(int layer, room_kind_set kinds) {
        for (int meter = 0; meter < size_of(tabulated); ++meter) {
            quad_effect& quad = meter % quad_size == 0 ? effects_.emplace_back() : effects_.back();
            quad.set(place_in_quad(meter), tabulated[meter].best_effect(layer, kinds));
        }
    }

    void tabulate_counts(const room_map_plan& plan) {
        for (int meter = 0; meter < size_of(tabulated); ++meter) {
            const route_meter& counted = tabulated[meter];
            if (counted.rule.type != route_rule_type::count) {
                due_late |= counted.demanded();
                continue;
            }
            paced_count count{meter, counted.asks_for_helpful, counted.helpful,
                              int_indexed<int>(plan.layers.size() + 1)};
            for (int layer = 0; layer <= plan.top(); ++layer) {
                const room_kind_set offered =
                    counted.rule.layers.contains(layer) ? plan.layers[layer].offered : 0;
                const bool has_choice = (offered & count.helpful) != 0 && (offered & ~count.helpful) != 0;
                count.choices_below[layer + 1] = count.choices_below[layer] + (has_choice ? 1 : 0);
            }
            counts.insert(counted.asks_for_helpful ? counts.begin() : counts.end(), std::move(count));
        }
    }

    int_indexed<quad_effect> effects_;
    int_indexed<layer_rows> rows_;
};

} // namespace seedmason::detail
