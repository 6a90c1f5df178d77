#include "fixtures.hpp"

#include "../support/allocations.hpp"
#include "../support/engines.hpp"

#include <random>

TEST_CASE("a map depends on its seed alone, not on what the generator or the output held") {
    for (const rule_sets::named_options& entry : rule_sets::all_short()) {
        INFO(entry.name);
        for_each_map(entry.plan, 4, [&](const sm::room_map& map, int seed) {
            REQUIRE(map == map_of(entry.plan, seed));
            REQUIRE(map != map_of(entry.plan, seed + 1));
        });
    }
    sm::room_map reused = map_of(rule_sets::with_layers(rule_sets::space_game(), 90));
    REQUIRE(sm::room_map_generator::create({})->generate(sm::rng{1}, reused));
    CHECK(reused == map_of({}, 1));
}

TEST_CASE("refills allocate nothing") {
    const sm::room_kind long_name{"a name too long for any short-string buffer", 3};
    for (const sm::room_map_options& plan :
         {sm::room_map_options{}, rule_sets::with_kind(rule_sets::preset(), long_name), rule_sets::balanced(),
          rule_sets::preset({{"elite", {4}}}), rule_sets::brief(),
          rule_sets::with_layers(rule_sets::brief(), 40)}) {
        auto generator = sm::room_map_generator::create(plan);
        sm::rng rng{1};
        sm::room_map map;
        REQUIRE(generator->generate(rng, map));
        CHECK(support::count_allocations([&] {
                  for (int round = 0; round < 300; ++round) {
                      generator->generate(rng, map).value();
                  }
              }) == 0);
    }
}

TEST_CASE("a copied generator refills with no allocation too") {
    const sm::room_map_generator original = *sm::room_map_generator::create(rule_sets::brief());
    sm::room_map_generator copy = original;
    sm::room_map map;
    sm::rng rng{1};
    REQUIRE(copy.generate(rng, map));
    CHECK(support::count_allocations([&] {
              for (int round = 0; round < 100; ++round) {
                  copy.generate(rng, map).value();
              }
          }) == 0);
}

TEST_CASE("generators of different sizes refill one map in turn with no allocation") {
    auto shorter = sm::room_map_generator::create(rule_sets::preset());
    auto longer = sm::room_map_generator::create(rule_sets::with_layers(rule_sets::preset(), 30));
    sm::room_map map;
    const auto fill_in_turn = [&] {
        longer->generate(sm::rng{1}, map).value();
        shorter->generate(sm::rng{1}, map).value();
    };
    fill_in_turn();
    CHECK(support::count_allocations(fill_in_turn) == 0);
    CHECK(map == map_of(rule_sets::preset()));
}

TEST_CASE("a map takes at most 48 bytes a room") {
    for (const sm::room_map_options& plan :
         {sm::room_map_options{}, rule_sets::preset(), rule_sets::with_width({}, 1, {1}),
          rule_sets::with_links({}, 0, 1),
          rule_sets::with_layers(rule_sets::with_width({}, 4, {1, 256}), 300)}) {
        auto generator = sm::room_map_generator::create(plan);
        sm::room_map map;
        const support::heap_use use =
            support::measure_heap([&] { generator->generate(sm::rng{1}, map).value(); });
        CHECK(use.peak_bytes <= 48 * map.rooms().size());
    }
}

TEST_CASE("rules that no map meets are refused, and shares give way to rules") {
    using namespace rule_sets;
    // The only free layer is all siblings, so no one kind can meet every route.
    const options all_siblings = with_width(with_layers(preset({{"event", {1}}}), 5), 1, {2});
    CHECK(support::refuses_option(sm::room_map_generator::create(all_siblings), sm::errc::impossible,
                                  "kinds[1].per_route", "\"event\""));

    options lopsided = with_width(with_layers(own_kinds({{"a", 99}, {"b", 1}}), 3), 1, {2});
    lopsided.overrides = {{-1, {}, 4}};
    require_rules_hold(lopsided, 20);
    CHECK(support::refuses_option(sm::room_map_generator::create(ruled(lopsided, {{"b", at_most(1)}})),
                                  sm::errc::out_of_steps, "kinds[1].per_route", "\"b\""));

    // Three siblings need all three kinds, and their parent has one of them.
    const options trio = own_kinds({never_twice("a", 1), never_twice("b", 1), never_twice("c", 1)});
    CHECK(support::fails_with(sm::room_map_generator::create(with_width(trio, 1, {3})),
                              sm::errc::out_of_steps, "follows_itself"));
}

