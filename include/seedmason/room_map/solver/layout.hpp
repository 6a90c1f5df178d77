#pragma once

// The classic recipe: how many rooms each layer has, where they stand, and which links they need.

#include "../detail/slopes.hpp"
#include "../plan/plan.hpp"
#include "../plan/shape.hpp"
#include "draft.hpp"
#include "links.hpp"

#include <cstdint>

namespace seedmason::detail {

/// A *straight* layer repeats the room count below it and has no forks leading in, as far as its own counts
/// allow. That is dull, but makes rules easy. A layout's straightness is how many layers in 8 are straight.
inline constexpr int full_straightness = 8;

struct layout_wish {
    int straightness = 0;

    /// How many to aim for, or 0. A layout that replaces one which missed its shares must be of the same
    /// size. Otherwise sizes at which a tight share rounds up would win, and the other shares would round
    /// down.
    int free_rooms = 0;
};

/// The size and the fan of layer `index`, whose rooms follow those `below`.
template <class Rng>
draft_layer draw_layer(const room_map_plan& plan, int index, draft_layer below, bool straight, Rng& source) {
    const range asked{plan.layers[index].fewest_drawn, plan.layers[index].rooms.high};
    const int fan = straight ? 1 : plan.layers[index].usual_fan;
    const int change = width_change_into(plan, index);
    const int least = greater(asked.low, below.size() - change);
    const int most = greater(least, lesser(asked.high, lesser(below.size() * fan, below.size() + change)));
    int size = straight ? most : asked.low + source.below(asked.high - asked.low + 1);
    if (size < least || size > most) {
        size = source.between(least, most);
    }
    return {{below.ids.high + 1, below.ids.high + size},
            size > below.size() * fan ? divide_rounding_up(size, below.size()) : fan};
}

template <class Rng>
void draw_room_counts(const room_map_plan& plan, room_draft& draft, range layers, int straightness,
                      Rng& source) {
    draft.top = layers.high;
    draft.layers[0].ids = {0, plan.layers[0].rooms.low - 1};
    for (int index = greater(layers.low, 1); index <= layers.high; ++index) {
        const bool straight = straightness > 0 && source.below(full_straightness) < straightness;
        draft.layers[index] = draw_layer(plan, index, draft.layers[index - 1], straight, source);
    }
}

inline int count_free_rooms(const room_map_plan& plan, const room_draft& draft, range layers) {
    int rooms = 0;
    for (int index = layers.low; index <= layers.high; ++index) {
        rooms += plan.layers[index].fixed == 0 ? draft.layers[index].size() : 0;
    }
    return rooms;
}

/// Spreads each layer's rooms evenly over the width, with jitter, and gives fixed layers their kinds.
template <class Rng>
void place_rooms(const room_map_plan& plan, room_draft& draft, range layers, Rng& source) {
    const point jitter = plan.jitter;
    const std::int64_t width = plan.width;
    const range no_exits{draft.finish};
    const range no_entries{draft.start};
    for (int index = layers.low; index <= layers.high; ++index) {
        const room_layer_plan planned = plan.layers[index];
        const draft_layer layer = draft.layers[index];
        const int height = index * plan.layer_spacing + (index == plan.top() ? plan.boss_rise : 0);
        for (int id = layer.ids.low; id <= layer.ids.high; ++id) {
            const auto [right, up] = source.below_each(2 * jitter.x + 1, 2 * jitter.y + 1);
            const auto x = static_cast<int>(width * (id - layer.ids.low + 1) / (layer.size() + 1));
            const point position{x - jitter.x + right, index == 0 ? 0 : height - jitter.y + up};
            draft.rooms[id] = {no_exits, no_entries, position, index, planned.allowed};
            draft.kinds[id] = planned.fixed;
        }
        for (int place = 0; planned.is_mixed() && place < layer.size(); ++place) {
            draft.kinds[layer.ids.low + place] = kind_bit(plan.listed_kinds[planned.first_listed + place]);
        }
    }
}

/// Lays out `layers`, on top of those below them.
template <class Rng>
void lay_out(const room_map_plan& plan, room_draft& draft, range layers, layout_wish wish, Rng& source) {
    constexpr int most_draws = 200;
    for (int draw = 0; draw < most_draws; ++draw) {
        draw_room_counts(plan, draft, layers, wish.straightness, source);
        if (wish.free_rooms == 0 || count_free_rooms(plan, draft, layers) == wish.free_rooms) {
            break;
        }
    }
    place_rooms(plan, draft, layers, source);
    const int lowest = greater(layers.low - 1, 0);
    const range lower = draft.ids_of({lowest, layers.high - 1});
    link_to_nearest_above(plan, draft, lower);
    repair_dead_ends(plan, draft, draft.ids_of({lowest + 1, layers.high}));
    if (!plan.kinds.empty() || plan.max_exits < max_layer_rooms) {
        limit_exits(draft, lower);
        record_entries(draft, lower);
    }
}

/// How far sideways the widest link out of `layer` goes.
inline int widest_link_from(const room_draft& draft, const draft_layer& layer) {
    int widest = 0;
    for (int id = layer.ids.low; id <= layer.ids.high; ++id) {
        const draft_room& from = draft.rooms[id];
        widest = greater(widest, greater(from.position.x - draft.rooms[from.exits.low].position.x,
                                         draft.rooms[from.exits.high].position.x - from.position.x));
    }
    return widest;
}

/// Pulls each room towards the height of its left neighbour until no links can cross (see slopes.hpp).
inline void level_layers(const room_map_plan& plan, room_draft& draft) {
    const auto least_rise = static_cast<std::uint64_t>(plan.layer_spacing - 2 * plan.jitter.y);
    int widest_in = 0;
    for (const draft_layer& layer : draft.layers) {
        const int widest_out = &layer == &draft.layers.back() ? 0 : widest_link_from(draft, layer);
        const room_slope links{least_rise, static_cast<std::uint64_t>(greater(widest_in, widest_out))};
        for (int id = layer.ids.low + 1; id <= layer.ids.high; ++id) {
            const point left = draft.rooms[id - 1].position;
            point& next = draft.rooms[id].position;
            const room_slope step{distance_between(next.y, left.y), distance_between(next.x, left.x)};
            if (!step.flatter_than(links)) {
                const int most = links.most_rise_over(step.run);
                next.y = left.y + (next.y > left.y ? most : -most);
            }
        }
        widest_in = widest_out;
    }
}

} // namespace seedmason::detail
