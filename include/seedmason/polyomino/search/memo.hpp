#pragma once

#include "../../core/bits.hpp"
#include "../../core/numbers.hpp"
#include "../../core/span.hpp"

#include <cstdint>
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
    /// Each key has so many `more` words.
    explicit search_memo(int more_words) : more_words_{to_size(more_words)} {}

    /// Longer keys cost more than they save.
    bool is_usable() const { return more_words_ <= 20; }

    /// The steps to charge for one use. A table that outgrows the processor's cache is slow to reach.
    int toll() const { return index_bits_ > 15 ? 3 : 0; }

    /// The count that is stored for `key`, or null. Something must have been stored.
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
        write(key, count);
    }

private:
    /// An entry is the cell, the taken cells, the stock, the count, and any more words. The cell is inverted,
    /// so that an entry of zeros matches no key.
    static constexpr std::size_t fixed_words = 4;
    static constexpr std::size_t most_words = std::size_t{1} << 22;

    std::size_t place_of(const state_key& key) const {
        std::uint64_t hash = (key.stock + key.cell * golden_step) * 0xbf58476d1ce4e5b9U + key.taken;
        for (const std::uint64_t word : key.more) {
            hash = mix(hash) + word;
        }
        return to_size(((hash ^ (hash >> 32)) * golden_step) >> (64 - index_bits_)) *
               (fixed_words + key.more.size());
    }

    SEEDMASON_ALWAYS_INLINE void write(const state_key& key, std::uint64_t count) {
        std::uint64_t* entry = &words_[place_of(key)];
        *entry++ = ~key.cell;
        *entry++ = key.taken;
        *entry++ = key.stock;
        *entry++ = count;
        for (const std::uint64_t word : key.more) {
            *entry++ = word;
        }
    }

    SEEDMASON_NOINLINE void grow() {
        if (4 * words_.size() > most_words) {
            stores_until_growth_ = INT64_MAX;
            return;
        }
        index_bits_ = words_.empty() ? 8 : index_bits_ + 2;
        stores_until_growth_ = std::int64_t{2} << index_bits_;
        std::vector<std::uint64_t> old((fixed_words + more_words_) << index_bits_);
        old.swap(words_);
        for (std::size_t at = 0; at < old.size(); at += fixed_words + more_words_) {
            if (const std::uint64_t* entry = &old[at]; entry[0] != 0) {
                write({~entry[0], entry[1], entry[2], {entry + fixed_words, more_words_}}, entry[3]);
            }
        }
    }

    std::size_t more_words_;
    int index_bits_ = 0;
    std::int64_t stores_until_growth_ = 0;
    std::vector<std::uint64_t> words_;
};

} // namespace seedmason::detail
