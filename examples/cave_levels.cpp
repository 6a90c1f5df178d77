// Makes twenty cave levels of rising difficulty, and plays a little in the last.

#include <seedmason/board.hpp>
#include <seedmason/render/board.hpp>

#include <cstdio>

namespace sm = seedmason;

namespace {

/// Deeper caves are wider, with more bats, and with a richer hoard under more trolls.
sm::board_options level_options(int depth) {
    sm::board_options level = sm::cave_board_options();
    level.cave->columns = 44 + depth;
    level.cave->rows = 28;

    level.kind("bat").count = {1 + depth / 4};
    level.kind("bat").spacing = 6;
    level.kind("troll").count = {1 + depth / 10};
    level.kind("chest").variants = 3;
    level.kind("chest").variant_weights = {20, 10, depth};

    sm::object_kind lava{"lava", {depth / 8}};
    lava.group = {6, 10};
    lava.avoidable = true; // No walk has to cross it.
    lava.min_steps = 15;
    lava.away_from = {{"water", 5}};
    level.kinds.push_back(lava);
    return level;
}

/// The player picks a mushroom and digs into a wall, and the troll takes a step towards the start.
void play(sm::board& board) {
    board.remove(board.objects_of(*board.find_kind("mushroom")).front().position).value();

    sm::point rock = board.start();
    while (board.floor().test(rock)) {
        ++rock.x;
    }
    board.dig(rock).value();

    const sm::point troll = board.objects_of(*board.find_kind("troll")).front().position;
    const auto scent = sm::measure_distances(board.walkable(), {board.start()});
    if (const auto moved = board.move(troll, *scent->next_step(troll)); !moved) {
        std::printf("The troll waits: %s\n", moved.error().message.c_str());
    }
}

} // namespace

int main(int argc, char** argv) {
    const sm::rng run{argc > 1 ? argv[1] : "42"};
    sm::board board;
    for (int depth = 1; depth <= 20; ++depth) {
        const auto made = sm::generate_board(level_options(depth), run.derive("level", depth));
        if (!made) {
            std::fprintf(stderr, "Level %d: %s\n", depth, made.error().message.c_str());
            return 1;
        }
        board = *made;
        const auto path = sm::shortest_path(board.walkable(), board.start(), board.exit());
        std::printf("Level %2d: %2zu bats, and %3zu steps to the exit\n", depth,
                    board.objects_of(*board.find_kind("bat")).size(), path->size() - 1);
    }
    play(board);
    std::fputs(sm::to_text(board).c_str(), stdout);
}
