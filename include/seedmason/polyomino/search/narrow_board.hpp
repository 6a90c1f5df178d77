#pragma once

#include "clash_table.hpp"
#include "memo.hpp"
#include "move_order.hpp"
#include "symmetry.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// The board of a search that it `suits`, as it does most in games. A whole state is a few words,
/// so nothing needs undoing, and all the moves that fit a cell are found at once.
class narrow_board {
public:
    /// The search, standing on the first free cell.
    struct state {
        std::uint64_t taken;    ///< Of the 64 cells after `cell`.
        std::uint64_t stock;    ///< See `kind_moves`.
        std::uint64_t in_stock; ///< The moves whose kinds have not run out.
        std::uint64_t untried;  ///< The moves that fit here, and are still to be played.
        int cell;
        int area_left;
    };

    /// Whether the moves, the cells after the first of each and the stock each fit a word, and a table of
    /// cells is small.
    static bool suits(const move_table& table) {
        return table.moves.size() <= 64 && table.reach <= 65 && table.stock_words == 1 &&
               table.grid->length() <= most_cells;
    }

    void reserve(const scan_grid& grid, std::size_t /*kinds*/) {
        clashes_.reserve(64);
        cells_.reserve(to_size(lesser(grid.length(), most_cells)));
    }

    /// Takes on the table and the pivot, as they are now.
    void reset(const move_table& table, const symmetry_pivot& pivot) {
        table_ = &table;
        stride_ = table.grid->stride();
        seeks_lone_cells_ = stride_ < 64;
        for (int index = 0; index < size_of(table.moves); ++index) {
            const kind_moves& kind = table.kind_of(table[index]);
            move_entry& move =
                moves_[to_size(index)] = {0, kind.unit, kind.counter, bits_of(kind), table[index].area};
            table.for_each_cell({index, -1},
                                [&](int bit) { move.cells |= bit >= 0 ? std::uint64_t{1} << bit : 0; });
            seeks_lone_cells_ = seeks_lone_cells_ && table[index].area != 1;
        }
        clashes_.reset(size_of(table.moves), table.reach - 1,
                       [&](int move) { return moves_[to_size(move)].cells; });
        gap_move_ = bits_of(table.kinds.back());
        gap_counter_ = gap_move_ != 0 ? table.kinds.back().counter : 0;
        gap_shift_ = lowest_bit(table.kinds.back().counter);
        half_ = (table.grid->length() - 1) / 2; // No cell is in the first half from both ends.
        tabulate_cells(pivot);
    }

    state start(const cover_task& task, std::int64_t& /*steps*/) {
        late_gaps_ = static_cast<std::uint64_t>(task.late_gaps);
        state first{~table_->grid->usable().from(0), 0, 0, 0, -1, task.area};
        table_->fill_stock(task.counts, &first.stock);
        for (const kind_moves& kind : table_->kinds) {
            first.in_stock |= (first.stock & kind.counter) != 0 ? bits_of(kind) : 0;
        }
        advance(first);
        return first;
    }

    /// Takes one of the moves that are still to be played from `here`, or gives -1.
    static int next_move(state& here, move_picker& picker, std::int64_t& /*steps*/) {
        return here.untried != 0 ? picker.take(here.untried) : -1;
    }

    static played_move move_from(const state& here, int index) { return {index, here.cell}; }

    SEEDMASON_ALWAYS_INLINE state play(const state& here, int index, std::int64_t& /*steps*/) const {
        const move_entry& move = moves_[to_size(index)];
        state next{here.taken | move.cells,   here.stock - move.unit, here.in_stock, 0, here.cell,
                   here.area_left - move.area};
        next.in_stock &= ~(move.siblings & all_if((next.stock & move.counter) == 0));
        if (next.area_left != 0) {
            advance(next);
        }
        return next;
    }

    static void take_back(const state& /*here*/, int /*move*/) {}

    /// Whether it is plain that no solution goes on from `here`, which came of the move from `before`.
    SEEDMASON_ALWAYS_INLINE bool is_dead_end(const state& /*before*/, const state& here,
                                             std::int64_t& /*steps*/) const {
        if (here.untried == 0) {
            return true;
        }
        const std::uint64_t lone = seeks_lone_cells_ ? lone_cells(here.taken << 1) : 0;
        return lone != 0 && static_cast<std::uint64_t>(count_bits(lone)) > gaps_left(here);
    }

