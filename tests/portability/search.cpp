#include "../search/instances.hpp"
#include "digest.hpp"

namespace portability {
namespace {

void add_search_pose(digest& hash, seedmason::pose at) {
    hash.add(at.position, at.turns, at.mirrored);
}

/// The steps are part of the contract, since they decide which calls run out.
seedmason::search_options metered(seedmason::step_budget& budget, std::uint64_t seed) {
    seedmason::search_options how;
    how.max_steps = seed % 4 == 3 ? 2000 : 200'000;
    how.motion = static_cast<seedmason::motion>((seed + 1) % 3);
    how.budget = &budget;
    return how;
}

void add_search_packing(digest& hash, const search_cases::instance& task, std::uint64_t seed) {
    seedmason::step_budget budget{INT64_MAX};
    if (const auto packed = task.solve(metered(budget, seed)); hash.add_outcome(packed)) {
        hash.add(packed->value, packed->optimal);
        for (const auto& at : packed->poses) {
            add_search_pose(hash, at.value_or(seedmason::pose{{-1, -1}}));
        }
    }
    hash.add(budget.used());
}

void add_search_tiles(digest& hash, const seedmason::tiling& tiles) {
    for (const seedmason::tile& laid : tiles) {
        hash.add(laid.piece);
        add_search_pose(hash, laid.pose);
    }
}

void hash_packings(digest& hash) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        for (const std::string& family : search_cases::families) {
            add_search_packing(hash, search_cases::fresh_instance(family, seed), seed);
        }
    }
    seedmason::rng rng{1};
    for (const bool wants_best : {false, true}) {
        const auto items = search_cases::crowd(300, wants_best ? 2500 : 1930, rng);
        add_search_packing(hash, {"", wants_best, search_cases::box(70, 30), items, "", 0}, 0);
    }
}

void hash_tilings(digest& hash) {
    const auto tetrominoes = search_cases::pieces_of(seedmason::tetrominoes(), seedmason::unlimited);
    const auto hexominoes = search_cases::pieces_of(*seedmason::free_polyominoes(6), 1);
    seedmason::step_budget budget{INT64_MAX};
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const auto& pieces = seed % 2 == 0 ? tetrominoes : hexominoes;
        const auto region = search_cases::box(6, seed % 2 == 0 ? 2 + 4 * static_cast<int>(seed / 2) : 4);
        const seedmason::search_options how = metered(budget, seed);
        for (const auto& tiles : {seedmason::find_tiling(region, pieces, how),
                                  seedmason::random_tiling(region, pieces, seedmason::rng{seed}, how)}) {
            if (hash.add_outcome(tiles)) {
                add_search_tiles(hash, *tiles);
            }
        }
        int visits = 0;
        const auto visit = [&](const seedmason::tiling& tiles) {
            add_search_tiles(hash, tiles);
            return ++visits < 50;
        };
        hash.add_outcome(seedmason::visit_tilings(region, pieces, visit, how));
        hash.add(seedmason::count_tilings(region, pieces, how).value_or(0));
        hash.add(budget.used());
    }
    add_search_tiles(hash,
                     *seedmason::random_tiling(search_cases::box(70, 66), tetrominoes, seedmason::rng{1}));

    seedmason::rng rng{1};
    const seedmason::polyomino domino = search_cases::shape("##");
    const auto cave = search_cases::strewn_with(domino, search_cases::cavern(64, rng), rng);
    add_search_tiles(hash, *seedmason::find_tiling(cave, {{domino, seedmason::unlimited}}));
}

const feature search_features[] = {
    {"polyomino/packing", hash_packings},
    {"polyomino/tiling", hash_tilings},
};

} // namespace
} // namespace portability
