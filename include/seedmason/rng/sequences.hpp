#pragma once

#include "../core/numbers.hpp"
#include "bounded.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Fisher-Yates steps, one word for each batch of `Steps`, until at most `stop` items are left to settle.
template <class Word, class Rng, class Iterator, std::size_t... Steps>
SEEDMASON_ALWAYS_INLINE void settle_batches(Rng& source, Iterator first, std::uint64_t& unsettled,
                                            std::uint64_t stop, std::index_sequence<Steps...>) {
    using offset = typename std::iterator_traits<Iterator>::difference_type;
    for (; unsettled > stop; unsettled -= sizeof...(Steps)) {
        const auto picks = draw_digits<offset, Word>(source, (unsettled - Steps)...);
        (std::iter_swap(first + static_cast<offset>(unsettled - 1 - Steps), first + picks[Steps]), ...);
    }
}

/// Shorter ranges fit more steps in a word. Each batch's product stays far under the word, so redraws are
/// rare.
template <class Rng, class Iterator>
void shuffle_items(Rng& source, Iterator first, std::uint64_t count) {
    settle_batches<std::uint64_t>(source, first, count, 1U << 28, std::make_index_sequence<1>{});
    settle_batches<std::uint64_t>(source, first, count, 1U << 14, std::make_index_sequence<2>{});
    settle_batches<std::uint64_t>(source, first, count, 1U << 10, std::make_index_sequence<4>{});
    settle_batches<std::uint64_t>(source, first, count, 6, std::make_index_sequence<6>{});
    settle_batches<std::uint32_t>(source, first, count, 2, std::make_index_sequence<2>{});
    settle_batches<std::uint32_t>(source, first, count, 1, std::make_index_sequence<1>{});
}

/// The list 0, 1, 2, ... with up to `changes` entries replaced, in memory that follows the changes alone.
class sparse_indices {
public:
    explicit sparse_indices(std::size_t changes) : slots_(std::size_t{2} << bit_width(changes)) {}

    std::size_t get(std::size_t index) {
        const slot& found = find(index);
        return found.index == index ? found.value : index;
    }

    void set(std::size_t index, std::size_t value) { find(index) = {index, value}; }

private:
    static constexpr std::size_t unused = SIZE_MAX;

    struct slot {
        std::size_t index = unused;
        std::size_t value = 0;
    };

    slot& find(std::size_t index) {
        const std::size_t last = slots_.size() - 1;
        std::size_t at = index & last;
        while (slots_[at].index != index && slots_[at].index != unused) {
            at = (at + 1) & last;
        }
        return slots_[at];
    }

    std::vector<slot> slots_;
};

} // namespace seedmason::detail
