#pragma once

#include "../../core/span.hpp"
#include "dice.hpp"
#include "moves.hpp"
#include "symmetry.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// The board of a search of any size. It changes one grid and one stock in place, and tests moves one by
/// one. Its members mean what those of `narrow_board` do, and charge `steps` for work that grows with size.
class wide_board {
public:
    struct state {
        int cell;
        int area_left;
        int next;    ///< The move to test next. The first follows the last.
        int untried; ///< How many moves are still to be tested.
    };

    wide_board(const scan_grid& grid, const move_table& table)
        : grid_{&grid}, table_{&table}, window_words_{(table.reach + 63) / 64},
          key_(to_size(1 + window_words_ + table.stock_words)) {}

    void restrict_to(const symmetry_pivot& pivot) { pivot_ = pivot; }

    state start(const std::vector<int>& counts, int area, std::int64_t& steps) {
        steps -= grid_->cells() / 512;
        taken_ = grid_->blocked();
        stock_.assign(to_size(table_->stock_words), 0);
        table_->fill_stock(counts, stock_.data());
        return first_free(0, area, steps);
    }

    int next_move(state& here, search_dice& dice, std::int64_t& steps) const {
        const int moves = size_of(table_->moves);
        if (here.untried == moves && moves > 0 && dice.strays()) {
            here.next = dice.below(moves);
        }
        const std::uint64_t nearby = taken_.read(here.cell);
        const point place = grid_->place_of(here.cell);
        int work = 8; // In eighths of a step.
        int found = -1;
        while (found < 0 && here.untried > 0) {
            const int index = here.next;
            const search_move& move = table_->moves[to_size(index)];
            int passed = 1;
            if (!in_stock(move.kind)) {
                passed = table_->slots[to_size(move.kind)].end_move - index;
            } else if ((move.head & nearby) == 0) {
                work += 3 + move.sides.y / 2;
                const bool fits = table_->fits(move, place, *grid_, taken_);
                found = fits && pivot_.weight(here.cell, index) != 0 ? index : -1;
            }
            work += 2;
            here.untried -= passed;
            here.next = index + passed == moves ? 0 : index + passed;
        }
        steps -= work / 8;
        return found;
    }

    state play(const state& here, int index, std::int64_t& steps) {
        const search_move& move = table_->moves[to_size(index)];
        const kind_slot& slot = table_->slots[to_size(move.kind)];
        steps -= move.sides.y / 2;
        flip(move, here.cell);
        stock_[to_size(slot.word)] -= slot.unit;
        return first_free(here.cell, here.area_left - move.area, steps);
    }

    void take_back(const state& here, int index) {
        const search_move& move = table_->moves[to_size(index)];
        const kind_slot& slot = table_->slots[to_size(move.kind)];
        flip(move, here.cell);
        stock_[to_size(slot.word)] += slot.unit;
    }

    bool is_dead_end(const state& here) const {
        return here.cell == grid_->cells() || (here.cell > pivot_.deadline() && in_stock(pivot_.kind()));
    }

    /// No earlier move reaches past the window, so what lies beyond it is the bare region.
    span<const std::uint64_t> key(const state& here, std::int64_t& steps) {
        steps -= key_words() / 4;
        std::uint64_t* word = key_.data();
        *word++ = static_cast<std::uint64_t>(here.cell) + 1;
        for (int index = 0; index < window_words_; ++index) {
            *word++ = taken_.read(lesser(here.cell + 64 * index, grid_->cells()));
        }
        for (const std::uint64_t counters : stock_) {
            *word++ = counters;
        }
        return key_;
    }

    int key_words() const { return size_of(key_); }

private:
    bool in_stock(int kind) const {
        const kind_slot& slot = table_->slots[to_size(kind)];
        return (stock_[to_size(slot.word)] & slot.bits) != 0;
    }

    void flip(const search_move& move, int cell) {
        for (int y = 0; y < move.sides.y; ++y) {
            taken_.flip(cell - move.anchor + y * grid_->width(), table_->rows_of(move)[y]);
        }
    }

    state first_free(int from, int area_left, std::int64_t& steps) const {
        int cell = from;
        while (~taken_.read(cell) == 0) {
            cell += 64;
        }
        steps -= (cell - from) / 256;
        return {cell + lowest_bit(~taken_.read(cell)), area_left, 0, size_of(table_->moves)};
    }

    const scan_grid* grid_;
    const move_table* table_;
    symmetry_pivot pivot_;
    int window_words_;
    bit_line taken_;
    std::vector<std::uint64_t> stock_;
    std::vector<std::uint64_t> key_;
};

} // namespace seedmason::detail
