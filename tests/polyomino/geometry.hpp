#pragma once

// Shapes as plain sets of cells, sharing no code with the library.

#include <seedmason/polyomino/shape.hpp>

#include <algorithm>
#include <cstdint>
#include <set>
#include <utility>
#include <vector>

namespace naive {

namespace sm = seedmason;

using cell = std::pair<std::int64_t, std::int64_t>;
using cell_set = std::set<cell>;

inline sm::point to_point(cell at) {
    return {static_cast<int>(at.first), static_cast<int>(at.second)};
}

inline std::vector<cell> around(cell at) {
    const auto [x, y] = at;
    return {{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}};
}

inline cell_set cells_of(const sm::cell_mask& mask) {
    cell_set cells;
    for (int x = 0; x < mask.columns(); ++x) {
        for (int y = 0; y < mask.rows(); ++y) {
            if (mask.test({x, y})) {
                cells.insert({x, y});
            }
        }
    }
    return cells;
}

inline cell corner_of(const cell_set& cells) {
    cell corner = *cells.begin();
    for (const cell& at : cells) {
        corner.second = std::min(corner.second, at.second);
    }
    return corner;
}

/// Mirrors and turns about the origin.
inline cell swing(cell at, sm::pose how) {
    at.first = how.mirrored ? -at.first : at.first;
    for (int turn = 0; turn < (how.turns % 4 + 4) % 4; ++turn) {
        at = {at.second, -at.first};
    }
    return at;
}

/// Where `local` lands when `cells` are mirrored and turned, and their corner is put at the pose's position.
inline cell_set carry(const cell_set& cells, const cell_set& local, sm::pose how) {
    cell_set swung;
    for (const cell& at : cells) {
        swung.insert(swing(at, how));
    }
    const cell corner = corner_of(swung);
    cell_set landed;
    for (const cell& at : local) {
        const auto [x, y] = swing(at, how);
        landed.insert({x - corner.first + how.position.x, y - corner.second + how.position.y});
    }
    return landed;
}

inline cell_set cells_of(const sm::polyomino& shape) {
    cell_set cells;
    for (int x = 0; x < shape.width(); ++x) {
        for (int y = 0; y < shape.height(); ++y) {
            if (shape.contains({x, y})) {
                cells.insert({x, y});
            }
        }
    }
    return cells;
}

inline cell_set cells_of(const sm::polyomino& shape, sm::pose how) {
    const cell_set cells = cells_of(shape);
    return carry(cells, cells, how);
}

inline std::set<cell_set> connected_parts(cell_set cells) {
    std::set<cell_set> parts;
    while (!cells.empty()) {
        std::vector<cell> part{*cells.begin()};
        cells.erase(cells.begin());
        for (std::size_t at = 0; at < part.size(); ++at) {
            for (const cell& next : around(part[at])) {
                if (cells.erase(next) != 0) {
                    part.push_back(next);
                }
            }
        }
        parts.emplace(part.begin(), part.end());
    }
    return parts;
}

inline bool holds(const cell_set& whole, const cell_set& part) {
    return std::all_of(part.begin(), part.end(), [&](cell at) { return whole.count(at) != 0; });
}

inline cell_set without(cell_set whole, const cell_set& part) {
    for (const cell& at : part) {
        whole.erase(at);
    }
    return whole;
}

/// The distinct ways that `cells` can lie, with their corner at the origin.
inline std::set<cell_set> images_of(const cell_set& cells, sm::motion allowed) {
    std::set<cell_set> images;
    for (int turns = 0; turns < (allowed == sm::motion::translate ? 1 : 4); ++turns) {
        images.insert(carry(cells, cells, {{}, turns, false}));
        images.insert(carry(cells, cells, {{}, turns, allowed == sm::motion::rotate_and_mirror}));
    }
    return images;
}

/// Every set of cells of `room` that `cells` can be moved to cover.
inline std::set<cell_set> placements_of(const cell_set& cells, const cell_set& room, sm::motion allowed) {
    std::set<cell_set> placements;
    for (const cell_set& image : images_of(cells, allowed)) {
        for (const cell& first : room) {
            cell_set moved;
            for (const auto& [x, y] : image) {
                moved.insert({x + first.first, y - image.begin()->second + first.second});
            }
            if (holds(room, moved)) {
                placements.insert(moved);
            }
        }
    }
    return placements;
}

} // namespace naive
