#pragma once

/// A description of every options struct: each option's name, its member and a line of help.
///
///     sm::for_each_option<sm::board_options>([&](const auto& option) {
///         add_control(option.name, option.help, level.*option.member);
///     });
///
/// `json.hpp` and the schemas are made from it, and so can an editor of your own. No generator includes it.

#include "describe/board.hpp"
#include "describe/description.hpp"
#include "describe/polyomino.hpp"
#include "describe/room_map.hpp"
#include "describe/staircase.hpp"
