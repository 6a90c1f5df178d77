#pragma once

// How pictures show a board's kinds: a letter, a caption and perhaps an icon.

#include "../../board/board.hpp"
#include "letters.hpp"
#include "svg.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

/// A letter for each kind, and a capital for a blocker.
inline std::string board_letters(const board& level) {
    std::string letters;
    for (const board_kind& kind : level.kinds()) {
        letters += letter_for(kind.name, kind.blocks ? capitals : small_letters, letters);
    }
    return letters;
}

/// "enemy 4", or "enemy 4 of 9" when a best-effort kind fell short, or play has removed some.
inline std::string board_caption(const board_kind& kind) {
    return concat(kind.name, ' ', kind.placed, kind.placed < kind.wanted ? concat(" of ", kind.wanted) : "");
}

enum class icon_use {
    on_each_object,
    as_light,  ///< It also brightens the floor round it.
    as_liquid, ///< Its cells flow together.
};

/// Two SVG paths in a 20 x 20 square round (0, 0): the `shape`, and a `detail` over it.
struct board_icon {
    std::string_view names; ///< Each between spaces.
    std::string_view colour;
    std::string_view shape;
    std::string_view detail_colour;
    std::string_view detail;
    icon_use use = icon_use::on_each_object;
};

inline constexpr board_icon door_icon{"", "", "M-9 10V-2a9 8 0 0 1 18 0V10z", "#4a3413",
                                      "M-1.2 1.4a2.8 2.8 0 1 1 2.4 0L2.2 7H-2.2z"};
inline constexpr board_icon key_icon{"", "", "M-0.4-1.6H10V6H7V1.6H5.5V5H2.5V1.6H-0.4a5 5 0 1 1 0-3.2z",
                                     palette::card, "M-7.2 0a2 2 0 1 1 0 .1z"};

inline constexpr std::array<board_icon, 13> named_icons{{
    {" torch lamp brazier ", "#ff9f45",
     "M0-9C3-5 5-3 5 0A5 4.5 0 0 1 1.5 4V9h-3V4A5 4.5 0 0 1-5 0C-5-3-1-4 0-9z", "#fff1b8",
     "M0-3.5C4 1 2 3 0 3S-4 1 0-3.5z", icon_use::as_light},
    {" crystal gem ", "#7fe3e0", "M1-9 5-4 3 4 8-1 8 4 4 8H-4L-8 2-7-2-3 2-3-4z", "#e3fffe",
     "M1-9 0 8H-1L-3-4z", icon_use::as_light},
    {" chest treasure ", "#c98545", "M-8.5 7V-2q0-5 5-5h7q5 0 5 5V7z", palette::gold,
     "M-8.5-1.5h17v2h-6v3.5h-5V.5h-6z"},
    {" water pool lake ", "#3b7fc4", "M-8-8H8V8H-8z", "#86c1f5", "M-5 0q2.5-3 5 0t5 0v1.4q-2.5 3-5 0t-5 0z",
     icon_use::as_liquid},
    {" lava ", "#e0562f", "M-8-8H8V8H-8z", "#ffc266", "M-5 0q2.5-3 5 0t5 0v1.4q-2.5 3-5 0t-5 0z",
     icon_use::as_liquid},
    {" trap spikes ", "#c79bf5", "M-8 5-5.3-4-2.7 5 0-7 2.7 5 5.3-4 8 5z", "#7d62a8", "M-8.5 5h17v2.5h-17z"},
    {" boulder rock rubble ", "#9aa3b5", "M-9 3-6-5 0-8 6-6 9 2 7 8H-6z", "#737d93", "M9 2 7 8H-6L-9 3 1 4z"},
    {" mushroom fungus ", "#7ed491", "M-8 1a8 8 0 0 1 16 0z", "#e6f3d9",
     "M-2 1h4l1 7h-6zM-4-2.5a1.5 1.5 0 1 1 0 .1z"},
    {" guard knight ", "#f2695e", "M0-9 8-6.5V0Q8 6 0 9.5Q-8 6-8 0V-6.5z", "#ffe3df",
     "M-1.2-6h2.4v3.5h3.8v2.4H1.2V6h-2.4V-.1H-5v-2.4h3.8z"},
    {" troll ogre boss ", "#f2695e", "M-9-9-4-6H4L9-9 8 2Q8 9 0 9T-8 2z", palette::card,
     "M-6-2-1 0-5 2zM6-2 1 0 5 2zM-3 4.5h6v1.6h-6z"},
    {" rat mouse ", "#e8a7a0", "M9 4Q6-1 4-2a2.6 2.6 0 1 0-3.5-1Q-6-4-6 3Q-9 2-8-3h-1.3Q-11 4-5 5z",
     palette::card, "M4 1.5a1 1 0 1 1 0 .1z"},
    {" bat ", "#c79bf5",
     "M0 6Q-2 1-4 3Q-6 0-9.5 2Q-9-5-5-6Q-4-2-2-2V-5L0-3 2-5V-2Q4-2 5-6Q9-5 9.5 2Q6 0 4 3Q2 1 0 6z", "", ""},
    {" tomb grave altar ", "#a9b1c4", "M-8-8H8V8H-8z", "#6b748b",
     "M-1.2-6h2.4v3h3v2.4h-3V6h-2.4V-.6h-3V-3h3z"},
}};

/// A lock is a kind of key and its doors. Each has a colour, in the order of their first doors: gold, silver,
/// and then brighter ones.
inline board_icon in_lock_colour(board_icon icon, span<const board_kind> kinds, int key) {
    std::vector<int> keys;
    for (const board_kind& door : kinds) {
        if (door.key && std::find(keys.begin(), keys.end(), door.key) == keys.end()) {
            keys.push_back(*door.key);
        }
    }
    const auto lock = std::find(keys.begin(), keys.end(), key) - keys.begin();
    icon.colour = palette::accent(to_size(lock), {2, 11, 1, 6, 3, 4, 0, 7, 8, 5, 9, 10});
    return icon;
}

/// A door and its key are known by their roles, and other kinds by name. None means a plain square or disc.
inline std::optional<board_icon> icon_of(const board& level, int kind) {
    const span<const board_kind> kinds = level.kinds();
    if (const std::optional<int> key = kinds[kind].key) {
        return in_lock_colour(door_icon, kinds, *key);
    }
    if (std::any_of(kinds.begin(), kinds.end(), [&](const board_kind& door) { return door.key == kind; })) {
        return in_lock_colour(key_icon, kinds, kind);
    }
    for (const board_icon& icon : named_icons) {
        if (icon.names.find(' ' + kinds[kind].name + ' ') != std::string_view::npos) {
            return icon;
        }
    }
    return std::nullopt;
}

} // namespace seedmason::detail
