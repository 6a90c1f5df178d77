#pragma once

// A round is a run of attempts that goes from pure chance to tight packing. The first attempt that works ends
// it, so a board is as random as its rules allow.

#include "../../rng/basic_rng.hpp"
#include "order.hpp"

#include <cstdint>

namespace seedmason::detail::placement {

/// Which kinds sweep the floor in order, which packs them tighter than chance does.
enum class sweepers { none, those_that_ran_short, all };

/// How one attempt makes its choices. No style changes what is guaranteed.
struct attempt_style {
    priority first = priority::blockers;
    bool remote_start = false; ///< Whether a random start moves to an end of the floor.
    sweepers sweep = sweepers::none;
    int corner = 0;                ///< Where sweeps begin: bit 0 for the right, and bit 1 for the top.
    std::uint32_t skip_chance = 0; ///< That a sweep passes a cell over, out of 2^32.
};

/// Small boards have cheap attempts, and get longer rounds.
inline int attempts_per_round(int cells) {
    return lesser(greater((1 << 19) / cells, 48), 384);
}

/// The style of attempt `number` in a round of `length`. Any twelve in a row try each priority from each
/// corner.
inline attempt_style style_of(int number, int length, int first_corner, rng& source) {
    attempt_style style;
    const int eighth = 8 * number / length;
    if (eighth >= 1) {
        style.first = static_cast<priority>(number % 3);
    }
    if (eighth >= 2) {
        style.remote_start = source.below(8) <= eighth;
        style.sweep = eighth < 6 ? sweepers::those_that_ran_short : sweepers::all;
        style.corner = (first_corner + number) % 4;
    }
    if (style.sweep == sweepers::those_that_ran_short) {
        // From 15 in 16, squared at each stage, to almost never.
        style.skip_chance = 0xf0000000U;
        for (int stage = 16 * number / length; stage > 4; --stage) {
            style.skip_chance = multiply_wide(style.skip_chance, style.skip_chance).high;
        }
    }
    return style;
}

} // namespace seedmason::detail::placement
