#pragma once

#include "orientations.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

namespace seedmason {

/// The most cells that a catalogue's shapes can have. There are 505,861 fixed shapes of 12 cells.
inline constexpr int max_catalog_cells = 12;

inline constexpr std::string_view tetromino_letters = "IJLOSTZ";
inline constexpr std::string_view pentomino_letters = "FILNPTUVWXYZ";

namespace detail {

/// Lists each fixed polyomino of a size once, by Redelmeier's method.
///
/// A shape grows from its lowest, leftmost cell. A cell is offered when it first borders the shape, and one
/// that has been passed over is not offered again, so no shape is reached twice.
class fixed_shape_lister {
public:
    explicit fixed_shape_lister(int size) : size_{size}, offered_{{size, 0}} {
        was_offered_.assign(2 * size + 1, size + 1, false);
        was_offered_.set_rectangle({0, size}, {0, 0});
    }

    /// Calls `visit(shape)` for each way to finish the shape with offers from `first` on.
    template <class Visitor>
    void extend(std::size_t first, cell_bounds box, Visitor visit) {
        if (size_of(cells_) == size_) {
            visit(shape_builder::build(cells_, box));
            return;
        }
        const std::size_t last = offered_.size();
        for (std::size_t at = first; at < last; ++at) {
            cell_bounds grown = box;
            grown.add(offered_[at]);
            cells_.push_back(offered_[at]);
            if (size_of(cells_) < size_) {
                offer_neighbours(offered_[at]);
            }
            extend(at + 1, grown, visit);
            for (; offered_.size() > last; offered_.pop_back()) {
                was_offered_.set(offered_.back(), false);
            }
            cells_.pop_back();
        }
    }

private:
    void offer_neighbours(point cell) {
        for (const point step : edge_steps) {
            if (const point next = cell + step; next.y >= 0 && !was_offered_.test(next)) {
                was_offered_.set(next);
                offered_.push_back(next);
            }
        }
    }

    int size_;
    std::vector<point> offered_;
    cell_mask was_offered_;
    std::vector<point> cells_;
};

/// One shape from each class of those that `allowed` makes into each other.
inline result<std::vector<polyomino>> list_polyominoes(int cells, motion allowed) {
    if (cells < 1 || cells > max_catalog_cells) {
        return fail(cells < 1 ? errc::invalid_argument : errc::too_large, "cells is ", cells,
                    "; a catalogue takes 1 to ", max_catalog_cells,
                    ", and random_polyomino makes larger shapes");
    }
    std::vector<polyomino> shapes;
    fixed_shape_lister{cells}.extend(0, {}, [&](const polyomino& shape) {
        if (shape == canonical(shape, allowed)) {
            shapes.push_back(shape);
        }
    });
    std::sort(shapes.begin(), shapes.end());
    return shapes;
}

inline constexpr std::array<std::string_view, 7> tetromino_drawings{"####",    "#../###", "..#/###", "##/##",
                                                                    ".##/##.", ".#./###", "##./.##"};

inline constexpr std::array<std::string_view, 12> pentomino_drawings{
    ".##/##./.#.", "#/#/#/#/#",   "#./#./#./##", ".#/.#/##/#.", "##/##/#.",    "###/.#./.#.",
    "#.#/###",     "#../#../###", "#../##./.##", ".#./###/.#.", ".#/##/.#/.#", "##./.#./.##"};

inline result<polyomino> lettered_shape(char letter, std::string_view letters,
                                        span<const std::string_view> drawings) {
    const std::size_t at =
        letters.find(letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter);
    if (at == std::string_view::npos) {
        return fail(errc::not_found, "no shape has the letter '", letter, "'; use one of ", letters);
    }
    return polyomino::parse(drawings[at]);
}

inline std::vector<polyomino> drawn_shapes(span<const std::string_view> drawings) {
    std::vector<polyomino> shapes;
    for (const std::string_view drawing : drawings) {
        shapes.push_back(*polyomino::parse(drawing));
    }
    return shapes;
}

} // namespace detail

/// Every shape of `cells` cells, where turns and mirror images count as one: 1, 1, 2, 5, 12, 35, ...
///
/// Like the next two, it gives `canonical` forms in rising order. It fails with `errc::invalid_argument` for
/// under 1 cell, and `errc::too_large` for over 12.
inline result<std::vector<polyomino>> free_polyominoes(int cells) {
    return detail::list_polyominoes(cells, motion::rotate_and_mirror);
}

/// Every shape of `cells` cells, where turns count as one and mirror images do not: 1, 1, 2, 7, 18, 60, ...
inline result<std::vector<polyomino>> one_sided_polyominoes(int cells) {
    return detail::list_polyominoes(cells, motion::rotate);
}

/// Every shape of `cells` cells, in each of its orientations: 1, 2, 6, 19, 63, 216, ...
inline result<std::vector<polyomino>> fixed_polyominoes(int cells) {
    return detail::list_polyominoes(cells, motion::translate);
}

/// One of `tetromino_letters`, in either case, lying flat as it spawns. Fails with `errc::not_found`.
inline result<polyomino> tetromino(char letter) {
    return detail::lettered_shape(letter, tetromino_letters, detail::tetromino_drawings);
}

/// One of `pentomino_letters`, in either case, drawn like its letter. Fails with `errc::not_found`.
inline result<polyomino> pentomino(char letter) {
    return detail::lettered_shape(letter, pentomino_letters, detail::pentomino_drawings);
}

/// The seven one-sided tetrominoes, in the order of `tetromino_letters`.
inline std::vector<polyomino> tetrominoes() {
    return detail::drawn_shapes(detail::tetromino_drawings);
}

/// The twelve free pentominoes, in the order of `pentomino_letters`.
inline std::vector<polyomino> pentominoes() {
    return detail::drawn_shapes(detail::pentomino_drawings);
}

} // namespace seedmason
