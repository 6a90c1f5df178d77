#pragma once

// Falling blocks: the hard drop, and clearing full rows. Down is towards y = 0.

#include "arrange/row_clearing.hpp"
#include "inventory.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace seedmason {

/// Where `shape` comes to rest when it falls straight down from pose `from`: the ghost piece.
///
/// It may start above the grid. Gives none when it meets something at `from`, or would rest partly above the
/// top. `ignored` and `tag` are as in `inventory::preview`.
inline std::optional<pose> drop_pose(const inventory& bag, const polyomino& shape, pose from,
                                     item_id ignored = no_id, std::optional<std::uint32_t> tag = {}) {
    const polyomino lying = shape.oriented(from);
    const auto is_clear = [&](point position) {
        for (const cell_verdict verdict : bag.preview(lying, {position}, ignored, tag)) {
            if (detail::is_conflict(verdict) && verdict.cell.y < bag.rows()) {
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
    return bag.can_place(lying, {rest.position}, ignored, tag) ? std::optional{rest} : std::nullopt;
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
    fall, ///< Each falls a row for each cleared row below, unless an unusable cell or a zone holds it up.
    stay, ///< The cleared rows are left empty.
};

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
