#include "../support/test.hpp"

#include "../support/allocations.hpp"
#include "../support/engines.hpp"
#include "statistics.hpp"

#include <seedmason/rng.hpp>

#include <climits>
#include <limits>
#include <random>

namespace sm = seedmason;

namespace {

/// Returns the words it is given, then all ones. It has no seeding constructor, so it needs a policy.
struct scripted_engine {
    std::vector<std::uint32_t> words;
    std::size_t used = 0;
};

} // namespace

template <>
struct sm::engine_policy<scripted_engine> {
    static scripted_engine make(std::uint64_t /*seed*/, std::uint64_t /*stream*/) { return {}; }
    static std::uint32_t next(scripted_engine& engine) {
        return engine.used < engine.words.size() ? engine.words[engine.used++] : UINT32_MAX;
    }
};

TEST_CASE("the default engine is pcg32, as published") {
    pcg32 engine = sm::engine_policy<pcg32>::make(42, 54);
    for (const std::uint32_t word :
         {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U, 0xbfa4784bU, 0xcbed606eU}) {
        CHECK(sm::engine_policy<pcg32>::next(engine) == word);
    }
}

TEMPLATE_TEST_CASE("draws are uniform on every engine", "", pcg32, pcg64, pcg32_fast, std::mt19937,
                   std::mt19937_64, support::xorshift64) {
    sm::basic_rng<TestType> rng{7};
    CHECK(statistics::is_uniform(6, [&] { return rng.below(6); }));
    CHECK(statistics::is_uniform(11, [&] { return rng.between(-5, 5); }));
    CHECK(statistics::is_uniform(60, [&] { return rng.below_each(3, 4, 5); }));
    CHECK(statistics::is_uniform(16, [&] { return rng.bits32() >> 28; }));
    CHECK(statistics::is_uniform(16, [&] { return rng.bits64() >> 60; }));
    CHECK(statistics::is_uniform(10, [&] { return static_cast<int>(rng.unit() * 10); }));
    CHECK(statistics::is_uniform(6, [&] { return std::uniform_int_distribution<int>{1, 6}(rng); }));
}

TEST_CASE("bounds near the word size show no bias") {
    // Without redraws, multiply-and-shift would make one residue of three twice as likely.
    sm::rng rng{1};
    CHECK(statistics::is_uniform(3, [&] { return rng.below(3U << 30) % 3; }));
    CHECK(statistics::is_uniform(3, [&] { return rng.below(std::uint64_t{3} << 62) % 3; }));
    CHECK(statistics::is_uniform(3, [&] { return rng.below_each(4U, 1U << 30, 3U << 30)[2] % 3; }));
}

TEST_CASE("below redraws exactly the surplus words") {
    sm::basic_rng<scripted_engine> rng{0};
    // 2^32 mod 6 is 4, so a word is redrawn when 6 x word mod 2^32 is 0 or 2, and kept when it is 4.
    rng.engine().words = {0, 0x2aaaaaabU, 0x55555556U};
    CHECK(rng.below(6) == 2);
    CHECK(rng.engine().used == 3);
}

TEMPLATE_TEST_CASE("between covers the whole of each integer type", "", std::int8_t, std::uint8_t,
                   std::int16_t, std::uint16_t, int, unsigned, std::int64_t, std::uint64_t) {
    constexpr TestType lowest = std::numeric_limits<TestType>::min();
    constexpr TestType highest = std::numeric_limits<TestType>::max();
    sm::basic_rng<scripted_engine> ends{0};
    ends.engine().words = {0, 0};
    CHECK(ends.between(lowest, highest) == lowest);
    ends.engine().words.clear();
    CHECK(ends.between(lowest, highest) == highest);
    sm::rng rng{3};
    CHECK(statistics::is_uniform(2, [&] { return rng.between(lowest, highest) > lowest / 2 + highest / 2; }));
    CHECK(rng.between(highest, highest) == highest);
}

TEST_CASE("a draw depends on values, not on types") {
    sm::rng narrow{5};
    sm::rng wide{5};
    const std::vector<int> items(100);
    for (int draw = 0; draw < 100; ++draw) {
        CHECK(narrow.below(std::uint8_t{100}) == wide.below(std::int64_t{100}));
        CHECK(narrow.between(0, 100) == static_cast<int>(wide.between(0, items.size())));
    }
}

TEST_CASE("mistaken bounds stop") {
    sm::rng rng{0};
    CHECK_STOPS(rng.between(4, 3));
    CHECK_STOPS(rng.between(1, -1));
    CHECK_STOPS(rng.between(-1, 5U));
    CHECK_STOPS(rng.below(0));
    CHECK_STOPS(rng.below(0U));
    CHECK_STOPS(rng.below(INT_MIN));
    CHECK_STOPS(rng.below_each(2, 0));
    CHECK_STOPS(rng.below_each(INT_MAX, INT_MAX, INT_MAX));
    CHECK_STOPS(rng.chance(std::numeric_limits<double>::quiet_NaN()));
}

TEST_CASE("chance has its probability, and certain ends") {
    sm::rng rng{9};
    std::vector<int> counts(2);
    for (int draw = 0; draw < 100'000; ++draw) {
        ++counts[rng.chance(0.25) ? 0 : 1];
    }
    CHECK(statistics::fits(counts, {1, 3}));

    sm::basic_rng<scripted_engine> ends{0};
    ends.engine().words = {0, 0};
    CHECK_FALSE(ends.chance(0));
    CHECK_FALSE(ends.chance(-1));
    CHECK(ends.chance(1));
    CHECK(ends.chance(std::numeric_limits<double>::infinity()));
    CHECK(ends.unit() < 1.0F);
}

TEST_CASE("draws allocate nothing") {
    sm::rng rng{1};
    std::vector<int> deck(100);
    const auto table = *sm::weighted_index::create({1, 2, 3});
    CHECK(support::count_allocations([&] {
              rng.shuffle(deck);
              rng.pick(deck) = table.pick(rng.derive("a label too long for a small string", 1));
          }) == 0);
}
