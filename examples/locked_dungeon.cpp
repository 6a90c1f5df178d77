// Adds a second lock to the dungeon preset, and walks from key to door to the exit.

#include <seedmason/board.hpp>
#include <seedmason/render/board.hpp>

#include <cstdio>

namespace sm = seedmason;

int main(int argc, char** argv) {
    sm::board_options level = sm::dungeon_board_options();
    sm::object_kind gate{"gate"};
    gate.opened_by = "lever";
    gate.where = sm::spot::doorway;
    level.kinds.push_back(gate); // It comes after "door", so its lever may lie behind that door.
    level.kinds.push_back({"lever"});
    level.kind("lever").where = sm::spot::room_wall;

    const auto board = sm::generate_board(level, sm::rng{argc > 1 ? argv[1] : "42"});
    if (!board) {
        std::fprintf(stderr, "%s\n", board.error().message.c_str());
        return 1;
    }
    std::fputs(sm::to_text(*board).c_str(), stdout);

    const auto cell_of = [&](const char* name) {
        return board->objects_of(*board->find_kind(name)).front().position;
    };
    sm::cell_mask open = board->walkable(); // It shows doors open, so the game shuts them in a copy.
    open.set(cell_of("door"), false);
    open.set(cell_of("gate"), false);

    // On every seed, each of these walks exists.
    sm::point player = board->start();
    const auto walk_to = [&](sm::point goal, const char* name) {
        std::printf("%3zu steps to the %s\n", (*sm::shortest_path(open, player, goal)).size() - 1, name);
        player = goal;
    };
    walk_to(cell_of("key"), "key");
    open.set(cell_of("door"));
    walk_to(cell_of("lever"), "lever");
    open.set(cell_of("gate"));
    walk_to(board->exit(), "exit");
}
