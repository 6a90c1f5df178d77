#include "../support/test.hpp"

#include "../support/engines.hpp"
#include "checker.hpp"
#include "samples.hpp"

#include <cmath>
#include <random>
#include <set>

namespace {

namespace sm = seedmason;
using namespace staircase_samples;
using staircase_checker::first_fault;

std::vector<int> columns_of(const std::vector<sm::brick>& bricks) {
    std::vector<int> columns;
    columns.reserve(bricks.size());
    for (const sm::brick& brick : bricks) {
        columns.push_back(brick.column);
    }
    return columns;
}

/// The share of runs of each length.
std::vector<double> run_shares(const sm::staircase_options& options, int thousands_of_rows) {
    sm::staircase stairs = *sm::staircase::create(options);
    std::vector<double> shares(static_cast<std::size_t>(options.columns));
    double runs = 0;
    sm::brick turn;
    for (int batch = 0; batch < thousands_of_rows; ++batch) {
        for (const sm::brick& brick : climb(stairs, 5, 1000)) {
            if (brick.direction != turn.direction) {
                ++shares.at(static_cast<std::size_t>(brick.row - turn.row));
                ++runs;
                turn = brick;
            }
        }
    }
    for (double& share : shares) {
        share /= runs;
    }
    return shares;
}

void check_run_formula(int columns, sm::range runs, int thousands_of_rows, double tolerance) {
    const std::vector<double> shares = run_shares(with_runs(columns, runs), thousands_of_rows);
    const auto places = [&](int length) { return runs.contains(length) ? columns - length : 0; };
    double all_places = 0;
    for (int length = 0; length < columns; ++length) {
        all_places += places(length);
    }
    for (int length = 0; length < columns; ++length) {
        INFO(columns << " columns, length " << length);
        CHECK(std::abs(shares[static_cast<std::size_t>(length)] - places(length) / all_places) < tolerance);
    }
}

void check_random_options(int seeds, int most_columns, int stage_rows, int rows) {
    for (int seed = 0; seed < seeds; ++seed) {
        sm::rng rng{seed};
        const sm::staircase_options options = random_options(rng, most_columns, stage_rows);
        INFO("seed " << seed);
        REQUIRE(first_fault(options, climb(options, rng.bits64(), rows)).empty());
    }
}

} // namespace

TEST_CASE("a fixed staircase turns at the two edges") {
    CHECK(columns_of(climb(edge_to_edge(4), 1, 9)) == std::vector<int>{0, 1, 2, 3, 2, 1, 0, 1, 2});
    CHECK(columns_of(climb(edge_to_edge(2), 2, 5)) == std::vector<int>{0, 1, 0, 1, 0});
    CHECK(climb(with_chance(11, 0), 3, 100) == climb(edge_to_edge(11), 4, 100));
    for (const std::int64_t row : {std::int64_t{1'000'000'000'007}, sm::max_staircase_row}) {
        CHECK(climb(edge_to_edge(11), 5, 1, row)[0].column == 10 - std::abs(row % 20 - 10));
    }
}

TEST_CASE("the path starts on row 0, heading right, at any column with room for a run") {
    std::set<int> starts;
    for (int seed = 0; seed < 200; ++seed) {
        const sm::brick first = sm::staircase{}.next(sm::rng{seed});
        REQUIRE((first.row == 0 && first.direction == 1 && first.stage == 0 && first.item == sm::no_item));
        starts.insert(first.column);
    }
    CHECK(starts == std::set<int>{0, 1, 2, 3});
}

TEST_CASE("a run's share follows the columns it can start from") {
    const std::vector<double> classic = run_shares({}, 3000);
    CHECK(classic[1] == 0);
    for (std::size_t length = 2; length <= 5; ++length) {
        CHECK(std::abs(classic[length] - 0.1 * static_cast<double>(6 - length)) < 0.002);
    }
    check_run_formula(3, sm::at_least(2), 10, 1e-9);
    check_run_formula(20, sm::at_least(2), 3000, 0.002);
    check_run_formula(9, {1, 4}, 3000, 0.002);
    check_run_formula(12, {9, 10}, 3000, 0.005);
}

TEST_CASE("the run formula holds over a billion rows", "[.soak]") {
    check_run_formula(6, sm::at_least(2), 1'000'000, 0.0001);
}

