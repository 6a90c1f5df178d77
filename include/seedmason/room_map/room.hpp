#pragma once

#include "../core/assert.hpp"
#include "../core/names.hpp"
#include "../core/point.hpp"

#include <cstddef>
#include <iterator>

namespace seedmason {

struct room {
    int layer = 0;
    point position;
    int kind = no_kind; ///< An index into the options' `kinds`, and the map's `kind_names()`.

    friend bool operator==(const room& a, const room& b) {
        return a.layer == b.layer && a.position == b.position && a.kind == b.kind;
    }
    friend bool operator!=(const room& a, const room& b) { return !(a == b); }
};

/// Consecutive room ids, left to right. A plain value: it does not point into the map.
class room_ids {
public:
    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = int;
        using difference_type = std::ptrdiff_t;
        using pointer = const int*;
        using reference = int;

        constexpr explicit iterator(int id = 0) : id_{id} {}

        constexpr int operator*() const { return id_; }
        constexpr iterator& operator++() { return *this = iterator{id_ + 1}; }
        constexpr iterator operator++(int) { return iterator{id_++}; }

        friend constexpr bool operator==(iterator a, iterator b) { return a.id_ == b.id_; }
        friend constexpr bool operator!=(iterator a, iterator b) { return a.id_ != b.id_; }

    private:
        int id_;
    };

    constexpr room_ids() = default;

    /// The ids from `first` to `last`, both included; none if `last` is less.
    static constexpr room_ids between(int first, int last) {
        room_ids ids;
        if (first <= last) {
            ids.first_ = first;
            ids.last_ = last;
        }
        return ids;
    }

    constexpr iterator begin() const { return iterator{first_}; }
    constexpr iterator end() const { return iterator{last_ + 1}; }
    constexpr int size() const { return last_ - first_ + 1; }
    constexpr bool empty() const { return last_ < first_; }
    constexpr bool contains(int id) const { return first_ <= id && id <= last_; }

    int operator[](int index) const {
        SEEDMASON_ASSERT(index >= 0 && index < size(), "room_ids: index out of range");
        return first_ + index;
    }
    int front() const { return (*this)[0]; }
    int back() const { return (*this)[size() - 1]; }

    friend constexpr bool operator==(room_ids a, room_ids b) {
        return a.first_ == b.first_ && a.last_ == b.last_;
    }
    friend constexpr bool operator!=(room_ids a, room_ids b) { return !(a == b); }

private:
    int first_ = 0;
    int last_ = -1;
};

} // namespace seedmason
