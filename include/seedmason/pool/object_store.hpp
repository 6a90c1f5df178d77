#pragma once

#include "../core/assert.hpp"
#include "../core/numbers.hpp"
#include "slab_store.hpp"

#include <new>
#include <utility>

namespace seedmason {

/// The most objects that a pool or a recycler holds. Their memory is allocated at once, and never again.
struct fixed_capacity {
    int objects = 0;
};

namespace detail {

/// Runs `undo` when its scope ends, unless dismissed. It stands in for `catch`, which engine builds forbid.
template <class Undo>
class undo_guard {
public:
    explicit undo_guard(Undo undo) : undo_{undo} {}
    undo_guard(const undo_guard&) = delete;
    undo_guard& operator=(const undo_guard&) = delete;
    ~undo_guard() {
        if (armed_) {
            undo_();
        }
    }

    void dismiss() { armed_ = false; }

private:
    Undo undo_;
    bool armed_ = true;
};

/// The lifetimes of the objects in a store: what the pool and the recycler have in common.
///
/// A slot is neither live nor free while an object's own code runs, so that code may use the same store.
template <class T>
class object_store : public slab_store {
public:
    object_store() : slab_store{layout_of<T>} {}

    explicit object_store(fixed_capacity limit) : slab_store{layout_of<T>, slots_for(limit.objects)} {
        reserve(to_size(limit.objects));
    }

    object_store(object_store&&) noexcept = default;

    object_store& operator=(object_store&& other) noexcept {
        if (this != &other) {
            object_store incoming{std::move(other)}; // First, since one of the objects here may own `other`.
            clear();
            swap(incoming);
        }
        return *this;
    }

    ~object_store() { clear(); }

    static std::size_t slots_for(int objects) {
        SEEDMASON_ASSERT(objects >= 0, "pool: a capacity must be 0 or more");
        return to_size(objects);
    }

    static T* object_in(pool_slot slot) { return std::launder(static_cast<T*>(slot.memory)); }

    /// `place(memory)` constructs the object and returns it. Null at the limit.
    template <class Place>
    SEEDMASON_ALWAYS_INLINE T* construct(Place&& place) {
        if (!find_room()) {
            return nullptr;
        }
        const pool_slot slot = take();
        undo_guard unused{[this, slot] { give_back(slot); }};
        T* const object = place(slot.memory);
        unused.dismiss();
        *slot.state = slot_state::live;
        return object;
    }

    /// Destroys the object of a vacated slot, and frees the slot.
    SEEDMASON_ALWAYS_INLINE void discard(pool_slot slot) {
        object_in(slot)->~T();
        give_back(slot);
    }

    template <class Visit>
    void for_each_live(Visit&& visit) const {
        for_each_slot([&visit](pool_slot slot) {
            if (*slot.state == slot_state::live) {
                visit(*object_in(slot));
            }
        });
    }

    /// Destroys every object. No swept slot is reused before the end, so an owner's destructor can still
    /// release an object that was swept before it.
    void clear() {
        for (bool found = true; found;) { // Until the destructors have made no more objects.
            found = false;
            for_each_slot([&found](pool_slot slot) {
                if (*slot.state == slot_state::live || *slot.state == slot_state::spare) {
                    *slot.state = slot_state::vacant;
                    object_in(slot)->~T();
                    *slot.state = slot_state::swept;
                    found = true;
                }
            });
        }
        for_each_slot([this](pool_slot slot) {
            if (*slot.state == slot_state::swept) {
                *slot.state = slot_state::vacant;
                give_back(slot);
            }
        });
    }
};

} // namespace detail
} // namespace seedmason
