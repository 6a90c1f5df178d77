// Places, drags, turns and swaps the items of a grid inventory.

#include <seedmason/polyomino.hpp>
#include <seedmason/render/polyomino.hpp>

#include <cstdio>

namespace sm = seedmason;

void show(const char* caption, const sm::inventory& bag) {
    std::printf("%s\n%s\n", caption, sm::to_text(bag).c_str());
}

int main() {
    sm::inventory bag = *sm::inventory::create(*sm::cell_mask::parse(".####./######/######/######"));
    const sm::polyomino axe = *sm::polyomino::parse("##/#./#.");
    const sm::polyomino shield = *sm::polyomino::rectangle(2, 2);

    const sm::item_id my_axe = *bag.place(axe, sm::pose{{0, 0}});
    const sm::item_id my_shield = *bag.place(shield, *sm::first_free_pose(bag, shield));
    show("An axe, and a shield in the first free spot:", bag);

    // While the player drags, ask which cells to draw in red.
    const sm::pose hovering{{2, 1}};
    for (const sm::cell_verdict verdict : bag.preview(axe, hovering, my_axe)) {
        if (verdict.state != sm::cell_state::free) {
            std::printf("Dragging the axe: (%d, %d) is red.\n", verdict.cell.x, verdict.cell.y);
        }
    }
    if (const auto dropped = bag.move(my_axe, hovering); !dropped) {
        std::printf("Dropping it: %s.\n\n", dropped.error().message.c_str());
    }

    // Only the final state of the edits has to be legal.
    if (bag.apply({sm::edit::move(my_axe, hovering), sm::edit::move(my_shield, sm::pose{{0, 0}})})) {
        show("Both moved at once:", bag);
    }
    if (bag.turn_about(my_axe, {2, 2})) {
        show("The axe turned about its middle:", bag);
    }
}
