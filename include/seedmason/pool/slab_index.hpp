#pragma once

#include "../core/bits.hpp"
#include "../core/numbers.hpp"
#include "slab.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// Finds the slot at an address in constant time. It never reads through the address, so any pointer is safe.
///
/// It is a hash table from each page that a slab touches to that slab. Pages grow with the store, so it lists
/// at most 128 whole ones, and the two ends of each slab. A slab doubles the store, so there are at most 32,
/// and most of the table stays empty.
class slab_index {
public:
    /// Call it whenever `slabs` changes: the table points into it.
    void rebuild(const std::vector<slab>& slabs) {
        std::uint64_t bytes = 0;
        for (const slab& each : slabs) {
            bytes += each.bytes();
        }
        page_shift_ = bit_width(bytes / 128);
        entries_.fill(nullptr);
        for (const slab& each : slabs) {
            const std::uint64_t last_page = (each.address() + each.bytes() - 1) >> page_shift_;
            for (std::uint64_t page = each.address() >> page_shift_; page <= last_page; ++page) {
                std::size_t at = first_entry(page);
                while (entries_[at] != nullptr) {
                    at = next_entry(at);
                }
                entries_[at] = &each;
            }
        }
    }

    /// Returns `found(state)` for the opened slot that starts at `memory`, or else `missing()`.
    template <class Found, class Missing>
    SEEDMASON_ALWAYS_INLINE auto find(const slot_layout& layout, const void* memory, Found found,
                                      Missing missing) const {
        const std::uint64_t address = address_of_byte(memory);
        for (std::size_t at = first_entry(address >> page_shift_);; at = next_entry(at)) {
            const slab* const candidate = entries_[at];
            if (SEEDMASON_UNLIKELY(candidate == nullptr)) {
                return missing();
            }
            const std::uint64_t index = layout.exact_index(address - candidate->address());
            if (SEEDMASON_UNLIKELY(index >= candidate->opened())) {
                continue;
            }
            return found(*candidate->state(to_size(index)));
        }
    }

private:
    static constexpr std::size_t entry_count = 512;

    /// A slab's pages take consecutive entries, so a probe leaves such a run with a long, odd stride.
    static std::size_t first_entry(std::uint64_t page) { return to_size(page % entry_count); }
    static std::size_t next_entry(std::size_t at) { return (at + 197) % entry_count; }

    int page_shift_ = 0;
    std::array<const slab*, entry_count> entries_{};
};

} // namespace seedmason::detail
