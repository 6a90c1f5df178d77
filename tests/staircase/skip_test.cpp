#include "../support/test.hpp"

#include "checker.hpp"
#include "samples.hpp"

#include <ctime>
#include <set>
#include <tuple>

namespace {

namespace sm = seedmason;
using namespace staircase_samples;
using staircase_checker::first_fault;

/// Each (rows below home, column, heading) from which some runs reach home, found by walking them backwards.
std::set<std::tuple<int, int, int>> ways_by_brute_force(int columns, sm::range runs, int home_column,
                                                        int most_rows) {
    std::set<std::tuple<int, int, int>> found{{0, home_column, 1}};
    for (const auto& [rows, column, heading] :
         found) { // A set's loop also reaches what is added ahead of it.
        for (int length = runs.low; length <= runs.high && rows + length <= most_rows; ++length) {
            const int start = column + heading * length;
            if (start >= 0 && start < columns) {
                found.insert({rows + length, start, -heading});
            }
        }
    }
    return found;
}

void check_ways_home(int columns, sm::range runs, int home_column) {
    constexpr int most_rows = 70;
    const auto expected = ways_by_brute_force(columns, runs, home_column, most_rows);
    const sm::detail::run_rule rule{with_runs(columns, runs).stages[0], columns};
    const sm::detail::staircase_turn home{most_rows, home_column, 1};
    int wrong = 0;
    for (int rows = 0; rows <= most_rows; ++rows) {
        for (int place = 0; place < 2 * (columns - runs.low); ++place) {
            const int ahead = runs.low + place / 2;
            const bool heads_right = place % 2 == 0;
            const int column = heads_right ? columns - 1 - ahead : ahead;
            const sm::detail::staircase_turn from{most_rows - rows, column, heads_right ? 1 : -1};
            if ((rows + column + home_column) % 2 != 0) {
                continue;
            }
            const std::optional<int> run = sm::detail::first_run_home(rule, from, home);
            wrong += run.has_value() == (expected.count({rows, column, from.direction}) == 1) ? 0 : 1;
            if (run && rows > 0) {
                const bool leads_on =
                    expected.count({rows - *run, column + from.direction * *run, -from.direction}) == 1;
                wrong += runs.contains(*run) && leads_on ? 0 : 1;
            }
        }
    }
    INFO(columns << " columns, runs " << runs.low << ".." << runs.high << ", home " << home_column);
    REQUIRE(wrong == 0);
}

/// Climbs over the end of a lap, and checks that a skip to just above it lands on the same bricks.
void check_lap_end(const sm::staircase_options& options, std::uint64_t seed, std::int64_t lap) {
    const std::int64_t end = lap * sm::detail::lap_rows({options.stages[0], options.columns});
    const int reach = std::min(3 * options.columns + 100, 20'000);
    const std::vector<sm::brick> across = climb(options, seed, 2 * reach, end - reach);
    INFO(options.columns << " columns, runs from " << options.stages[0].runs.low << ", seed " << seed);
    REQUIRE(first_fault(options, across).empty());
    REQUIRE(climb(options, seed, reach - 1, end + 1) ==
            std::vector<sm::brick>(across.begin() + reach + 1, across.end()));
}

} // namespace

TEST_CASE("skip_to gives the bricks that stepping there gives, up and down") {
    for (int seed = 0; seed < 150; ++seed) {
        sm::rng rng{seed};
        const bool long_climb = seed < 8;
        const int rows = long_climb ? 900'000 : 2000;
        const sm::staircase_options options =
            with_random_streaks(random_options(rng, long_climb ? 6 : 40, rows / 4), rng);
        const std::vector<sm::brick> stepped = climb(options, 1, rows + 600);
        sm::staircase stairs = *sm::staircase::create(options);
        for (int skip = 0; skip < 30; ++skip) {
            const std::int64_t near_a_stage = rng.pick(options.stages).first_row + rng.between(-3, 9);
            const std::int64_t nearby = stairs.row() + rng.between(-200, 200);
            const std::int64_t anywhere = rng.below(rows);
            const auto row = std::clamp<std::int64_t>(rng.pick({near_a_stage, nearby, anywhere}), 0, rows);
            INFO("seed " << seed << ", row " << row);
            REQUIRE(stairs.skip_to(row));
            REQUIRE(stairs.next(sm::rng{1}) == stepped[static_cast<std::size_t>(row)]);
            const std::vector<sm::brick> more = climb(stairs, 1, rng.pick({0, 5, 400}));
            REQUIRE(std::equal(more.begin(), more.end(), stepped.begin() + row + 1));
        }
    }
}

TEST_CASE("stepping down row by row does not walk a lap for each") {
    const auto time_down = [](int skips, int rows_apart) {
        sm::staircase stairs;
        const std::clock_t start = std::clock();
        for (int skip = 0; skip < skips; ++skip) {
            stairs.skip_to(100'000 - skip * rows_apart).value();
            stairs.next(sm::rng{1});
        }
        return std::clock() - start;
    };
    CHECK(time_down(1000, 1) < time_down(100, 300)); // About 5 walks against 100.
}

TEST_CASE("the way to a lap's end is found exactly when brute force finds one") {
    for (int columns = 2; columns <= 9; ++columns) {
        for (int low = 1; low < columns; ++low) {
            for (int high = low; high < columns; ++high) {
                for (int home = 0; home + low < columns; ++home) {
                    check_ways_home(columns, {low, high}, home);
                }
            }
        }
    }
}

TEST_CASE("laps join without breaking a rule") {
    for (int seed = 0; seed < 400; ++seed) {
        sm::rng rng{seed};
        sm::staircase_options options = random_options(rng, seed % 4 == 0 ? 3000 : 14, 1);
        options.stages.resize(1);
        check_lap_end(options, rng.bits64(), seed + 1);
    }
}

TEST_CASE("laps join at the limits of every option") {
    constexpr int widest = sm::max_staircase_columns;
    for (const sm::staircase_options& options :
         {with_runs(widest, sm::at_least(2)), with_runs(widest, {1, 2}), with_runs(widest, {1, 1}),
          with_runs(widest, {widest - 2, widest - 1}), with_runs(widest, {500'000, 500'001}),
          with_runs(widest, {1000, 1001}), edge_to_edge(widest), with_chance(widest, 1e-9),
          with_chance(widest, 1e-300), with_chance(widest, 0.999), with_chance(2, 0.5)}) {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            check_lap_end(options, seed, 1'000'000);
        }
        CHECK(first_fault(options, climb(options, 1, 1000, sm::max_staircase_row)).empty());
    }
}

TEST_CASE("a lap of long runs does not end in a jitter of short ones") {
    for (const sm::staircase_options& options :
         {with_runs(100'000, sm::at_least(2)), with_chance(100'000, 1e-9)}) {
        const std::int64_t end = sm::detail::lap_rows({options.stages[0], options.columns});
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            int turns = 0;
            int direction = 0;
            for (const sm::brick& brick : climb(options, seed, 300'000, end - 300'000)) {
                turns += brick.direction != direction ? 1 : 0;
                direction = brick.direction;
            }
            CHECK(turns < 40);
        }
    }
}

