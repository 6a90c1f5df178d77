#pragma once

#include "clash_table.hpp"
#include "move_order.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <vector>

namespace seedmason::detail {

/// The states of a search of any size. It changes one grid and one stock in place. It sifts the moves, a
/// batch of 64 at a time, by the cells nearby, and then tests those that are left.
///
/// Its members mean what those of `narrow_space` do.
class wide_space {
public:
    struct state {
        std::uint64_t untested; ///< The moves of `batch` that have passed the sieve.
        int cell;               ///< The first free one.
        int target;             ///< The one to cover, which differs in the rows that go by columns.
        int area_left;
        std::uint16_t batch; ///< The one being tried. After the last, it wraps round to the first.
        std::uint16_t batches_left;
    };

    void reserve(const scan_grid& grid, std::size_t kinds) {
        by_rows_.clashes.reserve(8 * kinds);
        free_ = grid.usable;
        in_stock_.reserve(kinds / 8 + 2);
        stock_.reserve(kinds / 32 + 1);
        key_.reserve(2 + stock_.capacity() + to_size(grid.stride()));
    }

    void reset(const move_table& table) {
        table_ = &table;
        stride_ = table.grid->stride();
        batches_ = static_cast<std::uint16_t>((table.moves.size() + 63) / 64);
        by_rows_.reset(table, false);
        if (table.rows_by_columns > 0) {
            by_columns_.reset(table, true);
        }
        first_by_columns_ = table.grid->length() - table.rows_by_columns * stride_;
        const int window_words = (greater(table.reach, table.rows_by_columns * stride_) + 63) / 64;
        key_.resize(to_size(1 + table.stock_words + window_words));
    }

    state start(const cover_task& task) {
        steps_ = table_->grid->length() / 512;
        free_ = table_->grid->usable;
        stock_.assign(to_size(table_->stock_words), 0);
        table_->fill_stock(task, stock_.data());
        in_stock_.assign(batches_ + 1U, 0);
        dark_excess_ = table_->grid->dark_excess;
        excess_in_stock_ = 0;
        gaps_left_ = task.gaps();
        least_area_ = INT_MAX;
        area_factor_ = 0;
        for (const kind_moves& kind : table_->by_kind) {
            if (kind.move_count > 0 && has_copies(kind)) {
                const search_move& move = table_->moves[kind.first_move];
                flip_in_stock(kind);
                excess_in_stock_ += std::int64_t{task.counts[move.kind]} * std::abs(move.dark_excess);
                least_area_ = move.area > 0 ? lesser(least_area_, move.area) : least_area_;
                area_factor_ = std::gcd(area_factor_, move.area);
            }
        }
        return first_free(0, task.area);
    }

    int next_move(state& here, move_picker& picker) {
        if (here.batches_left == batches_ && batches_ > 1 && picker.picks_at_random()) {
            here.batch = picker.random->below(batches_);
        }
        while (here.untested != 0 || sift_next_batch(here)) {
            const played_move tried = played(here, 64 * here.batch + picker.take(here.untested));
            steps_ += 1 + table_->moves[tried.move].sides.y / 8;
            if (tried.cell >= 0 && table_->fits(tried, free_) && table_->allows(tried)) {
                return tried.move;
            }
        }
        return -1;
    }

    played_move played(const state& here, int index) const {
        return {index, here.target - (is_by_columns(here.cell) ? table_->moves[index].leftmost : 0)};
    }

    state play(const state& here, int index) {
        const search_move& move = table_->moves[index];
        steps_ += 3 + move.sides.y / 4;
        restock(played(here, index), -1);
        return here.area_left > move.area ? first_free(here.cell, here.area_left - move.area) : state{};
    }

    void take_back(const state& here, int index) { restock(played(here, index), 1); }

    bool is_dead_end(const state& before, const state& here) {
        const bool cannot_even_out_colours = std::abs(dark_excess_) > excess_in_stock_;
        return cannot_even_out_colours || misses_a_deadline(before.cell, here.cell) ||
               has_hopeless_pockets(here);
    }

    /// No earlier move reaches past the window of cells in the key, so what lies beyond is the bare region.
    const std::vector<std::uint64_t>& key(const state& here) {
        steps_ += (size_of(key_) - 3) / 3;
        key_[0] = to_size(here.cell);
        key_[1] = ~free_.from(here.cell);
        auto word = std::copy(stock_.begin(), stock_.end(), key_.begin() + 2);
        for (int cell = here.cell + 64; word != key_.end(); cell += 64) {
            *word++ = cells_from(free_, cell);
        }
        return key_;
    }

