#include "expect.hpp"

#include "../support/allocations.hpp"

#include <set>

namespace board_tests {

/// Two rooms and a closet, with a pillar in the larger room and a dead end.
sm::board_options two_rooms(std::vector<sm::object_kind> kinds) {
    sm::board_options options{0, 0, 0, std::move(kinds)};
    options.floor = *sm::parse_floor("#################/"
                                     "#.......###...###/"
                                     "#...............#/"
                                     "#....#..###...###/"
                                     "#.......####.####/"
                                     "#.......###...###/"
                                     "#################");
    options.start = sm::point{1, 1};
    options.exit = sm::exit_rule::at({13, 1});
    return options;
}

TEST_CASE("a kind stands on every cell of its spot, and on no other") {
    for (int sort = 0; sort <= static_cast<int>(sm::spot::room_wall); ++sort) {
        sm::board_options options = two_rooms({{"thing", {999}}});
        options.kinds[0].where = static_cast<sm::spot>(sort);
        options.kinds[0].best_effort = true;
        for_each_board(options, 1, [&](const sm::board& board) {
            const int cells = count_where(board.floor(), [&](sm::point cell) {
                return may_hold_objects(options, board, cell) &&
                       is_spot(board.floor(), cell, options.kinds[0].where);
            });
            CHECK(cells > 0);
            CHECK(board.kinds()[0].placed == cells);
        });
    }
}

TEST_CASE("an object is as likely on one of its candidates as on another") {
    sm::board_options options = two_rooms({{"altar"}, {"candle"}});
    options.kind("altar").area = only(*options.floor, {3, 3});
    options.kind("candle").close_to = {{"altar", 1}};
    std::map<std::pair<int, int>, int> candles;
    for_each_board(options, 800, [&](const sm::board& board) {
        ++candles[{board.objects()[1].position.x, board.objects()[1].position.y}];
    });
    CHECK(candles.size() == 4);
    for (const auto& [cell, count] : candles) {
        CHECK(std::abs(count - 200) < 50);
    }
}

TEST_CASE("groups have each size equally often, and count counts them") {
    sm::board_options options{12, 12, 0, {{"pack", {2, 4}}}};
    options.kinds[0].group = {2, 5};
    std::map<std::size_t, int> sizes;
    std::map<std::size_t, int> counts;
    for_each_board(options, 600, [&](const sm::board& board) {
        const auto groups = groups_of(board, options.kinds[0], 0);
        ++counts[groups.size()];
        for (const auto& group : groups) {
            ++sizes[group.size()];
        }
    });
    CHECK((counts.size() == 3 && sizes.size() == 4));
    for (const auto& [count, boards] : counts) {
        CHECK(std::abs(boards - 200) < 50);
    }
    for (const auto& [size, groups] : sizes) {
        CHECK(std::abs(groups - 450) < 80);
    }
}

TEST_CASE("a footprint is one object, at its bottom left, and can tile a room") {
    sm::board_options options{8, 8, 1, {{"table", {9}, true}}};
    options.kinds[0].footprint = *sm::cell_mask::parse("##/##");
    for_each_board(options, 5, [](const sm::board& board) {
        REQUIRE(board.objects().size() == 9);
        CHECK(board.object_at({2, 2})->position == sm::point{1, 1});
        CHECK(board.walkable().count() == 64 - 36);
    });
}

TEST_CASE("chests stay approachable and traps avoidable, however many walls follow") {
    for (const sm::movement moves : every_movement) {
        sm::board_options options = walled(14, 14, 0.45, moves);
        options.kinds.push_back({"trap", {8}});
        options.kinds.push_back({"chest", {8}, true});
        options.kind("trap").avoidable = options.kind("chest").approachable = true;
        require_sound(options, 40);
        options.kind("wall").close_to = {{"trap", 9}, {"chest", 9}};
        require_sound(options, 40);
    }
}

TEST_CASE("a door stands on every cell that cuts something off, with its key before it") {
    for (const bool guards_exit : {false, true}) {
        sm::board_options options = two_rooms({{"door"}, {"key"}});
        options.kind("door").opened_by = "key";
        options.kind("door").guards_exit = guards_exit;
        std::set<std::pair<int, int>> doors;
        for_each_board(options, 200, [&](const sm::board& board) {
            doors.insert({board.objects()[0].position.x, board.objects()[0].position.y});
        });
        std::set<std::pair<int, int>> expected{{7, 4},  {8, 4},  {9, 4},  {10, 4},
                                               {11, 4}, {12, 3}, {12, 2}, {12, 1}};
        if (!guards_exit) {
            expected.insert({{13, 4}, {14, 4}});
        }
        CHECK(doors == expected);
    }
}

TEST_CASE("several kinds of door can be opened in any order, and later keys may lie behind earlier doors") {
    for (const sm::movement moves : every_movement) {
        sm::board_options options{
            0,
            0,
            0,
            {{"red door", {1, 2}}, {"blue door", {2}}, {"gate"}, {"red key", {1, 4}}, {"blue key", {2}}}};
        options.dungeon = sm::dungeon_options{32, 20, {3, 5}, {3, 4}};
        options.moves = moves;
        options.exit = sm::exit_rule::farthest();
        options.kind("red door").opened_by = options.kind("gate").opened_by = "red key";
        options.kind("blue door").opened_by = "blue key";
        options.kind("gate").guards_exit = true;
        int behind_red = 0;
        for_each_board(options, 40, [&](const sm::board& board) {
            behind_red +=
                careful_walk(board, cells_of(board, 0)).steps(board.objects_of(4)[0].position) < 0 ? 1 : 0;
        });
        CHECK(behind_red > 0);
    }
}

TEST_CASE("the checker notices each broken rule of a dungeon") {
    sm::board_options options = two_rooms({{"door"}, {"key"}, {"trap"}, {"chest", {1}, true}});
    options.kind("door").opened_by = "key";
    options.kind("door").guards_exit = options.kind("trap").avoidable = options.kind("chest").approachable =
        true;
    const sm::board made = *sm::generate_board(options, sm::rng{1});
    const auto arranged = [&](const std::vector<sm::point>& cells) {
        sm::board board = made;
        for (const sm::board_object& object : made.objects()) {
            board.remove(object.position).value();
        }
        for (std::size_t kind = 0; kind < cells.size(); ++kind) {
            board.add(static_cast<int>(kind), cells[kind]).value();
        }
        return board;
    };
    const sm::board good = arranged({{9, 4}, {2, 2}, {3, 2}, {15, 4}});
    CHECK(fault_of(options, good).empty());
    CHECK(fault_of(options, arranged({{4, 2}, {2, 2}, {3, 2}, {15, 4}})) == "a door cuts nothing off");
    CHECK(fault_of(options, arranged({{13, 4}, {2, 2}, {3, 2}, {15, 4}})) == "the exit is not guarded");
    CHECK(fault_of(options, arranged({{9, 4}, {2, 2}, {8, 4}, {15, 4}})) ==
          "a free cell needs a step on an avoidable object");
    CHECK(fault_of(options, arranged({{9, 4}, {2, 2}, {14, 4}, {15, 4}})) ==
          "kind 3: an object cannot be approached");
    const sm::board locked_out = arranged({{9, 4}, {12, 4}, {3, 2}, {15, 4}});
    CHECK(fault_of(options, locked_out) == "a key is behind a door");
    std::set<unsigned> seen;
    CHECK_FALSE(every_order_finishes(locked_out, {locked_out.objects()[0]}, 0, seen));
    options.kind("trap").away_from = {{"key", 2}};
    CHECK(fault_of(options, good) == "kind 2: an object is not away from key");
    options.kind("key").close_to = {{"door", 8}};
    CHECK(fault_of(options, good) == "kind 1: an object is not close to door");
}

TEST_CASE(
    "the presets keep their rules in every movement, on floors that vary, and refill with no allocation") {
    for (sm::board_options options : {sm::dungeon_board_options(), sm::cave_board_options()}) {
        for (const sm::movement moves : every_movement) {
            options.moves = moves;
            std::set<std::vector<std::uint32_t>> floors;
            for_each_board(options, 40,
                           [&](const sm::board& board) { floors.insert(board.snapshot().floor); });
            CHECK(floors.size() == 40);
        }
        const sm::board_generator original = *sm::board_generator::create(options);
        sm::board_generator copy = original;
        sm::board board;
        copy.generate(sm::rng{0}, board).value();
        CHECK(support::count_allocations([&] {
                  for (int seed = 1; seed < 100; ++seed) {
                      copy.generate(sm::rng{seed}, board).value();
                  }
              }) == 0);
    }
}

TEST_CASE("each chest of the dungeon preset has a guard") {
    for_each_board(sm::dungeon_board_options(), 100, [](const sm::board& board) {
        const walk from_guards{board.floor(), cells_of(board, *board.find_kind("guard")), board.moves()};
        for (const sm::point chest : cells_of(board, *board.find_kind("chest"))) {
            REQUIRE(from_guards.steps(chest) <= 2);
        }
    });
}

TEST_CASE("a preset furnishes your own floor, and a carved floor can hold a given start") {
    sm::board_options options = sm::dungeon_board_options();
    options.start = sm::point{9, 7};
    require_sound(options, 20);
    options.start = std::nullopt;
    options.floor = (*sm::generate_dungeon({70, 40}, sm::rng{3})).floor;
    require_sound(options, 20);
}

void check_designed_options(int rounds) {
    int accepted = 0;
    int locked = 0;
    for (int round = 0; round < rounds; ++round) {
        INFO("round " << round);
        sm::rng rng{round};
        const sm::board_options options = random_designed_options(rng);
        if (const auto board = sm::generate_board(options, rng)) {
            const std::string fault = fault_of(options, *board);
            INFO(fault << "\n" << to_text(*board));
            REQUIRE(fault.empty());
            ++accepted;
            const auto kinds = board->kinds();
            locked +=
                std::any_of(kinds.begin(), kinds.end(), [](const auto& kind) { return kind.key; }) ? 1 : 0;
        } else {
            REQUIRE_FALSE(board.error().option.empty());
        }
    }
    CHECK(accepted > rounds / 2);
    CHECK(locked > rounds / 12);
}

TEST_CASE("any mix of rules holds, on any floor and in any movement") {
    check_designed_options(200);
}

TEST_CASE("any mix of rules holds, at length", "[.soak]") {
    check_designed_options(3000);
}

} // namespace board_tests