    /// In the first half, what may follow also depends on the gaps that are kept for late.
    state_key key(const state& here, std::int64_t& /*steps*/) const {
        const std::uint64_t kept = late_gaps_ & all_if(here.cell < half_);
        return {static_cast<std::uint64_t>(here.cell) + kept * most_cells, here.taken, here.stock, {}};
    }

    static int more_key_words() { return 0; }

private:
    static constexpr int most_cells = 65536;

    struct move_entry {
        std::uint64_t cells; ///< Those after its first.
        std::uint64_t unit;
        std::uint64_t counter;
        std::uint64_t siblings; ///< All the moves of its kind.
        int area;
    };

    struct cell_entry {
        std::uint64_t unusable; ///< Of the 64 cells after it.
        std::uint64_t barred;   ///< The moves that a zone or the pivot rules out.
        std::uint64_t overdue;  ///< The counters that must be empty by now.
    };

    /// A mask, where a branch would be mispredicted half the time.
    static std::uint64_t all_if(bool condition) { return 0 - std::uint64_t{condition}; }

    static std::uint64_t bits_of(const kind_moves& kind) {
        return low_bits(kind.first_move + kind.move_count) & ~low_bits(kind.first_move);
    }

    std::uint64_t gaps_left(const state& here) const { return (here.stock & gap_counter_) >> gap_shift_; }

    /// The free cells whose four neighbours are all taken, so that only a gap can cover them. Cells before
    /// the 64 in view are all taken, and those after them count as free.
    std::uint64_t lone_cells(std::uint64_t taken) const {
        return ~taken & ~(~taken << 1) & (taken >> 1) & ~(~taken << stride_) & (taken >> stride_);
    }

    /// Goes on to the first free cell, and finds the moves that fit there. A late gap is not among them until
    /// the second half.
    SEEDMASON_ALWAYS_INLINE void advance(state& here) const {
        while (SEEDMASON_UNLIKELY(~here.taken == 0)) {
            here.cell += 64;
            here.taken = cells_[to_size(here.cell)].unusable;
        }
        const int distance = lowest_bit(~here.taken);
        here.cell += distance + 1;
        const cell_entry& entry = cells_[to_size(here.cell)];
        here.taken = (here.taken >> distance >> 1) | entry.unusable;
        here.untried = here.in_stock & ~entry.barred & all_if((here.stock & entry.overdue) == 0) &
                       clashes_.moves_clear_of(here.taken);
        if (late_gaps_ > 0) {
            here.untried &= ~(gap_move_ & all_if(here.cell < half_) & all_if(gaps_left(here) <= late_gaps_));
        }
    }

    void tabulate_cells(const symmetry_pivot& pivot) {
        cells_.resize(to_size(table_->grid->length()));
        for (int cell = 0; cell < size_of(cells_); ++cell) {
            cell_entry& entry = cells_[to_size(cell)] = {~table_->grid->usable().from(cell + 1), 0, 0};
            for (const kind_deadline& deadline : table_->deadlines) { // Each kind with a bar has one.
                const kind_moves& kind = table_->kinds[to_size(deadline.kind)];
                entry.overdue |= cell > deadline.cell ? kind.counter : 0;
                for (int move = kind.first_move; move < kind.first_move + kind.move_count; ++move) {
                    entry.barred |=
                        std::uint64_t{pivot.images({move, cell}) == 0 || !table_->keeps_to_zone({move, cell})}
                        << move;
                }
            }
        }
    }

    const move_table* table_ = nullptr;
    clash_table<8> clashes_;
    std::uint64_t gap_move_ = 0;
    std::uint64_t gap_counter_ = 0;
    int gap_shift_ = 0;
    std::uint64_t late_gaps_ = 0;
    int half_ = 0;
    int stride_ = 0;
    bool seeks_lone_cells_ = false; ///< Not when a piece could cover one, or a row is longer than the view.
    std::array<move_entry, 64> moves_{};
    std::vector<cell_entry> cells_;
};

} // namespace seedmason::detail
