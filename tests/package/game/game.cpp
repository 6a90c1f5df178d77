// Uses each of the six headers, from outside the checkout.

#include <seedmason/board.hpp>
#include <seedmason/polyomino.hpp>
#include <seedmason/pool.hpp>
#include <seedmason/rng.hpp>
#include <seedmason/room_map.hpp>
#include <seedmason/staircase.hpp>

#if defined(WANTS_MARKED_PCG) && !defined(PCG_IS_MARKED)
#error "The build took the system's pcg-cpp, and not the copy that it was given"
#endif

namespace sm = seedmason;

int main() {
    sm::rng rng{42};
    auto stairs = sm::staircase::create({});
    sm::inventory_set items;
    items.add("bag", *sm::cell_mask::parse("###./####")).value();
    const auto map = sm::generate_room_map(sm::deckbuilder_map_options(), rng);
    const auto board = sm::generate_board(sm::classic_board_options(4), rng);
    sm::pool<int> numbers;

    const bool works = stairs->next(rng).row == 0 &&
                       items["bag"].place(*sm::polyomino::parse("##./.##"), sm::pose{{0, 0}}) &&
                       map->rooms().back().layer == 15 && board->exit() == sm::point{7, 7} &&
                       *numbers.create(3) == 3;
    return works ? 0 : 1;
}
