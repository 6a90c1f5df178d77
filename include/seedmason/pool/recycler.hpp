#pragma once

#include "../core/assert.hpp"
#include "object_store.hpp"

#include <memory>
#include <new>
#include <type_traits>
#include <utility>
#include <vector>

namespace seedmason {

/// Lends out objects that stay alive between uses, so that their buffers and engine resources are made once.
///
/// `T` may be a handle, such as a `std::unique_ptr` to an engine's sprite. Objects never move, and all of
/// them, lent or spare, are destroyed with the recycler. The callbacks may use the same recycler.
template <class T>
class recycler {
public:
    /// Makes objects as `T()`, and takes them back as they are.
    recycler() : recycler{[] { return T(); }, [](T&) {}} {}

    /// `make()` returns a new object. `reset(object)` readies a released one for its next use.
    template <class Make, class Reset>
    recycler(Make make, Reset reset) : hooks_{hooks_for(std::move(make), std::move(reset))} {}

    /// The same, but it never makes more than `limit` objects.
    template <class Make, class Reset>
    recycler(Make make, Reset reset, fixed_capacity limit)
        : hooks_{hooks_for(std::move(make), std::move(reset))}, store_{limit} {
        spares_.reserve(store_.capacity());
    }

    /// Leaves `other` empty and usable: the two share the callbacks.
    recycler(recycler&& other) noexcept
        : hooks_{other.hooks_}, // NOLINT(performance-move-constructor-init)
          spares_{std::exchange(other.spares_, {})}, store_{std::move(other.store_)} {}

    recycler& operator=(recycler&& other) noexcept {
        recycler incoming{std::move(other)};
        clear();
        hooks_.swap(incoming.hooks_);
        spares_.swap(incoming.spares_);
        store_.swap(incoming.store_);
        return *this;
    }

    ~recycler() { clear(); }

    /// The latest spare, or else a new object. Null when a fixed recycler has lent out all it may make.
    [[nodiscard]] T* acquire() {
        while (!spares_.empty()) {
            const detail::pool_slot slot = spares_.back();
            spares_.pop_back();
            // Only a destructor that acquires during `clear` meets a spare that is already gone.
            if (!SEEDMASON_UNLIKELY(*slot.state != detail::slot_state::spare)) {
                *slot.state = detail::slot_state::live;
                return store_.object_in(slot);
            }
        }
        return make();
    }

    /// Resets `object`, and keeps it as a spare. If the reset throws, the object is destroyed instead.
    ///
    /// Does nothing for null. Asserts that `object` came from here, and has not been released already.
    void release(const T* object) {
        store_.vacate(object, [this](detail::pool_slot slot) {
            detail::undo_guard unfit{[this, slot] { store_.discard(slot); }};
            hooks_->reset(*store_.object_in(slot));
            unfit.dismiss();
            keep(slot);
        });
    }

    /// Makes spares until there are `objects` in all, or the fixed capacity: for a loading screen.
    void reserve(int objects) {
        store_.reserve(store_.slots_for(objects));
        while (store_.taken() < detail::lesser(detail::to_size(objects), store_.capacity())) {
            store_.vacate(make(), [this](detail::pool_slot slot) { keep(slot); });
        }
    }

    /// Destroys every object, lent or spare.
    void clear() {
        store_.clear();
        spares_.clear();
    }

    /// The number of objects lent out.
    int size() const { return static_cast<int>(store_.taken() - spares_.size()); }
    int spares() const { return detail::size_of(spares_); }

    /// Whether `object` is on loan from this recycler. Any pointer is safe to ask about.
    bool contains(const T* object) const { return store_.is_live(object); }

private:
    /// Hides the callbacks' types, so that a class can declare a `recycler<T>` member.
    struct hooks {
        virtual ~hooks() = default;
        virtual T* make(void* memory) = 0;
        virtual void reset(T& object) = 0;
    };

    template <class Make, class Reset>
    struct hooks_of final : hooks {
        hooks_of(Make maker, Reset resetter) : on_make(std::move(maker)), on_reset(std::move(resetter)) {}
        T* make(void* memory) override { return ::new (memory) T(on_make()); }
        void reset(T& object) override { on_reset(object); }

        Make on_make;
        Reset on_reset;
    };

    template <class Make, class Reset>
    static std::shared_ptr<hooks> hooks_for(Make maker, Reset resetter) {
        return std::make_shared<hooks_of<Make, Reset>>(std::move(maker), std::move(resetter));
    }

    T* make() {
        return store_.construct([this](void* memory) {
            spares_.reserve(store_.capacity()); // So that no release allocates.
            return hooks_->make(memory);
        });
    }

    void keep(detail::pool_slot slot) {
        *slot.state = detail::slot_state::spare;
        spares_.emplace_back() = slot;
    }

    std::shared_ptr<hooks> hooks_;
    std::vector<detail::pool_slot> spares_;
    detail::object_store<T> store_;
};

template <class Make, class... Rest>
recycler(Make, Rest...) -> recycler<std::decay_t<std::invoke_result_t<Make&>>>;

} // namespace seedmason
