#pragma once

#include "free_cells.hpp"
#include "memo.hpp"
#include "move_order.hpp"
#include "symmetry.hpp"

#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <vector>

namespace seedmason::detail {

/// The board of a search of any size. It changes one grid and one stock in place. It sifts the moves, a batch
/// of 64 at a time, by the cells nearby, and then tests those that are left.
///
/// Its members mean what those of `narrow_board` do, and charge `steps` for work that grows with size.
class wide_board {
public:
    struct state {
        std::uint64_t untested; ///< The moves of `batch` that have passed the sieve.
        int cell;               ///< The first free one.
        int target;             ///< The one to cover, which differs in the rows that go by columns.
        int area_left;
        std::uint16_t batch; ///< The first follows the last.
        std::uint16_t batches_left;
    };

    void reserve(const scan_grid& grid, std::size_t kinds) {
        by_rows_.reserve(8 * kinds);
        free_ = grid.usable();
        in_stock_.reserve(kinds / 8 + 2);
        stock_.reserve(kinds / 32 + 1);
        more_key_.reserve(stock_.capacity() + to_size(grid.stride()));
    }

    void reset(const move_table& table, const symmetry_pivot& pivot) {
        table_ = &table;
        pivot_ = &pivot;
        stride_ = table.grid->stride();
        batches_ = static_cast<std::uint16_t>((table.moves.size() + 63) / 64);
        by_rows_.reset(table, false);
        if (table.rows_by_columns > 0) {
            by_columns_.reset(table, true);
        }
        first_by_columns_ = table.grid->length() - table.rows_by_columns * stride_;
        window_words_ = (greater(table.reach, table.rows_by_columns * stride_) + 63) / 64;
        more_key_.resize(to_size(window_words_ + table.stock_words - 2));
    }

    state start(const cover_task& task, std::int64_t& steps) {
        steps -= table_->grid->length() / 512;
        free_ = table_->grid->usable();
        stock_.assign(to_size(table_->stock_words), 0);
        table_->fill_stock(task.counts, stock_.data());
        in_stock_.assign(batches_ + 1U, 0);
        dark_excess_ = table_->grid->usable_dark_excess();
        excess_in_stock_ = 0;
        gaps_left_ = task.counts.back();
        least_area_ = INT_MAX;
        area_factor_ = 0;
        for (const kind_moves& kind : table_->kinds) {
            if (kind.move_count > 0 && has_copies(kind)) {
                const search_move& move = (*table_)[kind.first_move];
                flip_in_stock(kind);
                excess_in_stock_ +=
                    std::int64_t{task.counts[to_size(move.kind)]} * std::abs(move.dark_excess);
                least_area_ = move.area > 0 ? lesser(least_area_, move.area) : least_area_;
                area_factor_ = std::gcd(area_factor_, move.area);
            }
        }
        return first_free(0, task.area, steps);
    }

    int next_move(state& here, move_picker& picker, std::int64_t& steps) const {
        if (here.batches_left == batches_ && batches_ > 1 && picker.picks_at_random()) {
            here.batch = picker.random->below(batches_);
        }
        while (here.untested != 0 || sift_next_batch(here, steps)) {
            const played_move played = move_from(here, 64 * here.batch + picker.take(here.untested));
            steps -= 1 + (*table_)[played.move].sides.y / 8;
            if (played.cell >= 0 && table_->fits((*table_)[played.move], played.cell, free_) &&
                table_->keeps_to_zone(played) && pivot_->images(played) != 0) {
                return played.move;
            }
        }
        return -1;
    }

    played_move move_from(const state& here, int index) const {
        return {index, here.target - (is_by_columns(here.cell) ? (*table_)[index].leftmost : 0)};
    }

    state play(const state& here, int index, std::int64_t& steps) {
        const search_move& move = (*table_)[index];
        steps -= 3 + move.sides.y / 4;
        restock(move_from(here, index), -1);
        return here.area_left > move.area ? first_free(here.cell, here.area_left - move.area, steps)
                                          : state{};
    }

    void take_back(const state& here, int index) { restock(move_from(here, index), 1); }

    bool is_dead_end(const state& before, const state& here, std::int64_t& steps) const {
        for (auto due = table_->first_deadline_from(before.cell);
             due != table_->deadlines.end() && due->cell < here.cell; ++due) {
            if (has_copies(table_->kinds[to_size(due->kind)])) {
                return true;
            }
        }
        // The pieces in stock must be able to even out the colours of a chequerboard.
        return std::abs(dark_excess_) > excess_in_stock_ || has_hopeless_pockets(here, steps);
    }

