#pragma once

#include "../board.hpp"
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

template <>
inline constexpr auto description<movement> = describe("movement", "four_way", "eight_way",
                                                       "eight_way_no_corners");

template <>
inline constexpr auto description<exit_place> = describe("exit_place", "far_corner", "given_cell", "farthest",
                                                         "at_least");

template <>
inline constexpr auto description<exit_rule> = describe(
    "exit_rule", option{"place", &exit_rule::place, "How the exit's cell is chosen"},
    option{"cell", &exit_rule::cell, "The exit's column and row"}.required().only_for("given_cell"),
    option{"steps", &exit_rule::steps, "The shortest walk from the start"}.from(0).required().only_for(
        "at_least"));

template <>
inline constexpr auto description<spot> = describe("spot", "anywhere", "beside_wall", "dead_end", "corridor",
                                                   "open", "room", "doorway", "room_wall");

template <>
inline constexpr auto
    description<kind_distance> = describe("kind_distance",
                                          option{"kind", &kind_distance::kind, "The other kind's name"},
                                          option{"distance", &kind_distance::distance, "In cells"}.from(1));

template <>
inline constexpr auto description<object_kind> = describe(
    "object_kind", option{"name", &object_kind::name, "Unlike the other kinds' names"},
    option{"count", &object_kind::count, "How many a board has, or how many groups"}.from(0).unless(
        "density"),
    option{"blocks", &object_kind::blocks, "Stops walking, as a wall does"},
    option{"variants", &object_kind::variants, "How many looks it has"}.from(1),
    option{"variant_weights", &object_kind::variant_weights, "One for each look; none means alike"}.from(0),
    option{"density", &object_kind::density, "When set, a share of the cells in place of a count"},
    option{"min_steps", &object_kind::min_steps, "The shortest walk from the start"}.from(0),
    option{"spacing", &object_kind::spacing, "The least distance between two of this kind"}.from(0),
    option{"best_effort", &object_kind::best_effort, "Place as many as fit, instead of failing"},
    option{"where", &object_kind::where, "The sort of cell that it stands on"},
    option{"area", &object_kind::area, "A drawing of the whole board, with # where it may stand"},
    option{"close_to", &object_kind::close_to, "It is within so many steps of one of each of these kinds"},
    option{"away_from", &object_kind::away_from, "It is at least so far from all of these kinds"},
    option{"group", &object_kind::group, "How many stand together, edge to edge"}.from(1),
    option{"footprint", &object_kind::footprint, "The cells that one object covers, drawn in #"},
    option{"approachable", &object_kind::approachable, "For a blocker: the player can stand beside it"},
    option{"avoidable", &object_kind::avoidable, "For a trap: the player never has to step on it"},
    option{"opened_by", &object_kind::opened_by, "Makes it a door, and names the kind of its key"}.ordered(),
    option{"guards_exit", &object_kind::guards_exit, "For a door: it stands between the start and the exit"});

template <>
inline constexpr auto description<board_options> = describe(
    "board_options",
    option{"columns", &board_options::columns, "The width, inside the outer wall"}.from(1).unless(
        "floor cave dungeon"),
    option{"rows", &board_options::rows, "The height, inside the outer wall"}.from(1).unless(
        "floor cave dungeon"),
    option{"margin", &board_options::margin, "Rings at the edge that hold no object"}.from(0),
    option{"kinds", &board_options::kinds, "The kinds of object, and where each may go"},
    option{"floor", &board_options::floor, "Your own level: # is wall and . is floor"}.as(
        notation::level_text),
    option{"keep_clear", &board_options::keep_clear, "Cells that hold no object"},
    option{"moves", &board_options::moves, "How the player walks"},
    option{"start", &board_options::start, "Where the player starts; unset is random"}.as(
        notation::random_if_unset),
    option{"exit", &board_options::exit, "Where the exit goes"},
    option{"floor_variants", &board_options::floor_variants, "How many looks a floor tile has"}.from(1),
    option{"wall_variants", &board_options::wall_variants, "How many looks a wall tile has"}.from(1),
    option{"cave", &board_options::cave, "When set, each seed carves a cave for its floor"}.unless("floor"),
    option{"dungeon", &board_options::dungeon, "When set, each seed carves rooms and corridors"}.unless(
        "floor"));

template <>
inline std::vector<preset<board_options>> presets() {
    return {{"classic", [] { return board_options{}; }},
            {"cave", cave_board_options},
            {"dungeon", dungeon_board_options}};
}

} // namespace seedmason
