#pragma once

#include "../core/numbers.hpp"
#include "poison.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>

namespace seedmason::detail {

enum class slot_state : std::uint8_t {
    vacant, ///< No object, or one whose constructor or destructor is running.
    live,   ///< An object that the user holds.
    spare,  ///< An object that waits in a recycler.
    swept,  ///< Destroyed by a clearing that has not ended yet.
};

/// Room for one object. Its state lies apart from it, so a release never touches the object's memory.
struct pool_slot {
    void* memory;
    slot_state* state;
};

inline std::uint64_t address_of_byte(const void* pointer) {
    return reinterpret_cast<std::uintptr_t>(pointer);
}

/// The size and alignment of a store's slots.
class slot_layout {
public:
    constexpr slot_layout(std::size_t size, std::size_t alignment)
        : size_{(size + poison_grain - 1) / poison_grain * poison_grain}, alignment_{greater(alignment,
                                                                                             cache_line)} {
        while ((size_ >> twos_) % 2 == 0) {
            ++twos_;
        }
        // Newton's method: each round doubles the low bits in which odd * inverse is 1.
        const std::uint64_t odd = size_ >> twos_;
        for (int correct_bits = 1; correct_bits < 64; correct_bits *= 2) {
            odd_inverse_ *= 2 - odd * odd_inverse_;
        }
    }

    std::size_t size() const { return size_; }
    std::align_val_t alignment() const { return std::align_val_t{alignment_}; }

    bool operator==(const slot_layout& other) const {
        return size_ == other.size_ && alignment_ == other.alignment_;
    }

    /// `offset` / `size()` when that divides exactly, and otherwise more than any slab's slots. The multiply
    /// and the rotation are both one-to-one, and the multiples of the size take all the small results.
    std::uint64_t exact_index(std::uint64_t offset) const {
        const std::uint64_t product = offset * odd_inverse_;
        return (product >> twos_) | (product << (-twos_ & 63));
    }

private:
    static constexpr std::size_t cache_line = 64; // A slab starts on one, so that fewer objects straddle two.

    std::size_t size_;
    std::size_t alignment_;
    int twos_ = 0;
    std::uint64_t odd_inverse_ = 1;
};

// NOLINTBEGIN(bugprone-sizeof-expression): `T` may well be a pointer.
template <class T>
inline constexpr slot_layout layout_of{sizeof(T), alignof(T)};
// NOLINTEND(bugprone-sizeof-expression)

/// One allocation of slots, followed by their states. It is not touched until its slots are opened, in order.
class slab {
public:
    slab(const slot_layout& layout, std::size_t capacity)
        : memory_{static_cast<std::byte*>(::operator new(capacity*(layout.size() + 1), layout.alignment())),
                  release{capacity * layout.size(), layout.alignment()}},
          states_{reinterpret_cast<slot_state*>(memory_.get() + bytes())}, capacity_{capacity} {
        poison_bytes(memory_.get(), bytes());
    }

    std::uint64_t address() const { return address_of_byte(memory_.get()); }
    std::size_t bytes() const { return memory_.get_deleter().slot_bytes; }
    std::size_t opened() const { return opened_; }
    bool all_open() const { return opened_ == capacity_; }

    slot_state* state(std::size_t index) const { return states_ + index; }
    pool_slot slot(const slot_layout& layout, std::size_t index) const {
        return {memory_.get() + index * layout.size(), state(index)};
    }

    pool_slot open_slot(const slot_layout& layout) {
        *state(opened_) = slot_state::vacant;
        return slot(layout, opened_++);
    }

private:
    struct release {
        std::size_t slot_bytes;
        std::align_val_t alignment;

        void operator()(std::byte* memory) const {
            unpoison_bytes(memory, slot_bytes); // A game's own `operator new` may hand it out again.
            ::operator delete(memory, alignment);
        }
    };

    std::unique_ptr<std::byte, release> memory_;
    slot_state* states_;
    std::size_t capacity_;
    std::size_t opened_ = 0;
};

} // namespace seedmason::detail
