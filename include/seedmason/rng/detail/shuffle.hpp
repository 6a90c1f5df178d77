#pragma once

#include "../../core/numbers.hpp"
#include "bounded.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>

namespace seedmason::detail {

/// Fisher-Yates from the front: each next item swaps with one of those up to it. One word serves a batch of
/// `Steps`. Stops when no whole batch fits before item `stop`, and returns how many items are then shuffled.
template <class Rng, class Iterator, std::size_t... Steps>
SEEDMASON_NOINLINE std::uint32_t shuffle_batches(Rng& source, Iterator first, std::uint32_t done,
                                                 std::uint64_t stop,
                                                 std::index_sequence<Steps...> /*batch*/) {
    using offset = typename std::iterator_traits<Iterator>::difference_type;
    // A 32-bit sum, in a function of its own, keeps g++ from counting in 128 bits, which is far slower.
    const auto bound = [&done](std::uint32_t step) { return std::uint64_t{done + step + 1}; };
    for (; done + sizeof...(Steps) <= stop; done += std::uint32_t{sizeof...(Steps)}) {
        std::uint64_t fraction = fair_fraction(source, (bound(Steps) * ...));
        const Iterator next = first + static_cast<offset>(done);
        (std::iter_swap(next + offset{Steps},
                        first + static_cast<offset>(take_digit(fraction, bound(Steps)))),
         ...);
    }
    return done;
}

/// Early items fit more steps in a word. Each batch's product stays under 2^60, so redraws are rare.
template <class Rng, class Iterator>
void shuffle_items(Rng& source, Iterator first, std::uint64_t count) {
    using offset = typename std::iterator_traits<Iterator>::difference_type;
    const auto up_to = [count](int bits) { return lesser(count, std::uint64_t{1} << bits); };
    std::uint32_t done = shuffle_batches(source, first, 1, up_to(10), std::make_index_sequence<6>{});
    done = shuffle_batches(source, first, done, up_to(15), std::make_index_sequence<4>{});
    done = shuffle_batches(source, first, done, up_to(20), std::make_index_sequence<3>{});
    for (std::uint64_t next = done; next < count; ++next) {
        std::iter_swap(first + static_cast<offset>(next),
                       first + static_cast<offset>(source.below(next + 1)));
    }
}

} // namespace seedmason::detail
