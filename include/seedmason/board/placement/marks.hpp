#pragma once

#include "../../core/bits.hpp"
#include "../paths/grid.hpp"

#include <algorithm>
#include <cstdint>

namespace seedmason::detail::placement {

/// A set of facts about one cell of a board in the making.
enum class cell_marks : std::uint8_t {
    none = 0,
    wall = 1,       ///< No walk may need it: it is solid, the exit, or under an avoidable object.
    solid = 2,      ///< No walk can enter it: it is padding, rock, or under a blocker.
    barred = 4,     ///< No object ever stands here.
    kept_clear = 8, ///< It is in `keep_clear`.
    taken = 16,     ///< An object, the start or the exit is here.
    access = 32,    ///< It is the way to something, so it never becomes a wall.
    excluded = 64,  ///< The kind being placed may not cover it.
    unsuited = 128, ///< The kind being placed may cover it only with the rest of a footprint.
};

constexpr cell_marks operator|(cell_marks a, cell_marks b) {
    return static_cast<cell_marks>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

/// The marks of every cell.
class mark_grid {
public:
    void assign(const padded_grid& grid, cell_marks marks) { marks_.assign(to_size(grid.size()), marks); }
    void set_run(int first, int count, cell_marks marks) { std::fill_n(&marks_[first], count, marks); }

    bool has_any(int cell, cell_marks marks) const { return (bits(marks_[cell]) & bits(marks)) != 0; }
    void add(int cell, cell_marks marks) { marks_[cell] = marks_[cell] | marks; }
    void remove(int cell, cell_marks marks) { marks_[cell] = without(marks_[cell], marks); }
    void remove_everywhere(cell_marks marks) {
        for (cell_marks& each : marks_) {
            each = without(each, marks);
        }
    }

    /// A bit for each of the eight cells round `cell` that is a wall, anticlockwise from the right. So the
    /// even bits are edges, and the odd bits corners.
    SEEDMASON_ALWAYS_INLINE unsigned walls_round(int cell, int stride) const {
        const auto wall = [&](int offset) { return bits(marks_[cell + offset]) & bits(cell_marks::wall); };
        return wall(1) | wall(stride + 1) << 1 | wall(stride) << 2 | wall(stride - 1) << 3 | wall(-1) << 4 |
               wall(-stride - 1) << 5 | wall(-stride) << 6 | wall(1 - stride) << 7;
    }

    const void* address_of(int cell) const { return &marks_[cell]; }

private:
    static constexpr unsigned bits(cell_marks marks) { return static_cast<unsigned>(marks); }
    static constexpr cell_marks without(cell_marks all, cell_marks some) {
        return static_cast<cell_marks>(bits(all) & ~bits(some));
    }

    int_indexed<cell_marks> marks_;
};

/// The bits of `walls_round` for the four cells that share an edge.
inline constexpr unsigned ring_edges = 0x55;

} // namespace seedmason::detail::placement
