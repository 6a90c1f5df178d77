#pragma once

// Tilings that must use a whole set of different pieces. Most of the regions are classics, which the Polyform
// Puzzler and Andrew Clarke's Poly Pages record as solved.

#include "instances.hpp"

#include <cstdlib>

namespace search_cases {

struct classic_tiling {
    std::string name;
    sm::cell_mask region;
    std::vector<sm::tile_piece> pieces;
    sm::motion allowed;
};

/// The cells of a box for which `is_in(x, y)` holds.
template <class IsIn>
sm::cell_mask drawn(int columns, int rows, IsIn is_in) {
    sm::cell_mask region = box(columns, rows);
    box(columns, rows).for_each_cell([&](sm::point cell) { region.set(cell, is_in(cell.x, cell.y)); });
    return region;
}

/// A box without the block of `hole` cells at its centre.
inline sm::cell_mask frame(int columns, int rows, sm::point hole) {
    return drawn(columns, rows, [=](int x, int y) {
        return std::abs(2 * x + 1 - columns) > hole.x || std::abs(2 * y + 1 - rows) > hole.y;
    });
}

inline sm::cell_mask parallelogram(int columns, int rows) {
    return drawn(columns + rows - 1, rows, [=](int x, int y) { return x >= y && x < y + columns; });
}

/// The cells whose distance from the centre, along rows and columns, is in `distances`.
inline sm::cell_mask diamond(sm::range distances) {
    const int most = distances.high;
    return drawn(2 * most + 1, 2 * most + 1,
                 [=](int x, int y) { return distances.contains(std::abs(x - most) + std::abs(y - most)); });
}

/// One of each shape of `sizes` cells. They are the one-sided ones unless they may be mirrored.
inline classic_tiling whole_set(std::string name, sm::range sizes, bool mirrors, sm::cell_mask region) {
    classic_tiling task{
        std::move(name), std::move(region), {}, mirrors ? sm::motion::rotate_and_mirror : sm::motion::rotate};
    for (int size = sizes.low; size <= sizes.high; ++size) {
        const auto shapes = mirrors ? sm::free_polyominoes(size) : sm::one_sided_polyominoes(size);
        for (const sm::polyomino& each : *shapes) {
            task.pieces.push_back({each});
        }
    }
    return task;
}

inline std::vector<classic_tiling> classic_tilings() {
    using std::abs;
    const auto hexominoes = [](const std::string& name, const sm::cell_mask& region) {
        return whole_set("hexominoes, " + name, {6}, true, region);
    };
    const auto one_sided = [](const std::string& name, const sm::cell_mask& region) {
        return whole_set("one-sided hexominoes, " + name, {6}, false, region);
    };
    return {
        hexominoes("triangle", drawn(20, 20, [](int x, int y) { return x + y < 20; })),
        one_sided("24 x 15", box(24, 15)),
        whole_set("4 and 5 cells, diamond", {4, 5}, true, diamond({2, 6})),
        hexominoes("15 x 14 slanted", parallelogram(15, 14)),
        hexominoes("35 x 6 slanted", parallelogram(35, 6)),
        hexominoes("square frame", frame(15, 15, {5, 3})),
        hexominoes("nub on top", drawn(19, 12, [](int x, int y) { return y < 11 || x == 9; })),
        hexominoes("row of holes", drawn(45, 5, [](int x, int y) { return y != 2 || x % 3 != 1; })),
        hexominoes("rhombus", drawn(29, 15,
                                    [](int x, int y) {
                                        return sm::range{1, 14}.contains(abs(x - 14) + 2 * abs(y - 7));
                                    })),
        one_sided("40 x 9", box(40, 9)),
        one_sided("72 x 5", box(72, 5)),
        one_sided("long frame", frame(40, 10, {10, 4})),
        hexominoes("21 x 10 slanted", parallelogram(21, 10)),
        hexominoes("nub at the side", drawn(20, 11, [](int x, int y) { return x < 19 || y == 5; })),
        hexominoes("long frame", frame(33, 7, {7, 3})),
        hexominoes("cross-shaped hole", drawn(17, 15,
                                              [](int x, int y) {
                                                  return std::min(abs(x - 8), abs(y - 7)) > 1 ||
                                                         std::max(abs(x - 8), abs(y - 7)) > 4;
                                              })),
        hexominoes(
            "long cross",
            drawn(43, 5, [](int x, int y) { return (x % 42 != 0 || y % 4 != 0) && (x != 21 || y != 2); })),
        one_sided("20 x 18", box(20, 18)),
        one_sided("30 x 12", box(30, 12)),
        one_sided("36 x 10", box(36, 10)),
        one_sided("45 x 8", box(45, 8)),
        one_sided("60 x 6", box(60, 6)),
        one_sided("fort", drawn(20, 20,
                                [](int x, int y) {
                                    return (x % 19 != 0 || y < 5 || y > 14) &&
                                           (y % 19 != 0 || x < 5 || x > 14);
                                })),
        one_sided("six crosses",
                  drawn(53, 8, [](int x, int y) { return x % 9 != 8 && (x % 9 % 7 != 0 || y % 7 != 0); })),
        whole_set("4 and 5 cells, Aztec diamond", {4, 5}, true,
                  drawn(12, 12,
                        [](int x, int y) {
                            return sm::range{3, 12}.contains(abs(2 * x - 11) + abs(2 * y - 11));
                        })),
        whole_set("5 and 6 cells, 18 x 15", {5, 6}, true, box(18, 15)),
        whole_set("1 to 6 cells, 23 x 13", {1, 6}, true, box(23, 13)),
        whole_set("one-sided, 5 and 6 cells, 25 x 18", {5, 6}, false, box(25, 18)),
        whole_set("one-sided pentominoes, 30 x 3", {5}, false, box(30, 3)),
        whole_set("one-sided pentominoes, frame", {5}, false, frame(15, 7, {5, 3})),
    };
}

/// Regions of our own, which played no part in choosing the search's order.
inline std::vector<classic_tiling> invented_tilings() {
    using std::abs;
    const auto without_corner = [](int columns, int rows, sm::point cut) {
        return drawn(columns, rows, [=](int x, int y) { return x >= cut.x || y >= cut.y; });
    };
    return {
        whole_set("hexominoes, trapezium", {6}, true, drawn(23, 12, [](int x, int y) { return x + y < 23; })),
        whole_set("hexominoes, two holes", {6}, true,
                  drawn(15, 15,
                        [](int x, int y) {
                            return !(abs(x - 4) < 2 && abs(y - 4) < 2) && !(abs(x - 10) < 2 && y == 10) &&
                                   !(abs(x - 10) < 2 && y == 12);
                        })),
        whole_set("one-sided hexominoes, 19 x 19 with a hole", {6}, false, frame(19, 19, {1, 1})),
        whole_set("one-sided hexominoes, 21 x 21 ring", {6}, false, frame(21, 21, {9, 9})),
        whole_set("one-sided hexominoes, L", {6}, false, without_corner(22, 20, {10, 8})),
        whole_set("one-sided hexominoes, slanted", {6}, false, parallelogram(24, 15)),
        whole_set("one-sided hexominoes, trapezium", {6}, false,
                  drawn(30, 16, [](int x, int y) { return x + y < 30; })),
        whole_set("one-sided hexominoes, plus", {6}, false,
                  drawn(21, 24, [](int x, int y) { return abs(x - 10) < 5 || (y >= 6 && y < 18); })),
        whole_set("5 and 6 cells, 27 x 10", {5, 6}, true, box(27, 10)),
        whole_set("5 and 6 cells, slanted", {5, 6}, true, parallelogram(18, 15)),
        whole_set("4 to 6 cells, 17 x 17 with a nub", {4, 6}, true,
                  drawn(17, 18, [](int x, int y) { return y < 17 || x == 8; })),
        whole_set("3 to 6 cells, 37 x 8", {3, 6}, true, box(37, 8)),
        whole_set("one-sided, 4 and 5 cells, frame", {4, 5}, false, frame(11, 11, {3, 1})),
        whole_set("1 to 5 cells, diamond with bites", {1, 5}, true,
                  drawn(13, 13,
                        [](int x, int y) {
                            return abs(x - 6) + abs(y - 6) <= 6 || (abs(x - 6) == 3 && abs(y - 6) == 4);
                        })),
    };
}

} // namespace search_cases
