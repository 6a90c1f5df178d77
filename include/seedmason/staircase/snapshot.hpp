#pragma once

#include "../core/snapshot.hpp"
#include "options.hpp"

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason {

/// A saved `staircase`: its options, its key and its row. Those decide every brick.
struct staircase_snapshot {
    std::uint32_t version = 1;
    std::int32_t columns = 0;
    std::vector<std::uint32_t> stages;   ///< Twelve words for each stage.
    std::vector<std::string> item_names; ///< The items of every stage, in order.
    std::vector<std::int32_t> item_weights;
    std::vector<std::uint32_t> key; ///< Its high and low half, or empty before the first brick.
    std::uint32_t row_high = 0;
    std::uint32_t row_low = 0;
    std::uint32_t checksum = 0;

    template <class Self, class Visitor>
    static void fields(Self& self, Visitor&& visit) {
        visit("version", self.version);
        visit("columns", self.columns);
        visit("stages", self.stages);
        visit("item_names", self.item_names);
        visit("item_weights", self.item_weights);
        visit("key", self.key);
        visit("row_high", self.row_high);
        visit("row_low", self.row_low);
        visit("checksum", self.checksum);
    }
};

namespace detail {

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
        saved.item_names.push_back(item.name);
        saved.item_weights.push_back(item.weight);
    }
}

inline error damaged_staircase(std::string_view fault) {
    return fail(errc::invalid_snapshot, "staircase snapshot is inconsistent (", fault,
                "); load another save");
}

/// Checks that the fields agree with each other. Whether the options make sense is for `create` to say.
inline result<void> load_staircase_options(const staircase_snapshot& saved, staircase_options& options) {
    if (saved.stages.size() % saved_stage_words != 0 ||
        saved.item_names.size() != saved.item_weights.size()) {
        return damaged_staircase("a list is cut short");
    }
    if (auto size = check_staircase_size(saved.columns, saved.stages.size() / saved_stage_words); !size) {
        return damaged_staircase(size.error().message);
    }
    options = {saved.columns, std::vector<staircase_stage>(saved.stages.size() / saved_stage_words)};
    std::size_t next_item = 0;
    for (std::size_t index = 0; index < options.stages.size(); ++index) {
        saved_stage words{};
        std::memcpy(&words, &saved.stages[index * saved_stage_words], sizeof words);
        const bool stray_chance =
            words.has_turn_chance == 0 && (words.turn_chance_high | words.turn_chance_low) != 0;
        if (words.fixed > 1 || words.has_turn_chance > 1 || stray_chance ||
            words.item_count > saved.item_names.size() - next_item) {
            return damaged_staircase(concat("stage ", index, " is malformed"));
        }
        staircase_stage& stage = options.stages[index];
        stage.first_row = static_cast<std::int64_t>(join_halves(words.first_row_high, words.first_row_low));
        stage.runs = {words.shortest_run, words.longest_run};
        if (words.has_turn_chance == 1) {
            stage.turn_chance = join_chance(words.turn_chance_high, words.turn_chance_low);
        }
        stage.fixed = words.fixed == 1;
        stage.item_chance = join_chance(words.item_chance_high, words.item_chance_low);
        stage.item_gap = words.item_gap;
        stage.items = std::vector<brick_item>(words.item_count);
        for (brick_item& item : stage.items) {
            item = {saved.item_names[next_item], saved.item_weights[next_item]};
            ++next_item;
        }
    }
    if (next_item != saved.item_names.size()) {
        return damaged_staircase("some items belong to no stage");
    }
    return {};
}

} // namespace detail
} // namespace seedmason
