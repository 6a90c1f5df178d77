#pragma once

#include "../core/snapshot.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace seedmason {

/// A saved `room_map`. It has version 1 unless `set_kind` has changed the map.
struct room_map_snapshot {
    std::uint32_t version = 2;
    std::vector<std::string> kind_names;
    std::vector<std::int32_t> layer_sizes;
    /// One of each for every room.
    std::vector<std::int32_t> x, y, kinds;
    /// The ids of the leftmost and rightmost exits of every room below the last layer.
    std::vector<std::int32_t> first_exits, last_exits;
    std::uint32_t checksum = 0;
    /// From version 2: the checksum of the map before any change, by which a saved progress knows it.
    std::uint32_t identity = 0;

    template <class Self, class Visitor>
    static void fields(Self& self, Visitor&& visit) {
        visit("version", self.version);
        visit("kind_names", self.kind_names);
        visit("layer_sizes", self.layer_sizes);
        visit("x", self.x);
        visit("y", self.y);
        visit("kinds", self.kinds);
        visit("first_exits", self.first_exits);
        visit("last_exits", self.last_exits);
        if (self.version >= 2) {
            visit("identity", self.identity);
        }
        visit("checksum", self.checksum);
    }
};

} // namespace seedmason
