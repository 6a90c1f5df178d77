#include "../support/engines.hpp"
#include "bench.hpp"

#include <seedmason/rng.hpp>

#include <algorithm>
#include <numeric>
#include <random>

namespace {

namespace sm = seedmason;

/// Draws under a thousand different bounds, so that no division is by a constant.
template <class Source, class Draw>
bench::work draws(Source seeded, Draw draw) {
    std::vector<std::uint32_t> bounds(1000);
    std::generate(bounds.begin(), bounds.end(),
                  [picker = sm::rng{7}]() mutable { return picker.between(2U, 1000U); });
    return {[=]() mutable {
                std::uint64_t sum = 0;
                for (const std::uint32_t bound : bounds) {
                    sum += static_cast<std::uint64_t>(draw(seeded, bound));
                }
                return sum;
            },
            1000};
}

std::vector<int> numbers_to(int count) {
    std::vector<int> numbers(static_cast<std::size_t>(count));
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

std::vector<int> random_weights(int count) {
    std::vector<int> weights = numbers_to(count);
    std::generate(weights.begin(), weights.end(),
                  [rng = sm::rng{count}]() mutable { return rng.between(1, 100); });
    return weights;
}

void time_draws() {
    const auto below = [](auto& rng, std::uint32_t bound) { return rng.below(bound); };
    const auto standard = [](auto& engine, std::uint32_t bound) {
        return std::uniform_int_distribution<std::uint32_t>{0, bound - 1}(engine);
    };
    const sm::rng rng{1};
    bench::compare("below(n)", draws(rng, below), "pcg-cpp's bounded call",
                   draws(pcg32{1, 2}, [](pcg32& engine, std::uint32_t bound) { return engine(bound); }), 2);
    bench::compare("below(n)", draws(rng, below), "std on pcg32", draws(pcg32{1, 2}, standard), 1);
    bench::compare("below(n) on mt19937", draws(sm::basic_rng<std::mt19937>{1}, below), "std on mt19937",
                   draws(std::mt19937{1}, standard));
    bench::time("below(n) on a custom engine", draws(sm::basic_rng<support::xorshift64>{1}, below));
    bench::time("between",
                draws(rng, [](sm::rng& source, std::uint32_t bound) { return source.between(1U, bound); }));
    bench::time("below_each, two bounds", draws(rng, [](sm::rng& source, std::uint32_t bound) {
                    const auto [x, y] = source.below_each(bound, bound);
                    return x + y;
                }));
    bench::compare("chance", draws(rng, [](sm::rng& source, std::uint32_t) { return source.chance(0.3); }),
                   "std::bernoulli_distribution", draws(pcg32{1, 2}, [](pcg32& engine, std::uint32_t) {
                       return std::bernoulli_distribution{0.3}(engine);
                   }));
    bench::time("unit", draws(rng, [](sm::rng& source, std::uint32_t) { return source.unit() < 0.5F; }));
}

void time_sequences() {
    sm::rng rng{1};
    pcg32 engine{1, 2};
    for (const int count : {52, 1000, 100'000}) {
        std::vector<int> deck = numbers_to(count);
        bench::compare(
            "shuffle " + std::to_string(count), [&] { rng.shuffle(deck); }, "std::shuffle on pcg32",
            [&] { std::shuffle(deck.begin(), deck.end(), engine); }, count == 1000 ? 1.5 : 0);
    }
    const std::vector<int> deck = numbers_to(1000);
    bench::compare(
        "sample 10 of 1000", [&] { return rng.sample(deck, 10); }, "std::sample",
        [&] {
            std::vector<int> hand(10);
            std::sample(deck.begin(), deck.end(), hand.begin(), 10, engine);
            return hand;
        });
    bench::time("pick", draws(rng, [&](sm::rng& source, std::uint32_t) { return source.pick(deck); }));
    auto bag = *sm::shuffle_bag<int>::create(numbers_to(7));
    bench::time("shuffle bag of 7",
                draws(rng, [&](sm::rng& source, std::uint32_t) { return bag.next(source); }));
    bench::growth("shuffle", 1000, [&](int count) {
        return [&rng, items = numbers_to(count)]() mutable { rng.shuffle(items); };
    });
    bench::growth("sample half", 1000, [&](int count) {
        return [&rng, items = numbers_to(count)] {
            benchmark::DoNotOptimize(rng.sample(items, items.size() / 2));
        };
    });
}

void time_weights() {
    for (const int count : {8, 1000}) {
        const std::vector<int> weights = random_weights(count);
        const auto table = *sm::weighted_index::create(weights);
        std::discrete_distribution<int> standard{weights.begin(), weights.end()};
        bench::compare("weighted pick of " + std::to_string(count),
                       draws(sm::rng{1}, [&](sm::rng& rng, std::uint32_t) { return table.pick(rng); }),
                       "std::discrete_distribution",
                       draws(pcg32{1, 2}, [&](pcg32& engine, std::uint32_t) { return standard(engine); }),
                       count == 8 ? 5 : 15);
    }
    bench::growth("weighted_index::create", 100, [](int count) {
        return [weights = random_weights(count)] {
            benchmark::DoNotOptimize(sm::weighted_index::create(weights));
        };
    });
}

void time_seeds() {
    const sm::rng rng{1};
    int number = 0;
    std::string text = "daily 2027-01-02";
    const sm::rng_snapshot saved = rng.snapshot();
    bench::time("seed from a number", [&] { return sm::rng{++number}; });
    bench::time("seed from text", [&] { return sm::rng{text}; });
    bench::time("derive(text, number)", [&] { return rng.derive(text, ++number); });
    bench::time("snapshot", [&] { return rng.snapshot(); });
    bench::time("restore", [&] { return sm::rng::restore(saved); });
}

const bench::suite registered{"rng", [] {
                                  time_draws();
                                  time_sequences();
                                  time_weights();
                                  time_seeds();
                              }};

} // namespace
