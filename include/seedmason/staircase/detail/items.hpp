#pragma once

#include "batch.hpp"
#include "item_rule.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// Walks the streaks of items that one key decides: a gap, a random wait, a streak, and again. It shares no
/// draws with the path.
///
/// What makes `skip_to` quick: a section's rows are cut into equal stretches, each with its own random
/// stream. A section's first stretch carries on from the streak below it. Any other starts with a full gap,
/// and so can be drawn without the ones below.
class item_streaks {
public:
    /// `rules` must outlive the streaks.
    item_streaks(const std::vector<item_rule>& rules, std::uint64_t key)
        : rules_{&rules}, key_{key}, draws_{key} {
        start_stretch(0);
    }

    /// Gives `batch` its items. It is quickest when the last batch ended where this one starts.
    void draw_into(brick_batch& batch) {
        const auto lay_last_streak = [&] {
            const std::int64_t end = lesser(last_.end_row, batch.end_row);
            for (std::int64_t row = greater(last_.first_row, batch.first_row); row < end; ++row) {
                batch.items[batch.index_of(row)] = last_.item;
            }
        };
        batch.items.fill(no_item);
        skip_to(batch.first_row);
        lay_last_streak();
        walk_to(batch.end_row, lay_last_streak);
    }

private:
    struct streak {
        std::int64_t first_row = 0;
        std::int64_t end_row = 0;
        int item = no_item;
        bool stands_apart = false; // The brick above it is bare, even with a gap of 0.
    };

    static constexpr std::int64_t streaks_per_stretch = 16384; // On average, when each is one brick.
    static_assert(max_item_streak < streaks_per_stretch, "a streak crosses into a first stretch only");

    /// Draws each streak that starts under `end_row`, and calls `on_streak()` while it is `last_`.
    template <class OnStreak>
    void walk_to(std::int64_t end_row, OnStreak on_streak) {
        while (lesser(next_row_, stretch_end_) < end_row) {
            if (next_row_ < stretch_end_) {
                draw_streak();
                on_streak();
            } else {
                start_stretch(stretch_end_);
            }
        }
    }

    /// A streak that would pass the last row open to it is cut short, or left out if that is too short.
    void draw_streak() {
        const int item = rule_->weights.pick(draws_);
        const auto [shortest, longest] = rule_->stage->items[to_size(item)].streak;
        const int length = shortest == longest ? shortest : draws_.between(shortest, longest);
        const bool is_last_stretch = stretch_end_ == rule_->end_row;
        const std::int64_t limit = is_last_stretch ? rule_->streak_ends[to_size(item)] : stretch_end_;
        if (next_row_ + shortest <= limit) {
            last_ = {next_row_, lesser(next_row_ + length, limit), item, rule_->has_long_streaks};
        }
        draw_next_row(next_row_ + 1);
    }

    void draw_next_row(std::int64_t lowest) {
        const int least_gap = last_.stands_apart || rule_->has_long_streaks ? 1 : 0;
        const std::int64_t past_gap = last_.end_row + greater(rule_->stage->item_gap, least_gap);
        next_row_ = greater(lowest, past_gap) + rule_->bricks_to_streak.draw(draws_);
    }

    /// Walks from the nearest stretch that needs none below it, or from here if that is nearer.
    void skip_to(std::int64_t row) {
        std::int64_t start = start_of_stretch(row);
        while (carries_on(start)) {
            start = start_of_stretch(start - 1);
        }
        if (row < last_.first_row || start >= stretch_end_) {
            start_stretch(start);
        }
        walk_to(row, [] {});
    }

    void start_stretch(std::int64_t row) {
        if (!carries_on(row)) {
            last_ = {row, row};
        }
        rule_ = &section_of(*rules_, row);
        stretch_end_ = row + lesser(stretch_rows(*rule_), rule_->end_row - row);
        next_row_ = endless_row;
        if (rule_->odds != 0) {
            draws_ = rng{key_}.derive("items", row);
            draw_next_row(row);
        }
    }

    /// Whether the stretch that starts on `row` depends on the one below it.
    bool carries_on(std::int64_t row) const {
        const item_rule& rule = section_of(*rules_, row);
        return rule.carries_on && row == rule.first_row;
    }

    std::int64_t start_of_stretch(std::int64_t row) const {
        const item_rule& rule = section_of(*rules_, row);
        return row - (row - rule.first_row) % stretch_rows(rule);
    }

    static std::int64_t stretch_rows(const item_rule& rule) {
        return rule.odds == 0 ? endless_row
                              : streaks_per_stretch * (rule.stage->item_gap + certain_odds / rule.odds);
    }

    const std::vector<item_rule>* rules_;
    std::uint64_t key_;
    rng draws_;
    const item_rule* rule_ = nullptr;
    std::int64_t stretch_end_ = 0;
    streak last_;
    std::int64_t next_row_ = 0; // Where the next streak starts, if that is in this stretch.
};

} // namespace seedmason::detail
