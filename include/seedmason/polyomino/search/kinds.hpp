#pragma once

#include "../index_sort.hpp"
#include "../orientations.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// One of the caller's items or pieces.
struct kind_member {
    int index = 0;  ///< Its place in the caller's list.
    int copies = 1; ///< How many of it there are.
    int value = 0;
    pose to_kind; ///< Turns its shape into that of its kind.
};

/// Interchangeable pieces. The search never tells them apart.
struct piece_kind {
    polyomino shape;
    motion allowed = motion::rotate;
    int copies = 0; ///< Of all members together, up to `unlimited`.
    int first_member = 0;
    int end_member = 0;
    int distinct_turns = 4; ///< The shape looks the same after so many quarter turns.

    int area() const { return shape.size(); }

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

/// Pieces sorted into kinds, the largest kind first. Within a kind, the most valuable member is first.
struct kind_list {
    std::vector<piece_kind> kinds;
    std::vector<kind_member> members;
};

/// Collects pieces, and sorts them into kinds.
class kind_sorter {
public:
    explicit kind_sorter(std::size_t pieces) { entries_.reserve(pieces); }

    void add(const polyomino& shape, motion allowed, kind_member member) {
        const orientation least = least_orientation(shape, allowed);
        member.to_kind = least.at({});
        // A single cell looks the same whatever may be done to it.
        entries_.push_back({least.shape, shape.size() == 1 ? motion::translate : allowed, member});
    }

    kind_list sorted() const {
        std::vector<int> order;
        assign_indices(order, entries_.size());
        sort_indices(order,
                     [&](int a, int b) { return entries_[to_size(a)].precedes(entries_[to_size(b)]); });

        kind_list list;
        list.kinds.reserve(lesser<std::size_t>(order.size(), 64));
        list.members.reserve(order.size());
        for (const int index : order) {
            const entry* piece = &entries_[to_size(index)];
            if (list.kinds.empty() || list.kinds.back().shape != piece->shape ||
                list.kinds.back().allowed != piece->allowed) {
                list.kinds.push_back({piece->shape, piece->allowed, 0, size_of(list.members), 0,
                                      distinct_turns(piece->shape)});
            }
            list.members.push_back(piece->member);
            piece_kind& kind = list.kinds.back();
            kind.copies += lesser(piece->member.copies, unlimited - kind.copies);
            kind.end_member = size_of(list.members);
        }
        return list;
    }

private:
    struct entry {
        polyomino shape;
        motion allowed;
        kind_member member;

        bool precedes(const entry& other) const {
            if (shape != other.shape) {
                return other.shape < shape;
            }
            if (allowed != other.allowed) {
                return allowed < other.allowed;
            }
            return member.value != other.member.value ? member.value > other.member.value
                                                      : member.index < other.member.index;
        }
    };

    std::vector<entry> entries_;
};

/// Hands placements to the members of their kinds, in order: `receive(member, pose)`.
template <class Receiver>
void deal_to_members(const kind_list& list, const std::vector<kind_placement>& placements,
                     Receiver&& receive) {
    struct turn {
        int members_served = 0;
        int copies_dealt = 0;
    };
    std::vector<turn> turns(list.kinds.size());
    for (const kind_placement& placed : placements) {
        turn& next = turns[to_size(placed.kind)];
        const piece_kind& kind = list.kinds[to_size(placed.kind)];
        const kind_member& member = list.members[to_size(kind.first_member + next.members_served)];
        receive(member, kind.pose_of(member, placed.at));
        if (++next.copies_dealt == member.copies) {
            next = {next.members_served + 1, 0};
        }
    }
}

} // namespace seedmason::detail
