#pragma once

// Plans the layers: their room counts, their fixed kinds, their geometry and their forks.

#include "../../core/audit.hpp"
#include "plan.hpp"

#include <algorithm>
#include <climits>
#include <cstdint>

namespace seedmason::detail {

constexpr int divide_rounding_up(int count, int divisor) {
    return (count + divisor - 1) / divisor;
}

inline void apply_layer_override(audit& checks, const room_map_options& options, const layer_override& change,
                                 room_map_plan& plan) {
    room_layer_plan& layer = plan.layers[resolve_room_layer(change.layer, options.layers)];
    const bool lists_rooms = change.kinds.size() > 1;
    if (!change.kinds.empty()) {
        const int first_listed = size_of(plan.listed_kinds);
        layer.fixed = 0;
        for (const std::string& name : change.kinds) {
            const int kind = *options.find_kind(name);
            layer.fixed |= kind_bit(kind);
            if (lists_rooms) {
                plan.listed_kinds.push_back(kind);
            }
        }
        layer.first_listed = has_several(layer.fixed) ? first_listed : -1;
        layer.rooms = lists_rooms ? range{size_of(change.kinds)} : layer.rooms;
    }
    if (change.rooms != 0) {
        checks.require(!(layer.is_mixed() || lists_rooms) || change.rooms == layer.rooms.low,
                       errc::invalid_argument, "rooms", "rooms is ", change.rooms,
                       ", but the layer has a list of ", layer.rooms.low,
                       " kinds; give one kind, or one for each room");
        layer.rooms = range{change.rooms};
    }
}

/// The fewest and the most rooms of `kind` that the fixed layers have.
inline range fixed_rooms_of(const room_map_plan& plan, int kind) {
    range total;
    for (const room_layer_plan& layer : plan.layers) {
        range rooms = layer.fixed == kind_bit(kind) ? layer.rooms : range{};
        if (layer.is_mixed()) {
            const int* listed = &plan.listed_kinds[layer.first_listed];
            rooms = range{static_cast<int>(std::count(listed, listed + layer.rooms.low, kind))};
        }
        total = {total.low + rooms.low, total.high + rooms.high};
    }
    return total;
}

/// A layer that is fixed to a kind can be no wider than the kind's `per_map` leaves it.
inline void fit_fixed_layers(room_map_plan& plan, int kind, int most_rooms) {
    const int spare = lesser(most_rooms - fixed_rooms_of(plan, kind).low, max_layer_rooms);
    for (room_layer_plan& layer : plan.layers) {
        if (layer.fixed == kind_bit(kind) && spare >= 0) {
            layer.rooms.high = lesser(layer.rooms.high, layer.rooms.low + spare);
        }
    }
}

inline void plan_room_counts(audit& checks, const room_map_options& options, room_map_plan& plan) {
    const range usual = options.rooms_per_layer.value_or(range{2, greater(2, 2 * options.entrances - 1)});
    const auto limit_rooms = [&](std::int64_t rooms) {
        checks.require(rooms <= max_map_rooms, errc::too_large, "layers", "layers is ", options.layers,
                       ", with up to ", usual.high, " rooms each; the limit is ", max_map_rooms,
                       " rooms in all, so lower one of them");
    };
    checks.require(usual.high <= max_layer_rooms, errc::too_large, "entrances", "entrances is ",
                   options.entrances, ", which allows ", usual.high, " rooms in a layer; the limit is ",
                   max_layer_rooms, ", so set rooms_per_layer");
    // The layers that no override can touch may be too much already, which shows before any allocation.
    limit_rooms((options.layers - 2 - static_cast<std::int64_t>(options.overrides.size())) * usual.high);
    if (!checks.passed()) {
        return;
    }
    plan.layers.assign(to_size(options.layers), {usual});
    plan.layers.front().rooms = range{options.entrances};
    plan.layers.back().rooms = range{1};
    checks.each("overrides", "override", options.overrides, unlimited,
                [&](const layer_override& change, std::size_t) {
                    apply_layer_override(checks, options, change, plan);
                });
    for (int kind = 0; kind < size_of(options.kinds) && checks.passed(); ++kind) {
        if (const std::optional<range>& count = options.kinds[to_size(kind)].per_map) {
            fit_fixed_layers(plan, kind, count->high);
        }
    }
    for (const room_layer_plan& layer : plan.layers) {
        plan.most_rooms += layer.rooms.high;
    }
    limit_rooms(plan.most_rooms);
}

inline void plan_room_geometry(audit& checks, const room_map_options& options, room_map_plan& plan) {
    int fullest = 0;
    for (const room_layer_plan& layer : plan.layers) {
        fullest = greater(fullest, layer.rooms.high);
    }
    const std::int64_t width = std::int64_t{fullest} * options.spacing.x;
    const std::int64_t height = std::int64_t{plan.top()} * options.spacing.y + options.boss_rise;
    const point most_jitter{static_cast<int>((width / (fullest + 1) - 1) / 2), (options.spacing.y - 1) / 2};
    checks.require(options.jitter.x <= most_jitter.x && options.jitter.y <= most_jitter.y,
                   errc::invalid_argument, "jitter", "jitter is ", options.jitter,
                   "; it must be under half the gap between rooms, at most ", most_jitter,
                   " here, so lower it or raise spacing");
    checks.require(
        width <= INT_MAX && height + options.jitter.y <= INT_MAX, errc::too_large, "spacing", "spacing is ",
        options.spacing, " and boss_rise ", options.boss_rise,
        ", which make the map too large; a map may be about 2 billion units each way, so lower them");
    plan.width = static_cast<int>(lesser<std::int64_t>(width, INT_MAX));
    plan.layer_spacing = options.spacing.y;
    plan.boss_rise = options.boss_rise;
    plan.jitter = options.jitter;
    plan.extra_link_threshold = probability_threshold(options.extra_link_chance);
}

/// The most by which the room count of layer `index` may differ from that of the layer below.
inline int width_change_into(const room_map_plan& plan, int index) {
    return index == plan.top() ? max_layer_rooms : plan.max_width_change;
}

/// Sets the layer's usual fan, and returns the most exits that one room below can have into it.
///
/// Siblings that must differ come in pairs where they can, as more of them seldom find kinds. In a layer that
/// is fixed to one kind they cannot differ, so the fork would offer no choice.
inline int plan_fan(const room_map_plan& plan, room_layer_plan& layer) {
    const bool must_differ = plan.siblings_differ && layer.allowed != 0;
    const bool all_alike = plan.siblings_differ && layer.fixed != 0 && !layer.is_mixed();
    const int most = must_differ ? lesser(plan.max_exits, count_bits(layer.allowed)) : plan.max_exits;
    layer.usual_fan = all_alike ? 1 : must_differ ? lesser(most, 2) : most;
    return most;
}

/// Narrows each layer's room counts to those that suit the layers below and above it.
inline void plan_room_widths(audit& checks, const room_map_options& options, room_map_plan& plan) {
    plan.max_exits = lesser(options.max_exits, max_layer_rooms);
    plan.max_width_change = lesser(options.max_width_change, max_layer_rooms);
    for (int index = 1; index <= plan.top() && checks.passed(); ++index) {
        range& rooms = plan.layers[index].rooms;
        const range below = plan.layers[index - 1].rooms;
        const int fan = plan_fan(plan, plan.layers[index]);
        const int change = width_change_into(plan, index);
        const range reached{greater(rooms.low, below.low - change),
                            lesser(rooms.high, lesser(below.high * fan, below.high + change))};
        if (rooms.low > below.high * fan) {
            const bool few_kinds = fan < plan.max_exits;
            checks.require(false, errc::impossible, few_kinds ? "siblings_differ" : "max_exits", "layer ",
                           index, " needs ", rooms.low, " rooms, but the layer below can lead to only ",
                           below.high * fan, "; lower its room count, or ",
                           few_kinds ? "allow it more kinds, as siblings_differ is on" : "raise max_exits");
        } else if (reached.low > reached.high) {
            checks.require(false, errc::impossible, "max_width_change", "max_width_change is ", change,
                           ", but layer ", index, " needs a room count of ", rooms,
                           " and the layer below has ", below,
                           "; raise it, or bring those counts closer with rooms_per_layer or overrides");
        }
        plan.most_rooms -= rooms.high - reached.high;
        rooms = reached;
    }
    plan.layers.back().fewest_drawn = plan.layers.back().rooms.low;
    for (int index = plan.top(); index > 0 && checks.passed(); --index) {
        const room_layer_plan& layer = plan.layers[index];
        const int change = width_change_into(plan, index);
        room_layer_plan& below = plan.layers[index - 1];
        below.rooms.high = lesser(below.rooms.high, layer.rooms.high + change);
        below.fewest_drawn = greater(below.rooms.low, layer.fewest_drawn - change);
        while (below.fewest_drawn < below.rooms.high &&
               below.fewest_drawn * layer.usual_fan < layer.fewest_drawn) {
            ++below.fewest_drawn;
        }
    }
}

} // namespace seedmason::detail
