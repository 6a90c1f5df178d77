#pragma once

#include "clash_table.hpp"
#include "move_order.hpp"

#include <array>
#include <cstdint>

namespace seedmason::detail {

/// The states of a search that it `suits`, as it does most in games. A whole state is a few words, so nothing
/// needs undoing, and all the moves that fit a cell are found at once.
class narrow_space {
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

    /// Takes on the table as it is now.
    void reset(const move_table& table) {
        table_ = &table;
        stride_ = table.grid->stride();
        half_ = (table.grid->length() - 1) / 2; // No cell is in the first half from both ends.
        gap_move_ = bits_of(table.by_kind.back());
        gap_counter_ = gap_move_ != 0 ? table.by_kind.back().counter : 0;
        gap_shift_ = lowest_bit(table.by_kind.back().counter);
        tabulate_moves();
        tabulate_cells();
    }

    state start(const cover_task& task) {
        late_gaps_ = task.late_gaps;
        state first{~table_->grid->usable.from(0), 0, 0, 0, -1, task.area};
        table_->fill_stock(task, &first.stock);
        for (const kind_moves& kind : table_->by_kind) {
            first.in_stock |= (first.stock & kind.counter) != 0 ? bits_of(kind) : 0;
        }
        go_to_first_free(first);
        first.untried = moves_that_fit(first);
        return first;
    }

    /// Takes one of the moves that are still to be played from `here`, or gives -1.
    static int next_move(state& here, move_picker& picker) {
        return here.untried != 0 ? picker.take(here.untried) : -1;
    }

    static played_move played(const state& here, int index) { return {index, here.cell}; }

    state play(const state& here, int index) const {
        const move_entry& move = moves_[to_size(index)];
        const std::uint64_t stock = here.stock - move.unit;
        const std::uint64_t in_stock = here.in_stock & ~((stock & move.counter) == 0 ? move.siblings : 0);
        state next{here.taken | move.cells, stock, in_stock, 0, here.cell, here.area_left - move.area};
        if (next.area_left != 0) {
            go_to_first_free(next);
            next.untried = moves_that_fit(next);
        }
        return next;
    }

    static void take_back(const state& /*here*/, int /*move*/) {}

    /// Whether it is plain that no solution goes on from `here`, which came of a move from `before`.
    bool is_dead_end(const state& /*before*/, const state& here) const {
        if (here.untried == 0) {
            return true;
        }
        const std::uint64_t lone = seeks_lone_cells_ ? lone_cells(here.taken << 1) : 0;
        return lone != 0 && count_bits(lone) > gaps_left(here);
    }

    /// For the memo. In the first half, what may follow also depends on the gaps that are kept for late.
    std::array<std::uint64_t, 3> key(const state& here) const {
        const std::int64_t kept = here.cell < half_ ? late_gaps_ : 0;
        return {static_cast<std::uint64_t>(here.cell + kept * most_cells), here.taken, here.stock};
    }

    static std::size_t key_words() { return 3; }

    /// What it has cost since `start`, beyond a step for each move.
    static std::int64_t extra_steps() { return 0; }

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
        std::uint64_t barred;   ///< The moves that the table does not allow here.
        std::uint64_t overdue;  ///< The counters that must be empty by now.
    };

    static std::uint64_t bits_of(const kind_moves& kind) {
        return low_bits(kind.end_move()) & ~low_bits(kind.first_move);
    }

    int gaps_left(const state& here) const {
        return static_cast<int>((here.stock & gap_counter_) >> gap_shift_);
    }

    /// The free cells whose four neighbours are all taken, so that only a gap can cover them. Cells before
    /// the 64 in view are all taken, and those after them count as free.
    std::uint64_t lone_cells(std::uint64_t taken) const {
        return ~taken & ~(~taken << 1) & (taken >> 1) & ~(~taken << stride_) & (taken >> stride_);
    }

    void go_to_first_free(state& here) const {
        while (~here.taken == 0) {
            here.cell += 64;
            here.taken = cells_[here.cell].unusable;
        }
        const int distance = lowest_bit(~here.taken);
        here.cell += distance + 1;
        here.taken = (here.taken >> distance >> 1) | cells_[here.cell].unusable;
    }

    /// A late gap is not among them until the second half.
    std::uint64_t moves_that_fit(const state& here) const {
        const cell_entry& entry = cells_[here.cell];
        std::uint64_t barred = (here.stock & entry.overdue) != 0 ? UINT64_MAX : entry.barred;
        if (late_gaps_ > 0) {
            barred |= here.cell < half_ && gaps_left(here) <= late_gaps_ ? gap_move_ : 0;
        }
        return here.in_stock & ~barred & clashes_.moves_clear_of(here.taken);
    }

    void tabulate_moves() {
        seeks_lone_cells_ = stride_ < 64;
        for (int index = 0; index < size_of(table_->moves); ++index) {
            const search_move& move = table_->moves[index];
            const kind_moves& kind = table_->by_kind[move.kind];
            std::uint64_t cells = 0;
            table_->for_each_cell({index, -1},
                                  [&](int bit) { cells |= bit >= 0 ? std::uint64_t{1} << bit : 0; });
            moves_[to_size(index)] = {cells, kind.unit, kind.counter, bits_of(kind), move.area};
            seeks_lone_cells_ = seeks_lone_cells_ && move.area != 1;
        }
        clashes_.reset(size_of(table_->moves), table_->reach - 1,
                       [&](int move) { return moves_[to_size(move)].cells; });
    }

    void tabulate_cells() {
        cells_.resize(to_size(table_->grid->length()));
        for (int cell = 0; cell < size_of(cells_); ++cell) {
            cell_entry& entry = cells_[cell] = {~table_->grid->usable.from(cell + 1), 0, 0};
            for (const int due : table_->due_kinds) {
                const kind_moves& kind = table_->by_kind[due];
                entry.overdue |= cell > kind.deadline ? kind.counter : 0;
                for (int move = kind.first_move; move < kind.end_move(); ++move) {
                    entry.barred |= table_->allows({move, cell}) ? 0 : std::uint64_t{1} << move;
                }
            }
        }
    }

    const move_table* table_ = nullptr;
    std::array<move_entry, 64> moves_{};
    int_indexed<cell_entry> cells_;
    clash_table<8> clashes_;
    int stride_ = 0;
    int half_ = 0;
    std::uint64_t gap_move_ = 0;
    std::uint64_t gap_counter_ = 0;
    int gap_shift_ = 0;
    int late_gaps_ = 0;
    bool seeks_lone_cells_ = false; ///< Not when a piece could cover one, or a row is longer than the view.
};

} // namespace seedmason::detail
