#pragma once

#include "pool.hpp"

#include <type_traits>

namespace seedmason {

/// The memory behind `pool_allocator`s. It cannot move, and must outlive the containers that use it.
class pool_arena {
public:
    pool_arena() = default;
    pool_arena(const pool_arena&) = delete;
    pool_arena& operator=(const pool_arena&) = delete;

private:
    template <class>
    friend class pool_allocator;

    /// Raw memory, in which a container makes its node.
    template <std::size_t Size, std::size_t Alignment>
    struct block {
        block() {} // Not defaulted, which would zero the bytes.
        alignas(Alignment) std::byte bytes[Size];
    };

    struct any_pool {
        std::size_t size;
        std::size_t alignment;
        std::shared_ptr<void> blocks;
    };

    template <class Block>
    pool<Block>& pool_of() {
        for (const any_pool& each : pools_) {
            if (each.size == sizeof(Block) && each.alignment == alignof(Block)) {
                return *static_cast<pool<Block>*>(each.blocks.get());
            }
        }
        pools_.push_back({sizeof(Block), alignof(Block), std::make_shared<pool<Block>>()});
        return *static_cast<pool<Block>*>(pools_.back().blocks.get());
    }

    std::vector<any_pool> pools_; // One for each size of node: seldom more than one or two.
};

/// A standard allocator for containers that allocate one node at a time: `std::list`, `std::map`, `std::set`
/// and their unordered forms. Arrays, such as a hash table's buckets, come from `std::allocator`.
///
/// It cannot own its arena, since libstdc++ 12 never destroys some copies of an allocator. Containers that
/// splice, merge or pass nodes must share an arena. Those that share one serve one thread.
template <class T>
class pool_allocator {
public:
    using value_type = T;
    using propagate_on_container_move_assignment = std::true_type;
    using propagate_on_container_swap = std::true_type;

    pool_allocator(pool_arena& arena) noexcept : arena_{&arena} {}

    template <class Other>
    pool_allocator(const pool_allocator<Other>& other) noexcept : arena_{other.arena_} {}

    /// A copy of a container uses the heap, so it can outlive the arena or go to another thread.
    pool_allocator select_on_container_copy_construction() const { return pool_allocator{nullptr}; }

    [[nodiscard]] T* allocate(std::size_t count) {
        if (count != 1 || arena_ == nullptr) {
            return std::allocator<T>{}.allocate(count);
        }
        void* const memory = arena_->pool_of<block_for<T>>().create();
        SEEDMASON_ASSERT(memory != nullptr, "pool_allocator: it holds INT_MAX nodes, which is its limit");
        return static_cast<T*>(memory);
    }

    /// Asserts that an arena's node came from an equal allocator, and has not been released already.
    void deallocate(T* memory, std::size_t count) {
        if (count != 1 || arena_ == nullptr) {
            return std::allocator<T>{}.deallocate(memory, count);
        }
        arena_->pool_of<block_for<T>>().destroy(reinterpret_cast<block_for<T>*>(memory));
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
    template <class>
    friend class pool_allocator;

    template <class Node> // A template, since `T` may still be incomplete here.
    using block_for = pool_arena::block<sizeof(Node), alignof(Node)>; // NOLINT(bugprone-sizeof-expression)

    explicit pool_allocator(std::nullptr_t /*no arena*/) noexcept {}

    pool_arena* arena_ = nullptr;
};

} // namespace seedmason
