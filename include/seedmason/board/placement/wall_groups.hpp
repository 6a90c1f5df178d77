#pragma once

#include "../../core/bits.hpp"
#include "../../core/span.hpp"
#include "../paths/grid.hpp"
#include "marks.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace seedmason::detail::placement {

/// For each ring of walls round a cell, one bit for each arc: a run of walls that join each other, and would
/// join a wall on the cell. Between two arcs there is always a free cell one step from it.
constexpr std::array<std::uint8_t, 256> find_wall_arcs(bool corners_join) {
    std::array<std::uint8_t, 256> arcs{};
    for (unsigned walls = 0; walls < arcs.size(); ++walls) {
        const unsigned one_back = walls << 1 | walls >> 7;
        const unsigned two_back = walls << 2 | walls >> 6;
        const unsigned joining = corners_join ? walls : walls & ring_edges;
        const unsigned continuing = corners_join ? one_back | (two_back & ring_edges) : one_back & two_back;
        arcs[walls] = static_cast<std::uint8_t>(joining & ~continuing);
    }
    return arcs;
}

inline constexpr std::array<std::array<std::uint8_t, 256>, 2> wall_arcs{find_wall_arcs(false),
                                                                        find_wall_arcs(true)};

/// Tells, in near-constant time, whether a new wall would cut the free cells in two.
///
/// It would exactly when it closes a loop of walls, so this is a union-find over walls, the padding included.
/// Walls join the opposite way to walkers: at corners too, unless a diagonal step can pass between them.
class wall_groups {
public:
    /// Starts with the padding alone, as one group.
    void reset(const padded_grid& grid) {
        const int stride = grid.stride();
        ring_ = {1, stride + 1, stride, stride - 1, -1, -stride - 1, -stride, -stride + 1, 0};
        corners_join_ = grid.moves() != movement::eight_way;
        parents_.clear();
        parents_.resize(to_size(grid.size())); // Each is `no_cell`, the root of the padding.
        rock_roots_.clear();
    }

    /// Makes `clear` keep `wall`. Call it for each cell of rock, once all have been added.
    void keep_as_rock(int wall) {
        if ((parents_[wall] = group_of(wall)) == wall) {
            rock_roots_.push_back(wall);
        }
    }

    /// Forgets every wall but rock. Of rock's entries, only the roots have changed: see `group_of`.
    void clear() {
        for (const int root : rock_roots_) {
            parents_[root] = root;
        }
    }

    const void* address_of(int cell) const { return &parents_[cell]; }
    void reserve(int shape_cells) { touched_.reserve(4 * to_size(shape_cells)); }

    /// Whether a wall on `cell` leaves the other free cells connected: its arcs are all of different groups.
    bool can_add(int cell, const mark_grid& marks) { return are_distinct(cell, arcs_round(cell, marks)); }

    /// The same for a `shape` whose cells join edge to edge. It leaves `marks` as they were.
    ///
    /// Added cell by cell, the shape makes one join for each arc. It needs one for each of its cells but the
    /// first, and one for each group that it touches. Any more would close a loop.
    bool can_add(span<const int> shape, mark_grid& marks) {
        touched_.clear();
        for (const int cell : shape) {
            for (unsigned arcs = arcs_round(cell, marks); arcs != 0; arcs &= arcs - 1) {
                touched_.push_back(group_of(first_of(cell, arcs)));
            }
        }
        std::sort(touched_.begin(), touched_.end());
        touched_.erase(std::unique(touched_.begin(), touched_.end()), touched_.end());
        int joins = 0;
        for (const int cell : shape) {
            joins += count_bits(arcs_round(cell, marks));
            marks.add(cell, cell_marks::wall);
        }
        for (const int cell : shape) {
            marks.remove(cell, cell_marks::wall);
        }
        return joins == size_of(shape) - 1 + size_of(touched_);
    }

    /// Puts a wall on `cell`, and marks it.
    void add(int cell, mark_grid& marks) { join(cell, arcs_round(cell, marks), marks); }

    /// The same, if `can_add`.
    SEEDMASON_ALWAYS_INLINE bool try_add(int cell, mark_grid& marks) {
        const unsigned arcs = arcs_round(cell, marks);
        if (!are_distinct(cell, arcs)) {
            return false;
        }
        join(cell, arcs, marks);
        return true;
    }

private:
    unsigned arcs_round(int cell, const mark_grid& marks) const {
        return wall_arcs[corners_join_ ? 1 : 0][marks.walls_round(cell, ring_[2])];
    }

    /// A wall of the first of `arcs`, or `cell` when there are none.
    int first_of(int cell, unsigned arcs) const { return cell + ring_[to_size(lowest_bit(arcs | 0x100U))]; }

    SEEDMASON_ALWAYS_INLINE bool are_distinct(int cell, unsigned arcs) {
        if ((arcs & (arcs - 1)) == 0) {
            return true;
        }
        std::array<int, 4> groups{-1, -1, -1, -1};
        for (std::size_t count = 0; arcs != 0; arcs &= arcs - 1) {
            const int group = group_of(first_of(cell, arcs));
            if (group == groups[0] || group == groups[1] || group == groups[2]) {
                return false;
            }
            groups[count++] = group;
        }
        return true;
    }

    /// The new wall extends the group of its first arc, or starts one, and then joins the other arcs.
    SEEDMASON_ALWAYS_INLINE void join(int cell, unsigned arcs, mark_grid& marks) {
        marks.add(cell, cell_marks::wall);
        parents_[cell] = cell;
        parents_[cell] = parents_[first_of(cell, arcs)];
        for (arcs &= arcs - 1; arcs != 0; arcs &= arcs - 1) {
            const int ours = group_of(cell);
            const int theirs = group_of(first_of(cell, arcs));
            parents_[greater(ours, theirs)] = lesser(ours, theirs);
        }
    }

    /// Shortens the path as it goes, but not the wall's own entry, so rock keeps pointing at its first root.
    int group_of(int wall) {
        int node = parents_[wall];
        while (parents_[node] != node) {
            node = parents_[node] = parents_[parents_[node]];
        }
        return node;
    }

    std::array<int, 9> ring_{}; ///< The offsets of the cells round a cell, and then of the cell itself.
    bool corners_join_ = true;
    int_indexed<int> parents_;
    std::vector<int> rock_roots_;
    std::vector<int> touched_;
};

} // namespace seedmason::detail::placement
