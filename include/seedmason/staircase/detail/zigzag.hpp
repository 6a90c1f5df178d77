#pragma once

#include "batch.hpp"
#include "lap.hpp"
#include "run_rule.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// Walks the path that one key decides, from turning column to turning column.
class zigzag {
public:
    /// `rules` must outlive the path.
    zigzag(const std::vector<run_rule>& rules, std::uint64_t key) : rules_{&rules}, key_{key}, draws_{key} {
        start_at_bottom();
    }

    /// Gives `batch` its columns. It is quickest when the last batch ended where this one starts.
    ///
    /// The turns are marked first, so that no step needs a branch, which would be mispredicted once a run.
    void draw_into(brick_batch& batch) {
        skip_to(batch.first_row);
        int column = turn_.column + turn_.direction * static_cast<int>(turn_.row - batch.first_row);
        int direction = -turn_.direction; // Of the run that leads to `turn_`.
        std::array<std::int16_t, brick_batch::most_rows + 1> turns{};
        walk_to(batch.end_row, [&](std::int64_t row) { turns[batch.index_of(row)] = reversal; });
        for (std::size_t index = 0; index <= batch.index_of(batch.end_row); ++index) {
            batch.columns[index] = column;
            direction ^= turns[index];
            column += direction;
        }
    }

private:
    /// +1 and -1 differ in every bit but the lowest, so an exclusive or with this reverses a direction.
    static constexpr std::int16_t reversal = -2;

    /// The recipe: turn, draw the next turning column, and head for it. The copies stay in registers.
    template <class OnTurn>
    void take_runs(std::int64_t end_row, OnTurn on_turn) {
        staircase_turn turn = turn_;
        rng draws = draws_;
        while (turn.row < end_row) {
            on_turn(turn.row);
            const int steps = rule_->draw_run(draws, turn);
            turn = turn.after(turn.row < steer_from_ ? steps : steer_home(*rule_, turn, lap_end_, steps));
        }
        turn_ = turn;
        draws_ = draws;
    }

    /// Goes through laps and sections, and calls `on_turn(row)` for each turn under `end_row`.
    template <class OnTurn>
    void walk_to(std::int64_t end_row, OnTurn on_turn) {
        while (turn_.row < end_row) {
            take_runs(lesser(end_row, lesser(rule_->end_row, lap_end_.row)), on_turn);
            if (turn_.row >= rule_->end_row) {
                start_section();
            } else if (turn_.row == lap_end_.row) {
                start_lap(turn_.row);
            }
        }
        walked_to_ = end_row;
    }

    /// Walks only the last lap of each section on the way.
    void skip_to(std::int64_t row) {
        if (row < walked_to_ && row < first_turn_.row) {
            start_at_bottom();
        } else if (row < walked_to_) {
            start_lap(first_turn_.row);
        }
        while (turn_.row < row) {
            const std::int64_t last_row = lesser(row, rule_->end_row) - 1;
            if (last_row >= lap_end_.row) {
                start_lap(last_row - (last_row - first_turn_.row) % lap_rows(*rule_));
            }
            walk_to(last_row + 1, [](std::int64_t /*turn*/) {});
        }
    }

    /// Heads right, from a random column that leaves space for a run.
    void start_at_bottom() {
        const run_rule& first = rules_->front();
        const int steps_to_edge = rng{key_}.derive("start").between(first.shortest, first.width);
        turn_ = {0, first.width - steps_to_edge, 1};
        start_section();
    }

    /// A section takes over at its first turn. If its shortest run does not fit there, the run that leads
    /// into the section goes on until it does.
    void start_section() {
        rule_ = &section_of(*rules_, turn_.row);
        while (rule_->steps_to_edge(turn_) < rule_->shortest) {
            const int lacking = rule_->shortest - rule_->steps_to_edge(turn_);
            const auto steps = lesser<std::int64_t>(lacking, rule_->end_row - turn_.row);
            turn_.row += steps;
            turn_.column -= turn_.direction * static_cast<int>(steps);
            rule_ = &section_of(*rules_, turn_.row);
        }
        first_turn_ = turn_;
        start_lap(first_turn_.row);
    }

    void start_lap(std::int64_t row) {
        turn_ = {row, first_turn_.column, first_turn_.direction};
        lap_end_ = {row + lap_rows(*rule_), first_turn_.column, first_turn_.direction};
        steer_from_ = lap_end_.row - homing_rows(*rule_);
        draws_ = rng{key_}.derive("runs", row);
    }

    const std::vector<run_rule>* rules_;
    std::uint64_t key_;
    rng draws_;
    std::int64_t walked_to_ = 0;
    staircase_turn turn_;            // The first turn at or above `walked_to_`.
    const run_rule* rule_ = nullptr; // Of the section that `turn_` lies in.
    staircase_turn first_turn_;      // Of that section.
    staircase_turn lap_end_;
    std::int64_t steer_from_ = 0;
};

} // namespace seedmason::detail
