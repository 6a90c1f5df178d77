#pragma once

#include "clash_table.hpp"
#include "dice.hpp"
#include "memo.hpp"
#include "moves.hpp"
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
        std::uint64_t taken;    ///< Bit i is the cell numbered `cell` + i.
        std::uint64_t stock;    ///< See `kind_slot`.
        std::uint64_t in_stock; ///< The moves whose kinds have not run out.
        std::uint64_t untried;  ///< The moves that fit here, and are still to be played.
        int cell;
        int area_left;
    };

    /// Whether the moves, the cells that one spans and the stock each fit a word, and a table of cells is
    /// small.
    static bool suits(const scan_grid& grid, const move_table& table) {
        return table.moves.size() <= 64 && table.reach <= 64 && table.stock_words == 1 &&
               grid.cells() <= most_cells;
    }

    narrow_board(const scan_grid& grid, const move_table& table, const symmetry_pivot& pivot)
        : table_{&table}, pivot_{&pivot}, clashes_{size_of(table.moves), table.reach - 1,
                                                   [&](int move) {
                                                       return table.moves[to_size(move)].head >> 1;
                                                   }},
          gap_move_{moves_of(table.slots.back())}, gap_bits_{gap_move_ != 0 ? table.slots.back().bits : 0},
          gap_shift_{lowest_bit(table.slots.back().bits)}, half_{grid.cells() / 2}, width_{grid.width()},
          seeks_lone_cells_{width_ < 64} {
        for (std::size_t index = 0; index < table.moves.size(); ++index) {
            const search_move& move = table.moves[index];
            const kind_slot& slot = table.slots[to_size(move.kind)];
            moves_[index] = {move.head, slot.unit, slot.bits, moves_of(slot), move.area};
            seeks_lone_cells_ = seeks_lone_cells_ && move.area != 1;
        }
        tabulate_cells(grid);
        obey_zones(grid);
    }

    void obey_pivot() {
        if (pivot_->kind() < 0) {
            return;
        }
        const kind_slot& slot = table_->slots[to_size(pivot_->kind())];
        for (int cell = 0; cell < size_of(cells_); ++cell) {
            cell_entry& entry = cells_[to_size(cell)];
            for (int move = slot.first_move; move < slot.end_move; ++move) {
                entry.allowed &= ~(std::uint64_t{pivot_->images({move, cell}) == 0} << move);
            }
            entry.overdue = cell > pivot_->deadline() ? slot.bits : 0;
        }
    }

    state start(const cover_task& task, std::int64_t& /*steps*/) {
        late_gaps_ = static_cast<std::uint64_t>(task.late_gaps);
        state first{cells_[0].blocked, 0, 0, 0, 0, task.area};
        table_->fill_stock(task.counts, &first.stock);
        for (const kind_slot& slot : table_->slots) {
            first.in_stock |= (first.stock & slot.bits) != 0 ? moves_of(slot) : 0;
        }
        advance(first);
        return first;
    }

    /// Takes one of the moves that are still to be played from `here`, or gives -1.
    static int next_move(state& here, search_dice& dice, std::int64_t& /*steps*/) {
        return here.untried != 0 ? dice.take_move(here.untried) : -1;
    }

    SEEDMASON_ALWAYS_INLINE state play(const state& here, int index, std::int64_t& /*steps*/) const {
        const move_entry& move = moves_[to_size(index)];
        state next{here.taken | move.cells,   here.stock - move.unit, here.in_stock, 0, here.cell,
                   here.area_left - move.area};
        next.in_stock &= ~(move.siblings & all_if((next.stock & move.counter) == 0));
        advance(next);
        return next;
    }

    static void take_back(const state& /*here*/, int /*move*/) {}

    SEEDMASON_ALWAYS_INLINE bool is_dead_end(const state& here) const {
        if (here.untried == 0) {
            return true;
        }
        const std::uint64_t lone = seeks_lone_cells_ ? lone_cells(here) : 0;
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
        std::uint64_t cells;
        std::uint64_t unit;
        std::uint64_t counter;
        std::uint64_t siblings; ///< All the moves of its kind.
        int area;
    };

    struct cell_entry {
        std::uint64_t blocked;    ///< The unusable cells among the 64 from here.
        std::uint64_t allowed;    ///< The moves that stay inside the grid, less those that symmetry bars.
        std::uint64_t overdue;    ///< The counter that must be empty by now.
        std::uint64_t row_starts; ///< Those of the 64 cells from here that are first in their row.
    };

    /// A mask, where a branch would be mispredicted half the time.
    static std::uint64_t all_if(bool condition) { return 0 - std::uint64_t{condition}; }

    static std::uint64_t moves_of(const kind_slot& slot) {
        return low_bits(slot.end_move) & ~low_bits(slot.first_move);
    }

    std::uint64_t gaps_left(const state& here) const { return (here.stock & gap_bits_) >> gap_shift_; }

    /// The free cells whose four neighbours are all taken, so that only a gap can cover them. Cells before
    /// the 64 in view are all taken, and those after them count as free.
    SEEDMASON_ALWAYS_INLINE std::uint64_t lone_cells(const state& here) const {
        const std::uint64_t free = ~here.taken;
        const std::uint64_t row_starts = cells_[to_size(here.cell)].row_starts;
        const std::uint64_t shut_on_left = ~(free << 1) | row_starts;
        const std::uint64_t shut_on_right = (here.taken | row_starts) >> 1;
        return free & shut_on_left & shut_on_right & ~(free << width_) & (here.taken >> width_);
    }

    /// Goes on to the first free cell, and finds the moves that fit there. A late gap is not among them until
    /// the second half.
    SEEDMASON_ALWAYS_INLINE void advance(state& here) const {
        while (SEEDMASON_UNLIKELY(~here.taken == 0)) {
            here.cell += 64;
            here.taken = cells_[to_size(here.cell)].blocked;
        }
        const int distance = lowest_bit(~here.taken);
        here.cell += distance;
        const cell_entry& entry = cells_[to_size(here.cell)];
        here.taken = (here.taken >> distance) | entry.blocked;
        here.untried = here.in_stock & entry.allowed & all_if((here.stock & entry.overdue) == 0) &
                       clashes_.moves_clear_of(here.taken >> 1);
        if (late_gaps_ > 0) {
            here.untried &= ~(gap_move_ & all_if(here.cell < half_) & all_if(gaps_left(here) <= late_gaps_));
        }
    }

    void obey_zones(const scan_grid& grid) {
        for (const kind_slot& slot : table_->slots) {
            std::uint64_t fits_later = 0;
            for (int cell = grid.cells() - 1; slot.zone != no_zone && cell >= 0; --cell) {
                cell_entry& entry = cells_[to_size(cell)];
                for (int move = slot.first_move; move < slot.end_move; ++move) {
                    const bool keeps =
                        table_->keeps_to_zone(table_->moves[to_size(move)], grid.place_of(cell), grid);
                    entry.allowed &= ~(std::uint64_t{!keeps} << move);
                }
                fits_later |= entry.allowed & moves_of(slot);
                entry.overdue |= fits_later == 0 ? slot.bits : 0;
            }
        }
    }

    void tabulate_cells(const scan_grid& grid) {
        // The moves that need at most so many columns to the left, columns to the right and rows above.
        std::array<std::array<std::uint64_t, polyomino::max_side>, 3> within{};
        for (std::size_t index = 0; index < table_->moves.size(); ++index) {
            const search_move& move = table_->moves[index];
            within[0][to_size(move.anchor)] |= std::uint64_t{1} << index;
            within[1][to_size(move.sides.x - 1 - move.anchor)] |= std::uint64_t{1} << index;
            within[2][to_size(move.sides.y - 1)] |= std::uint64_t{1} << index;
        }
        for (auto& side : within) {
            for (std::size_t room = 1; room < side.size(); ++room) {
                side[room] |= side[room - 1];
            }
        }
        const auto fitting = [&](std::size_t side, int room) {
            return within[side][to_size(lesser(room, polyomino::max_side - 1))];
        };
        std::uint64_t row_starts = 0;
        for (int cell = 0; cell < 64; cell += width_) {
            row_starts |= std::uint64_t{1} << cell;
        }
        cells_.resize(to_size(grid.cells() + 1));
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                const int cell = grid.cell_at({x, y});
                cells_[to_size(cell)] = {grid.blocked().read(cell),
                                         fitting(0, x) & fitting(1, grid.width() - 1 - x) &
                                             fitting(2, grid.height() - 1 - y),
                                         0, row_starts << lesser(x == 0 ? 0 : width_ - x, 63)};
            }
        }
    }

    const move_table* table_;
    const symmetry_pivot* pivot_;
    clash_table<8> clashes_; ///< Of the cells after the first, which is always free.
    std::uint64_t gap_move_;
    std::uint64_t gap_bits_; ///< Of its counter, which starts at bit `gap_shift_`.
    int gap_shift_;
    int half_;
    int width_;
    bool seeks_lone_cells_; ///< Not when a piece could cover one, or a row is longer than the view.
    std::uint64_t late_gaps_ = 0;
    std::array<move_entry, 64> moves_{};
    std::vector<cell_entry> cells_;
};

} // namespace seedmason::detail
