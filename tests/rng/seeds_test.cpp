#include "../support/test.hpp"

#include "../support/saves.hpp"
#include "statistics.hpp"

#include <seedmason/rng.hpp>

#include <set>

namespace sm = seedmason;

TEST_CASE("a number typed as text is that number") {
    for (const char* typed : {"42", " 42", "42\r\n", "+42", "042", "\357\273\27742"}) {
        CHECK(sm::rng{typed} == sm::rng{42});
    }
    CHECK(sm::rng{"0"} == sm::rng{0});
    CHECK(sm::rng{"-1"} == sm::rng{-1});
    CHECK(sm::rng{std::int8_t{-1}} == sm::rng{std::int64_t{-1}});
    CHECK(sm::rng{"18446744073709551615"} == sm::rng{UINT64_MAX});
    CHECK(sm::rng{std::string{" daily\n"}} == sm::rng{std::string_view{"daily"}});
    STATIC_REQUIRE_FALSE(std::is_constructible_v<sm::rng, double>);
}

TEST_CASE("different texts are different seeds") {
    std::set<std::uint64_t> seeds;
    const std::vector<std::string> texts{"",
                                         "0",
                                         "-",
                                         "4 2",
                                         "42",
                                         "42x",
                                         "a",
                                         "A",
                                         {"a\0", 2},
                                         {"\0a", 2},
                                         "12345678x",
                                         "x12345678",
                                         "18446744073709551616",
                                         "caf\xC3\xA9",
                                         "cafC)"};
    for (const std::string& text : texts) {
        seeds.insert(sm::rng{text}.seed());
    }
    CHECK(seeds.size() == texts.size());
    CHECK(sm::rng{'\xE9'} == sm::rng{0xE9});
}

TEST_CASE("neighbouring seeds and labels are unrelated at every draw") {
    const auto check_family = [](auto make) {
        std::vector<sm::rng> family;
        family.reserve(5000);
        for (int index = 0; index < 5000; ++index) {
            family.push_back(make(index));
        }
        for (int draw = 0; draw < 12; ++draw) {
            auto next = family.begin();
            CHECK(statistics::is_uniform(12, [&] {
                const int first = (next++)->below(2);
                return first * 6 + (next++)->below(6);
            }));
        }
    };
    check_family([](int index) { return sm::rng{index}; });
    check_family([](int index) { return sm::rng{"day " + std::to_string(index)}; });
    check_family([](int index) { return sm::rng{1}.derive("chest", index); });
    check_family([](int index) { return sm::rng{index}.derive("loot"); });
}

TEST_CASE("a grid of derived streams has no repeats") {
    std::set<std::uint64_t> firsts;
    for (int x = 0; x < 64; ++x) {
        for (int y = 0; y < 64; ++y) {
            firsts.insert(sm::rng{x}.derive(y).bits64());
            firsts.insert(sm::rng{0}.derive(x, y).bits64());
        }
    }
    CHECK(firsts.size() == 8192);
}

TEST_CASE("derive depends on the seed and the labels alone") {
    sm::rng rng{42};
    const sm::rng before = rng.derive("chest", 7);
    rng.below(100);
    CHECK(rng.derive("chest", 7) == before);
    CHECK(rng.derive("chest").derive(7) == before);
    CHECK(rng.derive(7, "chest") != before);
    CHECK(sm::rng{before.seed()} == before);
}

TEST_CASE("a restored rng continues, and derives the same streams") {
    sm::rng original{"save me"};
    original.bits64();
    sm::rng restored = *sm::rng::restore(original.snapshot());
    for (int draw = 0; draw < 1000; ++draw) {
        REQUIRE(restored() == original());
    }
    CHECK(restored.derive("loot") == original.derive("loot"));
    support::check_snapshot_contract(original.snapshot(), sm::rng::restore);
}

TEST_CASE("a version 1 rng snapshot opens") {
    auto restored =
        sm::rng::restore(support::from_json<sm::rng_snapshot>(support::read_fixture("rng_v1.json")));
    REQUIRE(restored);
    sm::rng original{"fixture"};
    for (int draw = 0; draw < 5; ++draw) {
        original();
    }
    CHECK(*restored == original);
}
