#include "expect.hpp"

#include <set>

namespace board_tests {

using cell_set = std::set<std::pair<int, int>>;

TEST_CASE("blockers reach 55% of the cells, at odd sizes and in both movements") {
    for (const sm::movement moves : both_ways) {
        for (const sm::point size : {sm::point{61, 3}, {3, 61}, {8, 8}, {130, 67}}) {
            require_sound(walled(size.x, size.y, 0.55, moves), 1 + 20'000 / (size.x * size.y));
        }
        require_sound(walled(64, 64, 0.95, moves), 3);
    }
}

TEST_CASE("a large board is sound, and as dense in one row as in another") {
    sm::board_options options = walled(330, 420, 0.4);
    options.kinds.push_back(by_density("torch", 0.03, false));
    options.kinds[1].spacing = 4;
    for_each_board(options, 1, [](const sm::board& board) {
        for (const int kind : {0, 1}) {
            int in_strip[21] = {};
            for (const sm::board_object& object : board.objects_of(kind)) {
                ++in_strip[object.position.y / 20];
            }
            const double mean = board.kinds()[kind].placed / 21.0;
            for (const int count : in_strip) {
                CHECK(std::abs(count - mean) < 3.5 * std::sqrt(mean));
            }
        }
    });
}

TEST_CASE("a corridor takes objects, and blockers only beyond its ends") {
    require_sound({1, 40, 0, {{"coin", {38}}}}, 20);
    sm::board_options options{40, 1, 0, {{"wall", {0, 30}, true}, {"coin", {3}}}};
    options.exit = sm::exit_rule::farthest();
    options.start = std::nullopt;
    require_sound(options, 200);
}

TEST_CASE("with no margin, walls force detours") {
    int detours = 0;
    for_each_board(walled(16, 16, 0.35), 200, [&](const sm::board& board) {
        detours += walk{board.walkable(), {board.start()}, board.moves()}.steps(board.exit()) > 30 ? 1 : 0;
    });
    CHECK(detours > 50);
}

TEST_CASE("caves, with holes and pockets, keep every rule") {
    sm::rng rng{11};
    for (int round = 0; round < 60; ++round) {
        sm::board_options options =
            dungeon(round % 3 == 0 ? cave(45, 31, rng, 25, 0) : cave(45, 31, rng, 42));
        options.moves = both_ways[round % 2];
        options.kinds[0].density = round % 5 * 0.12;
        options.exit = round % 4 < 2 ? sm::exit_rule::farthest() : sm::exit_rule::at_least(15);
        for_each_board(options, 4, [&](const sm::board& board) {
            REQUIRE(board.floor() == sm::largest_region(*options.floor, options.moves));
        });
    }
}

TEST_CASE("a random start and exit can be any cell that suits") {
    sm::board_options options = on_floor("##.####/##.####");
    options.start = std::nullopt;
    options.exit = sm::exit_rule::at_least(1);
    options.keep_clear = {{4, 0}};
    cell_set starts;
    cell_set exits;
    for_each_board(options, 300, [&](const sm::board& board) {
        starts.insert({board.start().x, board.start().y});
        exits.insert({board.exit().x, board.exit().y});
    });
    const cell_set largest_region_less_kept{{3, 0}, {5, 0}, {6, 0}, {3, 1}, {4, 1}, {5, 1}, {6, 1}};
    CHECK(starts == largest_region_less_kept);
    CHECK(exits == largest_region_less_kept);
}

TEST_CASE("an exit that is chosen never cuts the floor, and a given one drops what lies behind it") {
    sm::board_options options = on_floor("#######");
    options.exit = sm::exit_rule::at_least(2);
    for_each_board(options, 20, [](const sm::board& board) { CHECK(board.exit() == sm::point{6, 0}); });
    options.exit = sm::exit_rule::at({3, 0});
    for_each_board(options, 1,
                   [](const sm::board& board) { CHECK(board.floor() == *sm::cell_mask::parse("####...")); });
}

TEST_CASE("distances are measured round the walls of the finished board") {
    sm::board_options options = walled(12, 12, 0.4);
    options.exit = sm::exit_rule::at_least(12);
    options.kinds.push_back({"enemy", {4}});
    options.kinds[1].min_steps = 12;
    int exits_behind_walls = 0;
    int enemies_behind_walls = 0;
    for_each_board(options, 200, [&](const sm::board& board) {
        const sm::point enemy = board.objects_of(1)[0].position;
        exits_behind_walls += board.exit().x + board.exit().y < 12 ? 1 : 0;
        enemies_behind_walls += enemy.x + enemy.y < 12 ? 1 : 0;
    });
    CHECK(exits_behind_walls > 10);
    CHECK(enemies_behind_walls > 10);
}

TEST_CASE("a best-effort kind fills what the exact kinds leave, and the board says how many") {
    sm::board_options options = sm::classic_board_options(4);
    options.kinds[0].count = {1000};
    options.kinds[0].best_effort = true;
    for_each_board(options, 100, [](const sm::board& board) {
        CHECK(board.kinds()[0].wanted == 1000);
        CHECK(board.objects().size() == 36);
    });

    options = {23, 17, 0, {{"wall", {40}, true}, {"torch", {1000}}}};
    options.kinds[1].spacing = 4;
    options.kinds[1].best_effort = true;
    for_each_board(options, 30, [](const sm::board& board) {
        const auto torches = board.objects_of(1);
        const auto could_take_one = [&](sm::point cell) {
            return !board.kind_at(cell) && cell != board.start() && cell != board.exit() &&
                   std::all_of(torches.begin(), torches.end(), [&](const sm::board_object& torch) {
                       return king_moves(torch.position, cell) >= 4;
                   });
        };
        CHECK(count_where(board.floor(), could_take_one) == 0);
    });
}

TEST_CASE("blockers can fill all but a shortest path, on every seed") {
    sm::rng rng{12};
    for (int round = 0; round < 300; ++round) {
        sm::board_options options{0, 0, 0, {{"wall", {0}, true}}};
        options.floor = cave(7, 6, rng, 20, 0);
        options.moves = both_ways[round % 2];
        if (const auto bare = sm::generate_board(options, rng)) {
            const int path_cells =
                walk{bare->floor(), {bare->start()}, options.moves}.steps(bare->exit()) + 1;
            REQUIRE(raise_to_limit(options, 0) == bare->floor().count() - path_cells);
            require_sound(options, 5);
        }
    }
}

TEST_CASE("the tightest spacing and distance that fit are met on every seed") {
    sm::board_options options{14, 14, 1, {{"wall", {0, 10}, true}, {"guard", {0}}}};
    options.kinds[1].spacing = 3;
    for (const bool blocks : {false, true}) {
        options.kinds[1].blocks = blocks;
        CHECK(raise_to_limit(options, 1) == 16);
        require_sound(options, 100);
    }

    options = walled(8, 8, 0.5);
    options.kinds.push_back({"enemy", {5}}); // Every cell of the bare floor that is far enough.
    options.kinds[1].min_steps = 12;
    require_sound(options, 300);
    CHECK(raise_to_limit(options, 1) > 5); // Detours add more.
    require_sound(options, 300);
}

TEST_CASE("a density of 1 fills what a random start and exit leave") {
    sm::board_options options{8, 8, 0, {by_density("coin", 1, false)}};
    options.start = std::nullopt;
    options.exit = sm::exit_rule::farthest();
    for_each_board(options, 20, [](const sm::board& board) { CHECK(board.objects().size() == 62); });
}

TEST_CASE("spacing too tight for chance still gives varied boards") {
    sm::board_options options{30, 30, 0, {{"guard", {85}}}};
    options.kinds[0].spacing = 3;
    std::set<std::string> pictures;
    for_each_board(options, 30, [&](const sm::board& board) { pictures.insert(to_text(board)); });
    CHECK(pictures.size() == 30);
}

/// Pushes some of the option sets to the very limit of what `create` accepts.
void check_random_options(int rounds, int longest_side) {
    int accepted = 0;
    for (int round = 0; round < rounds; ++round) {
        INFO("round " << round);
        sm::rng rng{round};
        sm::board_options options = random_options(rng, longest_side);
        if (sm::board_generator::create(options)) {
            const std::size_t kind = rng.below(options.kinds.size());
            if (round % 8 == 0 && !options.kinds[kind].best_effort) {
                raise_to_limit(options, kind);
            }
            require_sound(options, 6);
            ++accepted;
        }
    }
    CHECK(accepted > rounds / 4);
}

TEST_CASE("whatever create accepts is met on every seed") {
    check_random_options(2000, 12);
}

TEST_CASE("whatever create accepts is met on every seed, at length", "[.soak]") {
    check_random_options(20'000, 12);
    check_random_options(1000, 30);
}

TEST_CASE("the largest board keeps every rule", "[.soak]") {
    sm::rng rng{13};
    require_sound(walled(4096, 4096, 0.55, sm::movement::eight_way), 1);
    sm::board_options options = dungeon(cave(4096, 4096, rng, 38, 1));
    options.kinds.push_back({"tower", {30}, true});
    options.kinds[3].spacing = 500;
    require_sound(options, 1);
}

} // namespace board_tests
