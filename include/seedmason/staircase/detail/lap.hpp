#pragma once

// What makes `skip_to` quick. A stage's path is a chain of laps. Every lap climbs the same number of rows,
// ends on the column and heading that it started with, and has its own random stream. So any lap can be
// walked without the ones below it. Runs are drawn freely, and only one that would make the lap's end
// unreachable is replaced.

#include "run_rule.hpp"

#include <cstdint>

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

/// The way from one turn to `home`, the last turn of its lap, in as many runs as `shortest` allows.
class way_home {
public:
    way_home(const run_rule& rule, const staircase_turn& from, const staircase_turn& home)
        : shortest_{rule.shortest}, longest_{rule.longest}, first_at_most_{
                                                                lesser(rule.longest, from.columns_ahead)} {
        const std::int64_t rows = home.row - from.row;
        steps_ahead_ = (rows + std::int64_t{from.heading} * (home.column() - from.column())) / 2;
        steps_back_ = rows - steps_ahead_;
        const int odd_run = from.heading == home.heading ? 0 : 1;
        runs_back_ = lesser(steps_ahead_ / shortest_ - odd_run, steps_back_ / shortest_);
        runs_ahead_ = runs_back_ + odd_run;
    }

    /// Exact. When each run is as long as the later ones allow, an edge can cut only the first one short: a
    /// run of `longest`, or one that ends at an edge, leaves room for `longest` again.
    bool exists() const {
        if (steps_ahead_ < 0 || steps_back_ < 0 || runs_back_ < 0) {
            return false;
        }
        const std::int64_t most_ahead = runs_ahead_ == 0 ? 0 : first_at_most_ + (runs_ahead_ - 1) * longest_;
        return steps_ahead_ <= most_ahead && steps_back_ <= runs_back_ * longest_;
    }

    /// A run after which the way still exists.
    int first_run() const {
        return static_cast<int>(lesser(first_at_most_, steps_ahead_ - (runs_ahead_ - 1) * shortest_));
    }

private:
    std::int64_t shortest_;
    std::int64_t longest_;
    std::int64_t first_at_most_;
    std::int64_t steps_ahead_ = 0; // "Ahead" is the first turn's heading.
    std::int64_t steps_back_ = 0;
    std::int64_t runs_ahead_ = 0;
    std::int64_t runs_back_ = 0;
};

/// The run from `from`: `drawn` if `home` can still be reached after it, and otherwise one near `drawn` after
/// which it can.
inline int steer_home(const run_rule& rule, const staircase_turn& from, const staircase_turn& home,
                      int drawn) {
    const auto leads_home = [&](int steps) { return way_home{rule, from.after(steps), home}.exists(); };
    if (leads_home(drawn)) {
        return drawn;
    }
    // The way's own first run would do, but it tends to be the shortest, and the lap would end in a long
    // jitter.
    int good = way_home{rule, from, home}.first_run();
    for (int bad = drawn; (bad - good) / 2 != 0;) {
        const int middle = good + (bad - good) / 2;
        (leads_home(middle) ? good : bad) = middle;
    }
    return good;
}

} // namespace seedmason::detail
