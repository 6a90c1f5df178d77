#pragma once

#include "../../rng/basic_rng.hpp"
#include "../../rng/weighted.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// Odds are chances as integers, and these are a chance of 1.
inline constexpr std::int64_t certain_odds = std::int64_t{1} << 32;

inline std::int64_t odds_of(double chance) {
    return static_cast<std::int64_t>(probability_threshold(chance));
}

/// How many tries fail before one succeeds, in a few draws however long the wait.
///
/// A wait of n has odds in proportion to q^n, where q is the odds of a failure. That is a product with one
/// factor for each digit of n, so the digits are independent, and each comes from its own table.
class waiting_time {
public:
    /// Each try succeeds with `odds`. With odds of 0 there is no wait to draw.
    explicit waiting_time(std::int64_t odds) {
        // q to the power of what a 1 in this digit is worth.
        auto unit_fails = static_cast<std::uint64_t>(certain_odds - odds);
        while (odds != 0 && weight_of(unit_fails) != 0) {
            std::uint64_t all_fail = certain_odds;
            std::vector<int> weights(base);
            for (int& weight : weights) {
                weight = weight_of(all_fail);
                all_fail = (all_fail * unit_fails) >> 32;
            }
            digits_.push_back(*weighted_index::create(weights));
            unit_fails = all_fail;
        }
    }

    SEEDMASON_ALWAYS_INLINE std::int64_t draw(rng& source) const {
        std::int64_t wait = 0;
        for (auto digit = digits_.rbegin(); digit != digits_.rend(); ++digit) {
            wait = wait * base + digit->pick(source);
        }
        return wait;
    }

private:
    static constexpr int base = 64;

    /// The finest scale at which a table's weights add up to 32 bits.
    static int weight_of(std::uint64_t odds) { return static_cast<int>(odds / (2 * std::uint64_t{base})); }

    std::vector<weighted_index> digits_; // The least significant first.
};

} // namespace seedmason::detail
