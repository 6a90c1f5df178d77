#pragma once

#include "../../core/int_indexed.hpp"
#include "../item.hpp"

#include <cstddef>
#include <map>

namespace seedmason::detail {

/// Items side by side, which can be found by their ids.
class item_list {
public:
    span<const inventory_item> all() const { return items_; }

    /// The item's index in `all()`, or -1.
    int index_of(item_id id) const {
        const auto found = indices_.find(id);
        return found != indices_.end() ? found->second : -1;
    }

    bool contains(item_id id) const { return index_of(id) >= 0; }

    /// Here and in `remove`, the item must exist.
    inventory_item& operator[](item_id id) { return items_[index_of(id)]; }
    const inventory_item& operator[](item_id id) const { return items_[index_of(id)]; }

    void reserve(std::size_t count) { items_.reserve(count); }

    void add(const inventory_item& item) {
        indices_.insert(indices_.end(), {item.id, size_of(items_)});
        items_.push_back(item);
    }

    /// The last item takes the place of this one.
    void remove(item_id id) {
        const auto entry = indices_.find(id);
        indices_.find(items_.back().id)->second = entry->second;
        items_[entry->second] = items_.back();
        items_.pop_back();
        indices_.erase(entry);
    }

private:
    int_indexed<inventory_item> items_;
    std::map<item_id, int> indices_;
};

} // namespace seedmason::detail
