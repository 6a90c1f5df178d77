#pragma once

// What the text and the SVG of a room map have in common.

#include "../room_map/map.hpp"
#include "../room_map/progress.hpp"

#include <string>
#include <string_view>

namespace seedmason::detail {

/// One character for each kind: the first letter of its name that no earlier kind took, or else any spare
/// one.
inline std::string room_kind_letters(const room_map& map) {
    std::string letters;
    for (const std::string& name : map.kind_names()) {
        for (const char c : name + "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") {
            const char capital = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
            const bool plain = (capital >= 'A' && capital <= 'Z') || (capital >= '0' && capital <= '9');
            if (plain && letters.find(capital) == std::string::npos) {
                letters += capital;
                break;
            }
        }
    }
    return letters;
}

inline int fullest_layer_size(const room_map& map) {
    int fullest = 0;
    for (int layer = 0; layer < map.layers(); ++layer) {
        fullest = greater(fullest, map.layer(layer).size());
    }
    return fullest;
}

/// With no progress to show, every room is drawn as still reachable.
inline room_state shown_state(const room_progress* progress, int id) {
    return progress == nullptr ? room_state::reachable : progress->state(id);
}

} // namespace seedmason::detail
