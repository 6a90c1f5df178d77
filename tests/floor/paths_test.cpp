#include "masks.hpp"

namespace floor_tests {

cost_of terrain(int most, int salt) {
    return
        [=](sm::point cell) { return 1 + (cell.x * 37 + cell.y * 101 + cell.x * cell.y * 13 + salt) % most; };
}

TEST_CASE("distance fields agree with a textbook search, and lead back to a source") {
    sm::rng rng{31};
    sm::distance_field field;
    cells path;
    for (int round = 0; round < 240; ++round) {
        const sm::movement moves = every_movement[round % 3];
        const sm::cell_mask mask = rubble(1 + round % 70, 8 + round % 5, 30, rng);
        const cells sources = some_cells(mask, rng.between(1, 3), rng);
        const cost_of cost = terrain(round % 2 == 0 ? 1 : 100, round);
        REQUIRE((round % 2 == 0 ? field.measure(mask, sources, moves)
                                : field.measure(mask, sources, moves, cost)));
        const reach expected{mask, sources, moves, cost};
        const cells all = cells_of(mask);
        REQUIRE(std::all_of(all.begin(), all.end(), [&](sm::point cell) {
            return field.steps(cell).value_or(-1) == expected.at(cell) &&
                   expected.at(cell) <= expected.at(field.farthest());
        }));
        for (const sm::point from : some_cells(mask, 5, rng)) {
            REQUIRE(field.path_from(from, path).has_value() == (expected.at(from) >= 0));
            if (expected.at(from) >= 0) {
                CHECK((path.front() == from && holds(sources, path.back())));
                CHECK(price_of({path.rbegin(), path.rend()}, mask, moves, cost) == expected.at(from));
            }
        }
    }
}

TEST_CASE("paths are cheapest on every 3 x 3 mask") {
    for (unsigned bits = 1; bits < 512; bits += 2) {
        sm::cell_mask mask = *sm::cell_mask::filled(3, 3);
        for (int y = 0; y < 3; ++y) {
            mask.set_word(y, 0, bits >> (3 * y));
        }
        for (int trial = 0; trial < 27; ++trial) {
            INFO(to_text(mask) << trial);
            REQUIRE(path_fault(mask, {0, 0}, {{trial % 3, trial / 3 % 3}}, every_movement[trial / 9],
                               terrain(4, trial))
                        .empty());
        }
    }
}

TEST_CASE("paths are cheapest on random masks, with any costs and targets") {
    sm::rng rng{35};
    for (int round = 0; round < 900; ++round) {
        const sm::cell_mask mask = rubble(1 + round % 40, 1 + round % 23, round % 45, rng);
        const sm::point from = rng.pick(cells_of(mask));
        const cells targets =
            some_cells(*sm::cell_mask::filled(mask.columns(), mask.rows()), rng.between(1, 3), rng);
        const cost_of cost = terrain(rng.pick({1, 3, 100}), round);
        const std::string fault = path_fault(mask, from, targets, every_movement[round % 3], cost);
        INFO("round " << round << ": " << fault);
        REQUIRE(fault.empty());
    }
}

TEST_CASE("a shortest path runs from one end to the other, or says why it cannot") {
    const sm::cell_mask mask = *sm::cell_mask::parse("###.#/#.#../#.###");
    const std::vector<sm::point> expected{{0, 0}, {0, 1}, {1, 2}, {2, 1}, {3, 0}, {4, 0}};
    CHECK(*sm::shortest_path(mask, {0, 0}, {4, 0}, sm::movement::eight_way) == expected);
    CHECK(sm::shortest_path(mask, {0, 0}, {4, 0}).value().size() == 9);
    CHECK(sm::shortest_path(mask, {2, 2}, {2, 2}).value().size() == 1);
    CHECK(fails_with(sm::shortest_path(mask, {0, 0}, {4, 2}), sm::errc::impossible, "(0, 0)"));
    CHECK(fails_with(sm::shortest_path(mask, {1, 0}, {4, 0}), sm::errc::invalid_argument, "(1, 0)"));
    CHECK(
        fails_with(sm::shortest_path(mask, {0, 0}, {INT_MAX, 0}), sm::errc::invalid_argument, "2147483647"));
}

TEST_CASE("a distance field answers for any cell, and survives a failed call") {
    const sm::cell_mask mask = *sm::cell_mask::filled(5, 4);
    sm::distance_field field;
    CHECK_FALSE(field.steps({0, 0}));
    CHECK_STOPS(field.farthest());

    field = *sm::measure_distances(mask, {{0, 0}, {4, 0}, {0, 0}});
    CHECK(fails_with(field.measure(mask, {{5, 0}}), sm::errc::invalid_argument, "a source is (5, 0)"));
    CHECK(fails_with(field.measure(mask, std::vector<sm::point>{}), sm::errc::invalid_argument, "empty"));
    CHECK(field.farthest() == sm::point{2, 3});
    CHECK(field.steps({2, 3}) == 5);
    CHECK(field.next_step({3, 0}) == sm::point{4, 0});
    CHECK_FALSE(field.next_step({4, 0}));
    CHECK_FALSE(field.steps({INT_MIN, INT_MAX}));
    CHECK_FALSE(field.next_step({-1, 0}));

    const sm::distance_field taken = std::move(field);
    CHECK(taken.steps({1, 1}) == 2);
    CHECK_FALSE(field.steps({1, 1})); // NOLINT(bugprone-use-after-move)
}

TEST_CASE("a movement that cuts no corners goes round them") {
    const sm::cell_mask mask = *sm::cell_mask::parse("###/#.#");
    const cells round{{0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 0}};
    CHECK(*sm::shortest_path(mask, {0, 0}, {2, 0}, sm::movement::eight_way_no_corners) == round);
    CHECK(*sm::shortest_path(mask, {0, 0}, {2, 0}, sm::movement::eight_way) == cells{{0, 0}, {1, 1}, {2, 0}});
    CHECK(sm::region_at(*sm::cell_mask::parse(".#/#."), {0, 0}, sm::movement::eight_way_no_corners).count() ==
          1);
    CHECK(fails_with(sm::shortest_path(mask, {0, 0}, {2, 0}, static_cast<sm::movement>(3)),
                     sm::errc::invalid_argument, "moves is 3"));
}

TEST_CASE("a straight step is preferred to a diagonal one") {
    const sm::cell_mask mask = *sm::cell_mask::filled(9, 9);
    const sm::distance_field field = *sm::measure_distances(mask, {{4, 4}}, sm::movement::eight_way);
    for (const sm::point side : sides) {
        const cells line{{4, 4},
                         sm::point{4, 4} + side,
                         sm::point{4, 4} + side + side,
                         sm::point{4, 4} + side + side + side};
        CHECK(*sm::shortest_path(mask, line.front(), line.back(), sm::movement::eight_way) == line);
        CHECK(field.next_step(line[3]) == line[2]);
    }
}

TEST_CASE("a walk can end next to a chest that blocks") {
    const sm::cell_mask mask = *sm::parse_floor("...##/.#.#.");
    CHECK(*sm::path_next_to(mask, {0, 1}, {3, 0}) == cells{{0, 1}, {1, 1}, {2, 1}, {2, 0}});
    CHECK(*sm::path_next_to(mask, {0, 0}, {1, 0}) == cells{{0, 0}});
    CHECK(*sm::path_next_to(mask, {0, 1}, cells{{3, 0}, {3, 1}}) == cells{{0, 1}, {1, 1}, {2, 1}});
    CHECK(fails_with(sm::path_next_to(mask, {0, 0}, {4, 1}), sm::errc::impossible, "(4, 1)"));
    CHECK(fails_with(sm::path_next_to(mask, {1, 0}, {3, 0}), sm::errc::invalid_argument, "(1, 0)"));
    CHECK(fails_with(sm::path_next_to(mask, {0, 0}, {INT_MIN, 0}), sm::errc::invalid_argument, "outside"));
    CHECK(fails_with(sm::path_next_to(mask, {0, 0}, cells{}), sm::errc::invalid_argument, "empty"));
}

TEST_CASE("a bounded search reaches just the near cells, nearest first") {
    sm::detail::step_field field;
    field.open_mask(*sm::cell_mask::filled(9, 9), sm::movement::four_way);
    field.spread_from(std::array{field.grid().index_of({4, 4})}, 2);
    std::vector<int> distances;
    for (const int cell : field.reached()) {
        distances.push_back(field[cell]);
    }
    CHECK(distances == std::vector<int>{0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2});
}

TEST_CASE("a cost out of range is refused, and changes nothing") {
    const sm::cell_mask mask = *sm::cell_mask::filled(5, 1);
    const long long bad = GENERATE(0LL, -1LL, 101LL, 1LL << 32 | 1);
    const auto cost = [=](sm::point cell) { return cell.x == 2 ? bad : 1; };
    const std::string words = "(2, 0) is " + std::to_string(bad);
    cells path{{7, 7}};
    CHECK(fails_with(sm::path_finder{}.find(mask, {0, 0}, {4, 0}, path, sm::movement::four_way, cost),
                     sm::errc::invalid_argument, words));
    CHECK(fails_with(sm::path_finder{}.find(mask, {0, 0}, {2, 0}, path, sm::movement::four_way, cost),
                     sm::errc::invalid_argument, words));
    CHECK(path == cells{{7, 7}});
    CHECK(fails_with(sm::measure_distances(mask, {{4, 0}}, sm::movement::four_way, cost),
                     sm::errc::invalid_argument, words));
    sm::distance_field field = *sm::measure_distances(mask, {{0, 0}});
    CHECK(fails_with(field.measure(mask, {{4, 0}}, sm::movement::four_way, cost), sm::errc::invalid_argument,
                     words));
    CHECK(field.steps({4, 0}) == 4);
}

TEST_CASE("a fleeing step leads farther away whenever a step can") {
    sm::rng rng{36};
    for (int round = 0; round < 60; ++round) {
        const sm::movement moves = every_movement[round % 3];
        const sm::cell_mask mask = rubble(14, 9, 25, rng);
        const cells threats = some_cells(mask, 2, rng);
        const sm::distance_field field = *sm::measure_distances(mask, threats, moves);
        const reach expected{mask, threats, moves};
        const cells all = cells_of(mask);
        REQUIRE(std::all_of(all.begin(), all.end(), [&](sm::point cell) {
            const auto escapes = [&](sm::point next) {
                return is_step(mask, cell, next, moves) && expected.at(next) > expected.at(cell);
            };
            const std::optional<sm::point> step = field.flee_step(cell);
            return step ? escapes(*step) : std::none_of(all.begin(), all.end(), escapes);
        }));
    }
}

TEST_CASE("a fleeing step passes by a short dead end") {
    const sm::cell_mask mask = *sm::parse_floor("#######.#######/...............");
    for (const int x : {3, 11}) {
        const sm::cell_mask fork =
            *sm::parse_floor(std::string(static_cast<std::size_t>(x), '#') + "./...............");
        CHECK(sm::measure_distances(fork, {{x, 1}}).value().flee_step({x, 0}) ==
              sm::point{x == 3 ? 4 : 10, 0});
    }
    const sm::distance_field field = *sm::measure_distances(mask, {{0, 0}});
    CHECK(field.flee_step({7, 0}) == sm::point{8, 0});
    CHECK_FALSE(field.flee_step({14, 0}));
    CHECK_FALSE(field.flee_step({INT_MAX, INT_MIN}));
    CHECK_FALSE(sm::distance_field{}.flee_step({0, 0}));
}

TEST_CASE("a short path on the largest mask looks at few cells, and takes little memory") {
    const sm::cell_mask mask = *sm::cell_mask::filled(4096, 4096);
    int asked = 0;
    const auto counted = [&](sm::point /*cell*/) {
        ++asked;
        return 1;
    };
    const auto walk = [&] {
        sm::shortest_path(mask, {2000, 2000}, {2060, 1960}, sm::movement::four_way, counted).value();
    };
    CHECK(support::measure_heap(walk).peak_bytes < 400'000);
    CHECK(asked < 400);
}

TEST_CASE("measuring and finding again allocate nothing") {
    const sm::cell_mask mask = *sm::cell_mask::filled(30, 20);
    sm::distance_field field;
    sm::path_finder finder;
    cells path;
    const auto frame = [&](sm::point source) {
        field.measure(mask, {source}).value();
        field.path_from({29, 19}, path).value();
        field.measure(mask, {source}, sm::movement::eight_way, [](sm::point cell) { return 1 + cell.x; })
            .value();
        finder.find(mask, {0, 0}, {29, 19}, path).value();
        finder.find_next_to(mask, {0, 0}, {9, 9}, path).value();
    };
    frame({0, 0});
    CHECK(support::count_allocations([&] { frame({15, 9}); }) == 0);
}

} // namespace floor_tests
