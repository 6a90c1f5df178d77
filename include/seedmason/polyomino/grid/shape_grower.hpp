#pragma once

#include "../shape.hpp"

#include <array>
#include <cstdint>

namespace seedmason::detail {

inline constexpr int max_shape_cells = polyomino::max_side * polyomino::max_side;

/// A set of the offsets that can be in one shape with (0, 0).
class offset_set {
public:
    static bool can_hold(point cell) {
        return cell.x >= -reach && cell.x <= reach && cell.y >= -reach && cell.y <= reach;
    }

    bool contains(point cell) const {
        return can_hold(cell) && ((rows_[to_size(cell.y + reach)] >> (cell.x + reach)) & 1U) != 0;
    }

    void insert(point cell) { rows_[to_size(cell.y + reach)] |= std::uint64_t{1} << (cell.x + reach); }

private:
    static constexpr int reach = polyomino::max_side - 1;

    std::array<std::uint64_t, to_size(2 * reach + 1)> rows_{};
};

/// Grows a shape from one cell, a bordering cell at a time, within 32 x 32. It allocates nothing.
class shape_grower {
public:
    /// A cell, measured from the first. Whole `point`s would double the time of a small `random_polyomino`.
    struct offset {
        std::int8_t x;
        std::int8_t y;
    };

    /// Grows to `size` cells, or until no cell is left to add.
    ///
    /// `is_open(point)` says whether an offset may be used. `choose(border)` gives the index of the next
    /// cell.
    template <class IsOpen, class Choose>
    void grow(int size, IsOpen is_open, Choose choose) {
        offered_ = {};
        taken_ = {};
        cell_count_ = 0;
        border_count_ = 0;
        box_ = {};
        offer({0, 0});
        while (cell_count_ < to_size(size) && border_count_ > 0) {
            const std::size_t chosen = choose(span<const offset>{border_.data(), border_count_});
            const offset next = border_[chosen];
            border_[chosen] = border_[--border_count_];
            if (stays_in_limits({next.x, next.y})) {
                take(next, is_open);
            }
        }
    }

    bool has_taken(point cell) const { return taken_.contains(cell); }
    polyomino shape() const {
        return shape_builder::build(span<const offset>{cells_.data(), cell_count_}, box_);
    }

    /// The bottom left of the shape, as an offset.
    point corner() const { return box_.corner(); }

private:
    bool stays_in_limits(point cell) const {
        cell_bounds grown = box_;
        grown.add(cell);
        return grown.width() <= polyomino::max_side && grown.height() <= polyomino::max_side;
    }

    template <class IsOpen>
    void take(offset next, IsOpen is_open) {
        const point cell{next.x, next.y};
        cells_[cell_count_++] = next;
        taken_.insert(cell);
        box_.add(cell);
        for (const point step : edge_steps) {
            if (is_open(cell + step)) {
                offer(cell + step);
            }
        }
    }

    void offer(point cell) {
        if (offset_set::can_hold(cell) && !offered_.contains(cell)) {
            offered_.insert(cell);
            border_[border_count_++] = {static_cast<std::int8_t>(cell.x), static_cast<std::int8_t>(cell.y)};
        }
    }

    offset_set offered_;
    offset_set taken_;
    std::array<offset, max_shape_cells> cells_{};
    /// At most the box, and a cell all round it.
    std::array<offset, max_shape_cells + 4 * polyomino::max_side> border_{};
    std::size_t cell_count_ = 0;
    std::size_t border_count_ = 0;
    cell_bounds box_;
};

} // namespace seedmason::detail
