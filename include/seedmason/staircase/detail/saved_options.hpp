#pragma once

// A staircase's options, to and from the fields of its snapshot.

#include "../../core/span.hpp"
#include "../options.hpp"
#include "../snapshot.hpp"
#include "check_options.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <vector>

namespace seedmason::detail {

/// A stage as it lies in `staircase_snapshot::stages`. A chance is saved as the bits of its double.
using stage_words = std::array<std::uint32_t, 12>;

template <class To, class From>
To same_bits(From value) {
    static_assert(sizeof(To) == sizeof(From));
    To copy{};
    std::memcpy(&copy, &value, sizeof copy);
    return copy;
}

inline stage_words save_stage(const staircase_stage& stage) {
    const auto word = [](auto value) { return static_cast<std::uint32_t>(value); };
    const auto row = same_bits<std::uint64_t>(stage.first_row);
    const auto turn_chance = same_bits<std::uint64_t>(stage.turn_chance.value_or(0));
    const auto item_chance = same_bits<std::uint64_t>(stage.item_chance);
    return {high_half(row),
            low_half(row),
            word(stage.runs.low),
            word(stage.runs.high),
            word(stage.turn_chance.has_value()),
            high_half(turn_chance),
            low_half(turn_chance),
            word(stage.fixed),
            word(stage.items.size()),
            high_half(item_chance),
            low_half(item_chance),
            word(stage.item_gap)};
}

/// The stage takes its items from the front of `items`, as far as they go.
inline staircase_stage load_stage(const stage_words& words, span<const brick_item> items) {
    const auto [row_high, row_low, shortest, longest, has_turn_chance, turn_high, turn_low, fixed, item_count,
                item_high, item_low, gap] = words;
    staircase_stage stage;
    stage.first_row = same_bits<std::int64_t>(join_halves(row_high, row_low));
    stage.runs = {same_bits<int>(shortest), same_bits<int>(longest)};
    if (has_turn_chance != 0) {
        stage.turn_chance = same_bits<double>(join_halves(turn_high, turn_low));
    }
    stage.fixed = fixed != 0;
    stage.items.assign(items.begin(), items.begin() + lesser(to_size(item_count), items.size()));
    stage.item_chance = same_bits<double>(join_halves(item_high, item_low));
    stage.item_gap = same_bits<int>(gap);
    return stage;
}

inline void save_staircase_options(const staircase_options& options, staircase_snapshot& saved) {
    saved.columns = options.columns;
    for (const staircase_stage& stage : options.stages) {
        const stage_words words = save_stage(stage);
        saved.stages.insert(saved.stages.end(), words.begin(), words.end());
        for (const brick_item& item : stage.items) {
            if (item.streak != range{1}) {
                saved.item_streaks.insert(saved.item_streaks.end(),
                                          {size_of(saved.item_names), item.streak.low, item.streak.high});
            }
            saved.item_names.push_back(item.name);
            saved.item_weights.push_back(item.weight);
        }
    }
}

template <class... Parts>
error damaged_staircase(const Parts&... fault) {
    return fail(errc::invalid_snapshot, "staircase snapshot is inconsistent (", fault...,
                "); load another save");
}

/// The items of every stage, in order.
inline result<std::vector<brick_item>> load_items(const staircase_snapshot& saved) {
    const std::size_t streak_words = saved.version >= 2 ? saved.item_streaks.size() : 0;
    if (saved.item_names.size() != saved.item_weights.size() || streak_words % 3 != 0) {
        return damaged_staircase("a list is cut short");
    }
    std::vector<brick_item> items;
    for (std::size_t index = 0; index < saved.item_names.size(); ++index) {
        items.push_back({saved.item_names[index], saved.item_weights[index]});
    }
    int last_index = -1;
    for (std::size_t word = 0; word < streak_words; word += 3) {
        const int index = saved.item_streaks[word];
        const range streak{saved.item_streaks[word + 1], saved.item_streaks[word + 2]};
        if (index <= last_index || index >= size_of(items) || streak == range{1}) {
            return damaged_staircase("a streak belongs to no item");
        }
        items[to_size(index)].streak = streak;
        last_index = index;
    }
    return items;
}

/// Fails unless the fields agree with each other, and the options make sense.
inline result<staircase_options> load_staircase_options(const staircase_snapshot& saved) {
    const auto items = load_items(saved);
    if (!items) {
        return items.error();
    }
    stage_words words{};
    if (saved.stages.size() % words.size() != 0) {
        return damaged_staircase("a list is cut short");
    }
    staircase_options options{saved.columns, {}};
    std::size_t items_used = 0;
    for (std::size_t first = 0; first < saved.stages.size(); first += words.size()) {
        std::copy_n(&saved.stages[first], words.size(), words.begin());
        options.stages.push_back(load_stage(words, {items->data() + items_used, items->size() - items_used}));
        if (save_stage(options.stages.back()) != words) {
            return damaged_staircase("stage ", options.stages.size() - 1, " is malformed");
        }
        items_used += options.stages.back().items.size();
    }
    if (auto valid = check_staircase_options(options); !valid) {
        return damaged_staircase(valid.error().message);
    }
    if (items_used != items->size()) {
        return damaged_staircase("some items belong to no stage");
    }
    return options;
}

} // namespace seedmason::detail
