#include "../support/test.hpp"

#include "checker.hpp"
#include "samples.hpp"

#include <cmath>
#include <map>

namespace {

namespace sm = seedmason;
using namespace staircase_samples;
using staircase_checker::first_fault;

sm::staircase_options with_items(double chance, int gap) {
    sm::staircase_options options;
    options.stages[0].items = {{"coin", 6}, {"never", 0}, {"trap", 3}, {"gem", 1}};
    options.stages[0].item_chance = chance;
    options.stages[0].item_gap = gap;
    return options;
}

bool within_noise(double hits, double tries, double chance) {
    return std::abs(hits - tries * chance) <= 4.5 * std::sqrt(tries * chance * (1 - chance));
}

/// 500 stages of one row, each with the same coin.
template <class Change>
sm::staircase_options one_row_stages(Change change) {
    sm::staircase_options options{8, {}};
    for (int row = 0; row < 500; ++row) {
        sm::staircase_stage& stage = options.stages.emplace_back();
        stage.first_row = row;
        stage.items = {{"coin"}};
        change(stage, row / 500.0);
    }
    return options;
}

std::vector<int> items_of(const std::vector<sm::brick>& bricks) {
    std::vector<int> items(bricks.size());
    std::transform(bricks.begin(), bricks.end(), items.begin(),
                   [](const sm::brick& brick) { return brick.item; });
    return items;
}

double mean_items(const sm::staircase_options& options) {
    double items = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const std::vector<sm::brick> bricks = climb(options, seed, 500);
        REQUIRE(first_fault(options, bricks).empty());
        const std::vector<int> each = items_of(bricks);
        items += static_cast<double>(std::count(each.begin(), each.end(), 0));
    }
    return items / 100;
}

} // namespace

