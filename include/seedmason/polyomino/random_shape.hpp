#pragma once

#include "grid/shape_grower.hpp"

namespace seedmason {

/// A random shape of exactly `cells` cells. Every such shape can come up, and compact ones are the likeliest.
/// For equal odds, pick from a catalogue.
///
/// Fails with `errc::invalid_argument` for under 1 cell, and `errc::too_large` for over 1,024.
template <class Rng>
result<polyomino> random_polyomino(int cells, Rng&& source) {
    if (cells < 1 || cells > detail::max_shape_cells) {
        return detail::fail(cells < 1 ? errc::invalid_argument : errc::too_large, "cells is ", cells,
                            "; a shape has 1 to ", detail::max_shape_cells);
    }
    detail::shape_grower grower;
    grower.grow(
        cells, [](point) { return true; }, [&](auto border) { return source.below(border.size()); });
    return grower.shape();
}

} // namespace seedmason
