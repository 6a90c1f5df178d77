#pragma once

#include "kinds.hpp"
#include "options.hpp"
#include "scan_grid.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// What one search has to place.
struct cover_task {
    std::vector<int> counts; ///< The copies of each kind, or `unlimited`, and then those of the gap.
    int area = 0;            ///< The cells to cover with pieces: at least 1.
    int late_gaps = 0;       ///< A search may skip solutions that spend these in the first half of the grid.
};

/// One orientation of one kind. The search plays it on a cell by putting its first cell there.
struct search_move {
    std::uint64_t head = 1; ///< Bit i: it covers the cell numbered i after its first.
    int kind = 0;
    int area = 0;
    point sides{1, 1};
    int anchor = 0;    ///< The column of its first cell, in its bottom row.
    int reach = 1;     ///< Its last cell's number less its first's, plus 1.
    int first_row = 0; ///< In `move_table::rows`.
    int turn = 0;      ///< The `symmetry` that gives it from the kind's shape, as seen in the grid.
};

/// A move, by its place in the table, on a cell.
struct played_move {
    int move;
    int cell;
};

/// The moves of one kind, and the bits that count its remaining copies in a stock of packed counters.
struct kind_slot {
    int first_move = 0;
    int end_move = 0;
    int word = 0;
    std::uint64_t unit = 0; ///< One copy. It is 0 for a kind that cannot run out.
    std::uint64_t bits = 1; ///< Such a kind watches bit 0, which stays set.
    int zone = no_zone;     ///< In `move_table::zones`.

    bool has_moves() const { return first_move < end_move; }
    bool is_single() const { return bits == unit; }
};

/// Everything that may be played on a cell, in the order to try it.
///
/// The last kind is the gap: one cell of no area, which leaves that cell empty. So a packing is a tiling
/// by its items and as many gaps as it has cells to spare.
struct move_table {
    std::vector<search_move> moves;
    std::vector<kind_slot> slots;
    std::vector<std::uint32_t> rows;
    std::vector<bit_line> zones; ///< The cells outside each zone that is in play.
    int reach = 1;
    int stock_words = 1;

    /// `most` holds, for each kind and then the gap, the most copies that any search will have. The table
    /// is unfinished when `steps` runs out.
    move_table(const scan_grid& grid, const std::vector<piece_kind>& kinds, const std::vector<int>& most,
               step_budget& steps) {
        const std::size_t usual = lesser<std::size_t>(4 * most.size(), 256);
        moves.reserve(usual);
        rows.reserve(4 * usual);
        slots.reserve(most.size());
        for (std::size_t kind = 0; kind < most.size() && steps.spend(1); ++kind) {
            kind_slot slot = counter_for(most[kind]);
            slot.first_move = size_of(moves);
            if (most[kind] > 0 && kind < kinds.size()) {
                steps.spend(std::int64_t{symmetry_count(kinds[kind].allowed)} * (4 + kinds[kind].area() / 4));
                add_kind(grid, kinds[kind]);
                slot.zone = kinds[kind].zone == no_zone ? no_zone : add_zone(grid, kinds[kind].zone, steps);
            } else if (most[kind] > 0) {
                add_move(grid, {});
                moves.back().area = 0;
            }
            slot.end_move = size_of(moves);
            slots.push_back(slot);
        }
    }

    /// Packs `counts` into `stock_words` zeroed words.
    void fill_stock(const std::vector<int>& counts, std::uint64_t* stock) const {
        stock[0] = 1;
        for (std::size_t kind = 0; kind < slots.size(); ++kind) {
            stock[slots[kind].word] += slots[kind].unit * static_cast<std::uint64_t>(counts[kind]);
        }
    }

    /// What `played` comes to in the region.
    kind_placement to_placement(played_move played, const scan_grid& grid) const {
        const search_move& move = moves[to_size(played.move)];
        pose at = grid.to_region(symmetry(move.turn));
        at.position = grid.to_region(grid.place_of(played.cell - move.anchor), move.sides);
        return {move.kind, at};
    }