TEST_CASE("away from the edges, each brick turns with the turn chance") {
    for (const double chance : {0.002, 0.05, 0.3, 0.9, 1.0}) {
        const std::vector<sm::brick> bricks = climb(with_chance(400, chance), 8, 500'000);
        double inner = 0;
        double turns = 0;
        for (std::size_t row = 1; row < bricks.size(); ++row) {
            if (bricks[row].column > 0 && bricks[row].column < 399) {
                ++inner;
                turns += bricks[row].direction != bricks[row - 1].direction ? 1 : 0;
            }
        }
        CHECK(std::abs(turns / inner - chance) <= 4 * std::sqrt(chance * (1 - chance) / inner));
    }
}

TEST_CASE("every guarantee holds for random options") {
    check_random_options(3000, 12, 20, 200);
    check_random_options(300, 300, 400, 3000);
}

TEST_CASE("every guarantee holds over several laps") {
    check_random_options(12, 7, 300'000, 1'000'000);
}

TEST_CASE("every guarantee holds for many more options", "[.soak]") {
    check_random_options(1'000'000, 12, 20, 200);
    check_random_options(1000, 12, 500'000, 3'000'000);
}

TEST_CASE("a stage whose runs need room lengthens the run that leads into it") {
    sm::staircase_options options = with_runs(10, {1, 1});
    options.stages.push_back(edge_to_edge(10).stages[0]);
    options.stages[1].first_row = 5;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        const std::vector<sm::brick> bricks = climb(options, seed, 60);
        REQUIRE(first_fault(options, bricks).empty());
        CHECK(bricks[4].direction == 1);
        CHECK(bricks[static_cast<std::size_t>(4 + 9 - bricks[4].column)].column == 9);
    }
}

TEST_CASE("next and fill give the same bricks, however they are mixed") {
    const std::vector<sm::brick> expected = climb(three_stages(), 3, 20'000);
    sm::staircase stairs = *sm::staircase::create(three_stages());
    sm::rng sizes{1};
    std::vector<sm::brick> bricks;
    while (bricks.size() < expected.size()) {
        const std::vector<sm::brick> more = climb(stairs, 3, sizes.pick({0, 1, 2, 127, 128, 256, 257, 700}));
        bricks.insert(bricks.end(), more.begin(), more.end());
        for (int left = sizes.pick({0, 1, 128, 300}); left > 0; --left) {
            bricks.push_back(stairs.next(sm::rng{3}));
        }
        REQUIRE(stairs.row() == static_cast<std::int64_t>(bricks.size()));
    }
    bricks.resize(expected.size());
    CHECK(bricks == expected);
}

TEST_CASE("the first brick draws one key, and no other brick draws") {
    sm::rng rng{9};
    sm::rng twin{9};
    sm::staircase stairs = *sm::staircase::create(three_stages());
    stairs.fill(rng, {});
    CHECK(rng == twin);
    for (int row = 0; row < 1000; ++row) {
        stairs.next(rng);
    }
    twin.bits64();
    CHECK(rng == twin);
}

TEMPLATE_TEST_CASE("a staircase works with any engine", "", pcg64, std::mt19937, support::xorshift64,
                   support::all_ones) {
    std::vector<sm::brick> bricks(1000);
    sm::staircase stairs = *sm::staircase::create(three_stages());
    stairs.fill(sm::basic_rng<TestType>{4}, bricks);
    CHECK(first_fault(three_stages(), bricks).empty());
}

TEST_CASE("the checker notices each kind of fault") {
    const sm::staircase_options options = three_stages();
    const auto fault_after = [&](auto change) {
        std::vector<sm::brick> bricks = climb(options, 1, 300);
        change(bricks);
        return first_fault(options, bricks);
    };
    CHECK(fault_after([](auto& bricks) { bricks[3].column = 5; }) ==
          "row 3 is not where the last brick pointed");
    CHECK(fault_after([](auto& bricks) { bricks[3].direction = -1; }) ==
          "row 3 is the end of a forbidden run");
    CHECK(fault_after([](auto& bricks) { bricks[50].stage = 0; }) == "row 50 is a wrong stage");
    CHECK(fault_after([](auto& bricks) { bricks[9].item = 0; }) == "row 9 is an unknown item");
    CHECK(fault_after([](auto& bricks) { bricks[250].item = 1; }) ==
          "row 250 is an item that should never appear");
    CHECK_FALSE(fault_after([](auto& bricks) { bricks[250].item = bricks[253].item = 0; }).empty());
}
