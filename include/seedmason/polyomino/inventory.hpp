#pragma once

#include "drag_preview.hpp"
#include "inventory/saving.hpp"
#include "inventory/transaction.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace seedmason {

class inventory;

namespace detail {
inline const inventory_contents& contents_of(const inventory& bag);
} // namespace detail

/// A grid of items, in which no item ever overlaps another, leaves the usable cells or lies in a
/// zone that does not take its tag.
///
/// Every change is all or nothing, unless `operator new` throws during it. An edit costs time in the cells of
/// its item and the logarithm of the item count, whatever the grid's size. Keep the inventories of a game in
/// one `inventory_set`, so that no two give the same id.
class inventory {
public:
    using lends_views = void;

    static constexpr int max_side = detail::max_region_side;
    static constexpr int max_items = detail::max_region_items;
    static constexpr int max_zones = detail::max_zones;

    /// An inventory with no cells.
    inventory() = default;
    inventory(const inventory&) = default;
    inventory& operator=(const inventory&) = default;

    /// A container of a set is copied instead, so that the set loses nothing.
    inventory(inventory&& other) noexcept { *this = std::move(other); }
    inventory& operator=(inventory&& other) noexcept {
        ids_ = other.ids_;
        contents_ = other.ids_.is_shared() ? other.contents_ : std::exchange(other.contents_, {});
        return *this;
    }

    /// An empty inventory, whose usable cells are those of `region`. Its columns and rows never change.
    ///
    /// Fails with `errc::invalid_argument` for a default-made mask, with `errc::too_large` past 1,024 x
    /// 1,024, and as `set_zones` does.
    static result<inventory> create(const cell_mask& region, const std::vector<zone>& zones = {}) {
        if (region.columns() < 1 || region.rows() < 1) {
            return detail::refuse(errc::invalid_argument, "region", "the region is ", region.columns(), " x ",
                                  region.rows(), "; give it at least one column and one row");
        }
        if (auto size = detail::validate_region_size(region); !size) {
            return size.error();
        }
        inventory bag;
        bag.contents_ = detail::inventory_contents{region};
        if (auto zoned = bag.set_zones(zones); !zoned) {
            return zoned.error();
        }
        return bag;
    }

    int columns() const { return contents_.usable.columns(); }
    int rows() const { return contents_.usable.rows(); }

    /// The cells that items may cover.
    const cell_mask& usable_cells() const& { return contents_.usable; }
    void usable_cells() const&& = delete;

    /// The usable cells that no item covers.
    const cell_mask& free_cells() const& { return contents_.free_cells; }
    void free_cells() const&& = delete;

    const std::vector<zone>& zones() const& { return contents_.zones; }
    void zones() const&& = delete;

    /// Whether `cell` is usable, and in no zone that refuses `tag`.
    bool accepts(point cell, std::uint32_t tag) const {
        return contents_.judge(cell, tag) == cell_state::free;
    }

    /// Replaces the zones.
    ///
    /// Fails with `errc::invalid_argument` for a zone that has no cells or no tags, or leaves the grid; with
    /// `errc::too_large` past 64 zones, or 65,536 tags in one; and with `errc::does_not_fit` when a zone does
    /// not take an item that lies in it.
    result<void> set_zones(const std::vector<zone>& zones) {
        std::vector<zone> prepared = zones;
        if (auto valid = detail::prepare_zones(prepared, columns(), rows()); !valid) {
            return valid;
        }
        for (const inventory_item& lying : items()) {
            for (const point cell : lying.cells()) {
                if (!detail::zones_accept(prepared, cell, lying.tag)) {
                    return detail::refuse(errc::does_not_fit, "zones", "item ", lying.id.value, " covers ",
                                          cell,
                                          ", and a zone there would not take its tag; move the item first");
                }
            }
        }
        contents_.zones = std::move(prepared);
        return {};
    }

    /// Every item. A new one goes last, and the last takes the place of a removed one.
    span<const inventory_item> items() const& { return contents_.items.all(); }
    void items() const&& = delete;

    bool contains(item_id id) const { return contents_.items.contains(id); }

    /// The item's index in `items()`, or -1 when there is no such item.
    int index_of(item_id id) const { return contents_.items.index_of(id); }

    /// Asserts that the item exists. The reference is valid until the next change.
    const inventory_item& item(item_id id) const& {
        const int index = index_of(id);
        SEEDMASON_ASSERT(index >= 0, "inventory::item: there is no item with this id");
        return items()[index];
    }
    void item(item_id) const&& = delete;

