#pragma once

// What the checkers measure with. It shares no code with the generator, and needs no test framework.

#include <seedmason/board.hpp>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <queue>
#include <vector>

namespace board_checks {

namespace sm = seedmason;

inline bool holds(const std::vector<sm::point>& cells, sm::point cell) {
    return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

inline int king_moves(sm::point a, sm::point b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// A textbook breadth-first search. It enters the cells of `dead_ends` but does not leave them.
class walk {
public:
    walk(const sm::cell_mask& open, const std::vector<sm::point>& sources, sm::movement moves,
         const sm::cell_mask& dead_ends = {})
        : columns_{open.columns()}, steps_(static_cast<std::size_t>(open.columns() * open.rows()), -1) {
        std::queue<sm::point> waiting;
        for (const sm::point source : sources) {
            steps_[index(source)] = 0;
            waiting.push(source);
        }
        for (; !waiting.empty(); waiting.pop()) {
            const sm::point from = waiting.front();
            for (int way = 0; way < 9 && !dead_ends.test(from); ++way) {
                const sm::point to{from.x + way % 3 - 1, from.y + way / 3 - 1};
                const auto is_clear = [&](sm::point cell) {
                    return open.test(cell) && !dead_ends.test(cell);
                };
                const bool allowed = moves == sm::movement::eight_way || to.x == from.x || to.y == from.y ||
                                     (moves == sm::movement::eight_way_no_corners &&
                                      is_clear({to.x, from.y}) && is_clear({from.x, to.y}));
                if (allowed && open.test(to) && steps(to) < 0) {
                    steps_[index(to)] = steps(from) + 1;
                    waiting.push(to);
                }
            }
        }
    }

    /// -1 when out of reach.
    int steps(sm::point cell) const { return steps_[index(cell)]; }

private:
    std::size_t index(sm::point cell) const {
        const int place = cell.y * columns_ + cell.x;
        return static_cast<std::size_t>(place);
    }

    int columns_;
    std::vector<int> steps_;
};

template <class Predicate>
int count_where(const sm::cell_mask& mask, Predicate matches) {
    int count = 0;
    for (int y = 0; y < mask.rows(); ++y) {
        for (int x = 0; x < mask.columns(); ++x) {
            count += matches(sm::point{x, y}) ? 1 : 0;
        }
    }
    return count;
}

inline sm::cell_mask only(const sm::cell_mask& like, sm::point cell) {
    sm::cell_mask mask = *sm::cell_mask::filled(like.columns(), like.rows(), false);
    mask.set(cell);
    return mask;
}

inline constexpr sm::point edge_offsets[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

inline std::vector<sm::point> cells_of(const sm::board& board, const sm::board_object& object) {
    const std::optional<sm::cell_mask>& footprint = board.kinds()[object.kind].footprint;
    std::vector<sm::point> cells;
    for (int y = 0; y < (footprint ? footprint->rows() : 1); ++y) {
        for (int x = 0; x < (footprint ? footprint->columns() : 1); ++x) {
            if (!footprint || footprint->test({x, y})) {
                cells.push_back(object.position + sm::point{x, y});
            }
        }
    }
    return cells;
}

inline std::vector<sm::point> cells_of(const sm::board& board, int kind) {
    std::vector<sm::point> cells;
    for (const sm::board_object& object : board.objects_of(kind)) {
        const std::vector<sm::point> more = cells_of(board, object);
        cells.insert(cells.end(), more.begin(), more.end());
    }
    return cells;
}

inline sm::cell_mask without(sm::cell_mask mask, const std::vector<sm::point>& cells) {
    for (const sm::point cell : cells) {
        mask.set(cell, false);
    }
    return mask;
}

/// Where a careful player goes: round the blockers, the avoidable objects and the `shut` doors, and onto the
/// exit but never over it.
inline walk careful_walk(const sm::board& board, const std::vector<sm::point>& shut = {}) {
    sm::cell_mask open = without(board.walkable(), shut);
    for (int kind = 0; kind < static_cast<int>(board.kinds().size()); ++kind) {
        open = board.kinds()[kind].avoidable ? without(open, cells_of(board, kind)) : open;
    }
    return {open, {board.start()}, board.moves(), only(open, board.exit())};
}

} // namespace board_checks
