#pragma once

#include "../../core/span.hpp"
#include "item.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Items side by side in one array. Adding, finding and removing by id take logarithmic time, amortised.
class item_table {
public:
    item_table() = default;

    /// Takes items with any ids, in any order.
    explicit item_table(std::vector<inventory_item> items) : items_{std::move(items)} {
        for (const inventory_item& item : items_) {
            directory_.push_back({item.id, size_of(directory_)});
        }
        std::sort(directory_.begin(), directory_.end(), [](entry a, entry b) { return a.id < b.id; });
    }

    span<const inventory_item> items() const { return items_; }

    /// The item's place in `items()`, or -1.
    int index_of(item_id id) const {
        const std::size_t at = entry_of(id);
        return at < directory_.size() && directory_[at].id == id ? directory_[at].index : removed;
    }

    inventory_item& operator[](int index) { return items_[to_size(index)]; }

    /// The id must be above all earlier ones.
    void add(const inventory_item& item) {
        directory_.push_back({item.id, size_of(items_)});
        items_.push_back(item);
    }

    /// The item must exist. The last one takes its place.
    void remove(item_id id) {
        entry& gone = directory_[entry_of(id)];
        directory_[entry_of(items_.back().id)].index = gone.index;
        items_[to_size(gone.index)] = items_.back();
        items_.pop_back();
        gone.index = removed;
        if (directory_.size() > 2 * items_.size()) {
            const auto is_removed = [](entry listed) { return listed.index == removed; };
            directory_.erase(std::remove_if(directory_.begin(), directory_.end(), is_removed),
                             directory_.end());
        }
    }

private:
    static constexpr int removed = -1;

    struct entry {
        item_id id;
        int index;
    };

    std::size_t entry_of(item_id id) const {
        const auto is_before = [id](entry listed) { return listed.id < id; };
        return to_size(std::partition_point(directory_.begin(), directory_.end(), is_before) -
                       directory_.begin());
    }

    std::vector<inventory_item> items_;
    std::vector<entry> directory_; ///< Sorted by id. At most half of it is removed items.
};

} // namespace seedmason::detail
