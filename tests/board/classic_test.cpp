#include "expect.hpp"

#include "../support/allocations.hpp"
#include "../support/engines.hpp"

#include <climits>
#include <random>
#include <set>

namespace board_tests {

TEST_CASE("the classic board follows the recipe") {
    std::set<int> walls;
    std::set<int> food;
    for_each_board(sm::classic_board_options(4), 2000, [&](const sm::board& board) {
        walls.insert(board.kinds()[0].placed);
        food.insert(board.kinds()[1].placed);
        REQUIRE(board.objects_of(2).size() == 2);
    });
    CHECK(walls == std::set<int>{5, 6, 7, 8, 9});
    CHECK(food == std::set<int>{1, 2, 3, 4, 5});

    const auto board = sm::generate_board({}, sm::rng{1});
    CHECK(board->start() == sm::point{0, 0});
    CHECK(board->exit() == sm::point{7, 7});
    CHECK(board->kinds()[2].name == "enemy");
}

TEST_CASE("classic enemies number floor(log2(level))") {
    const std::pair<int, int> cases[] = {{INT_MIN, 0}, {0, 0},     {1, 0},     {2, 1},       {3, 1},
                                         {4, 2},       {8191, 12}, {8192, 13}, {INT_MAX, 30}};
    for (const auto& [level, enemies] : cases) {
        CHECK(sm::classic_board_options(level).kinds[2].count == sm::range{enemies});
    }
}

TEST_CASE("16 walls on 8 x 8 leave every free cell reachable") {
    sm::board_options options;
    options.kinds[0].count = {16};
    for (const int margin : {1, 0}) {
        options.margin = margin;
        require_sound(options, 2000);
    }
}

TEST_CASE("each kind is as likely on one inner cell as on another") {
    constexpr int seeds = 18'000;
    auto generator = sm::board_generator::create(sm::classic_board_options(4));
    sm::board board;
    sm::rng rng{5};
    int counts[3][36] = {};
    for (int seed = 0; seed < seeds; ++seed) {
        generator->generate(rng, board).value();
        for (const sm::board_object& object : board.objects()) {
            ++counts[object.kind][(object.position.y - 1) * 6 + object.position.x - 1];
        }
    }
    const double expected[] = {seeds * 7 / 36.0, seeds * 3 / 36.0, seeds * 2 / 36.0};
    for (int kind = 0; kind < 3; ++kind) {
        for (const int count : counts[kind]) {
            CHECK(std::abs(count - expected[kind]) < 4.5 * std::sqrt(expected[kind]));
        }
    }
}

TEST_CASE("tiles and objects show their variants in proportion") {
    sm::board_options options{300, 200, 0, {by_density("coin", 0.4, false), by_density("wall", 0.2, true)}};
    options.kinds[0].variants = 4;
    options.kinds[0].variant_weights = {5, 0, 2, 1};
    options.kinds[1].variants = 3;
    const auto board = sm::generate_board(options, sm::rng{8});
    const auto require_shares = [](const std::vector<int>& variants, const std::vector<double>& shares) {
        for (std::size_t variant = 0; variant < shares.size(); ++variant) {
            const double expected = shares[variant] * static_cast<double>(variants.size());
            const auto count = static_cast<double>(std::count(variants.begin(), variants.end(), variant));
            CHECK(std::abs(count - expected) <= 4 * std::sqrt(expected));
        }
    };
    std::vector<int> objects[2];
    for (const sm::board_object& object : board->objects()) {
        objects[object.kind].push_back(object.variant);
    }
    std::vector<int> floor_tiles;
    std::vector<int> wall_tiles;
    std::vector<int> equals_right;
    board->floor().for_each_cell([&](sm::point cell) {
        floor_tiles.push_back(board->tile_variant(cell));
        equals_right.push_back(floor_tiles.back() == board->tile_variant({(cell.x + 1) % 300, cell.y}) ? 0
                                                                                                       : 1);
    });
    for (int x = -1; x <= 300; ++x) {
        wall_tiles.insert(wall_tiles.end(), {board->tile_variant({x, -1}), board->tile_variant({x, 200})});
    }
    require_shares(objects[0], {5 / 8.0, 0, 2 / 8.0, 1 / 8.0});
    require_shares(objects[1], std::vector<double>(3, 1 / 3.0));
    require_shares(floor_tiles, std::vector<double>(8, 1 / 8.0));
    require_shares(wall_tiles, std::vector<double>(3, 1 / 3.0));
    require_shares(equals_right, {1 / 8.0});
}

TEST_CASE("a board depends on its seed alone, not on what the generator or the board held before") {
    sm::rng rng{2};
    int compared = 0;
    sm::board reused;
    for (int round = 0; round < 400; ++round) {
        const sm::board_options options = round % 8 != 0 ? random_options(rng) : random_designed_options(rng);
        if (auto generator = sm::board_generator::create(options)) {
            generator->generate(rng, reused).value();
            generator->generate(sm::rng{round}, reused).value();
            REQUIRE(reused == *sm::generate_board(options, sm::rng{round}));
            ++compared;
        }
    }
    CHECK(compared > 100);
    CHECK(*sm::generate_board({}, sm::rng{1}) != *sm::generate_board({}, sm::rng{2}));
}

TEST_CASE("boards work with any engine") {
    sm::rng rng{4};
    const sm::board_options options = dungeon(cave(40, 30, rng, 40));
    CHECK(fault_of(options, *sm::generate_board(options, sm::basic_rng<std::mt19937>{1})).empty());
    CHECK(fault_of(options, *sm::generate_board(options, sm::basic_rng<support::xorshift64>{1})).empty());
    CHECK(fault_of(options, *sm::generate_board(options, sm::basic_rng<support::all_ones>{1})).empty());
}

TEST_CASE("refilling a board allocates nothing, at the tightest counts too") {
    sm::rng rng{6};
    for (int round = 0; round < 60; ++round) {
        sm::board_options options = random_options(rng);
        options.kinds[0].name = "a name too long to be stored inside a string";
        options.kinds[0].best_effort = false;
        if (sm::board_generator::create(options)) {
            const int low = options.kinds[0].count.low;
            const int high = raise_to_limit(options, 0);
            auto generator = sm::board_generator::create(options);
            options.kinds[0].count = {low, high};
            // Other kinds may depend on there being many of this one.
            if (const auto with_any_count = sm::board_generator::create(options)) {
                generator = with_any_count;
            }
            sm::board board;
            generator->generate(rng, board).value();
            REQUIRE(support::count_allocations([&] {
                        for (int refill = 0; refill < 10; ++refill) {
                            generator->generate(rng, board).value();
                        }
                    }) == 0);
        }
    }
}

TEST_CASE("a generator that was assigned over a larger one allocates nothing in a refill") {
    sm::board_generator generator = *sm::board_generator::create({64, 64, 1, {{"coin"}}});
    const sm::board_generator other = *sm::board_generator::create({32, 32, 1, {{"coin", {1, 500}}}});
    generator = other;
    sm::rng rng{1};
    sm::board board;
    generator.generate(rng, board).value();
    CHECK(support::count_allocations([&] {
              for (int refill = 0; refill < 200; ++refill) {
                  generator.generate(rng, board).value();
              }
          }) == 0);
}

TEST_CASE("a board takes 2 bytes a cell, and 24 while it is made, beside its objects") {
    sm::rng rng{7};
    sm::board_options far_walls = walled(300, 300, 0.55);
    far_walls.kinds[0].min_steps = 3;
    sm::board_options locked = sm::dungeon_board_options();
    locked.dungeon->columns = locked.dungeon->rows = 300;
    sm::board_options spaced = walled(300, 300, 0.2);
    spaced.kinds[0].spacing = 2;
    sm::board_options open_hall{300, 300, 0, {{"door"}, {"key"}}};
    open_hall.floor = *sm::cell_mask::filled(300, 300);
    open_hall.floor->set({298, 299}, false);
    open_hall.kind("door").opened_by = "key";
    open_hall.kind("door").guards_exit = true;
    for (const sm::board_options& options :
         {far_walls, spaced, locked, open_hall, dungeon(cave(300, 300, rng, 30, 0))}) {
        sm::board board;
        const auto making = support::measure_heap([&] { board = *sm::generate_board(options, rng); });
        sm::board copy;
        const auto holding = support::measure_heap([&] { copy = board; });
        const std::size_t objects = board.objects().size() * sizeof(sm::board_object);
        CHECK(making.peak_bytes <= std::size_t{24} * 300 * 300 + objects);
        CHECK(support::measure_heap([&] { sm::board_generator::create(options).value(); }).peak_bytes <=
              std::size_t{24} * 300 * 300 + objects);
        CHECK(holding.peak_bytes <= std::size_t{2} * 300 * 300 + objects);
    }
}

TEST_CASE("empty and moved-from boards and generators are safe") {
    auto generator = sm::board_generator::create({});
    sm::board_generator taken = std::move(*generator);
    sm::board board;
    taken.generate(sm::rng{1}, board).value();
    const sm::board before = board;
    CHECK(fails_with(generator->generate(sm::rng{2}, board), sm::errc::invalid_argument, "moved from"));
    CHECK(board == before);

    const sm::board moved = std::move(board);
    for (const sm::board& empty : {board, sm::board{}}) { // NOLINT(bugprone-use-after-move)
        CHECK(empty.columns() == 0);
        CHECK(empty.objects().empty());
        CHECK_FALSE(empty.kind_at({1, 1}));
        CHECK(to_text(empty) == "##\n##\n@ start, > exit\n");
        CHECK(to_svg(empty).find("</svg>") != std::string::npos);
    }
    taken.generate(sm::rng{1}, board).value();
    CHECK(board == moved);
}

TEST_CASE("mistakes with a board stop") {
    const auto board = sm::generate_board({}, sm::rng{1});
    CHECK_STOPS(board->objects_of(3));
    CHECK_STOPS(board->objects_of(-1));
    CHECK_STOPS(board->tile_variant({-2, 0}));
    CHECK_STOPS(board->tile_variant({0, 9}));
    CHECK_FALSE(board->kind_at({INT_MAX, INT_MIN}));

    const auto lends_only_when_named = [](auto view) {
        return support::compiles_for<const sm::board&>(view) && !support::compiles_for<sm::board>(view);
    };
    CHECK(lends_only_when_named([](auto&& b) -> decltype(void(std::forward<decltype(b)>(b).objects())) {}));
    CHECK(
        lends_only_when_named([](auto&& b) -> decltype(void(std::forward<decltype(b)>(b).objects_of(0))) {}));
    CHECK(lends_only_when_named([](auto&& b) -> decltype(void(std::forward<decltype(b)>(b).kinds())) {}));
    CHECK(lends_only_when_named([](auto&& b) -> decltype(void(std::forward<decltype(b)>(b).floor())) {}));
    CHECK(lends_only_when_named([](auto&& b) -> decltype(void(std::forward<decltype(b)>(b).walkable())) {}));
    CHECK_FALSE(support::compiles_for<sm::result<sm::board>>(
        [](auto&& b) -> decltype(void(std::forward<decltype(b)>(b)->objects())) {}));
}

} // namespace board_tests
