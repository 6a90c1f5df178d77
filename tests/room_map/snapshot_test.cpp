#include "fixtures.hpp"

#include "../support/saves.hpp"

#include <climits>

namespace {

/// Two entrances, two rooms and a boss, with the link 0 -> 3 across the middle.
sm::room_map_snapshot small_saved_map() {
    sm::room_map_snapshot saved;
    saved.version = 1;
    saved.kind_names = {"fight", "boss"};
    saved.layer_sizes = {2, 2, 1};
    saved.x = {0, 100, 0, 200, 100};
    saved.y = {0, 0, 100, 100, 200};
    saved.kinds = {0, 0, 0, 0, 1};
    saved.first_exits = {2, 3, 4, 4};
    saved.last_exits = {3, 3, 4, 4};
    return sm::detail::sealed(saved);
}

} // namespace

TEST_CASE("every generated map is restored whole") {
    for (const rule_sets::named_options& entry : rule_sets::all_short()) {
        INFO(entry.name);
        for_each_map(entry.plan, 3, [](const sm::room_map& map, int) {
            REQUIRE(*sm::room_map::restore(map.snapshot()) == map);
        });
    }
    sm::room_map_options shaky = rule_sets::with_links({}, 1.0, sm::unlimited);
    shaky.jitter = {43, 49};
    for_each_map(shaky, 500, [](const sm::room_map& map, int) {
        REQUIRE(*sm::room_map::restore(map.snapshot()) == map);
    });
    CHECK(*sm::room_map::restore(sm::room_map{}.snapshot()) == sm::room_map{});
}

TEST_CASE("map and progress snapshots keep the contract") {
    const sm::room_map map = map_of(rule_sets::with_layers(rule_sets::preset(), 6));
    sm::room_progress run{map};
    REQUIRE(run.move_to(1));
    support::check_snapshot_contract(map.snapshot(), sm::room_map::restore);
    support::check_snapshot_contract(
        run.snapshot(), [&](const auto& saved) { return sm::room_progress::restore(saved, map); });
}

TEST_CASE("a sealed but inconsistent map is refused") {
    const auto refuses = [](std::string_view words, auto change) {
        sm::room_map_snapshot saved = small_saved_map();
        change(saved);
        return support::fails_with(sm::room_map::restore(sm::detail::sealed(saved)),
                                   sm::errc::invalid_snapshot, words);
    };
    REQUIRE(sm::room_map::restore(small_saved_map()));
    for (const int wild : {-1, 5, INT_MAX, INT_MIN}) {
        CHECK(refuses("layer_sizes", [=](auto& saved) { saved.layer_sizes[1] = wild; }));
        CHECK(refuses("kind", [=](auto& saved) { saved.kinds[2] = wild; }));
        CHECK(refuses("exits of layer 0", [=](auto& saved) { saved.first_exits[1] = wild; }));
        CHECK(refuses("exits of layer 1", [=](auto& saved) { saved.last_exits[3] = wild; }));
    }
    CHECK(refuses("layer_sizes", [](auto& saved) { saved.y.pop_back(); }));
    CHECK(refuses("kind_names", [](auto& saved) { saved.kind_names[1] = "fight"; }));
    CHECK(refuses("cross", [](auto& saved) { saved.first_exits[1] = 2; }));
    CHECK(refuses("miss a room", [](auto& saved) { saved.first_exits[0] = 3; }));
    CHECK(refuses("out of place", [](auto& saved) { saved.y[4] = 100; }));
    CHECK(refuses("out of place", [](auto& saved) { saved.x[1] = 0; }));
    // Room 1 stands on the link from 0 to 3.
    CHECK(refuses("out of place", [](auto& saved) { saved.y[1] = 50; }));
}

TEST_CASE("progress is refused on another map, or off its layers") {
    const sm::room_map map = *sm::room_map::restore(small_saved_map());
    sm::room_progress_snapshot saved = sm::room_progress{map}.snapshot();
    CHECK(support::fails_with(sm::room_progress::restore(saved, map_of({})), sm::errc::invalid_snapshot,
                              "another map"));
    for (const std::vector<int>& path : {std::vector<int>{2}, {0, 4}, {INT_MIN}, {0, 2, 4, 4}}) {
        saved.path = path;
        CHECK(support::fails_with(sm::room_progress::restore(sm::detail::sealed(saved), map),
                                  sm::errc::invalid_snapshot, "not in layer"));
    }
}

