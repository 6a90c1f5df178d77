#pragma once

// Where a shape fits among free cells, 64 positions at a time.

#include "../../core/cell_mask.hpp"
#include "../shape.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// The free cells of a grid as one string of bits: its rows end to end, from the bottom, with a blocked cell
/// after each. Each cell has a bit index in it.
///
/// A shape has a cell in every column of its box, so one that ran off a row would cover the blocked cell.
/// Moving a shape is thus a plain shift, and one word holds the positions of several short rows.
class flat_mask {
public:
    flat_mask() = default;

    explicit flat_mask(const cell_mask& free)
        : columns_{free.columns()}, rows_{free.rows()}, words_(to_size(length() / 64 + 2)) {
        for (int y = 0; y < rows_; ++y) {
            for (int index = 0; index < free.words_per_row(); ++index) {
                flip(bit_index_of({64 * index, y}), free.word(y, index));
            }
        }
    }

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    int length() const { return bit_index_of({0, rows_}); }

    int bit_index_of(point cell) const { return cell.y * (columns_ + 1) + cell.x; }
    point cell_at(int bit_index) const { return {bit_index % (columns_ + 1), bit_index / (columns_ + 1)}; }

    /// The 64 cells from `bit_index`, which is at most `length()`. Two shifts keep an offset of 0 defined.
    std::uint64_t from(int bit_index) const {
        const std::size_t at = to_size(bit_index);
        return (words_[at / 64] >> (at % 64)) | (words_[at / 64 + 1] << 1 << (63 - at % 64));
    }

    /// `cell` must be in the grid.
    void set(point cell, bool free) {
        const std::size_t bit_index = to_size(bit_index_of(cell));
        const std::uint64_t bit = std::uint64_t{1} << (bit_index % 64);
        words_[bit_index / 64] = free ? words_[bit_index / 64] | bit : words_[bit_index / 64] & ~bit;
    }

    /// Frees or blocks the `cells` among the 64 from `bit_index`, whichever they are not.
    void flip(int bit_index, std::uint64_t cells) {
        const std::size_t at = to_size(bit_index);
        words_[at / 64] ^= cells << (at % 64);
        words_[at / 64 + 1] ^= cells >> 1 >> (63 - at % 64);
    }

private:
    int columns_ = 0;
    int rows_ = 0;
    std::vector<std::uint64_t> words_;
};

/// Finds the bit indices at which a shape, mirrored and turned as `how` says, covers only cells of `free`,
/// and of `allowed` if there is one. It is a view of its arguments.
class fit_finder {
public:
    fit_finder(const flat_mask& free, const polyomino& shape, pose how, const flat_mask* allowed = nullptr)
        : free_{free}, allowed_{allowed}, shape_{shape} {
        const auto bit_index_of = [&](point local) {
            return free.bit_index_of(orient_cell(local, shape.width(), shape.height(), how));
        };
        origin_ = bit_index_of({0, 0});
        per_column_ = bit_index_of({1, 0}) - origin_;
        per_row_ = bit_index_of({0, 1}) - origin_;
        const point last = point{free.columns(), free.rows()} - shape.extent(how);
        end_ = last.x < 0 || last.y < 0 ? 0 : free.bit_index_of(last) + 1;
    }

    /// It fits at no bit index from this one on.
    int end() const { return end_; }

    /// At which of `candidates` it fits: bit b stands for `first` + b.
    std::uint64_t fits_from(int first, std::uint64_t candidates = low_bits(64)) const {
        const std::uint64_t fits = keep_within(free_, first, first < end_ ? candidates : 0);
        return allowed_ != nullptr ? keep_within(*allowed_, first, fits) : fits;
    }

    bool fits_at(int bit_index) const { return fits_from(bit_index, 1) != 0; }

    /// Calls `visit(bit_index)` wherever it fits, bottom row first and left to right, until it returns false.
    /// Returns whether it came to the end.
    template <class Visitor>
    bool visit_fits(Visitor visit) const {
        for (int first = 0; first < end_; first += 64) {
            for (std::uint64_t fits = fits_from(first); fits != 0; fits &= fits - 1) {
                if (!visit(first + lowest_bit(fits))) {
                    return false;
                }
            }
        }
        return true;
    }

private:
    /// A shape lies within `cells` where, for every cell of it, the mask shifted back by that cell is set.
    std::uint64_t keep_within(const flat_mask& cells, int first, std::uint64_t fits) const {
        for (int y = 0; y < shape_.height() && fits != 0; ++y) {
            const int row = first + origin_ + y * per_row_;
            for (std::uint32_t bits = shape_.row_bits(y); bits != 0; bits &= bits - 1) {
                fits &= cells.from(row + lowest_bit(bits) * per_column_);
            }
        }
        return fits;
    }

    const flat_mask& free_;
    const flat_mask* allowed_;
    const polyomino& shape_;
    /// Local cell (x, y) lies `origin_ + x * per_column_ + y * per_row_` past the shape's own bit index.
    int origin_;
    int per_column_;
    int per_row_;
    int end_;
};

} // namespace seedmason::detail
