#pragma once

// The cellular automaton of caves, on 64 cells at a time.

#include "../../core/cell_mask.hpp"

#include <cstdint>

namespace seedmason::detail {

/// 64 bits, each set with a chance of 3 in 8.
template <class Rng>
std::uint64_t three_in_eight(Rng& source) {
    std::uint64_t bits = source.bits64();
    bits |= source.bits64();
    return bits & source.bits64();
}

/// 64 sums of three bits each.
struct bit_sums {
    bit_sums(std::uint64_t a, std::uint64_t b, std::uint64_t c)
        : ones{a ^ b ^ c}, twos{(a & b) | (c & (a | b))} {}

    std::uint64_t ones;
    std::uint64_t twos;
};

/// For each cell of a word, how many of it and the cells to its left and right are set.
inline bit_sums row_sums(const cell_mask& mask, int y, int index) {
    const std::uint64_t bits = mask.word(y, index);
    const std::uint64_t before = index > 0 ? mask.word(y, index - 1) >> 63 : 0;
    const std::uint64_t after = index + 1 < mask.words_per_row() ? mask.word(y, index + 1) << 63 : 0;
    return {bits << 1 | before, bits, bits >> 1 | after};
}

/// The cells of a word that have at least five set cells in the 3 x 3 block round them.
inline std::uint64_t majority(const cell_mask& mask, int y, int index) {
    const bit_sums below = row_sums(mask, y - 1, index);
    const bit_sums level = row_sums(mask, y, index);
    const bit_sums above = row_sums(mask, y + 1, index);
    const bit_sums low{below.ones, level.ones, above.ones};  // Worth 1 and 2.
    const bit_sums high{below.twos, level.twos, above.twos}; // Worth 2 and 4.
    return (high.twos & (high.ones | low.twos | low.ones)) | (high.ones & low.twos & low.ones);
}

} // namespace seedmason::detail
