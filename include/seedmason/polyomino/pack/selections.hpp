#pragma once

#include "../search/kinds.hpp"
#include "../search_options.hpp"

#include <algorithm>
#include <cstdint>

namespace seedmason::detail {

/// Lists the selections whose area fits a region: the most valuable first and, of equal ones, the smallest.
///
/// A selection takes some number of each kind, always its most valuable members, and single cells for the
/// cells that are left. A knapsack table holds the best that can still be added to a partly chosen selection,
/// so a best-first walk over the choices never strays.
class selection_queue {
public:
    /// The steps that making a queue takes, or `INT64_MAX` when its table would be too large.
    static std::int64_t cost(const int_indexed<int>& copies, int capacity) {
        std::int64_t passes = 0;
        for (const int count : copies) {
            passes += count + 2;
        }
        const bool is_small = capacity <= 16384 && std::int64_t{size_of(copies)} * capacity <= 1'000'000;
        return is_small ? passes * capacity / 8 : INT64_MAX;
    }

    /// `copies` holds the most that may be taken of each kind, of which there is at least one.
    selection_queue(const kind_list& list, const int_indexed<int>& copies, int capacity)
        : list_{list}, copies_{copies}, capacity_{capacity},
          choices_{size_of(copies) - (list.kinds.back().fits_any_hole() ? 1 : 0)},
          best_(to_size((choices_ + 1) * (capacity + 1))) {
        const int single_cells = choices_ < size_of(copies) ? copies.back() : 0;
        for (int left = 1; left <= capacity; ++left) {
            best(choices_, left) =
                best(choices_, left - 1) + (left <= single_cells ? worth(choices_, left - 1) : 0);
        }
        for (int kind = choices_ - 1; kind >= 0; --kind) {
            const std::int64_t* without = &best(kind + 1, 0);
            std::int64_t* with = &best(kind, 0);
            for_each_choice(kind, capacity, [=](int /*count*/, int area, std::int64_t score) {
                for (int left = area; left <= capacity; ++left) {
                    with[left] = greater(with[left], score + without[left - area]);
                }
            });
        }
        push({best(0, capacity), -1, 0, 0, capacity});
    }

    /// Whether a selection that has not been dropped is worth more than `value`.
    bool can_beat(std::int64_t value) const {
        return !open_.empty() && nodes_[open_[0]].bound > score_of(value);
    }

    /// The copies of each kind in the best selection that has not been dropped. `can_beat(value)` must hold,
    /// and selections worth `value` or less are lost for good.
    int_indexed<int> front(std::int64_t value, step_budget& steps) {
        while (nodes_[open_[0]].kind < choices_) {
            const int parent = open_[0];
            const node from = nodes_[parent];
            const std::int64_t chosen = from.bound - best(from.kind, from.capacity);
            drop_front();
            for_each_choice(from.kind, from.capacity, [&](int count, int area, std::int64_t score) {
                const std::int64_t bound = chosen + score + best(from.kind + 1, from.capacity - area);
                steps.spend(1);
                if (bound > score_of(value)) {
                    steps.spend(4);
                    push({bound, parent, from.kind + 1, count, from.capacity - area});
                }
            });
        }
        int_indexed<int> counts(copies_.size());
        for (int at = open_[0]; nodes_[at].parent >= 0; at = nodes_[at].parent) {
            counts[nodes_[at].kind - 1] = nodes_[at].count;
        }
        return counts;
    }

    void drop_front() {
        std::pop_heap(open_.begin(), open_.end(), comes_later{nodes_});
        open_.pop_back();
    }

    /// Whether the queue has reached its limit of memory.
    bool is_full() const { return nodes_.size() > 4'000'000; }

private:
    /// A selection that is chosen for the kinds before `kind`, with `count` of the last of them.
    struct node {
        std::int64_t bound; ///< The highest score that it can be completed to.
        int parent;
        int kind;
        int count;
        int capacity;
    };

    /// Ties go to the deepest, which follows one selection to its end before it starts another. They then go
    /// to the oldest, which has the fewest large items and so packs most easily.
    struct comes_later {
        const int_indexed<node>& nodes;

        bool operator()(int a, int b) const {
            if (nodes[a].bound != nodes[b].bound) {
                return nodes[a].bound < nodes[b].bound;
            }
            return nodes[a].kind != nodes[b].kind ? nodes[a].kind < nodes[b].kind : a > b;
        }
    };

    /// A selection's score is this, less its area. No area outweighs one point of value.
    std::int64_t score_of(std::int64_t value) const { return value * (capacity_ + 1); }

    std::int64_t worth(int kind, int rank) const {
        return score_of(list_.members[list_.kinds[kind].first_member + rank].value);
    }

    /// The highest score that the kinds from `kind` on can add in `capacity` cells.
    std::int64_t& best(int kind, int capacity) { return best_[kind * (capacity_ + 1) + capacity]; }

    /// Calls `visit(count, area, score)` for each number of `kind` that fits in `capacity` cells.
    template <class Visitor>
    void for_each_choice(int kind, int capacity, Visitor visit) const {
        const int area = list_.kinds[kind].area();
        std::int64_t score = 0;
        visit(0, 0, score);
        for (int count = 1; count <= copies_[kind] && count * area <= capacity; ++count) {
            score += worth(kind, count - 1) - area;
            visit(count, count * area, score);
        }
    }

    void push(const node& added) {
        open_.push_back(size_of(nodes_));
        nodes_.push_back(added);
        std::push_heap(open_.begin(), open_.end(), comes_later{nodes_});
    }

    const kind_list& list_;
    const int_indexed<int>& copies_;
    int capacity_;
    int choices_; ///< The kinds, but for single cells.
    int_indexed<std::int64_t> best_;
    int_indexed<node> nodes_;
    int_indexed<int> open_; ///< A heap of the nodes that are still to be followed.
};

} // namespace seedmason::detail
