#pragma once

#include "../../rng/basic_rng.hpp"
#include "kinds.hpp"

#include <cstdint>

namespace seedmason::detail::placement {

/// Calls `choose(index, counts)` to set each kind's count from those that it may have. Keys go last, and
/// their counts start at enough for their doors.
template <class Choose>
void choose_counts(const board_options& options, kind_states& states, Choose choose) {
    for (const bool keys : {false, true}) {
        for (int index = 0; index < size_of(states); ++index) {
            if (states[index].is_key() != keys) {
                continue;
            }
            std::int64_t doors = 0;
            for (const int door : states[index].shut_doors) {
                doors += states[door].key == index ? states[door].groups : 0;
            }
            const range counts = kind_of(options, index).count;
            choose(index, range{greater(counts.low, static_cast<int>(doors)), counts.high});
        }
    }
}

inline void draw_counts(const board_options& options, kind_states& states, rng& source) {
    choose_counts(options, states, [&](int index, range counts) {
        const object_kind& kind = kind_of(options, index);
        kind_state& state = states[index];
        state.groups =
            counts.low < counts.high && !kind.density ? source.between(counts.low, counts.high) : counts.low;
        state.group_sizes = kind.group;
        state.size_seed = kind.group.low < kind.group.high ? source.bits64() : 0;
    });
}

} // namespace seedmason::detail::placement
