#include "digest.hpp"

#include <seedmason/polyomino.hpp>
#include <seedmason/render/polyomino.hpp>

namespace portability {
namespace {

constexpr seedmason::motion inventory_motions[] = {seedmason::motion::translate, seedmason::motion::rotate,
                                                   seedmason::motion::rotate_and_mirror};

void add_item_pose(digest& hash, seedmason::pose at) {
    hash.add(at.position, at.turns, at.mirrored);
}

void add_edits(digest& hash, const std::vector<seedmason::edit>& edits) {
    for (const seedmason::edit& step : edits) {
        hash.add(step.kind, step.id.value, step.tag);
        add_item_pose(hash, step.pose);
    }
}

seedmason::inventory looted_bag(int columns, int rows, int items, seedmason::rng& rng) {
    seedmason::cell_mask region = *seedmason::cell_mask::filled(columns, rows);
    const auto [x, y] = rng.below_each(columns, rows);
    region.set({x, y}, false);
    std::vector<seedmason::polyomino> shapes;
    for (int cells = 2; cells <= 6; ++cells) {
        shapes.push_back(*seedmason::random_polyomino(cells, rng));
    }
    seedmason::inventory bag = *seedmason::inventory::create(region);
    seedmason::fill_randomly(bag, shapes, rng, {items, rng.pick(inventory_motions)}).value();
    return bag;
}

void hash_inventories(digest& hash) {
    for (int seed = 0; seed < 40; ++seed) {
        seedmason::rng rng{seed};
        seedmason::inventory bag = looted_bag(seed % 8 == 0 ? 70 : 5, 12, seedmason::unlimited, rng);
        hash.add_snapshot(bag.snapshot());
        hash.add(*seedmason::clear_full_rows(bag));
        for (const seedmason::motion allowed : inventory_motions) {
            const seedmason::polyomino shape = *seedmason::random_polyomino(3, rng);
            add_item_pose(hash, seedmason::first_free_pose(bag, shape, allowed).value_or(seedmason::pose{}));
            add_item_pose(hash,
                          seedmason::random_free_pose(bag, shape, rng, allowed).value_or(seedmason::pose{}));
        }
        hash.add_snapshot(bag.snapshot());
        hash.add(seed < 4 ? seedmason::to_svg(bag) : seedmason::to_text(bag));
    }
}

void hash_plans(digest& hash) {
    for (int seed = 0; seed < 45; ++seed) {
        seedmason::rng rng{seed};
        const seedmason::inventory bag = looted_bag(7, 6, 8, rng);
        const seedmason::search_options how{seed % 2 == 0 ? 100'000 : 5000, inventory_motions[seed % 3]};
        if (const auto edits = seedmason::plan_sort(bag, how); hash.add_outcome(edits)) {
            add_edits(hash, *edits);
        }
        const auto plan = seedmason::plan_insert(bag, *seedmason::random_polyomino(7, rng), 3, how);
        if (hash.add_outcome(plan)) {
            add_edits(hash, plan->edits);
            hash.add(plan->optimal);
        }
    }
}

void hash_containers(digest& hash) {
    for (int seed = 0; seed < 24; ++seed) {
        seedmason::rng rng{seed};
        seedmason::inventory_set set;
        set.adopt("stash", looted_bag(8, 6, 7, rng)).value();
        set.add("bag", *seedmason::cell_mask::filled(6, 5),
                {{*seedmason::cell_mask::filled(4, 2), {3, 1}, {1, 0}}})
            .value();
        seedmason::inventory& bag = set["bag"];
        seedmason::fill_randomly(bag, seedmason::tetrominoes(), rng, {4}).value();
        const seedmason::motion allowed = inventory_motions[seed % 3];
        add_item_pose(hash,
                      seedmason::random_free_pose(bag, {}, rng, allowed, 1).value_or(seedmason::pose{}));
        const seedmason::search_options how{50'000, allowed};
        const auto plan = seedmason::plan_transfer(set, rng.pick(set["stash"].items()).id, "bag", how);
        if (hash.add_outcome(plan)) {
            set.apply({{"bag", plan->edits}}).value();
        }
        const auto edits = seedmason::plan_sort(bag, {static_cast<seedmason::corner>(seed % 4), {4, 2}}, how);
        if (hash.add_outcome(edits)) {
            add_edits(hash, *edits);
        }
        hash.add_snapshot(set.snapshot());
    }
}

const feature polyomino_features[] = {
    {"polyomino/inventory", hash_inventories},
    {"polyomino/containers", hash_containers},
    {"polyomino/plans", hash_plans},
};

} // namespace
} // namespace portability
