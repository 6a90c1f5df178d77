#pragma once

#include "../../core/audit.hpp"
#include "digging.hpp"
#include "sectors.hpp"

#include <vector>

namespace seedmason {

struct dungeon_options {
    int columns = 56; ///< Up to 4,096, with the outer ring of rock.
    int rows = 32;
    range room_columns{4, 11}; ///< A room's floor; 2 or more.
    range room_rows{3, 8};
    double loop_chance = 0.25;     ///< Of a corridor between neighbours that are joined already.
    double dead_end_chance = 0.25; ///< Of a corridor that stops short, between neighbours that have none.
    double junction_chance = 0.2;  ///< That corridors meet in place of a room that they would pass through.
    double shape_chance = 0.5;     ///< That a room of 5 x 5 or more has cut corners, or pillars.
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

/// Carves rooms joined by corridors one cell wide, which never cross or touch.
///
/// Every dungeon is one four-way region with at least one room, and leaves the outer ring as rock. A doorway
/// that is on no loop cuts the floor in two, in every movement.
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
        const std::vector<detail::sector_link>& links = sectors_.draw_tree(source);
        clear(level, links);
        draw_borders(options_.columns, sectors_.columns(), options_.room_columns, x_borders_, source);
        draw_borders(options_.rows, sectors_.rows(), options_.room_rows, y_borders_, source);
        place_rooms(level, source);
        for (const detail::sector_link& link : links) {
            const bool through = link.in_tree || source.chance(options_.loop_chance);
            if (through || source.chance(options_.dead_end_chance)) {
                dig_corridor(link, through, level, source);
            }
        }
    }

private:
    /// What a sector holds: a room, or a junction of one cell.
    struct place {
        range columns;
        range rows;
        point borders; ///< The sector's right and top ones.
        int tree_links = 0;
    };

    /// Between two rooms lie a wall, a border that corridors may run along, and another wall.
    static constexpr int gap = 3;

    explicit dungeon_generator(const dungeon_options& options)
        : options_{options}, sectors_{sectors_in(options.columns, options.room_columns),
                                      sectors_in(options.rows, options.room_rows)} {}

    static void audit_side(detail::audit& audit, const char* name, int side, const char* room_name,
                           range room) {
        audit.number(name, side, {4, cell_mask::max_side});
        audit.numbers(room_name, room, at_least(2));
        audit.require(side >= 2 && room.low <= side - 2, errc::impossible, room_name, room_name, " is ", room,
                      ", but ", name, " is ", side, " and walls take 2; use smaller rooms or more ", name);
    }

    static int sectors_in(int side, range room) {
        const int usual = (room.low + 3 * detail::lesser(room.high, side)) / 4 + gap;
        return detail::greater(detail::lesser((side + 1 + usual / 2) / usual, (side + 1) / (room.low + gap)),
                               1);
    }

    void clear(dungeon& level, const std::vector<detail::sector_link>& links) {
        level.floor.assign(options_.columns, options_.rows, false);
        level.rooms.clear();
        level.rooms.reserve(sectors_.size());
        level.doorways.clear();
        level.doorways.reserve(2 * links.size());
        places_.assign(sectors_.size(), {});
        for (const detail::sector_link& link : links) {
            places_[link.from].tree_links += link.in_tree ? 1 : 0;
            places_[link.to].tree_links += link.in_tree ? 1 : 0;
        }
    }

    /// Cuts a side into uneven sectors that each hold the smallest room. The outer borders are off the map.
    template <class Rng>
    static void draw_borders(int side, int sectors, range room, std::vector<int>& borders, Rng& source) {
        const int sway = ((side + 1) / sectors - room.low - gap) / 3;
        borders.assign(detail::to_size(sectors) + 1, side);
        borders.front() = -1;
        for (int border = 1; border < sectors; ++border) {
            borders[detail::to_size(border)] =
                (side + 1) * border / sectors - 1 + source.between(-sway, sway);
        }
    }

