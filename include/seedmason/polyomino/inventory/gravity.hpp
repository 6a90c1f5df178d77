#pragma once

// Falling blocks: the hard drop, and clearing full rows. Down is towards y = 0.

#include "../inventory.hpp"
#include "../shape_grower.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace seedmason {

/// Where `shape` comes to rest when it falls straight down from pose `from`: the ghost piece.
///
/// It may start above the grid. Gives none when it meets something at `from`, or would rest partly above the
/// top.
inline std::optional<pose> drop_pose(const inventory& bag, const polyomino& shape, pose from,
                                     item_id ignored = no_id) {
    const polyomino lying = shape.oriented(from);
    const auto is_clear = [&](point position) {
        for (const cell_verdict verdict : bag.preview(lying, {position}, ignored)) {
            if (verdict.state != cell_state::free && verdict.cell.y < bag.rows()) {
                return false;
            }
        }
        return true;
    };
    pose rest = from;
    rest.position.y = detail::lesser(from.position.y, bag.rows());
    if (!is_clear(rest.position)) {
        return std::nullopt;
    }
    while (is_clear(rest.position - point{0, 1})) {
        --rest.position.y;
    }
    return bag.can_place(lying, {rest.position}, ignored) ? std::optional{rest} : std::nullopt;
}

/// Lets an item fall as far as it can, and returns how many rows it fell. Fails with `errc::not_found`.
inline result<int> hard_drop(inventory& bag, item_id id) {
    if (!bag.contains(id)) {
        return detail::unknown_item(id);
    }
    const pose from = bag.item(id).pose;
    const pose rest = drop_pose(bag, bag.item(id).shape, from, id).value_or(from);
    bag.move(id, rest).value();
    return from.position.y - rest.position.y;
}

/// What becomes of the items above a cleared row.
enum class after_clearing {
    fall, ///< Each falls one row for each cleared row below it, unless an unusable cell holds it up.
    stay, ///< The cleared rows are left empty.
};

