#pragma once

// Where the rooms stand.

#include "draft.hpp"
#include "plan.hpp"
#include "plan_shape.hpp"
#include "slopes.hpp"

#include <cstdint>

namespace seedmason::detail {

/// The calm of an attempt in which every layer is calm.
inline constexpr int full_room_calm = 8;

/// Draws each layer's room count. About `calm` in `full_room_calm` of the layers repeat the count below them
/// and have no forks leading in, as far as their own counts allow.
template <class Rng>
void draw_layer_sizes(const room_map_plan& plan, room_draft& draft, int calm, Rng& rng) {
    int below = plan.layers[0].rooms.low;
    draft.layers[0] = {{0, below - 1}, 0, calm == full_room_calm};
    for (int index = 1; index <= plan.top(); ++index) {
        const room_layer_plan& rules = plan.layers[index];
        draft_layer& layer = draft.layers[index];
        layer.calm = calm > 0 && rng.below(full_room_calm) < calm;
        layer.fan = layer.calm ? 1 : rules.usual_fan;
        const int most = greater(rules.rooms.low, lesser(rules.rooms.high, below * layer.fan));
        const int size = layer.calm ? most : rules.rooms.low + rng.below(most - rules.rooms.low + 1);
        if (size > below * layer.fan) {
            layer.fan = divide_rounding_up(size, below);
        }
        const int first = draft.layers[index - 1].ids.high + 1;
        layer.ids = {first, first + size - 1};
        below = size;
    }
}

/// Spreads each layer's rooms evenly over the width, with jitter, and gives fixed rooms their kinds.
template <class Rng>
void place_rooms(const room_map_plan& plan, room_draft& draft, Rng& rng) {
    const point jitter = plan.jitter;
    const range unlinked{draft.nowhere};
    for (int index = 0; index <= plan.top(); ++index) {
        const room_layer_plan rules = plan.layers[index];
        const draft_layer layer = draft.layers[index];
        const int jitter_y = index == 0 ? 0 : jitter.y;
        const int lowest = index * plan.layer_spacing + (index == plan.top() ? plan.boss_rise : 0) - jitter_y;
        for (int place = 0; place < layer.size(); ++place) {
            const auto x = static_cast<int>(std::int64_t{place + 1} * plan.width / (layer.size() + 1));
            const auto [right, up] = rng.below_each(2 * jitter.x + 1, 2 * jitter_y + 1);
            const int id = layer.ids.low + place;
            draft.rooms[id] = {unlinked, unlinked, {x - jitter.x + right, lowest + up}, index, rules.allowed};
            draft.kinds[id] = rules.is_mixed() ? plan.lineups[rules.lineup + place] : rules.fixed;
        }
    }
}

inline void measure_widest_links(room_draft& draft) {
    for (draft_layer& layer : draft.layers) {
        layer.widest_link = 0;
    }
    for (int id = 0, end = draft.first_boss(); id < end; ++id) {
        const draft_room& from = draft.rooms[id];
        const int leftwards = from.position.x - draft.rooms[from.exits.low].position.x;
        const int rightwards = draft.rooms[from.exits.high].position.x - from.position.x;
        int& widest = draft.layers[from.layer + 1].widest_link;
        widest = greater(widest, greater(leftwards, rightwards));
    }
}

/// Pulls each room towards the height of its left neighbour until no links can cross (see slopes.hpp).
inline void flatten_layers(const room_map_plan& plan, room_draft& draft) {
    measure_widest_links(draft);
    const auto least_rise = static_cast<std::uint64_t>(plan.layer_spacing - 2 * plan.jitter.y);
    const int top = plan.top();
    for (int id = draft.layers[1].ids.low + 1, end = draft.size(); id < end; ++id) {
        const draft_room& left = draft.rooms[id - 1];
        draft_room& next = draft.rooms[id];
        const int widest = greater(draft.layers[next.layer].widest_link,
                                   draft.layers[lesser(next.layer + 1, top)].widest_link);
        // The first room of a layer has no left neighbour; against upright links any step is flat enough.
        const room_slope links{least_rise, static_cast<std::uint64_t>(left.layer == next.layer ? widest : 0)};
        const room_slope step{distance_between(left.position.y, next.position.y),
                              greater<std::uint64_t>(1, distance_between(left.position.x, next.position.x))};
        if (!step.flatter_than(links)) {
            const int most = links.most_rise_over(step.run);
            next.position.y = left.position.y + (next.position.y > left.position.y ? most : -most);
        }
    }
}

} // namespace seedmason::detail
