#pragma once

// Judges doors and keys, and plays the level in every order of its doors.

#include "walk.hpp"

#include <set>
#include <string>

namespace board_checks {

/// Whether a player who has opened `opened`, a bit for each of `doors`, finishes whichever door comes next.
/// Each door uses up a key. `seen` holds the states that have been played already.
inline bool every_order_finishes(const sm::board& board, const std::vector<sm::board_object>& doors,
                                 unsigned opened, std::set<unsigned>& seen) {
    if (!seen.insert(opened).second) {
        return true;
    }
    std::vector<sm::point> shut;
    std::vector<int> keys(board.kinds().size());
    for (std::size_t door = 0; door < doors.size(); ++door) {
        if ((opened >> door & 1U) == 0) {
            shut.push_back(doors[door].position);
        } else {
            --keys[static_cast<std::size_t>(*board.kinds()[doors[door].kind].key)];
        }
    }
    const walk reach = careful_walk(board, shut);
    for (const sm::board_object& object : board.objects()) {
        keys[static_cast<std::size_t>(object.kind)] +=
            reach.steps(cells_of(board, object).front()) >= 0 ? 1 : 0;
    }
    bool has_a_move = false;
    for (std::size_t door = 0; door < doors.size(); ++door) {
        const sm::point cell = doors[door].position;
        std::vector<sm::point> others = shut;
        others.erase(std::remove(others.begin(), others.end(), cell), others.end());
        if (holds(shut, cell) && keys[static_cast<std::size_t>(*board.kinds()[doors[door].kind].key)] > 0 &&
            careful_walk(board, others).steps(cell) >= 0) {
            has_a_move = true;
            if (!every_order_finishes(board, doors, opened | 1U << door, seen)) {
                return false;
            }
        }
    }
    return has_a_move || (shut.empty() && reach.steps(board.exit()) >= 0);
}

inline std::string door_fault(const sm::board& board, int kind, bool guards_exit) {
    // This walk crosses traps and the exit, as a player would to get round a door.
    const auto walk_round = [&](const std::vector<sm::point>& shut) {
        return walk{without(board.walkable(), shut), {board.start()}, board.moves()};
    };
    for (const sm::point door : cells_of(board, kind)) {
        const walk reach = walk_round({door});
        const auto is_cut_off = [&](sm::point cell) {
            const std::optional<int> there = board.kind_at(cell);
            return board.walkable().test(cell) && cell != door && reach.steps(cell) < 0 &&
                   !(there && board.kinds()[*there].avoidable);
        };
        if (count_where(board.floor(), is_cut_off) == 0) {
            return "a door cuts nothing off";
        }
    }
    if (guards_exit && walk_round(cells_of(board, kind)).steps(board.exit()) >= 0) {
        return "the exit is not guarded";
    }
    std::vector<sm::point> shut;
    for (int later = kind; later < static_cast<int>(board.kinds().size()); ++later) {
        const std::vector<sm::point> more =
            board.kinds()[later].key ? cells_of(board, later) : std::vector<sm::point>{};
        shut.insert(shut.end(), more.begin(), more.end());
    }
    const walk reach = careful_walk(board, shut);
    const std::vector<sm::point> keys = cells_of(board, *board.kinds()[kind].key);
    return std::all_of(keys.begin(), keys.end(), [&](sm::point key) { return reach.steps(key) >= 0; })
               ? ""
               : "a key is behind a door";
}

inline std::string lock_fault(const sm::board_options& options, const sm::board& board) {
    std::vector<sm::board_object> doors;
    std::vector<int> locks(board.kinds().size());
    for (int kind = 0; kind < static_cast<int>(board.kinds().size()); ++kind) {
        if (const std::optional<int> key = board.kinds()[kind].key) {
            const bool guards_exit = options.kinds[static_cast<std::size_t>(kind)].guards_exit;
            if (std::string fault = door_fault(board, kind, guards_exit); !fault.empty()) {
                return fault;
            }
            if ((locks[static_cast<std::size_t>(*key)] += board.kinds()[kind].placed) >
                board.kinds()[*key].placed) {
                return "there are fewer keys than doors";
            }
            doors.insert(doors.end(), board.objects_of(kind).begin(), board.objects_of(kind).end());
        }
    }
    constexpr std::size_t most_doors_to_play = 8;
    std::set<unsigned> seen;
    return doors.empty() || doors.size() > most_doors_to_play || every_order_finishes(board, doors, 0, seen)
               ? ""
               : "some order of doors strands the player";
}

} // namespace board_checks
