#include "../support/engines.hpp"
#include "digest.hpp"

#include <seedmason/board/floors.hpp>
#include <seedmason/board/paths.hpp>
#include <seedmason/rng.hpp>

namespace portability {
namespace {

void hash_floor_cells(digest& hash, const seedmason::cell_mask& floor) {
    floor.for_each_cell([&](seedmason::point cell) { hash.add(cell); });
}

void hash_caves(digest& hash) {
    for (int seed = 0; seed < 40; ++seed) {
        const seedmason::cave_options options{3 + 4 * seed,         45 - seed, 4 + seed / 2,
                                              0.0625 * (seed % 17), seed % 5,  0.5};
        hash_floor_cells(hash, *seedmason::generate_cave({}, seedmason::rng{seed}));
        hash_floor_cells(hash,
                         *seedmason::generate_cave(options, seedmason::basic_rng<support::xorshift64>{seed}));
    }
}

void hash_dungeon(digest& hash, const seedmason::dungeon& level) {
    hash_floor_cells(hash, level.floor);
    hash.add(level.doorways);
    for (const seedmason::dungeon_room& room : level.rooms) {
        hash.add(room.position, room.columns, room.rows);
    }
}

void hash_dungeons(digest& hash) {
    for (int seed = 0; seed < 40; ++seed) {
        const seedmason::dungeon_options options{4 + 4 * seed, 50 - seed, {2, 2 + seed}, {3, 9},
                                                 0.5,          0.5,       0.5,           1};
        hash_dungeon(hash, *seedmason::generate_dungeon({}, seedmason::rng{seed}));
        hash_dungeon(hash,
                     *seedmason::generate_dungeon(options, seedmason::basic_rng<support::xorshift64>{seed}));
    }
}

void hash_paths(digest& hash) {
    const auto cost = [](seedmason::point cell) { return 1 + cell.x * cell.y % 7; };
    for (int seed = 0; seed < 30; ++seed) {
        const auto moves = static_cast<seedmason::movement>(seed % 3);
        const seedmason::dungeon level = *seedmason::generate_dungeon({}, seedmason::rng{seed});
        const seedmason::point from = level.rooms.front().centre();
        const seedmason::point to = level.rooms.back().centre();
        hash.add(*seedmason::shortest_path(level.floor, from, to, moves));
        hash.add(*seedmason::path_next_to(level.floor, from, to, moves, cost));
        const auto field = seedmason::measure_distances(level.floor, {to}, moves, cost);
        hash.add(field->farthest(), *field->steps(from), *field->next_step(from), *field->flee_step(to));
    }
}

void hash_level_text(digest& hash) {
    hash_floor_cells(
        hash, *seedmason::parse_floor("\xE2\x96\x88\xC2\xB7\xC2\xB7/\xC2\xB7\xE2\x96\x88.", "\xC2\xB7"));
    hash_floor_cells(hash, *seedmason::parse_floor("12,-1,07\n7,12,1", "7 -1"));
}

const feature floor_features[] = {
    {"floor/caves", hash_caves},
    {"floor/dungeons", hash_dungeons},
    {"floor/paths", hash_paths},
    {"floor/text", hash_level_text},
};

} // namespace
} // namespace portability
