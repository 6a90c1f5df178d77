#pragma once

// A round is a run of attempts that goes from pure chance to tight packing. The first attempt that works ends
// it, so a board is as random as its rules allow.

#include "../../rng/basic_rng.hpp"
#include "order.hpp"

#include <algorithm>
#include <cstdint>

namespace seedmason::detail::placement {

/// How one attempt makes its choices. No style changes what is guaranteed.
struct attempt_style {
    priority first = priority::blockers;
    bool remote_start = false; ///< Whether a random start moves to an end of the floor.

    /// Whether the kinds that ran short in this round sweep the floor, and whether all kinds do.
    bool short_kinds_sweep = false;
    bool all_kinds_sweep = false;
    bool from_right = false; ///< Where sweeps begin.
    bool from_top = false;
    std::uint32_t skip_chance = 0; ///< That a sweep passes a cell over, out of 2^32.

    bool sweeps(bool ran_short) const { return ran_short ? short_kinds_sweep : all_kinds_sweep; }
};

/// How long to go on. Small boards have cheap attempts, and get more; a large one must be refused quickly.
struct attempt_budget {
    static constexpr int trial_successes = 4;

    explicit attempt_budget(int cells)
        : attempts_per_round{std::clamp((1 << 19) / cells, 48, 384)}, misses_per_success{std::clamp(
                                                                          (1 << 18) / cells, 1, 8)} {}

    int rounds_per_trial() const { return trial_successes * (1 + misses_per_success); }

    /// Counts that fail twice as long as any trial may are as good as impossible, so they are redrawn.
    int rounds_per_count() const { return 2 * rounds_per_trial(); }

    /// The first trial had 4 successes in at most n rounds, each with counts of its own, and a seed gets 256n
    /// more such rounds. All are independent and alike. So the first 4 successes lie among the first n rounds
    /// with a chance of at most 257^-4, whatever the rate of success: a pass and then a failure happen 2.3
    /// times in 10^10.
    int rounds_per_seed() const { return 256 * rounds_per_trial() * rounds_per_count(); }

    int attempts_per_round;
    int misses_per_success; ///< The failed rounds that a trial allows.
};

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
        style.short_kinds_sweep = true;
        style.all_kinds_sweep = eighth >= 6;
        style.from_right = (first_corner + number) % 2 == 1;
        style.from_top = (first_corner + number) % 4 >= 2;
    }
    if (style.short_kinds_sweep && !style.all_kinds_sweep) {
        // From 15 in 16, squared at each stage, to almost never.
        style.skip_chance = 0xf0000000U;
        for (int stage = 16 * number / length; stage > 4; --stage) {
            style.skip_chance = multiply_wide(style.skip_chance, style.skip_chance).high;
        }
    }
    return style;
}

} // namespace seedmason::detail::placement
