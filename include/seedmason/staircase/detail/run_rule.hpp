#pragma once

#include "sections.hpp"
#include "waiting_time.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// A brick on which the path turns, and so a run starts.
struct staircase_turn {
    std::int64_t row = 0;
    int column = 0;
    int direction = 1; ///< Of the run that starts here.

    /// The turn at the other end of a run of `steps`.
    staircase_turn after(int steps) const { return {row + steps, column + direction * steps, -direction}; }
};

/// How a section draws its runs. `runs`, `turn_chance` and `fixed` all come down to this one form.
///
/// A run leaves at least its own length for the next, so `shortest` always fits.
struct run_rule {
    std::int64_t first_row;
    std::int64_t end_row = endless_row;
    int width; ///< The steps from edge to edge.
    int shortest = width;
    int longest = width;
    std::int64_t turn_odds; ///< 0 when lengths are uniform.
    waiting_time steps_to_turn{turn_odds};

    run_rule(const staircase_stage& stage, int columns)
        : first_row{stage.first_row}, width{columns - 1}, turn_odds{odds_of(stage.turn_chance.value_or(0))} {
        if (turn_odds != 0) {
            shortest = 1;
        } else if (!stage.fixed && !stage.turn_chance) {
            shortest = stage.runs.low;
            longest = lesser(stage.runs.high, width);
        }
    }

    bool draws_like(const run_rule& other) const {
        return shortest == other.shortest && longest == other.longest && turn_odds == other.turn_odds;
    }

    int steps_to_edge(const staircase_turn& from) const {
        return from.direction > 0 ? width - from.column : from.column;
    }

    /// The steps to the next turning column. It draws among the legal ones, so it never redraws.
    SEEDMASON_ALWAYS_INLINE int draw_run(rng& source, const staircase_turn& from) const {
        const int most = lesser(longest, steps_to_edge(from));
        if (turn_odds != 0) {
            return static_cast<int>(lesser<std::int64_t>(1 + steps_to_turn.draw(source), most));
        }
        return shortest + static_cast<int>(source.below(static_cast<std::uint32_t>(most - shortest + 1)));
    }

    /// The rows that `runs` runs climb on average, up to 2^16 of them.
    std::int64_t mean_rows(std::int64_t runs) const {
        if (turn_odds != 0) {
            // One brick in `width` is at an edge and must turn. The others turn by chance.
            return runs * (width * certain_odds / (certain_odds + (width - 1) * turn_odds));
        }
        // The mean of L from `shortest` to `longest`, weighted by the columns - L places where it fits.
        const std::int64_t places = width - shortest + 1;
        const std::int64_t spread = longest - shortest;
        return runs * shortest + runs * spread * (3 * places - 2 * spread - 1) / (3 * (2 * places - spread));
    }
};

/// One rule for each section of the path.
inline std::vector<run_rule> make_run_rules(const staircase_options& options) {
    std::vector<run_rule> rules;
    for (int stage = 0; stage < size_of(options.stages); ++stage) {
        run_rule rule{options.stages[to_size(stage)], options.columns};
        if (rules.empty() || !rules.back().draws_like(rule)) {
            rules.push_back(std::move(rule));
        }
        rules.back().end_row = end_of_stage(options, stage);
    }
    return rules;
}

} // namespace seedmason::detail
