#pragma once

#include "../inventory.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// The rows that have usable cells and no free one, in rising order.
inline std::vector<int> full_rows(const inventory& bag) {
    std::vector<int> rows;
    for (int y = 0; y < bag.rows(); ++y) {
        std::uint64_t usable = 0;
        std::uint64_t free = 0;
        for (int index = 0; index < bag.usable_cells().words_per_row(); ++index) {
            usable |= bag.usable_cells().word(y, index);
            free |= bag.free_cells().word(y, index);
        }
        if (usable != 0 && free == 0) {
            rows.push_back(y);
        }
    }
    return rows;
}

inline int count_rows_below(const std::vector<int>& rows, int y) {
    return static_cast<int>(std::lower_bound(rows.begin(), rows.end(), y) - rows.begin());
}

/// Adds an edit that places each connected part of `item` outside `rows`, the lowest first.
inline void place_remains(const inventory_item& item, const std::vector<int>& rows,
                          std::vector<edit>& edits) {
    const polyomino lying = item.shape.oriented(item.pose);
    cell_mask remains = *cell_mask::filled(lying.width(), lying.height(), false);
    for (const point cell : lying.cells()) {
        remains.set(cell, !std::binary_search(rows.begin(), rows.end(), item.pose.position.y + cell.y));
    }
    for (const point first : lying.cells()) {
        if (remains.test(first)) {
            const polyomino part = *polyomino::from_mask(region_at(remains, first));
            const point corner = first - first_cell(part);
            mark_cells(remains, part, {corner}, false);
            edits.push_back(edit::place(part, {item.pose.position + corner}, item.tag));
        }
    }
}

/// Replaces each item that crosses `rows` with its remains, which inherit its tag and lock.
inline result<void> cut_out_rows(inventory& bag, const std::vector<int>& rows) {
    std::vector<edit> edits;
    std::vector<int> locks; // Of each part.
    for (const inventory_item& item : bag.items()) {
        const int bottom = item.pose.position.y;
        const int above = bottom + item.shape.extent(item.pose).y;
        if (count_rows_below(rows, above) > count_rows_below(rows, bottom)) {
            edits.push_back(edit::remove(item.id));
            const std::size_t before = edits.size();
            place_remains(item, rows, edits);
            locks.resize(locks.size() + edits.size() - before, item.locked ? 1 : 0);
        }
    }
    const auto parts = bag.apply(edits);
    if (!parts) {
        return parts.error();
    }
    for (std::size_t part = 0; part < locks.size(); ++part) {
        bag.set_locked((*parts)[part], locks[part] == 1).value();
    }
    return {};
}

/// How many cells follow `cell` in the direction `step` while `is_open(cell)`, up to `most`.
template <class IsOpen>
int count_beyond(point cell, point step, int most, IsOpen is_open) {
    int count = 0;
    for (cell = cell + step; count < most && is_open(cell); cell = cell + step) {
        ++count;
    }
    return count;
}

/// How far `item` could fall into `rows`, were every other item to make way.
inline int longest_fall(const inventory& bag, const inventory_item& item, const std::vector<int>& rows) {
    int fall = count_rows_below(rows, item.pose.position.y);
    for (const point cell : item.cells()) {
        // Without rules, whatever lies below an item is for that item to mind.
        const int gap = count_beyond(cell, {0, -1}, fall, [&](point below) {
            return contents_of(bag).has_rules() ? bag.accepts(below, item.tag) : bag.free_cells().test(below);
        });
        if (!bag.accepts({cell.x, cell.y - gap - 1}, item.tag)) {
            fall = gap;
        }
    }
    return fall;
}

/// How far each item falls into the cleared `rows`.
///
/// An item falls no further than the one under it plus the gap between them. So the items that fall least are
/// settled first, and each then limits those above it, as in a shortest-path search.
inline int_indexed<int> measure_falls(const inventory& bag, const std::vector<int>& rows) {
    const int most = size_of(rows);
    int_indexed<int> falls(bag.items().size(), unlimited);
    int_indexed<std::vector<int>> items_by_fall(rows.size() + 1);
    const auto limit_fall = [&](int index, int fall) {
        if (fall < falls[index]) {
            falls[index] = fall;
            items_by_fall[fall].push_back(index);
        }
    };
    for (int index = 0; index < size_of(falls); ++index) {
        limit_fall(index, longest_fall(bag, bag.items()[index], rows));
    }
    for (int fall = 0; fall < most; ++fall) {
        for (std::vector<int>& settled = items_by_fall[fall]; !settled.empty();) {
            const int index = settled.back();
            settled.pop_back();
            for (const point cell : bag.items()[index].cells()) {
                const int gap = count_beyond(cell, {0, 1}, most - fall,
                                             [&](point above) { return bag.free_cells().test(above); });
                if (const item_id above = bag.item_at({cell.x, cell.y + gap + 1})) {
                    limit_fall(bag.index_of(above), fall + gap);
                }
            }
        }
    }
    return falls;
}

inline void fall_into_rows(inventory& bag, const std::vector<int>& rows) {
    const int_indexed<int> falls = measure_falls(bag, rows);
    std::vector<edit> edits;
    for (int index = 0; index < size_of(falls); ++index) {
        if (falls[index] > 0) {
            edits.push_back(edit::move(bag.items()[index].id, bag.items()[index].pose));
            edits.back().pose.position.y -= falls[index];
        }
    }
    bag.apply(edits).value();
}

} // namespace seedmason::detail
