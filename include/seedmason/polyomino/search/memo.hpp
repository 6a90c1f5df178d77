#pragma once

#include "../../core/bits.hpp"
#include "../../core/numbers.hpp"
#include "../../core/span.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// All that the rest of a search depends on. Equal keys have equal futures.
struct state_key {
    std::uint64_t cell;
    std::uint64_t taken;
    std::uint64_t stock;
    span<const std::uint64_t> more; ///< The further words of the taken cells and the stock, on a wide board.
};

/// Remembers how many solutions follow from a state. It may forget, but it compares whole keys and so is
/// never wrong. It holds no memory until it is first told something, and grows as it fills, up to 32 MiB.
class search_memo {
public:
    void clear() {
        index_bits_ = 0;
        stores_until_growth_ = 0;
        words_.clear();
    }

    /// From now on, each key has so many `more` words. It forgets keys of another length.
    void expect_keys(int more_words) {
        if (std::exchange(more_words_, to_size(more_words)) != to_size(more_words)) {
            clear();
        }
    }

    /// Takes two megabytes now, and never more.
    void reserve() { words_.reserve(most_words_ = std::size_t{1} << 18); }

    /// Longer keys cost more than they save.
    bool is_usable() const { return more_words_ <= 20; }

    /// The steps to charge for one use. A table that outgrows the processor's cache is slow to reach.
    int steps_per_use() const { return index_bits_ > 15 ? 3 : 0; }

    bool is_empty() const { return words_.empty(); }

    /// The count that is stored for `key`, or null. The memo must not be empty.
    SEEDMASON_ALWAYS_INLINE const std::uint64_t* find(const state_key& key) const {
        const std::uint64_t* entry = &words_[place_of(key)];
        std::uint64_t difference = (entry[0] ^ ~key.cell) | (entry[1] ^ key.taken) | (entry[2] ^ key.stock);
        const std::uint64_t* more = entry + fixed_words;
        for (const std::uint64_t word : key.more) {
            difference |= word ^ *more++;
        }
        return difference == 0 ? &entry[3] : nullptr;
    }

    SEEDMASON_ALWAYS_INLINE void store(const state_key& key, std::uint64_t count) {
        if (--stores_until_growth_ < 0) {
            grow();
        }
        std::uint64_t* entry = &words_[place_of(key)];
        for (const std::uint64_t word : {~key.cell, key.taken, key.stock, count}) {
            *entry++ = word;
        }
        std::copy(key.more.begin(), key.more.end(), entry);
    }

private:
    /// An entry is the cell, the taken cells, the stock, the count, and any more words. The cell is inverted,
    /// so that an entry of zeros matches no key.
    static constexpr std::size_t fixed_words = 4;

    std::size_t place_of(const state_key& key) const {
        std::uint64_t hash = (key.stock + key.cell * golden_step) * 0xbf58476d1ce4e5b9U + key.taken;
        for (const std::uint64_t word : key.more) {
            hash = mix(hash) + word;
        }
        return to_size(((hash ^ (hash >> 32)) * golden_step) >> (64 - index_bits_)) *
               (fixed_words + key.more.size());
    }

    /// Entry i moves to one from 4i to 4i + 3, so going from the back overwrites none.
    SEEDMASON_NOINLINE void grow() {
        stores_until_growth_ = INT64_MAX;
        const std::size_t old_words = words_.size();
        if (4 * old_words > most_words_) {
            return;
        }
        index_bits_ = old_words == 0 ? 8 : index_bits_ + 2;
        stores_until_growth_ = std::int64_t{2} << index_bits_;
        const std::size_t width = fixed_words + more_words_;
        words_.resize(width << index_bits_);
        for (std::size_t end = old_words; end > 0; end -= width) {
            std::uint64_t* entry = &words_[end - width];
            const std::size_t place =
                place_of({~entry[0], entry[1], entry[2], {entry + fixed_words, more_words_}});
            if (entry[0] != 0 && place >= end) {
                std::swap_ranges(entry, entry + width, &words_[place]);
            }
        }
    }

    std::size_t most_words_ = std::size_t{1} << 22;
    std::size_t more_words_ = 0;
    int index_bits_ = 0;
    std::int64_t stores_until_growth_ = 0;
    std::vector<std::uint64_t> words_;
};

} // namespace seedmason::detail
