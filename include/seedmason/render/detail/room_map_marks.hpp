#pragma once

// What the text and the SVG of a room map have in common.

#include "../../room_map/map.hpp"
#include "../../room_map/progress.hpp"
#include "letters.hpp"

#include <string>

namespace seedmason::detail {

inline std::string room_kind_letters(const room_map& map) {
    std::string letters;
    for (const std::string& name : map.kind_names()) {
        letters += letter_for(name, capitals_and_digits, letters);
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