    /// No earlier move reaches past the window, so what lies beyond it is the bare region.
    state_key key(const state& here, std::int64_t& steps) {
        steps -= more_key_words() / 3;
        auto word = std::copy(stock_.begin() + 1, stock_.end(), more_key_.begin());
        for (int index = 1; index < window_words_; ++index) {
            *word++ = cells_from(free_, here.cell + 64 * index);
        }
        return {static_cast<std::uint64_t>(here.cell), ~free_.from(here.cell), stock_[0], more_key_};
    }

    int more_key_words() const { return size_of(more_key_); }

private:
    bool is_by_columns(int first_free) const { return first_free >= first_by_columns_; }

    /// Goes on to the next batch that has a move worth testing, and says whether there was one.
    bool sift_next_batch(state& here, std::int64_t& steps) const {
        const int batches_left = here.batches_left;
        const move_sieve& sieve = is_by_columns(here.cell) ? by_columns_ : by_rows_;
        const std::uint64_t taken = batches_left > 0 ? sieve.taken_near(free_, here.target) : 0;
        while (here.untested == 0 && here.batches_left > 0) {
            --here.batches_left;
            here.batch = static_cast<std::uint16_t>(here.batch + 1 < batches_ ? here.batch + 1 : 0);
            const std::uint64_t in_stock = in_stock_[here.batch];
            here.untested = in_stock != 0 ? in_stock & sieve.moves_clear_of(taken, here.batch) : 0;
        }
        steps -= (batches_left - here.batches_left) / 3;
        return here.untested != 0;
    }

    /// Whether the cells that have been cut off would need more gaps than are left.
    bool has_hopeless_pockets(const state& here, std::int64_t& steps) const {
        if (gaps_left_ >= least_area_ - 1 || stride_ > 64) {
            return false;
        }
        const int rows = is_by_columns(here.cell) ? table_->rows_by_columns : 8;
        steps -= rows / 2;
        const int enclosed = enclosed_cells(free_, here.cell / stride_, rows);
        return enclosed > gaps_left_ && (enclosed < least_area_ || enclosed % area_factor_ > gaps_left_);
    }

    bool has_copies(const kind_moves& kind) const {
        return (stock_[to_size(kind.stock_word)] & kind.counter) != 0;
    }

    void flip_in_stock(const kind_moves& kind) {
        const std::size_t first = to_size(kind.first_move);
        in_stock_[first / 64] ^= low_bits(kind.move_count) << (first % 64);
        in_stock_[first / 64 + 1] ^= low_bits(kind.move_count) >> 1 >> (63 - first % 64);
    }

    /// Moves a piece from the grid to the stock when `change` is 1, and the other way when it is -1.
    void restock(played_move played, int change) {
        const search_move& move = (*table_)[played.move];
        const kind_moves& kind = table_->kind_of(move);
        table_->flip_cells(played, free_);
        const bool had_copies = has_copies(kind);
        stock_[to_size(kind.stock_word)] += kind.unit * static_cast<std::uint64_t>(change);
        if (had_copies != has_copies(kind)) {
            flip_in_stock(kind);
        }
        const point place = free_.cell_at(played.cell);
        dark_excess_ += ((place.x + place.y) % 2 == 0 ? change : -change) * move.dark_excess;
        excess_in_stock_ += std::int64_t{change} * std::abs(move.dark_excess);
        gaps_left_ += move.area == 0 ? change : 0;
    }

    state first_free(int from, int area_left, std::int64_t& steps) const {
        int cell = from;
        while (free_.from(cell) == 0) {
            cell += 64;
        }
        steps -= (cell - from) / 256;
        cell += lowest_bit(free_.from(cell));
        const int target = is_by_columns(cell) ? first_free_by_columns(free_, cell / stride_) : cell;
        return {0, cell, target, area_left, batches_, batches_};
    }

    const move_table* table_ = nullptr;
    const symmetry_pivot* pivot_ = nullptr;
    int stride_ = 0;
    std::uint16_t batches_ = 0;
    move_sieve by_rows_;
    move_sieve by_columns_;
    int first_by_columns_ = 0;
    int window_words_ = 0;
    flat_mask free_;
    std::vector<std::uint64_t> in_stock_; ///< By batch, the moves whose kinds have not run out.
    std::vector<std::uint64_t> stock_;
    std::vector<std::uint64_t> more_key_;
    int dark_excess_ = 0;              ///< Of the free cells.
    std::int64_t excess_in_stock_ = 0; ///< The most that the pieces in stock can favour one colour.
    int gaps_left_ = 0;
    int least_area_ = 0;  ///< Of the pieces that the task began with.
    int area_factor_ = 0; ///< It divides the area of each.
};

} // namespace seedmason::detail
