#pragma once

#include "../search_options.hpp"
#include "kinds.hpp"
#include "scan_grid.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// A set of symmetries has a bit for each `symmetry`. This is the one of `how`.
constexpr int symmetry_bit(pose how) {
    return 1 << (quarter_turns(how.turns) + (how.mirrored ? 4 : 0));
}

inline constexpr int only_identity = symmetry_bit({});

/// Some of the 64 cells from `offset` after a move's first cell.
struct cell_word {
    int offset;
    std::uint64_t cells;
};

/// One orientation of one kind. The search plays it on a cell by putting its first cell there.
struct search_move {
    int kind = 0;
    int area = 0;
    pose symmetry; ///< Gives it from the kind's shape, as seen in the grid.
    point sides;
    int anchor = 0;      ///< The column of its first cell, in its bottom row.
    int leftmost = -1;   ///< The number of the lowest cell of its left column, less its first's.
    int reach = 0;       ///< Its last cell's number less its first's, plus 1.
    int dark_excess = 0; ///< When its first cell is dark.
    int first_word = 0;  ///< Its cells, among the words of the table.
    int word_count = 0;
    int all_symmetries = 0; ///< Each one that gives it. Only `choose_pivot` needs and sets them.
};

/// A move, by its index in the table, on a cell.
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
    int allowed_mask = no_mask; ///< In `move_table::masks`.
    int deadline = 0; ///< If it is among `due_kinds`, a search that holds a copy past this cell has failed.
    int rank = 0;     ///< The lowest is tried first.

    int end_move() const { return first_move + move_count; }
};

/// Everything that may be played on a cell, in the order to try it.
class move_table {
public:
    const scan_grid* grid = nullptr;
    span<const piece_kind> kinds;
    int_indexed<kind_moves> by_kind; ///< For each of `kinds`, and then for the gap.
    int_indexed<search_move> moves;
    int_indexed<flat_mask> masks; ///< The allowed masks that are in play.
    std::vector<int> due_kinds; ///< The pivot, or the kinds that have a mask. The earliest deadline is first.
    int reach = 1;
    int stock_words = 1;
    int rows_by_columns = 0;       ///< A wide space covers so many of the last rows column by column.
    int pivot = -1;                ///< The kind that breaks the symmetry, if any: see `choose_pivot`.
    int_indexed<int> pivot_images; ///< By `pivot_index`.

    /// Takes the memory for so many kinds, with at most so many `rows` in their shapes.
    void reserve(std::size_t kind_count, std::size_t rows) {
        by_kind.reserve(kind_count + 1);
        moves.reserve(8 * kind_count + 1);
        words_.reserve(8 * greater(kind_count, rows) + 1);
    }

    /// No search will have more copies than `most` has. False when `steps` runs out.
    bool reset(const scan_grid& cells, span<const piece_kind> piece_kinds, const cover_task& most,
               step_budget& steps, span<const cell_mask> region_masks = {}) {
        grid = &cells;
        kinds = piece_kinds;
        clear();
        int latest_mask = no_mask;
        for (const piece_kind& piece : kinds) {
            if (!steps.spend(1)) {
                return false;
            }
            const int copies = most.counts[size_of(by_kind)];
            add_kind(piece, piece.area(), copies);
            steps.spend(copies > 0 ? symmetry_count(piece.allowed) * (4 + piece.area() / 4) : 0);
            if (copies > 0 && piece.allowed_mask != no_mask) {
                if (std::exchange(latest_mask, piece.allowed_mask) != piece.allowed_mask) {
                    masks.emplace_back(grid->view.seen(region_masks[piece.allowed_mask]));
                }
                keep_to_latest_mask(steps);
            }
        }
        add_kind({}, 0, most.gaps());
        return steps.spend(200 + grid->length() / 4);
    }

    void set_deadline(int kind, int cell) {
        by_kind[kind].deadline = cell;
        due_kinds.insert(first_due_from(cell), kind);
    }

    std::vector<int>::const_iterator first_due_from(int cell) const {
        return std::partition_point(due_kinds.begin(), due_kinds.end(),
                                    [&](int kind) { return by_kind[kind].deadline < cell; });
    }

    span<const search_move> moves_of(const kind_moves& kind) const {
        return {moves.data() + kind.first_move, to_size(kind.move_count)};
    }

    /// Packs the counts of `task` into `stock_words` zeroed words.
    void fill_stock(const cover_task& task, std::uint64_t* stock) const {
        stock[0] = 1;
        for (int kind = 0; kind < size_of(by_kind); ++kind) {
            stock[by_kind[kind].stock_word] +=
                by_kind[kind].unit * static_cast<std::uint64_t>(task.counts[kind]);
        }
    }

    /// Whether `played` covers only `free` cells.
    bool fits(played_move played, const flat_mask& free) const {
        bool is_clear = played.cell + moves[played.move].reach <= free.length();
        for (const cell_word& word : cell_words(played)) {
            is_clear = is_clear && (word.cells & ~free.from(played.cell + word.offset)) == 0;
        }
        return is_clear;
    }

