#pragma once

#include "object_store.hpp"

#include <new>
#include <type_traits>
#include <utility>

namespace seedmason {

/// Creates and destroys objects of one type in constant time. They never move, not even when the pool does.
///
/// It destroys the survivors with itself. Constructors and destructors may create and destroy in the same
/// pool.
template <class T>
class pool {
public:
    /// Grows as needed, and allocates nothing yet.
    pool() = default;

    /// Never grows. Asserts that the capacity is not negative.
    explicit pool(fixed_capacity limit) : store_{limit} {}

    /// A new `T(arguments...)`, or `T{arguments...}` for an aggregate. Null when a fixed pool is full.
    ///
    /// If the constructor throws, its slot stays free.
    template <class... Arguments>
    [[nodiscard]] SEEDMASON_ALWAYS_INLINE T* create(Arguments&&... arguments) {
        return store_.construct([&](void* memory) {
            if constexpr (std::is_constructible_v<T, Arguments...>) {
                return ::new (memory) T(std::forward<Arguments>(arguments)...);
            } else {
                return ::new (memory) T{std::forward<Arguments>(arguments)...};
            }
        });
    }

    /// Does nothing for null. Asserts that `object` came from this pool, and has not been destroyed already.
    SEEDMASON_ALWAYS_INLINE void destroy(const T* object) {
        store_.vacate(object, [this](detail::pool_slot slot) { store_.discard(slot); });
    }

    /// Destroys every object, and keeps the memory.
    void clear() { store_.clear(); }

    /// Allocates now, so that `objects` at once need no more. A fixed pool stays as it is.
    void reserve(int objects) { store_.reserve(store_.slots_for(objects)); }

    /// The number of objects.
    int size() const { return static_cast<int>(store_.taken()); }
    bool empty() const { return size() == 0; }

    /// How many objects fit before the pool grows, or is full.
    int capacity() const { return static_cast<int>(store_.capacity()); }

    /// Whether `object` is alive in this pool. Any pointer is safe to ask about.
    bool contains(const T* object) const { return store_.is_live(object); }

    /// Calls `visit(object)` for each object, in an order that depends only on the calls made to the pool.
    ///
    /// `visit` may destroy any object. One that it creates may or may not be visited.
    template <class Visit>
    void for_each(Visit&& visit) {
        store_.for_each_live(visit);
    }

    template <class Visit>
    void for_each(Visit&& visit) const {
        store_.for_each_live([&visit](const T& object) { visit(object); });
    }

private:
    detail::object_store<T> store_;
};

} // namespace seedmason
