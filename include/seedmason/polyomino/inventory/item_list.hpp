#pragma once

#include "../../core/int_indexed.hpp"
#include "../item.hpp"

#include <cstddef>
#include <cstdint>
#include <utility>

namespace seedmason::detail {

/// Items side by side, with a hash table that finds one by its id.
///
/// Its chains are indices and not nodes, so that an inventory is copied, as for an undo, without allocating
/// for each item. The table is at most half full.
class item_list {
public:
    span<const inventory_item> all() const { return items_; }

    /// The item's index in `all()`, or -1.
    int index_of(item_id id) const {
        int index = first_.empty() ? none : first_[bucket_of(id)];
        while (index != none && items_[index].id != id) {
            index = next_[index];
        }
        return index;
    }

    bool contains(item_id id) const { return index_of(id) != none; }

    /// Here and in `remove`, the item must exist.
    inventory_item& operator[](item_id id) { return items_[index_of(id)]; }
    const inventory_item& operator[](item_id id) const { return items_[index_of(id)]; }

    void reserve(std::size_t count) { items_.reserve(count); }

    void add(const inventory_item& item) {
        if (2 * items_.size() == first_.size()) {
            first_.assign(greater<std::size_t>(2 * first_.size(), 16), none);
            for (int index = 0; index < size_of(items_); ++index) {
                link(index);
            }
        }
        items_.push_back(item);
        next_.push_back(none);
        link(size_of(items_) - 1);
    }

    /// The last item takes the place of this one.
    void remove(item_id id) {
        const int index = index_of(id);
        const int last = size_of(items_) - 1;
        unlink(index);
        if (index != last) {
            unlink(last);
            items_[index] = items_[last];
            link(index);
        }
        items_.pop_back();
        next_.pop_back();
    }

private:
    static constexpr int none = -1;

    /// Fibonacci hashing, under which consecutive ids seldom share a bucket.
    int bucket_of(item_id id) const {
        const std::uint64_t hash = id.value * golden_step >> 32;
        return static_cast<int>(hash * first_.size() >> 32);
    }

    void link(int index) { next_[index] = std::exchange(first_[bucket_of(items_[index].id)], index); }

    void unlink(int index) {
        int* at = &first_[bucket_of(items_[index].id)];
        while (*at != index) {
            at = &next_[*at];
        }
        *at = next_[index];
    }

    int_indexed<inventory_item> items_;
    int_indexed<int> first_; ///< The first item of each bucket.
    int_indexed<int> next_;  ///< For each item, the next of its bucket.
};

} // namespace seedmason::detail
