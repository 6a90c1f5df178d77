#pragma once

#include "../core/assert.hpp"
#include "../core/numbers.hpp"

#include <climits>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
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

/// AddressSanitizer tracks memory in groups of 8 bytes, so no two slots may share one.
template <class T>
inline constexpr std::size_t slot_size = (sizeof(T) + 7) / 8 * 8; // NOLINT(bugprone-sizeof-expression)

/// Calls `undo` if `work` throws. A guard stands in for `catch`, which engine builds forbid.
template <class Work, class Undo>
SEEDMASON_ALWAYS_INLINE void run_or_undo(Work work, Undo undo) {
    const auto call = [](Undo* pending) { (*pending)(); };
    std::unique_ptr<Undo, decltype(call)> guard{&undo, call};
    work();
    static_cast<void>(guard.release());
}

/// Slots of one size, in slabs that never move, and a stack of the free ones.
class slot_store {
public:
    const std::size_t size;
    const std::size_t alignment;

    slot_store(std::size_t slot_bytes, std::size_t aligned_to, std::size_t limit = INT_MAX)
        : size{slot_bytes}, alignment{aligned_to}, limit_{limit} {}

    /// Leaves `other` empty, with its size and its limit.
    slot_store(slot_store&& other) noexcept : slot_store{other.size, other.alignment, other.limit_} {
        swap(other);
    }

    void swap(slot_store& other) noexcept {
        std::swap(limit_, other.limit_);
        std::swap(capacity_, other.capacity_);
        std::swap(opened_, other.opened_);
        std::swap(slabs_, other.slabs_);
        std::swap(free_, other.free_);
        std::swap(free_top_, other.free_top_);
    }

    std::size_t capacity() const { return capacity_; }
    std::size_t taken() const { return opened_ - to_size(free_top_ - free_.get()); }

    /// The vacant slot that was given back last, or else a new one. Its `memory` is null at the limit.
    SEEDMASON_ALWAYS_INLINE pool_slot take() {
        const pool_slot slot = SEEDMASON_UNLIKELY(free_top_ == free_.get()) ? open_slot() : *--free_top_;
        mark_in_use(slot.memory, slot.memory == nullptr ? 0 : size, true);
        return slot;
    }

    /// Takes back a vacant slot. It never allocates.
    SEEDMASON_ALWAYS_INLINE void give_back(pool_slot slot) {
        mark_in_use(slot.memory, size, false);
        *free_top_++ = slot;
    }

    /// The state of the slot that starts at `object`, or null. It never reads through the pointer.
    template <class T>
    SEEDMASON_ALWAYS_INLINE slot_state* state_of(const T* object) const {
        if (SEEDMASON_UNLIKELY(slabs_.empty())) {
            return nullptr;
        }
        auto holder = slabs_.begin();
        for (auto each = holder + 1; each != slabs_.end(); ++each) { // An early exit would be mispredicted.
            holder = each->offset_of(object) < each->memory.get_deleter().bytes ? each : holder;
        }
        const std::size_t offset = holder->offset_of(object);
        if (SEEDMASON_UNLIKELY(offset % slot_size<T> != 0 || offset / slot_size<T> >= holder->opened)) {
            return nullptr;
        }
        return holder->states + offset / slot_size<T>;
    }

    /// The one check on every release. It makes a live slot vacant, and then calls `release(slot)`. There is
    /// nothing to release for null, or for an object that a clearing got to before its owner did.
    template <class T, class Release>
    SEEDMASON_ALWAYS_INLINE void vacate(const T* object, Release release) {
        slot_state* const state = state_of(object);
        if (SEEDMASON_UNLIKELY(state == nullptr)) {
            SEEDMASON_ASSERT(object == nullptr, "pool: the pointer did not come from here");
        } else if (SEEDMASON_UNLIKELY(*state != slot_state::live)) {
            SEEDMASON_ASSERT(*state == slot_state::swept, "pool: the object was released twice");
        } else {
            *state = slot_state::vacant;
            release(pool_slot{const_cast<T*>(object), state});
        }
    }

    /// Makes sure of `wanted` slots, or of the limit. A slab at least doubles the store, so there are at most
    /// 32. If `operator new` throws, nothing changes.
    void reserve(std::size_t wanted) {
        if (lesser(wanted, limit_) <= capacity_) {
            return;
        }
        const std::size_t count = lesser(greater(wanted, 2 * capacity_), limit_) - capacity_;
        SEEDMASON_ASSERT(capacity_ + count <= PTRDIFF_MAX / (size + sizeof(pool_slot)),
                         "pool: the capacity is more than this platform can address");
        std::unique_ptr<pool_slot[]> stack{new pool_slot[capacity_ + count]};
        const free_slab deleter{count * size, std::align_val_t{alignment}};
        auto* const memory = static_cast<std::byte*>(::operator new(count* size + count, deleter.alignment));
        slabs_.push_back({{memory, deleter}, reinterpret_cast<slot_state*>(memory + count * size), count});
        mark_in_use(memory, count * size, false);
        free_top_ = std::uninitialized_copy(free_.get(), free_top_, stack.get());
        free_ = std::move(stack);
        capacity_ += count;
    }

    /// Visits every slot that has been in use. `visit` may take slots and give them back.
    template <class Visit>
    void for_each_slot(Visit&& visit) const {
        for (std::size_t number = 0; number < slabs_.size(); ++number) { // NOLINT(modernize-loop-convert)
            for (std::size_t index = 0; index < slabs_[number].opened; ++index) {
                visit(slot_in(slabs_[number], index));
            }
        }
    }

private:
    struct free_slab {
        std::size_t bytes;
        std::align_val_t alignment;

        void operator()(std::byte* memory) const {
            mark_in_use(memory, bytes, true); // A game's own `operator new` may hand it out again.
            ::operator delete(memory, alignment);
        }
    };

    /// One allocation of slots, followed by their states. It is not touched until its slots are opened.
    struct slab {
        std::unique_ptr<std::byte, free_slab> memory;
        slot_state* states;
        std::size_t capacity;
        std::size_t opened = 0;

        std::size_t offset_of(const void* object) const {
            return reinterpret_cast<std::uintptr_t>(object) - reinterpret_cast<std::uintptr_t>(memory.get());
        }
    };

    pool_slot slot_in(const slab& in, std::size_t index) const {
        return {in.memory.get() + index * size, in.states + index};
    }

    /// The first slot that has never been used.
    SEEDMASON_NOINLINE pool_slot open_slot() {
        constexpr std::size_t first_slab_bytes = 16384;
        reserve(opened_ < capacity_ ? 0 : greater(capacity_ + 1, first_slab_bytes / size));
        for (slab& each : slabs_) {
            if (each.opened < each.capacity) {
                ++opened_;
                each.states[each.opened] = slot_state::vacant;
                return slot_in(each, each.opened++);
            }
        }
        return {};
    }

    std::size_t limit_;
    std::size_t capacity_ = 0;
    std::size_t opened_ = 0;
    std::vector<slab> slabs_;
    std::unique_ptr<pool_slot[]> free_; // A list through the slots would wait on each cache miss in turn.
    pool_slot* free_top_ = nullptr;
};

} // namespace seedmason::detail
