#pragma once

#include "../core/span.hpp"
#include "inventory/snapshot.hpp"
#include "inventory/transaction.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason {

class inventory;

namespace detail {
inline const cell_ribbon& free_ribbon_of(const inventory& bag);
} // namespace detail

/// A grid of items, in which no item ever overlaps another or leaves the usable cells.
///
/// Every change is all or nothing. An edit costs time in the cells of its item, not of the grid.
class inventory {
public:
    using lends_views = void;

    static constexpr int max_side = detail::max_region_side;
    static constexpr int max_items = detail::max_region_items;

    /// An inventory with no cells.
    inventory() = default;
    inventory(const inventory&) = default;
    inventory& operator=(const inventory&) = default;
    inventory(inventory&& other) noexcept { *this = std::move(other); }
    inventory& operator=(inventory&& other) noexcept {
        state_ = std::exchange(other.state_, {});
        return *this;
    }

    /// An empty inventory, whose usable cells are those of `region`. Its columns and rows never change.
    ///
    /// Fails with `errc::invalid_argument` for a default-made mask, and `errc::too_large` past 1,024 x 1,024.
    static result<inventory> create(const cell_mask& region) {
        if (region.columns() < 1 || region.rows() < 1) {
            return detail::fail(errc::invalid_argument, "the region is ", region.columns(), " x ",
                                region.rows(), "; make one with cell_mask::filled or cell_mask::parse");
        }
        if (auto size = detail::validate_region_size(region); !size) {
            return size.error();
        }
        return inventory{{detail::item_grid{region}, {}, 0}};
    }

    int columns() const { return state_.grid.usable().columns(); }
    int rows() const { return state_.grid.usable().rows(); }

    /// The cells that items may cover.
    const cell_mask& usable_cells() const& { return state_.grid.usable(); }
    void usable_cells() const&& = delete;

    /// The usable cells that no item covers.
    const cell_mask& free_cells() const& { return state_.grid.free_cells(); }
    void free_cells() const&& = delete;

    /// Every item. A new one goes last, and the last takes the place of a removed one.
    span<const inventory_item> items() const& { return state_.table.items(); }
    void items() const&& = delete;

    bool contains(item_id id) const { return index_of(id) >= 0; }

    /// The item's place in `items()`, or -1 when there is no such item.
    int index_of(item_id id) const { return state_.table.index_of(id); }

    /// Asserts that the item exists. The reference is valid until the next change.
    const inventory_item& item(item_id id) const& {
        const int index = index_of(id);
        SEEDMASON_ASSERT(index >= 0, "inventory::item: there is no item with this id");
        return items()[index];
    }
    void item(item_id) const&& = delete;

    /// The item that covers `cell`, which may be anywhere, or `no_id`.
    item_id item_at(point cell) const { return state_.grid.owner_of(cell); }

    /// What each cell of `shape` would meet in pose `at`. Pass a dragged item as `ignored`, and the cells
    /// that it covers now count as free.
    drag_preview preview(const polyomino& shape, pose at, item_id ignored = no_id) const& {
        return {state_.grid, shape, at, ignored};
    }
    void preview(const polyomino&, pose, item_id = no_id) const&& = delete;

    /// Whether every cell of the `preview` is free.
    bool can_place(const polyomino& shape, pose at, item_id ignored = no_id) const {
        return preview(shape, at, ignored).fits();
    }

    /// Makes all the edits or none, and returns the ids of the new items in the order of their edits.
    ///
    /// Only the final state has to be legal, so two items can swap. Of several edits to one item or cell, the
    /// last counts. Fails with:
    /// - `errc::does_not_fit` when an item would end outside, on an unusable cell or on another item;
    /// - `errc::not_found` for an id that does not exist, or that an earlier edit removes;
    /// - `errc::invalid_argument` when a cell to be made usable or unusable is outside the grid;
    /// - `errc::too_large` past 100,000 items, and `errc::overflow` once 2^32 - 1 ids have been used.
    result<std::vector<item_id>> apply(const std::vector<edit>& edits) {
        std::uint32_t id = state_.last_id;
        if (auto done = transaction_.run(state_, edits); !done) {
            return done.error();
        }
        std::vector<item_id> placed(state_.last_id - id);
        for (item_id& next : placed) {
            next.value = ++id;
        }
        return placed;
    }

    /// Adds an item. This and the calls below fail as `apply` does.
    result<item_id> place(const polyomino& shape, pose at, std::uint32_t tag = 0) {
        if (auto done = apply_one(edit::place(shape, at, tag)); !done) {
            return done.error();
        }
        return item_id{state_.last_id};
    }

    result<void> move(item_id id, pose to) { return apply_one(edit::move(id, to)); }

    result<void> remove(item_id id) { return apply_one(edit::remove(id)); }

    /// Turns an item by clockwise quarter turns. The bottom left of its bounding box stays put.
    result<void> turn(item_id id, int turns = 1) {
        if (!contains(id)) {
            return detail::unknown_item(id);
        }
        const pose at = item(id).pose;
        return move(id, detail::compose(at, {at.position, turns}));
    }

    /// Turns an item about the grid cell `held`, which stays put.
    result<void> turn_about(item_id id, point held, int turns = 1) {
        if (!contains(id)) {
            return detail::unknown_item(id);
        }
        return move(id, item(id).shape.turned_about(item(id).pose, held, turns));
    }

    /// Tells `plan_sort` and `plan_insert` to leave an item alone. Your own edits can still move it.
    result<void> set_locked(item_id id, bool locked = true) {
        if (!contains(id)) {
            return detail::unknown_item(id);
        }
        state_.table[index_of(id)].locked = locked;
        return {};
    }

    inventory_snapshot snapshot() const { return detail::save_inventory(state_); }

    /// An inventory that goes on exactly as the saved one would, ids included.
    ///
    /// Fails with `errc::invalid_snapshot` when the snapshot is damaged, inconsistent or from a newer
    /// version.
    static result<inventory> restore(const inventory_snapshot& saved) {
        auto state = detail::load_inventory(saved);
        if (!state) {
            return state.error();
        }
        return inventory{std::move(*state)};
    }

    /// The same cells, the same items in any order, and the same next id.
    friend bool operator==(const inventory& a, const inventory& b) {
        const auto is_in_b = [&](const inventory_item& one) {
            return b.contains(one.id) && b.item(one.id) == one;
        };
        return a.state_.last_id == b.state_.last_id && a.usable_cells() == b.usable_cells() &&
               a.items().size() == b.items().size() &&
               std::all_of(a.items().begin(), a.items().end(), is_in_b);
    }
    friend bool operator!=(const inventory& a, const inventory& b) { return !(a == b); }

private:
    friend const detail::cell_ribbon& detail::free_ribbon_of(const inventory& bag);

    explicit inventory(detail::inventory_state state) : state_{std::move(state)} {}

    result<void> apply_one(const edit& step) { return transaction_.run(state_, {&step, 1}); }

    detail::inventory_state state_;
    detail::inventory_transaction transaction_;
};

inline const detail::cell_ribbon& detail::free_ribbon_of(const inventory& bag) {
    return bag.state_.grid.free_ribbon();
}

} // namespace seedmason
