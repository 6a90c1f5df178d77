#pragma once

// Plans the layers: their room counts, their fixed kinds, their fan-out and their geometry.

#include "../core/bits.hpp"
#include "../core/result.hpp"
#include "check_options.hpp"
#include "plan.hpp"

#include <climits>
#include <cstdint>

namespace seedmason::detail {

constexpr int divide_rounding_up(int count, int divisor) {
    return (count + divisor - 1) / divisor;
}

inline result<void> apply_layer_override(const room_map_options& options, const layer_override& change,
                                         room_map_plan& plan) {
    room_layer_plan& layer = plan.layers[resolve_room_layer(change.layer, options.layers)];
    if (!change.kinds.empty()) {
        const int lineup = size_of(plan.lineups);
        layer.fixed = 0;
        for (const std::string& name : change.kinds) {
            const int kind = *options.find_kind(name);
            plan.lineups.push_back(kind);
            layer.fixed |= kind_bit(kind);
        }
        layer.lineup = count_bits(layer.fixed) > 1 ? lineup : -1;
        layer.rooms = change.kinds.size() > 1 ? range{size_of(change.kinds)} : layer.rooms;
    }
    if (change.rooms == 0) {
        return {};
    }
    if ((layer.is_mixed() || change.kinds.size() > 1) && change.rooms != layer.rooms.low) {
        return fail(errc::invalid_argument, "overrides: layer ", change.layer, " has rooms = ", change.rooms,
                    " and a list of ", layer.rooms.low, " kinds; give one kind, or one for each room");
    }
    layer.rooms = range{change.rooms};
    return {};
}

inline result<void> plan_room_counts(const room_map_options& options, room_map_plan& plan) {
    const range usual = options.rooms_per_layer.value_or(range{2, greater(2, 2 * options.entrances - 1)});
    const auto too_many_rooms = [&] {
        return fail(errc::too_large, "layers is ", options.layers, ", with up to ", usual.high,
                    " rooms each; the limit is ", max_map_rooms, " rooms in all, so lower one of them");
    };
    if (usual.high > max_layer_rooms) {
        return fail(errc::too_large, "entrances is ", options.entrances, ", which allows ", usual.high,
                    " rooms in a layer; the limit is ", max_layer_rooms, ", so set rooms_per_layer");
    }
    // The layers that no override can touch may be too much already, which shows before any allocation.
    if ((options.layers - 2 - static_cast<std::int64_t>(options.overrides.size())) * usual.high >
        max_map_rooms) {
        return too_many_rooms();
    }
    plan.layers = room_table<room_layer_plan>{options.layers, {usual}};
    plan.layers[0].rooms = range{options.entrances};
    plan.layers.back().rooms = range{1};
    for (const layer_override& change : options.overrides) {
        if (auto applied = apply_layer_override(options, change, plan); !applied) {
            return applied;
        }
    }
    for (const room_layer_plan& layer : plan.layers) {
        plan.most_rooms += layer.rooms.high;
    }
    if (plan.most_rooms > max_map_rooms) {
        return too_many_rooms();
    }
    return {};
}

inline result<void> plan_room_geometry(const room_map_options& options, room_map_plan& plan) {
    int fullest = 0;
    for (const room_layer_plan& layer : plan.layers) {
        fullest = greater(fullest, layer.rooms.high);
    }
    const std::int64_t width = std::int64_t{fullest} * options.spacing.x;
    const std::int64_t height = std::int64_t{plan.top()} * options.spacing.y + options.boss_rise;
    const point most_jitter{static_cast<int>((width / (fullest + 1) - 1) / 2), (options.spacing.y - 1) / 2};
    if (options.jitter.x > most_jitter.x || options.jitter.y > most_jitter.y) {
        return fail(errc::invalid_argument, "jitter is ", options.jitter,
                    "; it must be under half the gap between rooms, at most ", most_jitter,
                    " here, so lower it or raise spacing");
    }
    if (width > INT_MAX || height + options.jitter.y > INT_MAX) {
        return fail(errc::too_large, "spacing is ", options.spacing, " and boss_rise ", options.boss_rise,
                    ", which make the map ", width, " by ", height,
                    "; positions must fit 32 bits, so lower them");
    }
    plan.width = static_cast<int>(width);
    plan.inverse_width = UINT64_MAX / static_cast<std::uint64_t>(width) + 1;
    plan.layer_spacing = options.spacing.y;
    plan.boss_rise = options.boss_rise;
    plan.jitter = options.jitter;
    plan.extra_link_threshold = probability_threshold(options.extra_link_chance);
    return {};
}

/// Narrows each layer's room counts to those that the layer below can lead to and that can lead to the layer
/// above. Siblings that must differ come in pairs where they can: larger broods seldom find kinds.
inline result<void> plan_room_fans(const room_map_options& options, room_map_plan& plan) {
    plan.max_exits = lesser(options.max_exits, max_layer_rooms);
    plan.has_link_rules =
        !plan.kinds.empty() || plan.extra_link_threshold != 0 || options.max_exits != unlimited;
    for (int index = 1; index <= plan.top(); ++index) {
        room_layer_plan& layer = plan.layers[index];
        int max_fan = layer.usual_fan = plan.max_exits;
        if (plan.siblings_differ && layer.allowed != 0) {
            max_fan = lesser(max_fan, count_bits(layer.allowed));
            layer.usual_fan = lesser(max_fan, count_bits(layer.allowed & plan.fillers) > 1 ? 2 : 1);
        }
        const int below = plan.layers[index - 1].rooms.high;
        if (below * max_fan < layer.rooms.low) {
            const bool short_of_kinds = max_fan < options.max_exits;
            return fail(errc::impossible, "layer ", index, " needs ", layer.rooms.low, " rooms, but the ",
                        below, " below it can have only ", max_fan, " exits each; lower its room count, or ",
                        short_of_kinds ? "allow it more kinds, as siblings_differ is set"
                                       : "raise max_exits");
        }
        const int unreachable = greater(0, layer.rooms.high - below * max_fan);
        layer.rooms.high -= unreachable;
        plan.most_rooms -= unreachable;
    }
    for (int index = plan.top(); index > 0; --index) {
        const room_layer_plan& layer = plan.layers[index];
        range& below = plan.layers[index - 1].rooms;
        below.low =
            greater(below.low, lesser(below.high, divide_rounding_up(layer.rooms.low, layer.usual_fan)));
    }
    return {};
}

} // namespace seedmason::detail
