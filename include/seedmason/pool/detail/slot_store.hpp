#pragma once

#include "../../core/assert.hpp"
#include "../../core/numbers.hpp"

#include <climits>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>
#include <vector>

namespace seedmason::detail {

enum class slot_state : std::uint8_t {
    vacant, ///< No object, or one whose constructor or destructor is running.
    live,   ///< An object that the user holds.
    spare,  ///< An object that waits in a recycler.
    swept,  ///< Destroyed by a clearing that has not ended yet.
};

/// Space for one object. Its state lies apart from it, so a release never touches the object's memory.
struct pool_slot {
    void* memory;
    slot_state* state;
};

/// Slots for a `T` each, in slabs that never move, and a stack of the free ones.
template <class T>
class slot_store {
public:
    explicit slot_store(std::size_t limit = INT_MAX) : limit_{limit} {}

    /// Leaves `other` empty, with its limit.
    slot_store(slot_store&& other) noexcept : limit_{other.limit_} { swap(other); }

    void swap(slot_store& other) noexcept {
        std::swap(limit_, other.limit_);
        std::swap(slabs_, other.slabs_);
        std::swap(free_, other.free_);
        std::swap(free_top_, other.free_top_);
    }

    std::size_t capacity() const { return total(&slab::capacity); }
    std::size_t taken() const { return total(&slab::opened) - to_size(free_top_ - free_.get()); }

    /// The vacant slot that was given back last, or else a new one. Its `memory` is null at the limit.
    pool_slot take() {
        const pool_slot slot = SEEDMASON_UNLIKELY(free_top_ == free_.get()) ? open_slot() : *--free_top_;
        mark_in_use(slot.memory, slot.memory == nullptr ? 0 : sizeof(storage), true);
        return slot;
    }

    /// Takes back a vacant slot. It never allocates.
    void give_back(pool_slot slot) {
        mark_in_use(slot.memory, sizeof(storage), false);
        *free_top_++ = slot;
    }

    /// The state of the slot that starts at `object`, or null. It never reads through the pointer.
    slot_state* state_of(const T* object) const {
        if (SEEDMASON_UNLIKELY(slabs_.empty())) {
            return nullptr;
        }
        auto holder = slabs_.begin();
        for (auto each = holder + 1; each != slabs_.end(); ++each) { // An early exit would be mispredicted.
            holder = each->offset_of(object) < each->capacity * sizeof(storage) ? each : holder;
        }
        const std::size_t offset = holder->offset_of(object);
        if (SEEDMASON_UNLIKELY(offset % sizeof(storage) != 0 || offset / sizeof(storage) >= holder->opened)) {
            return nullptr;
        }
        return &holder->states[offset / sizeof(storage)];
    }

    /// The one check on every release. It makes a live slot vacant, and then calls `release(slot)`. There is
    /// nothing to release for null, or for an object that a clearing got to before its owner did.
    template <class Release>
    SEEDMASON_ALWAYS_INLINE void vacate(const T* object, Release release) {
        slot_state* const state = state_of(object);
        if (SEEDMASON_UNLIKELY(state == nullptr)) {
            SEEDMASON_ASSERT(object == nullptr, "pool: the pointer did not come from here");
        } else if (SEEDMASON_UNLIKELY(*state != slot_state::live)) {
            SEEDMASON_ASSERT(*state == slot_state::swept, "pool: the object was released twice");
        } else {
            *state = slot_state::vacant;
            release(pool_slot{const_cast<std::remove_const_t<T>*>(object), state});
        }
    }

    /// Makes sure of `wanted` slots, or of the limit. A slab at least doubles the store, so there are at most
    /// 32. If `operator new` throws, nothing changes.
    void reserve(std::size_t wanted) {
        const std::size_t before = capacity();
        if (lesser(wanted, limit_) <= before) {
            return;
        }
        const std::size_t after = lesser(greater(wanted, 2 * before), limit_);
        SEEDMASON_ASSERT(after <= PTRDIFF_MAX / (sizeof(storage) + sizeof(pool_slot)),
                         "pool: the capacity is more than this platform can address");
        std::unique_ptr<pool_slot[]> stack{new pool_slot[after]};
        slabs_.emplace_back(after - before);
        free_top_ = std::uninitialized_copy(free_.get(), free_top_, stack.get());
        free_ = std::move(stack);
    }

    /// Visits every slot that has been in use. `visit` may take slots and give them back.
    template <class Visit>
    void for_each_slot(Visit&& visit) const {
        for (std::size_t number = 0; number < slabs_.size(); ++number) {
            for (std::size_t index = 0; index < slabs_[number].opened; ++index) {
                visit(slabs_[number].slot(index));
            }
        }
    }

private:
    /// AddressSanitizer tracks memory in groups of 8 bytes, so no two slots may share one.
    struct storage {
        alignas(T) alignas(8) std::byte bytes[sizeof(T)]; // NOLINT(bugprone-sizeof-expression)

        storage() { mark_in_use(this, sizeof *this, false); }
        ~storage() {
            mark_in_use(this, sizeof *this, true);
        } // A game's `operator new` may hand it out again.
    };

    /// Its memory is not touched until its slots are opened, which is to say first used.
    struct slab {
        explicit slab(std::size_t count)
            : objects{new storage[count]}, states{new slot_state[count]}, capacity{count} {}

        pool_slot slot(std::size_t index) const { return {&objects[index], &states[index]}; }

        std::size_t offset_of(const T* object) const {
            return reinterpret_cast<std::uintptr_t>(object) - reinterpret_cast<std::uintptr_t>(objects.get());
        }

        std::unique_ptr<storage[]> objects;
        std::unique_ptr<slot_state[]> states;
        std::size_t capacity;
        std::size_t opened = 0;
    };

    std::size_t total(std::size_t slab::*count) const {
        std::size_t sum = 0;
        for (const slab& each : slabs_) {
            sum += each.*count;
        }
        return sum;
    }

    /// The first slot that has never been used.
    SEEDMASON_NOINLINE pool_slot open_slot() {
        constexpr std::size_t first_slab_bytes = 16384;
        if (slabs_.empty() || slabs_.back().opened == slabs_.back().capacity) {
            reserve(greater(capacity() + 1, first_slab_bytes / sizeof(storage)));
        }
        for (slab& each : slabs_) {
            if (each.opened < each.capacity) {
                each.states[each.opened] = slot_state::vacant;
                return each.slot(each.opened++);
            }
        }
        return {};
    }

    std::size_t limit_;
    std::vector<slab> slabs_;

    // A list through the slots would wait on each cache miss in turn, and a vector would check each push.
    std::unique_ptr<pool_slot[]> free_;
    pool_slot* free_top_ = nullptr;
};

} // namespace seedmason::detail
