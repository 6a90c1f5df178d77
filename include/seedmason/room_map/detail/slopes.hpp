#pragma once

// Links that keep their left-to-right order can still cross as drawn, when one room of a layer stands far
// above its neighbour. They cannot if the line through each layer's rooms is flatter than every link that
// touches the layer: each link then leaves that line at its own room and never meets it again.

#include "../../core/numbers.hpp"

#include <cstdint>

namespace seedmason::detail {

inline std::uint64_t distance_between(int a, int b) {
    const std::int64_t difference = std::int64_t{a} - b;
    return static_cast<std::uint64_t>(difference < 0 ? -difference : difference);
}

/// A rise over a run, each under 2^32, so that cross-multiplying cannot overflow.
struct room_slope {
    std::uint64_t rise;
    std::uint64_t run;

    bool flatter_than(room_slope other) const { return rise * other.run < other.rise * run; }

    /// The most that a line may rise over `distance` and still be flatter. Needs a run and a rise.
    int most_rise_over(std::uint64_t distance) const { return static_cast<int>((rise * distance - 1) / run); }
};

} // namespace seedmason::detail