TEST_CASE("a skip to row 10^12 agrees with a climb from far below it") {
    constexpr std::int64_t top = 1'000'000'000'000;
    sm::staircase_options options = three_stages();
    options.stages.push_back(options.stages[1]);
    options.stages[3].first_row = top - 300'000;
    const std::vector<sm::brick> climbed = climb(options, 6, 700'100, top - 700'000);
    CHECK(first_fault(options, climbed).empty());
    CHECK(climb(options, 6, 100, top) == std::vector<sm::brick>(climbed.end() - 100, climbed.end()));
}

TEST_CASE("laps differ from each other") {
    const std::int64_t lap = sm::detail::lap_rows({sm::staircase_stage{}, 6});
    std::set<std::vector<int>> openings;
    for (std::int64_t index = 0; index < 50; ++index) {
        std::vector<int> columns;
        for (const sm::brick& brick : climb(sm::staircase_options{}, 1, 200, index * lap)) {
            columns.push_back(brick.column);
        }
        openings.insert(columns);
    }
    CHECK(openings.size() == 50);
}

TEST_CASE("a refused skip changes nothing") {
    sm::staircase stairs;
    climb(stairs, 1, 7);
    CHECK(support::fails_with(stairs.skip_to(-1), sm::errc::invalid_argument, "row is -1"));
    CHECK(support::fails_with(stairs.skip_to(INT64_MIN), sm::errc::invalid_argument));
    CHECK(support::fails_with(stairs.skip_to(sm::max_staircase_row + 1), sm::errc::too_large, "limit"));
    CHECK(support::fails_with(stairs.skip_to(INT64_MAX), sm::errc::too_large));
    CHECK(climb(stairs, 1, 20) == climb(sm::staircase_options{}, 1, 20, 7));
}

TEST_CASE("look_ahead shows the bricks to come on every row, the first included") {
    for (int seed = 0; seed < 40; ++seed) {
        sm::rng rng{seed};
        const sm::staircase_options options = with_random_streaks(random_options(rng, 12, 100), rng);
        const std::vector<sm::brick> expected = climb(options, 9, 600);
        sm::staircase stairs = *sm::staircase::create(options);
        sm::rng shared{9};
        std::vector<sm::brick> coming(static_cast<std::size_t>(rng.between(0, 300)));
        for (auto next = expected.begin(); next != expected.begin() + 300; ++next) {
            stairs.look_ahead(shared, coming);
            REQUIRE(std::equal(coming.begin(), coming.end(), next));
            REQUIRE(stairs.next(shared) == *next);
        }
    }
}

TEST_CASE("restart gives the stairs of the new rng, and skip_to(0) the old ones") {
    sm::staircase stairs = *sm::staircase::create(three_stages());
    for (const int rows : {1, 30, 400}) {
        const std::vector<sm::brick> first_game = climb(stairs, 1, rows);
        stairs.skip_to(0).value();
        CHECK(climb(stairs, 2, rows) == first_game);
        stairs.restart();
        CHECK(stairs.row() == 0);
        CHECK(climb(stairs, 2, 400) == climb(three_stages(), 2, 400));
        stairs.restart();
    }
}

TEST_CASE("world positions are exact at any row") {
    constexpr std::int64_t camera = 1'000'000'000'000;
    CHECK(sm::world_position({3, 1, 7}, 0) == sm::vec2{120, 140});
    CHECK(sm::world_position({3, 1, camera}, camera) == sm::vec2{120, 0});
    CHECK(sm::world_position({5, 1, camera - 2}, camera) == sm::vec2{200, -40});
    CHECK(sm::world_position({0, 1, sm::max_staircase_row + 1}, sm::max_staircase_row) == sm::vec2{0, 20});
    CHECK(sm::world_position({0, 1, camera}, 0) == sm::vec2{0, 2e13});
    CHECK(sm::world_position({0, 1, 0}, INT64_MIN) == sm::vec2{0, 20 * 0x1p63});

    for (const sm::direction way :
         {sm::direction::plus_y, sm::direction::minus_y, sm::direction::plus_x, sm::direction::minus_x}) {
        const sm::viewport view{{10, 600}, {32, 16}, way};
        for (const int rows : {-4, 0, 9}) {
            CHECK(sm::world_position({2, 1, camera + rows}, camera, view) == view.to_world({2, rows}));
        }
    }
}
