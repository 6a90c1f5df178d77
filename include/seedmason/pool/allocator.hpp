#pragma once

#include "../core/assert.hpp"
#include "slab_store.hpp"

#include <cstddef>
#include <memory>
#include <type_traits>

namespace seedmason {

/// The memory behind `pool_allocator`s. It cannot move, and must outlive the containers that use it.
class pool_arena {
public:
    pool_arena() = default;
    pool_arena(const pool_arena&) = delete;
    pool_arena& operator=(const pool_arena&) = delete;

private:
    template <class T>
    friend class pool_allocator;

    /// One for each layout that has been asked for: seldom more than one or two.
    struct shelf {
        std::unique_ptr<shelf> next;
        detail::slab_store store;
    };

    SEEDMASON_ALWAYS_INLINE detail::slab_store& store_for(const detail::slot_layout& layout) {
        for (shelf* each = first_.get(); each != nullptr; each = each->next.get()) {
            if (each->store.layout() == layout) {
                return each->store;
            }
        }
        return add_store(layout);
    }

    SEEDMASON_COLD detail::slab_store& add_store(const detail::slot_layout& layout) {
        first_.reset(new shelf{std::move(first_), detail::slab_store{layout}});
        return first_->store;
    }

    std::unique_ptr<shelf> first_;
};

/// A standard allocator for containers that allocate one node at a time: `std::list`, `std::map`, `std::set`
/// and their unordered forms. Arrays, such as a hash table's buckets, come from `std::allocator`.
///
/// Containers that splice, merge or pass nodes must share an arena. Those that share one serve one thread.
template <class T>
class pool_allocator {
public:
    using value_type = T;
    using propagate_on_container_move_assignment = std::true_type;
    using propagate_on_container_swap = std::true_type;

    /// Has an arena of its own, which its copies share and the last of them frees.
    pool_allocator() : arena_{std::make_shared<pool_arena>()} {}

    /// Uses `arena`, and does not own it.
    pool_allocator(pool_arena& arena) noexcept : arena_{std::shared_ptr<void>{}, &arena} {}

    /// A move is a copy, since a container that was moved from must still be able to allocate.
    pool_allocator(const pool_allocator&) noexcept = default;
    pool_allocator& operator=(const pool_allocator&) noexcept = default;

    template <class Other>
    pool_allocator(const pool_allocator<Other>& other) noexcept : arena_{other.arena_} {}

    /// A copy of a container gets an arena of its own, so it can go to another thread.
    pool_allocator select_on_container_copy_construction() const { return {}; }

    [[nodiscard]] T* allocate(std::size_t count) {
        if (count != 1) {
            return std::allocator<T>{}.allocate(count);
        }
        detail::slab_store& nodes = store();
        const bool has_room = nodes.find_room();
        SEEDMASON_ASSERT(has_room, "pool_allocator: it holds INT_MAX nodes, which is its limit");
        const detail::pool_slot slot = nodes.take();
        *slot.state = detail::slot_state::live;
        return static_cast<T*>(slot.memory);
    }

    /// Asserts that a single node came from an equal allocator, and has not been released already.
    void deallocate(T* memory, std::size_t count) {
        if (count != 1) {
            return std::allocator<T>{}.deallocate(memory, count);
        }
        detail::slab_store& nodes = store();
        nodes.vacate(memory, [&nodes](detail::pool_slot slot) { nodes.give_back(slot); });
    }

    /// Equal allocators share an arena.
    template <class Other>
    bool operator==(const pool_allocator<Other>& other) const noexcept {
        return arena_ == other.arena_;
    }

    template <class Other>
    bool operator!=(const pool_allocator<Other>& other) const noexcept {
        return arena_ != other.arena_;
    }

private:
    template <class Other>
    friend class pool_allocator;

    detail::slab_store& store() { return arena_->store_for(detail::layout_of<T>); }

    std::shared_ptr<pool_arena> arena_;
};

} // namespace seedmason
