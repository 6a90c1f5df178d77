#include "../search/classic_tilings.hpp"
#include "digest.hpp"

#include <seedmason/polyomino/puzzle.hpp>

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

/// What needs the later runs of a search: allowed cells, a whole set of pieces, and a unique puzzle.
void hash_hard_searches(digest& hash) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        search_cases::instance task =
            search_cases::fresh_instance(search_cases::families[static_cast<std::size_t>(seed % 6)], seed);
        seedmason::rng rng{seed};
        search_cases::add_zones(task.region, task.items, rng);
        add_search_packing(hash, task, seed);
    }
    const auto task = search_cases::whole_set("", {4, 5}, true, search_cases::diamond({2, 6}));
    add_search_tiles(hash,
                     *seedmason::find_tiling(task.region, task.pieces, search_cases::moving(task.allowed)));
    seedmason::puzzle_options options;
    options.region = search_cases::box(8, 8);
    options.unique = true;
    const seedmason::puzzle made = *seedmason::generate_puzzle(options, seedmason::rng{1});
    add_search_tiles(hash, made.solution);
}

void hash_shapes(digest& hash) {
    seedmason::rng rng{1};
    for (int cells = 1; cells <= 1024; cells += 1 + cells / 8) {
        const auto shape = seedmason::random_polyomino(cells, rng);
        hash.add(shape->cells());
    }
    for (const auto list :
         {seedmason::free_polyominoes, seedmason::one_sided_polyominoes, seedmason::fixed_polyominoes}) {
        for (const seedmason::polyomino& shape : *list(6)) {
            hash.add(shape.cells());
        }
    }
}

void hash_puzzles(digest& hash) {
    for (int seed = 0; seed < 36; ++seed) {
        seedmason::puzzle_options options;
        options.motion = static_cast<seedmason::motion>(seed % 3);
        options.unique = seed % 4 == 0;
        options.max_steps = 300'000;
        if (seed % 4 == 1) {
            options.sizes = {1, 2, 3, 4, 5, 6, 7, 8};
        } else if (seed % 4 == 2) {
            options.region = *seedmason::cell_mask::filled(67, 5);
            options.piece_size = {5};
        }
        const auto made = seedmason::generate_puzzle(options, seedmason::rng{seed});
        for (std::size_t index = 0; hash.add_outcome(made) && index < made->pieces.size(); ++index) {
            hash.add(made->pieces[index].shape.cells());
            add_search_pose(hash, made->solution[index].pose);
        }
    }
}

const feature search_features[] = {
    {"polyomino/packing", hash_packings},
    {"polyomino/tiling", hash_tilings},
    {"polyomino/hard-searches", hash_hard_searches},
    {"polyomino/shapes", hash_shapes},
    {"polyomino/puzzles", hash_puzzles},
};

} // namespace
} // namespace portability
