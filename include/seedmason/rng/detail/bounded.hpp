#pragma once

// Unbiased bounded integers, by Lemire's method. A random word is read as a fraction of 1. Multiplying it by
// a bound moves one digit into the high half and leaves the unused fraction in the low half, so one word can
// give several digits. Every combination is equally likely once we redraw the words whose last fraction is
// under 2^bits mod the product of the bounds.

#include "../../core/assert.hpp"
#include "../../core/bits.hpp"

#include <array>
#include <cstdint>

namespace seedmason::detail {

template <class Word>
SEEDMASON_ALWAYS_INLINE Word take_digit(Word& fraction, Word bound) {
    const wide_product<Word> product = multiply_wide(fraction, bound);
    fraction = product.low;
    return product.high;
}

template <class Word, class Rng>
SEEDMASON_ALWAYS_INLINE Word draw_word(Rng& source) {
    if constexpr (sizeof(Word) == 4) {
        return source.bits32();
    } else {
        return source.bits64();
    }
}

/// A word whose digits are uniform for any bounds that multiply to `outcomes`.
template <class Word, class Rng>
SEEDMASON_ALWAYS_INLINE Word fair_fraction(Rng& source, Word outcomes) {
    Word fraction = draw_word<Word>(source);
    // The surplus is under `outcomes`, so most draws skip the division. A bound of 0 always comes this way.
    if (SEEDMASON_UNLIKELY(multiply_wide(fraction, outcomes).low <= outcomes)) {
        SEEDMASON_ASSERT(outcomes != 0, "below: the bound must be positive");
        const Word surplus = (Word{0} - outcomes) % outcomes; // 2^bits mod `outcomes`.
        while (multiply_wide(fraction, outcomes).low < surplus) {
            fraction = draw_word<Word>(source);
        }
    }
    return fraction;
}

/// One uniform digit under each bound, from one `Word`. The product of the bounds must fit it.
template <class Digit, class Word, class Rng, class... Bounds>
SEEDMASON_ALWAYS_INLINE std::array<Digit, sizeof...(Bounds)> draw_digits(Rng& source, Bounds... bounds) {
    Word fraction = fair_fraction<Word>(source, (static_cast<Word>(bounds) * ...));
    // A braced list is evaluated left to right on every compiler.
    return {{static_cast<Digit>(take_digit(fraction, static_cast<Word>(bounds)))...}};
}

} // namespace seedmason::detail
