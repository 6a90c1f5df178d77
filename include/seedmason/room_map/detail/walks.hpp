#pragma once

// Passes over a whole map, for the questions about its routes.

#include "../map.hpp"

#include <array>
#include <cstdint>
#include <type_traits>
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

inline result<std::uint64_t> count_routes_from(const room_map& map, room_ids starts) {
    // Every room has a route, so 0 is free to stand for "too many".
    const auto add = [](std::uint64_t a, std::uint64_t b) {
        return a == 0 || b == 0 || a + b < a ? 0 : a + b;
    };
    const std::uint64_t routes = summarise_routes(map, starts, std::uint64_t{1}, add,
                                                  [](int, std::uint64_t onward) { return onward; });
    if (routes == 0) {
        return fail(errc::overflow, "the number of routes does not fit 64 bits; count from a higher room");
    }
    return starts.empty() ? 0 : routes;
}

inline range visits_from(const room_map& map, int kind, room_ids starts) {
    SEEDMASON_ASSERT(kind >= 0 && kind < size_of(map.kind_names()),
                     "kind_per_route: the map has no such kind");
    return summarise_routes(
        map, starts, range{0},
        [](range a, range b) {
            return range{lesser(a.low, b.low), greater(a.high, b.high)};
        },
        [&](int id, range onward) {
            const int here = map.rooms()[id].kind == kind ? 1 : 0;
            return range{onward.low + here, onward.high + here};
        });
}

/// Integer scores add up in 64 bits, so that no route of `int` scores overflows.
template <class Scorer, class Score = std::decay_t<std::invoke_result_t<Scorer&, int>>>
using route_score = std::conditional_t<std::is_integral_v<Score>, std::int64_t, Score>;

/// `Route` is a `scored_route`.
template <class Route, class Scorer>
Route best_route_from(const room_map& map, room_ids starts, Scorer& score) {
    using total = route_score<Scorer>;
    struct best {
        total score;
        int first_room;
    };
    constexpr int none = -1;
    int_indexed<int> next_rooms(map.rooms().size());
    const best found = summarise_routes(
        map, starts, best{total{}, none},
        [](const best& a, const best& b) { return a.score < b.score ? b : a; },
        [&](int id, const best& onward) {
            next_rooms[id] = onward.first_room;
            return best{onward.score + static_cast<total>(score(id)), id};
        });
    Route route{{}, found.score};
    route.rooms.reserve(to_size(map.layers()));
    for (int id = found.first_room; id != none; id = next_rooms[id]) {
        route.rooms.push_back(id);
    }
    return route;
}

} // namespace seedmason::detail
