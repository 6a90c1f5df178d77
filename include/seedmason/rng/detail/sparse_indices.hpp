#pragma once

#include "../../core/bits.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// The list 0, 1, 2, ... with up to `changes` entries replaced, in memory that follows the changes alone.
///
/// It is a hash table that stays under half full. Its keys are random, so they are their own hashes.
/// Including <unordered_map> instead would make rng.hpp take a fifth longer to compile.
class sparse_indices {
public:
    explicit sparse_indices(std::size_t changes) : entries_(std::size_t{2} << bit_width(changes)) {}

    std::size_t get(std::size_t index) {
        const entry& found = find(index);
        return found.index == index ? found.value : index;
    }

    void set(std::size_t index, std::size_t value) { find(index) = {index, value}; }

private:
    static constexpr std::size_t unused = SIZE_MAX;

    struct entry {
        std::size_t index = unused;
        std::size_t value = 0;
    };

    entry& find(std::size_t index) {
        for (std::size_t probe = index;; ++probe) {
            entry& each = entries_[probe & (entries_.size() - 1)];
            if (each.index == index || each.index == unused) {
                return each;
            }
        }
    }

    std::vector<entry> entries_;
};

} // namespace seedmason::detail
