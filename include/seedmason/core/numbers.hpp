#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace seedmason::detail {

// Engines define `min` and `max` as macros, so these go by other names.
template <class T>
constexpr T lesser(T a, T b) {
    return b < a ? b : a;
}

template <class T>
constexpr T greater(T a, T b) {
    return a < b ? b : a;
}

/// A non-negative integer as a container's index or size.
template <class Integer>
constexpr std::size_t to_size(Integer value) {
    return static_cast<std::size_t>(value);
}

/// A container's size as an `int`; every limit of the library keeps it in range.
template <class Container>
constexpr int size_of(const Container& container) {
    return static_cast<int>(container.size());
}

/// SplitMix64's finaliser: a one-to-one map in which each input bit affects every output bit.
constexpr std::uint64_t mix(std::uint64_t word) {
    word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9U;
    word = (word ^ (word >> 27)) * 0x94d049bb133111ebU;
    return word ^ (word >> 31);
}

/// 2^64 over the golden ratio: an odd step that spreads consecutive numbers evenly.
inline constexpr std::uint64_t golden_step = 0x9e3779b97f4a7c15U;

/// Folds `word` into `hash`. Order matters, and with either one fixed the map is one-to-one.
constexpr std::uint64_t combine(std::uint64_t hash, std::uint64_t word) {
    return mix(mix(hash + golden_step) + word);
}

/// Reads the bits, because -ffast-math lets a compiler assume that no NaN exists.
inline bool is_nan(double value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return (bits << 1) > (std::uint64_t{0x7ff} << 53);
}

inline bool is_probability(double value) {
    return !is_nan(value) && value >= 0 && value <= 1;
}

/// How many of the 2^32 words fall under `probability`, clamped to 0..1. Scaling by a power of two is
/// exact, so every platform agrees.
inline std::uint64_t probability_threshold(double probability) {
    return static_cast<std::uint64_t>(
        static_cast<std::int64_t>(lesser(greater(probability, 0.0), 1.0) * 0x1p32));
}

} // namespace seedmason::detail
