#pragma once

#include <seedmason/describe.hpp>

namespace json_files {

/// Calls `visit(name, defaults)` for each kind of options file. `name` is that of its schema.
template <class Visitor>
void for_each_format(Visitor visit) {
    visit("staircase", seedmason::staircase_options{});
    visit("room_map", seedmason::room_map_options{});
    visit("board", seedmason::board_options{});
    visit("cave", seedmason::cave_options{});
    visit("dungeon", seedmason::dungeon_options{});
    visit("inventory", seedmason::inventory_options{});
    visit("sort", seedmason::sort_options{});
    visit("packing", seedmason::packing_options{});
    visit("tiling", seedmason::tiling_options{});
    visit("puzzle", seedmason::puzzle_options{});
}

} // namespace json_files
