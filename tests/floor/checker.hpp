#pragma once

// Judges floors and paths by their options alone. It shares no code with them, and needs no test framework.

#include <seedmason/board/floors.hpp>
#include <seedmason/board/paths.hpp>

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <functional>
#include <string>
#include <vector>

namespace floor_checks {

namespace sm = seedmason;
using cells = std::vector<sm::point>;
using cost_of = std::function<int(sm::point)>;

inline constexpr sm::movement every_movement[] = {sm::movement::four_way, sm::movement::eight_way,
                                                  sm::movement::eight_way_no_corners};
inline constexpr sm::point sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

inline int one(sm::point /*cell*/) {
    return 1;
}

inline bool holds(const cells& list, sm::point cell) {
    return std::find(list.begin(), list.end(), cell) != list.end();
}

inline cells cells_of(const sm::cell_mask& mask) {
    cells all;
    mask.for_each_cell([&](sm::point cell) { all.push_back(cell); });
    return all;
}

inline int king_moves(sm::point a, sm::point b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// Whether `b` would be one step from `a` if both were usable.
inline bool is_step(const sm::cell_mask& mask, sm::point a, sm::point b, sm::movement moves) {
    const bool corners_free = mask.test({a.x, b.y}) && mask.test({b.x, a.y});
    return king_moves(a, b) == 1 && (a.x == b.x || a.y == b.y || moves == sm::movement::eight_way ||
                                     (moves == sm::movement::eight_way_no_corners && corners_free));
}

/// The least cost of a walk to each cell, by relaxing steps until none improves.
class reach {
public:
    reach(const sm::cell_mask& mask, const cells& sources, sm::movement moves = sm::movement::four_way,
          const cost_of& cost = one)
        : columns_{static_cast<std::size_t>(mask.columns())},
          costs_(columns_ * static_cast<std::size_t>(mask.rows()), -1) {
        for (const sm::point source : sources) {
            costs_[index(source)] = 0;
        }
        for (std::deque<sm::point> changed(sources.begin(), sources.end()); !changed.empty();
             changed.pop_front()) {
            const sm::point from = changed.front();
            for (int way = 0; way < 9; ++way) {
                const sm::point to{from.x + way % 3 - 1, from.y + way / 3 - 1};
                if (mask.test(to) && is_step(mask, from, to, moves) &&
                    (at(to) < 0 || at(from) + cost(to) < at(to))) {
                    costs_[index(to)] = at(from) + cost(to);
                    changed.push_back(to);
                }
            }
        }
    }

    /// -1 when out of reach.
    int at(sm::point cell) const { return costs_[index(cell)]; }
    int count() const {
        return static_cast<int>(costs_.size()) -
               static_cast<int>(std::count(costs_.begin(), costs_.end(), -1));
    }

private:
    std::size_t index(sm::point cell) const {
        return static_cast<std::size_t>(cell.y) * columns_ + static_cast<std::size_t>(cell.x);
    }

    std::size_t columns_;
    std::vector<int> costs_;
};

/// What a walk costs, or -1 when it is none.
inline int price_of(const cells& path, const sm::cell_mask& mask, sm::movement moves,
                    const cost_of& cost = one) {
    int total = 0;
    for (std::size_t at = 1; at < path.size(); ++at) {
        if (!mask.test(path[at]) || !is_step(mask, path[at - 1], path[at], moves)) {
            return -1;
        }
        total += cost(path[at]);
    }
    return total;
}

/// Checks a path, a walk up to `targets` and a field from `from`. Returns the first fault, or nothing.
inline std::string path_fault(const sm::cell_mask& mask, sm::point from, const cells& targets,
                              sm::movement moves, const cost_of& cost) {
    const reach expected{mask, {from}, moves, cost};
    if (const sm::point to = targets.front(); mask.test(to)) {
        const auto path = sm::shortest_path(mask, from, to, moves, cost);
        if (path ? path->front() != from || path->back() != to ||
                       price_of(*path, mask, moves, cost) != expected.at(to)
                 : expected.at(to) >= 0 || path.error().code != sm::errc::impossible) {
            return "shortest_path is not a cheapest walk";
        }
    }
    const auto is_beside = [&](sm::point cell) {
        return std::any_of(targets.begin(), targets.end(),
                           [&](sm::point target) { return is_step(mask, cell, target, moves); });
    };
    const sm::distance_field field = *sm::measure_distances(mask, {from}, moves, cost);
    int nearest = holds(targets, from) ? 0 : -1;
    for (const sm::point cell : cells_of(mask)) {
        if (field.steps(cell).value_or(-1) != expected.at(cell) ||
            expected.at(cell) > expected.at(field.farthest())) {
            return "the field has a wrong distance";
        }
        if (expected.at(cell) >= 0 && is_beside(cell) && (nearest < 0 || expected.at(cell) < nearest)) {
            nearest = expected.at(cell);
        }
    }
    const auto approach = sm::path_next_to(mask, from, targets, moves, cost);
    if (approach ? approach->front() != from || price_of(*approach, mask, moves, cost) != nearest ||
                       !(holds(targets, from) || is_beside(approach->back()))
                 : nearest >= 0) {
        return "path_next_to is not a cheapest walk";
    }
    return {};
}

inline int floor_sides(const sm::cell_mask& floor, sm::point cell) {
    return static_cast<int>(std::count_if(std::begin(sides), std::end(sides),
                                          [&](sm::point side) { return floor.test(cell + side); }));
}

/// What every carved floor promises.
inline std::string floor_fault(const sm::cell_mask& floor, int columns, int rows) {
    const cells all = cells_of(floor);
    if (floor.columns() != columns || floor.rows() != rows || all.empty()) {
        return "the floor is empty, or of the wrong size";
    }
    for (const sm::point cell : all) {
        if (cell.x == 0 || cell.y == 0 || cell.x == columns - 1 || cell.y == rows - 1) {
            return "the outer ring has floor";
        }
    }
    return reach{floor, {all.front()}}.count() == floor.count() ? "" : "the floor is not connected";
}

inline bool cuts(sm::cell_mask floor, sm::point door, sm::point start, sm::movement moves) {
    floor.set(door, false);
    return reach{floor, {start}, moves}.count() < floor.count();
}

inline cells doorways_of(const sm::dungeon& level, const sm::dungeon_room& room) {
    cells found;
    std::copy_if(level.doorways.begin(), level.doorways.end(), std::back_inserter(found),
                 [&](sm::point door) {
                     return std::any_of(std::begin(sides), std::end(sides),
                                        [&](sm::point side) { return room.contains(door + side); });
                 });
    return found;
}

/// Checks the rooms, and marks their rectangles in `covered`.
inline std::string rooms_fault(const sm::dungeon_options& options, const sm::dungeon& level,
                               sm::cell_mask& covered) {
    for (const sm::dungeon_room& room : level.rooms) {
        if (!options.room_columns.contains(room.columns) || !options.room_rows.contains(room.rows) ||
            !level.floor.test(room.centre())) {
            return "a room is of the wrong size, or has rock at its centre";
        }
        for (int at = 0; at < room.columns * room.rows; ++at) {
            const sm::point cell = room.position + sm::point{at % room.columns, at / room.columns};
            const bool shaped = options.shape_chance > 0 && std::min(room.columns, room.rows) >= 5;
            if (covered.test(cell) || !room.contains(cell) || (!shaped && !level.floor.test(cell))) {
                return "rooms overlap, or a plain room holds rock";
            }
            covered.set(cell);
        }
    }
    const bool has_vault =
        std::any_of(level.rooms.begin(), level.rooms.end(),
                    [&](const sm::dungeon_room& room) { return doorways_of(level, room).size() == 1; });
    return has_vault || (level.rooms.size() == 1 && level.doorways.empty()) ? ""
                                                                            : "no room has a single doorway";
}

inline std::string dungeon_fault(const sm::dungeon_options& options, const sm::dungeon& level) {
    const sm::cell_mask& floor = level.floor;
    sm::cell_mask in_room = *sm::cell_mask::filled(options.columns, options.rows, false);
    for (const std::string& fault :
         {floor_fault(floor, options.columns, options.rows), rooms_fault(options, level, in_room)}) {
        if (!fault.empty()) {
            return fault;
        }
    }
    std::size_t doorways = 0;
    for (const sm::point cell : cells_of(floor)) {
        if (options.dead_end_chance == 0 && floor_sides(floor, cell) < 2) {
            return "there is a dead end";
        }
        if (in_room.test(cell)) {
            continue;
        }
        if (floor.test(cell + sides[0]) && floor.test(cell + sides[1]) &&
            floor.test(cell + sm::point{1, 1})) {
            return "a corridor is two cells wide";
        }
        if (floor_sides(in_room, cell) > 0) {
            ++doorways;
            if (!holds(level.doorways, cell) || floor_sides(floor, cell) != 2 ||
                floor.test(cell + sides[0]) != floor.test(cell + sides[2])) {
                return "a doorway is not listed, or has no frame";
            }
        }
    }
    return doorways == level.doorways.size() ? "" : "a listed doorway is none";
}

} // namespace floor_checks
