#pragma once

#include "numbers.hpp"

#include <vector>

namespace seedmason::detail {

/// A `std::vector` whose indices are `int`s, as cells, rooms and kinds are.
template <class T>
struct int_indexed : std::vector<T> {
    using std::vector<T>::vector;

    T& operator[](int index) { return std::vector<T>::operator[](to_size(index)); }
    const T& operator[](int index) const { return std::vector<T>::operator[](to_size(index)); }
};

} // namespace seedmason::detail
