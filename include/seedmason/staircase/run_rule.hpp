#pragma once

#include "../rng/basic_rng.hpp"
#include "options.hpp"
#include "waiting_time.hpp"

#include <cstdint>

namespace seedmason::detail {

/// A brick on which the path turns, and so a run starts.
struct staircase_turn {
    std::int64_t row = 0;
    int fits = 1;    ///< How many lengths fit before the edge ahead, from the rule's shortest up.
    int heading = 1; ///< The direction of the run that starts here.
};

/// How a stage draws its runs. `runs`, `turn_chance` and `fixed` all come down to this one form.
///
/// A run leaves at least its own length as room for the next, so `shortest` always fits.
struct run_rule {
    int width; ///< The steps from edge to edge.
    int shortest;
    int longest;
    std::int64_t turn_odds = 0; ///< 0 when lengths are uniform.
    waiting_time steps_to_turn;
    int fits_both_ways = 0; ///< The `fits` at the two ends of a shortest run add up to this.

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
        fits_both_ways = places() + 1;
    }

    bool draws_like(const run_rule& other) const {
        return shortest == other.shortest && longest == other.longest && turn_odds == other.turn_odds;
    }

    /// Returns `use(draw)`, where `draw(source, start)` is how much longer than `shortest` the run from
    /// `start` is. A loop inside `use` does not ask again which kind of rule this is.
    template <class Use>
    auto with_draw(Use use) const {
        const int lengths = longest - shortest + 1;
        if (turn_odds != 0) {
            return use([this](rng& source, const staircase_turn& start) {
                return static_cast<int>(lesser<std::int64_t>(steps_to_turn.draw(source), start.fits - 1));
            });
        }
        if (longest == width) { // Each draw waits for the one before it, so a needless comparison shows.
            return use([](rng& source, const staircase_turn& start) {
                return static_cast<int>(source.below(static_cast<std::uint32_t>(start.fits)));
            });
        }
        return use([lengths](rng& source, const staircase_turn& start) {
            return static_cast<int>(source.below(static_cast<std::uint32_t>(lesser(lengths, start.fits))));
        });
    }

    /// Moves `turn` to the other end of its run.
    void take_run(staircase_turn& turn, int extra) const {
        turn.row += shortest + extra;
        turn.fits = (fits_both_ways - turn.fits) + extra;
        turn.heading = -turn.heading;
    }

    /// The number of columns from which the shortest run fits.
    int places() const { return width - shortest + 1; }

    /// The steps from `turn` to the edge ahead.
    int room(const staircase_turn& turn) const { return shortest + turn.fits - 1; }

    int column_of(const staircase_turn& turn) const {
        return turn.heading > 0 ? width - room(turn) : room(turn);
    }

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
