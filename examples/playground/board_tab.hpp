#pragma once

#include "drawing.hpp"

#include <seedmason/board.hpp>
#include <seedmason/render/board.hpp>

namespace playground {

struct board_tab {
    static constexpr const char* header = "board";

    std::string seed = "42";
    sm::board_options options;

    static std::vector<std::pair<std::string, board_tab>> presets() {
        board_tab maze{"42", sm::classic_board_options(32)};
        maze.options.columns = 18;
        maze.options.rows = 12;
        maze.options.margin = 0;
        maze.options.exit = sm::exit_rule::farthest();
        maze.options.kinds[0].density = 0.35;
        maze.options.kinds[2].min_steps = 6;
        maze.options.kinds[2].spacing = 3;
        board_tab cave = maze;
        cave.options.floor =
            *sm::cell_mask::parse("..####.....#####../.######...#######./########.#########/"
                                  "##################/.#####..#########./..###....###.###../"
                                  ".#####..####..###./###########..#####/.#########...####.");
        cave.options.start = std::nullopt;
        cave.options.kinds[0].density = 0.1;
        return {{"Maze", maze}, {"Cave", cave}, {"Classic", {}}};
    }

    static void describe_kind(section<sm::object_kind>& form) {
        using kind = sm::object_kind;
        form.field("name", &kind::name, "Shown in the legend");
        form.field("count", &kind::count, "How many a board has");
        form.field("density", &kind::density, "When set, a share of the cells instead of a count");
        form.field("min_steps", &kind::min_steps, "The least walk from the start");
        form.field("spacing", &kind::spacing, "The least distance between two of this kind");
        form.field("variants", &kind::variants, "How many looks it has");
        form.field("variant_weights", &kind::variant_weights, "One for each look, with commas between");
        form.field("blocks", &kind::blocks, "Stops walking");
        form.field("best_effort", &kind::best_effort, "Place what fits, instead of failing");
    }

    static void describe_exit(section<sm::exit_rule>& form) {
        form.choice("place", &sm::exit_rule::place, "sm::exit_place",
                    {"far_corner", "given_cell", "farthest", "at_least"}, "Where the exit goes");
        form.field("cell", &sm::exit_rule::cell, "For given_cell");
        form.field("steps", &sm::exit_rule::steps, "For at_least");
    }

    static void describe_cell(section<sm::point>& form) {
        form.field("x", &sm::point::x, "From the left");
        form.field("y", &sm::point::y, "From the bottom");
    }

    static void describe_options(section<sm::board_options>& form) {
        using level = sm::board_options;
        form.field("columns", &level::columns, "Of the playable area");
        form.field("rows", &level::rows, "Of the playable area");
        form.field("margin", &level::margin, "Rings at the edge that stay empty");
        form.choice("moves", &level::moves, "sm::movement", {"four_way", "eight_way"},
                    "How the player walks");
        form.field("start", &level::start, "Blank is random");
        form.field("floor", &level::floor, "Your own floor in # and . replaces columns and rows");
        form.field("floor_variants", &level::floor_variants, "Looks of a floor tile");
        form.field("wall_variants", &level::wall_variants, "Looks of the outer wall");
        form.group("exit", &level::exit, "sm::exit_rule", describe_exit);
        form.list("kinds", &level::kinds, "sm::object_kind", describe_kind);
        form.list("keep_clear", &level::keep_clear, "sm::point", describe_cell);
    }

    static void describe(section<board_tab>& form) {
        form.group("options", &board_tab::options, "sm::board_options", describe_options);
    }

    sm::result<void> generate(drawing& out) const {
        const auto board = out.timed([&] { return sm::generate_board(options, sm::rng{seed}); });
        if (!board) {
            return board.error();
        }
        out.draw(static_cast<std::size_t>(board->columns()) * static_cast<std::size_t>(board->rows()),
                 *board);
        out.summary = std::to_string(board->objects().size()) + " objects";
        out.code = R"(    const auto board = sm::generate_board(options, sm::rng{seed});
    const std::string text = sm::to_text(*board);
    const std::string svg = sm::to_svg(*board);
)";
        return {};
    }
};

} // namespace playground
