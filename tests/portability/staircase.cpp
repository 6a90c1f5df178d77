#include "../staircase/samples.hpp"
#include "../support/engines.hpp"
#include "digest.hpp"

#include <seedmason/render/staircase.hpp>
#include <seedmason/staircase.hpp>

#include <random>

namespace portability {
namespace {

void hash_bricks(digest& hash, const std::vector<seedmason::brick>& bricks) {
    for (const seedmason::brick& brick : bricks) {
        hash.add(brick.column, brick.direction, brick.row, brick.stage, brick.item);
    }
}

template <class Engine>
void hash_first_bricks(digest& hash) {
    for (int seed = 0; seed < 20; ++seed) {
        seedmason::basic_rng<Engine> rng{seed};
        seedmason::staircase stairs;
        for (int row = 0; row < 200; ++row) {
            hash.add(stairs.next(rng).column);
        }
    }
}

void hash_staircase_stages(digest& hash) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        seedmason::rng rng{seed};
        hash_bricks(hash,
                    staircase_samples::climb(staircase_samples::random_options(rng, 40, 80), seed, 400));
    }
}

/// Release 0.1.0 gave this hash, under the name "staircase/stages", and its saves must go on giving it.
void hash_version_1_stages(digest& hash) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        seedmason::rng rng{seed};
        seedmason::staircase_snapshot saved =
            (*seedmason::staircase::create(staircase_samples::random_options(rng, 40, 80))).snapshot();
        saved.version = 1;
        seedmason::staircase stairs = *seedmason::staircase::restore(seedmason::detail::sealed(saved));
        hash_bricks(hash, staircase_samples::climb(stairs, seed, 400));
    }
}

void hash_staircase_streaks(digest& hash) {
    using namespace staircase_samples;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        seedmason::rng rng{seed};
        const seedmason::staircase_options options = staircase_samples::random_options(rng, 40, 80);
        hash_bricks(hash, climb(with_random_streaks(options, rng), seed, 400));
    }
}

void hash_staircase_skips(digest& hash) {
    using namespace staircase_samples;
    for (const seedmason::staircase_options& options :
         {seedmason::staircase_options{}, three_stages(), edge_to_edge(11),
          with_runs(1'000'000, {2, 999'999}), with_runs(5000, {1000, 1001}), with_runs(70'000, {1, 3}),
          with_chance(1'000'000, 0.0001)}) {
        const std::int64_t lap = seedmason::detail::lap_rows({options.stages[0], options.columns});
        for (const std::int64_t row :
             {lap - 200, std::int64_t{1'000'000'000'000}, seedmason::max_staircase_row}) {
            hash_bricks(hash, climb(options, 3, 400, row));
        }
    }
}

void hash_staircase_saves(digest& hash) {
    seedmason::staircase stairs = *seedmason::staircase::create(staircase_samples::three_stages());
    const std::vector<seedmason::brick> bricks = staircase_samples::climb(stairs, 1, 260);
    hash.add_snapshot(stairs.snapshot());
    seedmason::staircase restored = *seedmason::staircase::restore(stairs.snapshot());
    hash_bricks(hash, staircase_samples::climb(restored, 2, 100));
    hash.add(seedmason::to_text(stairs, bricks));
}

const feature staircase_features[] = {
    {"staircase/classic", hash_first_bricks<pcg32>},
    {"staircase/mt19937", hash_first_bricks<std::mt19937>},
    {"staircase/custom_engine", hash_first_bricks<support::xorshift64>},
    {"staircase/stages", hash_staircase_stages},
    {"staircase/version_1_stages", hash_version_1_stages},
    {"staircase/streaks", hash_staircase_streaks},
    {"staircase/skips", hash_staircase_skips},
    {"staircase/saves", hash_staircase_saves},
};

} // namespace
} // namespace portability
