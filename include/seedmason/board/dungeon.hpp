#pragma once

#include "../core/audit.hpp"
#include "floors/room_plan.hpp"

#include <vector>

namespace seedmason {

struct dungeon_options {
    int columns = 56; ///< Up to 4,096, with the outer ring of rock.
    int rows = 32;
    range room_columns{4, 17}; ///< A room's floor; 2 or more.
    range room_rows{3, 11};
    double loop_chance = 0.25;     ///< Of a corridor between neighbours that are joined already.
    double dead_end_chance = 0.25; ///< Of a corridor that stops short, between neighbours that have none.
    double junction_chance = 0.15; ///< That corridors meet in place of a room that they would pass through.
    double shape_chance = 0.5;     ///< That a room of 5 x 5 or more has cut corners; from 7 x 7, pillars.
};

/// A rectangle that is all floor, but for any cut corners and pillars.
struct dungeon_room {
    point position; ///< Its bottom left cell.
    int columns = 0;
    int rows = 0;

    /// Always floor.
    point centre() const { return position + point{columns / 2, rows / 2}; }

    bool contains(point cell) const {
        return range{position.x, position.x + columns - 1}.contains(cell.x) &&
               range{position.y, position.y + rows - 1}.contains(cell.y);
    }
};

struct dungeon {
    cell_mask floor;
    std::vector<dungeon_room> rooms;
    std::vector<point> doorways; ///< The corridor cells that touch a room. Each has rock on two sides.
};

/// Carves a room in each sector of a coarse grid, and a corridor one cell wide along each link of a tree.
///
/// Every dungeon is one four-way region with at least one room, and leaves the outer ring as rock. A doorway
/// that is on no loop cuts the floor in two, in every movement. Of two or more rooms, at least one has a
/// single doorway, so there is always something to lock.
class dungeon_generator {
public:
    /// Fails with `errc::invalid_argument` or `errc::too_large` for an option out of its range, and with
    /// `errc::impossible` when the smallest room does not fit.
    static result<dungeon_generator> create(const dungeon_options& options) {
        detail::audit audit;
        audit_side(audit, "columns", options.columns, "room_columns", options.room_columns);
        audit_side(audit, "rows", options.rows, "room_rows", options.room_rows);
        audit.chance("loop_chance", options.loop_chance);
        audit.chance("dead_end_chance", options.dead_end_chance);
        audit.chance("junction_chance", options.junction_chance);
        audit.chance("shape_chance", options.shape_chance);
        if (!audit.passed()) {
            return audit.verdict().error();
        }
        return dungeon_generator{options};
    }

    /// Replaces `level` with a new dungeon. It cannot fail, and a refill allocates nothing.
    template <class Rng>
    void generate(Rng&& source, dungeon& level) {
        plan_.draw(options_.junction_chance, source);
        level.floor.assign(options_.columns, options_.rows, false);
        level.rooms.clear();
        level.rooms.reserve(plan_.places().size());
        level.doorways.clear();
        level.doorways.reserve(2 * plan_.links().size());
        for (const place& each : plan_.places()) {
            if (each.role == place_role::junction) {
                level.floor.set({each.cells[0].low, each.cells[1].low});
            } else if (each.role != place_role::second_half) {
                dig_room(each, plan_.places()[each.other_half], level, source);
            }
        }
        for (const detail::sector_link& link : plan_.links()) {
            if (link.in_tree ? plan_.places()[link.from].other_half == link.to : plan_.touches_vault(link)) {
                continue; // The link lies inside a hall, or would be a second way into the vault.
            }
            const bool through = link.in_tree || source.chance(options_.loop_chance);
            if (through || source.chance(options_.dead_end_chance)) {
                dig_corridor(link, through, level, source);
            }
        }
    }

private:
    using place = detail::dungeon_place;
    using place_role = detail::place_role;

    explicit dungeon_generator(const dungeon_options& options)
        : options_{options}, plan_{{options.columns, options.rows}, options.room_columns, options.room_rows} {
    }

