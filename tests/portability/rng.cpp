#include "../support/engines.hpp"
#include "digest.hpp"

#include <seedmason/rng.hpp>

#include <climits>
#include <numeric>
#include <random>

namespace portability {
namespace {

template <class Engine>
void hash_draws(digest& hash) {
    for (int seed = -20; seed < 20; ++seed) {
        seedmason::basic_rng<Engine> rng{seed};
        for (int bound = 1; bound < 40; ++bound) {
            hash.add(rng());
            hash.add(rng.below(bound));
            hash.add(rng.below(std::size_t{3'000'000'000U}));
            hash.add(rng.below(UINT64_MAX / static_cast<unsigned>(bound)));
            hash.add(rng.below_each(bound, bound * 1000, 77));
            hash.add(rng.between(-bound, bound));
            hash.add(rng.between(INT_MIN, INT_MAX));
            hash.add(rng.between(INT64_MIN, INT64_MAX));
            hash.add(rng.between('a', '\xf0'));
            hash.add(rng.chance(0.3));
            hash.add(static_cast<int>(rng.unit() * 0x1p24F));
        }
    }
}

void hash_seeds(digest& hash) {
    for (const char* text :
         {"", "42", "-7", "daily 2027-01-02", "caf\xC3\xA9 \xFF\x80", "18446744073709551616"}) {
        seedmason::rng rng{text};
        hash.add(rng.bits64(), rng.seed());
        hash.add(rng.derive("loot").bits64(), rng.derive(text, -3).bits64());
        hash.add_snapshot(rng.snapshot());
    }
}

void hash_sequences(digest& hash) {
    for (const int count : {1, 2, 3, 4, 5, 6, 7, 8, 52, 1030, 17'000}) {
        seedmason::rng rng{count};
        std::vector<int> deck(static_cast<std::size_t>(count));
        std::iota(deck.begin(), deck.end(), 1);
        rng.shuffle(deck);
        hash.add(deck, rng.pick(deck));
        hash.add(rng.sample(deck, count / 3));
        const auto table = seedmason::weighted_index::create(deck);
        auto bag = seedmason::shuffle_bag<int>::create(deck);
        for (int draw = 0; draw < 200; ++draw) {
            hash.add(table->pick(rng));
            hash.add(bag->next(rng));
        }
    }
}

const feature rng_features[] = {
    {"rng/pcg32", hash_draws<pcg32>},
    {"rng/pcg64", hash_draws<pcg64>},
    {"rng/mt19937", hash_draws<std::mt19937>},
    {"rng/mt19937_64", hash_draws<std::mt19937_64>},
    {"rng/custom_engine", hash_draws<support::xorshift64>},
    {"rng/seeds", hash_seeds},
    {"rng/sequences", hash_sequences},
};

} // namespace
} // namespace portability
