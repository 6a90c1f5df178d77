#pragma once

#include "../../core/cell_mask.hpp"
#include "geometry.hpp"

namespace seedmason::detail {

/// A box of a grid, mirrored and turned, with its bottom left at (0, 0).
struct grid_view {
    point corner; ///< Of the box, in the grid.
    point size;
    pose symmetry; ///< Takes the box, and each shape with it, into the view.

    point sides() const { return lies_sideways(symmetry) ? point{size.y, size.x} : size; }

    /// `cells`, which all lie in the box, as they are seen.
    cell_mask seen(const cell_mask& cells) const {
        if (symmetry == pose{} && size == point{cells.columns(), cells.rows()}) {
            return cells;
        }
        cell_mask image;
        image.assign(sides().x, sides().y, false);
        cells.for_each_cell(
            [&](point cell) { image.set(orient_cell(cell - corner, size.x, size.y, symmetry)); });
        return image;
    }

    /// The pose in the grid of a shape whose image has pose `at`, and so `extent`, in the view.
    pose to_grid(pose at, point extent) const {
        pose there = pose_after(undoing(symmetry), compose(symmetry, at), extent, sides());
        there.position = corner + there.position;
        return there;
    }
};

} // namespace seedmason::detail
