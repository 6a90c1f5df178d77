#pragma once

#include "../core/snapshot.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace seedmason {

/// A saved `inventory`. Each vector from `ids` to `heights` has one entry for each item.
struct inventory_snapshot {
    std::uint32_t version = 2;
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
    std::vector<std::uint32_t> zones; ///< Each one's box, cells and tags, as counted lists. Since version 2.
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
        if (self.version >= 2) {
            visit("zones", self.zones);
        }
        visit("checksum", self.checksum);
    }
};

/// A saved `inventory_set`.
struct inventory_set_snapshot {
    std::uint32_t version = 1;
    std::uint32_t last_id = 0;
    std::vector<std::string> names;
    std::vector<std::uint32_t> containers; ///< For each name, the fields of an `inventory_snapshot` in turn.
    std::uint32_t checksum = 0;

    template <class Self, class Visitor>
    static void fields(Self& self, Visitor&& visit) {
        visit("version", self.version);
        visit("last_id", self.last_id);
        visit("names", self.names);
        visit("containers", self.containers);
        visit("checksum", self.checksum);
    }
};

} // namespace seedmason
