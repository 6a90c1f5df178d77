#pragma once

// Required visits. The links divide the plane into faces. A walk from the map's left edge to its right that
// steps from a room, across the face beside it, to a room on that face's far side, meets every route exactly
// once. Giving one kind to the rooms of such a *cut* adds one visit to every route.

#include "deal.hpp"
#include "draft.hpp"
#include "plan.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace seedmason::detail {

/// A required visit of `kind` at or near `layer`.
struct route_visit {
    int kind = 0;
    int layer = 0;
};

/// Draws the cuts that the floors of the `per_route` rules require.
class route_cutter {
public:
    route_cutter() = default;

    static int words_for(const room_map_plan& plan) {
        return room_draft::words_for(plan.layers.size(), plan.layers.size()) +
               room_arena::words_for<std::uint16_t>(plan.most_rooms + 1);
    }

    route_cutter(const room_map_plan& plan, room_arena& arena)
        : model_{plan.layers.size(), plan.layers.size(), arena}, tried_{arena.take<std::uint16_t>(
                                                                     plan.most_rooms + 1)} {
        tried_.fill(1);
        for (int layer = 0; layer <= plan.top(); ++layer) {
            const range above{layer == plan.top() ? model_.nowhere : layer + 1};
            const range below{layer == 0 ? model_.nowhere : layer - 1};
            model_.layers[layer].ids = range{layer};
            model_.rooms[layer] = {above, below, {}, layer, plan.layers[layer].allowed};
        }
        for (int kind = 0; kind < plan.kinds.size(); ++kind) {
            cuts_[to_size(kind)] = plan.kinds[kind].cuts;
        }
    }

    /// Gives every route of `draft` the visits that the floors require.
    template <class Rng>
    unmet_room_rule cut_all(const room_map_plan& plan, room_draft& draft, Rng& source) {
        const auto unmet = [](int kind) { return unmet_room_rule{unmet_room_rule::per_route, kind}; };
        if (const auto kind = schedule_visits(plan, source)) {
            return unmet(*kind);
        }
        for (int layer = 0; layer <= plan.top(); ++layer) {
            for (room_kind_set kinds = plan.layers[layer].shared; kinds != 0; kinds &= kinds - 1) {
                if (!cut(plan, draft, {lowest_bit(kinds), layer}, source)) {
                    return unmet(lowest_bit(kinds));
                }
            }
        }
        int visits = 0;
        for_each_room_where(
            {0, plan.top()},
            [&](int layer) { return (model_.kinds[layer] & model_.rooms[layer].allowed) != 0; },
            [&](int layer) { model_.list[visits++] = layer; });
        // Cuts on calm layers keep to their own layer, so they go before any that may wander into it.
        for (const bool calm : {true, false}) {
            for (int index = 0; index < visits; ++index) {
                const route_visit visit{lowest_bit(model_.kinds[model_.list[index]]), model_.list[index]};
                if (draft.layers[visit.layer].calm == calm &&
                    !cut_here_or_elsewhere(plan, draft, visit, source)) {
                    return unmet(visit.kind);
                }
            }
        }
        return {};
    }

private:
    /// How many layers a cut may stray from the layer of its visit. It keeps the cost of a cut constant.
    static constexpr int reach = 3;
    static constexpr int most_relocations = 12;

    /// The room on one side of a face, or `nowhere`, for each layer within reach.
    using face_side = std::array<int, 2 * reach + 1>;

    /// Deals the visits to a model map of one route, which gives each a layer of its own.
    template <class Rng>
    std::optional<int> schedule_visits(const room_map_plan& plan, Rng& source) {
        for (int layer = 0; layer <= plan.top(); ++layer) {
            model_.kinds[layer] = plan.layers[layer].fixed;
        }
        return room_dealer{plan, model_, source}.deal(cuts_, source);
    }

