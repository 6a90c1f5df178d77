#pragma once

#include <seedmason/staircase.hpp>

#include <cstdint>
#include <vector>

namespace staircase_samples {

namespace sm = seedmason;

inline sm::staircase_options with_runs(int columns, sm::range runs) {
    sm::staircase_options options{columns};
    options.stages[0].runs = runs;
    return options;
}

inline sm::staircase_options with_chance(int columns, double chance) {
    sm::staircase_options options{columns};
    options.stages[0].turn_chance = chance;
    return options;
}

inline sm::staircase_options edge_to_edge(int columns) {
    sm::staircase_options options{columns};
    options.stages[0].fixed = true;
    return options;
}

/// One stage of each kind, two of them with items.
inline sm::staircase_options three_stages() {
    sm::staircase_options options = edge_to_edge(9);
    options.stages.resize(3);
    options.stages[1].first_row = 50;
    options.stages[1].runs = {2, 4};
    options.stages[1].items = {{"coin", 9}, {"trap", 1}};
    options.stages[2].first_row = 200;
    options.stages[2].turn_chance = 0.4;
    options.stages[2].items = {{"gem", 1}, {"none", 0}, {"trap", 3}};
    options.stages[2].item_chance = 0.6;
    options.stages[2].item_gap = 3;
    return options;
}

/// Valid options of every kind, with up to `most_columns` columns and `stage_rows` rows to a stage.
inline sm::staircase_options random_options(sm::rng& rng, int most_columns, int stage_rows) {
    sm::staircase_options options{rng.between(2, most_columns), {}};
    std::int64_t row = 0;
    for (int left = rng.between(1, 5); left > 0; --left, row += rng.between(1, stage_rows)) {
        sm::staircase_stage& stage = options.stages.emplace_back();
        stage.first_row = row;
        const int kind = rng.below(6);
        stage.fixed = kind == 0;
        if (kind == 1) {
            stage.turn_chance = rng.pick({0.0, 0.01, 0.3, 0.9, 1.0});
        } else if (kind > 1) {
            stage.runs.low = rng.between(1, options.columns - 1);
            stage.runs.high = stage.runs.low + rng.pick({0, 1, 2, 5, most_columns});
        }
        if (rng.chance(0.7)) {
            stage.items = {{"coin", rng.between(1, 9)}, {"trap", rng.between(0, 2)}};
            stage.item_chance = rng.pick({0.0, 0.02, 0.5, 1.0});
            stage.item_gap = rng.between(0, 6);
        }
    }
    return options;
}

/// Gives most items a streak, and sometimes lets a stage keep the items of the one below.
inline sm::staircase_options with_random_streaks(sm::staircase_options options, sm::rng& rng) {
    for (std::size_t index = 0; index < options.stages.size(); ++index) {
        sm::staircase_stage& stage = options.stages[index];
        for (sm::brick_item& item : stage.items) {
            item.streak = rng.pick<sm::range>({{1}, {1, 2}, {3, 5}, {4}, {2, 300}});
        }
        if (index > 0 && rng.chance(0.4)) {
            stage.items = options.stages[index - 1].items;
            stage.item_chance = rng.pick({options.stages[index - 1].item_chance, 0.7});
            stage.item_gap = options.stages[index - 1].item_gap;
        }
    }
    return options;
}

inline std::vector<sm::brick> climb(sm::staircase& stairs, std::uint64_t seed, int count) {
    std::vector<sm::brick> bricks(static_cast<std::size_t>(count));
    stairs.fill(sm::rng{seed}, bricks);
    return bricks;
}

inline std::vector<sm::brick> climb(const sm::staircase_options& options, std::uint64_t seed, int count,
                                    std::int64_t first_row = 0) {
    sm::staircase stairs = *sm::staircase::create(options);
    stairs.skip_to(first_row).value();
    return climb(stairs, seed, count);
}

} // namespace staircase_samples
