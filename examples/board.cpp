// Generates a classic roguelike board, draws it, and walks to its exit.

#include <seedmason/board.hpp>
#include <seedmason/render/board.hpp>

#include <cstdio>

namespace sm = seedmason;

int main(int argc, char** argv) {
    sm::rng rng{argc > 1 ? argv[1] : "42"};

    sm::board_options level = sm::classic_board_options(8);
    level.margin = 0;                  // Walls may stand in the way,
    level.kind("wall").count = {20};   // and there are many.
    level.kind("enemy").min_steps = 6; // No enemy is near the start.

    const auto board = sm::generate_board(level, rng);
    if (!board) {
        std::fprintf(stderr, "%s\n", board.error().message.c_str());
        return 1;
    }
    std::fputs(sm::to_text(*board).c_str(), stdout);

    for (const sm::board_object& enemy : board->objects_of(*board->find_kind("enemy"))) {
        std::printf("An enemy of variant %d waits at (%d, %d).\n", enemy.variant, enemy.position.x,
                    enemy.position.y);
    }

    // There is a path on every seed.
    const auto path = sm::shortest_path(board->walkable(), board->start(), board->exit());
    std::printf("The exit is %zu steps away.\n", path->size() - 1);
}
