#pragma once

// The solver handles its meters four at a time, in loops that compilers turn into vector instructions. One at
// a time, maps with rules take 25% longer. These functions work in place, since clang splits a returned
// array.

#include "../../core/int_indexed.hpp"
#include "../plan/meter.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace seedmason::detail {

inline constexpr int quad_size = 4;

/// A number for each of four meters.
using meter_quad = std::array<int, quad_size>;

/// Rows of quads.
class quad_grid {
public:
    quad_grid() = default;
    quad_grid(int rows, int width) : width_{to_size(width)}, quads_(to_size(rows) * width_) {}

    meter_quad* operator[](int row) { return quads_.data() + to_size(row) * width_; }

private:
    std::size_t width_ = 0;
    std::vector<meter_quad> quads_;
};

constexpr int quad_of(int meter) {
    return static_cast<int>(to_size(meter) / quad_size);
}

constexpr std::size_t place_in_quad(int meter) {
    return to_size(meter) % quad_size;
}

SEEDMASON_ALWAYS_INLINE void keep_highest(meter_quad& values, const meter_quad& others) {
    for (std::size_t at = 0; at < quad_size; ++at) {
        values[at] = greater(values[at], others[at]);
    }
}

SEEDMASON_ALWAYS_INLINE void keep_lowest(meter_quad& values, const meter_quad& others) {
    for (std::size_t at = 0; at < quad_size; ++at) {
        values[at] = lesser(values[at], others[at]);
    }
}

/// Compares any number of values with their caps.
class cap_check {
public:
    SEEDMASON_ALWAYS_INLINE void add(const meter_quad& values, const meter_quad& caps) {
        for (std::size_t at = 0; at < quad_size; ++at) {
            spare_[at] |= caps[at] - values[at];
        }
    }

    bool all_within() const { return (spare_[0] | spare_[1] | spare_[2] | spare_[3]) >= 0; }

private:
    meter_quad spare_{}; ///< Each is negative once any of its parts is.
};

/// A `meter_effect` for each of four meters.
struct quad_effect {
    meter_quad add{};
    meter_quad least{};
    meter_quad cap{};

    void set(std::size_t at, meter_effect effect) {
        add[at] = effect.add;
        least[at] = effect.least;
        cap[at] = effect.cap;
    }

    /// Turns the values that enter a room into those that leave it.
    SEEDMASON_ALWAYS_INLINE void carry_up(meter_quad& values) const {
        for (std::size_t at = 0; at < quad_size; ++at) {
            values[at] = meter_effect{add[at], least[at], cap[at]}.leaving(values[at]);
        }
    }

    /// Turns the most that may leave a room into the most that may enter it.
    SEEDMASON_ALWAYS_INLINE void carry_down(meter_quad& most) const {
        for (std::size_t at = 0; at < quad_size; ++at) {
            most[at] = meter_effect{add[at], least[at], cap[at]}.most_entering(most[at]);
        }
    }
};

} // namespace seedmason::detail
