#pragma once

#include "clash_table.hpp"
#include "dice.hpp"
#include "memo.hpp"
#include "moves.hpp"
#include "symmetry.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// The board of a search of any size. It changes one grid and one stock in place. It sifts the moves, a batch
/// at a time, by the cells nearby, and then tests those that are left.
///
/// Its members mean what those of `narrow_board` do, and charge `steps` for work that grows with size.
class wide_board {
public:
    struct state {
        std::uint64_t untested; ///< The moves of `batch` that have passed the sieve.
        int cell;
        int area_left;
        std::uint16_t batch; ///< The first follows the last.
        std::uint16_t batches_left;
        std::uint32_t nearby; ///< The taken cells of the sieve.
    };

    wide_board(const scan_grid& grid, const move_table& table, const symmetry_pivot& pivot)
        : grid_{&grid}, table_{&table}, pivot_{&pivot}, batches_{static_cast<std::uint16_t>(
                                                            (table.moves.size() + 63) / 64)},
          sieve_{size_of(table.moves), 32,
                 [&](int move) { return cells_in_sieve(table.moves[to_size(move)]); }},
          window_words_{(table.reach + 63) / 64}, more_key_(to_size(window_words_ + table.stock_words - 2)) {}

    /// This board asks the pivot at each move.
    static void obey_pivot() {}

    state start(const cover_task& task, std::int64_t& steps) {
        steps -= grid_->cells() / 512;
        taken_ = grid_->blocked();
        stock_.assign(to_size(table_->stock_words), 0);
        table_->fill_stock(task.counts, stock_.data());
        in_stock_ = bit_line{size_of(table_->moves)};
        for (const kind_slot& slot : table_->slots) {
            flip_moves_if(slot, has_copies(slot));
        }
        return first_free(0, task.area, steps);
    }

    int next_move(state& here, search_dice& dice, std::int64_t& steps) const {
        if (here.batches_left == batches_ && batches_ > 1 && dice.strays()) {
            here.batch = static_cast<std::uint16_t>(dice.below(batches_));
        }
        while (here.untested != 0 || sift_next_batch(here, steps)) {
            const int index = 64 * here.batch + dice.take_move(here.untested);
            const search_move& move = table_->moves[to_size(index)];
            steps -= 1 + move.sides.y / 8;
            if (table_->fits(move, grid_->place_of(here.cell), *grid_, taken_) &&
                table_->keeps_to_zone(move, grid_->place_of(here.cell), *grid_) &&
                pivot_->images({index, here.cell}) != 0) {
                return index;
            }
        }
        return -1;
    }

    state play(const state& here, int index, std::int64_t& steps) {
        const search_move& move = table_->moves[to_size(index)];
        const kind_slot& slot = table_->slots[to_size(move.kind)];
        steps -= 3 + move.sides.y / 4;
        table_->flip_cells({index, here.cell}, *grid_, taken_);
        stock_[to_size(slot.word)] -= slot.unit;
        flip_moves_if(slot, !has_copies(slot));
        return first_free(here.cell, here.area_left - move.area, steps);
    }

    void take_back(const state& here, int index) {
        const search_move& move = table_->moves[to_size(index)];
        const kind_slot& slot = table_->slots[to_size(move.kind)];
        table_->flip_cells({index, here.cell}, *grid_, taken_);
        flip_moves_if(slot, !has_copies(slot));
        stock_[to_size(slot.word)] += slot.unit;
    }

    bool is_dead_end(const state& here) const {
        return here.cell > pivot_->deadline() && has_copies(table_->slots[to_size(pivot_->kind())]);
    }

    /// No earlier move reaches past the window, so what lies beyond it is the bare region.
    state_key key(const state& here, std::int64_t& steps) {
        steps -= more_key_words() / 3;
        std::uint64_t* word = more_key_.data();
        for (int index = 1; index < window_words_; ++index) {
            *word++ = taken_.read(lesser(here.cell + 64 * index, grid_->cells()));
        }
        for (std::size_t index = 1; index < stock_.size(); ++index) {
            *word++ = stock_[index];
        }
        return {static_cast<std::uint64_t>(here.cell), taken_.read(here.cell), stock_[0], more_key_};
    }

    int more_key_words() const { return size_of(more_key_); }

private:
    /// The sieve is four rows of eight cells, a byte each. The cell to cover is this far along its bottom
    /// row.
    static constexpr int sieve_margin = 3;

    std::uint32_t cells_in_sieve(const search_move& move) const {
        std::uint32_t cells = 0;
        for (int y = 0; y < lesser(move.sides.y, 4); ++y) {
            const std::uint64_t row = std::uint64_t{table_->rows_of(move)[y]} << sieve_margin >> move.anchor;
            cells |= static_cast<std::uint32_t>(row & 255) << (8 * y);
        }
        return cells;
    }

    /// Cells outside the grid count as taken.
    std::uint32_t taken_in_sieve(int cell) const {
        const point place = grid_->place_of(cell);
        const int left = greater(place.x - sieve_margin, 0);
        const int outside = left - (place.x - sieve_margin);
        const std::uint64_t inside = low_bits(lesser(grid_->width() - left, 8 - outside));
        std::uint32_t free = 0;
        for (int y = 0; y < lesser(grid_->height() - place.y, 4); ++y) {
            const std::uint64_t row = ~taken_.read(grid_->cell_at({left, place.y + y})) & inside;
            free |= static_cast<std::uint32_t>(row) << (8 * y + outside);
        }
        return ~free;
    }

    /// Goes on to the next batch that has a move worth testing, and says whether there was one.
    bool sift_next_batch(state& here, std::int64_t& steps) const {
        const int batches_left = here.batches_left;
        while (here.untested == 0 && here.batches_left > 0) {
            --here.batches_left;
            here.batch = static_cast<std::uint16_t>(here.batch + 1 < batches_ ? here.batch + 1 : 0);
            const std::uint64_t in_stock = in_stock_.read(64 * here.batch);
            here.untested = in_stock != 0 ? in_stock & sieve_.moves_clear_of(here.nearby, here.batch) : 0;
        }
        steps -= (batches_left - here.batches_left) / 3;
        return here.untested != 0;
    }

    bool has_copies(const kind_slot& slot) const { return (stock_[to_size(slot.word)] & slot.bits) != 0; }

    void flip_moves_if(const kind_slot& slot, bool condition) {
        in_stock_.flip(slot.first_move, condition ? low_bits(slot.end_move - slot.first_move) : 0);
    }

    state first_free(int from, int area_left, std::int64_t& steps) const {
        int cell = from;
        while (~taken_.read(cell) == 0) {
            cell += 64;
        }
        steps -= (cell - from) / 256;
        cell += lowest_bit(~taken_.read(cell));
        return {0, cell, area_left, batches_, batches_, taken_in_sieve(cell)};
    }

    const scan_grid* grid_;
    const move_table* table_;
    const symmetry_pivot* pivot_;
    std::uint16_t batches_;
    clash_table<4> sieve_;
    int window_words_;
    bit_line taken_;
    bit_line in_stock_; ///< The moves whose kinds have not run out.
    std::vector<std::uint64_t> stock_;
    std::vector<std::uint64_t> more_key_;
};

} // namespace seedmason::detail
