#include "../support/test.hpp"

#include "checker.hpp"
#include "samples.hpp"

#include <cmath>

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

TEST_CASE("item_name reads the brick's own stage") {
    const sm::staircase stairs = *sm::staircase::create(three_stages());
    CHECK(stairs.item_name({0, 1, 60, 1, 0}) == "coin");
    CHECK(stairs.item_name({0, 1, 260, 2, 0}) == "gem");
    CHECK(stairs.item_name({}).empty());
    CHECK_STOPS(stairs.item_name({0, 1, 60, 1, 2}));
    CHECK_STOPS(stairs.item_name({0, 1, 60, 3, 0}));
}
