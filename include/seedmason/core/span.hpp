#pragma once

#include "assert.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

namespace seedmason {

/// A view of consecutive objects, with checked indices. It is valid until their owner changes or dies.
template <class T>
class span {
public:
    using value_type = std::remove_cv_t<T>;
    using iterator = T*;

    constexpr span() = default;
    constexpr span(T* first, std::size_t count) : first_{first}, count_{count} {}

    /// Views a vector, a `std::array` or another span, but never a temporary.
    template <class Container,
              class Item = std::remove_pointer_t<decltype(std::declval<Container&>().data())>,
              class = std::enable_if_t<std::is_lvalue_reference_v<Container> &&
                                       std::is_convertible_v<Item (*)[], T (*)[]>>>
    constexpr span(Container&& container) : first_{container.data()}, count_{container.size()} {}

    constexpr T* data() const { return first_; }
    constexpr T* begin() const { return first_; }
    constexpr T* end() const { return first_ + count_; }
    constexpr std::size_t size() const { return count_; }
    constexpr bool empty() const { return count_ == 0; }

    template <class Index, class = std::enable_if_t<std::is_integral_v<Index> || std::is_enum_v<Index>>>
    T& operator[](Index index) const {
        SEEDMASON_ASSERT(static_cast<unsigned long long>(index) < count_, "index out of range");
        return first_[static_cast<std::size_t>(index)];
    }

    T& front() const { return (*this)[0]; }
    T& back() const { return (*this)[count_ - 1]; }

private:
    T* first_ = nullptr;
    std::size_t count_ = 0;
};

} // namespace seedmason
