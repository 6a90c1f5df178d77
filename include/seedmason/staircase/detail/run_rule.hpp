#pragma once

#include "../../rng/basic_rng.hpp"
#include "../options.hpp"
#include "waiting_time.hpp"

#include <cstdint>

namespace seedmason::detail {

/// A brick on which the path turns, and so a run starts.
struct staircase_turn {
    std::int64_t row = 0;
    int heading = 1; ///< The direction of the run that starts here.
    int columns_behind = 0;
    int columns_ahead = 0;

    int column() const { return heading > 0 ? columns_behind : columns_ahead; }

    /// The turn at the other end of a run of `steps`.
    staircase_turn after(int steps) const {
        return {row + steps, -heading, columns_ahead - steps, columns_behind + steps};
    }
};

/// How a stage draws its runs. `runs`, `turn_chance` and `fixed` all come down to this one form.
///
/// A run leaves at least its own length for the next, so `shortest` always fits.
struct run_rule {
    int width; ///< The steps from edge to edge.
    int shortest;
    int longest;
    std::int64_t turn_odds = 0; ///< 0 when lengths are uniform.
    waiting_time steps_to_turn;

    run_rule(const staircase_stage& stage, int columns)
        : width{columns - 1}, shortest{width}, longest{width} {
        if (stage.turn_chance) {
            turn_odds = static_cast<std::int64_t>(probability_threshold(*stage.turn_chance));
        } else if (!stage.fixed) {
            shortest = stage.runs.low;
            longest = lesser(stage.runs.high, width);
        }
        if (turn_odds != 0) {
            shortest = 1;
            steps_to_turn = waiting_time{turn_odds};
        }
    }

    bool draws_like(const run_rule& other) const {
        return shortest == other.shortest && longest == other.longest && turn_odds == other.turn_odds;
    }

    /// The steps to the next turning column. It draws among the legal ones, so it never redraws.
    SEEDMASON_ALWAYS_INLINE int draw_run(rng& source, const staircase_turn& from) const {
        const auto up_to = [&](int most) {
            return shortest + static_cast<int>(source.below(static_cast<std::uint32_t>(most - shortest + 1)));
        };
        if (turn_odds != 0) {
            return static_cast<int>(lesser<std::int64_t>(1 + steps_to_turn.draw(source), from.columns_ahead));
        }
        // Each draw waits for the one before it, so a needless comparison shows.
        return longest == width ? up_to(from.columns_ahead) : up_to(lesser(longest, from.columns_ahead));
    }

    /// The number of columns from which the shortest run fits.
    int places() const { return width - shortest + 1; }

    /// The rows that `runs` runs climb on average, up to 2^16 of them.
    std::int64_t mean_rows(std::int64_t runs) const {
        if (turn_odds != 0) {
            // One brick in `width` is at an edge and must turn. The others turn by chance.
            return runs * (width * certain_odds / (certain_odds + (width - 1) * turn_odds));
        }
        // The mean of L from `shortest` to `longest`, weighted by the columns - L places where it fits.
        const std::int64_t spread = longest - shortest;
        return runs * shortest + runs * spread * (3 * std::int64_t{places()} - 2 * spread - 1) /
                                     (3 * (2 * std::int64_t{places()} - spread));
    }
};

} // namespace seedmason::detail
