#pragma once

// The checks that look at one option at a time. They allocate nothing.

#include "../core/numbers.hpp"
#include "../core/result.hpp"
#include "options.hpp"
#include "room.hpp"

#include <string_view>

namespace seedmason::detail {

inline constexpr int max_room_share = 1'000'000;

/// The parts of `name` together say which option `value` is.
template <class... Parts>
result<void> check_room_option(int value, range allowed, const Parts&... name) {
    if (allowed.contains(value)) {
        return {};
    }
    return fail(value > allowed.high ? errc::too_large : errc::invalid_argument, name..., " is ", value,
                "; it must be ", allowed);
}

/// A layer as options name it, counted from the entrances. It may lie outside the map.
inline int resolve_room_layer(int layer, int layers) {
    return layer == middle_layer ? layers / 2 : layer < 0 ? layers + layer : layer;
}

inline result<void> check_room_map_numbers(const room_map_options& options) {
    struct number {
        std::string_view name;
        int value;
        range allowed;
    };
    const range counts{1, max_layer_rooms};
    const range rooms = options.rooms_per_layer.value_or(range{1});
    for (const number& option :
         {number{"layers", options.layers, {2, max_map_layers}},
          number{"entrances", options.entrances, counts}, number{"rooms_per_layer.low", rooms.low, counts},
          number{"rooms_per_layer.high", rooms.high, {rooms.low, max_layer_rooms}},
          number{"spacing.x", options.spacing.x, at_least(2)},
          number{"spacing.y", options.spacing.y, at_least(1)},
          number{"jitter.x", options.jitter.x, at_least(0)},
          number{"jitter.y", options.jitter.y, at_least(0)},
          number{"boss_rise", options.boss_rise, at_least(0)},
          number{"max_exits", options.max_exits, at_least(1)}}) {
        if (auto valid = check_room_option(option.value, option.allowed, option.name); !valid) {
            return valid;
        }
    }
    if (!is_probability(options.extra_link_chance)) {
        return fail(errc::invalid_argument, "extra_link_chance is ", options.extra_link_chance,
                    "; it must be from 0 to 1");
    }
    if (options.kinds.size() > to_size(max_room_kinds)) {
        return fail(errc::too_large, "kinds has ", options.kinds.size(), " entries; the limit is ",
                    max_room_kinds);
    }
    return {};
}

inline result<void> check_room_kind(const room_map_options& options, int index) {
    const room_kind& kind = options.kinds[to_size(index)];
    if (kind.name.empty() || options.find_kind(kind.name) != index) {
        return fail(errc::invalid_argument, "kinds[", index, "].name is \"", kind.name,
                    "\"; give each kind a name of its own");
    }
    if (kind.per_route.low < 0 || kind.per_route.low > kind.per_route.high) {
        return fail(errc::invalid_argument, "kind \"", kind.name, "\": per_route is ", kind.per_route,
                    "; low must be from 0 to high");
    }
    // Layers counted from different ends may pass each other on a short map; that is no mistake.
    const bool from_one_end =
        (kind.first_layer < 0) == (kind.last_layer < 0) && kind.first_layer != middle_layer;
    if (from_one_end && kind.first_layer > kind.last_layer) {
        return fail(errc::invalid_argument, "kind \"", kind.name, "\": first_layer is ", kind.first_layer,
                    ", above last_layer ", kind.last_layer, "; swap them");
    }
    return check_room_option(kind.share, {0, max_room_share}, "kind \"", kind.name, "\": share");
}

inline result<void> check_layer_override(const room_map_options& options, std::size_t index) {
    const layer_override& change = options.overrides[index];
    if (!range{0, options.layers - 1}.contains(resolve_room_layer(change.layer, options.layers))) {
        return fail(errc::invalid_argument, "overrides[", index, "].layer is ", change.layer, "; with ",
                    options.layers, " layers it must be ", range{-options.layers, options.layers - 1});
    }
    if (change.kinds.size() > to_size(max_layer_rooms)) {
        return fail(errc::too_large, "overrides[", index, "].kinds has ", change.kinds.size(),
                    " names; the limit is ", max_layer_rooms);
    }
    for (const std::string& name : change.kinds) {
        if (!options.find_kind(name)) {
            return fail(errc::invalid_argument, "overrides[", index, "].kinds has \"", name,
                        "\"; add a kind of that name to kinds");
        }
    }
    return check_room_option(change.rooms, {0, max_layer_rooms}, "overrides[", index, "].rooms");
}

inline result<void> check_room_map_options(const room_map_options& options) {
    result<void> valid = check_room_map_numbers(options);
    for (int kind = 0; valid && kind < size_of(options.kinds); ++kind) {
        valid = check_room_kind(options, kind);
    }
    for (std::size_t index = 0; valid && index < options.overrides.size(); ++index) {
        valid = check_layer_override(options, index);
    }
    return valid;
}

} // namespace seedmason::detail
