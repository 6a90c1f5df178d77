#pragma once

#include "shape.hpp"

#include <cstdint>

namespace seedmason {

/// Names one item of an `inventory_set`, or of a lone inventory. Ids count up from 1 and are never reused, so
/// a stale one finds nothing.
struct item_id {
    std::uint32_t value = 0; ///< 0 names no item.

    constexpr explicit operator bool() const { return value != 0; }

    friend constexpr bool operator==(item_id a, item_id b) { return a.value == b.value; }
    friend constexpr bool operator!=(item_id a, item_id b) { return a.value != b.value; }
    friend constexpr bool operator<(item_id a, item_id b) { return a.value < b.value; }
};

inline constexpr item_id no_id{};

/// An item that lies in an inventory. Stacks and other data stay with the game, keyed by `id` or `tag`.
struct inventory_item {
    item_id id;
    polyomino shape;       ///< As it was given; `pose` turns it.
    seedmason::pose pose;  ///< Its `turns` are from 0 to 3.
    std::uint32_t tag = 0; ///< The game's own item type.
    bool locked = false;   ///< `plan_sort` and `plan_insert` leave it where it is.

    /// The grid cells that it covers.
    shape_cells cells() const { return shape.cells_at(pose); }

    friend bool operator==(const inventory_item& a, const inventory_item& b) {
        return a.id == b.id && a.shape == b.shape && a.pose == b.pose && a.tag == b.tag &&
               a.locked == b.locked;
    }
    friend bool operator!=(const inventory_item& a, const inventory_item& b) { return !(a == b); }
};

enum class edit_kind { place, move, remove, make_usable, make_unusable, transfer };

/// One change for `inventory::apply`. Make it with the functions below; read it to animate a plan.
struct edit {
    edit_kind kind = edit_kind::place;
    item_id id;            ///< What `move`, `transfer` and `remove` act on.
    seedmason::pose pose;  ///< Where the item goes. For a cell, `pose.position` is the cell.
    std::uint32_t tag = 0; ///< For `place`.
    polyomino shape;       ///< For `place`.

    static edit place(const polyomino& shape, seedmason::pose at, std::uint32_t tag = 0) {
        return {edit_kind::place, no_id, at, tag, shape};
    }
    static edit move(item_id id, seedmason::pose to) { return {edit_kind::move, id, to, 0, {}}; }
    static edit remove(item_id id) { return {edit_kind::remove, id, {}, 0, {}}; }
    static edit make_usable(point cell) { return {edit_kind::make_usable, no_id, {cell}, 0, {}}; }
    static edit make_unusable(point cell) { return {edit_kind::make_unusable, no_id, {cell}, 0, {}}; }

    /// For `inventory_set::apply`: brings an item here from whichever container has it.
    static edit transfer(item_id id, seedmason::pose to) { return {edit_kind::transfer, id, to, 0, {}}; }

    friend bool operator==(const edit& a, const edit& b) {
        return a.kind == b.kind && a.id == b.id && a.pose == b.pose && a.tag == b.tag && a.shape == b.shape;
    }
    friend bool operator!=(const edit& a, const edit& b) { return !(a == b); }
};

enum class cell_state { free, outside, unusable, taken, wrong_zone };

/// What an item would meet at one cell.
struct cell_verdict {
    point cell;
    cell_state state = cell_state::free;
    item_id owner; ///< Which item has it, when it is `taken`.

    friend bool operator==(cell_verdict a, cell_verdict b) {
        return a.cell == b.cell && a.state == b.state && a.owner == b.owner;
    }
    friend bool operator!=(cell_verdict a, cell_verdict b) { return !(a == b); }
};

} // namespace seedmason
