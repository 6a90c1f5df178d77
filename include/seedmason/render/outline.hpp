#pragma once

#include "../polyomino/shape.hpp"
#include "svg.hpp"

#include <string>
#include <utility>

namespace seedmason::detail {

/// SVG path data a little inside the cells of `shape`, with round corners: a loop for the outside, and one
/// for each hole. `origin` is where the shape's bottom left lands in the picture.
inline std::string outline_of(const polyomino& shape, point origin, int cell_size) {
    std::string path;
    char command = 'M';
    // `turn` is 1 for a turn to the left, outwards, and -1 for one to the right.
    const auto round_corner = [&](point cell, point outward, point ahead, int turn) {
        const auto add = [&](char separator, double further_ahead, double further_out) {
            constexpr double inset = 0.05;
            const double along = 0.5 + turn * inset + further_ahead;
            const double out = 0.5 - inset + further_out;
            path += concat(
                separator,
                svg_number(origin.x + cell_size * (cell.x + 0.5 + ahead.x * along + outward.x * out)), ' ',
                svg_number(origin.y - cell_size * (cell.y + 0.5 + ahead.y * along + outward.y * out)));
        };
        constexpr double radius = 0.2;
        add(std::exchange(command, 'L'), -radius, 0);
        add('Q', 0, 0);
        add(' ', 0, turn * radius);
    };
    const point up{0, 1};
    cell_mask traced_tops = *cell_mask::filled(shape.width(), shape.height(), false);
    for_each_edge(shape, [&](point cell, point outward) {
        if (outward != up || traced_tops.test(cell)) {
            return;
        }
        // Walks along the edges with the shape on its right hand, until it is back on this one.
        for (command = 'M'; outward != up || !traced_tops.test(cell);) {
            traced_tops.set(cell, outward == up || traced_tops.test(cell));
            const point ahead{outward.y, -outward.x};
            if (!shape.contains(cell + ahead)) {
                round_corner(cell, outward, ahead, -1);
                outward = ahead;
            } else if (shape.contains(cell + ahead + outward)) {
                round_corner(cell, outward, ahead, 1);
                cell = cell + ahead + outward;
                outward = point{} - ahead;
            } else {
                cell = cell + ahead;
            }
        }
        path += 'Z';
    });
    return path;
}

} // namespace seedmason::detail
