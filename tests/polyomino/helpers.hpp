#pragma once

#include "../support/test.hpp"

#include "../support/allocations.hpp"
#include "../support/engines.hpp"
#include "model.hpp"

#include <seedmason/polyomino.hpp>
#include <seedmason/render/polyomino.hpp>

#include <climits>
#include <string_view>

namespace sm = seedmason;
using support::fails_with;

inline constexpr std::array every_motion{sm::motion::translate, sm::motion::rotate,
                                         sm::motion::rotate_and_mirror};

inline sm::polyomino shape_of(std::string_view text) {
    return *sm::polyomino::parse(text);
}

inline sm::inventory bag_of(std::string_view text) {
    return *sm::inventory::create(*sm::cell_mask::parse(text));
}

inline sm::inventory bag_of(int columns, int rows) {
    return *sm::inventory::create(*sm::cell_mask::filled(columns, rows));
}

/// A rectangle less up to `holes` cells.
inline sm::cell_mask holed_region(int columns, int rows, int holes, sm::rng& rng) {
    sm::cell_mask region = *sm::cell_mask::filled(columns, rows);
    for (; holes > 0; --holes) {
        const auto [x, y] = rng.below_each(columns, rows);
        region.set({x, y}, false);
    }
    return region;
}

inline constexpr std::array every_corner{sm::corner::top_left, sm::corner::top_right, sm::corner::bottom_left,
                                         sm::corner::bottom_right};

/// What the model's random edits and zones draw their numbers from.
inline auto numbers_from(sm::rng& rng) {
    return [&rng](int low, int high) { return rng.between(low, high); };
}

/// As `cluttered_bag`, with random zones, and items of the tags 0 to 2.
inline sm::inventory zoned_bag(const sm::cell_mask& region, int offers, sm::range sizes, sm::rng& rng) {
    sm::inventory bag =
        *sm::inventory::create(region, naive::some_zones(region.columns(), region.rows(), numbers_from(rng)));
    for (; offers > 0; --offers) {
        const sm::polyomino shape = *sm::random_polyomino(rng.between(sizes.low, sizes.high), rng);
        const std::uint32_t tag = rng.below(3U);
        if (const auto at = sm::random_free_pose(bag, shape, rng, sm::motion::rotate_and_mirror, tag)) {
            bag.place(shape, *at, tag).value();
        }
    }
    return bag;
}

/// A bag that has been offered `offers` random items, in any orientation.
inline sm::inventory cluttered_bag(const sm::cell_mask& region, int offers, sm::range sizes, sm::rng& rng) {
    sm::inventory bag = *sm::inventory::create(region);
    for (; offers > 0; --offers) {
        const sm::polyomino shape = *sm::random_polyomino(rng.between(sizes.low, sizes.high), rng);
        if (const auto at = sm::random_free_pose(bag, shape, rng, sm::motion::rotate_and_mirror)) {
            bag.place(shape, *at, rng.bits32()).value();
        }
    }
    return bag;
}