    static void audit_side(detail::audit& audit, const char* name, int side, const char* room_name,
                           range room) {
        audit.number(name, side, {4, cell_mask::max_side});
        audit.numbers(room_name, room, at_least(2));
        audit.require(side >= 2 && room.low <= side - 2, errc::impossible, room_name, room_name, " is ", room,
                      ", but ", name, " is ", side, " and walls take 2; use smaller rooms or more ", name);
    }

    /// Digs from the bottom left of `first` to the top right of `last`, and may put some rock back.
    template <class Rng>
    void dig_room(const place& first, const place& last, dungeon& level, Rng& source) const {
        const point low{first.cells[0].low, first.cells[1].low};
        const point high{last.cells[0].high, last.cells[1].high};
        const point size = high - low + point{1, 1};
        level.rooms.push_back({low, size.x, size.y});
        level.floor.set_rectangle({low.x, high.x}, {low.y, high.y});
        if (detail::lesser(size.x, size.y) < 5 || !source.chance(options_.shape_chance)) {
            return;
        }
        const auto fill_mirrored = [&](int x, int y) {
            for (const point cell : {low + point{x, y}, high - point{x, y}, point{low.x + x, high.y - y},
                                     point{high.x - x, low.y + y}}) {
                level.floor.set(cell, false);
            }
        };
        fill_mirrored(0, 0);
        for (int y = 2; 2 * y + 3 <= size.y; y += 3) {
            for (int x = 2; 2 * x + 3 <= size.x; x += 3) {
                fill_mirrored(x, y);
            }
        }
    }

    /// Where a corridor may meet one side of a place: not at a corner, if there is a choice.
    static range door_lines(range side) {
        return side.high - side.low < 2 ? side : range{side.low + 1, side.high - 1};
    }
    static int middle(range lines) { return (lines.low + lines.high) / 2; }

    /// Digs out from each place to the border between them, and along it. A dead end lacks one of the arms.
    template <class Rng>
    void dig_corridor(const detail::sector_link& link, bool through, dungeon& level, Rng& source) const {
        const place& from = plan_.places()[link.from];
        const place& to = plan_.places()[link.to];
        const range exits = door_lines(from.cells[1 - link.axis]);
        const range entries = door_lines(to.cells[1 - link.axis]);
        const range shared{detail::greater(exits.low, entries.low), detail::lesser(exits.high, entries.high)};
        const bool straight = shared.low <= shared.high;
        const int exit = through ? middle(straight ? shared : exits) : exits.low;
        const int entry = through ? middle(straight ? shared : entries) : entries.high;
        const int border = from.borders[link.axis];

        const auto dig = [&](range along, range across) {
            level.floor.set_rectangle(link.axis == 0 ? along : across, link.axis == 0 ? across : along);
        };
        const auto dig_arm = [&](const place& end, int door, int line) {
            dig({detail::lesser(door, border), detail::greater(door, border)}, {line});
            if (end.role != place_role::junction) {
                level.doorways.push_back(link.axis == 0 ? point{door, line} : point{line, door});
            }
        };
        const bool leaves_from = through || source.below(2) == 0;
        if (leaves_from) {
            dig_arm(from, from.cells[link.axis].high + 1, exit);
        }
        if (through || !leaves_from) {
            dig_arm(to, to.cells[link.axis].low - 1, entry);
        }
        if (exit != entry) {
            dig({border}, {detail::lesser(exit, entry), detail::greater(exit, entry)});
        }
    }

    dungeon_options options_;
    detail::room_plan plan_;
};

/// One dungeon, in one call. It has the guarantees and the errors of `dungeon_generator`.
template <class Rng>
result<dungeon> generate_dungeon(const dungeon_options& options, Rng&& source) {
    auto generator = dungeon_generator::create(options);
    if (!generator) {
        return generator.error();
    }
    dungeon level;
    generator->generate(source, level);
    return level;
}

} // namespace seedmason