    /// The item that covers `cell`, which may be anywhere, or `no_id`.
    item_id item_at(point cell) const { return contents_.owner_of(cell); }

    /// What each cell of `shape` would meet in pose `at`. Pass a dragged item as `ignored`, and the cells
    /// that it covers now count as free.
    ///
    /// Zones judge `tag`, or else that of `ignored`, which may lie in another container of the same set.
    /// Given neither, they judge tag 0, as in `place`.
    drag_preview preview(const polyomino& shape, pose at, item_id ignored = no_id,
                         std::optional<std::uint32_t> tag = {}) const& {
        return {contents_, shape, at, tag ? *tag : tag_to_judge(ignored), ignored};
    }
    void preview(const polyomino&, pose, item_id = no_id, std::optional<std::uint32_t> = {}) const&& = delete;

    /// Whether every cell of the `preview` is free.
    bool can_place(const polyomino& shape, pose at, item_id ignored = no_id,
                   std::optional<std::uint32_t> tag = {}) const {
        return preview(shape, at, ignored, tag).fits();
    }

    /// Makes all the edits or none, and returns the ids of the new items in the order of their edits.
    ///
    /// Only the final state has to be legal, so two items can swap. Of several edits to one item or cell, the
    /// last counts. Fails with:
    /// - `errc::does_not_fit` when an item would end on a cell that `preview` does not call free;
    /// - `errc::not_found` for an id that is not here, or that an earlier edit removes;
    /// - `errc::invalid_argument` when a cell to be made usable or unusable is outside the grid;
    /// - `errc::too_large` past 100,000 items, and `errc::overflow` once 2^32 - 1 ids have been used.
    result<std::vector<item_id>> apply(const std::vector<edit>& edits) {
        const std::uint32_t before = ids_.last();
        if (auto done = run(edits); !done) {
            return done.error();
        }
        return detail::ids_given(before, ids_.last());
    }

    /// Adds an item. This and the calls below fail as `apply` does.
    result<item_id> place(const polyomino& shape, pose at, std::uint32_t tag = 0) {
        if (auto done = apply_one(edit::place(shape, at, tag)); !done) {
            return done.error();
        }
        return item_id{ids_.last()};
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
        contents_.items[id].locked = locked;
        return {};
    }

    inventory_snapshot snapshot() const { return detail::save_inventory(contents_, ids_.last()); }

    /// An inventory that goes on exactly as the saved one would, ids included.
    ///
    /// Fails with `errc::invalid_snapshot` when the snapshot is damaged, inconsistent or from a newer
    /// version.
    static result<inventory> restore(const inventory_snapshot& saved) {
        inventory bag;
        if (auto loaded = detail::load_inventory(saved, bag.contents_); !loaded) {
            return loaded.error();
        }
        bag.ids_.last() = saved.last_id;
        return bag;
    }

    /// The same cells and zones, the same items in any order, and the same next id.
    friend bool operator==(const inventory& a, const inventory& b) {
        const auto is_in_b = [&](const inventory_item& one) {
            return b.contains(one.id) && b.item(one.id) == one;
        };
        return a.ids_.last() == b.ids_.last() && a.zones() == b.zones() &&
               a.usable_cells() == b.usable_cells() && a.items().size() == b.items().size() &&
               std::all_of(a.items().begin(), a.items().end(), is_in_b);
    }
    friend bool operator!=(const inventory& a, const inventory& b) { return !(a == b); }

private:
    template <class>
    friend class basic_inventory_set;
    friend const detail::inventory_contents& detail::contents_of(const inventory& bag);

    std::uint32_t tag_to_judge(item_id dragged) const {
        if (!dragged || !contents_.has_rules()) {
            return 0;
        }
        const detail::inventory_contents* holder = contains(dragged) ? &contents_ : ids_.holder_of(dragged);
        return holder != nullptr ? holder->items[dragged].tag : 0;
    }

    result<void> run(span<const edit> edits) {
        transaction_.begin(ids_.last());
        for (const edit& step : edits) {
            if (auto added = transaction_.add(step, contents_, contents_); !added) {
                return added;
            }
        }
        return transaction_.commit(ids_.last());
    }

    result<void> apply_one(const edit& step) { return run({&step, 1}); }

    detail::id_counter ids_; ///< First, so that a refused assignment changes nothing.
    detail::inventory_contents contents_;
    detail::transaction transaction_;
};

inline const detail::inventory_contents& detail::contents_of(const inventory& bag) {
    return bag.contents_;
}

} // namespace seedmason
