#include "../room_map/classic_recipe.hpp"
#include "../room_map/rule_sets.hpp"
#include "../support/engines.hpp"
#include "bench.hpp"

#include <seedmason/render/room_map.hpp>
#include <seedmason/room_map.hpp>

namespace {

namespace sm = seedmason;

/// Refills one map over and over, from a stream that never repeats a map.
template <class Rng = sm::rng>
auto room_map_refill(const sm::room_map_options& plan) {
    return [generator = *sm::room_map_generator::create(plan), map = sm::room_map{}, rng = Rng{1}]() mutable {
        generator.generate(rng, map).value();
    };
}

void time_room_map_targets() {
    pcg32 engine{1, 2};
    const auto plain_port = [&] { return classic_recipe::generate(engine); };
    sm::rng rng{1};
    bench::compare("classic map, refill", room_map_refill({}), "plain port", plain_port, 2);
    bench::compare(
        "classic map, one-shot", [&] { return sm::generate_room_map({}, rng); }, "plain port", plain_port);
    const auto beside_record = [](const char* name, auto call, const char* peer, double peer_ticks,
                                  double target_ticks) {
        if (bench::wanted(name)) {
            bench::compare_to_record(name, bench::nanoseconds(call), peer, peer_ticks,
                                     peer_ticks / target_ticks);
        }
    };
    const auto one_shot = [&, plan = rule_sets::preset()] { return sm::generate_room_map(plan, rng); };
    beside_record("deckbuilder map, one-shot", one_shot, "sts_lightspeed", 3800, 3800);
    beside_record("deckbuilder map, refill", room_map_refill(rule_sets::preset()), "sts_lightspeed", 3800,
                  1900);
    beside_record("deckbuilder map, three per_route rules, refill", room_map_refill(rule_sets::balanced()),
                  "sts_lightspeed, no rules", 3800, 8000);
    beside_record("the brief, refill", room_map_refill(rule_sets::brief()), "rerolling", 18e6, 16'000);
}

void time_room_map_generation() {
    using namespace rule_sets;
    sm::rng rng{1};
    for (const named_options& entry : {named_options{"classic map", {}},
                                       {"deckbuilder map", preset()},
                                       {"ruled map", balanced()},
                                       {"the brief", brief()}}) {
        bench::time(entry.name + ", create", [&] { return sm::room_map_generator::create(entry.plan); });
        bench::growth(entry.name + ", refill by layers", 20,
                      [&](int layers) { return room_map_refill(with_layers(entry.plan, layers)); });
        bench::growth(entry.name + ", one-shot by layers", 20, [&](int layers) {
            return [&rng, plan = with_layers(entry.plan, layers)] {
                benchmark::DoNotOptimize(sm::generate_room_map(plan, rng));
            };
        });
    }
    bench::growth("ruled map, one-shot by width", 2, [&](int width) {
        return [&rng, plan = with_width(balanced(), width, {width, width + width / 4 + 1})] {
            benchmark::DoNotOptimize(sm::generate_room_map(plan, rng));
        };
    });
    bench::growth("map with rules in proportion, one-shot by layers", 20, [&](int layers) {
        return [&rng,
                plan = with_layers(preset({{"shop", {layers / 16, layers / 8}}, {"elite", {layers / 10}}}),
                                   layers)] { benchmark::DoNotOptimize(sm::generate_room_map(plan, rng)); };
    });
    bench::time("the brief, one-shot", [&, plan = brief()] { return sm::generate_room_map(plan, rng); });
    for (const named_options& entry : stated_rules()) {
        bench::time("map with " + entry.name + ", refill", room_map_refill(entry.plan));
    }
    bench::time("ruled map, one-shot", [&, plan = balanced()] { return sm::generate_room_map(plan, rng); });
    bench::time("map of five own kinds, refill", room_map_refill(space_game()));
    bench::time("map of 32 kinds, refill", room_map_refill(many_kinds()));
    bench::time("deckbuilder map on a custom engine, refill",
                room_map_refill<sm::basic_rng<support::xorshift64>>(preset()));

    for (const named_options& entry : {named_options{"classic map", {}},
                                       {"deckbuilder map", preset()},
                                       {"ruled map", balanced()},
                                       {"map with exactly 2 elites", two_elites()},
                                       {"the brief", brief()},
                                       {"map of five own kinds", space_game()}}) {
        auto generator = *sm::room_map_generator::create(entry.plan);
        sm::room_map map;
        bench::tail(entry.name + ", refill", 20'000,
                    [&](std::uint64_t seed) { generator.generate(sm::rng{seed}, map).value(); });
    }
}

sm::room_map ruled_map_of(int layers) {
    return *sm::generate_room_map(rule_sets::with_layers(rule_sets::balanced(), layers), sm::rng{layers});
}

/// Times `call(map)` on maps of 16, 160 and 1,600 layers.
template <class Call>
void room_query_growth(const char* name, Call call) {
    bench::growth(name, 16, [&](int layers) {
        return [call, map = ruled_map_of(layers)] { benchmark::DoNotOptimize(call(map)); };
    });
}

void time_room_map_queries() {
    using map_type = const sm::room_map&;
    const sm::room_map usual = ruled_map_of(16);
    const auto for_every_room = [&](auto query) {
        return bench::work{[&usual, query] {
                               int sum = 0;
                               for (int id = 0; id < usual.room_count(); ++id) {
                                   sum += query(id);
                               }
                               return sum;
                           },
                           static_cast<double>(usual.room_count())};
    };
    const sm::room_progress standing{usual};
    bench::time("exits", for_every_room([&](int id) { return usual.exits(id).size(); }));
    bench::time("entries", for_every_room([&](int id) { return usual.entries(id).size(); }));
    bench::time("progress state",
                for_every_room([&](int id) { return static_cast<int>(standing.state(id)); }));
    room_query_growth("room_at", [](map_type map) { return map.room_at({250, 800}, 60); });
    room_query_growth("reachable_rooms", [](map_type map) { return sm::reachable_rooms(map, 0); });
    room_query_growth("count_routes", [](map_type map) { return sm::count_routes(map); });
    room_query_growth("kind_per_route", [](map_type map) { return sm::kind_per_route(map, 2); });
    room_query_growth("best_route", [](map_type map) {
        return sm::best_route(map, [&](int id) { return map.rooms()[id].kind; });
    });
    room_query_growth("progress, a whole run", [](map_type map) {
        sm::room_progress run{map};
        while (!run.finished()) {
            run.move_to(run.choices().back()).value();
        }
        return run;
    });
    bench::growth("progress, jumping between lanes", 200, [](int layers) {
        const auto lanes =
            rule_sets::with_layers(rule_sets::with_links(rule_sets::with_width({}, 2, {2}), 0, 1), layers);
        return [map = *sm::generate_room_map(lanes, sm::rng{1})] {
            sm::room_progress run{map};
            for (int layer = 0; layer + 1 < map.layers(); ++layer) {
                run.jump_to(map.layer(layer)[layer % 2]).value();
            }
            benchmark::DoNotOptimize(run);
        };
    });
    room_query_growth("map snapshot and restore",
                      [](map_type map) { return sm::room_map::restore(map.snapshot()); });
    room_query_growth("progress snapshot and restore", [](map_type map) {
        return sm::room_progress::restore(sm::room_progress{map}.snapshot(), map);
    });
    room_query_growth("to_text", [](map_type map) { return sm::to_text(map); });
    room_query_growth("to_svg", [](map_type map) { return sm::to_svg(map); });
}

const bench::suite room_map_suite{"room_map", [] {
                                      time_room_map_targets();
                                      time_room_map_generation();
                                      time_room_map_queries();
                                  }};

} // namespace