TEST_CASE("a rule that no attempt meets is named, and the output is unchanged") {
    // An engine that is stuck makes the same attempt every time.
    auto generator = sm::room_map_generator::create(rule_sets::brief());
    const sm::room_map before = map_of({});
    sm::room_map map = before;
    CHECK(support::fails_with(generator->generate(sm::basic_rng<support::all_ones>{1}, map),
                              sm::errc::out_of_steps, "no attempt met"));
    CHECK(map == before);
}

TEMPLATE_TEST_CASE("any engine makes valid maps", "", std::mt19937, std::mt19937_64, support::xorshift64,
                   support::all_ones) {
    sm::basic_rng<TestType> rng{7};
    for (const sm::room_map_options& plan :
         {sm::room_map_options{}, rule_sets::preset(), rule_sets::balanced()}) {
        const auto map = sm::generate_room_map(plan, rng);
        REQUIRE(map);
        CHECK(map_check::check_map(plan, *map).empty());
    }
}

TEST_CASE("copied, moved-from and default-made objects are safe") {
    sm::room_map_generator original = *sm::room_map_generator::create(rule_sets::balanced());
    sm::room_map_generator copy = original;
    const sm::room_map_generator taker = std::move(original);
    sm::room_map map;
    // NOLINTNEXTLINE(bugprone-use-after-move)
    CHECK(support::fails_with(original.generate(sm::rng{1}, map), sm::errc::invalid_argument, "moved from"));
    REQUIRE(copy.generate(sm::rng{1}, map));
    CHECK(map == map_of(rule_sets::balanced(), 1));

    // An assigned generator outlives its source, whether that was copied or moved.
    {
        sm::room_map_generator source = *sm::room_map_generator::create(rule_sets::two_elites());
        copy = source;
        original = std::move(source);
    }
    for (sm::room_map_generator* assigned : {&copy, &original}) {
        REQUIRE(assigned->generate(sm::rng{1}, map));
        CHECK(map == map_of(rule_sets::two_elites(), 1));
    }

    const sm::room_map kept = std::move(map);
    CHECK(map == sm::room_map{}); // NOLINT(bugprone-use-after-move)
    CHECK(map.rooms().empty());
    CHECK(*sm::count_routes(map) == 0);
    CHECK(sm::best_route(map, [](int) { return 1; }).rooms.empty());
    CHECK_FALSE(map.room_at({}, 1000));
    CHECK_STOPS(map.exits(0));
}

TEST_CASE("views of a temporary do not compile") {
    const auto rooms = [](auto&& map) -> decltype(void(std::forward<decltype(map)>(map).rooms())) {};
    const auto names = [](auto&& map) -> decltype(void(std::forward<decltype(map)>(map).kind_names())) {};
    const auto name = [](auto&& map) -> decltype(void(std::forward<decltype(map)>(map).kind_name(0))) {};
    const auto path = [](auto&& run) -> decltype(void(std::forward<decltype(run)>(run).path())) {};
    const auto through = [](auto&& made) -> decltype(void(std::forward<decltype(made)>(made)->rooms())) {};
    STATIC_REQUIRE(support::compiles_for<sm::room_map&>(rooms));
    STATIC_REQUIRE(support::compiles_for<sm::result<sm::room_map>&>(through));
    STATIC_REQUIRE_FALSE(support::compiles_for<sm::room_map>(rooms));
    STATIC_REQUIRE_FALSE(support::compiles_for<sm::room_map>(names));
    STATIC_REQUIRE_FALSE(support::compiles_for<sm::room_map>(name));
    STATIC_REQUIRE_FALSE(support::compiles_for<sm::room_progress>(path));
    STATIC_REQUIRE_FALSE(support::compiles_for<sm::result<sm::room_map>>(through));
}
