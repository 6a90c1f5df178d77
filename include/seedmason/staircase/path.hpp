#pragma once

#include "../rng/basic_rng.hpp"
#include "flight.hpp"
#include "lap.hpp"
#include "plan.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// A place on the path that one key decides. It stands on the first turn that no flight has held yet.
class staircase_path {
public:
    /// `stages` must outlive the path.
    staircase_path(const std::vector<path_stage>& stages, std::uint64_t key)
        : stages_{&stages}, key_{key}, runs_{key} {
        start_at_bottom();
    }

    /// Gives `shape` its first foothold and its turns, from `first_row` up to its `end_row`. It is quickest
    /// when the last flight ended at `first_row`.
    void trace(std::int64_t first_row, staircase_flight& shape) {
        if (first_row != walked_to_) {
            seek(first_row);
        }
        // The run that ends at `turn_` passes through `first_row`, against the turn's own heading.
        shape.first.row = first_row;
        shape.first.column =
            rule().column_of(turn_) + turn_.heading * static_cast<int>(turn_.row - first_row);
        shape.first.direction = -turn_.heading;
        shape.turns.fill(0);
        walk_to(shape.end_row, [&shape](std::int64_t row) {
            shape.turns[staircase_flight::place_of(row)] = staircase_flight::reversal;
        });
    }

private:
    const run_rule& rule() const { return stage_->rule; }

    /// Goes to the first turn at or above `end_row`, and reports the row of each turn that it leaves.
    template <class OnTurn>
    void walk_to(std::int64_t end_row, OnTurn on_turn) {
        while (turn_.row < end_row) {
            const std::int64_t stop = lesser(end_row, stage_->end_row);
            rule().with_draw([&](auto draw) {
                const auto draw_and_steer = [this, draw](rng& runs, const staircase_turn& turn) {
                    return steer_home(rule(), turn, home_, draw(runs, turn));
                };
                return turn_.row < homing_from_ ? take_runs(lesser(stop, homing_from_), draw, on_turn)
                                                : take_runs(lesser(stop, home_.row), draw_and_steer, on_turn);
            });
            if (turn_.row >= stage_->end_row) {
                start_stage();
            } else if (turn_.row == home_.row) {
                start_lap(turn_.row);
            }
        }
        walked_to_ = end_row;
    }

    /// The inner loop of `walk_to`. It stands apart, on locals, so that all of it stays in registers.
    template <class Draw, class OnTurn>
    SEEDMASON_NOINLINE void take_runs(std::int64_t stop, Draw draw_extra, OnTurn on_turn) {
        const run_rule& current = rule();
        staircase_turn turn = turn_;
        rng runs = runs_;
        while (turn.row < stop) {
            on_turn(turn.row);
            current.take_run(turn, draw_extra(runs, turn));
        }
        turn_ = turn;
        runs_ = runs;
    }

    /// Walks part of one lap in each stage on the way.
    SEEDMASON_NOINLINE void seek(std::int64_t row) {
        if (row < walked_to_ && row < stage_start_) {
            start_at_bottom();
        } else if (row < walked_to_) {
            start_lap(stage_start_);
        }
        while (turn_.row < row) {
            const std::int64_t goal = lesser(row, stage_->end_row);
            if (goal > home_.row) {
                start_lap(goal - 1 - (goal - 1 - stage_start_) % lap_rows(rule()));
            }
            walk_to(goal, [](std::int64_t /*row*/) {});
        }
    }

    void start_at_bottom() {
        stage_ = &stages_->front();
        turn_ = {0, rng{key_}.derive("start").between(1, rule().places()), 1};
        start_stage();
    }

    /// A stage takes over at its first turn. If its shortest run does not fit there, the run that leads into
    /// the stage goes on until it does.
    SEEDMASON_NOINLINE void start_stage() {
        int room = rule().room(turn_);
        stage_ = &stage_holding(*stages_, turn_.row);
        while (room < rule().shortest) {
            const auto steps = lesser<std::int64_t>(rule().shortest - room, stage_->end_row - turn_.row);
            room += static_cast<int>(steps);
            turn_.row += steps;
            stage_ = &stage_holding(*stages_, turn_.row);
        }
        turn_.fits = room - rule().shortest + 1;
        home_ = turn_;
        stage_start_ = turn_.row;
        start_lap(stage_start_);
    }

    SEEDMASON_NOINLINE void start_lap(std::int64_t row) {
        turn_ = {row, home_.fits, home_.heading};
        home_.row = row + lap_rows(rule());
        homing_from_ = home_.row - homing_rows(rule());
        runs_ = rng{key_}.derive("runs", row);
    }

    const std::vector<path_stage>* stages_;
    std::uint64_t key_;
    const path_stage* stage_ = nullptr;
    std::int64_t stage_start_ = 0; // The row of the stage's first turn.
    staircase_turn turn_;
    staircase_turn home_; // Where this lap ends.
    std::int64_t homing_from_ = 0;
    std::int64_t walked_to_ = 0;
    rng runs_;
};

} // namespace seedmason::detail
