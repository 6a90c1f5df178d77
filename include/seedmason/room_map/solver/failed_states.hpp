#pragma once

#include "../detail/kind_set.hpp"
#include "meter_quad.hpp"

#include <algorithm>

namespace seedmason::detail {

/// The states from which the rest of a strand has no solution. A state whose meters are all as high has none
/// either. Each room of the strand keeps the `last` of its own.
class failed_states {
public:
    static constexpr int none = -1;

    failed_states() = default;
    failed_states(int capacity, int most_quads)
        : entries_(to_size(capacity)), values_{capacity, most_quads} {}

    /// Empties the list, for states that have so many `quads`.
    void clear(int quads) {
        quads_ = quads;
        size_ = 0;
    }

    bool is_full() const { return size_ == size_of(entries_); }

    /// Notes the `values` that left a room, and the kind, if any, that the next room could not take.
    void add(int& last, const meter_quad* values, room_kind_set barred) {
        entries_[size_] = {barred, last};
        std::copy_n(values, quads_, values_[size_]);
        last = size_++;
    }

    /// Whether a room of `kind` that `values` leave is no better than one that failed. Each comparison costs
    /// a step.
    bool covers(int last, const meter_quad* values, room_kind_set kind, int& steps) {
        for (int known = last; known != none; known = entries_[known].previous) {
            --steps;
            cap_check caps;
            for (int quad = 0; quad < quads_; ++quad) {
                caps.add(values_[known][quad], values[quad]);
            }
            if ((entries_[known].barred & ~kind) == 0 && caps.all_within()) {
                return true;
            }
        }
        return false;
    }

private:
    struct entry {
        room_kind_set barred = 0;
        int previous = none; ///< The one before it at the same room.
    };

    int_indexed<entry> entries_;
    quad_grid values_;
    int quads_ = 0;
    int size_ = 0;
};

} // namespace seedmason::detail
