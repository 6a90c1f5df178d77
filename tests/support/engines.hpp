#pragma once

#include <cstdint>

namespace support {

/// A game's own 64-bit engine, which needs no policy of its own.
struct xorshift64 {
    std::uint64_t state;

    explicit xorshift64(std::uint64_t seed) : state{seed | 1U} {}

    std::uint64_t operator()() {
        state ^= state >> 12;
        state ^= state << 25;
        state ^= state >> 27;
        return state * 0x2545f4914f6cdd1dU;
    }
};

/// An engine that only ever returns all ones.
struct all_ones {
    explicit all_ones(std::uint64_t /*seed*/) {}
    std::uint32_t operator()() { return UINT32_MAX; }
};

} // namespace support
