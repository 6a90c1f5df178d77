#pragma once

#include "../grid/flat_mask.hpp"
#include "../item.hpp"
#include "../zone.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace seedmason::detail {

inline bool is_conflict(cell_verdict verdict) {
    return verdict.state != cell_state::free;
}

/// The cells and items of one inventory. It enforces nothing: a `transaction` does.
struct inventory_contents {
    cell_mask usable;
    cell_mask free_cells;        ///< Usable, with no owner.
    flat_mask flat_free_cells;   ///< The same cells, for finding poses.
    std::vector<item_id> owners; ///< Of each cell, bottom row first.
    std::vector<zone> zones;
    std::vector<inventory_item> items;
    std::map<item_id, int> indices; ///< Into `items`.
    int growth = 0; ///< While a transaction counts: the items that would come, less those that would go.

    inventory_contents() = default;
    explicit inventory_contents(const cell_mask& region)
        : usable{region}, free_cells{region}, flat_free_cells{region},
          owners(to_size(region.columns() * region.rows())) {}

    std::size_t cell_index(point cell) const { return to_size(cell.y * usable.columns() + cell.x); }

    item_id owner_of(point cell) const { return usable.in_bounds(cell) ? owners[cell_index(cell)] : no_id; }

    cell_verdict verdict_at(point cell, std::optional<std::uint32_t> tag, item_id ignored) const {
        if (!usable.test(cell)) {
            return {cell, usable.in_bounds(cell) ? cell_state::unusable : cell_state::outside, no_id};
        }
        if (!zones.empty() && !zones_accept(zones, cell, tag)) {
            return {cell, cell_state::wrong_zone, no_id};
        }
        const item_id owner = owners[cell_index(cell)];
        return owner && owner != ignored ? cell_verdict{cell, cell_state::taken, owner}
                                         : cell_verdict{cell, cell_state::free, no_id};
    }

    /// The verdict on the first of `cells` that is not free, or else a free one.
    cell_verdict first_conflict(const shape_cells& cells, std::optional<std::uint32_t> tag,
                                item_id ignored = no_id) const {
        for (const point cell : cells) {
            if (const cell_verdict verdict = verdict_at(cell, tag, ignored); is_conflict(verdict)) {
                return verdict;
            }
        }
        return {};
    }

    void set_cell(point cell, bool is_usable, item_id owner) {
        usable.set(cell, is_usable);
        owners[cell_index(cell)] = owner;
        free_cells.set(cell, is_usable && !owner);
        flat_free_cells.set(cell, is_usable && !owner);
    }

    /// `cells` must be usable. `no_id` frees them.
    void set_owner(const shape_cells& cells, item_id owner) {
        for (const point cell : cells) {
            set_cell(cell, true, owner);
        }
    }

    /// The item's place in `items`, or -1.
    int index_of(item_id id) const {
        const auto found = indices.find(id);
        return found != indices.end() ? found->second : -1;
    }

    /// The item must exist.
    inventory_item& item(item_id id) { return items[to_size(index_of(id))]; }

    /// Lists an item last. This and `unlist` leave the cells alone.
    void list(const inventory_item& added) {
        indices.insert({added.id, size_of(items)});
        items.push_back(added);
    }

    /// The last item takes the place of this one, which must exist.
    void unlist(item_id id) {
        const auto entry = indices.find(id);
        indices.find(items.back().id)->second = entry->second;
        items[to_size(entry->second)] = items.back();
        items.pop_back();
        indices.erase(entry);
    }
};

} // namespace seedmason::detail