    /// Whether `played` keeps to its allowed mask, and is not the image of an earlier placement of the pivot.
    /// No table has both masks and a pivot.
    bool allows(played_move played) const {
        const int mask = by_kind[moves[played.move].kind].allowed_mask;
        return mask == no_mask ? images(played) != 0 : fits(played, masks[mask]);
    }

    /// The symmetries that give the different solutions which one with `played` stands for.
    int images(played_move played) const {
        return moves[played.move].kind == pivot ? pivot_images[pivot_index(played)] : only_identity;
    }

    int pivot_index(played_move played) const {
        return played.cell * by_kind[pivot].move_count + played.move - by_kind[pivot].first_move;
    }

    void flip_cells(played_move played, flat_mask& free) const {
        for (const cell_word& word : cell_words(played)) {
            free.flip(played.cell + word.offset, word.cells);
        }
    }

    /// Calls `visit(cell)` for each cell that `played` covers.
    template <class Visitor>
    void for_each_cell(played_move played, Visitor visit) const {
        for (const cell_word& word : cell_words(played)) {
            for (std::uint64_t cells = word.cells; cells != 0; cells &= cells - 1) {
                visit(played.cell + word.offset + lowest_bit(cells));
            }
        }
    }

    /// How `played` lies in the grid.
    pose pose_of(played_move played) const {
        const search_move& move = moves[played.move];
        return {grid->usable.cell_at(played.cell - move.anchor), move.symmetry.turns, move.symmetry.mirrored};
    }

    /// What `played` comes to in the region.
    kind_placement to_placement(played_move played) const {
        const search_move& move = moves[played.move];
        return {move.kind, grid->view.to_grid(pose_of(played), move.sides)};
    }

private:
    span<const cell_word> cell_words(played_move played) const {
        return {words_.data() + moves[played.move].first_word, to_size(moves[played.move].word_count)};
    }

    void clear() {
        by_kind.clear();
        moves.clear();
        words_.clear();
        masks.clear();
        due_kinds.clear();
        reach = stock_words = stock_bits_ = 1;
        rows_by_columns = 0;
        pivot = -1;
    }

    void add_kind(const piece_kind& piece, int area, int copies) {
        by_kind.push_back(copies == 0 || copies == unlimited ? kind_moves{} : new_counter(copies));
        by_kind.back().first_move = size_of(moves);
        if (copies > 0) {
            const polyomino seen = piece.shape.oriented(grid->view.symmetry);
            const distinct_ways ways{seen, piece.allowed};
            for (int way = 0; way < ways.size(); ++way) {
                add_move(seen.oriented(ways.at(way)), ways.at(way), area);
            }
        }
    }

    kind_moves new_counter(int copies) {
        const int width = bit_width(to_size(copies));
        if (stock_bits_ + width > 64) {
            ++stock_words;
            stock_bits_ = 0;
        }
        const int shift = std::exchange(stock_bits_, stock_bits_ + width);
        return {stock_words - 1, std::uint64_t{1} << shift, low_bits(width) << shift};
    }

    /// Adds a move of the latest kind, unless it is larger than the grid.
    void add_move(const polyomino& lying, pose symmetry, int area) {
        if (lying.width() > grid->sides().x || lying.height() > grid->sides().y) {
            return;
        }
        search_move move{size_of(by_kind) - 1, area, symmetry, lying.extent({}), first_cell(lying).x};
        move.first_word = size_of(words_);
        words_.push_back({0, 0});
        for (int y = 0; y < lying.height(); ++y) {
            const std::uint64_t row = lying.row_bits(y);
            const int left_edge = y * grid->stride() - move.anchor;
            const int first = left_edge + lowest_bit(row);
            move.reach = left_edge + bit_width(row);
            if (move.reach > words_.back().offset + 64) {
                words_.push_back({first, 0});
            }
            words_.back().cells |= row >> lowest_bit(row) << (first - words_.back().offset);
            if (move.leftmost < 0 && first == left_edge) {
                move.leftmost = first;
            }
            move.dark_excess += dark_excess_of(row, y + move.anchor);
        }
        move.word_count = size_of(words_) - move.first_word;
        reach = greater(reach, move.reach);
        moves.push_back(move);
        ++by_kind.back().move_count;
    }

    /// The latest kind is due at the last cell on which it keeps to the mask.
    void keep_to_latest_mask(step_budget& steps) {
        kind_moves& kind = by_kind.back();
        kind.allowed_mask = size_of(masks) - 1;
        int last = -1;
        for (int move = kind.first_move; move < kind.end_move(); ++move) {
            int cell = grid->length() - 1;
            while (cell > last && !fits({move, cell}, masks.back())) {
                --cell;
            }
            last = cell;
        }
        steps.spend(grid->length() - last / 2);
        set_deadline(size_of(by_kind) - 1, last);
    }

    std::vector<cell_word> words_;
    int stock_bits_ = 1;
};

} // namespace seedmason::detail
