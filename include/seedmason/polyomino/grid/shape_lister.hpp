#pragma once

#include "../orientations.hpp"

#include <algorithm>
#include <vector>

namespace seedmason::detail {

inline constexpr int max_listed_cells = 12;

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
    if (cells < 1 || cells > max_listed_cells) {
        return fail(cells < 1 ? errc::invalid_argument : errc::too_large, "cells is ", cells,
                    "; a catalogue takes 1 to ", max_listed_cells,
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

} // namespace seedmason::detail
