#pragma once

#include "bits.hpp"
#include "grid_text.hpp"
#include "numbers.hpp"
#include "point.hpp"
#include "result.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedmason {

/// A grid of one bit a cell, up to 4,096 x 4,096. A set cell is usable.
class cell_mask {
public:
    static constexpr int max_side = 4096;

    /// A mask with no cells.
    cell_mask() = default;
    cell_mask(const cell_mask&) = default;
    cell_mask& operator=(const cell_mask&) = default;
    cell_mask(cell_mask&& other) noexcept { *this = std::move(other); }
    cell_mask& operator=(cell_mask&& other) noexcept {
        columns_ = std::exchange(other.columns_, 0);
        rows_ = std::exchange(other.rows_, 0);
        words_ = std::exchange(other.words_, {});
        return *this;
    }

    /// A mask whose cells all equal `usable`.
    ///
    /// Fails with `errc::invalid_argument` for a side under 1, and `errc::too_large` for one over 4,096.
    static result<cell_mask> filled(int columns, int rows, bool usable = true) {
        if (columns < 1 || rows < 1 || columns > max_side || rows > max_side) {
            return detail::fail(columns < 1 || rows < 1 ? errc::invalid_argument : errc::too_large,
                                "the mask is ", columns, " x ", rows, "; each side must be from 1 to ",
                                max_side);
        }
        cell_mask mask;
        mask.assign(columns, rows, usable);
        return mask;
    }

    /// Reads rows, top row first, separated by `/` or line ends: `"##./.##"`.
    ///
    /// `#`, `X`, `x` and `1` are usable; `.` and `0` are not. Spaces can stand for empty cells, and cells can
    /// be separated by spaces, commas, semicolons or tabs. Short rows are padded on the right. A byte order
    /// mark, shared indentation and blanks round the text are ignored.
    ///
    /// Fails with `errc::invalid_text`, and the row and column, on any other character or on text that could
    /// mean two shapes, and with `errc::too_large` past 4,096 rows or columns.
    static result<cell_mask> parse(std::string_view text) {
        const auto grid = detail::read_mask(text, max_side);
        if (!grid) {
            return grid.error();
        }
        cell_mask mask;
        mask.assign(grid->columns, detail::size_of(grid->rows), false);
        grid->for_each_filled([&](point cell) { mask.set(cell); });
        return mask;
    }

    /// `parse`, with one string for each row, top row first.
    static result<cell_mask> from_rows(const std::vector<std::string>& rows) {
        std::string text;
        for (const std::string& row : rows) {
            text.append(row).push_back('\n');
        }
        return parse(text);
    }

    int columns() const { return columns_; }
    int rows() const { return rows_; }

    bool in_bounds(point cell) const {
        return static_cast<unsigned>(cell.x) < static_cast<unsigned>(columns_) &&
               static_cast<unsigned>(cell.y) < static_cast<unsigned>(rows_);
    }

    /// Whether `cell` is usable. Cells outside the mask are not.
    bool test(point cell) const {
        return in_bounds(cell) && ((words_[word_index(cell)] >> (cell.x & 63)) & 1U) != 0;
    }

    /// Asserts that `cell` is in bounds.
    void set(point cell, bool usable = true) {
        SEEDMASON_ASSERT(in_bounds(cell), "cell_mask::set: the cell is outside the mask");
        const std::uint64_t bit = std::uint64_t{1} << (cell.x & 63);
        std::uint64_t& bits = words_[word_index(cell)];
        bits = usable ? bits | bit : bits & ~bit;
    }

    /// Makes a rectangle of cells usable: `set_rectangle({2, 5}, {1, 3})`. Asserts that it is in bounds.
    SEEDMASON_ALWAYS_INLINE void set_rectangle(range xs, range ys) {
        SEEDMASON_ASSERT(in_bounds({xs.low, ys.low}) && in_bounds({xs.high, ys.high}),
                         "cell_mask::set_rectangle: a corner is outside the mask");
        for (int x = xs.low; x <= xs.high; x = (x | 63) + 1) {
            const std::uint64_t bits = detail::low_bits(xs.high + 1 - x) << (x & 63);
            const std::size_t last = word_index({x, ys.high});
            for (std::size_t at = word_index({x, ys.low}); at <= last;
                 at += detail::to_size(words_per_row())) {
                words_[at] |= bits;
            }
        }
    }

    /// Resizes the mask and sets every cell to `usable`, reusing its storage. Asserts sides of 0 to 4,096.
    void assign(int columns, int rows, bool usable) {
        SEEDMASON_ASSERT(columns >= 0 && rows >= 0 && columns <= max_side && rows <= max_side,
                         "cell_mask::assign: each side must be from 0 to 4096");
        words_.assign(detail::to_size((columns + 63) / 64 * rows), usable ? ~std::uint64_t{0} : 0);
        columns_ = columns;
        rows_ = rows;
        for (int y = 0; usable && columns % 64 != 0 && y < rows; ++y) {
            words_[word_index({columns - 1, y})] = detail::low_bits(columns % 64);
        }
    }

    /// The number of usable cells.
    int count() const {
        int total = 0;
        for (const std::uint64_t bits : words_) {
            total += detail::count_bits(bits);
        }
        return total;
    }

    /// Calls `visit(cell)` for each usable cell, bottom row first, left to right.
    template <class Visitor>
    void for_each_cell(Visitor&& visit) const {
        for (int y = 0; y < rows_; ++y) {
            for (int index = 0; index < words_per_row(); ++index) {
                for (std::uint64_t bits = word(y, index); bits != 0; bits &= bits - 1) {
                    visit(point{index * 64 + detail::lowest_bit(bits), y});
                }
            }
        }
    }

    int words_per_row() const { return (columns_ + 63) >> 6; }

    /// 64 cells of row `y`: bit b is column 64 x `index` + b. Bits past the last column are 0.
    std::uint64_t word(int y, int index) const { return words_[checked_word_index(y, index)]; }

    /// Replaces 64 cells. Bits past the last column are dropped.
    void set_word(int y, int index, std::uint64_t bits) {
        const std::size_t at = checked_word_index(y, index);
        words_[at] = bits & detail::low_bits(columns_ - index * 64);
    }

    friend bool operator==(const cell_mask& a, const cell_mask& b) {
        return a.columns_ == b.columns_ && a.rows_ == b.rows_ && a.words_ == b.words_;
    }
    friend bool operator!=(const cell_mask& a, const cell_mask& b) { return !(a == b); }

private:
    std::size_t word_index(point cell) const {
        return detail::to_size(cell.y * words_per_row() + (cell.x >> 6));
    }

    std::size_t checked_word_index(int y, int index) const {
        SEEDMASON_ASSERT(in_bounds({0, y}) &&
                             static_cast<unsigned>(index) < static_cast<unsigned>(words_per_row()),
                         "cell_mask: the word is outside the mask");
        return word_index({index * 64, y});
    }

    int columns_ = 0;
    int rows_ = 0;
    std::vector<std::uint64_t> words_;
};

} // namespace seedmason
