#pragma once

#include "../core/bits.hpp"
#include "grid.hpp"

#include <array>
#include <vector>

namespace seedmason::detail {

/// Tells, in near-constant time, whether a new blocker would cut the free cells in two.
///
/// It would exactly when it closes a loop of walls, so this is a union-find over walls, the padding included.
/// Walls join the opposite way to walkers: at corners too against four-way movement, and only along edges
/// against eight-way movement.
class wall_groups {
public:
    wall_groups() = default;

    /// Groups the walls of `marks`, whose other cells must be connected.
    wall_groups(const padded_grid& grid, const mark_grid& marks)
        : ring_{ring_of(grid.stride())}, corners_join_{grid.moves() == movement::four_way} {
        parents_.assign(grid.size(), no_cell);
        group_rock(grid, marks);
    }

    /// Forgets every blocker. Only roots have changed: see `group_of`.
    void clear() {
        for (const int root : rock_roots_) {
            parents_[root] = root;
        }
    }

    bool can_block(int cell, const mark_grid& marks) {
        neighbour_groups groups;
        return find_distinct_groups(cell, arcs_round(cell, marks), groups);
    }

    /// Adds a blocker, unless `can_block` is false. The caller marks it as a wall.
    SEEDMASON_ALWAYS_INLINE bool try_block(int cell, const mark_grid& marks) {
        const unsigned arcs = arcs_round(cell, marks);
        if ((arcs & (arcs - 1)) != 0) {
            return try_bridge(cell, arcs);
        }
        // It starts a group, or extends one. With no arc, the offset is the ring's centre.
        parents_[cell] = cell;
        parents_[cell] = parents_[cell + ring_[to_size(lowest_bit(arcs | 1U << centre))]];
        return true;
    }

private:
    static constexpr std::size_t centre = 8;

    struct neighbour_groups {
        std::array<int, 4> roots{};
        std::size_t count = 0;
    };

    /// Offsets anticlockwise from the right, so that even places are edges and odd ones corners; then the
    /// centre.
    static std::array<int, 9> ring_of(int stride) {
        return {1, stride + 1, stride, stride - 1, -1, -stride - 1, -stride, -stride + 1, 0};
    }

    /// Bit i of the result is bit i - `places` of `ring`, round the ring.
    static unsigned turned(unsigned ring, int places) {
        return (ring << places | ring >> (8 - places)) & 0xffU;
    }

    /// One bit of the ring for each arc: a run of walls that join each other, and would join a blocker on
    /// `cell`. Between two arcs there is always a free cell one step from `cell`.
    SEEDMASON_ALWAYS_INLINE unsigned arcs_round(int cell, const mark_grid& marks) const {
        const auto wall = [&](std::size_t place) {
            return (marks.has_any(cell + ring_[place], cell_marks::wall) ? 1U : 0U) << place;
        };
        const unsigned walls = wall(0) | wall(1) | wall(2) | wall(3) | wall(4) | wall(5) | wall(6) | wall(7);
        constexpr unsigned edges = 0x55;
        if (corners_join_) {
            const unsigned follows = turned(walls, 1) | (turned(walls, 2) & edges);
            return walls & ~follows;
        }
        const unsigned follows = turned(walls, 1) & turned(walls, 2);
        return walls & edges & ~follows;
    }

    /// False when two arcs are of one group already.
    bool find_distinct_groups(int cell, unsigned arcs, neighbour_groups& groups) {
        bool distinct = true;
        for (; arcs != 0; arcs &= arcs - 1) {
            const int root = group_of(cell + ring_[to_size(lowest_bit(arcs))]);
            // Unused places hold `no_cell`, which is not a root.
            distinct &= (root != groups.roots[0]) & (root != groups.roots[1]) & (root != groups.roots[2]);
            groups.roots[groups.count++] = root;
        }
        return distinct;
    }

    bool try_bridge(int cell, unsigned arcs) {
        neighbour_groups groups;
        if (!find_distinct_groups(cell, arcs, groups)) {
            return false;
        }
        int highest = no_cell;
        for (const int root : groups.roots) {
            highest = greater(highest, root);
        }
        for (const int root : groups.roots) {
            parents_[root] = highest;
        }
        parents_[cell] = highest;
        return true;
    }

    /// Shortens the path as it goes, but not the wall's own entry, so rock keeps pointing at its first root.
    int group_of(int wall) {
        int node = parents_[wall];
        while (parents_[node] != node) {
            node = parents_[node] = parents_[parents_[node]];
        }
        return node;
    }

    void group_rock(const padded_grid& grid, const mark_grid& marks) {
        for (int cell = grid.size() - 1; cell > no_cell; --cell) {
            if (marks.has_any(cell, cell_marks::wall)) {
                parents_[cell] = cell;
                join_later_rock(cell, grid, marks);
            }
        }
        for (int cell = grid.size() - 1; cell > no_cell; --cell) {
            if (marks.has_any(cell, cell_marks::wall) && (parents_[cell] = group_of(cell)) == cell) {
                rock_roots_.push_back(cell);
            }
        }
    }

    /// An offset that wraps round a row leads from padding to padding, which is one group anyway.
    void join_later_rock(int cell, const padded_grid& grid, const mark_grid& marks) {
        for (std::size_t place = 0; place < 4; place += corners_join_ ? 1 : 2) {
            const int next = cell + ring_[place];
            if (next < grid.size() && marks.has_any(next, cell_marks::wall)) {
                const int ours = group_of(cell);
                const int theirs = group_of(next);
                parents_[lesser(ours, theirs)] = greater(ours, theirs);
            }
        }
    }

    std::array<int, 9> ring_{};
    bool corners_join_ = true;
    cell_array<int> parents_;
    std::vector<int> rock_roots_;
};

} // namespace seedmason::detail
