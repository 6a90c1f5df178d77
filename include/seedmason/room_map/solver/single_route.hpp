#pragma once

// One route on its own: a map with one room in each layer. If no such route obeys the rules, no map does. One
// that does shows the solver what a section of a long map must leave for later, and which kinds the route of
// an `on_some_route` rule may have.

#include "../plan/plan.hpp"
#include "metered_draft.hpp"
#include "strand_search.hpp"

#include <cstdint>
#include <optional>
#include <utility>

namespace seedmason::detail {

class single_route {
public:
    /// It obeys the rules for every route, and the rule `some_route` if there is one.
    single_route(const room_map_plan& plan, std::optional<rule_source> some_route)
        : route_{plan, size_of(plan.layers), some_route}, ids_(plan.layers.size()) {
        route_.top = plan.top();
        for (int layer = 0; layer <= plan.top(); ++layer) {
            const range exit{layer == plan.top() ? route_.finish : layer + 1};
            const range entry{layer == 0 ? route_.start : layer - 1};
            route_.layers[layer].ids = range{layer};
            route_.rooms[layer] = {exit, entry, {}, layer, plan.layers[layer].offered};
            ids_[layer] = layer;
        }
    }

    int quads() const { return route_.meters.quads; }

    /// Draws a new route.
    template <class Rng>
    strand_outcome draw(const room_map_plan& plan, strand_search& search, strand_effort how, Rng& source) {
        for (const int id : ids_) {
            route_.set_kind(id, 0);
        }
        return search.solve(plan, route_, ids_, how, source);
    }

    /// Makes `draft` end at `layer`, so that any route which leaves it can go on as this one does. What a
    /// count has to spare is shared out evenly, so that the lowest layers do not use it all.
    void end_section(int layer, metered_draft& draft) {
        draft.kinds[draft.finish] = route_.kinds[route_.rooms[layer].exits.low];
        if (layer == route_.top) {
            draft.reset_end_caps();
            return;
        }
        route_.measure(layer + 1, layer);
        for (int meter = 0; meter < size_of(route_.meters.tabulated); ++meter) {
            draft.most_entering(draft.finish, meter) = route_.most_entering(layer + 1, meter);
        }
        for (const paced_count& count : route_.meters.counts) {
            const int value = route_.leaving(layer, count.meter);
            int& cap = draft.most_entering(draft.finish, count.meter);
            cap = value + static_cast<int>(std::int64_t{cap - value} * (layer + 1) / size_of(ids_));
        }
    }

    /// Sets `safe` to kinds for each layer, such that any route of them obeys the rule `some_route`. They
    /// include this route's own, and as many others as its meters can bear.
    void find_safe_kinds(const room_map_plan& plan, int_indexed<room_kind_set>& safe) {
        const meter_table& meters = route_.meters;
        route_.measure(0, 0);
        for (const int layer : ids_) {
            safe[layer] = plan.layers[layer].offered;
        }
        for (int meter = meters.first_own_meter; meter < size_of(meters.tabulated); ++meter) {
            int worst = meters.tabulated[meter].start;
            for (const int layer : ids_) {
                const int entering = std::exchange(worst, 0);
                const int most = route_.most_entering(route_.rooms[layer].exits.low, meter);
                for (const int kind : kinds_in{safe[layer]}) {
                    const meter_effect effect = meters.tabulated[meter].effect(layer, kind);
                    if (entering <= effect.most_entering(most)) {
                        worst = greater(worst, effect.leaving(entering));
                    } else {
                        safe[layer] &= ~kind_bit(kind);
                    }
                }
            }
        }
    }

private:
    metered_draft route_;
    int_indexed<int> ids_;
};

} // namespace seedmason::detail
