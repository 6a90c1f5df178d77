#pragma once

#include "../core/numbers.hpp"

#include <cstring>
#include <new>
#include <type_traits>
#include <utility>

namespace seedmason::detail {

/// A fixed number of plain values, indexed by `int` as rooms, layers and kinds are. A moved-from one is
/// empty. Unlike a `std::vector`, it can leave memory untouched, and a dozen types of it compile quickly.
template <class T>
class room_table {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    room_table() = default;

    explicit room_table(int count, const T& value = T{}) {
        resize_for_overwrite(count);
        fill(value);
    }

    room_table(const room_table& other) {
        if (!other.empty()) {
            resize_for_overwrite(other.count_);
            std::memcpy(items_, other.items_, sizeof(T) * to_size(count_));
        }
    }

    room_table(room_table&& other) noexcept { trade_with(other); }

    room_table& operator=(room_table other) noexcept {
        trade_with(other);
        return *this;
    }

    ~room_table() { ::operator delete(capacity_ == 0 ? nullptr : items_); }

    /// Changes the size, and leaves every value for the caller to set before it is read. It allocates only to
    /// grow past any earlier size.
    void resize_for_overwrite(int count) {
        if (count > capacity_) {
            *this = {};
            items_ = static_cast<T*>(::operator new(sizeof(T) * to_size(count)));
            capacity_ = count;
        }
        count_ = count;
    }

    void fill(const T& value) {
        for (T& item : *this) {
            item = value;
        }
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
    friend class room_arena;

    void trade_with(room_table& other) {
        // Not `std::swap` for the pointer, whose constraints are slow to compile for each T.
        T* const items = items_;
        items_ = other.items_;
        other.items_ = items;
        std::swap(count_, other.count_);
        std::swap(capacity_, other.capacity_);
    }

    T* items_ = nullptr;
    int count_ = 0;
    int capacity_ = 0; ///< 0 if the items belong to an arena.
};

} // namespace seedmason::detail
