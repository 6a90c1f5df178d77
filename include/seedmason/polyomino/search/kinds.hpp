#pragma once

#include "../orientations.hpp"
#include "zones.hpp"

#include <algorithm>
#include <vector>

namespace seedmason::detail {

/// One of the caller's items or pieces.
struct kind_member {
    int index = 0;  ///< Its place in the caller's list.
    int copies = 1; ///< How many of it there are.
    int value = 0;
    int kind = 0;
    pose to_kind{}; ///< Turns its shape into that of its kind.
};

/// Interchangeable pieces. The search never tells them apart.
struct piece_kind {
    polyomino shape;
    motion allowed = motion::rotate;
    int zone = no_zone;
    int first_member = 0;
    int copies = 0;         ///< Of all members together, up to `unlimited`.
    int distinct_turns = 4; ///< The shape looks the same after so many quarter turns.

    int area() const { return shape.size(); }

    /// Whether it fits every free cell, so that a packing can leave it for last.
    bool fits_any_hole() const { return area() == 1 && zone == no_zone; }
};

/// A piece of some kind, lying in the region.
struct kind_placement {
    int kind = 0;
    pose at; ///< Of the kind's shape.
};

/// Pieces grouped into kinds: those of the smallest zone first, and then the largest. Within a kind, the most
/// valuable member is first.
struct kind_list {
    std::vector<piece_kind> kinds;
    std::vector<kind_member> members;

    /// Empties the list, for at most `pieces` calls of `add` and then one of `group`.
    void reset(std::size_t pieces) {
        kinds.clear();
        kinds.reserve(pieces);
        members.clear();
        members.reserve(pieces);
    }

    void add(const polyomino& shape, motion allowed, int zone, kind_member member) {
        const orientation least = least_orientation(shape, allowed);
        // A single cell looks the same whatever may be done to it.
        kinds.push_back(
            {least.shape, shape.size() == 1 ? motion::translate : allowed, zone, size_of(members)});
        member.to_kind = least.at({});
        members.push_back(member);
    }

    void group() {
        const auto precedes = [](const piece_kind& a, const piece_kind& b) {
            if (a.zone != b.zone) {
                return to_size(a.zone) < to_size(b.zone); // `no_zone` is last.
            }
            return a.shape != b.shape ? b.shape < a.shape : a.allowed < b.allowed;
        };
        std::sort(kinds.begin(), kinds.end(), precedes); // Those that tie become one kind.
        std::size_t distinct = 0;
        for (std::size_t at = 0; at < kinds.size(); ++at) {
            kind_member& member = members[to_size(kinds[at].first_member)];
            if (distinct == 0 || precedes(kinds[distinct - 1], kinds[at])) {
                piece_kind& kind = kinds[distinct++] = kinds[at];
                kind.first_member = static_cast<int>(at);
                kind.distinct_turns = distinct_turns(kind.shape);
            }
            member.kind = static_cast<int>(distinct - 1);
            kinds[distinct - 1].copies += lesser(member.copies, unlimited - kinds[distinct - 1].copies);
        }
        kinds.resize(distinct);
        std::sort(members.begin(), members.end(), [](const kind_member& a, const kind_member& b) {
            return a.kind != b.kind     ? a.kind < b.kind
                   : a.value != b.value ? a.value > b.value
                                        : a.index < b.index;
        });
    }

    /// Hands placements to the members of their kinds, in order: `receive(member, pose)`.
    template <class Receiver>
    void assign_to_members(const std::vector<kind_placement>& placements, Receiver&& receive) const {
        std::vector<int> progress(2 * kinds.size());
        for (const kind_placement& placed : placements) {
            int& members_served = progress[2 * to_size(placed.kind)];
            int& copies_served = progress[2 * to_size(placed.kind) + 1];
            const piece_kind& kind = kinds[to_size(placed.kind)];
            const kind_member& member = members[to_size(kind.first_member + members_served)];
            pose at = compose(member.to_kind, placed.at);
            at.turns %= kind.distinct_turns;
            receive(member, at);
            if (++copies_served == member.copies) {
                ++members_served;
                copies_served = 0;
            }
        }
    }
};

} // namespace seedmason::detail
