#pragma once

#include "../core/audit.hpp"
#include "../core/cell_mask.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace seedmason {

/// Cells of an inventory that take only some tags: a potion belt, a quiver. Items of those tags may lie
/// elsewhere too. A cell in several zones takes the tags that all of them list.
struct zone {
    cell_mask cells;
    std::vector<std::uint32_t> tags; ///< An inventory keeps them in rising order, each once.
    point position{};                ///< Where the bottom left of `cells` lies in the inventory.

    /// Whether a cell of the inventory is in this zone.
    bool contains(point cell) const {
        return cell.x >= position.x && cell.y >= position.y && cells.test(cell - position);
    }

    friend bool operator==(const zone& a, const zone& b) {
        return a.cells == b.cells && a.tags == b.tags && a.position == b.position;
    }
    friend bool operator!=(const zone& a, const zone& b) { return !(a == b); }
};

namespace detail {

inline constexpr int max_zones = 64;
inline constexpr int max_zone_tags = 65536;

/// `area` has come through `prepare_zones`.
inline bool takes(const zone& area, std::uint32_t tag) {
    return std::binary_search(area.tags.begin(), area.tags.end(), tag);
}

inline bool zones_accept(const std::vector<zone>& zones, point cell, std::uint32_t tag) {
    for (const zone& area : zones) {
        if (area.contains(cell) && !takes(area, tag)) {
            return false;
        }
    }
    return true;
}

inline void mark_zone(cell_mask& mask, const zone& area, bool usable) {
    area.cells.for_each_cell([&](point cell) { mask.set(area.position + cell, usable); });
}

/// The cells of a grid that are in any of `zones`.
inline cell_mask zoned_cells(const std::vector<zone>& zones, int columns, int rows) {
    cell_mask zoned;
    zoned.assign(columns, rows, false);
    for (const zone& area : zones) {
        mark_zone(zoned, area, true);
    }
    return zoned;
}

/// Checks that `zones` suit a grid of this size, and puts their tags in order.
inline result<void> prepare_zones(std::vector<zone>& zones, int columns, int rows) {
    audit options;
    options.each("zones", "zone", zones, max_zones, [&](const zone& area, std::size_t) {
        const point spare{columns - area.cells.columns(), rows - area.cells.rows()};
        options.require(area.cells.count() > 0, errc::invalid_argument, "cells",
                        "it has no cells; give it some");
        options.require(range{0, spare.x}.contains(area.position.x) &&
                            range{0, spare.y}.contains(area.position.y),
                        errc::invalid_argument, spare.x < 0 || spare.y < 0 ? "cells" : "position", "its ",
                        area.cells.columns(), " x ", area.cells.rows(), " cells at ", area.position,
                        " leave the ", columns, " x ", rows, " inventory; move it or shrink it");
        options.require(!area.tags.empty(), errc::invalid_argument, "tags",
                        "it takes no tags; list some, or make its cells unusable");
        options.list_size("tags", area.tags.size(), max_zone_tags);
    });
    if (!options.passed()) {
        return options.verdict();
    }
    for (zone& area : zones) {
        std::sort(area.tags.begin(), area.tags.end());
        area.tags.erase(std::unique(area.tags.begin(), area.tags.end()), area.tags.end());
    }
    return {};
}

} // namespace detail
} // namespace seedmason
