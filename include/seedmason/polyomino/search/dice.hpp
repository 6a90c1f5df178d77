#pragma once

#include "../../core/bits.hpp"
#include "../../core/numbers.hpp"

#include <cstdint>

namespace seedmason::detail {

/// Makes a search stray from its usual order of moves, so that each restart meets other ground.
class search_dice {
public:
    explicit search_dice(std::uint64_t seed) : state_{seed} {}

    /// Of the next `choices`, about one in `odds` is made at random.
    void stray(std::int64_t choices, int odds) {
        choices_ = choices;
        odds_ = odds;
    }

    /// Whether the choice at hand is to be made at random.
    bool strays() {
        if (SEEDMASON_UNLIKELY(choices_ > 0)) {
            --choices_;
            return below(odds_) == 0;
        }
        return false;
    }

    int below(int bound) {
        state_ += golden_step;
        return static_cast<int>(multiply_wide(mix(state_), static_cast<std::uint64_t>(bound)).high);
    }

    /// Removes one of `moves`, which must not be 0: the first, unless it strays.
    int take_move(std::uint64_t& moves) {
        const int move = strays() ? any_bit(moves) : lowest_bit(moves);
        moves ^= std::uint64_t{1} << move;
        return move;
    }

private:
    /// The index of a random set bit. `word` must not be 0.
    int any_bit(std::uint64_t word) {
        for (int skipped = below(count_bits(word)); skipped > 0; --skipped) {
            word &= word - 1;
        }
        return lowest_bit(word);
    }

    std::uint64_t state_;
    std::int64_t choices_ = 0;
    int odds_ = 1;
};

} // namespace seedmason::detail
