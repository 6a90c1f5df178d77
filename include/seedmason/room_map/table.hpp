#pragma once

#include "../core/numbers.hpp"

#include <utility>

namespace seedmason::detail {

/// A fixed number of plain values, indexed by `int` as rooms, layers and kinds are. A moved-from one is
/// empty.
///
/// The module needs tables of a dozen types, and as `std::vector`s they took a sixth of its time to compile.
template <class T>
class room_table {
public:
    room_table() = default;

    explicit room_table(int count, const T& value = T{})
        : items_{count == 0 ? nullptr : new T[to_size(count)]}, count_{count}, capacity_{count} {
        for (T& item : *this) {
            item = value;
        }
    }

    room_table(const room_table& other) : room_table{other.count_} {
        for (int index = 0; index < count_; ++index) {
            items_[index] = other[index];
        }
    }

    room_table(room_table&& other) noexcept
        : items_{std::exchange(other.items_, nullptr)}, count_{std::exchange(other.count_, 0)},
          capacity_{std::exchange(other.capacity_, 0)} {}

    room_table& operator=(room_table other) noexcept {
        other.items_ = std::exchange(items_, other.items_);
        count_ = other.count_;
        capacity_ = other.capacity_;
        return *this;
    }

    ~room_table() { delete[] items_; }

    /// Changes the size, for a caller that will set every value. It allocates only to grow past any earlier
    /// size.
    void reuse_for(int count) {
        if (count > capacity_) {
            *this = room_table{count};
        }
        count_ = count;
    }

    int size() const { return count_; }
    bool empty() const { return count_ == 0; }

    T& operator[](int index) { return items_[index]; }
    const T& operator[](int index) const { return items_[index]; }
    T& back() { return items_[count_ - 1]; }
    const T& back() const { return items_[count_ - 1]; }

    T* begin() { return items_; }
    T* end() { return items_ + count_; }
    const T* begin() const { return items_; }
    const T* end() const { return items_ + count_; }

private:
    T* items_ = nullptr;
    int count_ = 0;
    int capacity_ = 0;
};

} // namespace seedmason::detail
