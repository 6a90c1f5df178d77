#pragma once

// Passes over a whole map, for the questions about its routes.

#include "../map.hpp"

#include <array>
#include <vector>

namespace seedmason::detail {

inline room_ids entrances_of(const room_map& map) {
    return map.layers() == 0 ? room_ids{} : map.layer(0);
}

inline room_ids only_room(const room_map& map, int id) {
    SEEDMASON_ASSERT(id >= 0 && id < map.room_count(), "the map has no room with that id");
    return room_ids::between(id, id);
}

/// Sums up the routes from `starts`, top down. `join` merges the summaries of two choices, the left one
/// first, `enter` extends a summary down through a room, and `end` is the summary past a boss.
template <class Summary, class Join, class Enter>
Summary summarise_routes(const room_map& map, room_ids starts, Summary end, Join join, Enter enter) {
    // Two layers are all that is ever read, and their ids cannot collide in a ring this long.
    constexpr int ring = 2 * max_layer_rooms;
    std::array<Summary, ring> summaries;
    const auto choose_among = [&](room_ids ids) {
        Summary joined = ids.empty() ? end : summaries[to_size(ids.front() % ring)];
        for (int index = 1; index < ids.size(); ++index) {
            joined = join(joined, summaries[to_size(ids[index] % ring)]);
        }
        return joined;
    };
    for (int id = map.room_count() - 1; id >= *starts.begin(); --id) {
        summaries[to_size(id % ring)] = enter(id, choose_among(map.exits(id)));
    }
    return choose_among(starts);
}

/// Numbers the rooms as a depth-first walk meets them, which enters a room only by the last of its entries.
/// No links cross, so one room leads on to another exactly when it comes first in both walks: the one that
/// keeps to the left, and the one that keeps to the right.
inline int_indexed<int> walking_order(const room_map& map, bool keep_left) {
    int_indexed<int> entries_left(map.rooms().size());
    for (int id = 0; id < map.room_count(); ++id) {
        for (const int exit : map.exits(id)) {
            ++entries_left[exit];
        }
    }
    int_indexed<int> order(map.rooms().size());
    std::vector<int> ready;
    const auto arrive_at = [&](room_ids ids) {
        for (int place = 0; place < ids.size(); ++place) {
            const int id = ids[keep_left ? ids.size() - 1 - place : place];
            if (--entries_left[id] <= 0) {
                ready.push_back(id);
            }
        }
    };
    arrive_at(entrances_of(map));
    for (int next = 0; !ready.empty(); ++next) {
        const int id = ready.back();
        ready.pop_back();
        order[id] = next;
        arrive_at(map.exits(id));
    }
    return order;
}

} // namespace seedmason::detail
