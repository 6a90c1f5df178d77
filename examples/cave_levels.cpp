// Makes fifty cave levels of rising difficulty, and respawns an enemy away from the player.

#include <seedmason/board.hpp>
#include <seedmason/render/board.hpp>

#include <cstdio>

namespace sm = seedmason;

namespace {

/// The game's own floor: random rock, smoothed by a cellular automaton. It is often disconnected.
sm::cell_mask dig_cave(int columns, int rows, sm::rng rng) {
    const sm::cell_mask everywhere = *sm::cell_mask::filled(columns, rows);
    sm::cell_mask cave = everywhere;
    everywhere.for_each_cell([&](sm::point cell) { cave.set(cell, rng.chance(0.6)); });
    for (int round = 0; round < 3; ++round) {
        const sm::cell_mask before = cave;
        everywhere.for_each_cell([&](sm::point cell) {
            int open = 0;
            for (int place = 0; place < 9; ++place) {
                open += before.test(cell + sm::point{place % 3 - 1, place / 3 - 1}) ? 1 : 0;
            }
            cave.set(cell, open >= 5);
        });
    }
    return cave;
}

constexpr int rubble = 0;
constexpr int treasure = 1;
constexpr int enemy = 2;

sm::board_options level_options(int level, const sm::rng& rng) {
    sm::board_options options;
    options.floor = dig_cave(40 + level / 2, 20 + level / 10, rng.derive("cave"));
    options.margin = 0;
    options.start = std::nullopt;
    options.exit = sm::exit_rule::farthest();
    options.kinds = {{"rubble"}, {"treasure"}, {"enemy"}};

    options.kinds[rubble].blocks = true;
    options.kinds[rubble].density = 0.05 + 0.004 * level;

    options.kinds[treasure].count = {2, 5};
    options.kinds[treasure].variants = 3;
    options.kinds[treasure].variant_weights = {60, 30, level};

    options.kinds[enemy].count = {2 + level};
    options.kinds[enemy].min_steps = 10 - level / 10;
    options.kinds[enemy].spacing = 4;
    options.kinds[enemy].best_effort = true;
    return options;
}

} // namespace

int main(int argc, char** argv) {
    const sm::rng run{argc > 1 ? argv[1] : "42"};
    sm::board board;
    for (int level = 1; level <= 50; ++level) {
        sm::rng rng = run.derive("level", level);
        auto generator = sm::board_generator::create(level_options(level, rng));
        if (!generator) {
            std::fprintf(stderr, "Level %d: %s\n", level, generator.error().message.c_str());
            return 1;
        }
        generator->generate(rng, board).value();
        const auto walk = sm::measure_distances(board.walkable(), {board.start()});
        std::printf("Level %2d: %2d of %2d enemies, and %3d steps to the exit\n", level,
                    board.kinds()[enemy].placed, board.kinds()[enemy].wanted, *walk->steps(board.exit()));
    }
    std::fputs(sm::to_text(board).c_str(), stdout);

    sm::cell_rules respawn;
    respawn.away_from = {board.start()};
    respawn.min_steps = 15;
    respawn.taken = {board.exit()};
    for (const sm::board_object& object : board.objects()) {
        respawn.taken.push_back(object.position);
    }
    if (const auto cell = sm::random_cell(board.walkable(), respawn, run.derive("respawn"))) {
        std::printf("An enemy respawns at (%d, %d).\n", cell->x, cell->y);
    }
}
