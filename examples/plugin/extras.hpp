#pragma once

#include <seedmason/describe.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace sm = seedmason;

namespace plugin {

/// What a host may ask for besides the result. Each of the first seven adds that key to the reply.
struct extras {
    bool options = false;
    bool text = false;
    bool svg = false;
    bool tiled = false;
    bool snapshot = false;
    bool exit_steps = false;
    bool microseconds = false;
    bool generate = true;
    int random_items = 0;
    std::int64_t first_row = 0;
    int rows = 32;
    sm::direction climb = sm::direction::minus_y;
    std::optional<std::vector<int>> path{};
};

} // namespace plugin

template <>
inline constexpr auto sm::description<sm::direction> = sm::describe("direction", "plus_y", "minus_y",
                                                                    "plus_x", "minus_x");

template <>
inline constexpr auto sm::description<plugin::extras> = sm::describe(
    "extras", sm::option{"options", &plugin::extras::options, "The options as read, as the text of a file"},
    sm::option{"text", &plugin::extras::text, "A picture in plain text"},
    sm::option{"svg", &plugin::extras::svg, "A picture in SVG"},
    sm::option{"tiled", &plugin::extras::tiled, "A board as a Tiled map, and its tileset"},
    sm::option{"snapshot", &plugin::extras::snapshot, "A save that C++ can restore"},
    sm::option{"exit_steps", &plugin::extras::exit_steps, "A board's shortest walk to the exit, doors open"},
    sm::option{"microseconds", &plugin::extras::microseconds, "The time that generating alone takes"},
    sm::option{"generate", &plugin::extras::generate, "When off, the options are only read"},
    sm::option{"random_items", &plugin::extras::random_items, "More items to pack, made from the seed"}.from(
        0),
    sm::option{"first_row", &plugin::extras::first_row, "The lowest row of a staircase to give"}.from(0),
    sm::option{"rows", &plugin::extras::rows, "How many rows of a staircase to give"}.from(1),
    sm::option{"climb", &plugin::extras::climb, "The way that a room map's layers run in its pictures"},
    sm::option{"path", &plugin::extras::path, "The rooms walked so far, to show in those pictures"}.from(0));
