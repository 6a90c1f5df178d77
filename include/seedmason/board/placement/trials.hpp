#pragma once

// A trial makes a few boards from seeds of its own, to refuse options that work too rarely. So that counts
// stay uniform, options must also work at their hardest: with the highest count of every kind, and with the
// lowest of the kinds that others depend on, alone and together.

#include "attempt_loop.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace seedmason::detail::placement {

inline bool count_varies(const object_kind& kind) {
    return (!kind.density && kind.count.low < kind.count.high) || kind.group.low < kind.group.high;
}

/// Whether fewer of a kind can make another rule harder: blockers make detours and chokepoints, and
/// `close_to` needs something to be close to. Fewer doors allow fewer keys.
inline bool is_depended_on(const board_options& options, const object_kind& needed) {
    const auto names_it = [&](const kind_distance& other) {
        return other.kind == needed.name || other.kind == needed.opened_by;
    };
    bool found = needed.blocks && options.exit.place == exit_place::at_least;
    for (const object_kind& kind : options.kinds) {
        found = found || (needed.blocks && (kind.min_steps > 1 || !kind.opened_by.empty())) ||
                std::any_of(kind.close_to.begin(), kind.close_to.end(), names_it);
    }
    return found && count_varies(needed);
}

/// In place of one scarce kind: all those that others depend on.
inline constexpr int all_depended_on = -2;

/// Gives the kind `scarce` its lowest count, and the others their highest.
inline void set_extreme_counts(const board_options& options, kind_states& states, int scarce) {
    choose_counts(options, states, [&](int index, range counts) {
        const object_kind& kind = kind_of(options, index);
        const bool is_scarce = scarce == all_depended_on ? is_depended_on(options, kind) : scarce == index;
        states[index].groups = is_scarce ? counts.low : counts.high;
        states[index].group_sizes = range{is_scarce ? kind.group.low : kind.group.high};
    });
}

inline std::string describe_scarcity(const board_options& options, int scarce) {
    if (scarce < 0) {
        return scarce == no_kind ? "" : " with the lowest counts of the kinds that it depends on";
    }
    return " with the lowest count of " + entry_label("kind", to_size(scarce), kind_of(options, scarce).name);
}

inline result<void> run_trial(attempt_loop& loop, const board_options& options, int scarce,
                              bool draws_counts) {
    rng source = rng{scarce}.derive(draws_counts ? 1 : 0);
    std::vector<unmet_rule> unmet;
    for (int successes = 0, misses = 0; successes < attempt_budget::trial_successes;) {
        if (draws_counts) {
            draw_counts(options, loop.draft.kinds, source);
        } else {
            set_extreme_counts(options, loop.draft.kinds, scarce);
        }
        if (loop.run_round(options, source, &unmet)) {
            ++successes;
        } else if (++misses >= loop.budget().misses_per_success * (successes + 1)) {
            return blame(options, unmet, describe_scarcity(options, scarce));
        }
    }
    return {};
}

inline result<void> run_trials(attempt_loop& loop, const board_options& options) {
    const bool counts_vary = std::any_of(options.kinds.begin(), options.kinds.end(), count_varies);
    result<void> verdict = counts_vary ? run_trial(loop, options, no_kind, true) : result<void>{};
    verdict = verdict ? run_trial(loop, options, no_kind, false) : verdict;
    int depended_on = 0;
    for (int kind = 0; verdict && kind < size_of(options.kinds); ++kind) {
        if (is_depended_on(options, kind_of(options, kind))) {
            ++depended_on;
            verdict = run_trial(loop, options, kind, false);
        }
    }
    return verdict && depended_on > 1 ? run_trial(loop, options, all_depended_on, false) : verdict;
}

} // namespace seedmason::detail::placement
