#pragma once

// Where a shape fits among free cells, 64 positions at a time.

#include "../../core/cell_mask.hpp"
#include "../shape.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// The free cells of a grid as one string of bits: its rows end to end, from the bottom, with a blocked cell
/// after each. A "place" is an index into it.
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
                flip(place_of({64 * index, y}), free.word(y, index));
            }
        }
    }

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    int length() const { return place_of({0, rows_}); }

    int place_of(point cell) const { return cell.y * (columns_ + 1) + cell.x; }
    point cell_at(int place) const { return {place % (columns_ + 1), place / (columns_ + 1)}; }

    /// The 64 cells from `place`, which is at most `length()`. Two shifts keep an offset of 0 defined.
    std::uint64_t from(int place) const {
        const std::size_t at = to_size(place);
        return (words_[at / 64] >> (at % 64)) | (words_[at / 64 + 1] << 1 << (63 - at % 64));
    }

    /// `cell` must be in the grid.
    void set(point cell, bool free) {
        const std::size_t place = to_size(place_of(cell));
        const std::uint64_t bit = std::uint64_t{1} << (place % 64);
        words_[place / 64] = free ? words_[place / 64] | bit : words_[place / 64] & ~bit;
    }

    /// Frees or blocks the `cells` among the 64 from `place`, whichever they are not.
    void flip(int place, std::uint64_t cells) {
        const std::size_t at = to_size(place);
        words_[at / 64] ^= cells << (at % 64);
        words_[at / 64 + 1] ^= cells >> 1 >> (63 - at % 64);
    }

private:
    int columns_ = 0;
    int rows_ = 0;
    std::vector<std::uint64_t> words_;
};

/// Finds the places at which a shape, mirrored and turned as `how` says, covers only cells of `free`, and of
/// `zone` if there is one. It is a view of its arguments.
class fit_finder {
public:
    fit_finder(const flat_mask& free, const polyomino& shape, pose how, const flat_mask* zone = nullptr)
        : free_{free}, zone_{zone}, shape_{shape} {
        const auto place_of = [&](point local) {
            return free.place_of(orient_cell(local, shape.width(), shape.height(), how));
        };
        origin_ = place_of({0, 0});
        per_column_ = place_of({1, 0}) - origin_;
        per_row_ = place_of({0, 1}) - origin_;
        const point last = point{free.columns(), free.rows()} - shape.extent(how);
        end_ = last.x < 0 || last.y < 0 ? 0 : free.place_of(last) + 1;
    }

    /// It fits at no place from this one on.
    int end() const { return end_; }

    /// At which of `candidates` it fits: bit b is place `first` + b.
    std::uint64_t fits_from(int first, std::uint64_t candidates = low_bits(64)) const {
        const std::uint64_t places = keep_within(free_, first, first < end_ ? candidates : 0);
        return zone_ != nullptr ? keep_within(*zone_, first, places) : places;
    }

    bool fits_at(int place) const { return fits_from(place, 1) != 0; }

    /// Calls `visit(place)` wherever it fits, bottom row first and left to right, until it returns false.
    /// Returns whether it came to the end.
    template <class Visitor>
    bool visit_fits(Visitor visit) const {
        for (int first = 0; first < end_; first += 64) {
            for (std::uint64_t places = fits_from(first); places != 0; places &= places - 1) {
                if (!visit(first + lowest_bit(places))) {
                    return false;
                }
            }
        }
        return true;
    }

private:
    /// A shape lies within `cells` where, for every cell of it, the mask shifted back by that cell is set.
    std::uint64_t keep_within(const flat_mask& cells, int first, std::uint64_t places) const {
        for (int y = 0; y < shape_.height() && places != 0; ++y) {
            const int row = first + origin_ + y * per_row_;
            for (std::uint32_t bits = shape_.row_bits(y); bits != 0; bits &= bits - 1) {
                places &= cells.from(row + lowest_bit(bits) * per_column_);
            }
        }
        return places;
    }

    const flat_mask& free_;
    const flat_mask* zone_;
    const polyomino& shape_;
    /// Local cell (x, y) lies `origin_ + x * per_column_ + y * per_row_` past the shape's place.
    int origin_;
    int per_column_;
    int per_row_;
    int end_;
};

} // namespace seedmason::detail
