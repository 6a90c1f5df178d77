#pragma once

#include "../../rng/basic_rng.hpp"
#include "lap.hpp"
#include "plan.hpp"
#include "window.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// Walks the path that one key decides, from turning column to turning column.
class zigzag {
public:
    /// `sections` must outlive the path.
    zigzag(const std::vector<path_section>& sections, std::uint64_t key)
        : sections_{&sections}, key_{key}, runs_{key} {
        start_at_bottom();
    }

    /// Gives `window` its first place and its turns, from `first_row` up to its `end_row`. It is quickest
    /// when the last window ended at `first_row`.
    void draw_into(brick_window& window, std::int64_t first_row) {
        if (first_row != walked_to_) {
            skip_to(first_row);
        }
        // The run that ends at `turn_` passes through `first_row`, against the turn's own heading.
        const auto steps_to_turn = static_cast<int>(turn_.row - first_row);
        window.first = {turn_.column() + turn_.heading * steps_to_turn, -turn_.heading, first_row};
        window.turns.fill(0);
        walk_to(window.end_row, [&window](std::int64_t row) {
            window.turns[brick_window::index_of(row)] = brick_window::reversal;
        });
    }

private:
    const run_rule& rule() const { return section_->rule; }

    /// The recipe: turn, draw the next turning column, and head for it. It works on copies, and is not
    /// inlined, so that all of it stays in registers.
    template <class OnTurn>
    SEEDMASON_NOINLINE void take_runs(std::int64_t end_row, OnTurn on_turn) {
        staircase_turn turn = turn_;
        rng runs = runs_;
        while (turn.row < end_row) {
            on_turn(turn.row);
            turn = turn.after(rule().draw_run(runs, turn));
        }
        turn_ = turn;
        runs_ = runs;
    }

    /// Goes through laps and sections to the first turn at or above `end_row`, and reports the row of each
    /// turn that it leaves.
    template <class OnTurn>
    void walk_to(std::int64_t end_row, OnTurn on_turn) {
        while (turn_.row < end_row) {
            const std::int64_t stop = lesser(end_row, section_->end_row);
            if (turn_.row < steer_from_) {
                take_runs(lesser(stop, steer_from_), on_turn);
            } else {
                on_turn(turn_.row);
                turn_ = turn_.after(steer_home(rule(), turn_, lap_end_, rule().draw_run(runs_, turn_)));
            }
            if (turn_.row >= section_->end_row) {
                start_section();
            } else if (turn_.row == lap_end_.row) {
                start_lap(turn_.row);
            }
        }
        walked_to_ = end_row;
    }

    /// Walks part of one lap in each section on the way.
    void skip_to(std::int64_t row) {
        if (row < walked_to_ && row < first_turn_row_) {
            start_at_bottom();
        } else if (row < walked_to_) {
            start_lap(first_turn_row_);
        }
        while (turn_.row < row) {
            const std::int64_t goal = lesser(row, section_->end_row);
            if (goal > lap_end_.row) {
                start_lap(goal - 1 - (goal - 1 - first_turn_row_) % lap_rows(rule()));
            }
            walk_to(goal, [](std::int64_t /*row*/) {});
        }
    }

    /// Heads right, from a random column that leaves space for a run.
    void start_at_bottom() {
        section_ = &sections_->front();
        const int ahead = rng{key_}.derive("start").between(rule().shortest, rule().width);
        turn_ = {0, 1, rule().width - ahead, ahead};
        start_section();
    }

    /// A section takes over at its first turn. If its shortest run does not fit there, the run that leads
    /// into the section goes on until it does.
    void start_section() {
        section_ = &section_of(*sections_, turn_.row);
        while (turn_.columns_ahead < rule().shortest) {
            const auto steps =
                lesser<std::int64_t>(rule().shortest - turn_.columns_ahead, section_->end_row - turn_.row);
            turn_.row += steps;
            turn_.columns_behind -= static_cast<int>(steps);
            turn_.columns_ahead += static_cast<int>(steps);
            section_ = &section_of(*sections_, turn_.row);
        }
        lap_end_ = turn_;
        first_turn_row_ = turn_.row;
        start_lap(first_turn_row_);
    }

    void start_lap(std::int64_t row) {
        turn_ = lap_end_;
        turn_.row = row;
        lap_end_.row = row + lap_rows(rule());
        steer_from_ = lap_end_.row - homing_rows(rule());
        runs_ = rng{key_}.derive("runs", row);
    }

    const std::vector<path_section>* sections_;
    std::uint64_t key_;
    const path_section* section_ = nullptr;
    std::int64_t first_turn_row_ = 0; // Of this section.
    staircase_turn turn_;             // The first turn at or above `walked_to_`.
    staircase_turn lap_end_;
    std::int64_t steer_from_ = 0;
    std::int64_t walked_to_ = 0;
    rng runs_;
};

} // namespace seedmason::detail
