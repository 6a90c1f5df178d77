#pragma once

#include "pool.hpp"

#include <optional>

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

    /// `make()` returns a new object, up to any `limit`. `reset(object)` readies a released one for reuse.
    template <class Make, class Reset>
    recycler(Make make, Reset reset, std::optional<fixed_capacity> limit = {})
        : hooks_{std::make_shared<hooks_of<Make, Reset>>(std::move(make), std::move(reset))},
          objects_{limit ? pool<T>{*limit} : pool<T>{}} {
        spares_.reserve(objects_.slots_.capacity());
    }

    /// Leaves `other` empty and usable: the two share the callbacks.
    recycler(recycler&& other) noexcept
        : hooks_{other.hooks_}, // NOLINT(performance-move-constructor-init)
          spares_{std::move(other.spares_)}, objects_{std::move(other.objects_)} {}

    recycler& operator=(recycler&& other) noexcept {
        recycler incoming{std::move(other)};
        clear();
        hooks_.swap(incoming.hooks_);
        spares_.swap(incoming.spares_);
        objects_ = std::move(incoming.objects_);
        return *this;
    }
    ~recycler() { clear(); }

    /// The latest spare, or else a new object. Null when a fixed recycler has lent out all it may make.
    [[nodiscard]] T* acquire() {
        while (!spares_.empty()) {
            const detail::pool_slot slot = spares_.back();
            spares_.pop_back();
            // Only a destructor that acquires during `clear` meets a spare that is already gone.
            if (*slot.state == detail::slot_state::spare) {
                *slot.state = detail::slot_state::live;
                return pool<T>::object_in(slot);
            }
        }
        return make();
    }

    /// Resets `object`, and keeps it as a spare. If the reset throws, the object is destroyed instead.
    ///
    /// Does nothing for null. Asserts that `object` came from here, and has not been released already.
    void release(const T* object) {
        objects_.slots_.vacate(object, [this](detail::pool_slot slot) {
            detail::run_or_undo([&] { hooks_->reset(*pool<T>::object_in(slot)); },
                                [&] { objects_.discard(slot); });
            keep(slot);
        });
    }

    /// Makes spares until there are `objects` in all, or the fixed capacity: for a loading screen.
    void reserve(int objects) {
        objects_.reserve(objects);
        while (objects_.size() < detail::lesser(objects, objects_.capacity())) {
            objects_.slots_.vacate(make(), [this](detail::pool_slot slot) { keep(slot); });
        }
    }

    /// Destroys every object, lent or spare.
    void clear() {
        objects_.clear();
        spares_.clear();
    }

    /// The number of objects lent out.
    int size() const { return objects_.size() - spares(); }
    int spares() const { return detail::size_of(spares_); }

    /// Whether `object` is on loan from this recycler. Any pointer is safe to ask about.
    bool contains(const T* object) const { return objects_.contains(object); }

private:
    /// Hides the callbacks' types, which may be move-only, so that a class can have a `recycler<T>` member.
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

    T* make() {
        return objects_.construct([this](void* memory) {
            spares_.reserve(objects_.slots_.capacity()); // So that no release allocates.
            return hooks_->make(memory);
        });
    }

    void keep(detail::pool_slot slot) {
        *slot.state = detail::slot_state::spare;
        spares_.push_back(slot);
    }

    std::shared_ptr<hooks> hooks_;
    std::vector<detail::pool_slot> spares_;
    pool<T> objects_;
};

template <class Make, class... Rest>
recycler(Make, Rest...) -> recycler<std::decay_t<std::invoke_result_t<Make&>>>;

} // namespace seedmason
