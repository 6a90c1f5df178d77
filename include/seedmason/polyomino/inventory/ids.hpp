#pragma once

#include "contents.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

inline error out_of_ids() {
    return fail(errc::overflow, "all ", UINT32_MAX,
                " ids have been used; place the items in a new inventory");
}

/// The ids after `before`, up to `last`.
inline std::vector<item_id> ids_given(std::uint32_t before, std::uint32_t last) {
    std::vector<item_id> ids(last - before);
    for (item_id& id : ids) {
        id.value = ++before;
    }
    return ids;
}

/// What the containers of a set share.
struct shared_ids {
    std::uint32_t last = 0; ///< The last id that any of them gave.
    std::vector<inventory_contents*> containers;

    /// The container that has an item, or null.
    inventory_contents* holder_of(item_id id) const {
        for (inventory_contents* container : containers) {
            if (container->items.contains(id)) {
                return container;
            }
        }
        return nullptr;
    }
};

/// Counts the ids of one inventory, or shares the count of its set. A copy belongs to no set.
class id_counter {
public:
    id_counter() = default;
    id_counter(const id_counter& other) : own_{other.last()} {}
    id_counter& operator=(const id_counter& other) {
        SEEDMASON_ASSERT(shared_ == nullptr || this == &other,
                         "assigning to a container of an inventory_set could repeat ids; assign the whole "
                         "set, or erase the container and add or adopt another");
        own_ = other.last();
        return *this;
    }

    std::uint32_t last() const { return shared_ != nullptr ? shared_->last : own_; }
    std::uint32_t& last() { return shared_ != nullptr ? shared_->last : own_; }

    /// The container of the same set that has an item, or null.
    const inventory_contents* holder_of(item_id id) const {
        return shared_ != nullptr ? shared_->holder_of(id) : nullptr;
    }

    void share(shared_ids& ids) { shared_ = &ids; }
    bool is_shared() const { return shared_ != nullptr; }

private:
    std::uint32_t own_ = 0;
    shared_ids* shared_ = nullptr;
};

} // namespace seedmason::detail
