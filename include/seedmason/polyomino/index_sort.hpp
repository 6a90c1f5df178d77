#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace seedmason::detail {

/// 0, 1, ... `count` - 1, in the storage that `indices` has.
inline void assign_indices(std::vector<int>& indices, std::size_t count) {
    indices.clear();
    indices.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        indices.push_back(static_cast<int>(index));
    }
}

/// Any comparison of two indices, as one type. It is a view of the comparison.
class index_order {
public:
    template <class Precedes>
    explicit index_order(const Precedes* precedes)
        : precedes_{precedes}, call_{[](const void* erased, int a, int b) {
              return (*static_cast<const Precedes*>(erased))(a, b);
          }} {}

    bool operator()(int a, int b) const { return call_(precedes_, a, b); }

private:
    const void* precedes_;
    bool (*call_)(const void*, int, int);
};

/// Sorts by `precedes(a, b)`, which must leave no tie whose order could show in any output.
///
/// Indices move faster than shapes do, and all callers share one `std::sort`, which is slow to compile.
template <class Precedes>
void sort_indices(std::vector<int>& indices, const Precedes& precedes) {
    if (indices.size() > 1) {
        std::sort(indices.data(), indices.data() + indices.size(), index_order{&precedes});
    }
}

} // namespace seedmason::detail
