#pragma once

#include "../../core/mask_snapshot.hpp"
#include "../../core/snapshot.hpp"
#include "transaction.hpp"

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace seedmason {

/// A saved `inventory`. Each vector from `ids` to `heights` has one entry for each item.
struct inventory_snapshot {
    std::uint32_t version = 1;
    std::int32_t columns = 0;
    std::int32_t rows = 0;
    std::vector<std::uint32_t> usable; ///< Bottom row first, 32 cells a word.
    std::uint32_t last_id = 0;
    std::vector<std::uint32_t> ids;
    std::vector<std::uint32_t> tags;
    std::vector<std::int32_t> xs;
    std::vector<std::int32_t> ys;
    std::vector<std::int32_t> turns;
    std::vector<std::int32_t> mirrored;
    std::vector<std::int32_t> locked;
    std::vector<std::int32_t> heights;
    std::vector<std::uint32_t> shape_rows; ///< The `row_bits` of each shape in turn.
    std::uint32_t checksum = 0;

    template <class Self, class Visitor>
    static void fields(Self& self, Visitor&& visit) {
        visit("version", self.version);
        visit("columns", self.columns);
        visit("rows", self.rows);
        visit("usable", self.usable);
        visit("last_id", self.last_id);
        visit("ids", self.ids);
        visit("tags", self.tags);
        visit("xs", self.xs);
        visit("ys", self.ys);
        visit("turns", self.turns);
        visit("mirrored", self.mirrored);
        visit("locked", self.locked);
        visit("heights", self.heights);
        visit("shape_rows", self.shape_rows);
        visit("checksum", self.checksum);
    }
};

namespace detail {

inline inventory_snapshot save_inventory(const inventory_state& state) {
    inventory_snapshot saved;
    saved.columns = state.grid.usable().columns();
    saved.rows = state.grid.usable().rows();
    saved.usable = mask_to_words(state.grid.usable());
    saved.last_id = state.last_id;
    for (const inventory_item& item : state.table.items()) {
        saved.ids.push_back(item.id.value);
        saved.tags.push_back(item.tag);
        saved.xs.push_back(item.pose.position.x);
        saved.ys.push_back(item.pose.position.y);
        saved.turns.push_back(item.pose.turns);
        saved.mirrored.push_back(item.pose.mirrored ? 1 : 0);
        saved.locked.push_back(item.locked ? 1 : 0);
        saved.heights.push_back(item.shape.height());
        for (int y = 0; y < item.shape.height(); ++y) {
            saved.shape_rows.push_back(item.shape.row_bits(y));
        }
    }
    return sealed(std::move(saved));
}

template <class... Parts>
error damaged_inventory(const Parts&... parts) {
    return fail(errc::invalid_snapshot, "inventory snapshot is inconsistent: ", parts...,
                "; load another save");
}

/// The shape whose rows start at `first`, if they are exactly those of a shape.
inline std::optional<polyomino> load_shape(const std::vector<std::uint32_t>& rows, std::size_t first,
                                           int height) {
    if (height < 1 || height > polyomino::max_side || to_size(height) > rows.size() - first) {
        return std::nullopt;
    }
    cell_mask mask;
    mask.assign(polyomino::max_side, height, false);
    for (int y = 0; y < height; ++y) {
        mask.set_word(y, 0, rows[first + to_size(y)]);
    }
    const auto shape = polyomino::from_mask(mask);
    const bool has_no_margin = shape && shape->height() == height && shape->row_bits(0) == rows[first];
    return has_no_margin ? std::optional{*shape} : std::nullopt;
}

/// Checks each item by itself.
inline result<std::vector<inventory_item>> load_items(const inventory_snapshot& saved) {
    const std::size_t count = saved.ids.size();
    for (const std::size_t length : {saved.tags.size(), saved.xs.size(), saved.ys.size(), saved.turns.size(),
                                     saved.mirrored.size(), saved.locked.size(), saved.heights.size()}) {
        if (length != count) {
            return damaged_inventory("it has ", count, " ids, and a list of ", length, " entries for them");
        }
    }
    std::vector<inventory_item> items;
    items.reserve(count);
    std::size_t next_row = 0;
    for (std::size_t at = 0; at < count; ++at) {
        const item_id id{saved.ids[at]};
        const auto shape = load_shape(saved.shape_rows, next_row, saved.heights[at]);
        const range flag{0, 1};
        if (!shape || !id || id.value > saved.last_id || !range{0, 3}.contains(saved.turns[at]) ||
            !flag.contains(saved.mirrored[at]) || !flag.contains(saved.locked[at])) {
            return damaged_inventory("item ", id.value, " has an impossible ",
                                     shape ? "id, pose or lock" : "shape");
        }
        const pose lying{{saved.xs[at], saved.ys[at]}, saved.turns[at], saved.mirrored[at] == 1};
        items.push_back({id, *shape, lying, saved.tags[at], saved.locked[at] == 1});
        next_row += to_size(shape->height());
    }
    if (next_row != saved.shape_rows.size()) {
        return damaged_inventory("it has ", saved.shape_rows.size(), " shape rows, and its items use ",
                                 next_row);
    }
    return items;
}

inline result<inventory_state> load_inventory(const inventory_snapshot& saved) {
    if (auto seal = check_seal(saved, "inventory"); !seal) {
        return seal.error();
    }
    if (saved.columns > max_region_side || saved.rows > max_region_side ||
        saved.ids.size() > to_size(max_region_items)) {
        return damaged_inventory(saved.ids.size(), " items in ", saved.columns, " x ", saved.rows,
                                 " cells are past the limits");
    }
    const auto usable = mask_from_words(saved.columns, saved.rows, saved.usable);
    if (!usable) {
        return usable.error();
    }
    auto items = load_items(saved);
    if (!items) {
        return items.error();
    }
    inventory_state state{item_grid{*usable}, item_table{std::move(*items)}, saved.last_id};
    if (state.table.repeats_an_id()) {
        return damaged_inventory("two items have the same id");
    }
    for (const inventory_item& item : state.table.items()) {
        const shape_cells cells = item.cells();
        if (const cell_verdict conflict = state.grid.first_conflict(cells);
            conflict.state != cell_state::free) {
            return damaged_inventory("item ", item.id.value, " covers ", conflict.cell,
                                     ", which is not free");
        }
        state.grid.set_owner(cells, item.id);
    }
    return state;
}

} // namespace detail
} // namespace seedmason
