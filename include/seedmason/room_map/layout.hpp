#pragma once

// Where the rooms stand.

#include "draft.hpp"
#include "plan.hpp"
#include "plan_shape.hpp"
#include "slopes.hpp"

#include <cstdint>
#include <utility>

namespace seedmason::detail {

/// The calm of an attempt in which every layer is calm.
inline constexpr int full_room_calm = 8;

inline constexpr int gap_fraction_bits = 20;

/// The gap between `rooms` rooms, rounded up so finely that i gaps, rounded down, are exactly
/// `i * width / (rooms + 1)` for every i up to the limit on rooms.
inline std::int64_t fixed_point_gap(int width, int rooms) {
    return ((std::int64_t{width} << gap_fraction_bits) + rooms) / (rooms + 1);
}

/// Draws each layer's room count. About `calm` in `full_room_calm` of the layers repeat the count below them
/// and have no forks leading in, as far as their own counts allow.
template <class Rng>
void draw_layer_sizes(const room_map_plan& plan, room_draft& draft, int calm, Rng& source) {
    int below = plan.layers[0].rooms.low;
    draft.layers[0] = {{0, below - 1}, fixed_point_gap(plan.width, below), 0, calm == full_room_calm};
    for (int index = 1; index <= plan.top(); ++index) {
        const room_layer_plan& rules = plan.layers[index];
        draft_layer& layer = draft.layers[index];
        layer.calm = calm > 0 && source.below(full_room_calm) < calm;
        layer.fan = layer.calm ? 1 : rules.usual_fan;
        const int most = greater(rules.rooms.low, lesser(rules.rooms.high, below * layer.fan));
        // The first draw need not wait for the size below, and is nearly always the last.
        int size = layer.calm ? most : rules.rooms.low + source.below(rules.rooms.high - rules.rooms.low + 1);
        if (SEEDMASON_UNLIKELY(size > most)) {
            size = source.between(rules.rooms.low, most);
        }
        if (SEEDMASON_UNLIKELY(size > below * layer.fan)) {
            layer.fan = divide_rounding_up(size, below);
        }
        const int first = draft.layers[index - 1].ids.high + 1;
        layer.ids = {first, first + size - 1};
        layer.gap = fixed_point_gap(plan.width, size);
        below = size;
    }
}

/// The rooms of a layer whose places before jitter are on either side of `x`; one room, past either end.
/// Jitter is under half a gap, so no other room can be nearer to `x`.
SEEDMASON_ALWAYS_INLINE range flanking_rooms(const room_map_plan& plan, range layer, int x) {
    // Multiplying by the inverse errs by under a quarter of a unit of `x`, and places are whole units.
    const std::uint64_t scaled =
        std::uint64_t{static_cast<std::uint32_t>(x)} * static_cast<std::uint32_t>(layer.high - layer.low + 2);
    const int beyond = layer.low + static_cast<int>(multiply_wide(scaled, plan.inverse_width).high);
    return {greater(beyond - 1, layer.low), lesser(beyond, layer.high)};
}

/// Spreads each layer's rooms evenly over the width, with jitter. Until they are linked, a room's exits are
/// the rooms above that flank it.
template <class Rng>
void place_rooms(const room_map_plan& plan, room_draft& draft, Rng& source) {
    const point jitter = plan.jitter;
    const range unlinked{draft.nowhere};
    const int top = plan.top();
    // One loop for the whole map: a loop for each layer would end at random, and mispredict every time.
    for (int id = 0, index = 0, end = draft.size(); id < end; ++id) {
        const draft_layer& layer = draft.layers[index];
        const range above = draft.layers[lesser(index + 1, top)].ids;
        const auto [right, up] = source.below_each(2 * jitter.x + 1, 2 * jitter.y + 1);
        const int x =
            static_cast<int>(((id - layer.ids.low + 1) * layer.gap) >> gap_fraction_bits) - jitter.x + right;
        const int y = index * plan.layer_spacing - jitter.y + up;
        const int next_index = index + static_cast<int>(id == layer.ids.high);
        draft.rooms[id] = {
            flanking_rooms(plan, above, x), unlinked, {x, y}, index, plan.layers[index].allowed};
        draft.kinds[id] = plan.layers[index].fixed;
        index = next_index;
    }
    for (int id = 0; id <= draft.layers[0].ids.high; ++id) {
        draft.rooms[id].position.y = 0;
    }
    for (int id = draft.first_boss(); id < draft.size(); ++id) {
        draft.rooms[id].position.y += plan.boss_rise;
        draft.rooms[id].exits = unlinked;
    }
}

/// Gives each room of a mixed layer its own one of the layer's kinds.
inline void place_lineups(const room_map_plan& plan, room_draft& draft) {
    for (int index = 0; index <= plan.top(); ++index) {
        for (int place = 0; plan.layers[index].is_mixed() && place < draft.layers[index].size(); ++place) {
            draft.kinds[draft.layers[index].ids.low + place] =
                kind_bit(plan.lineups[to_size(plan.layers[index].lineup + place)]);
        }
    }
}

/// Finds the widest link that touches each layer.
inline void measure_widest_links(room_draft& draft) {
    draft.layers.back().widest_link = 0;
    int widest = 0;
    int layer_so_far = 0;
    for (int id = 0, end = draft.first_boss(); id < end; ++id) {
        const draft_room& from = draft.rooms[id];
        const int leftwards = from.position.x - draft.rooms[from.exits.low].position.x;
        const int rightwards = draft.rooms[from.exits.high].position.x - from.position.x;
        // All ones within a layer, and 0 on entering the next, where the running maximum starts again.
        const int same_layer = from.layer - std::exchange(layer_so_far, from.layer) - 1;
        widest = greater(widest & same_layer, greater(leftwards, rightwards));
        draft.layers[from.layer].widest_link = widest;
    }
    int from_below = 0;
    for (draft_layer& layer : draft.layers) {
        from_below = std::exchange(layer.widest_link, greater(layer.widest_link, from_below));
    }
}

/// Pulls each room towards the height of its left neighbour until no links can cross (see slopes.hpp).
inline void flatten_layers(const room_map_plan& plan, room_draft& draft) {
    measure_widest_links(draft);
    const auto least_rise = static_cast<std::uint32_t>(plan.layer_spacing - 2 * plan.jitter.y);
    point left = draft.rooms[0].position;
    for (int id = 1, end = draft.size(); id < end; ++id) {
        point& next = draft.rooms[id].position;
        const draft_layer& layer = draft.layers[draft.rooms[id].layer];
        const room_slope links{least_rise, static_cast<std::uint32_t>(layer.widest_link)};
        // A layer's first room has no left neighbour; its run mostly wraps round to a huge one, and passes.
        const room_slope step{static_cast<std::uint32_t>(greater(next.y - left.y, left.y - next.y)),
                              static_cast<std::uint32_t>(next.x - left.x)};
        if (!step.flatter_than(links) && id != layer.ids.low) {
            const int most = links.most_rise_over(step.run);
            next.y = left.y + (next.y > left.y ? most : -most);
        }
        left = next;
    }
}

} // namespace seedmason::detail
