#pragma once

#include "../core/cell_mask.hpp"
#include "../core/regions.hpp"
#include "../core/span.hpp"
#include "grid/geometry.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>
#include <vector>

namespace seedmason {

class shape_cells;

namespace detail {
struct shape_builder;
} // namespace detail

/// One or more cells joined edge to edge, within 32 x 32. Its local cell (0, 0) is the bottom left of its
/// bounding box.
///
/// It is a plain value that owns no memory. Once it is made, nothing about it allocates.
class polyomino {
public:
    static constexpr int max_side = 32;

    /// A single cell.
    polyomino() = default;

    /// Reads text as `cell_mask::parse` does, such as `"##./.##"`, and drops empty margins.
    ///
    /// Fails as `cell_mask::parse` and `from_cells` do.
    static result<polyomino> parse(std::string_view text) {
        const auto mask = cell_mask::parse(text);
        return mask ? from_mask(*mask) : mask.error();
    }

    /// The usable cells of `mask`, without empty margins. Fails as `from_cells` does.
    static result<polyomino> from_mask(const cell_mask& mask) {
        return from_listed([&](auto visit) { mask.for_each_cell(visit); });
    }

    /// The shape that `cells` make, wherever they lie and in any order. A repeated cell counts once.
    ///
    /// Fails with `errc::invalid_argument` when there is no cell or they are not all joined by edges, and
    /// with `errc::too_large` when they span more than 32 x 32.
    static result<polyomino> from_cells(const std::vector<point>& cells) {
        return from_listed([&](auto visit) {
            for (const point cell : cells) {
                visit(cell);
            }
        });
    }

    /// Fails with `errc::invalid_argument` for a side under 1, and `errc::too_large` for one over 32.
    static result<polyomino> rectangle(int width, int height) {
        if (auto sides = validate_sides(width, height); !sides) {
            return sides.error();
        }
        polyomino block{width, height};
        for (int y = 0; y < height; ++y) {
            block.rows_[detail::to_size(y)] = static_cast<std::uint32_t>(detail::low_bits(width));
        }
        block.size_ = width * height;
        return block;
    }

    int width() const { return width_; }
    int height() const { return height_; }

    /// The number of cells.
    int size() const { return size_; }

    /// Row `y`, counted from the bottom: bit x is cell (x, y). Asserts that `y` is from 0 to 31.
    std::uint32_t row_bits(int y) const {
        SEEDMASON_ASSERT(y >= 0 && y < max_side, "polyomino::row_bits: the row must be from 0 to 31");
        return rows_[detail::to_size(y)];
    }

    /// Whether a local cell is part of the shape.
    bool contains(point local) const {
        return local.x >= 0 && local.x < width_ && local.y >= 0 && local.y < height_ &&
               ((row_bits(local.y) >> local.x) & 1U) != 0;
    }

    /// The local cells, bottom row first, left to right.
    shape_cells cells() const;

    /// The grid cells covered in pose `at`, bottom row first, left to right. The range owns what it needs.
    shape_cells cells_at(pose at) const;

    /// The shape mirrored and turned as `how` says. The position plays no part.
    polyomino oriented(pose how) const {
        if (!how.mirrored && detail::quarter_turns(how.turns) == 0) {
            return *this;
        }
        const point sides = extent(how);
        polyomino image{sides.x, sides.y};
        for (int y = 0; y < height_; ++y) {
            for (std::uint32_t bits = row_bits(y); bits != 0; bits &= bits - 1) {
                image.add(detail::orient_cell(point{detail::lowest_bit(bits), y}, width_, height_, how));
            }
        }
        return image;
    }

    /// The width and height of the bounding box in pose `how`.
    point extent(pose how) const {
        return detail::lies_sideways(how) ? point{height_, width_} : point{width_, height_};
    }

    /// The grid cell on which a local cell lands in pose `at`. `local` may be outside the shape.
    ///
    /// Here and below, coordinates stop at the ends of `int` and never wrap round.
    point to_grid(point local, pose at) const {
        const auto inside = detail::orient_cell(detail::wide_point{local.x, local.y}, width_, height_, at);
        return detail::saturated({inside.x + at.position.x, inside.y + at.position.y});
    }

    /// The local cell that lands on a grid cell in pose `at`: the inverse of `to_grid`.
    point to_local(point cell, pose at) const {
        const detail::wide_point inside{std::int64_t{cell.x} - at.position.x,
                                        std::int64_t{cell.y} - at.position.y};
        const point sides = extent(at);
        return detail::saturated(detail::orient_cell(inside, sides.x, sides.y, detail::undoing(at)));
    }

    /// The pose after `turns` more clockwise quarter turns about the grid cell `held`, which stays put.
    pose turned_about(pose at, point held, int turns = 1) const {
        pose turned = detail::compose(at, pose{{}, turns});
        const point offset = to_grid(to_local(held, at), turned);
        turned.position =
            detail::saturated({std::int64_t{held.x} - offset.x, std::int64_t{held.y} - offset.y});
        return turned;
    }

    /// Equal as drawn. To ignore turns and mirroring, compare `canonical` forms.
    friend bool operator==(const polyomino& a, const polyomino& b) { return a.compare(b) == 0; }
    friend bool operator!=(const polyomino& a, const polyomino& b) { return a.compare(b) != 0; }

    /// Orders by size, then height, then the rows from the bottom.
    friend bool operator<(const polyomino& a, const polyomino& b) { return a.compare(b) < 0; }

private:
    friend struct detail::shape_builder;

