#pragma once

// Questions about the routes of a map. Each takes time linear in the map, however many routes there are.
// A route *from* a room includes that room. An id or a kind out of range asserts.

#include "../core/result.hpp"
#include "detail/walks.hpp"
#include "map.hpp"

#include <cstdint>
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
    return detail::best_route_from<scored_route<detail::route_score<Scorer>>>(map, detail::entrances_of(map),
                                                                              score);
}

/// The same among the routes from room `from`.
template <class Scorer>
auto best_route(const room_map& map, Scorer&& score, int from) {
    return detail::best_route_from<scored_route<detail::route_score<Scorer>>>(
        map, detail::only_room(map, from), score);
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