TEST_CASE("each brick past the gap holds an item with the item chance, by weight") {
    for (const auto& [chance, gap] : {std::pair{0.25, 1}, {0.9, 0}, {0.003, 10}, {0.5, 7}}) {
        const sm::staircase_options options = with_items(chance, gap);
        const std::vector<sm::brick> bricks = climb(options, 2, 600'000);
        REQUIRE(first_fault(options, bricks).empty());
        double tries = 0;
        double items = 0;
        std::vector<double> kinds(4);
        int bare = 0;
        for (const sm::brick& brick : bricks) {
            tries += bare++ >= gap ? 1 : 0;
            if (brick.item != sm::no_item) {
                ++kinds[static_cast<std::size_t>(brick.item)];
                ++items;
                bare = 0;
            }
        }
        CHECK(within_noise(items, tries, chance));
        CHECK(within_noise(kinds[0], items, 0.6));
        CHECK(within_noise(kinds[3], items, 0.1));
    }
}

TEST_CASE("waits follow the geometric law, however long they are") {
    sm::rng rng{1};
    for (const double chance : {0.5, 0.02, 1e-4, 1e-7, 0x1p-32}) {
        const auto odds = static_cast<std::int64_t>(chance * 0x1p32);
        const sm::detail::waiting_time waits{odds};
        for (const double means : {0.5, 1.0, 3.0}) {
            const double length = std::ceil(means / chance);
            int longer = 0;
            for (int draw = 0; draw < 20'000; ++draw) {
                longer += static_cast<double>(waits.draw(rng)) >= length ? 1 : 0;
            }
            CHECK(within_noise(longer, 20'000, std::pow(1 - static_cast<double>(odds) * 0x1p-32, length)));
        }
    }
}

TEST_CASE("a certain item comes after every gap, at any height") {
    for (const std::int64_t row : {std::int64_t{0}, std::int64_t{1'000'000'000'000}}) {
        const std::vector<sm::brick> bricks = climb(with_items(1, 2), 1, 120'000, row);
        CHECK(std::all_of(bricks.begin(), bricks.end(), [](const sm::brick& brick) {
            return (brick.item != sm::no_item) == (brick.row % 3 == 2);
        }));
    }
}

TEST_CASE("extreme item options neither hang nor overflow") {
    for (const double chance : {0.0, 1e-300, 0x1p-32, 1.0}) {
        for (const int gap : {0, INT_MAX}) {
            const sm::staircase_options options = with_items(chance, gap);
            CHECK(first_fault(options, climb(options, 1, 500, sm::max_staircase_row)).empty());
        }
    }
    CHECK(climb(with_items(1, INT_MAX), 1, 1, INT_MAX)[0].item != sm::no_item);
}

TEST_CASE("items leave the path unchanged, even when the game shares the rng") {
    const auto path_of = [](const sm::staircase_options& options, int seed) {
        sm::staircase stairs = *sm::staircase::create(options);
        sm::rng rng{seed};
        std::vector<int> columns;
        while (columns.size() < 500) {
            const sm::brick brick = stairs.next(rng);
            columns.push_back(brick.column);
            if (brick.item != sm::no_item) {
                rng.below(100); // The game rolls for what the item is worth.
            }
        }
        return columns;
    };
    sm::staircase_options items_come_later;
    items_come_later.stages.push_back(with_items(0.5, 0).stages[0]);
    items_come_later.stages[1].first_row = 101;
    for (int seed = 0; seed < 50; ++seed) {
        const std::vector<int> bare = path_of({}, seed);
        CHECK(path_of(with_items(0.25, 1), seed) == bare);
        CHECK(path_of(with_items(1, 0), seed) == bare);
        CHECK(path_of(items_come_later, seed) == bare);
    }
}

TEST_CASE("a stage that changes only the path leaves the items as they were") {
    sm::staircase_options options =
        one_row_stages([](auto& stage, double height) { stage.turn_chance = height; });
    CHECK(std::abs(mean_items(options) - 100) < 3);
    const std::vector<int> items = items_of(climb(options, 1, 2000));
    options.stages.resize(1);
    CHECK(items_of(climb(options, 1, 2000)) == items);
}

TEST_CASE("short stages that change the items lose none of them") {
    const auto rising = [](auto& stage, double height) { stage.item_chance = 0.249 + height / 500; };
    CHECK(std::abs(mean_items(one_row_stages(rising)) - 100) < 3);

    // A cycle is a gap of 1, a wait of 3 and a streak of 4, on average.
    const auto rising_streaks = [&](auto& stage, double height) {
        rising(stage, height);
        stage.items[0].streak = {3, 5};
    };
    CHECK(std::abs(mean_items(one_row_stages(rising_streaks)) - 250) < 8);
}

TEST_CASE("coins run three to five in a row, while traps stay single and apart") {
    for (const int gap : {0, 1, 4}) {
        sm::staircase_options options;
        options.stages[0].items = {{"coin", 3, {3, 5}}, {"trap", 1}};
        options.stages[0].item_gap = gap;
        options.stages[0].item_chance = 0.6;
        const std::vector<sm::brick> bricks = climb(options, 5, 300'000);
        REQUIRE(first_fault(options, bricks).empty());
        std::map<int, double> lengths;
        double streaks = 0;
        int length = 0;
        for (const sm::brick& brick : bricks) {
            if (brick.item != sm::no_item) {
                ++length;
            } else if (length > 0) {
                ++lengths[std::exchange(length, 0)];
                ++streaks;
            }
        }
        CHECK(lengths.size() == 4);
        for (const int each : {1, 3, 4, 5}) {
            CHECK(within_noise(lengths[each], streaks, 0.25));
        }
    }
}

TEST_CASE("streaks keep their lengths and gaps across any stages, at any height") {
    for (int seed = 0; seed < 1500; ++seed) {
        sm::rng rng{seed};
        const int stage_rows = rng.pick({2, 9, 200, 100'000});
        const sm::staircase_options options = with_random_streaks(random_options(rng, 9, stage_rows), rng);
        const std::int64_t row = std::max<std::int64_t>(rng.pick(options.stages).first_row - 400, 0);
        INFO("seed " << seed);
        REQUIRE(first_fault(options, climb(options, 1, seed < 10 ? 300'000 : 900, row)).empty());
    }
}

TEST_CASE("the checker sees a short streak, a long one and a missing gap") {
    sm::staircase_options options = edge_to_edge(20);
    options.stages[0].items = {{"coin", 1, {2, 3}}};
    options.stages[0].item_gap = 2;
    const auto fault_of = [&](std::string_view coins) {
        std::vector<sm::brick> bricks = climb(options, 1, static_cast<int>(coins.size()));
        for (std::size_t row = 0; row < coins.size(); ++row) {
            bricks[row].item = coins[row] == 'c' ? 0 : sm::no_item;
        }
        return first_fault(options, bricks);
    };
    CHECK(fault_of("..cc..ccc.").empty());
    CHECK(fault_of("..c..") == "row 3 is the end of a streak that is too short");
    CHECK(fault_of("..cccc") == "row 5 is a streak that is too long, or touches another");
    CHECK(fault_of("..cc.cc") == "row 5 is an item too near the last");
}

TEST_CASE("item_name reads the brick's own stage") {
    const sm::staircase stairs = *sm::staircase::create(three_stages());
    CHECK(stairs.item_name({0, 1, 60, 1, 0}) == "coin");
    CHECK(stairs.item_name({0, 1, 260, 2, 0}) == "gem");
    CHECK(stairs.item_name({}).empty());
    CHECK_STOPS(stairs.item_name({0, 1, 60, 1, 2}));
    CHECK_STOPS(stairs.item_name({0, 1, 60, 3, 0}));
}