    /// The first row of `move`, and the others after it.
    const std::uint32_t* rows_of(const search_move& move) const { return &rows[to_size(move.first_row)]; }

    /// Whether `move`, played at `place`, stays inside the grid and off the `taken` cells.
    bool fits(const search_move& move, point place, const scan_grid& grid, const bit_line& taken) const {
        const int left = place.x - move.anchor;
        if (left < 0 || left + move.sides.x > grid.width() || place.y + move.sides.y > grid.height()) {
            return false;
        }
        int y = 0;
        while (y < move.sides.y && (taken.read(grid.cell_at({left, place.y + y})) & rows_of(move)[y]) == 0) {
            ++y;
        }
        return y == move.sides.y;
    }

    /// Whether `move`, played at `place`, keeps to the zone of its kind.
    bool keeps_to_zone(const search_move& move, point place, const scan_grid& grid) const {
        const int zone = slots[to_size(move.kind)].zone;
        return zone == no_zone || fits(move, place, grid, zones[to_size(zone)]);
    }

    void flip_cells(played_move played, const scan_grid& grid, bit_line& taken) const {
        const search_move& move = moves[to_size(played.move)];
        for (int y = 0; y < move.sides.y; ++y) {
            taken.flip(played.cell - move.anchor + y * grid.width(), rows_of(move)[y]);
        }
    }

    /// Calls `visit(point)` for each cell of `move`, as seen from its first.
    template <class Visitor>
    void for_each_offset(const search_move& move, Visitor visit) const {
        for (int y = 0; y < move.sides.y; ++y) {
            for (std::uint32_t row = rows_of(move)[y]; row != 0; row &= row - 1) {
                visit(point{lowest_bit(row) - move.anchor, y});
            }
        }
    }

private:
    kind_slot counter_for(int copies) {
        if (copies == unlimited || copies == 0) {
            return {};
        }
        const int width = bit_width(static_cast<std::uint64_t>(copies));
        if (stock_bits_ + width > 64) {
            ++stock_words;
            stock_bits_ = 0;
        }
        const std::uint64_t unit = std::uint64_t{1} << stock_bits_;
        stock_bits_ += width;
        return {0, 0, stock_words - 1, unit, unit * low_bits(width)};
    }

    /// The kinds of one zone come together.
    int add_zone(const scan_grid& grid, int zone, step_budget& steps) {
        if (std::exchange(latest_zone_, zone) != zone) {
            steps.spend(grid.cells() / 4);
            zones.push_back(grid.outside_zone(zone));
        }
        return size_of(zones) - 1;
    }

    void add_kind(const scan_grid& grid, const piece_kind& kind) {
        const orientation_list ways{kind.shape.oriented(grid.view()), kind.allowed};
        for (const orientation& way : ways) {
            if (way.shape.width() <= grid.width() && way.shape.height() <= grid.height()) {
                add_move(grid, way);
            }
        }
    }

    void add_move(const scan_grid& grid, const orientation& way) {
        search_move move;
        move.kind = size_of(slots);
        move.area = way.shape.size();
        move.sides = {way.shape.width(), way.shape.height()};
        move.anchor = lowest_bit(way.shape.row_bits(0));
        move.first_row = size_of(rows);
        move.turn = symmetry_index(way.at({}));
        for (int y = 0; y < move.sides.y; ++y) {
            const std::uint64_t row = way.shape.row_bits(y);
            const int offset = y * grid.width() - move.anchor;
            move.head |= offset < 0 ? row >> -offset : offset < 64 ? row << offset : 0;
            move.reach = offset + bit_width(row);
            rows.push_back(way.shape.row_bits(y));
        }
        reach = greater(reach, move.reach);
        moves.push_back(move);
    }

    int stock_bits_ = 1;
    int latest_zone_ = no_zone;
};

} // namespace seedmason::detail