    template <class Rng>
    bool cut_here_or_elsewhere(const room_map_plan& plan, room_draft& draft, route_visit visit, Rng& source) {
        const range layers = plan.kinds[visit.kind].free_layers;
        // On a map of few layers, a few windows cover them all.
        const int relocations = lesser(most_relocations, (layers.high - layers.low) / reach);
        for (int tries = 0; !cut(plan, draft, visit, source); ++tries) {
            if (tries == relocations) {
                return false;
            }
            const int layer = source.between(layers.low, layers.high);
            visit.layer = plan.layers[layer].fixed == 0 ? layer : visit.layer;
        }
        return true;
    }

    /// Searches depth first for a cut near the visit's layer. The draft's list is the walk so far.
    template <class Rng>
    bool cut(const room_map_plan& plan, room_draft& draft, route_visit visit, Rng& source) {
        const range window{greater(visit.layer - reach, 0), lesser(visit.layer + reach, plan.top())};
        for (int id = draft.layers[window.low].ids.low; id <= draft.layers[window.high].ids.high; ++id) {
            tried_[id] = 0;
        }
        if (plan.layers[visit.layer].is_mixed()) {
            rule_out_routes_already_served(draft, visit, window);
        }
        for (int length = 0;;) {
            const int last = length == 0 ? draft.nowhere : draft.list[length - 1];
            const int sway = draft.layers[visit.layer].calm ? 0 : source.below(8);
            const int next =
                best_step(plan, draft, visit, rooms_across(draft, last, visit.layer, window), sway);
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

    /// The first untried room of `across` that could join the cut; `nowhere` if there is none.
    int best_step(const room_map_plan& plan, const room_draft& draft, route_visit visit,
                  const face_side& across, int sway) const {
        // Each order starts near the visit's layer, which is at `reach`, and works outwards. Taking a new one
        // at each step makes the cut ragged, so that it does not fill one layer with one kind.
        static constexpr std::array<face_side, 8> orders{{{3, 4, 2, 5, 1, 6, 0},
                                                          {3, 2, 4, 1, 5, 0, 6},
                                                          {4, 3, 5, 2, 6, 1, 0},
                                                          {2, 3, 1, 4, 0, 5, 6},
                                                          {4, 5, 3, 6, 2, 1, 0},
                                                          {2, 1, 3, 0, 4, 5, 6},
                                                          {5, 4, 6, 3, 2, 1, 0},
                                                          {1, 2, 0, 3, 4, 5, 6}}};
        const room_kind_set kind = kind_bit(visit.kind);
        for (const int place : orders[to_size(sway)]) {
            const int id = across[to_size(place)];
            const bool serves_already =
                place == reach && draft.rooms[id].allowed == 0 && draft.kinds[id] == kind;
            if (tried_[id] == 0 &&
                (serves_already || (draft.kinds[id] == 0 && draft.fitting(plan, id, kind) != 0))) {
                return id;
            }
        }
        return draft.nowhere;
    }

    /// The far side of the face to the right of `from`, or the map's left edge if that is `nowhere`.
    static face_side rooms_across(const room_draft& draft, int from, int middle, range window) {
        face_side across;
        across.fill(draft.nowhere);
        const auto note = [&](int id) { across[to_size(draft.rooms[id].layer - middle + reach)] = id; };
        if (from == draft.nowhere) {
            for (int layer = window.low; layer <= window.high; ++layer) {
                note(draft.layers[layer].ids.low);
            }
            return across;
        }
        note(from + 1);
        for (const auto links : {&draft_room::exits, &draft_room::entries}) {
            // The face goes on for as long as its two sides lead to different rooms.
            for (int right = from + 1;
                 (draft.rooms[right - 1].*links).high != (draft.rooms[right].*links).low;) {
                right = (draft.rooms[right].*links).low;
                if (!window.contains(draft.rooms[right].layer)) {
                    break;
                }
                note(right);
            }
        }
        return across;
    }

    /// Marks all above and below the visit's fixed rooms as tried, so that the cut must pass through them.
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
