#pragma once

#include "../../core/span.hpp"
#include "../index_sort.hpp"
#include "item.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Items side by side in one array. Adding, finding and removing by id take logarithmic time, amortised.
class item_table {
public:
    item_table() = default;

    /// Takes items with any ids, in any order.
    explicit item_table(std::vector<inventory_item> items) : items_{std::move(items)} {
        assign_indices(indices_, items_.size());
        sort_indices(indices_, [&](int a, int b) { return (*this)[a].id < (*this)[b].id; });
        ids_.reserve(items_.size());
        for (const int index : indices_) {
            ids_.push_back((*this)[index].id.value);
        }
    }

    /// Only the constructor can let one in. Such a table must not be searched.
    bool repeats_an_id() const { return std::adjacent_find(ids_.begin(), ids_.end()) != ids_.end(); }

    span<const inventory_item> items() const { return items_; }

    /// The item's place in `items()`, or -1.
    int index_of(item_id id) const {
        const std::size_t entry = entry_of(id);
        return entry < ids_.size() && ids_[entry] == id.value ? indices_[entry] : removed;
    }

    inventory_item& operator[](int index) { return items_[to_size(index)]; }

    /// The item must exist.
    inventory_item& operator[](item_id id) { return (*this)[indices_[entry_of(id)]]; }

    /// Makes room for many items at once.
    void reserve(std::size_t count) {
        if (count > 2 * items_.capacity()) {
            items_.reserve(count);
        }
    }

    /// The id must be above all earlier ones.
    void add(const inventory_item& item) {
        ids_.push_back(item.id.value);
        indices_.push_back(size_of(items_));
        items_.push_back(item);
    }

    /// The item must exist. The last one takes its place.
    void remove(item_id id) {
        int& index = indices_[entry_of(id)];
        indices_[entry_of(items_.back().id)] = index;
        (*this)[index] = items_.back();
        items_.pop_back();
        index = removed;
        if (ids_.size() > 2 * items_.size()) {
            drop_removed_entries();
        }
    }

private:
    static constexpr int removed = -1;

    /// Where `id` is in `ids_`, if it is there.
    ///
    /// Ids rise by at least 1, so an entry is no further from either end than its id is. That leaves one
    /// place to look when no id is missing.
    std::size_t entry_of(item_id id) const {
        if (ids_.empty() || id.value < ids_.front() || id.value > ids_.back()) {
            return ids_.size();
        }
        const std::size_t last = ids_.size() - 1;
        const std::uint32_t* low = ids_.data() + (last - lesser<std::size_t>(ids_.back() - id.value, last));
        const std::uint32_t* high = ids_.data() + lesser<std::size_t>(id.value - ids_.front(), last);
        return to_size(std::lower_bound(low, high, id.value) - ids_.data());
    }

    void drop_removed_entries() {
        std::size_t kept = 0;
        for (std::size_t entry = 0; entry < ids_.size(); ++entry) {
            ids_[kept] = ids_[entry];
            indices_[kept] = indices_[entry];
            kept += indices_[entry] != removed ? 1U : 0U;
        }
        ids_.resize(kept);
        indices_.resize(kept);
    }

    std::vector<inventory_item> items_;
    std::vector<std::uint32_t> ids_; ///< In rising order. At most half are of removed items.
    std::vector<int> indices_;       ///< For each of `ids_`, its place in `items_`, or `removed`.
};

} // namespace seedmason::detail
