#pragma once

// Required visits. The links divide the plane into faces. A walk from the map's left edge to its right that
// steps from a room, across the face beside it, to a room on that face's far side, meets every route exactly
// once. Giving one kind to the rooms of such a *cut* adds one visit to every route.

#include "deal.hpp"
#include "draft.hpp"
#include "plan.hpp"

#include <climits>
#include <optional>

namespace seedmason::detail {

class route_cutter {
public:
    route_cutter() = default;

    explicit route_cutter(const room_map_plan& plan)
        : model_{size_of(plan.layers), size_of(plan.layers)}, tried_{plan.most_rooms} {
        for (int layer = 0; layer <= plan.top(); ++layer) {
            const range above{layer == plan.top() ? model_.nowhere : layer + 1};
            const range below{layer == 0 ? model_.nowhere : layer - 1};
            model_.layers[layer].ids = range{layer};
            model_.rooms[layer] = {above, below, {}, layer, plan.layers[layer].allowed};
        }
        for (int kind = 0; kind < size_of(plan.kinds); ++kind) {
            cuts_[to_size(kind)] = plan.kinds[kind].cuts;
        }
    }

    /// Gives every route of `draft` the visits that the floors require.
    template <class Rng>
    std::optional<unmet_room_rule> cut_all(const room_map_plan& plan, room_draft& draft, Rng& rng) {
        const auto unmet = [](int kind) { return unmet_room_rule{unmet_room_rule::per_route, kind}; };
        if (const auto kind = schedule_visits(plan, rng)) {
            return unmet(*kind);
        }
        for (const route_visit visit : plan.shared_visits) {
            if (!cut(plan, draft, visit, rng)) {
                return unmet(visit.kind);
            }
        }
        const int visits = model_.gather({0, plan.top()}, [&](int layer) {
            return (model_.kinds[layer] & model_.rooms[layer].allowed) != 0;
        });
        // Cuts on calm layers keep to their own layer, so they go first, before a wandering one takes their
        // place.
        for (const bool calm : {true, false}) {
            for (int index = 0; index < visits; ++index) {
                const route_visit visit{lowest_bit(model_.kinds[model_.list[index]]), model_.list[index]};
                if (draft.layers[visit.layer].calm == calm &&
                    !cut_here_or_elsewhere(plan, draft, visit, rng)) {
                    return unmet(visit.kind);
                }
            }
        }
        return std::nullopt;
    }

private:
    /// How many layers a cut may stray from the layer of its visit. It keeps the cost of a cut constant.
    static constexpr int reach = 3;
    static constexpr int most_relocations = 12;

    /// Deals the visits to a model map of one route, which spreads them out and leaves each a layer of its
    /// own.
    template <class Rng>
    std::optional<int> schedule_visits(const room_map_plan& plan, Rng& rng) {
        for (int layer = 0; layer <= plan.top(); ++layer) {
            model_.kinds[layer] = plan.layers[layer].fixed;
        }
        return room_dealer{plan, model_}.deal(cuts_, rng);
    }

    template <class Rng>
    bool cut_here_or_elsewhere(const room_map_plan& plan, room_draft& draft, route_visit visit, Rng& rng) {
        const range layers = plan.kinds[visit.kind].free_layers;
        // On a map of few layers, a few windows cover them all.
        const int relocations = lesser(most_relocations, (layers.high - layers.low) / reach);
        for (int tries = 0; !cut(plan, draft, visit, rng); ++tries) {
            if (tries == relocations) {
                return false;
            }
            do {
                visit.layer = rng.between(layers.low, layers.high);
            } while (plan.layers[visit.layer].is_mixed());
        }
        return true;
    }

