#pragma once

#include "../item.hpp"
#include "../ribbon.hpp"
#include "../zone.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// The cells and items of one inventory. It enforces nothing: a `transaction` does.
struct inventory_contents {
    cell_mask usable;
    cell_mask free_cells;        ///< Usable, with no owner.
    cell_ribbon free_ribbon;     ///< The same cells, for finding poses.
    std::vector<item_id> owners; ///< Of each cell, bottom row first.
    std::vector<zone> zones;
    std::vector<inventory_item> items;
    std::map<item_id, int> indices; ///< Into `items`.

    inventory_contents() = default;
    explicit inventory_contents(const cell_mask& region)
        : usable{region}, free_cells{region}, free_ribbon{region},
          owners(to_size(region.columns() * region.rows())) {}

    std::size_t index_of(point cell) const { return to_size(cell.y * usable.columns() + cell.x); }

    item_id owner_of(point cell) const { return usable.in_bounds(cell) ? owners[index_of(cell)] : no_id; }

    cell_verdict verdict_at(point cell, std::optional<std::uint32_t> tag, item_id ignored) const {
        if (!usable.test(cell)) {
            return {cell, usable.in_bounds(cell) ? cell_state::unusable : cell_state::outside, no_id};
        }
        if (!zones.empty() && !zones_accept(zones, cell, tag)) {
            return {cell, cell_state::wrong_zone, no_id};
        }
        const item_id owner = owners[index_of(cell)];
        return owner && owner != ignored ? cell_verdict{cell, cell_state::taken, owner}
                                         : cell_verdict{cell, cell_state::free, no_id};
    }

    /// The first of `cells` that is not free.
    std::optional<cell_verdict> first_conflict(const shape_cells& cells, std::optional<std::uint32_t> tag,
                                               item_id ignored = no_id) const {
        for (const point cell : cells) {
            if (const cell_verdict verdict = verdict_at(cell, tag, ignored);
                verdict.state != cell_state::free) {
                return verdict;
            }
        }
        return std::nullopt;
    }

    void set_cell(point cell, bool is_usable, item_id owner) {
        usable.set(cell, is_usable);
        owners[index_of(cell)] = owner;
        free_cells.set(cell, is_usable && !owner);
        free_ribbon.set(cell, is_usable && !owner);
    }

    /// `cells` must be usable. `no_id` frees them.
    void set_owner(const shape_cells& cells, item_id owner) {
        for (const point cell : cells) {
            set_cell(cell, true, owner);
        }
    }

    /// The item must exist.
    inventory_item& item(item_id id) { return items[to_size(indices.find(id)->second)]; }

    /// Lists an item last. This and `unlist` leave the cells alone.
    void list(const inventory_item& added) {
        indices.emplace_hint(indices.end(), added.id, size_of(items));
        items.push_back(added);
    }

    /// The last item takes the place of this one, which must exist.
    void unlist(item_id id) {
        const int index = indices[id];
        indices[items.back().id] = index;
        items[to_size(index)] = items.back();
        items.pop_back();
        indices.erase(id);
    }

    void change_id(inventory_item& listed, item_id id) {
        indices[id] = indices[listed.id];
        indices.erase(std::exchange(listed.id, id));
        set_owner(listed.cells(), id);
    }
};

/// The last id that an inventory gave, or that any container of its set did. A copy belongs to no set.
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

    std::uint32_t last() const { return shared_ != nullptr ? *shared_ : own_; }
    std::uint32_t& last() { return shared_ != nullptr ? *shared_ : own_; }

    void share(std::uint32_t* counter) { shared_ = counter; }

private:
    std::uint32_t own_ = 0;
    std::uint32_t* shared_ = nullptr;
};

} // namespace seedmason::detail
