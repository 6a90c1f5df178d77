#pragma once

#include "../../core/bits.hpp"

#include <cstdint>

namespace seedmason::detail {

/// Bit k stands for kind k. The solver holds the kind of a room as a set of one, and the plan as an `int`.
using room_kind_set = std::uint32_t;

inline constexpr room_kind_set any_kind = ~room_kind_set{0};

constexpr room_kind_set kind_bit(int kind) {
    return room_kind_set{1} << kind;
}

/// The kind in a set of one, or `no_kind` for the empty set.
inline int kind_index(room_kind_set kind) {
    return highest_bit(2 * std::uint64_t{kind} + 1) - 1;
}

constexpr bool has_several(room_kind_set kinds) {
    return (kinds & (kinds - 1)) != 0;
}

/// The kinds of a set, for a range-based `for`.
struct kinds_in {
    room_kind_set left;

    kinds_in begin() const { return *this; }
    static kinds_in end() { return {0}; }
    int operator*() const { return lowest_bit(left); }
    void operator++() { left &= left - 1; }
    bool operator!=(kinds_in other) const { return left != other.left; }
};

} // namespace seedmason::detail
