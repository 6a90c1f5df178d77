#pragma once

#include "../board/floors.hpp"
#include "description.hpp"

namespace seedmason {

template <>
inline constexpr auto description<cave_options> = describe(
    "cave_options", option{"columns", &cave_options::columns, "The width, with a ring of rock"}.from(3),
    option{"rows", &cave_options::rows, "The height, with a ring of rock"}.from(3),
    option{"chamber_spacing", &cave_options::chamber_spacing, "About how far apart chambers are"}.from(4),
    option{"openness", &cave_options::openness, "The share of the rock that crumbles"},
    option{"smoothing", &cave_options::smoothing, "More rounds give rounder walls; up to 20"}.from(0),
    option{"loop_chance", &cave_options::loop_chance, "Of a second way between two chambers"});

template <>
inline constexpr auto description<dungeon_options> = describe(
    "dungeon_options", option{"columns", &dungeon_options::columns, "The width, with a ring of rock"}.from(4),
    option{"rows", &dungeon_options::rows, "The height, with a ring of rock"}.from(4),
    option{"room_columns", &dungeon_options::room_columns, "The width of a room's floor"}.from(2),
    option{"room_rows", &dungeon_options::room_rows, "The height of a room's floor"}.from(2),
    option{"loop_chance", &dungeon_options::loop_chance, "Of a second way between two rooms"},
    option{"dead_end_chance", &dungeon_options::dead_end_chance, "Of a corridor that stops short"},
    option{"junction_chance", &dungeon_options::junction_chance, "That corridors meet in place of a room"},
    option{"shape_chance", &dungeon_options::shape_chance, "That a large room has cut corners or pillars"});

} // namespace seedmason
