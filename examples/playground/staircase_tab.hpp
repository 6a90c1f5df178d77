#pragma once

#include "drawing.hpp"

#include <seedmason/render/staircase.hpp>
#include <seedmason/staircase.hpp>

namespace playground {

struct staircase_tab {
    static constexpr const char* header = "staircase";

    std::string seed = "42";
    std::int64_t first_row = 0;
    int rows = 24;
    sm::staircase_options options;

    static std::vector<std::pair<std::string, staircase_tab>> presets() {
        staircase_tab climber;
        climber.options.columns = 10;
        climber.options.stages.resize(2);
        climber.options.stages[0].items = {{"coin"}};
        climber.options.stages[1].first_row = 12;
        climber.options.stages[1].runs = {1, 3};
        climber.options.stages[1].items = {{"coin", 2}, {"trap"}};
        climber.options.stages[1].item_chance = 0.5;
        return {{"Climber", climber}, {"Classic", {}}};
    }

    static void describe_item(section<sm::brick_item>& form) {
        form.field("name", &sm::brick_item::name, "Shown in the legend");
        form.field("weight", &sm::brick_item::weight, "Its share of the stage's items");
    }

    static void describe_stage(section<sm::staircase_stage>& form) {
        using stage = sm::staircase_stage;
        form.field("first_row", &stage::first_row, "Where the stage starts");
        form.field("runs", &stage::runs, "Steps from one turn to the next");
        form.field("turn_chance", &stage::turn_chance, "When set, each brick turns with this chance");
        form.field("fixed", &stage::fixed, "Turn at the edges only");
        form.field("item_chance", &stage::item_chance, "For each brick that may hold an item");
        form.field("item_gap", &stage::item_gap, "Bare bricks below each item, at least");
        form.list("items", &stage::items, "sm::brick_item", describe_item);
    }

    static void describe_options(section<sm::staircase_options>& form) {
        form.field("columns", &sm::staircase_options::columns, "The width of the path");
        form.list("stages", &sm::staircase_options::stages, "sm::staircase_stage", describe_stage);
    }

    static void describe(section<staircase_tab>& form) {
        form.field("first_row", &staircase_tab::first_row, "The lowest row to show; try 1000000000000");
        form.field("rows", &staircase_tab::rows, "How many rows to show");
        form.group("options", &staircase_tab::options, "sm::staircase_options", describe_options);
    }

    sm::result<void> generate(drawing& out) const {
        auto stairs = sm::staircase::create(options);
        if (!stairs) {
            return stairs.error();
        }
        if (auto fits = require_within("rows", rows, 2000); !fits) {
            return fits;
        }
        std::vector<sm::brick> bricks(static_cast<std::size_t>(rows));
        auto climbed = out.timed([&] {
            auto skipped = stairs->skip_to(first_row);
            stairs->fill(sm::rng{seed}, bricks);
            return skipped;
        });
        out.draw(bricks.size(), *stairs, bricks);
        out.summary = std::to_string(rows) + " bricks";
        out.code = R"(    auto stairs = *sm::staircase::create(options);
    stairs.skip_to(first_row).value();
    std::vector<sm::brick> bricks(rows);
    stairs.fill(sm::rng{seed}, bricks);
    const std::string text = sm::to_text(stairs, bricks);
    const std::string svg = sm::to_svg(stairs, bricks);
)";
        return climbed;
    }
};

} // namespace playground
