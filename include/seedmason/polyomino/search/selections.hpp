#pragma once

#include "../search_options.hpp"
#include "kinds.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// Lists the selections whose area fits a region: the most valuable first and, of equal ones, the smallest.
///
/// A selection takes some number of each kind, always its most valuable members, and single cells for the
/// cells that are left. A knapsack table holds the best that can still be added to a partly chosen selection,
/// so a best-first walk over the choices never strays.
class selection_queue {
public:
    /// The steps that making a queue takes, or `INT64_MAX` when its table would be too large.
    static std::int64_t cost(const std::vector<int>& copies, int capacity) {
        std::int64_t passes = 0;
        for (const int count : copies) {
            passes += count + 2;
        }
        const bool is_small = capacity <= 16384 && std::int64_t{size_of(copies)} * capacity <= 1'000'000;
        return is_small ? passes * capacity / 8 : INT64_MAX;
    }

    /// `copies` holds the most that may be taken of each kind.
    selection_queue(const kind_list& list, std::vector<int> copies, int capacity)
        : list_{list}, copies_{std::move(copies)}, capacity_{capacity}, choices_{size_of(list.kinds)} {
        const bool has_single_cells = choices_ > 0 && list.kinds.back().fits_any_hole();
        choices_ -= has_single_cells ? 1 : 0;
        best_.resize(to_size(choices_ + 1) * to_size(capacity + 1));
        for (int left = 1; has_single_cells && left <= capacity; ++left) {
            best(choices_, left) =
                best(choices_, left - 1) + (left <= copies_.back() ? worth(choices_, left - 1) : 0);
        }
        for (int kind = choices_ - 1; kind >= 0; --kind) {
            for_each_choice(kind, capacity, [&](int /*count*/, int area, std::int64_t score) {
                const std::int64_t* without = &best(kind + 1, 0);
                std::int64_t* with = &best(kind, 0);
                for (int left = area; left <= capacity; ++left) {
                    with[left] = greater(with[left], score + without[left - area]);
                }
            });
        }
        push({0, -1, 0, 0, capacity});
    }

    /// Whether a selection that has not been dropped is worth more than `value`.
    bool can_beat(std::int64_t value) const {
        return !open_.empty() && open_.front().bound > score_of(value);
    }

    /// The copies of each kind in the best selection that has not been dropped. `can_beat(value)` must hold,
    /// and selections worth `value` or less are lost for good.
    std::vector<int> front(std::int64_t value, step_budget& steps) {
        while (open_.front().kind < choices_) {
            const int parent = open_.front().node;
            const node from = nodes_[to_size(parent)];
            drop_front();
            for_each_choice(from.kind, from.capacity, [&](int count, int area, std::int64_t score) {
                const node child{from.score + score, parent, from.kind + 1, count, from.capacity - area};
                steps.spend(1);
                if (child.score + best(child.kind, child.capacity) > score_of(value)) {
                    steps.spend(4);
                    push(child);
                }
            });
        }
        std::vector<int> counts(list_.kinds.size());
        for (const node* at = &nodes_[to_size(open_.front().node)]; at->parent >= 0;
             at = &nodes_[to_size(at->parent)]) {
            counts[to_size(at->kind - 1)] = at->count;
        }
        return counts;
    }

    void drop_front() {
        std::pop_heap(open_.begin(), open_.end());
        open_.pop_back();
    }

    /// Whether the queue has reached its limit of memory.
    bool is_full() const { return nodes_.size() > 4'000'000; }

private:
    /// A selection that is chosen for the kinds before `kind`, with `count` of the last of them.
    struct node {
        std::int64_t score;
        int parent;
        int kind;
        int count;
        int capacity;
    };

    struct open_node {
        std::int64_t bound;
        int kind;
        int node;

        /// Ties go to the deepest, which follows one selection to its end before it starts another. They then
        /// go to the oldest, which has the fewest large items and so packs most easily.
        bool operator<(const open_node& other) const {
            if (bound != other.bound) {
                return bound < other.bound;
            }
            return kind != other.kind ? kind < other.kind : node > other.node;
        }
    };

    /// A selection's score is this, less its area. No area outweighs one point of value.
    std::int64_t score_of(std::int64_t value) const { return value * (capacity_ + 1); }

    std::int64_t worth(int kind, int rank) const {
        return score_of(list_.members[to_size(list_.kinds[to_size(kind)].first_member + rank)].value);
    }

    /// The highest score that the kinds from `kind` on can add in `capacity` cells.
    std::int64_t& best(int kind, int capacity) { return best_[to_size(kind * (capacity_ + 1) + capacity)]; }

    /// Calls `visit(count, area, score)` for each number of `kind` that fits in `capacity` cells.
    template <class Visitor>
    void for_each_choice(int kind, int capacity, Visitor&& visit) const {
        const int area = list_.kinds[to_size(kind)].area();
        std::int64_t score = 0;
        visit(0, 0, score);
        for (int count = 1; count <= copies_[to_size(kind)] && count * area <= capacity; ++count) {
            score += worth(kind, count - 1) - area;
            visit(count, count * area, score);
        }
    }

    void push(const node& added) {
        open_.push_back({added.score + best(added.kind, added.capacity), added.kind, size_of(nodes_)});
        nodes_.push_back(added);
        std::push_heap(open_.begin(), open_.end());
    }

    const kind_list& list_;
    std::vector<int> copies_;
    int capacity_;
    int choices_;
    std::vector<std::int64_t> best_;
    std::vector<node> nodes_;
    std::vector<open_node> open_;
};

} // namespace seedmason::detail
