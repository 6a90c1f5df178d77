#pragma once

// An `on_some_route` rule is met by picking a route, and narrowing the kinds that its rooms may take.

#include "../plan/plan.hpp"
#include "draft.hpp"
#include "single_route.hpp"

namespace seedmason::detail {

struct reserved_route {
    reserved_route(const room_map_plan& plan, rule_source rule)
        : example{plan, rule}, safe_kinds(plan.layers.size()), ids(plan.layers.size()) {}

    single_route example;
    int_indexed<room_kind_set> safe_kinds; ///< For each layer, from `example`.
    int_indexed<int> ids;                  ///< The route's room in each layer.

    /// Leads the route on through `layers`, the top of the draft. Returns whether it found a way.
    template <class Rng>
    bool extend(const room_map_plan& plan, room_draft& draft, range layers, Rng& source) {
        constexpr int most_walks = 16;
        for (int walk = 0; walk < most_walks; ++walk) {
            if (walk_at_random(plan, draft, layers, source)) {
                narrow_rooms(plan, draft, layers);
                return true;
            }
        }
        return false;
    }

private:
    room_kind_set safe_in(const room_map_plan& plan, const room_draft& draft, int id) const {
        const room_kind_set safe = safe_kinds[draft.rooms[id].layer];
        return draft.kinds[id] != 0 ? draft.kinds[id] & safe : draft.fitting(plan, id, safe);
    }

    template <class Rng>
    bool walk_at_random(const room_map_plan& plan, const room_draft& draft, range layers, Rng& source) {
        for (int layer = layers.low; layer <= layers.high; ++layer) {
            const range choices = layer == 0 ? draft.layers[0].ids : draft.rooms[ids[layer - 1]].exits;
            int usable = 0;
            for (int id = choices.low; id <= choices.high; ++id) {
                // Each usable room so far has the same chance to be the one kept.
                if (safe_in(plan, draft, id) != 0 && (++usable == 1 || source.below(usable) == 0)) {
                    ids[layer] = id;
                }
            }
            if (usable == 0) {
                return false;
            }
        }
        return true;
    }

    /// A room that has one kind left takes it now, so that the strands around it can see it.
    void narrow_rooms(const room_map_plan& plan, room_draft& draft, range layers) const {
        for (int layer = layers.low; layer <= layers.high; ++layer) {
            room_kind_set& allowed = draft.rooms[ids[layer]].allowed;
            allowed &= safe_kinds[layer];
            if (draft.kinds[ids[layer]] == 0 && !has_several(allowed)) {
                draft.kinds[ids[layer]] = draft.fitting(plan, ids[layer], allowed);
            }
        }
    }
};

} // namespace seedmason::detail
