#pragma once

// What the fuzzers of packing and tiling both read.

#include "../search/checker.hpp"
#include "fuzz.hpp"

#include <seedmason/polyomino/random_shape.hpp>
#include <seedmason/rng.hpp>

namespace fuzz {

/// Mostly small enough for brute force; sometimes wider than a word, or past the limit.
inline seedmason::cell_mask search_region(input& data) {
    const int most_side = data.PickValueInArray({4, 5, 5, 9, 70});
    const int columns = data.ConsumeIntegralInRange(0, most_side);
    const int rows = data.ConsumeIntegralInRange(0, most_side);
    seedmason::cell_mask region;
    region.assign(columns == 70 ? 1023 + rows % 3 : columns, columns == 70 ? 2 : rows, true);
    for (int holes = data.ConsumeIntegralInRange(0, 8); holes > 0 && region.count() > 0; --holes) {
        const int x = data.ConsumeIntegralInRange(0, region.columns() - 1);
        region.set({x, data.ConsumeIntegralInRange(0, region.rows() - 1)}, false);
    }
    return region;
}

/// Some of the region's columns and rows; now and then a mask of any size.
inline seedmason::cell_mask allowed_cells(input& data, const seedmason::cell_mask& region) {
    if (data.ConsumeIntegralInRange(0, 31) == 31) {
        return search_region(data);
    }
    const unsigned columns = data.ConsumeIntegral<std::uint8_t>();
    const unsigned rows = data.ConsumeIntegral<std::uint8_t>();
    seedmason::cell_mask allowed = region;
    region.for_each_cell([&](seedmason::point cell) {
        allowed.set(cell, ((columns >> (cell.x % 8)) | (rows >> (cell.y % 8))) % 2 == 1);
    });
    return allowed;
}

inline seedmason::polyomino search_shape(input& data) {
    const int kind = data.ConsumeIntegralInRange(0, 15);
    if (kind == 15) {
        const int width = data.ConsumeIntegralInRange(1, 32);
        return *seedmason::polyomino::rectangle(width, data.ConsumeIntegralInRange(1, 32));
    }
    return *seedmason::random_polyomino(kind == 14 ? 80 : 1 + kind % 7,
                                        seedmason::rng{data.ConsumeIntegral<std::uint8_t>()});
}

inline seedmason::search_options search_settings(input& data) {
    seedmason::search_options how;
    how.max_steps = std::min(number(data, 0, 60'000), 60'000);
    how.motion = static_cast<seedmason::motion>(number(data, 0, 2));
    return how;
}

inline bool is_refused_input(const seedmason::cell_mask& region, const seedmason::search_options& how) {
    return region.columns() > 1024 || *how.max_steps < 0 || static_cast<unsigned>(how.motion) > 2;
}

template <class Result>
bool is_refusal(const Result& outcome) {
    return !outcome && (outcome.error().code == seedmason::errc::invalid_argument ||
                        outcome.error().code == seedmason::errc::too_large);
}

} // namespace fuzz
