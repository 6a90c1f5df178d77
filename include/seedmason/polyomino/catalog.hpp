#pragma once

#include "grid/lettered_shapes.hpp"
#include "grid/shape_lister.hpp"

#include <string_view>
#include <vector>

namespace seedmason {

/// The most cells that a catalogue's shapes can have: 12. There are 505,861 fixed shapes of 12 cells.
inline constexpr int max_catalog_cells = detail::max_listed_cells;

inline constexpr std::string_view tetromino_letters = "IJLOSTZ";
inline constexpr std::string_view pentomino_letters = "FILNPTUVWXYZ";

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
