#include "../board/levels.hpp"
#include "../support/engines.hpp"
#include "digest.hpp"

#include <seedmason/board.hpp>

namespace portability {
namespace {

template <class Rng>
void hash_boards(digest& hash, const seedmason::board_options& options, int count, Rng&& rng) {
    auto generator = seedmason::board_generator::create(options);
    seedmason::board board;
    for (int round = 0; round < count && hash.add_outcome(generator); ++round) {
        hash.add_outcome(generator->generate(rng, board));
        hash.add_snapshot(board.snapshot());
        for (int x = -1; x <= board.columns(); ++x) {
            hash.add(board.tile_variant({x, 0}));
        }
    }
}

void hash_classic_boards(digest& hash) {
    for (int level = 1; level < 300; level *= 2) {
        hash_boards(hash, seedmason::classic_board_options(level), 20, seedmason::rng{level});
    }
    hash_boards(hash, {}, 50, seedmason::basic_rng<support::xorshift64>{1});
}

void hash_dense_boards(digest& hash) {
    seedmason::rng rng{2};
    for (const auto moves : {seedmason::movement::four_way, seedmason::movement::eight_way}) {
        hash_boards(hash, board_levels::walled(61, 3, 0.55, moves), 10, rng);
        hash_boards(hash, board_levels::walled(20, 20, 0.87, moves), 10, rng);
    }
    hash_boards(hash, board_levels::walled(290, 240, 0.3), 1, rng);
}

void hash_ruled_boards(digest& hash) {
    seedmason::rng rng{3};
    for (int round = 0; round < 10; ++round) {
        const seedmason::board_options options = board_levels::dungeon(board_levels::cave(40, 24, rng));
        hash_boards(hash, options, 2, rng);
    }
    for (int round = 0; round < 600; ++round) {
        const seedmason::board_options options = board_levels::random_options(rng);
        hash_boards(hash, options, 2, rng);
    }
}

void hash_designed_boards(digest& hash) {
    seedmason::rng rng{5};
    hash_boards(hash, seedmason::dungeon_board_options(), 20, rng);
    hash_boards(hash, seedmason::cave_board_options(), 20, rng);
    for (int round = 0; round < 40; ++round) {
        const seedmason::board_options options = board_levels::random_designed_options(rng);
        hash_boards(hash, options, 2, rng);
    }
}

void hash_board_queries(digest& hash) {
    seedmason::rng rng{4};
    for (int round = 0; round < 40; ++round) {
        const seedmason::cell_mask mask = board_levels::cave(33, 17, rng, 30, 0);
        seedmason::cell_rules rules;
        rules.moves = round % 2 == 0 ? seedmason::movement::four_way : seedmason::movement::eight_way;
        rules.away_from = {*seedmason::random_cell(mask, rules, rng)};
        rules.min_steps = round;
        rules.others = {{16, 8}};
        rules.spacing = round % 9;
        const auto field = seedmason::measure_distances(mask, rules.away_from, rules.moves);
        hash.add(field->farthest(), *field->steps(field->farthest()));
        if (const auto cell = seedmason::random_cell(mask, rules, rng); hash.add_outcome(cell)) {
            hash.add(*seedmason::shortest_path(mask, *cell, rules.away_from[0], rules.moves));
        }
    }
}

const feature board_features[] = {
    {"board/classic", hash_classic_boards}, {"board/dense", hash_dense_boards},
    {"board/rules", hash_ruled_boards},     {"board/designed", hash_designed_boards},
    {"board/queries", hash_board_queries},
};

} // namespace
} // namespace portability
