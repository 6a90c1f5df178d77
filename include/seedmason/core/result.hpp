#pragma once

#include "assert.hpp"
#include "error.hpp"

#include <new>
#include <optional>
#include <type_traits>
#include <utility>

namespace seedmason {
namespace detail {

/// A class declares `using lends_views = void;` when its members return views into it.
template <class T, class = void>
inline constexpr bool lends_views = false;

template <class T>
inline constexpr bool lends_views<T, typename T::lends_views> = true;

/// Whether `make()->part` could name something that dies with the result: a view, or a struct's container.
template <class T>
inline constexpr bool dangles_through_arrow = lends_views<T> || (std::is_aggregate_v<T> &&
                                                                 !std::is_trivially_destructible_v<T>);

/// Has no members, so its name is what the compiler prints.
struct store_the_result_in_a_variable_first {};

/// The half of a result that does not depend on its value.
class outcome {
public:
    bool has_value() const { return !failure_.has_value(); }
    explicit operator bool() const { return has_value(); }

    const seedmason::error& error() const& {
        SEEDMASON_ASSERT(!has_value(), "error() of a result that succeeded");
        return *failure_;
    }
    seedmason::error error() && { return error(); }

protected:
    outcome() = default;
    explicit outcome(seedmason::error failure) : failure_{std::move(failure)} {}

    void require_value() const {
        if (SEEDMASON_UNLIKELY(failure_.has_value())) {
            SEEDMASON_ASSERT(false, failure_->message.c_str());
        }
    }

private:
    std::optional<seedmason::error> failure_;
};

} // namespace detail

// Unreal 4 makes errors of the warnings that a union's member is not constructed or destroyed implicitly.
#if defined(_MSC_VER)
#pragma warning(push)
#pragma warning(disable : 4582 4583)
#endif

/// A value or an `error`, with `std::expected`'s names. It is true only when the call did what was asked.
///
/// Reading the value of a failure hits `SEEDMASON_ASSERT`, with the error's message.
template <class T>
class [[nodiscard]] result : public detail::outcome {
public:
    using value_type = T;

    result(const T& success) : value_(success) {}
    result(T&& success) : value_(std::move(success)) {}
    result(seedmason::error failure) : outcome{std::move(failure)} {}

    result(const result& other) : outcome{other} { take_value(other); }
    result(result&& other) noexcept : outcome{static_cast<outcome&&>(other)} { take_value(std::move(other)); }
    result& operator=(result other) noexcept {
        drop_value();
        outcome::operator=(static_cast<outcome&&>(other));
        take_value(std::move(other));
        return *this;
    }
    ~result() { drop_value(); }

    T& value() & {
        require_value();
        return value_;
    }
    const T& value() const& {
        require_value();
        return value_;
    }
    /// A temporary gives its value away, so `for (auto& x : *make())` is safe.
    T value() && { return std::move(value()); }

    T& operator*() & { return value(); }
    const T& operator*() const& { return value(); }
    T operator*() && { return std::move(value()); }

    T* operator->() & { return &value(); }
    const T* operator->() const& { return &value(); }
    /// `make()->rooms()` and `make()->edits` would outlive their owner, so they do not compile. Name the
    /// result first.
    auto operator->() && {
        if constexpr (detail::dangles_through_arrow<T>) {
            return static_cast<detail::store_the_result_in_a_variable_first*>(nullptr);
        } else {
            return &value();
        }
    }

    T value_or(T fallback) const& { return has_value() ? value_ : std::move(fallback); }
    T value_or(T fallback) && { return has_value() ? std::move(value_) : std::move(fallback); }

private:
    template <class Other>
    void take_value(Other&& other) {
        if (has_value()) {
            ::new (static_cast<void*>(&value_)) T(std::forward<Other>(other).value_);
        }
    }

    void drop_value() {
        if (has_value()) {
            value_.~T();
        }
    }

    // Alive exactly when there is no error. A `std::optional` for each T would slow every user's build.
    union {
        T value_;
    };
};

#if defined(_MSC_VER)
#pragma warning(pop)
#endif

/// Success, written `return {};`, or an `error`.
template <>
class [[nodiscard]] result<void> : public detail::outcome {
public:
    using value_type = void;

    // Not defaulted, so that `return {};` does not zero the storage of an error.
    result() {}
    result(seedmason::error failure) : outcome{std::move(failure)} {}

    /// Asserts success.
    void value() const { require_value(); }
};

} // namespace seedmason
