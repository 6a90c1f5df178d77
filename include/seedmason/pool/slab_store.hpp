#pragma once

#include "../core/assert.hpp"
#include "../core/numbers.hpp"
#include "slab.hpp"
#include "slab_index.hpp"

#include <climits>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Slots of one size, under the pool, the recycler and the allocator. It knows nothing of their objects.
///
/// Free slots are stacked in an array: a list threaded through them would wait on each cache miss in turn.
class slab_store {
public:
    static constexpr std::size_t no_limit = INT_MAX;

    explicit slab_store(const slot_layout& layout, std::size_t limit = no_limit)
        : layout_{layout}, limit_{limit} {}

    /// Leaves `other` empty, with its layout and its limit.
    slab_store(slab_store&& other) noexcept : layout_{other.layout_}, limit_{other.limit_} { swap(other); }
    slab_store& operator=(slab_store&&) = delete;

    void swap(slab_store& other) noexcept {
        std::swap(layout_, other.layout_);
        std::swap(limit_, other.limit_);
        std::swap(capacity_, other.capacity_);
        std::swap(opened_, other.opened_);
        std::swap(free_, other.free_);
        std::swap(free_top_, other.free_top_);
        std::swap(slabs_, other.slabs_);
        std::swap(index_, other.index_);
    }

    const slot_layout& layout() const { return layout_; }
    std::size_t capacity() const { return capacity_; }
    std::size_t taken() const { return opened_ - to_size(free_top_ - free_.get()); }

    /// Makes sure of a free slot for `take`. False at the limit.
    SEEDMASON_ALWAYS_INLINE bool find_room() {
        return !SEEDMASON_UNLIKELY(free_top_ == free_.get()) || open_slot();
    }

    /// The free slot that was given back last. It is vacant.
    SEEDMASON_ALWAYS_INLINE pool_slot take() {
        const pool_slot slot = *--free_top_;
        unpoison_bytes(slot.memory, layout_.size());
        return slot;
    }

    /// Takes back a vacant slot. It never allocates.
    SEEDMASON_ALWAYS_INLINE void give_back(pool_slot slot) {
        poison_bytes(slot.memory, layout_.size());
        *free_top_++ = slot;
    }

    /// Here and in `vacate`, `T` must have the store's layout, which it turns into a constant.
    template <class T>
    bool is_live(const T* object) const {
        return index_.find(
            layout_of<T>, object, [](slot_state state) { return state == slot_state::live; },
            [] { return false; });
    }

    /// The one check on every release. It makes a live slot vacant, and then calls `release(slot)`. There is
    /// nothing to release for null, or for an object that a clearing got to before its owner did.
    template <class T, class Release>
    SEEDMASON_ALWAYS_INLINE void vacate(const T* object, Release release) {
        const auto found = [&](slot_state& state) {
            if (SEEDMASON_UNLIKELY(state != slot_state::live)) {
                SEEDMASON_ASSERT(state == slot_state::swept, "pool: the object was released twice");
                return;
            }
            state = slot_state::vacant;
            release(pool_slot{const_cast<T*>(object), &state});
        };
        index_.find(layout_of<T>, object, found,
                    [&] { SEEDMASON_ASSERT(object == nullptr, "pool: the pointer did not come from here"); });
    }

    /// Makes room for `wanted` slots, or for the limit. If `operator new` throws, nothing changes.
    void reserve(std::size_t wanted) {
        if (lesser(wanted, limit_) <= capacity_) {
            return;
        }
        const std::size_t capacity = lesser(greater(wanted, 2 * capacity_), limit_);
        SEEDMASON_ASSERT(capacity <= PTRDIFF_MAX / (layout_.size() + sizeof(pool_slot)),
                         "pool: the capacity is more than this platform can address");
        slot_stack stack{new pool_slot[capacity]};
        slabs_.emplace_back(layout_, capacity - capacity_);
        free_top_ = std::uninitialized_copy(free_.get(), free_top_, stack.get());
        free_ = std::move(stack);
        capacity_ = capacity;
        index_.rebuild(slabs_);
    }

    /// Visits every slot that has been in use. `visit` may take slots and give them back.
    template <class Visit>
    void for_each_slot(Visit&& visit) const {
        // NOLINTNEXTLINE(modernize-loop-convert): `visit` may add a slab.
        for (std::size_t number = 0; number < slabs_.size(); ++number) {
            for (std::size_t index = 0; index < slabs_[number].opened(); ++index) {
                visit(slabs_[number].slot(layout_, index));
            }
        }
    }

private:
    using slot_stack = std::unique_ptr<pool_slot[]>;

    static constexpr std::size_t first_slab_bytes = 4096;

    /// Stacks one slot that has never been used.
    SEEDMASON_NOINLINE bool open_slot() {
        if (opened_ == limit_) {
            return false;
        }
        if (opened_ == capacity_) {
            reserve(greater(capacity_ + 1, first_slab_bytes / layout_.size()));
        }
        // Slabs fill in order, so this stops at once unless `reserve` has added some ahead of need.
        auto oldest = slabs_.end() - 1;
        while (oldest != slabs_.begin() && !oldest[-1].all_open()) {
            --oldest;
        }
        *free_top_++ = oldest->open_slot(layout_);
        ++opened_;
        return true;
    }

    slot_layout layout_;
    std::size_t limit_;
    std::size_t capacity_ = 0;
    std::size_t opened_ = 0;
    slot_stack free_; // As long as the capacity.
    pool_slot* free_top_ = nullptr;
    std::vector<slab> slabs_;
    slab_index index_;
};

} // namespace seedmason::detail
