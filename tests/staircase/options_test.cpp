#include "../support/test.hpp"

#include "../support/allocations.hpp"
#include "checker.hpp"
#include "samples.hpp"

#include <limits>
#include <memory>

namespace {

namespace sm = seedmason;
using namespace staircase_samples;
using staircase_checker::first_fault;

bool refused(const sm::staircase_options& options, std::string_view words,
             sm::errc code = sm::errc::invalid_argument) {
    return support::fails_with(sm::staircase::create(options), code, words);
}

bool blames(const sm::staircase_options& options, std::string_view option, std::string_view words,
            sm::errc code = sm::errc::invalid_argument) {
    return support::refuses_option(sm::staircase::create(options), code, option, words);
}

template <class Change>
sm::staircase_options last_stage_changed(Change change) {
    sm::staircase_options options = three_stages();
    change(options.stages[2]);
    return options;
}

sm::staircase_options many_stages(int count) {
    sm::staircase_options options{6, {}};
    for (int index = 0; index < count; ++index) {
        options.stages.push_back({std::int64_t{index} * 7, {1 + index % 5, 5}});
    }
    return options;
}

} // namespace

TEST_CASE("create refuses columns that hold no staircase, or too many") {
    for (const int columns : {1, 0, -1, INT_MIN}) {
        CHECK(blames({columns}, "columns", "columns is " + std::to_string(columns)));
    }
    CHECK(refused({2}, "allow shorter runs, or add columns"));
    CHECK(sm::staircase::create({3}));
    CHECK(sm::staircase::create({sm::max_staircase_columns}));
    CHECK(refused({sm::max_staircase_columns + 1}, "1000000", sm::errc::too_large));
    CHECK(refused({INT_MAX}, "columns", sm::errc::too_large));
}

TEST_CASE("create refuses runs that make no sense") {
    CHECK(blames(with_runs(6, {0, 3}), "stages[0].runs", "the 1st stage: runs is 0 to 3"));
    CHECK(refused(with_runs(6, {4, 3}), "runs is 4 to 3"));
    CHECK(refused(with_runs(6, {INT_MIN, INT_MAX}), "runs"));
    CHECK(refused(with_runs(6, {6, 9}), "the longest run in 6 columns is 5"));
    CHECK(refused(with_runs(6, {INT_MAX, INT_MAX}), "runs"));
    CHECK(refused(last_stage_changed([](auto& stage) { stage.fixed = true; }), "keep one"));
    CHECK(refused(last_stage_changed([](auto& stage) { stage.runs = {1, 2}; }), "turn_chance is set too"));
}

TEST_CASE("create refuses a chance outside 0 to 1") {
    using limits = std::numeric_limits<double>;
    for (const double chance : {-0.1, 1.5, limits::quiet_NaN(), limits::infinity(), -limits::infinity()}) {
        CHECK(blames(with_chance(6, chance), "stages[0].turn_chance", "turn_chance is"));
        CHECK(blames(last_stage_changed([&](auto& stage) { stage.item_chance = chance; }),
                     "stages[2].item_chance", "use 0 to 1"));
    }
}

TEST_CASE("create refuses bad items, and names them") {
    CHECK(refused(last_stage_changed([](auto& stage) { stage.item_gap = -1; }), "item_gap is -1"));
    CHECK(blames(last_stage_changed([](auto& stage) { stage.items[2].weight = -4; }),
                 "stages[2].items[2].weight", "item \"trap\": weight is -4"));
    for (const sm::range streak : {sm::range{0, 3}, sm::range{5, 3}}) {
        CHECK(blames(last_stage_changed([&](auto& stage) { stage.items[0].streak = streak; }),
                     "stages[2].items[0].streak", "item \"gem\": streak is"));
    }
    CHECK(blames(last_stage_changed([](auto& stage) { stage.items[0].streak = sm::at_least(2); }),
                 "stages[2].items[0].streak", "the limit is 10000", sm::errc::too_large));
    CHECK(blames(last_stage_changed([](auto& stage) {
                     stage.items = {{"dust", 0}};
                 }),
                 "stages[2].items", "weight of 0"));
    CHECK(refused(last_stage_changed([](auto& stage) {
                      stage.items.assign(3, {"gold", INT_MAX});
                  }),
                  "add up", sm::errc::too_large));
}

TEST_CASE("create refuses stages that are missing, out of order or too many") {
    CHECK(refused({6, {}}, "stages is empty"));
    CHECK(refused({6, {sm::staircase_stage{5}}}, "start the first stage at 0"));
    for (const std::int64_t row : {std::int64_t{50}, std::int64_t{-1}, INT64_MIN}) {
        CHECK(refused(last_stage_changed([&](auto& stage) { stage.first_row = row; }), "above row 50"));
    }
    CHECK(refused(last_stage_changed([](auto& stage) { stage.first_row = INT64_MAX; }), "first_row",
                  sm::errc::too_large));
    CHECK(refused(many_stages(sm::max_staircase_stages + 1), "1001", sm::errc::too_large));

    const sm::staircase_options most = many_stages(sm::max_staircase_stages);
    CHECK(first_fault(most, climb(most, 1, 7500)).empty());
    const auto highest = last_stage_changed([](auto& stage) { stage.first_row = sm::max_staircase_row; });
    CHECK(first_fault(highest, climb(highest, 1, 200, sm::max_staircase_row - 100)).empty());
}

TEST_CASE("climbing, skipping and copying allocate nothing") {
    sm::staircase stairs = *sm::staircase::create(three_stages());
    std::vector<sm::brick> bricks(300'000);
    sm::rng rng{1};
    CHECK(support::count_allocations([&] {
              stairs.next(rng);
              stairs.fill(rng, bricks);
              stairs.skip_to(1'000'000'000'000).value();
              sm::staircase copy = stairs;
              copy.look_ahead(rng, bricks);
              copy.restart();
          }) == 0);
}

TEST_CASE("a copy climbs on alone, and a move leaves a whole staircase behind") {
    auto original = std::make_unique<sm::staircase>(*sm::staircase::create(three_stages()));
    climb(*original, 1, 70);
    sm::staircase moved = std::move(*original); // NOLINT(performance-move-const-arg)
    const std::vector<sm::brick> expected = climb(three_stages(), 1, 900, 70);
    CHECK(climb(*original, 2, 900) == expected);
    sm::staircase assigned;
    assigned = moved;
    original.reset();
    CHECK(climb(moved, 3, 900) == expected);
    moved = {};
    CHECK(climb(assigned, 4, 900) == expected);
}

TEST_CASE("a temporary staircase lends no views") {
    constexpr auto options =
        [](auto&& stairs) -> decltype(void(std::forward<decltype(stairs)>(stairs).options())) {};
    constexpr auto name =
        [](auto&& stairs) -> decltype(void(std::forward<decltype(stairs)>(stairs).item_name({}))) {};
    STATIC_REQUIRE(support::compiles_for<sm::staircase&>(options));
    STATIC_REQUIRE(support::compiles_for<sm::staircase&>(name));
    STATIC_REQUIRE_FALSE(support::compiles_for<sm::staircase>(options));
    STATIC_REQUIRE_FALSE(support::compiles_for<sm::staircase>(name));
}
