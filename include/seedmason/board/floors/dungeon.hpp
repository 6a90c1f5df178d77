#pragma once

#include "../../core/audit.hpp"
#include "digging.hpp"
#include "sectors.hpp"

#include <array>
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
        level.floor.assign(options_.columns, options_.rows, false);
        level.rooms.clear();
        level.rooms.reserve(sectors_.size());
        level.doorways.clear();
        level.doorways.reserve(2 * links.size());

        draw_places(links, source);
        join_halls(links, source);
        for (const place& each : places_) {
            if (each.role == place_role::room || each.role == place_role::hall) {
                dig_room(each, places_[each.other_half], level, source);
            }
        }
        for (const detail::sector_link& link : links) {
            const bool through = link.in_tree || source.chance(options_.loop_chance);
            if (places_[link.from].other_half != link.to &&
                (through || source.chance(options_.dead_end_chance))) {
                dig_corridor(link, through, level, source);
            }
        }
    }

private:
    /// A junction is one cell. A hall is one room over two sectors, of which each holds a half.
    enum class place_role { room, junction, hall, second_half };

    /// What a sector holds. Arrays are indexed by axis: x, then y.
    struct place {
        std::array<range, 2> cells;
        std::array<int, 2> borders{}; ///< The sector's right and top ones.
        std::size_t other_half = 0;   ///< Its own number, unless it begins a hall.
        int tree_links = 0;
        place_role role = place_role::room;
    };

    /// Between two rooms lie a wall, a border that their corridor may run along, and another wall.
    static constexpr int gap = 3;

    explicit dungeon_generator(const dungeon_options& options)
        : options_{options}, sizes_{options.room_columns, options.room_rows},
          sectors_{sectors_in(options.columns, options.room_columns),
                   sectors_in(options.rows, options.room_rows)} {}

    static void audit_side(detail::audit& audit, const char* name, int side, const char* room_name,
                           range room) {
        audit.number(name, side, {4, cell_mask::max_side});
        audit.numbers(room_name, room, at_least(2));
        audit.require(side >= 2 && room.low <= side - 2, errc::impossible, room_name, room_name, " is ", room,
                      ", but ", name, " is ", side, " and walls take 2; use smaller rooms or more ", name);
    }

    static int sectors_in(int side, range sizes) {
        const int usual = (sizes.low + detail::lesser(sizes.high, side - 2)) / 2 + gap;
        return detail::lesser((side + 1 + usual / 3) / usual, (side + 1) / (sizes.low + gap));
    }

    /// Cuts a side into uneven sectors that each hold the smallest room. The outer borders are off the map.
    template <class Rng>
    static void draw_borders(int side, int sectors, range sizes, std::vector<int>& borders, Rng& source) {
        const int sway = ((side + 1) / sectors - sizes.low - gap) / 3;
        borders.assign(detail::to_size(sectors) + 1, side);
        borders.front() = -1;
        for (int at = 1; at < sectors; ++at) {
            borders[detail::to_size(at)] = (side + 1) * at / sectors - 1 + source.between(-sway, sway);
        }
    }

    /// One side of a room, between the borders `before` and `after`. Roomy sizes are the likelier.
    template <class Rng>
    static range draw_side(range sizes, int before, int after, Rng& source) {
        const int space = after - before - gap;
        const int choices = detail::lesser(sizes.high, space) - sizes.low + 1;
        const auto [one, other] = source.below_each(choices, choices);
        const int size = sizes.low + detail::greater(one, other);
        const int first = before + 2 + source.below(space - size + 1);
        return {first, first + size - 1};
    }

    template <class Rng>
    void draw_places(const std::vector<detail::sector_link>& links, Rng& source) {
        draw_borders(options_.columns, sectors_.columns(), sizes_[0], x_borders_, source);
        draw_borders(options_.rows, sectors_.rows(), sizes_[1], y_borders_, source);
        places_.assign(sectors_.size(), {});
        for (const detail::sector_link& link : links) {
            places_[link.from].tree_links += link.in_tree ? 1 : 0;
            places_[link.to].tree_links += link.in_tree ? 1 : 0;
        }
        for (std::size_t y = 1, sector = 0; y < y_borders_.size(); ++y) {
            for (std::size_t x = 1; x < x_borders_.size(); ++x, ++sector) {
                place& here = places_[sector];
                here.other_half = sector;
                here.borders = {x_borders_[x], y_borders_[y]};
                if (here.tree_links > 1 && source.chance(options_.junction_chance)) {
                    here.role = place_role::junction;
                    here.cells = {range{(x_borders_[x - 1] + x_borders_[x]) / 2},
                                  range{(y_borders_[y - 1] + y_borders_[y]) / 2}};
                } else {
                    here.cells[0] = draw_side(sizes_[0], x_borders_[x - 1], x_borders_[x], source);
                    here.cells[1] = draw_side(sizes_[1], y_borders_[y - 1], y_borders_[y], source);
                }
            }
        }
    }

    /// Grows some linked rooms together, where the sizes allow a room so long.
    template <class Rng>
    void join_halls(const std::vector<detail::sector_link>& links, Rng& source) {
        for (const detail::sector_link& link : links) {
            place& from = places_[link.from];
            place& to = places_[link.to];
            const int half = (detail::lesser(sizes_[link.axis].high, cell_mask::max_side) - 1) / 2;
            if (link.in_tree && places_.size() > 2 && from.role == place_role::room &&
                to.role == place_role::room && half > sizes_[link.axis].low && source.below(4) == 0) {
                const int border = from.borders[link.axis];
                from.cells[link.axis] = {detail::greater(from.cells[link.axis].low, border - half),
                                         border - 1};
                to.cells[link.axis] = {border + 1, detail::lesser(to.cells[link.axis].high, border + half)};
                const range one = from.cells[1 - link.axis];
                const range other = to.cells[1 - link.axis];
                from.cells[1 - link.axis] = to.cells[1 - link.axis] =
                    one.high - one.low > other.high - other.low ? one : other;
                from.other_half = link.to;
                from.role = place_role::hall;
                to.role = place_role::second_half;
            }
        }
    }

    /// Digs from the bottom left of `first` to the top right of `last`, and may put some rock back.
    template <class Rng>
    void dig_room(const place& first, const place& last, dungeon& level, Rng& source) const {
        const point low{first.cells[0].low, first.cells[1].low};
        const point high{last.cells[0].high, last.cells[1].high};
        const point size = high - low + point{1, 1};
        level.rooms.push_back({low, size.x, size.y});
        detail::dig(level.floor, {low.x, high.x}, {low.y, high.y});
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
        const place& from = places_[link.from];
        const place& to = places_[link.to];
        const range exits = door_lines(from.cells[1 - link.axis]);
        const range entries = door_lines(to.cells[1 - link.axis]);
        const range shared{detail::greater(exits.low, entries.low), detail::lesser(exits.high, entries.high)};
        const bool straight = shared.low <= shared.high;
        const int exit = through ? middle(straight ? shared : exits) : exits.low;
        const int entry = through ? middle(straight ? shared : entries) : entries.high;
        const int border = from.borders[link.axis];

        const auto dig = [&](range along, range across) {
            detail::dig(level.floor, link.axis == 0 ? along : across, link.axis == 0 ? across : along);
        };
        const auto dig_arm = [&](const place& end, int door, int line) {
            dig({detail::lesser(door, border), detail::greater(door, border)}, {line});
            if (end.role != place_role::junction) {
                level.doorways.push_back(link.axis == 0 ? point{door, line} : point{line, door});
            }
        };
        const bool leaves_from = through || source.below(2) == 0;
        if (leaves_from) {
            dig_arm(from, from.cells[link.axis].high + (from.role == place_role::junction ? 0 : 1), exit);
        }
        if (through || !leaves_from) {
            dig_arm(to, to.cells[link.axis].low - (to.role == place_role::junction ? 0 : 1), entry);
        }
        dig({border}, {detail::lesser(exit, entry), detail::greater(exit, entry)});
    }

    dungeon_options options_;
    std::array<range, 2> sizes_;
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