    /// Searches depth first for a cut near the visit's layer. The draft's list is the walk so far.
    template <class Rng>
    bool cut(const room_map_plan& plan, room_draft& draft, route_visit visit, Rng& rng) {
        const range window{greater(visit.layer - reach, 0), lesser(visit.layer + reach, plan.top())};
        for (int id = draft.layers[window.low].ids.low; id <= draft.layers[window.high].ids.high; ++id) {
            tried_[id] = 0;
        }
        if (plan.layers[visit.layer].is_mixed()) {
            rule_out_routes_already_served(draft, visit, window);
        }
        for (int length = 0;;) {
            // In quarter layers, and odd, so that no two layers are equally near it.
            const int aim = 4 * visit.layer + (draft.layers[visit.layer].calm ? 1 : 2 * rng.below(8) - 7);
            const int last = length == 0 ? draft.nowhere : draft.list[length - 1];
            const int next = best_step(plan, draft, visit, last, window, aim);
            if (next != draft.nowhere) {
                tried_[next] = 1;
                draft.kinds[next] = kind_bit(visit.kind);
                draft.list[length++] = next;
                if (next == draft.layers[draft.rooms[next].layer].ids.high) {
                    return true;
                }
            } else if (length == 0) {
                return false;
            } else {
                draft.kinds[last] = draft.rooms[last].allowed == 0 ? draft.kinds[last] : 0;
                --length;
            }
        }
    }

    /// The untried room nearest to `aim` that could follow `last` in the walk; `nowhere` if there is none.
    int best_step(const room_map_plan& plan, const room_draft& draft, route_visit visit, int last,
                  range window, int aim) const {
        const room_kind_set kind = kind_bit(visit.kind);
        int best = draft.nowhere;
        int least = INT_MAX;
        for_each_room_across(draft, last, window, [&](int id) {
            const draft_room& candidate = draft.rooms[id];
            const int distance = greater(4 * candidate.layer - aim, aim - 4 * candidate.layer);
            const bool serves_already =
                candidate.allowed == 0 && candidate.layer == visit.layer && draft.kinds[id] == kind;
            if (distance < least && tried_[id] == 0 &&
                (serves_already || (draft.kinds[id] == 0 && draft.fitting(plan, id, kind) != 0))) {
                best = id;
                least = distance;
            }
        });
        return best;
    }

    /// Visits the far side of the face to the right of `from`, or the map's left edge if that is `nowhere`.
    template <class Visitor>
    static void for_each_room_across(const room_draft& draft, int from, range window, Visitor visit) {
        if (from == draft.nowhere) {
            for (int layer = window.low; layer <= window.high; ++layer) {
                visit(draft.layers[layer].ids.low);
            }
            return;
        }
        visit(from + 1);
        for (const auto links : {&draft_room::exits, &draft_room::entries}) {
            // The face goes on for as long as its two sides lead to different rooms.
            for (int right = from + 1;
                 (draft.rooms[right - 1].*links).high != (draft.rooms[right].*links).low;) {
                right = (draft.rooms[right].*links).low;
                if (!window.contains(draft.rooms[right].layer)) {
                    break;
                }
                visit(right);
            }
        }
    }

    /// Marks what lies above and below the visit's fixed rooms as tried, so that the cut must pass through
    /// them.
    void rule_out_routes_already_served(const room_draft& draft, route_visit visit, range window) {
        for (int fixed = draft.layers[visit.layer].ids.low; fixed <= draft.layers[visit.layer].ids.high;
             ++fixed) {
            for (const auto links : {&draft_room::exits, &draft_room::entries}) {
                range run = draft.kinds[fixed] == kind_bit(visit.kind) ? draft.rooms[fixed].*links
                                                                       : range{draft.nowhere};
                while (run.low != draft.nowhere && window.contains(draft.rooms[run.low].layer)) {
                    for (int id = run.low; id <= run.high; ++id) {
                        tried_[id] = 1;
                    }
                    run = {(draft.rooms[run.low].*links).low, (draft.rooms[run.high].*links).high};
                }
            }
        }
    }

    room_draft model_;
    room_quotas cuts_{};
    room_table<std::uint16_t> tried_;
};

} // namespace seedmason::detail
