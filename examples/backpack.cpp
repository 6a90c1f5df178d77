// Fills a backpack with random loot, makes space for a pickup, and sorts the lot.

#include <seedmason/polyomino.hpp>
#include <seedmason/render/polyomino.hpp>

#include <cstdio>
#include <vector>

namespace sm = seedmason;

int main(int argc, char** argv) {
    sm::rng rng{argc > 1 ? argv[1] : "backpack"};
    sm::inventory_set items;
    items.add("bag", *sm::cell_mask::filled(7, 6)).value();
    sm::inventory& bag = items["bag"];
    const std::vector<sm::item_id> loot = *sm::fill_randomly(bag, sm::tetrominoes(), rng, {7});
    bag.set_locked(loot.front()).value();
    std::printf("Loot, dropped anywhere. A is locked.\n%s\n", sm::to_text(bag).c_str());

    const sm::polyomino armour = *sm::polyomino::parse("#.#/###/###");
    if (const auto plan = sm::plan_insert(bag, armour)) {
        const sm::item_id worn = bag.apply(plan->edits)->front();
        std::printf("The armour fits once %zu items move, and touches %zu.\n%s\n", plan->edits.size() - 1,
                    sm::items_touching(bag, worn).size(), sm::to_text(bag).c_str());
    } else {
        std::printf("The armour stays behind: %s.\n\n", plan.error().message.c_str());
    }

    if (const auto moves = sm::plan_sort(bag)) {
        bag.apply(*moves).value();
        std::printf("Sorted.\n%s", sm::to_text(bag).c_str());
    }
}
