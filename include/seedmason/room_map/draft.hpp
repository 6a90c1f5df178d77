#pragma once

// A map under construction. As no links cross, a room's exits are one run of ids, and so are its entries
// and its siblings.

#include "../core/bits.hpp"
#include "arena.hpp"
#include "plan.hpp"
#include "room.hpp"

#include <cstdint>

namespace seedmason::detail {

/// Joins `values` over a run of ids; joining a value twice must change nothing. Nearly every run has at most
/// three rooms, so reading its ends and its middle leaves no branch to mispredict.
template <class Value, class Join>
SEEDMASON_ALWAYS_INLINE Value join_room_run(const Value* values, range run, Join join) {
    Value joined = join(join(values[run.low], values[run.high]), values[(run.low + run.high) >> 1]);
    if (SEEDMASON_UNLIKELY(run.high - run.low > 2)) {
        for (int id = run.low + 1; id < run.high; ++id) {
            joined = join(joined, values[id]);
        }
    }
    return joined;
}

/// A word whose bit i says whether `test` accepts the id `first + i`, for the ids up to `last` that fit in
/// it. Collecting the answers this way costs no branch on them, where they are a matter of luck.
template <class Test>
SEEDMASON_ALWAYS_INLINE std::uint64_t test_rooms(int first, int last, Test test) {
    std::uint64_t accepted = 0;
    for (int id = lesser(first + 63, last); id >= first; --id) {
        accepted = 2 * accepted + static_cast<std::uint64_t>(test(id));
    }
    return accepted;
}

/// Calls `visit` on each id of `run` that `test` accepts, in order. It must not change the later answers.
template <class Test, class Visitor>
SEEDMASON_ALWAYS_INLINE void for_each_room_where(range run, Test test, Visitor visit) {
    for (int first = run.low; first <= run.high; first += 64) {
        for (std::uint64_t accepted = test_rooms(first, run.high, test); accepted != 0;
             accepted &= accepted - 1) {
            visit(first + lowest_bit(accepted));
        }
    }
}

/// A run of ids for a range-based `for`, from either end.
struct room_sweep {
    struct cursor {
        int id;
        int step;

        int operator*() const { return id; }
        void operator++() { id += step; }
        bool operator!=(cursor other) const { return id != other.id; }
    };

    range run;
    bool ascending;

    cursor begin() const { return ascending ? cursor{run.low, 1} : cursor{run.high, -1}; }
    cursor end() const { return ascending ? cursor{run.high + 1, 1} : cursor{run.low - 1, -1}; }
};

struct draft_room {
    range exits;
    range entries;
    point position;
    int layer = 0;
    room_kind_set allowed = 0;
};

struct draft_layer {
    range ids;
    std::int64_t gap = 0; ///< Between its rooms, in fixed point.
    int fan = 0;          ///< The most exits that a room below has into it, before extra links.
    bool calm = false;    ///< Whether it is as like the layer below as may be, to make the rules easy.
    int widest_link = 0;  ///< Of the links that touch it.

    int size() const { return ids.high - ids.low + 1; }
};

/// The rule that an attempt could not meet, if any.
struct unmet_room_rule {
    enum { none, share, per_route, empty_room } rule = none;
    int subject = 0; ///< The kind, or for `empty_room` the layer.

    explicit operator bool() const { return rule != none; }
};

struct room_draft {
    room_draft() = default;

    static int words_for(int layer_count, int most_rooms) {
        return room_arena::words_for<draft_layer>(layer_count) +
               room_arena::words_for<draft_room, room_kind_set, int>(most_rooms + 1);
    }

    room_draft(int layer_count, int most_rooms, room_arena& arena)
        : nowhere{most_rooms}, layers{arena.take<draft_layer>(layer_count)}, rooms{arena.take<draft_room>(
                                                                                 most_rooms + 1)},
          kinds{arena.take<room_kind_set>(most_rooms + 1)}, list{arena.take<int>(most_rooms + 1)} {
        layers.fill({});
        kinds.fill(0);
        rooms[nowhere] = {{nowhere}, {nowhere}, {}};
    }

    /// A room that never has a kind. It is the entry of each entrance and the exit of each boss.
    int nowhere = 0;
    room_table<draft_layer> layers;
    room_table<draft_room> rooms;
    room_table<room_kind_set> kinds; ///< Each room's kind, or none so far.
    room_table<int> list;            ///< Scratch space for whichever step is running.

    int size() const { return layers.back().ids.high + 1; }

    /// The ids under this one have exits.
    int first_boss() const { return layers.back().ids.low; }

    /// The exits of the rooms that lead to `id`, itself included.
    range siblings(int id) const {
        return {rooms[rooms[id].entries.low].exits.low, rooms[rooms[id].entries.high].exits.high};
    }

    SEEDMASON_ALWAYS_INLINE room_kind_set kinds_in(range run) const {
        return join_room_run(kinds.begin(), run, [](room_kind_set a, room_kind_set b) { return a | b; });
    }

    /// Which of `wanted` the room `id`, which has no kind, could take, given its layer and its neighbours.
    SEEDMASON_ALWAYS_INLINE room_kind_set fitting(const room_map_plan& plan, int id,
                                                  room_kind_set wanted) const {
        room_kind_set banned = plan.siblings_differ ? kinds_in(siblings(id)) : 0;
        if ((wanted & plan.loners) != 0) {
            banned |= (kinds_in(rooms[id].entries) | kinds_in(rooms[id].exits)) & plan.loners;
        }
        return wanted & rooms[id].allowed & ~banned;
    }
};

} // namespace seedmason::detail
