#pragma once

#include "../../core/numbers.hpp"
#include "../../core/span.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Remembers how many solutions follow from a state. It may forget, but it compares whole keys and so is
/// never wrong. It holds no memory until it is first told something, and grows as it fills, up to 32 MiB.
///
/// A key is three or more words that hold all that the rest of a search depends on: the first free cell, the
/// taken cells, the stock, and any further words of those two. What the memo forgets costs steps, and steps
/// decide what a seed gives, so its hash and its sizes are part of that.
class search_memo {
public:
    /// Takes two megabytes now, and never more.
    void reserve() {
        most_words_ = std::size_t{1} << 18;
        words_.reserve(most_words_);
    }

    void clear() {
        index_bits_ = 0;
        stores_until_growth_ = 0;
        words_.clear();
    }

    /// From now on, each key has so many `words`. It forgets keys of another length.
    void expect_keys(std::size_t words) {
        if (std::exchange(key_words_, words) != words) {
            clear();
        }
    }

    /// Longer keys cost more than they save.
    bool is_usable() const { return key_words_ <= 23; }

    bool is_empty() const { return words_.empty(); }

    /// The steps to charge for one use. A table that outgrows the processor's cache is slow to reach.
    int steps_per_use() const { return index_bits_ > 15 ? 3 : 0; }

    /// The count that is stored for `key`, or null. The memo must not be empty. `std::equal` would read a
    /// key that was just written in wider loads, which stalls the processor.
    template <class Key>
    const std::uint64_t* find(const Key& key) const {
        const std::uint64_t* entry = &words_[slot_of(key)];
        std::uint64_t difference = 0;
        for (const std::uint64_t word : key) {
            difference |= word ^ *entry++;
        }
        return difference == 0 ? entry : nullptr;
    }

    template <class Key>
    void store(const Key& key, std::uint64_t count) {
        if (--stores_until_growth_ < 0) {
            grow();
        }
        std::uint64_t* entry = &words_[slot_of(key)];
        for (const std::uint64_t word : key) {
            *entry++ = word;
        }
        *entry = count;
    }

private:
    /// Fills an entry that is not in use. It is the first word of no key.
    static constexpr std::uint64_t unused = UINT64_MAX;

    /// Where the entry for `key` starts in `words_`. An entry is a key and then its count.
    template <class Key>
    std::size_t slot_of(const Key& key) const {
        std::uint64_t hash = (key[2] + key[0] * golden_step) * 0xbf58476d1ce4e5b9U + key[1];
        for (std::size_t index = 3; index < key.size(); ++index) {
            hash = mix(hash) + key[index];
        }
        return to_size(((hash ^ (hash >> 32)) * golden_step) >> (64 - index_bits_)) * (key.size() + 1);
    }

    /// Entry i moves to one from 4i to 4i + 3, so going from the back overwrites none.
    void grow() {
        const std::size_t old_words = words_.size();
        if (4 * old_words > most_words_) {
            stores_until_growth_ = INT64_MAX;
            return;
        }
        index_bits_ = old_words == 0 ? 8 : index_bits_ + 2;
        stores_until_growth_ = std::int64_t{2} << index_bits_;
        const std::size_t width = key_words_ + 1;
        words_.resize(width << index_bits_, unused);
        for (std::size_t end = old_words; end > 0; end -= width) {
            const span<std::uint64_t> key{&words_[end - width], key_words_};
            if (const std::size_t slot = slot_of(key); key[0] != unused && slot >= end) {
                std::swap_ranges(key.begin(), key.begin() + width, &words_[slot]);
            }
        }
    }

    std::size_t most_words_ = std::size_t{1} << 22;
    std::size_t key_words_ = 0;
    int index_bits_ = 0;
    std::int64_t stores_until_growth_ = 0;
    std::vector<std::uint64_t> words_;
};

} // namespace seedmason::detail
