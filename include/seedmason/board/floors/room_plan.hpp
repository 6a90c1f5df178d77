#pragma once

#include "../../core/cell_mask.hpp"
#include "sectors.hpp"

#include <array>
#include <vector>

namespace seedmason::detail {

/// A junction is one cell. A hall is one room over two sectors, of which each holds a half.
enum class place_role { room, junction, hall, second_half };

/// What a sector of a dungeon holds. Arrays are indexed by axis: x, then y.
struct dungeon_place {
    std::array<range, 2> cells;
    std::array<int, 2> borders{}; ///< The sector's right and top ones.
    std::size_t other_half = 0;   ///< Its own number, unless it begins a hall.
    int tree_links = 0;
    place_role role = place_role::room;
};

/// Decides where a dungeon's rooms and junctions stand. Each keeps a wall clear of its sector's borders, so a
/// corridor that follows a border touches nothing else.
class room_plan {
public:
    /// The smallest room must fit.
    room_plan(point size, range room_columns, range room_rows)
        : size_{size}, sizes_{room_columns, room_rows}, sectors_{sectors_in(size.x, room_columns),
                                                                 sectors_in(size.y, room_rows)} {}

    template <class Rng>
    void draw(double junction_chance, Rng& source) {
        sectors_.draw_tree(source);
        draw_borders(size_.x, sectors_.columns(), sizes_[0], x_borders_, source);
        draw_borders(size_.y, sectors_.rows(), sizes_[1], y_borders_, source);
        draw_places(junction_chance, source);
        choose_vault(source);
        join_halls(source);
    }

    const std::vector<dungeon_place>& places() const { return places_; }
    const std::vector<sector_link>& links() const { return sectors_.links(); }

    /// The vault is a room at an end of the tree. Nothing else may join it, so that one door can lock it.
    bool touches_vault(const sector_link& link) const { return link.from == vault_ || link.to == vault_; }

private:
    static constexpr int gap = 3; ///< Between two rooms: a wall, a border and another wall.

    /// A usual sector holds a middling room, and lets the smallest stand out of line with its neighbours.
    /// There are at least two where they fit.
    static int sectors_in(int side, range sizes) {
        const int usual = greater((sizes.low + lesser(sizes.high, side - 2)) / 2, sizes.low + 4) + gap;
        return lesser(greater((side + 1 + usual / 3) / usual, 2), (side + 1) / (sizes.low + gap));
    }

    /// Cuts a side into uneven sectors that each hold the smallest room. The outer borders are off the map.
    template <class Rng>
    static void draw_borders(int side, int sectors, range sizes, std::vector<int>& borders, Rng& source) {
        const int sway = ((side + 1) / sectors - sizes.low - gap) / 3;
        borders.assign(to_size(sectors) + 1, side);
        borders.front() = -1;
        for (int at = 1; at < sectors; ++at) {
            borders[to_size(at)] = (side + 1) * at / sectors - 1 + source.between(-sway, sway);
        }
    }

    /// One side of a room, between the borders `before` and `after`. Roomy sizes are the likelier.
    template <class Rng>
    static range draw_side(range sizes, int before, int after, Rng& source) {
        const int space = after - before - gap;
        const int choices = lesser(sizes.high, space) - sizes.low + 1;
        const auto [one, other] = source.below_each(choices, choices);
        const int size = sizes.low + greater(one, other);
        const int first = before + 2 + source.below(space - size + 1);
        return {first, first + size - 1};
    }

    template <class Rng>
    void draw_places(double junction_chance, Rng& source) {
        places_.assign(sectors_.size(), {});
        for (const sector_link& link : links()) {
            places_[link.from].tree_links += link.in_tree ? 1 : 0;
            places_[link.to].tree_links += link.in_tree ? 1 : 0;
        }
        for (std::size_t y = 1, sector = 0; y < y_borders_.size(); ++y) {
            for (std::size_t x = 1; x < x_borders_.size(); ++x, ++sector) {
                dungeon_place& here = places_[sector];
                here.other_half = sector;
                here.borders = {x_borders_[x], y_borders_[y]};
                if (here.tree_links > 1 && source.chance(junction_chance)) {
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

    template <class Rng>
    void choose_vault(Rng& source) {
        do {
            vault_ = source.below(places_.size());
        } while (places_[vault_].tree_links > 1);
    }

    /// Grows some linked rooms together, where the sizes allow a room so long.
    template <class Rng>
    void join_halls(Rng& source) {
        for (const sector_link& link : links()) {
            dungeon_place& from = places_[link.from];
            dungeon_place& to = places_[link.to];
            const int half = (lesser(sizes_[link.axis].high, cell_mask::max_side) - 1) / 2;
            if (link.in_tree && !touches_vault(link) && from.role == place_role::room &&
                to.role == place_role::room && half > sizes_[link.axis].low && source.below(4) == 0) {
                const int border = from.borders[link.axis];
                from.cells[link.axis] = {greater(from.cells[link.axis].low, border - half), border - 1};
                to.cells[link.axis] = {border + 1, lesser(to.cells[link.axis].high, border + half)};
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

    point size_;
    std::array<range, 2> sizes_;
    sector_grid sectors_;
    std::vector<int> x_borders_;
    std::vector<int> y_borders_;
    std::vector<dungeon_place> places_;
    std::size_t vault_ = 0;
};

} // namespace seedmason::detail
