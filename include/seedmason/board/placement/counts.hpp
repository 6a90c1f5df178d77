#pragma once

// How many of each kind a board is to have: drawn from a seed, or set to an extreme for a trial.

#include "../../rng/basic_rng.hpp"
#include "kinds.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace seedmason::detail::placement {

/// Calls `choose(index, counts)` to set each kind's count from those that it may have. Keys go last, and
/// their counts start at enough for their doors.
template <class Choose>
void choose_counts(const board_options& options, std::vector<kind_state>& states, Choose choose) {
    for (const bool keys : {false, true}) {
        for (int index = 0; index < size_of(states); ++index) {
            if (states[to_size(index)].shut_doors.empty() == keys) {
                continue;
            }
            std::int64_t doors = 0;
            for (const int door : states[to_size(index)].shut_doors) {
                doors += states[to_size(door)].key == index ? states[to_size(door)].groups : 0;
            }
            const range counts = options.kinds[to_size(index)].count;
            choose(index, range{greater(counts.low, static_cast<int>(doors)), counts.high});
        }
    }
}

inline void draw_counts(const board_options& options, std::vector<kind_state>& states, rng& source) {
    choose_counts(options, states, [&](int index, range counts) {
        const object_kind& kind = options.kinds[to_size(index)];
        kind_state& state = states[to_size(index)];
        state.groups =
            counts.low < counts.high && !kind.density ? source.between(counts.low, counts.high) : counts.low;
        state.group_sizes = kind.group;
        state.size_key = kind.group.low < kind.group.high ? source.bits64() : 0;
    });
}

inline bool count_varies(const object_kind& kind) {
    return (!kind.density && kind.count.low < kind.count.high) || kind.group.low < kind.group.high;
}

/// Whether fewer of a kind can make another rule harder: blockers make detours and chokepoints, and
/// `close_to` needs something to be close to. Fewer doors allow fewer keys.
inline bool helps_others(const board_options& options, int index) {
    const object_kind& helper = options.kinds[to_size(index)];
    const auto depends_on_it = [&](const object_kind& kind) {
        return (helper.blocks && (kind.min_steps > 1 || !kind.opened_by.empty())) ||
               std::any_of(kind.close_to.begin(), kind.close_to.end(), [&](const kind_distance& other) {
                   return other.kind == helper.name || other.kind == helper.opened_by;
               });
    };
    return count_varies(helper) && ((helper.blocks && options.exit.place == exit_place::at_least) ||
                                    std::any_of(options.kinds.begin(), options.kinds.end(), depends_on_it));
}

/// In place of one scarce kind: all those that help others.
inline constexpr int every_helper = -2;

/// Gives the kind `scarce` its lowest count, and the others their highest.
inline void set_extreme_counts(const board_options& options, std::vector<kind_state>& states, int scarce) {
    choose_counts(options, states, [&](int index, range counts) {
        const bool is_scarce = scarce == every_helper ? helps_others(options, index) : scarce == index;
        const range sizes = options.kinds[to_size(index)].group;
        states[to_size(index)].groups = is_scarce ? counts.low : counts.high;
        states[to_size(index)].group_sizes = range{is_scarce ? sizes.low : sizes.high};
    });
}

} // namespace seedmason::detail::placement
