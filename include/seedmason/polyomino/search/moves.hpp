#pragma once

#include "../search_options.hpp"
#include "kinds.hpp"
#include "scan_grid.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// What one search has to place.
struct cover_task {
    std::vector<int> counts; ///< The copies of each kind, or `unlimited`, and then those of the gap.
    int area = 0;            ///< The cells to cover with pieces.
    bool uses_all = true;    ///< No solution leaves a piece over.
    int late_gaps = 0;       ///< A search may skip solutions that spend these in the first half of the grid.

    void set_to_tiling(int cells, const std::vector<piece_kind>& kinds) {
        std::int64_t area_in_stock = 0;
        counts.assign(kinds.size() + 1, 0);
        for (std::size_t at = 0; at < kinds.size(); ++at) {
            // Copies that cannot run out need no counting. A lone copy is counted, as it can break symmetry.
            const int copies = kinds[at].copies;
            counts[at] = copies > 1 && copies >= cells / kinds[at].area() ? unlimited : copies;
            area_in_stock += std::int64_t{copies} * kinds[at].area();
        }
        area = cells;
        uses_all = area_in_stock == cells;
    }
};

/// Some of the 64 cells from `offset` after a move's first cell.
struct cell_word {
    int offset;
    std::uint64_t cells;
};

/// One orientation of one kind. The search plays it on a cell by putting its first cell there.
struct search_move {
    int kind = 0;
    int area = 0;
    int turn = 0; ///< The `symmetry` that gives it from the kind's shape, as seen in the grid.
    point sides;
    int anchor = 0;      ///< The column of its first cell, in its bottom row.
    int leftmost = -1;   ///< The number of the lowest cell of its left column, less its first's.
    int reach = 0;       ///< Its last cell's number less its first's, plus 1.
    int dark_excess = 0; ///< When its first cell is dark.
    int first_word = 0;  ///< Its cells, in `move_table::words`.
    int end_word = 0;
};

/// A move, by its place in the table, on a cell.
struct played_move {
    int move;
    int cell;
};

/// The moves of one kind, and the bits that count its remaining copies in a stock of packed counters.
struct kind_moves {
    int stock_word = 0;
    std::uint64_t unit = 0;    ///< One copy. It is 0 for a kind that cannot run out.
    std::uint64_t counter = 1; ///< Such a kind watches bit 0, which stays set.
    int first_move = 0;
    int move_count = 0;
    int zone = no_zone; ///< In `move_table::zones`.
    int rank = 0;       ///< The lowest is tried first.
};

/// Past `cell`, a search that still holds a copy of `kind` has failed.
struct kind_deadline {
    int cell;
    int kind;
};

/// Everything that may be played on a cell, in the order to try it.
///
/// The last kind is the gap: one cell of no area, which leaves that cell empty. So a packing is a tiling
/// by its items and as many gaps as it has cells to spare.
class move_table {
public:
    const scan_grid* grid = nullptr;
    std::vector<search_move> moves;
    std::vector<kind_moves> kinds;
    std::vector<cell_word> words;
    std::vector<flat_mask> zones;         ///< Those in play.
    std::vector<kind_deadline> deadlines; ///< The earliest first.
    int reach = 1;
    int stock_words = 1;
    int rows_by_columns = 0; ///< A wide board covers so many of the last rows column by column.

    /// `most` holds, for each kind and then the gap, the most copies that any search will have. False when
    /// `steps` runs out.
    bool reset(const scan_grid& cells, const std::vector<piece_kind>& pieces, span<const cell_mask> masks,
               const std::vector<int>& most, step_budget& steps) {
        grid = &cells;
        moves.clear();
        kinds.clear();
        words.clear();
        zones.clear();
        deadlines.clear();
        reserve(lesser<std::size_t>(most.size(), 32), 0);
        rows_by_columns = 0;
        reach = stock_words = stock_bits_ = 1;
        int latest_zone = no_zone;
        for (std::size_t at = 0; at < pieces.size() && steps.spend(1); ++at) {
            const piece_kind& kind = pieces[at];
            add_kind(most[at]);
            if (most[at] > 0) {
                steps.spend(std::int64_t{symmetry_count(kind.allowed)} * (4 + kind.area() / 4));
                for (const orientation& way :
                     orientations(kind.shape.oriented(grid->view().turn), kind.allowed)) {
                    add_move(way, kind.area());
                }
            }
            if (most[at] > 0 && kind.zone != no_zone) {
                if (std::exchange(latest_zone, kind.zone) != kind.zone) {
                    zones.emplace_back(grid->view().seen(masks[kind.zone]));
                }
                keep_to_latest_zone(steps);
            }
        }
        add_kind(most.back());
        if (most.back() > 0) {
            add_move({}, 0);
        }
        return steps.spend(200 + grid->length() / 4);
    }

    /// Makes space for so many kinds, with at most so many `rows` in their shapes.
    void reserve(std::size_t kind_count, std::size_t rows) {
        kinds.reserve(kind_count + 1);
        moves.reserve(8 * kind_count + 1);
        words.reserve(8 * greater(kind_count, rows) + 1);
    }

