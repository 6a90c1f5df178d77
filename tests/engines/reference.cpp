// Prints what C++ gives for each file in options/, and for the Godot demo, without reading any JSON.

#include <seedmason/json/results.hpp>

#include <iostream>

namespace sm = seedmason;

namespace {

sm::rng seeded() {
    return sm::rng{"caf\xc3\xa9"};
}

sm::polyomino shape(const char* rows) {
    return *sm::polyomino::parse(rows);
}

std::string staircase() {
    sm::staircase_options options{9, std::vector<sm::staircase_stage>(2)};
    options.stages[0].runs = {1, 3};
    options.stages[0].items = {{"coin", 3}, {"pi\xc3\xa8ge"}};
    options.stages[0].item_chance = 0.7;
    options.stages[1].first_row = 12;
    options.stages[1].turn_chance = 0.3;
    sm::staircase stairs = *sm::staircase::create(options);
    std::vector<sm::brick> bricks(32);
    stairs.fill(seeded(), bricks);
    return sm::to_json(stairs, bricks);
}

std::string room_map() {
    sm::room_map_options plan = sm::deckbuilder_map_options();
    plan.kind("shop").share = 9;
    plan.kinds.push_back({"burning elite"});
    plan.kinds.back().per_map = sm::range{1};
    plan.kinds.back().first_layer = sm::middle_layer;
    plan.rules = {sm::route_rule::apart({"shop"}, 3), sm::route_rule::count({"elite"}, {0}).on_some_route()};
    return sm::to_json(*sm::generate_room_map(plan, seeded()));
}

std::string board() {
    sm::board_options level;
    level.floor = *sm::parse_floor("...........##/............#/....##......./....##......./"
                                   "............./#............/##...........");
    level.start = std::nullopt;
    level.exit = sm::exit_rule::at_least(6);
    level.kinds = {{"wall", {3, 5}, true, 8},
                   level.kind("enemy"),
                   {"<ogre> & \"caf\xc3\xa9\"", {2}, false, 20},
                   {"altar", {1}, true}};
    level.kind("altar").footprint = *sm::cell_mask::parse("#./##");
    return sm::to_json(*sm::generate_board(level, seeded()));
}

std::string cave() {
    sm::cave_options options{40, 20};
    options.openness = 0.35;
    return sm::to_json(*sm::generate_cave(options, seeded()));
}

std::string dungeon() {
    sm::dungeon_options options{40};
    options.room_columns = {4, 6};
    options.loop_chance = 1;
    return sm::to_json(*sm::generate_dungeon(options, seeded()));
}

std::string pack_all() {
    const sm::cell_mask bag = *sm::cell_mask::filled(4, 2);
    const std::vector<sm::pack_item> items(2, {shape("###/#..")});
    return sm::to_json(bag, items, *sm::pack_all(bag, items));
}

std::string pack_best() {
    const sm::cell_mask bag = *sm::cell_mask::parse("###/##.");
    const std::vector<sm::pack_item> items{{shape("##/##"), 3}, {shape("###"), 4}, {shape("##")}};
    return sm::to_json(bag, items, *sm::pack_best(bag, items));
}

std::string tiling() {
    const sm::cell_mask region = *sm::cell_mask::filled(6, 6);
    const std::vector<sm::tile_piece> pieces{{shape("##/#."), sm::unlimited}};
    return sm::to_json(region, pieces, *sm::random_tiling(region, pieces, seeded()));
}

std::string puzzle() {
    sm::puzzle_options options{*sm::cell_mask::filled(5, 4), {3, 5}};
    options.motion = sm::motion::rotate_and_mirror;
    return sm::to_json(*sm::generate_puzzle(options, seeded()));
}

/// After one press of Space.
std::string demo() {
    sm::board_options level = sm::dungeon_board_options();
    level.kind("rat").count = {3, 4};
    sm::room_map_options plan = sm::deckbuilder_map_options();
    plan.layers = 13;
    plan.kind("shop").per_route = {1, 2};
    return '[' + sm::to_json(*sm::generate_board(level, sm::rng{2})) + ',' +
           sm::to_json(*sm::generate_room_map(plan, sm::rng{2})) + ']';
}

} // namespace

int main() {
    std::cout << "{\"staircase\":" << staircase() << ",\"room_map\":" << room_map()
              << ",\"board\":" << board() << ",\"cave\":" << cave() << ",\"dungeon\":" << dungeon()
              << ",\"pack_all\":" << pack_all() << ",\"pack_best\":" << pack_best()
              << ",\"tiling\":" << tiling() << ",\"puzzle\":" << puzzle() << ",\"demo\":" << demo() << "}\n";
}
