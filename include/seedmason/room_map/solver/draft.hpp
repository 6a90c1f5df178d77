#pragma once

// A map under construction. As no links cross, a room's exits are one run of ids, and so are its entries
// and its siblings.

#include "../../core/bits.hpp"
#include "../plan/plan.hpp"
#include "../room.hpp"

namespace seedmason::detail {

/// Calls `visit` at least once for each of `ids`. Most runs have one room or two, so the ends come first.
template <class Visitor>
SEEDMASON_ALWAYS_INLINE void visit_run(range ids, Visitor visit) {
    visit(ids.low);
    visit(ids.high);
    for (int id = ids.low + 1; id < ids.high; ++id) {
        visit(id);
    }
}

struct draft_room {
    range exits;
    range entries;
    point position;
    int layer = 0;
    room_kind_set allowed = 0; ///< The kinds that it may take; none if its layer is fixed.
};

struct draft_layer {
    range ids;
    int fan = 0; ///< The most exits that a room below has into it, before extra links.

    int size() const { return ids.high - ids.low + 1; }
};

struct room_draft {
    room_draft(int layer_count, int most_rooms)
        : start{most_rooms}, finish{most_rooms + 1}, layers(to_size(layer_count)),
          rooms(to_size(most_rooms + 2)), kinds(to_size(most_rooms + 2)) {
        rooms[start].exits = range{start};
    }

    /// Two rooms outside the map: the entry of each entrance, and the exit of each room of the top layer.
    int start;
    int finish;

    int top = 0; ///< The last layer that is laid out so far.
    int_indexed<draft_layer> layers;
    int_indexed<draft_room> rooms;
    int_indexed<room_kind_set> kinds; ///< Each room's kind, or none so far.

    int size() const { return layers[top].ids.high + 1; }

    range ids_of(range some_layers) const {
        return {layers[some_layers.low].ids.low, layers[some_layers.high].ids.high};
    }

    /// The exits of the rooms that lead to `id`, itself included.
    range siblings(int id) const {
        return {rooms[rooms[id].entries.low].exits.low, rooms[rooms[id].entries.high].exits.high};
    }

    /// Whether a neighbour that has no kind yet shares both an entry and an exit with room `id`.
    bool is_in_open_diamond(int id) const {
        const auto pairs = [&](int left) {
            return rooms[left].entries.high == rooms[left + 1].entries.low &&
                   rooms[left].exits.high == rooms[left + 1].exits.low;
        };
        const range ids = layers[rooms[id].layer].ids;
        return (id > ids.low && pairs(id - 1) && kinds[id - 1] == 0) ||
               (id < ids.high && pairs(id) && kinds[id + 1] == 0);
    }

    room_kind_set kinds_of(range ids) const {
        room_kind_set found = 0;
        visit_run(ids, [&](int id) { found |= kinds[id]; });
        return found;
    }

    /// Those of `wanted` that would follow themselves in room `id`, and may not.
    room_kind_set repeating(const room_map_plan& plan, int id, room_kind_set wanted) const {
        const room_kind_set at_risk = wanted & plan.never_twice;
        return at_risk == 0 ? 0 : at_risk & (kinds_of(rooms[id].entries) | kinds_of(rooms[id].exits));
    }

    /// Those of `wanted` that the free room `id` could change to, given its layer and its neighbours.
    room_kind_set fitting(const room_map_plan& plan, int id, room_kind_set wanted) const {
        const room_kind_set taken = plan.siblings_differ ? kinds_of(siblings(id)) : 0;
        return wanted & rooms[id].allowed & ~(taken | repeating(plan, id, wanted));
    }
};

} // namespace seedmason::detail
