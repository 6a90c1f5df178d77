#pragma once

#include "cell_mask.hpp"
#include "snapshot.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// A mask as a snapshot's field: bottom row first, each row in whole words of 32 cells, lowest bit leftmost.
inline std::vector<std::uint32_t> mask_to_words(const cell_mask& mask) {
    std::vector<std::uint32_t> words;
    words.reserve(to_size((mask.columns() + 31) / 32 * mask.rows()));
    for (int y = 0; y < mask.rows(); ++y) {
        for (int x = 0; x < mask.columns(); x += 32) {
            words.push_back(low_half(mask.word(y, x / 64) >> (x % 64)));
        }
    }
    return words;
}

/// The inverse of `mask_to_words`. Fails with `errc::invalid_snapshot` when the words do not fit the size.
inline result<cell_mask> mask_from_words(int columns, int rows, const std::vector<std::uint32_t>& words) {
    const range sides{0, cell_mask::max_side};
    if (!sides.contains(columns) || !sides.contains(rows) ||
        words.size() != to_size((columns + 31) / 32 * rows)) {
        return fail(errc::invalid_snapshot, "the snapshot has ", words.size(), " words for a mask of ",
                    columns, " x ", rows, "; load another save");
    }
    cell_mask mask;
    mask.assign(columns, rows, false);
    auto next = words.begin();
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; x += 32, ++next) {
            if (*next > low_bits(columns - x)) {
                return fail(errc::invalid_snapshot, "the snapshot has a cell outside its mask, on row ", y,
                            "; load another save");
            }
            mask.set_word(y, x / 64, mask.word(y, x / 64) | (std::uint64_t{*next} << (x % 64)));
        }
    }
    return mask;
}

} // namespace seedmason::detail