namespace detail {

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

inline int count_rows_within(const std::vector<int>& rows, int bottom, int height) {
    return count_rows_below(rows, bottom + height) - count_rows_below(rows, bottom);
}

/// Splits what is left of items outside some rows into connected parts.
class remains_splitter {
public:
    /// Adds an edit that places each part of `item`, the lowest first.
    void place_parts(const inventory_item& item, const std::vector<int>& rows, std::vector<edit>& edits) {
        const polyomino lying = item.shape.oriented(item.pose);
        remains_.assign(lying.width(), lying.height(), false);
        for (int y = 0; y < lying.height(); ++y) {
            const int row = item.pose.position.y + y;
            remains_.set_word(y, 0, count_rows_within(rows, row, 1) > 0 ? 0 : lying.row_bits(y));
        }
        for (const point seed : lying.cells()) {
            if (remains_.test(seed)) {
                grower_.grow(
                    lying.size(), [&](point offset) { return remains_.test(seed + offset); },
                    [](auto border) { return border.size() - 1; });
                const polyomino part = grower_.shape();
                mark_cells(remains_, part, {seed + grower_.corner()}, false);
                edits.push_back(edit::place(part, {item.pose.position + seed + grower_.corner()}, item.tag));
            }
        }
    }

private:
    cell_mask remains_;
    shape_grower grower_;
};

/// Replaces each item that crosses `rows` with its remains, which inherit its tag and lock.
inline result<void> cut_out_rows(inventory& bag, const std::vector<int>& rows) {
    std::vector<int> cut;
    for (int index = 0; index < size_of(bag.items()); ++index) {
        const inventory_item& item = bag.items()[index];
        if (count_rows_within(rows, item.pose.position.y, item.shape.extent(item.pose).y) > 0) {
            cut.push_back(index);
        }
    }
    remains_splitter splitter;
    std::vector<edit> edits;
    edits.reserve(2 * cut.size());
    std::vector<int> locked_parts;
    for (const int index : cut) {
        const int first_part = size_of(edits);
        splitter.place_parts(bag.items()[index], rows, edits);
        for (int part = first_part; bag.items()[index].locked && part < size_of(edits); ++part) {
            locked_parts.push_back(part);
        }
    }
    for (const int index : cut) {
        edits.push_back(edit::remove(bag.items()[index].id));
    }
    const auto parts = bag.apply(edits);
    if (!parts) {
        return parts.error();
    }
    for (const int part : locked_parts) {
        bag.set_locked((*parts)[to_size(part)]).value();
    }
    return {};
}

/// How many free cells follow `cell` in the direction `step`, counting no further than `most`.
inline int count_free_beyond(const inventory& bag, point cell, point step, int most) {
    int count = 0;
    for (cell = cell + step; count < most && bag.free_cells().test(cell); cell = cell + step) {
        ++count;
    }
    return count;
}

/// How far each item falls into the cleared `rows`.
///
/// An item falls no further than the one under it plus the gap between them. So the items that fall least are
/// settled first, and each then limits those above it, as in a shortest-path search.
inline std::vector<int> measure_falls(const inventory& bag, const std::vector<int>& rows) {
    const int most = size_of(rows);
    std::vector<int> falls(bag.items().size(), unlimited);
    std::vector<std::vector<int>> items_by_fall(rows.size() + 1);
    const auto limit_fall = [&](int index, int fall) {
        if (fall < falls[to_size(index)]) {
            falls[to_size(index)] = fall;
            items_by_fall[to_size(fall)].push_back(index);
        }
    };
    for (int index = 0; index < size_of(falls); ++index) {
        int fall = count_rows_below(rows, bag.items()[index].pose.position.y);
        for (const point cell : bag.items()[index].cells()) {
            const int gap = count_free_beyond(bag, cell, {0, -1}, fall);
            fall = bag.usable_cells().test({cell.x, cell.y - gap - 1}) ? fall : gap;
        }
        limit_fall(index, fall);
    }
    for (int fall = 0; fall < most; ++fall) {
        for (std::vector<int>& settled = items_by_fall[to_size(fall)]; !settled.empty();) {
            const int index = settled.back();
            settled.pop_back();
            for (const point cell : bag.items()[index].cells()) {
                const int gap = count_free_beyond(bag, cell, {0, 1}, most - fall);
                if (const item_id above = bag.item_at({cell.x, cell.y + gap + 1})) {
                    limit_fall(bag.index_of(above), fall + gap);
                }
            }
        }
    }
    return falls;
}

inline void fall_into_rows(inventory& bag, const std::vector<int>& rows) {
    const std::vector<int> falls = measure_falls(bag, rows);
    std::vector<edit> edits;
    edits.reserve(falls.size());
    for (std::size_t index = 0; index < falls.size(); ++index) {
        if (falls[index] > 0) {
            edits.push_back(edit::move(bag.items()[index].id, bag.items()[index].pose));
            edits.back().pose.position.y -= falls[index];
        }
    }
    bag.apply(edits).value();
}

} // namespace detail

/// Empties each row whose usable cells are all taken, and returns those rows in rising order.
///
/// An item that loses cells is removed. Each connected part that remains becomes a new item with the same tag
/// and lock, in an unturned pose. Other items keep their ids, and locked ones fall too.
///
/// Fails, changing nothing, only when the parts would pass the limit on items or ids, as in `apply`.
inline result<std::vector<int>> clear_full_rows(inventory& bag, after_clearing rest = after_clearing::fall) {
    std::vector<int> rows = detail::full_rows(bag);
    if (rows.empty()) {
        return rows;
    }
    if (auto cut = detail::cut_out_rows(bag, rows); !cut) {
        return cut.error();
    }
    if (rest == after_clearing::fall) {
        detail::fall_into_rows(bag, rows);
    }
    return rows;
}

} // namespace seedmason
