#pragma once

// What makes `skip_to` quick. A section's path is a chain of laps. Every lap climbs the same number of rows,
// ends on the column and direction that it started with, and has its own random stream. So any lap can be
// walked without the ones below it. Runs are drawn freely, and only one that would make the lap's end
// unreachable is replaced.

#include "run_rule.hpp"

#include <cstdint>
#include <optional>

namespace seedmason::detail {

/// About how many runs a lap has. More would make a skip slower, and a replaced run rarer.
inline constexpr std::int64_t runs_per_lap = 65536;

/// Even, since a lap takes as many steps left as right.
inline std::int64_t lap_rows(const run_rule& rule) {
    return 2 * rule.mean_rows(runs_per_lap / 2);
}

/// With more rows than this left in a lap, any run leaves its end reachable: enough runs remain for their
/// spread of lengths to cross the staircase, and to make up any remainder of rows.
inline std::int64_t homing_rows(const run_rule& rule) {
    const std::int64_t width = rule.width;
    const std::int64_t runs_each_way = 4 * width / greater(rule.longest - rule.shortest, 1) + 4;
    return 2 * (runs_each_way * rule.shortest + width);
}

/// The first run of a way from one turn to `home`, the last turn of its lap. Nothing if there is no way.
///
/// It tries the way with the most runs that `shortest` allows, which is exact. When each run is as long as
/// the later ones allow, an edge can cut only the first one short: a run of `longest`, or one that ends at an
/// edge, leaves space for `longest` again.
inline std::optional<int> first_run_home(const run_rule& rule, const staircase_turn& from,
                                         const staircase_turn& home) {
    // "Ahead" is the direction of the first run.
    const std::int64_t rows = home.row - from.row;
    const std::int64_t steps_ahead = (rows + std::int64_t{from.direction} * (home.column - from.column)) / 2;
    const std::int64_t steps_back = rows - steps_ahead;
    const int odd_run = from.direction == home.direction ? 0 : 1;
    const std::int64_t runs_back = lesser(steps_ahead / rule.shortest - odd_run, steps_back / rule.shortest);
    const std::int64_t runs_ahead = runs_back + odd_run;
    if (steps_ahead < 0 || steps_back < 0 || runs_back < 0) {
        return std::nullopt;
    }
    const std::int64_t longest_first = lesser(rule.longest, rule.steps_to_edge(from));
    const std::int64_t most_ahead = runs_ahead == 0 ? 0 : longest_first + (runs_ahead - 1) * rule.longest;
    if (steps_ahead > most_ahead || steps_back > runs_back * rule.longest) {
        return std::nullopt;
    }
    return static_cast<int>(lesser(longest_first, steps_ahead - (runs_ahead - 1) * rule.shortest));
}

/// The run from `from`: `drawn` if `home` can still be reached after it, and otherwise one near `drawn` after
/// which it can.
inline int steer_home(const run_rule& rule, staircase_turn from, staircase_turn home, int drawn) {
    const auto leads_home = [&](int steps) { return first_run_home(rule, from.after(steps), home); };
    if (leads_home(drawn)) {
        return drawn;
    }
    // This run would do, but it tends to be the shortest, and the lap would end in a long jitter.
    int good = first_run_home(rule, from, home).value_or(drawn);
    for (int bad = drawn; (bad - good) / 2 != 0;) {
        const int middle = good + (bad - good) / 2;
        (leads_home(middle) ? good : bad) = middle;
    }
    return good;
}

} // namespace seedmason::detail
