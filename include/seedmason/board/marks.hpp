#pragma once

#include "../core/bits.hpp"
#include "grid.hpp"

#include <cstdint>

namespace seedmason::detail {

/// A set of facts about one cell of a board in the making.
enum class cell_marks : std::uint8_t {
    none = 0,
    wall = 1,      ///< Walking must go round it: padding, rock, a blocker or a fixed exit.
    barred = 2,    ///< No object ever stands here.
    kept = 4,      ///< It is in `keep_clear`.
    taken = 8,     ///< An object, the start or the exit is here.
    crowded = 16,  ///< It is too close to an object of the kind being placed.
    doorstep = 32, ///< It is the way to a fixed exit.
    reserved = 64, ///< The fallback plan needs it free of blockers.
    seat = 128,    ///< The fallback plan gives it to a kind.
};

constexpr cell_marks operator|(cell_marks a, cell_marks b) {
    return static_cast<cell_marks>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

/// The marks of every cell.
class mark_grid {
public:
    void assign(int size, cell_marks marks) { marks_.assign((size + block - 1) / block * block, marks); }
    bool empty() const { return marks_.empty(); }

    SEEDMASON_ALWAYS_INLINE void prefetch_at(int cell) const { prefetch(&marks_[cell]); }

    bool has_any(int cell, cell_marks marks) const { return (bits_at(cell) & bits(marks)) != 0; }
    void add(int cell, cell_marks marks) { store(cell, bits_at(cell) | bits(marks)); }
    void remove(int cell, cell_marks marks) { store(cell, bits_at(cell) & ~bits(marks)); }

    /// Marks `cell` as taken unless it has a mark of `avoid`, with no branch. Returns 1 if it did, or 0.
    int take_unless(int cell, cell_marks avoid) {
        // Of all bytes, only 0 borrows from the top bit.
        const unsigned took = ((bits_at(cell) & bits(avoid)) - 1) >> 31;
        store(cell, bits_at(cell) | took * bits(cell_marks::taken));
        return static_cast<int>(took);
    }

    /// Leaves the terrain and the plan. A wall is terrain exactly when it is barred, the next bit up.
    void erase_objects() {
        const unsigned lasting =
            bits(cell_marks::barred | cell_marks::kept | cell_marks::reserved | cell_marks::seat);
        for (int first = 0; first < marks_.size(); first += block) {
            cell_marks* const cells = &marks_[first];
            for (int cell = 0; cell < block; ++cell) {
                const unsigned old = bits(cells[cell]);
                cells[cell] =
                    static_cast<cell_marks>(old & (lasting | (old & bits(cell_marks::barred)) >> 1));
            }
        }
    }

    /// A bit for each of the eight cells round `cell` that is a wall, anticlockwise from the right.
    SEEDMASON_ALWAYS_INLINE unsigned walls_round(int cell, int stride) const {
        const cell_marks* const row = &marks_[cell];
        const cell_marks* const above = row + stride;
        const cell_marks* const below = row - stride;
        return walls_among(row[1], above[1], above[0], above[-1]) +
               16 * walls_among(row[-1], below[-1], below[0], below[1]);
    }

private:
    /// A loop of this fixed length becomes one vector instruction a step, so the grid is whole blocks.
    static constexpr int block = 16;

    static constexpr unsigned bits(cell_marks marks) { return static_cast<unsigned>(marks); }
    unsigned bits_at(int cell) const { return bits(marks_[cell]); }
    void store(int cell, unsigned marks) { marks_[cell] = static_cast<cell_marks>(marks); }

    SEEDMASON_ALWAYS_INLINE static unsigned walls_among(cell_marks a, cell_marks b, cell_marks c,
                                                        cell_marks d) {
        constexpr unsigned wall = bits(cell_marks::wall);
        return (bits(a) & wall) + 2 * (bits(b) & wall) + 4 * ((bits(c) & wall) + 2 * (bits(d) & wall));
    }

    cell_array<cell_marks> marks_;
};

} // namespace seedmason::detail
