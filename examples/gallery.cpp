// All four generators from one seed, as text and as SVG files: gallery [SEED] [FOLDER].

#include <seedmason/board.hpp>
#include <seedmason/polyomino.hpp>
#include <seedmason/render/board.hpp>
#include <seedmason/render/polyomino.hpp>
#include <seedmason/render/room_map.hpp>
#include <seedmason/render/staircase.hpp>
#include <seedmason/room_map.hpp>
#include <seedmason/staircase.hpp>

#include <filesystem>
#include <fstream>
#include <iostream>

namespace sm = seedmason;

struct exhibit {
    std::string title;
    std::string file_name;
    std::string text;
    std::string svg;
};

exhibit climb_stairs(sm::rng rng) {
    sm::staircase_options steps;
    steps.columns = 10;
    steps.stages[0].runs = {2, 6};
    steps.stages[0].items = {{"coin", 1, {3, 5}}, {"trap", 1}};
    steps.stages[0].item_chance = 0.6;
    auto stairs = *sm::staircase::create(steps);
    std::vector<sm::brick> bricks(18);
    stairs.fill(rng, bricks);
    return {"A staircase", "staircase.svg", sm::to_text(stairs, bricks), sm::to_svg(stairs, bricks)};
}

exhibit pack_bag(sm::rng rng) {
    const auto bag = *sm::cell_mask::parse(".#######./#########/#########/#########/#########/.#######.");
    std::vector<sm::pack_item> loot;
    for (int item = 0; item < 14; ++item) {
        const int cells = rng.between(3, 6);
        loot.push_back({*sm::random_polyomino(cells, rng), cells * rng.between(1, 9)});
    }
    const auto best = *sm::pack_best(bag, loot);
    return {"A bag, packed with the most valuable loot", "polyomino.svg", sm::to_text(bag, loot, best),
            sm::to_svg(bag, loot, best)};
}

exhibit plan_act(sm::rng rng) {
    using rule = sm::route_rule;
    sm::room_map_options plan = sm::deckbuilder_map_options();
    plan.kinds.push_back({"shrine"});
    plan.kind("shrine").per_map = sm::range{1};
    plan.rules = {rule::apart({"shop"}, 3), rule::in_a_row({"monster", "elite"}, 3), rule::every({"rest"}, 7),
                  rule::count({"elite"}, {0}).on_some_route(),
                  rule::count({"elite"}, sm::at_least(3)).on_some_route()};
    const auto map = *sm::generate_room_map(plan, rng);
    return {"A room map, with regular rests, an easy route and a greedy one", "room_map.svg",
            sm::to_text(map), sm::to_svg(map, sm::direction::plus_x)};
}

exhibit furnish_dungeon(sm::rng rng) {
    const auto board = *sm::generate_board(sm::dungeon_board_options(), rng);
    return {"A dungeon, with a locked exit and guarded chests", "board.svg", sm::to_text(board),
            sm::to_svg(board)};
}

int main(int argc, char** argv) {
    const std::string seed = argc > 1 ? argv[1] : "42";
    const std::filesystem::path folder = argc > 2 ? argv[2] : "pictures";
    std::error_code reported_below;
    std::filesystem::create_directories(folder, reported_below);

    const sm::rng rng{seed};
    std::cout << "Seed: " << seed << '\n';
    for (const exhibit& shown : {climb_stairs(rng.derive("stairs")), pack_bag(rng.derive("bag")),
                                 plan_act(rng.derive("map")), furnish_dungeon(rng.derive("board"))}) {
        const std::filesystem::path file = folder / shown.file_name;
        std::cout << '\n' << shown.title << "\n\n" << shown.text << '\n';
        if (!(std::ofstream{file} << shown.svg << std::flush)) {
            std::cerr << "Cannot write " << file.string() << "; choose another folder.\n";
            return 1;
        }
        std::cout << "Picture: " << file.string() << '\n';
    }
}
