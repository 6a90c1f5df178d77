#pragma once

#include "../../core/int_indexed.hpp"
#include "../../core/point.hpp"
#include "../../core/regions.hpp"

#include <array>
#include <cstddef>

namespace seedmason::detail {

/// Index 0 is a corner of the padding, so it never names a cell of the board.
inline constexpr int no_cell = 0;

/// Numbers the cells of a board, and one ring of padding round it, row by row. Every cell of the board then
/// has eight neighbours, at fixed offsets.
class padded_grid {
public:
    padded_grid() = default;
    padded_grid(int columns, int rows, movement moves)
        : stride_{columns + 2}, height_{rows + 2}, moves_{moves} {}

    int columns() const { return stride_ - 2; }
    int rows() const { return height_ - 2; }
    int stride() const { return stride_; }
    int size() const { return stride_ * height_; } ///< With the padding.
    movement moves() const { return moves_; }

    bool in_bounds(point cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < columns() && cell.y < rows();
    }
    int index_of(point cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }
    point point_of(int cell) const { return {cell % stride_ - 1, cell / stride_ - 1}; }

    /// The cells round `cell`: the four that share an edge, and then the four corners.
    std::array<int, 8> cells_round(int cell) const {
        const int up = stride_;
        return {cell + 1,      cell + up,     cell - 1,      cell - up,
                cell + up + 1, cell + up - 1, cell - up - 1, cell - up + 1};
    }

    /// How many of `cells_round` are one step away, whatever lies beside the step.
    std::size_t joining_ways() const { return moves_ == movement::eight_way ? 8 : 4; }

    /// A uniform cell among those that qualify, which no cell of the padding may, or `no_cell`. It guesses a
    /// few times before it counts them.
    template <class Rng, class Predicate>
    int pick_cell(Rng& source, Predicate qualifies) const {
        constexpr int guesses = 32;
        for (int guess = 0; guess < guesses; ++guess) {
            if (const int cell = source.below(size()); qualifies(cell)) {
                return cell;
            }
        }
        int count = 0;
        for (int cell = 0; cell < size(); ++cell) {
            count += qualifies(cell) ? 1 : 0;
        }
        int cell = no_cell;
        for (int rank = count == 0 ? 0 : 1 + source.below(count); rank > 0;) {
            rank -= qualifies(++cell) ? 1 : 0;
        }
        return cell;
    }

private:
    int stride_ = 2;
    int height_ = 2;
    movement moves_ = movement::four_way;
};

} // namespace seedmason::detail
