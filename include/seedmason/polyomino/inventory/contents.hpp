#pragma once

#include "../grid/flat_mask.hpp"
#include "../zone.hpp"
#include "item_list.hpp"

#include <cstdint>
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
    int_indexed<item_id> owners; ///< Of each cell, bottom row first.
    std::vector<zone> zones;
    item_list items;
    int items_down = 0; ///< How many items own cells. Outside a transaction, that is all of `items`.

    inventory_contents() = default;
    explicit inventory_contents(const cell_mask& region)
        : usable{region}, free_cells{region}, flat_free_cells{region},
          owners(to_size(region.columns() * region.rows())) {}

    int cell_index(point cell) const { return cell.y * usable.columns() + cell.x; }

    item_id owner_of(point cell) const { return usable.in_bounds(cell) ? owners[cell_index(cell)] : no_id; }

    /// The one judge of where an item may lie, other items aside. A new rule goes here, and in the next
    /// three, which save asking about each cell.
    cell_state judge(point cell, std::uint32_t tag) const {
        if (!usable.test(cell)) {
            return usable.in_bounds(cell) ? cell_state::unusable : cell_state::outside;
        }
        return zones_accept(zones, cell, tag) ? cell_state::free : cell_state::wrong_zone;
    }

    /// Whether `judge` can refuse a usable cell.
    bool has_rules() const { return !zones.empty(); }

    /// The cells that `judge` calls free.
    cell_mask cells_open_to(std::uint32_t tag) const {
        cell_mask open = usable;
        for (const zone& area : zones) {
            if (!takes(area, tag)) {
                mark_zone(open, area, false);
            }
        }
        return open;
    }

    /// `judge` treats the tags of one class alike. A class has a bit for each zone that refuses it.
    std::uint64_t class_of(std::uint32_t tag) const {
        static_assert(max_zones <= 64, "each zone is one bit");
        std::uint64_t refusing = 0;
        for (const zone& area : zones) {
            refusing = 2 * refusing + (takes(area, tag) ? 0 : 1);
        }
        return refusing;
    }

    /// What an item would meet at a cell, for previews, edits and restores alike.
    cell_verdict verdict_at(point cell, std::uint32_t tag, item_id ignored) const {
        if (const cell_state state = judge(cell, tag); state != cell_state::free) {
            return {cell, state, no_id};
        }
        if (const item_id owner = owners[cell_index(cell)]; owner && owner != ignored) {
            return {cell, cell_state::taken, owner};
        }
        return {cell, cell_state::free, no_id};
    }

    /// The verdict on the first of `cells` that is not free, or else a free one.
    cell_verdict first_conflict(const shape_cells& cells, std::uint32_t tag, item_id ignored = no_id) const {
        for (const point cell : cells) {
            if (const cell_verdict verdict = verdict_at(cell, tag, ignored); is_conflict(verdict)) {
                return verdict;
            }
        }
        return {};
    }

    void set_usable(point cell, bool is_usable) {
        usable.set(cell, is_usable);
        set_free(cell, is_usable && !owner_of(cell));
    }

    /// Gives usable cells to an item, or with `no_id` takes them from one. It leaves `items` alone.
    void set_owner(const shape_cells& cells, item_id owner) {
        for (const point cell : cells) {
            owners[cell_index(cell)] = owner;
            set_free(cell, !owner);
        }
        items_down += owner ? 1 : -1;
    }

    /// `item` must fit, and its id must be new.
    void add(const inventory_item& item) {
        set_owner(item.cells(), item.id);
        items.add(item);
    }

private:
    void set_free(point cell, bool is_free) {
        free_cells.set(cell, is_free);
        flat_free_cells.set(cell, is_free);
    }
};

} // namespace seedmason::detail
