#pragma once

// Judges where the objects of one kind stand.

#include "walk.hpp"

#include <map>
#include <set>
#include <string>
#include <utility>

namespace board_checks {

inline bool is_spot(const sm::cell_mask& floor, sm::point cell, sm::spot sort) {
    const auto at = [&](int x, int y) { return floor.test(cell + sm::point{x, y}); };
    const auto any_round = [&](auto holds) {
        bool found = false;
        for (int place = 0; place < 9; ++place) {
            found = found || holds(cell + sm::point{place % 3 - 1, place / 3 - 1});
        }
        return found;
    };
    const auto any_edge = [](auto holds) {
        return std::any_of(std::begin(edge_offsets), std::end(edge_offsets), holds);
    };
    const int edges = (at(1, 0) ? 1 : 0) + (at(0, 1) ? 1 : 0) + (at(-1, 0) ? 1 : 0) + (at(0, -1) ? 1 : 0);
    switch (sort) {
    case sm::spot::beside_wall:
        return edges < 4;
    case sm::spot::dead_end:
        return edges == 1;
    case sm::spot::corridor:
        return edges == 2 && at(1, 0) == at(-1, 0);
    case sm::spot::open:
        return !any_round([&](sm::point other) { return !floor.test(other); });
    case sm::spot::room:
        return any_round([&](sm::point corner) {
            return corner.x != cell.x && corner.y != cell.y && floor.test(cell) && floor.test(corner) &&
                   floor.test({corner.x, cell.y}) && floor.test({cell.x, corner.y});
        });
    case sm::spot::doorway:
        return is_spot(floor, cell, sm::spot::corridor) &&
               any_edge([&](sm::point way) { return is_spot(floor, cell + way, sm::spot::room); });
    case sm::spot::room_wall:
        return is_spot(floor, cell, sm::spot::room) && any_edge([&](sm::point way) {
                   return !at(way.x, way.y) && !at(way.x + way.y, way.y + way.x) &&
                          !at(way.x - way.y, way.y - way.x);
               });
    default:
        return true;
    }
}

/// The cells of each group: of each patch that joins edge to edge, or of each object that stands alone.
inline std::vector<std::vector<sm::point>> groups_of(const sm::board& board, const sm::object_kind& kind,
                                                     int index) {
    std::vector<std::vector<sm::point>> groups;
    sm::cell_mask unseen = board.floor();
    for (const sm::board_object& object : board.objects_of(index)) {
        std::vector<sm::point> group = cells_of(board, object);
        if (!unseen.test(group.front())) {
            continue;
        }
        for (const sm::point cell : group) {
            unseen.set(cell, false);
        }
        for (std::size_t next = 0; kind.group.high > 1 && next < group.size(); ++next) {
            for (const sm::point way : edge_offsets) {
                if (const sm::point cell = group[next] + way;
                    unseen.test(cell) && board.kind_at(cell) == index) {
                    unseen.set(cell, false);
                    group.push_back(cell);
                }
            }
        }
        groups.push_back(group);
    }
    return groups;
}

/// Sorts cells into squares as wide as the spacing, so that only neighbouring squares need comparing.
inline bool is_spaced(const std::vector<std::vector<sm::point>>& groups, int spacing) {
    std::map<std::pair<int, int>, std::vector<sm::point>> squares;
    for (const std::vector<sm::point>& group : groups) {
        for (const sm::point cell : group) {
            for (int way = 0; way < 9; ++way) {
                const auto others =
                    squares.find({cell.x / spacing + way % 3 - 1, cell.y / spacing + way / 3 - 1});
                if (others != squares.end() &&
                    std::any_of(others->second.begin(), others->second.end(),
                                [&](sm::point other) { return king_moves(other, cell) < spacing; })) {
                    return false;
                }
            }
        }
        for (const sm::point cell : group) {
            squares[{cell.x / spacing, cell.y / spacing}].push_back(cell);
        }
    }
    return true;
}

inline std::string group_fault(const sm::object_kind& kind, const std::vector<std::vector<sm::point>>& groups,
                               int object_size) {
    for (const std::vector<sm::point>& group : groups) {
        if (!kind.group.contains(static_cast<int>(group.size()) / object_size)) {
            return "a group has the wrong size";
        }
    }
    const int spacing = std::max(kind.spacing, kind.group.high > 1 ? 2 : 1);
    return spacing > 1 && !is_spaced(groups, spacing) ? "two objects are too close" : "";
}

/// Whether each object of a kind has a cell that `passes`, or with `every` no cell that fails.
template <class Predicate>
bool each_object(const sm::board& board, int kind, bool every, Predicate passes) {
    const auto objects = board.objects_of(kind);
    return std::all_of(objects.begin(), objects.end(), [&](const sm::board_object& object) {
        const std::vector<sm::point> cells = cells_of(board, object);
        return every ? std::all_of(cells.begin(), cells.end(), passes)
                     : std::any_of(cells.begin(), cells.end(), passes);
    });
}

inline std::string placement_fault(const sm::board& board, const sm::object_kind& kind, int index) {
    const bool is_inner =
        kind.where == sm::spot::corridor || kind.where == sm::spot::open || kind.where == sm::spot::room;
    if (kind.where != sm::spot::anywhere && !each_object(board, index, is_inner, [&](sm::point cell) {
            return is_spot(board.floor(), cell, kind.where);
        })) {
        return "an object is on the wrong spot";
    }
    if (kind.area &&
        !each_object(board, index, true, [&](sm::point cell) { return kind.area->test(cell); })) {
        return "an object is outside its area";
    }
    for (const sm::kind_distance& other : kind.close_to) {
        const walk reach{board.floor(), cells_of(board, *board.find_kind(other.kind)), board.moves()};
        const auto is_close = [&](sm::point cell) {
            return sm::range{0, other.distance}.contains(reach.steps(cell));
        };
        if (!each_object(board, index, false, is_close)) {
            return "an object is not close to " + other.kind;
        }
    }
    for (const sm::kind_distance& other : kind.away_from) {
        if (!is_spaced({cells_of(board, index), cells_of(board, *board.find_kind(other.kind))},
                       other.distance)) {
            return "an object is not away from " + other.kind;
        }
    }
    if (kind.approachable) {
        const walk reach = careful_walk(board);
        const auto has_a_side = [&](sm::point cell) {
            return std::any_of(std::begin(edge_offsets), std::end(edge_offsets), [&](sm::point way) {
                return board.floor().test(cell + way) && cell + way != board.exit() &&
                       reach.steps(cell + way) >= 0;
            });
        };
        return each_object(board, index, false, has_a_side) ? "" : "an object cannot be approached";
    }
    return {};
}

} // namespace board_checks
