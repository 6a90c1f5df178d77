#pragma once

// A staircase's options, to and from the fields of its snapshot.

#include "../options.hpp"
#include "../snapshot.hpp"
#include "check_options.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

namespace seedmason::detail {

/// A stage as it lies in `staircase_snapshot::stages`. A chance is saved as the bits of its double.
struct saved_stage {
    std::uint32_t first_row_high, first_row_low;
    std::int32_t shortest_run, longest_run;
    std::uint32_t has_turn_chance, turn_chance_high, turn_chance_low;
    std::uint32_t fixed;
    std::uint32_t item_count, item_chance_high, item_chance_low;
    std::int32_t item_gap;
};

inline constexpr std::size_t saved_stage_words = 12;
static_assert(sizeof(saved_stage) == saved_stage_words * sizeof(std::uint32_t));

inline void split_chance(double chance, std::uint32_t& high, std::uint32_t& low) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &chance, sizeof bits);
    high = high_half(bits);
    low = low_half(bits);
}

inline double join_chance(std::uint32_t high, std::uint32_t low) {
    const std::uint64_t bits = join_halves(high, low);
    double chance = 0;
    std::memcpy(&chance, &bits, sizeof chance);
    return chance;
}

inline void save_stage(const staircase_stage& stage, staircase_snapshot& saved) {
    saved_stage words{};
    words.first_row_high = high_half(static_cast<std::uint64_t>(stage.first_row));
    words.first_row_low = low_half(static_cast<std::uint64_t>(stage.first_row));
    words.shortest_run = stage.runs.low;
    words.longest_run = stage.runs.high;
    words.has_turn_chance = stage.turn_chance ? 1 : 0;
    split_chance(stage.turn_chance.value_or(0), words.turn_chance_high, words.turn_chance_low);
    words.fixed = stage.fixed ? 1 : 0;
    words.item_count = static_cast<std::uint32_t>(stage.items.size());
    split_chance(stage.item_chance, words.item_chance_high, words.item_chance_low);
    words.item_gap = stage.item_gap;

    saved.stages.resize(saved.stages.size() + saved_stage_words);
    std::memcpy(&saved.stages[saved.stages.size() - saved_stage_words], &words, sizeof words);
    for (const brick_item& item : stage.items) {
        if (item.streak != range{1}) {
            saved.item_streaks.insert(saved.item_streaks.end(),
                                      {size_of(saved.item_names), item.streak.low, item.streak.high});
        }
        saved.item_names.push_back(item.name);
        saved.item_weights.push_back(item.weight);
    }
}

inline error damaged_staircase(std::string_view fault) {
    return fail(errc::invalid_snapshot, "staircase snapshot is inconsistent (", fault,
                "); load another save");
}

/// The items of every stage, in order.
inline result<std::vector<brick_item>> load_items(const staircase_snapshot& saved) {
    const std::size_t streak_words = saved.version >= 2 ? saved.item_streaks.size() : 0;
    if (saved.item_names.size() != saved.item_weights.size() || streak_words % 3 != 0) {
        return damaged_staircase("a list is cut short");
    }
    std::vector<brick_item> items;
    std::size_t word = 0;
    for (std::size_t index = 0; index < saved.item_names.size(); ++index) {
        items.push_back({saved.item_names[index], saved.item_weights[index]});
        if (word < streak_words && to_size(saved.item_streaks[word]) == index) {
            items.back().streak = {saved.item_streaks[word + 1], saved.item_streaks[word + 2]};
            word += items.back().streak == range{1} ? 0U : 3U;
        }
    }
    if (word != streak_words) {
        return damaged_staircase("a streak belongs to no item");
    }
    return items;
}

/// Fails unless the fields agree with each other, and the options make sense.
inline result<staircase_options> load_staircase_options(const staircase_snapshot& saved) {
    const auto items = load_items(saved);
    if (!items) {
        return items.error();
    }
    if (saved.stages.size() % saved_stage_words != 0) {
        return damaged_staircase("a list is cut short");
    }
    staircase_options options{saved.columns, {}};
    auto next_item = items->begin();
    for (std::size_t first = 0; first < saved.stages.size(); first += saved_stage_words) {
        saved_stage words{};
        std::memcpy(&words, &saved.stages[first], sizeof words);
        const bool stray_chance =
            words.has_turn_chance == 0 && (words.turn_chance_high | words.turn_chance_low) != 0;
        if (words.fixed > 1 || words.has_turn_chance > 1 || stray_chance ||
            words.item_count > to_size(items->end() - next_item)) {
            return damaged_staircase(concat("stage ", options.stages.size(), " is malformed"));
        }
        staircase_stage& stage = options.stages.emplace_back();
        stage.first_row = static_cast<std::int64_t>(join_halves(words.first_row_high, words.first_row_low));
        stage.runs = {words.shortest_run, words.longest_run};
        if (words.has_turn_chance == 1) {
            stage.turn_chance = join_chance(words.turn_chance_high, words.turn_chance_low);
        }
        stage.fixed = words.fixed == 1;
        stage.item_chance = join_chance(words.item_chance_high, words.item_chance_low);
        stage.item_gap = words.item_gap;
        stage.items.assign(next_item, next_item + static_cast<std::ptrdiff_t>(words.item_count));
        next_item += static_cast<std::ptrdiff_t>(words.item_count);
    }
    if (auto valid = check_staircase_options(options); !valid) {
        return damaged_staircase(valid.error().message);
    }
    if (next_item != items->end()) {
        return damaged_staircase("some items belong to no stage");
    }
    return options;
}

} // namespace seedmason::detail
