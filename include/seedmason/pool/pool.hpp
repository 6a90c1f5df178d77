#pragma once

#include "detail/slot_store.hpp"

#include <type_traits>
#include <utility>

namespace seedmason {
namespace detail {

/// Calls `undo` if `work` throws. A guard stands in for `catch`, which engine builds forbid.
template <class Work, class Undo>
void run_or_undo(Work work, Undo undo) {
    const auto call = [](Undo* pending) { (*pending)(); };
    std::unique_ptr<Undo, decltype(call)> guard{&undo, call};
    work();
    static_cast<void>(guard.release());
}

} // namespace detail

/// The most objects that a pool or a recycler holds. Their memory is allocated at once, and never again.
struct fixed_capacity {
    int objects = 0;
};

/// Creates and destroys objects of one type. They never move, not even when the pool does.
///
/// It destroys the survivors with itself. Constructors and destructors may create and destroy in the same
/// pool: a slot is neither live nor free while its object's own code runs.
template <class T>
class pool {
public:
    /// Grows as needed, and allocates nothing yet.
    pool() = default;

    /// Never grows. Asserts that the capacity is not negative.
    explicit pool(fixed_capacity limit) : slots_{detail::to_size(limit.objects)} { reserve(limit.objects); }

    pool(pool&&) noexcept = default;
    pool& operator=(pool&& other) noexcept {
        pool incoming{std::move(other)}; // First, since one of the objects here may own `other`.
        clear();
        slots_.swap(incoming.slots_);
        return *this;
    }
    ~pool() { clear(); }

    /// A new `T(arguments...)`, or `T{arguments...}` for an aggregate. Null when a fixed pool is full.
    ///
    /// If the constructor throws, its slot stays free.
    template <class... Arguments>
    [[nodiscard]] T* create(Arguments&&... arguments) {
        return construct([&](void* memory) {
            if constexpr (std::is_constructible_v<T, Arguments...>) {
                return ::new (memory) T(std::forward<Arguments>(arguments)...);
            } else {
                return ::new (memory) T{std::forward<Arguments>(arguments)...};
            }
        });
    }

    /// Does nothing for null. Asserts that `object` came from this pool, and has not been destroyed already.
    void destroy(const T* object) {
        slots_.vacate(object, [this](slot vacated) { discard(vacated); });
    }

    /// Destroys every object, and keeps the memory. No slot is reused before the end, so an owner's
    /// destructor can still destroy an object that was swept before it.
    void clear() {
        for (bool found = true; found;) { // Until the destructors make no more objects.
            found = false;
            slots_.for_each_slot([&found](slot each) {
                if (*each.state == state::live || *each.state == state::spare) {
                    *each.state = state::vacant;
                    object_in(each)->~T();
                    *each.state = state::swept;
                    found = true;
                }
            });
        }
        slots_.for_each_slot([this](slot each) {
            if (*each.state == state::swept) {
                *each.state = state::vacant;
                slots_.give_back(each);
            }
        });
    }

    /// Allocates now, so that `objects` at once need no more. A fixed pool stays as it is.
    void reserve(int objects) {
        SEEDMASON_ASSERT(objects >= 0, "pool: a capacity must be 0 or more");
        slots_.reserve(detail::to_size(objects));
    }

    /// The number of objects.
    int size() const { return static_cast<int>(slots_.taken()); }
    bool empty() const { return size() == 0; }

    /// How many objects fit before the pool grows, or is full.
    int capacity() const { return static_cast<int>(slots_.capacity()); }

    /// Whether `object` is alive in this pool. Any pointer is safe to ask about.
    bool contains(const T* object) const {
        const state* const found = slots_.state_of(object);
        return found != nullptr && *found == state::live;
    }

    /// Calls `visit(object)` for each object, in an order that depends only on the calls made to the pool.
    ///
    /// `visit` may destroy any object. One that it creates may or may not be visited.
    template <class Visit>
    void for_each(Visit&& visit) {
        std::as_const(*this).for_each([&visit](const T& object) { visit(const_cast<T&>(object)); });
    }

    template <class Visit>
    void for_each(Visit&& visit) const {
        slots_.for_each_slot([&visit](slot each) {
            if (*each.state == state::live) {
                visit(std::as_const(*object_in(each)));
            }
        });
    }

private:
    template <class>
    friend class recycler;

    using slot = detail::pool_slot;
    using state = detail::slot_state;

    static T* object_in(slot holder) { return std::launder(static_cast<T*>(holder.memory)); }

    /// `place(memory)` constructs the object and returns it. Null at the limit.
    template <class Place>
    T* construct(Place&& place) {
        const slot taken = slots_.take();
        if (taken.memory == nullptr) {
            return nullptr;
        }
        T* object = nullptr;
        detail::run_or_undo([&] { object = place(taken.memory); }, [&] { slots_.give_back(taken); });
        *taken.state = state::live;
        return object;
    }

    void discard(slot vacated) {
        object_in(vacated)->~T();
        slots_.give_back(vacated);
    }

    detail::slot_store<T> slots_;
};

} // namespace seedmason
