#include "fixtures.hpp"

#include "../support/allocations.hpp"

#include <climits>

namespace {

/// Each room's state, from a plain flood fill.
std::vector<sm::room_state> states_after(const sm::room_map& map, const std::vector<int>& path) {
    std::vector<sm::room_state> states(map.rooms().size(), sm::room_state::cut_off);
    for (const int id : path.empty() ? map.layer(0) : map.exits(path.back())) {
        states[map_check::at(id)] = sm::room_state::available;
    }
    for (int id = 0; id < map.room_count(); ++id) {
        for (const int exit :
             states[map_check::at(id)] == sm::room_state::cut_off ? sm::room_ids{} : map.exits(id)) {
            states[map_check::at(exit)] = sm::room_state::reachable;
        }
    }
    for (const int id : path) {
        states[map_check::at(id)] = sm::room_state::visited;
    }
    return states;
}

std::vector<sm::room_state> states_of(const sm::room_progress& run) {
    std::vector<sm::room_state> states(run.map().rooms().size());
    for (int id = 0; id < run.map().room_count(); ++id) {
        states[map_check::at(id)] = run.state(id);
    }
    return states;
}

} // namespace

TEST_CASE("states follow a plain model through moves, jumps and saves") {
    const sm::room_map_options plan =
        GENERATE(rule_sets::preset(), sm::room_map_options{}, rule_sets::with_links({}, 1.0, 4),
                 rule_sets::with_override(rule_sets::with_links({}, 0, 1), {-1, {}, 2}));
    for_each_map(plan, 100, [](const sm::room_map& map, int seed) {
        sm::rng rng{seed};
        sm::room_progress run{map};
        std::vector<int> path;
        REQUIRE_FALSE(run.current());
        REQUIRE(states_of(run) == states_after(map, path));
        for (int layer = 0; layer < map.layers(); ++layer) {
            REQUIRE_FALSE(run.finished());
            const bool jump = rng.chance(0.3);
            path.push_back(rng.pick(jump ? map.layer(layer) : run.choices()));
            REQUIRE((jump ? run.jump_to(path.back()) : run.move_to(path.back())));
            REQUIRE(states_of(run) == states_after(map, path));
            if (rng.chance(0.2)) {
                run = *sm::room_progress::restore(run.snapshot(), map);
                REQUIRE(states_of(run) == states_after(map, path));
            }
            REQUIRE(run.current() == path.back());
        }
        REQUIRE((run.finished() && run.choices().empty()));
        REQUIRE(std::vector<int>(run.path().begin(), run.path().end()) == path);
    });
}

TEST_CASE("an illegal move is refused, and changes nothing") {
    const sm::room_map map = map_of(rule_sets::preset());
    sm::room_progress run{map};
    for (int layer = 0; layer <= map.layers(); ++layer) {
        const sm::room_progress before = run;
        for (int id = -1; id <= map.room_count(); ++id) {
            const bool next_layer = layer < map.layers() && map.layer(layer).contains(id);
            const bool linked = next_layer && (layer == 0 || map.exits(*run.current()).contains(id));
            REQUIRE((linked ||
                     support::fails_with(run.move_to(id), sm::errc::illegal_move, "cannot be entered")));
            REQUIRE((next_layer ||
                     support::fails_with(run.jump_to(id), sm::errc::illegal_move, "cannot be entered")));
        }
        CHECK_FALSE(run.move_to(INT_MIN));
        REQUIRE(run == before);
        if (!run.finished()) {
            REQUIRE(run.move_to(run.choices().front()));
            REQUIRE(run != before);
        }
    }
    CHECK_STOPS(run.state(-1));
}

TEST_CASE("a whole run allocates nothing") {
    sm::room_progress run{map_of(rule_sets::preset())};
    CHECK(support::count_allocations([&] {
              while (!run.finished()) {
                  run.move_to(run.choices().back()).value();
              }
          }) == 0);
}

TEST_CASE("default-made and moved-from progress is a finished run of nothing") {
    sm::room_progress run{map_of({})};
    REQUIRE(run.move_to(0));
    const sm::room_progress taker = std::move(run);
    CHECK(run == sm::room_progress{}); // NOLINT(bugprone-use-after-move)
    CHECK((run.finished() && run.path().empty() && !run.current() && run.choices().empty()));
    CHECK_FALSE(run.jump_to(0));
    CHECK(taker.current() == 0);
}

TEST_CASE("the longest map can be jumped up from lane to lane") {
    const sm::room_map map = map_of(
        rule_sets::with_layers(rule_sets::with_links(rule_sets::with_width({}, 2, {2}), 0, 1), 100'000));
    sm::room_progress run{map};
    const sm::room_ids under_boss = map.layer(map.layers() - 2);
    bool only_its_lane = true;
    for (int layer = 0; layer < map.layers() - 3; ++layer) {
        run.jump_to(map.layer(layer)[layer % 2]).value();
        only_its_lane = only_its_lane && run.state(under_boss[layer % 2]) == sm::room_state::reachable &&
                        run.state(under_boss[1 - layer % 2]) == sm::room_state::cut_off;
    }
    CHECK(only_its_lane);
}
