#pragma once

#include "../core/bits.hpp"
#include "grid.hpp"
#include "marks.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// For each ring of walls round a cell, one bit for each arc: a run of walls that join each other, and would
/// join a blocker on the cell. Between two arcs there is always a free cell one step from it.
///
/// A ring runs anticlockwise from the right, so its even bits are edges and its odd bits corners.
constexpr std::array<std::uint8_t, 256> find_wall_arcs(bool corners_join) {
    constexpr unsigned edges = 0x55;
    std::array<std::uint8_t, 256> arcs{};
    for (unsigned walls = 0; walls < arcs.size(); ++walls) {
        const unsigned one_back = walls << 1 | walls >> 7;
        const unsigned two_back = walls << 2 | walls >> 6;
        const unsigned joining = corners_join ? walls : walls & edges;
        const unsigned continuing = corners_join ? one_back | (two_back & edges) : one_back & two_back;
        arcs[walls] = static_cast<std::uint8_t>(joining & ~continuing);
    }
    return arcs;
}

inline constexpr std::array<std::array<std::uint8_t, 256>, 2> wall_arcs{find_wall_arcs(false),
                                                                        find_wall_arcs(true)};

/// Tells, in near-constant time, whether a new blocker would cut the free cells in two.
///
/// It would exactly when it closes a loop of walls, so this is a union-find over walls, the padding included.
/// Walls join the opposite way to walkers: at corners too against four-way movement, and only along edges
/// against eight-way movement.
class wall_groups {
public:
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

    SEEDMASON_ALWAYS_INLINE void prefetch_at(int cell) const { prefetch(&parents_[cell]); }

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
        // It extends the group of its one arc. With no arc, the offset leads to the cell itself.
        parents_[cell] = cell;
        parents_[cell] = parents_[cell + ring_[to_size(lowest_bit(arcs | 0x100U))]];
        return true;
    }

private:
    /// Unused places hold `no_cell`. That corner of the padding never starts an arc, so it is in no group.
    struct neighbour_groups {
        std::array<int, 4> roots{};
        std::size_t count = 0;
    };

    /// The offsets of the ring round a cell, and then of the cell itself.
    static std::array<int, 9> ring_of(int stride) {
        return {1, stride + 1, stride, stride - 1, -1, -stride - 1, -stride, -stride + 1, 0};
    }

    SEEDMASON_ALWAYS_INLINE unsigned arcs_round(int cell, const mark_grid& marks) const {
        return wall_arcs[corners_join_ ? 1 : 0][marks.walls_round(cell, ring_[2])];
    }

    /// False when two arcs are of one group already.
    bool find_distinct_groups(int cell, unsigned arcs, neighbour_groups& groups) {
        for (; arcs != 0; arcs &= arcs - 1) {
            const int root = group_of(cell + ring_[to_size(lowest_bit(arcs))]);
            if (root == groups.roots[0] || root == groups.roots[1] || root == groups.roots[2]) {
                return false;
            }
            groups.roots[groups.count++] = root;
        }
        return true;
    }

    SEEDMASON_NOINLINE bool try_bridge(int cell, unsigned arcs) {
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

    std::array<int, 9> ring_;
    bool corners_join_;
    cell_array<int> parents_;
    std::vector<int> rock_roots_;
};

} // namespace seedmason::detail
