#pragma once

// Questions about the routes of a map. Each takes time linear in the map, however many routes there are.
// A route *from* a room includes that room. An id or a kind out of range asserts.

#include "../core/result.hpp"
#include "detail/walks.hpp"
#include "map.hpp"

#include <cstdint>
#include <type_traits>
#include <vector>

namespace seedmason {

/// A route, and the sum of its rooms' scores.
template <class Score>
struct scored_route {
    std::vector<int> rooms;
    Score score{};

    friend bool operator==(const scored_route& a, const scored_route& b) {
        return a.rooms == b.rooms && a.score == b.score;
    }
    friend bool operator!=(const scored_route& a, const scored_route& b) { return !(a == b); }
};

namespace detail {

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

template <class Scorer>
scored_route<route_score<Scorer>> best_route_from(const room_map& map, room_ids starts, Scorer& score) {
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
    scored_route<total> route{{}, found.score};
    route.rooms.reserve(to_size(map.layers()));
    for (int id = found.first_room; id != none; id = next_rooms[id]) {
        route.rooms.push_back(id);
    }
    return route;
}

} // namespace detail

/// The number of routes from any entrance to any boss. Fails with `errc::overflow` past 64 bits.
inline result<std::uint64_t> count_routes(const room_map& map) {
    return detail::count_routes_from(map, detail::entrances_of(map));
}

/// The same for the routes from room `from`.
inline result<std::uint64_t> count_routes(const room_map& map, int from) {
    return detail::count_routes_from(map, detail::only_room(map, from));
}

/// The fewest and the most rooms of `kind` on any route.
inline range kind_per_route(const room_map& map, int kind) {
    return detail::visits_from(map, kind, detail::entrances_of(map));
}

/// The same for the routes from room `from`, which counts too.
inline range kind_per_route(const room_map& map, int kind, int from) {
    return detail::visits_from(map, kind, detail::only_room(map, from));
}

/// The route with the highest sum of `score(id)`; the leftmost wins a tie. `score` returns any number, and is
/// called at most once for each room.
template <class Scorer>
auto best_route(const room_map& map, Scorer&& score) {
    return detail::best_route_from(map, detail::entrances_of(map), score);
}

/// The same among the routes from room `from`.
template <class Scorer>
auto best_route(const room_map& map, Scorer&& score, int from) {
    return detail::best_route_from(map, detail::only_room(map, from), score);
}

/// Refills `out` with the rooms that 1 to `depth` moves from room `from` can reach, in order of id.
inline void reachable_rooms(const room_map& map, int from, int depth, std::vector<int>& out) {
    SEEDMASON_ASSERT(depth >= 0, "reachable_rooms: the depth must not be negative");
    room_ids reached = map.exits(from);
    out.clear();
    for (; depth > 0 && !reached.empty(); --depth, reached = map.exits(reached)) {
        for (const int id : reached) {
            out.push_back(id);
        }
    }
}

/// The same as a new list.
inline std::vector<int> reachable_rooms(const room_map& map, int from, int depth = unlimited) {
    std::vector<int> rooms;
    reachable_rooms(map, from, depth, rooms);
    return rooms;
}

} // namespace seedmason