    /// An empty box, for the caller to fill out to all four sides.
    polyomino(int width, int height) : rows_{}, width_{width}, height_{height}, size_{0} {}

    /// `cell` must be new, and in the box.
    void add(point cell) {
        rows_[detail::to_size(cell.y)] |= std::uint32_t{1} << cell.x;
        ++size_;
    }

    int compare(const polyomino& other) const {
        if (size_ != other.size_) {
            return size_ - other.size_;
        }
        if (height_ != other.height_) {
            return height_ - other.height_;
        }
        for (std::size_t y = 0; y < detail::to_size(height_); ++y) {
            if (rows_[y] != other.rows_[y]) {
                return rows_[y] < other.rows_[y] ? -1 : 1;
            }
        }
        return 0;
    }

    static result<void> validate_sides(std::int64_t width, std::int64_t height) {
        if (width < 1 || height < 1 || width > max_side || height > max_side) {
            return detail::fail(width < 1 || height < 1 ? errc::invalid_argument : errc::too_large,
                                "the shape is ", width, " x ", height, "; each side must be from 1 to ",
                                max_side);
        }
        return {};
    }

    /// `list(visit)` calls `visit(cell)` for each cell.
    template <class List>
    static result<polyomino> from_listed(List list) {
        detail::cell_bounds box;
        list([&](point cell) { box.add(cell); });
        if (box.width() < 1) {
            return detail::fail(errc::invalid_argument, "the shape has no cells; give it at least one");
        }
        if (auto sides = validate_sides(box.width(), box.height()); !sides) {
            return sides.error();
        }
        polyomino shape{static_cast<int>(box.width()), static_cast<int>(box.height())};
        cell_mask mask;
        mask.assign(shape.width_, shape.height_, false);
        list([&](point cell) { mask.set(cell - box.corner()); });
        mask.for_each_cell([&](point cell) { shape.add(cell); });

        int parts = 0;
        detail::flood_fill{}.remove_each_region(mask, movement::four_way, [&](point, int) { ++parts; });
        if (parts > 1) {
            return detail::fail(errc::invalid_argument, "the shape has ", parts,
                                " separate parts; join its cells edge to edge");
        }
        return shape;
    }

    std::array<std::uint32_t, max_side> rows_{1};
    int width_ = 1;
    int height_ = 1;
    int size_ = 1;
};

/// The cells of a shape that lies somewhere, for a range-for loop.
class shape_cells {
public:
    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = point;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = point;

        iterator() = default;
        iterator(const shape_cells& cells, int y) : cells_{&cells} { enter_row(y); }

        point operator*() const {
            const point corner = cells_->corner_;
            return detail::saturated(
                {std::int64_t{corner.x} + detail::lowest_bit(rest_of_row_), std::int64_t{corner.y} + y_});
        }

        iterator& operator++() {
            rest_of_row_ &= rest_of_row_ - 1;
            if (rest_of_row_ == 0) {
                enter_row(y_ + 1);
            }
            return *this;
        }

        iterator operator++(int) { return std::exchange(*this, ++iterator{*this}); }

        bool operator==(const iterator& other) const {
            return y_ == other.y_ && rest_of_row_ == other.rest_of_row_;
        }
        bool operator!=(const iterator& other) const { return !(*this == other); }

    private:
        /// A connected shape has no empty row, so only the end has no bits.
        void enter_row(int y) {
            y_ = y;
            rest_of_row_ = y < cells_->shape_.height() ? cells_->shape_.row_bits(y) : 0;
        }

        const shape_cells* cells_ = nullptr;
        int y_ = 0;
        std::uint32_t rest_of_row_ = 0;
    };

    shape_cells(const polyomino& shape, pose at) : shape_{shape.oriented(at)}, corner_{at.position} {}

    iterator begin() const& { return {*this, 0}; }
    iterator end() const& { return {*this, shape_.height()}; }
    void begin() const&& = delete;
    void end() const&& = delete;

    std::size_t size() const { return detail::to_size(shape_.size()); }

private:
    polyomino shape_;
    point corner_;
};

inline shape_cells polyomino::cells() const {
    return cells_at({});
}

inline shape_cells polyomino::cells_at(pose at) const {
    return {*this, at};
}

namespace detail {

/// The leftmost cell of the bottom row, as a local cell.
inline point first_cell(const polyomino& shape) {
    return {lowest_bit(shape.row_bits(0)), 0};
}

/// Sets or clears the cells of `shape` in pose `at`, which must be in bounds.
template <class Mask>
void mark_cells(Mask& mask, const polyomino& shape, pose at, bool usable) {
    for (const point cell : shape.cells_at(at)) {
        mask.set(cell, usable);
    }
}

/// Calls `visit(cell, step)` for each edge of the outline: `cell` is in the shape, and `cell + step` is not.
template <class Visitor>
void for_each_edge(const polyomino& shape, Visitor visit) {
    for (const point cell : shape.cells()) {
        for (const point step : edge_steps) {
            if (!shape.contains(cell + step)) {
                visit(cell, step);
            }
        }
    }
}

/// Makes shapes from cells that the library knows to be distinct, connected and within 32 x 32.
struct shape_builder {
    template <class Cells>
    static polyomino build(const Cells& cells, const cell_bounds& box) {
        polyomino shape{static_cast<int>(box.width()), static_cast<int>(box.height())};
        for (const auto cell : cells) {
            shape.add(point{cell.x, cell.y} - box.corner());
        }
        return shape;
    }
};

} // namespace detail
} // namespace seedmason
