#pragma once

#include "../../core/bits.hpp"
#include "../../core/numbers.hpp"
#include "../../core/span.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// Remembers how many solutions follow from a state. It may forget, but it compares whole keys and so is
/// never wrong. It holds no memory until it is first told something, and grows as it fills.
///
/// A key is a range of words whose first is not 0.
class search_memo {
public:
    explicit search_memo(int key_words) : entry_words_{to_size(key_words) + 1} {}

    /// Longer keys cost more than they save.
    bool is_usable() const { return entry_words_ <= 24; }

    bool empty() const { return words_.empty(); }

    /// The count that is stored for `key`, or null. The memo must not be empty.
    template <class Key>
    const std::uint64_t* find(const Key& key) const {
        const std::uint64_t* entry = &words_[place_of(key)];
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
        write(key, count);
    }

private:
    static constexpr int first_index_bits = 7;
    static constexpr std::size_t most_words = std::size_t{1} << 21;

    template <class Key>
    std::size_t place_of(const Key& key) const {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : key) {
            hash = (hash + word) * golden_step;
            hash ^= hash >> 32;
        }
        return to_size((hash * golden_step) >> (64 - index_bits_)) * (key.size() + 1);
    }

    template <class Key>
    void write(const Key& key, std::uint64_t count) {
        std::uint64_t* entry = &words_[place_of(key)];
        for (const std::uint64_t word : key) {
            *entry++ = word;
        }
        *entry = count;
    }

    SEEDMASON_NOINLINE void grow() {
        if (4 * words_.size() > most_words) {
            stores_until_growth_ = INT64_MAX;
            return;
        }
        index_bits_ = empty() ? first_index_bits : index_bits_ + 2;
        stores_until_growth_ = std::int64_t{1} << index_bits_;
        std::vector<std::uint64_t> old(entry_words_ << index_bits_);
        old.swap(words_);
        for (std::size_t at = 0; at < old.size(); at += entry_words_) {
            if (old[at] != 0) {
                write(span<const std::uint64_t>{&old[at], entry_words_ - 1}, old[at + entry_words_ - 1]);
            }
        }
    }

    std::size_t entry_words_;
    int index_bits_ = 0;
    std::int64_t stores_until_growth_ = 0;
    std::vector<std::uint64_t> words_;
};

} // namespace seedmason::detail
