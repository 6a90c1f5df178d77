#pragma once

#include <climits>

namespace seedmason {

/// Stands for "no upper bound" in a count.
inline constexpr int unlimited = INT_MAX;

/// The integers from `low` to `high`, both included. `range{3}` is exactly 3.
struct range {
    int low = 0;
    int high = low;

    constexpr bool contains(int value) const { return low <= value && value <= high; }

    friend constexpr bool operator==(range a, range b) { return a.low == b.low && a.high == b.high; }
    friend constexpr bool operator!=(range a, range b) { return !(a == b); }
};

constexpr range at_least(int low) {
    return {low, unlimited};
}

constexpr range at_most(int high) {
    return {0, high};
}

} // namespace seedmason
