#pragma once

// A *bound* is one side of a `per_route` rule: on every route, a sign times the count of a kind is at most a
// limit. A ceiling has sign 1 and a floor has sign -1, so for both the greatest sum is the worst, and one
// piece of code serves them. Bounds come in groups of eight, whose loops compilers turn into vector
// instructions.

#include "../core/numbers.hpp"
#include "room.hpp"

#include <array>
#include <cstddef>

namespace seedmason::detail {

inline constexpr std::size_t bounds_per_group = 8;

/// A signed count for each bound of a group.
struct route_counts : std::array<int, bounds_per_group> {
    friend route_counts operator+(const route_counts& a, const route_counts& b) {
        route_counts sums;
        for (std::size_t bound = 0; bound < bounds_per_group; ++bound) {
            sums[bound] = a[bound] + b[bound];
        }
        return sums;
    }

    route_counts or_worse(const route_counts& other) const {
        route_counts worst;
        for (std::size_t bound = 0; bound < bounds_per_group; ++bound) {
            worst[bound] = greater((*this)[bound], other[bound]);
        }
        return worst;
    }
};

/// A group of bounds. An unused place has no kind.
struct route_bounds {
    std::array<room_kind_set, bounds_per_group> kinds{};
    route_counts signs{};
    route_counts limits{};

    /// What a room of `kind` adds to a route's counts.
    route_counts weigh(room_kind_set kind) const {
        route_counts weights;
        for (std::size_t bound = 0; bound < bounds_per_group; ++bound) {
            weights[bound] = signs[bound] & -static_cast<int>(kinds[bound] == kind);
        }
        return weights;
    }

    /// The kinds whose limits `counts` exceed.
    room_kind_set broken_by(const route_counts& counts) const {
        room_kind_set broken = 0;
        for (std::size_t bound = 0; bound < bounds_per_group; ++bound) {
            broken |= kinds[bound] & (0U - static_cast<room_kind_set>(counts[bound] > limits[bound]));
        }
        return broken;
    }
};

} // namespace seedmason::detail
