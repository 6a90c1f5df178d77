#pragma once

#include "../index_sort.hpp"
#include "../orientations.hpp"
#include "zones.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// One of the caller's items or pieces.
struct kind_member {
    int index = 0;  ///< Its place in the caller's list.
    int copies = 1; ///< How many of it there are.
    int value = 0;
    int kind = 0;
    pose to_kind; ///< Turns its shape into that of its kind.
};

/// Interchangeable pieces. The search never tells them apart.
struct piece_kind {
    polyomino shape;
    motion allowed = motion::rotate;
    int zone = no_zone;
    int copies = 0; ///< Of all members together, up to `unlimited`.
    int first_member = 0;
    int end_member = 0;
    int distinct_turns = 4; ///< The shape looks the same after so many quarter turns.

    int area() const { return shape.size(); }

    /// Whether it fits every free cell, so that a packing can leave it for last.
    bool fits_any_hole() const { return area() == 1 && zone == no_zone; }

    /// The pose in which `member` covers what the kind's shape does in pose `at`, with no needless turn.
    pose pose_of(const kind_member& member, pose at) const {
        pose whole = compose(member.to_kind, at);
        whole.turns &= distinct_turns - 1;
        return whole;
    }
};

/// A piece of some kind, lying in the region.
struct kind_placement {
    int kind = 0;
    pose at; ///< Of the kind's shape.
};

/// Pieces sorted into kinds, those of the smallest zone first, and then the largest. Within a kind, the most
/// valuable member is first.
struct kind_list {
    std::vector<piece_kind> kinds;
    std::vector<kind_member> members;
};

/// Collects pieces, and sorts them into kinds.
class kind_sorter {
public:
    explicit kind_sorter(std::size_t pieces) {
        loose_.kinds.reserve(pieces);
        loose_.members.reserve(pieces);
    }

    void add(const polyomino& shape, motion allowed, int index, int copies, int value, int zone = no_zone) {
        const orientation least = least_orientation(shape, allowed);
        // A single cell looks the same whatever may be done to it.
        loose_.kinds.push_back({least.shape, shape.size() == 1 ? motion::translate : allowed, zone});
        loose_.members.push_back({index, copies, value, 0, least.at({})});
    }

    kind_list sorted() const {
        std::vector<int> order;
        assign_indices(order, loose_.members.size());
        sort_indices(order, [&](int a, int b) { return precedes(to_size(a), to_size(b)); });

        kind_list list;
        list.kinds.reserve(lesser<std::size_t>(order.size(), 64));
        list.members.reserve(order.size());
        for (const int index : order) {
            const piece_kind& own = loose_.kinds[to_size(index)];
            if (list.kinds.empty() || list.kinds.back().shape != own.shape ||
                list.kinds.back().allowed != own.allowed || list.kinds.back().zone != own.zone) {
                list.kinds.push_back({own.shape, own.allowed, own.zone, 0, size_of(list.members), 0,
                                      distinct_turns(own.shape)});
            }
            kind_member member = loose_.members[to_size(index)];
            member.kind = size_of(list.kinds) - 1;
            list.members.push_back(member);
            piece_kind& kind = list.kinds.back();
            kind.copies += lesser(member.copies, unlimited - kind.copies);
            kind.end_member = size_of(list.members);
        }
        return list;
    }

private:
    bool precedes(std::size_t a, std::size_t b) const {
        const std::vector<piece_kind>& kinds = loose_.kinds;
        if (kinds[a].zone != kinds[b].zone) {
            return static_cast<unsigned>(kinds[a].zone) < static_cast<unsigned>(kinds[b].zone);
        }
        if (kinds[a].shape != kinds[b].shape) {
            return kinds[b].shape < kinds[a].shape;
        }
        if (kinds[a].allowed != kinds[b].allowed) {
            return kinds[a].allowed < kinds[b].allowed;
        }
        const int ahead = loose_.members[a].value - loose_.members[b].value;
        return ahead != 0 ? ahead > 0 : a < b;
    }

    kind_list loose_; ///< Each piece as a kind of its own.
};

/// Hands placements to the members of their kinds, in order: `receive(member, pose)`.
template <class Receiver>
void deal_to_members(const kind_list& list, const std::vector<kind_placement>& placements,
                     Receiver&& receive) {
    std::vector<int> progress(2 * list.kinds.size());
    for (const kind_placement& placed : placements) {
        int& members_served = progress[2 * to_size(placed.kind)];
        int& copies_dealt = progress[2 * to_size(placed.kind) + 1];
        const piece_kind& kind = list.kinds[to_size(placed.kind)];
        const kind_member& member = list.members[to_size(kind.first_member + members_served)];
        receive(member, kind.pose_of(member, placed.at));
        if (++copies_dealt == member.copies) {
            ++members_served;
            copies_dealt = 0;
        }
    }
}

} // namespace seedmason::detail