    std::size_t key_words() const { return key_.size(); }
    std::int64_t extra_steps() const { return steps_; }

private:
    bool is_by_columns(int first_free) const { return first_free >= first_by_columns_; }
    bool has_copies(const kind_moves& kind) const { return (stock_[kind.stock_word] & kind.counter) != 0; }

    state first_free(int from, int area_left) {
        int cell = from;
        while (free_.from(cell) == 0) {
            cell += 64;
        }
        steps_ += (cell - from) / 256;
        cell += lowest_bit(free_.from(cell));
        const int target = is_by_columns(cell) ? first_free_by_columns(free_, cell / stride_) : cell;
        return {0, cell, target, area_left, batches_, batches_};
    }

    /// Goes on to the next batch that has a move worth testing, and says whether there was one.
    bool sift_next_batch(state& here) {
        const int batches_left = here.batches_left;
        const move_sieve& sieve = is_by_columns(here.cell) ? by_columns_ : by_rows_;
        const std::uint64_t taken = batches_left > 0 ? sieve.taken_near(free_, here.target) : 0;
        while (here.untested == 0 && here.batches_left > 0) {
            --here.batches_left;
            here.batch = static_cast<std::uint16_t>(here.batch + 1 < batches_ ? here.batch + 1 : 0);
            const std::uint64_t in_stock = in_stock_[here.batch];
            here.untested = in_stock != 0 ? in_stock & sieve.clashes.moves_clear_of(taken, here.batch) : 0;
        }
        steps_ += (batches_left - here.batches_left) / 3;
        return here.untested != 0;
    }

    bool misses_a_deadline(int from, int to) const {
        const auto has_some = [&](int kind) { return has_copies(table_->by_kind[kind]); };
        return std::any_of(table_->first_due_from(from), table_->first_due_from(to), has_some);
    }

    /// Whether the cells that have been cut off would need more gaps than are left.
    bool has_hopeless_pockets(const state& here) {
        if (gaps_left_ >= least_area_ - 1 || stride_ > 64) {
            return false;
        }
        const int rows = is_by_columns(here.cell) ? table_->rows_by_columns : 8;
        steps_ += rows / 2;
        const int enclosed = enclosed_cells(free_, here.cell / stride_, rows);
        return enclosed > gaps_left_ && (enclosed < least_area_ || enclosed % area_factor_ > gaps_left_);
    }

    /// Moves a piece from the grid to the stock when `change` is 1, and the other way when it is -1.
    void restock(played_move piece, int change) {
        const search_move& move = table_->moves[piece.move];
        const kind_moves& kind = table_->by_kind[move.kind];
        table_->flip_cells(piece, free_);
        const bool had_copies = has_copies(kind);
        stock_[kind.stock_word] += kind.unit * static_cast<std::uint64_t>(change);
        if (had_copies != has_copies(kind)) {
            flip_in_stock(kind);
        }
        const point first = free_.cell_at(piece.cell);
        dark_excess_ += ((first.x + first.y) % 2 == 0 ? change : -change) * move.dark_excess;
        excess_in_stock_ += std::int64_t{change} * std::abs(move.dark_excess);
        gaps_left_ += move.area == 0 ? change : 0;
    }

    /// The moves of a kind may run on into the next batch.
    void flip_in_stock(const kind_moves& kind) {
        const int batch = kind.first_move / 64;
        in_stock_[batch] ^= low_bits(kind.move_count) << (kind.first_move % 64);
        in_stock_[batch + 1] ^= low_bits(greater(kind.end_move() - 64 * (batch + 1), 0));
    }

    const move_table* table_ = nullptr;
    int stride_ = 0;
    std::uint16_t batches_ = 0;
    move_sieve by_rows_;
    move_sieve by_columns_;
    int first_by_columns_ = 0;
    std::vector<std::uint64_t> key_;
    std::int64_t steps_ = 0;
    flat_mask free_;
    int_indexed<std::uint64_t> stock_;
    int_indexed<std::uint64_t> in_stock_; ///< By batch, the moves whose kinds have not run out.
    int dark_excess_ = 0;                 ///< Of the free cells.
    std::int64_t excess_in_stock_ = 0;    ///< The most that the pieces in stock can favour one colour.
    int gaps_left_ = 0;
    int least_area_ = 0;  ///< Of the pieces that the task began with.
    int area_factor_ = 0; ///< It divides the area of each.
};

} // namespace seedmason::detail
