#pragma once

// Whether a snapshot is of a map that keeps the promises of `room_map`.

#include "../../core/names.hpp"
#include "../map_snapshot.hpp"
#include "../room.hpp"
#include "limits.hpp"
#include "slopes.hpp"

#include <string_view>

namespace seedmason::detail {

inline bool saved_sizes_agree(const room_map_snapshot& saved) {
    if (saved.layer_sizes.size() == 1 || saved.layer_sizes.size() > to_size(max_map_layers)) {
        return false;
    }
    std::size_t rooms = 0;
    for (const int size : saved.layer_sizes) {
        if (size < 1 || size > max_layer_rooms) {
            return false;
        }
        rooms += to_size(size);
    }
    const std::size_t linked = rooms == 0 ? 0 : rooms - to_size(saved.layer_sizes.back());
    return rooms <= to_size(max_map_rooms) && saved.x.size() == rooms && saved.y.size() == rooms &&
           saved.kinds.size() == rooms && saved.first_exits.size() == linked &&
           saved.last_exits.size() == linked;
}

inline bool saved_kinds_agree(const room_map_snapshot& saved) {
    if (saved.kind_names.size() > to_size(max_room_kinds)) {
        return false;
    }
    const int count = size_of(saved.kind_names);
    for (int kind = 0; kind < count; ++kind) {
        const std::string& name = saved.kind_names[to_size(kind)];
        if (name.empty() || find_name(saved.kind_names, name) != kind) {
            return false;
        }
    }
    const range known = count == 0 ? range{no_kind} : range{0, count - 1};
    for (const int kind : saved.kinds) {
        if (!known.contains(kind)) {
            return false;
        }
    }
    return true;
}

/// Two neighbouring layers of a snapshot: the ids from `lower` up to `upper`, and from there up to `end`.
struct saved_layer_pair {
    const room_map_snapshot& saved;
    std::size_t lower;
    std::size_t upper;
    std::size_t end;

    /// Whether each room's exits start where its neighbour's end, so that none is missed or crossed.
    bool links_are_in_order() const {
        const range targets{static_cast<int>(upper), static_cast<int>(end) - 1};
        int reached = targets.low - 1;
        for (std::size_t id = lower; id < upper; ++id) {
            const int first = saved.first_exits[id];
            if (!range{greater(reached, targets.low), reached + 1}.contains(first) ||
                !range{first, targets.high}.contains(saved.last_exits[id])) {
                return false;
            }
            reached = saved.last_exits[id];
        }
        return reached == targets.high;
    }

    /// Whether the links are steeper than the line through either layer.
    bool links_are_steep() const {
        room_slope flattest{1, 0};
        for (std::size_t id = lower; id < upper; ++id) {
            for (std::size_t target = to_size(saved.first_exits[id]); target <= to_size(saved.last_exits[id]);
                 ++target) {
                flattest = slope(id, target).flatter_than(flattest) ? slope(id, target) : flattest;
            }
        }
        for (std::size_t id = lower + 1; id < end; ++id) {
            if (id != upper &&
                (saved.x[id] <= saved.x[id - 1] || !slope(id - 1, id).flatter_than(flattest))) {
                return false;
            }
        }
        return true;
    }

    /// Whether all of the upper layer stands above all of the lower.
    bool layers_are_apart() const {
        int highest = saved.y[lower];
        for (std::size_t id = lower; id < end; ++id) {
            if (id < upper) {
                highest = greater<int>(highest, saved.y[id]);
            } else if (saved.y[id] <= highest) {
                return false;
            }
        }
        return true;
    }

    room_slope slope(std::size_t from, std::size_t to) const {
        return {distance_between(saved.y[from], saved.y[to]), distance_between(saved.x[from], saved.x[to])};
    }
};

inline result<void> check_room_map_snapshot(const room_map_snapshot& saved) {
    const auto refuse = [](std::string_view fault) { return inconsistent_snapshot("room_map", fault); };
    if (auto seal = check_seal(saved, "room_map"); !seal) {
        return seal;
    }
    if (!saved_sizes_agree(saved)) {
        return refuse("layer_sizes is past a limit, or does not match the lists of rooms");
    }
    if (!saved_kinds_agree(saved)) {
        return refuse("kind_names has too many, empty or repeated names, or a room's kind is not among them");
    }
    std::size_t lower = 0;
    for (std::size_t layer = 0; layer + 1 < saved.layer_sizes.size(); ++layer) {
        const std::size_t upper = lower + to_size(saved.layer_sizes[layer]);
        const saved_layer_pair pair{saved, lower, upper, upper + to_size(saved.layer_sizes[layer + 1])};
        if (!pair.links_are_in_order()) {
            return refuse(concat("the exits of layer ", layer, " cross, or miss a room"));
        }
        if (!pair.layers_are_apart() || !pair.links_are_steep()) {
            return refuse(concat("the rooms of layers ", layer, " and ", layer + 1, " are out of place"));
        }
        lower = upper;
    }
    return {};
}

} // namespace seedmason::detail