TEST_CASE("version 1 saves of a map and its progress still open") {
    const auto map = sm::room_map::restore(
        support::from_json<sm::room_map_snapshot>(support::read_fixture("room_map_v1.json")));
    REQUIRE(map);
    CHECK(map->rooms()[3] == sm::room{1, {200, 100}, 0});
    CHECK(map->kind_name(4) == "boss");
    CHECK(listed(map->exits(0)) == std::vector<int>{2, 3});
    CHECK(*sm::count_routes(*map) == 3);
    auto run = sm::room_progress::restore(
        support::from_json<sm::room_progress_snapshot>(support::read_fixture("room_progress_v1.json")), *map);
    REQUIRE(run);
    CHECK(run->current() == 1);
    CHECK(run->state(2) == sm::room_state::cut_off);
    CHECK(run->move_to(3));
}

TEST_CASE("set_kind changes one room, or nothing") {
    const sm::room_map made = map_of(rule_sets::preset());
    sm::room_map map = made;
    for (const int wild : {-1, 1000, INT_MIN}) {
        CHECK(support::fails_with(map.set_kind(wild, "shop"), sm::errc::not_found, "no room"));
        CHECK(support::fails_with(map.set_kind(0, wild), sm::errc::not_found, "no kind"));
    }
    CHECK(support::fails_with(map.set_kind(0, "Shop"), sm::errc::not_found, "the kinds are"));
    CHECK(support::fails_with(map_of({}).set_kind(0, 0), sm::errc::not_found));
    CHECK(map == made);
    REQUIRE(map.set_kind(0, "shop"));
    CHECK(map.kind_name(0) == "shop");
    support::check_snapshot_contract(map.snapshot(), sm::room_map::restore);
    REQUIRE(map.set_kind(0, made.rooms()[0].kind));
    CHECK(support::to_json(map.snapshot()) == support::to_json(made.snapshot()));
}

TEST_CASE("progress from any moment restores onto its map from any moment, and onto no other") {
    sm::room_map_options plan =
        rule_sets::with_links(rule_sets::with_width(rule_sets::preset(), 3, {3}), 0, 1);
    plan.jitter = {};
    sm::room_progress run{map_of(plan)};
    std::vector<sm::room_map_snapshot> maps;
    std::vector<sm::room_progress_snapshot> runs;
    for (int moment = 0; moment < 4; ++moment) {
        maps.push_back(run.map().snapshot());
        runs.push_back(run.snapshot());
        run = *sm::room_progress::restore(runs.back(), *sm::room_map::restore(maps.back()));
        REQUIRE(run.set_kind(run.choices().front(), "treasure"));
        REQUIRE(run.move_to(run.choices().front()));
        CHECK(run.map().kind_name(*run.current()) == "treasure");
    }
    // Only its kinds tell this map from the first.
    sm::room_map other = *sm::room_map::restore(maps.back());
    REQUIRE(sm::room_map_generator::create(plan)->generate(sm::rng{2}, other));
    for (const sm::room_progress_snapshot& saved : runs) {
        for (const sm::room_map_snapshot& map : maps) {
            const auto restored = sm::room_progress::restore(saved, *sm::room_map::restore(map));
            CHECK((restored && restored->path().size() == saved.path.size()));
        }
        CHECK_FALSE(sm::room_progress::restore(saved, other));
    }
}

TEST_CASE("what a run changes is saved with it, so the map need be saved only once") {
    const auto map = sm::room_map::restore(
        support::from_json<sm::room_map_snapshot>(support::read_fixture("room_map_v1.json")));
    const auto restore = [&](const auto& saved) { return sm::room_progress::restore(saved, *map); };
    sm::room_progress run{*map};
    CHECK_FALSE(run.set_kind(-1, 0));
    CHECK(run.snapshot().version == 1);
    REQUIRE(run.move_to(1));
    REQUIRE(run.set_kind(3, 0));
    REQUIRE(run.set_kind(3, "boss"));
    REQUIRE(map->kind_name(3) != "boss");
    support::check_snapshot_contract(run.snapshot(), restore);
    CHECK(*restore(run.snapshot()) == run);
    CHECK(*restore(support::from_json<sm::room_progress_snapshot>(
              support::read_fixture("room_progress_v2.json"))) == run);

    for (const std::vector<std::int32_t>& kinds : {std::vector<std::int32_t>{99}, {}, {0, 0}}) {
        sm::room_progress_snapshot saved = run.snapshot();
        saved.changed_kinds = kinds;
        CHECK(support::fails_with(restore(sm::detail::sealed(saved)), sm::errc::invalid_snapshot, "lacks"));
    }
}

TEST_CASE("a version 2 save of a changed map opens, and takes the version 1 progress") {
    const auto map = sm::room_map::restore(
        support::from_json<sm::room_map_snapshot>(support::read_fixture("room_map_v2.json")));
    REQUIRE(map);
    CHECK(map->kind_name(3) == "boss");
    const auto run = sm::room_progress::restore(
        support::from_json<sm::room_progress_snapshot>(support::read_fixture("room_progress_v1.json")), *map);
    CHECK((run && run->current() == 1));
}
