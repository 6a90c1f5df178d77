#pragma once

// Draws a room map, or a player's progress through one, with a legend.
//
// `climb` is the way the layers run on a page, whose y goes down: `direction::minus_y` puts the boss at the
// top, and `direction::plus_x` at the right.

#include "../core/viewport.hpp"
#include "../room_map.hpp"
#include "detail/room_map_svg.hpp"
#include "detail/room_map_text.hpp"

#include <string>

namespace seedmason {

/// Plain text, with a letter for each room. Rooms are evenly spaced, without their jitter.
inline std::string to_text(const room_map& map, direction climb = direction::minus_y) {
    return detail::room_map_text{map, nullptr, climb}.draw();
}

/// The same, with visited rooms in `[ ]`, available ones in `( )`, and `*` for those cut off.
inline std::string to_text(const room_progress& progress, direction climb = direction::minus_y) {
    return detail::room_map_text{progress.map(), &progress, climb}.draw();
}

/// An SVG document. Each room is a `<g data-room="ID">`, so that a page can handle clicks.
inline std::string to_svg(const room_map& map, direction climb = direction::minus_y) {
    return detail::room_map_svg{map, nullptr, climb}.draw();
}

/// The same, with the path so far, the choices, and the rooms cut off.
inline std::string to_svg(const room_progress& progress, direction climb = direction::minus_y) {
    return detail::room_map_svg{progress.map(), &progress, climb}.draw();
}

} // namespace seedmason