    /// One side of a room, between the borders `before` and `after`.
    template <class Rng>
    static range draw_side(range sizes, int before, int after, Rng& source) {
        const int space = after - before - gap;
        const auto [one, other] = source.below_each(detail::lesser(sizes.high, space) - sizes.low + 1,
                                                    detail::lesser(sizes.high, space) - sizes.low + 1);
        const int size = sizes.low + detail::greater(one, other);
        const int first = before + 2 + source.below(space - size + 1);
        return {first, first + size - 1};
    }

    template <class Rng>
    void place_rooms(dungeon& level, Rng& source) {
        auto next = places_.begin();
        for (std::size_t y = 1; y < y_borders_.size(); ++y) {
            for (std::size_t x = 1; x < x_borders_.size(); ++x, ++next) {
                const bool junction = next->tree_links > 1 && source.chance(options_.junction_chance);
                next->borders = {x_borders_[x], y_borders_[y]};
                next->columns = draw_side(junction ? range{1} : options_.room_columns, x_borders_[x - 1],
                                          x_borders_[x], source);
                next->rows = draw_side(junction ? range{1} : options_.room_rows, y_borders_[y - 1],
                                       y_borders_[y], source);
                detail::dig(level.floor, next->columns, next->rows);
                if (!junction) {
                    level.rooms.push_back({{next->columns.low, next->rows.low},
                                           next->columns.high - next->columns.low + 1,
                                           next->rows.high - next->rows.low + 1});
                    shape_room(level.rooms.back(), level.floor, source);
                }
            }
        }
    }

    /// Puts rock back at the four corners, or two cells in from each as pillars.
    template <class Rng>
    void shape_room(const dungeon_room& room, cell_mask& floor, Rng& source) const {
        if (detail::lesser(room.columns, room.rows) < 5 || !source.chance(options_.shape_chance)) {
            return;
        }
        const int inset = room.columns >= 7 && room.rows >= 7 ? 2 : 0;
        for (const int y : {inset, room.rows - 1 - inset}) {
            floor.set(room.position + point{inset, y}, false);
            floor.set(room.position + point{room.columns - 1 - inset, y}, false);
        }
    }

    /// Where a corridor may meet one side of a place: not at a corner, if there is a choice.
    static range door_lines(range side) {
        return side.high - side.low < 2 ? side : range{side.low + 1, side.high - 1};
    }

    /// Digs out from each place to the border between them, and along it. A dead end lacks one of the arms.
    template <class Rng>
    void dig_corridor(const detail::sector_link& link, bool through, dungeon& level, Rng& source) const {
        const place& from = places_[link.from];
        const place& to = places_[link.to];
        const range exits = door_lines(link.upward ? from.columns : from.rows);
        const range entries = door_lines(link.upward ? to.columns : to.rows);
        const range shared{detail::greater(exits.low, entries.low), detail::lesser(exits.high, entries.high)};
        const bool straight = through && shared.low <= shared.high;
        const int exit =
            straight ? source.between(shared.low, shared.high) : source.between(exits.low, exits.high);
        const int entry = straight ? exit : source.between(entries.low, entries.high);
        const int border = link.upward ? from.borders.y : from.borders.x;

        const auto dig = [&](range along, range across) {
            detail::dig(level.floor, link.upward ? across : along, link.upward ? along : across);
        };
        const auto dig_arm = [&](const place& end, int door, int line) {
            dig({detail::lesser(door, border), detail::greater(door, border)}, {line});
            if (end.columns.low < end.columns.high) {
                level.doorways.push_back(link.upward ? point{line, door} : point{door, line});
            }
        };
        const bool leaves_from = through || source.below(2) == 0;
        if (leaves_from) {
            dig_arm(from, (link.upward ? from.rows : from.columns).high + 1, exit);
        }
        if (through || !leaves_from) {
            dig_arm(to, (link.upward ? to.rows : to.columns).low - 1, entry);
        }
        dig({border}, {detail::lesser(exit, entry), detail::greater(exit, entry)});
    }

    dungeon_options options_;
    detail::sector_grid sectors_;
    std::vector<int> x_borders_;
    std::vector<int> y_borders_;
    std::vector<place> places_;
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
