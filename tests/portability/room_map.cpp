#include "../room_map/random_options.hpp"
#include "../room_map/rule_sets.hpp"
#include "../support/engines.hpp"
#include "digest.hpp"

#include <seedmason/render/room_map.hpp>
#include <seedmason/room_map.hpp>

#include <climits>

namespace portability {
namespace {

template <class Rng = seedmason::rng>
void hash_room_maps(digest& hash, const seedmason::room_map_options& plan, int seeds) {
    auto generator = seedmason::room_map_generator::create(plan);
    seedmason::room_map map;
    for (int seed = 0; hash.add_outcome(generator) && seed < seeds; ++seed) {
        Rng rng{seed};
        if (hash.add_outcome(generator->generate(rng, map))) {
            hash.add_snapshot(map.snapshot());
        }
        hash.add(rng.bits32());
    }
}

void hash_classic_room_maps(digest& hash) {
    seedmason::room_map_options plan;
    hash_room_maps(hash, plan, 100);
    plan.jitter = {43, 49};
    hash_room_maps(hash, rule_sets::with_links(plan, 0.3, 2), 50);
    plan.spacing = {INT_MAX / 7, INT_MAX / 15};
    plan.jitter = {INT_MAX / 16 - 1, INT_MAX / 30 - 1};
    hash_room_maps(hash, plan, 50);
}

void hash_ruled_room_maps(digest& hash) {
    hash_room_maps(hash, rule_sets::balanced(), 100);
    hash_room_maps(hash, rule_sets::two_elites(), 100);
    hash_room_maps<seedmason::basic_rng<support::xorshift64>>(hash, rule_sets::balanced(), 20);
}

void hash_room_route_rules(digest& hash) {
    hash_room_maps(hash, rule_sets::brief(), 100);
    for (int seed = 0; seed < 100; ++seed) {
        seedmason::rng rng{seed};
        hash_room_maps(hash, random_options::deckbuilder(rng, 4), 1);
    }
}

void hash_room_rule_sets(digest& hash) {
    for (const auto& all : {rule_sets::all_short(), rule_sets::long_maps(200)}) {
        for (const rule_sets::named_options& entry : all) {
            hash_room_maps(hash, entry.plan, 2);
        }
    }
}

void hash_room_queries(digest& hash) {
    for (int seed = 0; seed < 10; ++seed) {
        seedmason::rng rng{seed};
        const seedmason::room_map map = *seedmason::generate_room_map(rule_sets::balanced(), rng);
        seedmason::room_progress run{map};
        while (!run.finished()) {
            const int id = rng.pick(run.choices());
            run.move_to(id).value();
            const seedmason::range elites = seedmason::kind_per_route(map, 4, id);
            hash.add(elites.low, elites.high, *seedmason::count_routes(map, id), map.entries(id));
            hash.add(seedmason::best_route(
                         map, [](int other) { return other % 3; }, id)
                         .rooms);
            hash.add(seedmason::reachable_rooms(map, id, 3), map.room_at({id * 8, id * 25}, 90).value_or(-1));
        }
        const seedmason::room_progress_snapshot unchanged = run.snapshot();
        run.set_kind(seed, "shop").value();
        hash.add_snapshot(run.map().snapshot());
        hash.add_snapshot(unchanged);
        hash.add(seedmason::to_text(run), seedmason::to_text(map, seedmason::direction::plus_x));
    }
}

void hash_changed_run(digest& hash) {
    seedmason::rng rng{1};
    seedmason::room_progress run{*seedmason::generate_room_map(rule_sets::preset(), rng)};
    while (!run.finished()) {
        run.move_to(rng.pick(run.choices())).value();
        run.set_kind(*run.current(), "shop").value();
        hash.add_snapshot(run.snapshot());
    }
}

const feature room_map_features[] = {
    {"room_map/changed-run", hash_changed_run},
    {"room_map/classic", hash_classic_room_maps},
    {"room_map/deckbuilder", [](digest& hash) { hash_room_maps(hash, rule_sets::preset(), 200); }},
    {"room_map/per_route", hash_ruled_room_maps},
    {"room_map/route_rules", hash_room_route_rules},
    {"room_map/rule_sets", hash_room_rule_sets},
    {"room_map/queries", hash_room_queries},
};

} // namespace
} // namespace portability