    /// Puts the moves in the order of their kinds' ranks.
    void sort_by_rank() {
        std::sort(moves.begin(), moves.end(), [&](const search_move& a, const search_move& b) {
            const int first = kind_of(a).rank;
            const int second = kind_of(b).rank;
            return first != second ? first < second : a.first_word < b.first_word;
        });
        for (int move = size_of(moves) - 1; move >= 0; --move) {
            kinds[to_size((*this)[move].kind)].first_move = move;
        }
    }

    void add_deadline(kind_deadline added) { deadlines.insert(first_deadline_from(added.cell), added); }

    std::vector<kind_deadline>::const_iterator first_deadline_from(int cell) const {
        return std::partition_point(deadlines.begin(), deadlines.end(),
                                    [&](kind_deadline each) { return each.cell < cell; });
    }

    const search_move& operator[](int move) const { return moves[to_size(move)]; }
    const kind_moves& kind_of(const search_move& move) const { return kinds[to_size(move.kind)]; }

    span<const search_move> moves_of(const kind_moves& kind) const {
        return {moves.data() + kind.first_move, to_size(kind.move_count)};
    }

    span<const cell_word> words_of(const search_move& move) const {
        return {words.data() + move.first_word, to_size(move.end_word - move.first_word)};
    }

    /// Packs `counts` into `stock_words` zeroed words.
    void fill_stock(const std::vector<int>& counts, std::uint64_t* stock) const {
        stock[0] = 1;
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            stock[kinds[kind].stock_word] += kinds[kind].unit * static_cast<std::uint64_t>(counts[kind]);
        }
    }

    /// Whether `move`, played on `cell`, covers only `free` cells.
    bool fits(const search_move& move, int cell, const flat_mask& free) const {
        bool is_clear = cell + move.reach <= free.length();
        for (const cell_word& word : words_of(move)) {
            is_clear = is_clear && (word.cells & ~free.from(cell + word.offset)) == 0;
        }
        return is_clear;
    }

    bool keeps_to_zone(played_move played) const {
        const int zone = kind_of((*this)[played.move]).zone;
        return zone == no_zone || fits((*this)[played.move], played.cell, zones[to_size(zone)]);
    }

    void flip_cells(played_move played, flat_mask& free) const {
        for (const cell_word& word : words_of((*this)[played.move])) {
            free.flip(played.cell + word.offset, word.cells);
        }
    }

    /// Calls `visit(cell)` for each cell that `played` covers.
    template <class Visitor>
    void for_each_cell(played_move played, Visitor visit) const {
        for (const cell_word& word : words_of((*this)[played.move])) {
            for (std::uint64_t cells = word.cells; cells != 0; cells &= cells - 1) {
                visit(played.cell + word.offset + lowest_bit(cells));
            }
        }
    }

    /// The pose in the grid of the kind's shape.
    pose pose_of(played_move played) const {
        pose at = symmetry((*this)[played.move].turn);
        at.position = grid->usable().cell_at(played.cell - (*this)[played.move].anchor);
        return at;
    }

    /// What `played` comes to in the region.
    kind_placement to_placement(played_move played) const {
        return {(*this)[played.move].kind, grid->view().to_grid(pose_of(played), (*this)[played.move].sides)};
    }

private:
    void add_kind(int copies) {
        kind_moves kind;
        if (copies != unlimited && copies != 0) {
            const int width = bit_width(static_cast<std::uint64_t>(copies));
            if (stock_bits_ + width > 64) {
                ++stock_words;
                stock_bits_ = 0;
            }
            kind = {stock_words - 1, std::uint64_t{1} << stock_bits_, low_bits(width) << stock_bits_};
            stock_bits_ += width;
        }
        kind.first_move = size_of(moves);
        kinds.push_back(kind);
    }

    /// Adds a move of the latest kind, unless it is larger than the grid.
    void add_move(const orientation& way, int area) {
        search_move move{size_of(kinds) - 1, area, symmetry_index(way.at({})), way.shape.extent({}),
                         lowest_bit(way.shape.row_bits(0))};
        if (move.sides.x > grid->sides().x || move.sides.y > grid->sides().y) {
            return;
        }
        move.first_word = size_of(words);
        words.push_back({0, 0});
        for (int y = 0; y < move.sides.y; ++y) {
            const std::uint64_t row = way.shape.row_bits(y);
            const int offset = y * grid->stride() - move.anchor + lowest_bit(row);
            move.reach = y * grid->stride() - move.anchor + bit_width(row);
            if (move.reach > words.back().offset + 64) {
                words.push_back({offset, 0});
            }
            words.back().cells |= row >> lowest_bit(row) << (offset - words.back().offset);
            move.leftmost = move.leftmost < 0 && row % 2 == 1 ? offset : move.leftmost;
            move.dark_excess += dark_excess(row, y + move.anchor);
        }
        move.end_word = size_of(words);
        reach = greater(reach, move.reach);
        moves.push_back(move);
        ++kinds.back().move_count;
    }

    void keep_to_latest_zone(step_budget& steps) {
        kinds.back().zone = size_of(zones) - 1;
        int last = grid->length() - 1;
        const auto fits_last = [&](const search_move& move) { return fits(move, last, zones.back()); };
        const span<const search_move> ways = moves_of(kinds.back());
        while (last >= 0 && std::none_of(ways.begin(), ways.end(), fits_last)) {
            --last;
        }
        steps.spend(grid->length() - last / 2);
        add_deadline({last, size_of(kinds) - 1});
    }

    int stock_bits_ = 1;
};

} // namespace seedmason::detail
