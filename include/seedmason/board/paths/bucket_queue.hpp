#pragma once

#include "../../core/numbers.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// Dial's priority queue: one stack of cells for each priority. A priority that is pushed must be at most
/// 127 above the last one popped, and not under it. Of equal cells, the newest comes out first.
class bucket_queue {
public:
    /// Empties the queue, with room for `capacity` cells at once.
    void reset(int first_priority, int capacity) {
        entries_.reserve(to_size(capacity) + 1);
        entries_.resize(1);
        tops_.fill(none);
        spare_ = none;
        waiting_ = 0;
        priority_ = first_priority;
    }

    bool empty() const { return waiting_ == 0; }

    /// The priority of the last cell popped.
    int priority() const { return priority_; }

    void push(int cell, int priority) {
        if (spare_ == none) {
            spare_ = static_cast<std::uint32_t>(entries_.size());
            entries_.emplace_back();
        }
        entries_[move_top(spare_, top_of(priority))].cell = cell;
        ++waiting_;
    }

    int pop() {
        while (top_of(priority_) == none) {
            ++priority_;
        }
        --waiting_;
        return entries_[move_top(top_of(priority_), spare_)].cell;
    }

private:
    static constexpr std::uint32_t none = 0; // The first entry is never used.

    struct entry {
        int cell = 0;
        std::uint32_t below = none;
    };

    std::uint32_t& top_of(int priority) { return tops_[to_size(priority) % tops_.size()]; }

    /// Moves the top entry of one stack onto another, and returns it.
    std::uint32_t move_top(std::uint32_t& from, std::uint32_t& to) {
        const std::uint32_t moved = from;
        from = entries_[moved].below;
        entries_[moved].below = to;
        return to = moved;
    }

    std::vector<entry> entries_;
    std::array<std::uint32_t, 128> tops_{};
    std::uint32_t spare_ = none;
    int waiting_ = 0;
    int priority_ = 0;
};

} // namespace seedmason::detail
