#pragma once

// Which items lie next to or under something: the questions behind synergies. Each call gives distinct ids in
// rising order. The forms that refill `out` allocate nothing once it has grown.

#include "inventory.hpp"

#include <algorithm>
#include <vector>

namespace seedmason {
namespace detail {

/// Adds `id` to the sorted `ids`, unless it is there already or names no item.
inline void add_distinct_id(std::vector<item_id>& ids, item_id id, item_id ignored) {
    if (id && id != ignored) {
        const auto at = std::lower_bound(ids.begin(), ids.end(), id);
        if (at == ids.end() || *at != id) {
            ids.insert(at, id);
        }
    }
}

} // namespace detail

/// Sets `out` to the items, other than `ignored`, on the cells that border `shape` in pose `at`.
///
/// Cells that meet only at a corner do not touch. The shape need not be placed, nor fit.
inline void items_touching(const inventory& bag, const polyomino& shape, pose at, std::vector<item_id>& out,
                           item_id ignored = no_id) {
    out.clear();
    detail::for_each_edge(shape, [&](point cell, point step) {
        detail::add_distinct_id(out, bag.item_at(shape.to_grid(cell + step, at)), ignored);
    });
}

/// The items that share an edge with item `id`. Asserts that it exists.
inline std::vector<item_id> items_touching(const inventory& bag, item_id id) {
    std::vector<item_id> ids;
    items_touching(bag, bag.item(id).shape, bag.item(id).pose, ids);
    return ids;
}

/// Sets `out` to the items, other than `ignored`, under `offsets` when `shape` lies in pose `at`.
///
/// An offset is a local cell of the shape, usually outside it, and turns with it. The shape need not be
/// placed.
inline void items_under(const inventory& bag, const polyomino& shape, pose at,
                        const std::vector<point>& offsets, std::vector<item_id>& out,
                        item_id ignored = no_id) {
    out.clear();
    for (const point offset : offsets) {
        detail::add_distinct_id(out, bag.item_at(shape.to_grid(offset, at)), ignored);
    }
}

/// The other items under the `offsets` of item `id`. Asserts that it exists.
inline std::vector<item_id> items_under(const inventory& bag, item_id id, const std::vector<point>& offsets) {
    std::vector<item_id> ids;
    items_under(bag, bag.item(id).shape, bag.item(id).pose, offsets, ids, id);
    return ids;
}

} // namespace seedmason
