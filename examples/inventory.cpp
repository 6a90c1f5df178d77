// Places, drags, turns and swaps the items of a bag, and trades them with a stash.

#include <seedmason/polyomino.hpp>
#include <seedmason/render/polyomino.hpp>

#include <cstdint>
#include <cstdio>

namespace sm = seedmason;

void show(const char* caption, const sm::inventory& bag) {
    std::printf("%s\n%s\n", caption, sm::to_text(bag).c_str());
}

int main() {
    // The containers of one set never share an id. The bag's bottom row is a belt, which takes only potions.
    enum tag : std::uint32_t { gear, potion };
    const sm::zone belt{*sm::cell_mask::filled(6, 1), {potion}};
    sm::inventory_set items;
    items.add("bag", *sm::cell_mask::parse(".####./######/######/######/######"), {belt}).value();
    items.add("stash", *sm::cell_mask::filled(4, 3)).value();
    sm::inventory& bag = items["bag"];
    sm::inventory& stash = items["stash"];

    const sm::polyomino axe = *sm::polyomino::parse("##/#./#.");
    const sm::polyomino shield = *sm::polyomino::rectangle(2, 2);

    const sm::item_id my_axe = *bag.place(axe, sm::pose{{0, 1}}, gear);
    const auto spot = sm::first_free_pose(bag, shield, sm::motion::rotate, gear);
    if (!spot) {
        std::puts("The shield does not fit.");
        return 1;
    }
    const sm::item_id my_shield = *bag.place(shield, *spot, gear);
    show("An axe, and a shield in the first free spot:", bag);

    // While the player drags, ask which cells to draw in red.
    const sm::pose hovering{{2, 2}};
    for (const sm::cell_verdict verdict : bag.preview(axe, hovering, my_axe)) {
        if (verdict.state != sm::cell_state::free) {
            std::printf("Dragging the axe: (%d, %d) is red.\n", verdict.cell.x, verdict.cell.y);
        }
    }
    if (const auto dropped = bag.move(my_axe, hovering); !dropped) {
        std::printf("Dropping it: %s.\n\n", dropped.error().message.c_str());
    }

    // Only the final state of the edits has to be legal.
    if (bag.apply({sm::edit::move(my_axe, hovering), sm::edit::move(my_shield, sm::pose{{0, 1}})})) {
        show("Both moved at once:", bag);
    }
    if (bag.turn_about(my_axe, {2, 3})) {
        show("The axe turned about its middle:", bag);
    }

    // An item keeps its id, and so its letter, wherever it goes.
    const sm::item_id elixir = *stash.place(sm::polyomino{}, sm::pose{{0, 0}}, potion);
    if (items.apply({{"stash", {sm::edit::transfer(my_shield, sm::pose{{0, 0}})}},
                     {"bag", {sm::edit::transfer(elixir, sm::pose{{0, 0}})}}})) {
        show("The shield swapped for a potion from the stash:", bag);
        show("The stash:", stash);
    }
    if (const auto sold = bag.remove(my_shield); !sold) {
        std::printf("Selling the shield from the bag: %s.\n", sold.error().message.c_str());
    }
}
