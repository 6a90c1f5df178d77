#pragma once

#include "../../rng/basic_rng.hpp"
#include "plan.hpp"
#include "window.hpp"

#include <cstdint>

namespace seedmason::detail {

/// Walks the streaks of items that one key decides: a gap, a random wait, a streak, and again. It shares no
/// draws with the path.
///
/// What makes `skip_to` quick: a section's rows are cut into equal stretches, each with its own random
/// stream. A section's first stretch carries on from the streak below it. Any other starts with a full gap,
/// and so can be drawn without the ones below.
class item_streaks {
public:
    /// `plan` must outlive the streaks.
    item_streaks(const staircase_plan& plan, std::uint64_t key) : plan_{&plan}, key_{key}, draws_{key} {
        start_stretch(0);
    }

    /// Gives `window` its items. It is quickest when the last window ended where this one starts.
    void draw_into(brick_window& window) {
        if (window.first.row != walked_to_) {
            skip_to(window.first.row);
        }
        window.items.fill(no_item);
        const auto lay_last_streak = [&] {
            const std::int64_t end = lesser(last_.end_row, window.end_row);
            for (std::int64_t row = greater(last_.first_row, window.first.row); row < end; ++row) {
                window.items[brick_window::index_of(row)] = last_.item;
            }
        };
        lay_last_streak();
        walk_to(window.end_row, lay_last_streak);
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
        walked_to_ = end_row;
    }

    /// A streak that would pass the last row open to it is cut short, or left out if that is too short.
    SEEDMASON_ALWAYS_INLINE void draw_streak() {
        const int item = section_->weights.pick(draws_);
        const auto& [lengths, last_stage_end] = section_->kinds[to_size(item)];
        const int length =
            lengths.low == lengths.high ? lengths.low : draws_.between(lengths.low, lengths.high);
        const std::int64_t end =
            lesser(next_row_ + length, stretch_end_ < section_->end_row ? stretch_end_ : last_stage_end);
        if (end - next_row_ >= lengths.low) {
            last_ = {next_row_, end, item, section_->has_streaks};
        }
        draw_next_row(next_row_ + 1);
    }

    SEEDMASON_ALWAYS_INLINE void draw_next_row(std::int64_t lowest) {
        const int gap = greater(section_->gap, last_.stands_apart || section_->has_streaks ? 1 : 0);
        next_row_ = greater(lowest, last_.end_row + gap) + section_->bricks_to_item.draw(draws_);
    }

    /// Goes back to the nearest stretch that needs none below it, unless walking on from here is shorter.
    void skip_to(std::int64_t row) {
        std::int64_t start = start_of_stretch(row);
        while (carries_on(start)) {
            start = start_of_stretch(start - 1);
        }
        if (row < walked_to_ || start > walked_to_) {
            start_stretch(start);
        }
        walk_to(row, [] {});
    }

    void start_stretch(std::int64_t row) {
        section_ = &section_of(plan_->items, row);
        if (!carries_on(row)) {
            last_ = {row, row};
        }
        stretch_end_ = section_->end_row;
        next_row_ = endless_row;
        if (section_->odds != 0) {
            stretch_end_ = lesser(stretch_end_, row + stretch_rows(*section_));
            draws_ = rng{key_}.derive("items", row);
            draw_next_row(row);
        }
    }

    /// Whether the stretch that starts on `row` depends on the one below it.
    bool carries_on(std::int64_t row) const {
        return row > 0 && !plan_->stages_restart_items && row == section_of(plan_->items, row).first_row;
    }

    std::int64_t start_of_stretch(std::int64_t row) const {
        const item_section& section = section_of(plan_->items, row);
        return section.odds == 0 ? section.first_row
                                 : row - (row - section.first_row) % stretch_rows(section);
    }

    static std::int64_t stretch_rows(const item_section& section) {
        return streaks_per_stretch * (section.gap + certain_odds / section.odds);
    }

    const staircase_plan* plan_;
    std::uint64_t key_;
    const item_section* section_ = nullptr;
    std::int64_t stretch_end_ = 0;
    streak last_;               // The last one that starts under `walked_to_`.
    std::int64_t next_row_ = 0; // Where the next one starts, if that is in this stretch.
    std::int64_t walked_to_ = 0;
    rng draws_;
};

} // namespace seedmason::detail
