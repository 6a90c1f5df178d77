#pragma once

#include "../../core/int_indexed.hpp"
#include "../orientations.hpp"
#include "../pieces.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// The allowed mask of a piece that may lie anywhere in the region.
inline constexpr int no_mask = -1;

/// One of the caller's items or pieces.
struct kind_member {
    int index = 0;  ///< Its index in the caller's list.
    int copies = 1; ///< How many of it there are.
    int value = 0;
    int kind = 0;
    pose to_kind{}; ///< Turns its shape into that of its kind.
};

/// Interchangeable pieces. The search never tells them apart.
struct piece_kind {
    polyomino shape;
    motion allowed = motion::rotate;
    int allowed_mask = no_mask; ///< Which mask has the cells that it is kept to.
    int first_member = 0;
    int copies = 0; ///< Of all members together, up to `unlimited`.

    int area() const { return shape.size(); }

    /// Whether it fits every free cell, so that a packing can leave it for last.
    bool fits_any_hole() const { return area() == 1 && allowed_mask == no_mask; }
};

/// A piece of some kind, lying in the region.
struct kind_placement {
    int kind = 0;
    pose at; ///< Of the kind's shape.
};

/// Pieces sorted into kinds: those of the smallest allowed mask first, and then the largest. Within a kind,
/// the most valuable member is first.
class kind_list {
public:
    int_indexed<piece_kind> kinds;
    int_indexed<kind_member> members;

    /// Empties the list, for at most `pieces` calls of `add` and then one of `sort`.
    void reset(std::size_t pieces) {
        kinds.clear();
        members.clear();
        added_.clear();
        kinds.reserve(pieces);
        members.reserve(pieces);
        added_.reserve(pieces);
    }

    /// Each piece is a kind of its own until `sort`.
    void add(const polyomino& shape, motion allowed, int allowed_mask, kind_member member) {
        const orientation least = least_orientation(shape, allowed);
        const bool is_one_cell = shape.size() == 1; // It looks the same whatever may be done to it.
        kinds.push_back(
            {least.shape, is_one_cell ? motion::translate : allowed, allowed_mask, size_of(added_)});
        member.to_kind = least.at({});
        added_.push_back(member);
    }

    void sort() {
        std::sort(kinds.begin(), kinds.end(), [&](const auto& a, const auto& b) { return precedes(a, b); });
        int last = -1;
        for (const piece_kind& piece : kinds) {
            kind_member member = added_[piece.first_member];
            if (last < 0 || !are_interchangeable(kinds[last], piece)) {
                kinds[++last] = piece;
                kinds[last].first_member = size_of(members);
            }
            kinds[last].copies += lesser(member.copies, unlimited - kinds[last].copies);
            member.kind = last;
            members.push_back(member);
        }
        kinds.erase(kinds.begin() + (last + 1), kinds.end());
    }

    /// Hands each placement to the first member of its kind that has a copy left.
    void to_tiles(const std::vector<kind_placement>& placements, tiling& tiles) const {
        int_indexed<int> members_served(kinds.size());
        int_indexed<int> copies_served(kinds.size());
        tiles.clear();
        tiles.reserve(placements.size());
        for (const auto& [kind, kind_pose] : placements) {
            const kind_member& member = members[kinds[kind].first_member + members_served[kind]];
            pose at = compose(member.to_kind, kind_pose);
            at.turns %= distinct_turns(kinds[kind].shape);
            tiles.push_back({member.index, at});
            if (++copies_served[kind] == member.copies) {
                ++members_served[kind];
                copies_served[kind] = 0;
            }
        }
    }

private:
    static bool are_interchangeable(const piece_kind& a, const piece_kind& b) {
        return a.allowed_mask == b.allowed_mask && a.shape == b.shape && a.allowed == b.allowed;
    }

    bool precedes(const piece_kind& a, const piece_kind& b) const {
        if (a.allowed_mask != b.allowed_mask) {
            return to_size(a.allowed_mask) < to_size(b.allowed_mask); // `no_mask` is last.
        }
        if (a.shape != b.shape) {
            return b.shape < a.shape;
        }
        if (a.allowed != b.allowed) {
            return a.allowed < b.allowed;
        }
        const kind_member& first = added_[a.first_member];
        const kind_member& second = added_[b.first_member];
        return first.value != second.value ? first.value > second.value : first.index < second.index;
    }

    int_indexed<kind_member> added_;
};

/// What one search has to place. A gap is one cell of no area, which leaves that cell empty. So a packing is
/// a tiling by its items and as many gaps as it has cells to spare.
struct cover_task {
    int_indexed<int> counts; ///< The copies of each kind, or `unlimited`, and then the gaps.
    int area = 0;            ///< The cells to cover with pieces.
    bool uses_all = true;    ///< No solution leaves a piece over.
    int late_gaps = 0;       ///< A search may skip solutions that spend these in the first half of the grid.

    int gaps() const { return counts.back(); }

    void set_to_tiling(int cells, const int_indexed<piece_kind>& kinds) {
        std::int64_t area_in_stock = 0;
        counts.assign(kinds.size() + 1, 0);
        for (int kind = 0; kind < size_of(kinds); ++kind) {
            // Copies that cannot run out need no counting. A lone copy is counted, as it can break symmetry.
            const int copies = kinds[kind].copies;
            counts[kind] = copies > 1 && copies >= cells / kinds[kind].area() ? unlimited : copies;
            area_in_stock += std::int64_t{copies} * kinds[kind].area();
        }
        area = cells;
        uses_all = area_in_stock == cells;
    }
};

} // namespace seedmason::detail
