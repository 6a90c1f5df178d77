#include "../support/test.hpp"

#include "../support/allocations.hpp"
#include "../support/engines.hpp"
#include "statistics.hpp"

#include <seedmason/rng.hpp>

#include <climits>
#include <list>
#include <memory>
#include <numeric>
#include <set>

namespace sm = seedmason;

namespace {

std::vector<int> numbers_to(int count) {
    std::vector<int> numbers(static_cast<std::size_t>(count));
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

} // namespace

TEST_CASE("every order of a short deck is equally likely") {
    sm::rng rng{1};
    int orders = 1;
    for (int count = 1; count <= 7; ++count) {
        orders *= count;
        CHECK(statistics::is_uniform(orders, [&] {
            std::vector<int> deck = numbers_to(count);
            rng.shuffle(deck);
            return std::accumulate(deck.begin(), deck.end(), 0,
                                   [](int code, int card) { return code * 8 + card; });
        }));
    }
}

TEST_CASE("a long shuffle keeps every item, and sends each part everywhere") {
    for (const int count : {1000, 1027, 33'000, 1'050'000}) {
        std::vector<int> deck = numbers_to(count);
        sm::rng{count}.shuffle(deck);
        std::vector<int> moves(25);
        std::vector<bool> seen(deck.size());
        for (std::size_t at = 0; at < deck.size(); ++at) {
            const auto card = static_cast<std::size_t>(deck[at]);
            seen.at(card) = true;
            ++moves[at * 5 / deck.size() * 5 + card * 5 / deck.size()];
        }
        CHECK(std::count(seen.begin(), seen.end(), true) == count);
        CHECK(statistics::fits(moves, std::vector<double>(25, 1)));
    }
}

TEST_CASE("shuffle takes empty ranges, arrays and move-only items") {
    sm::rng rng{1};
    std::vector<std::unique_ptr<int>> owners;
    rng.shuffle(owners);
    CHECK(rng == sm::rng{1});
    owners.resize(9);
    owners[0] = std::make_unique<int>(1);
    rng.shuffle(owners);
    CHECK(std::count(owners.begin(), owners.end(), nullptr) == 8);
    CHECK(statistics::is_uniform(3, [&] {
        int cards[] = {1, 2, 3};
        rng.shuffle(cards);
        return cards[0];
    }));
}

TEST_CASE("pick is uniform, and never refers into a temporary") {
    sm::rng rng{2};
    const std::list<int> items{1, 2, 3, 4};
    CHECK(statistics::is_uniform(4, [&] { return &rng.pick(items); }));
    CHECK(statistics::is_uniform(3, [&] { return rng.pick({7, 8, 9}); }));
    STATIC_REQUIRE(std::is_same_v<decltype(rng.pick(std::vector<int>{1})), int>);
    CHECK_STOPS(rng.pick(std::vector<int>{}));
}

TEST_CASE("every ordered sample is equally likely") {
    sm::rng rng{3};
    CHECK(statistics::is_uniform(5 * 4 * 3, [&] { return rng.sample(numbers_to(5), 3); }));
    CHECK(statistics::is_uniform(20 * 19, [&] { return rng.sample(numbers_to(20), 2); }));
    const std::vector<int> all = rng.sample(numbers_to(500), 500);
    CHECK(std::set<int>(all.begin(), all.end()).size() == 500);
    CHECK(rng.sample(all, 0).empty());
    CHECK_STOPS(rng.sample(all, 501));
    CHECK_STOPS(rng.sample(all, -1));
    const std::vector<int> many = numbers_to(100'000);
    CHECK(support::measure_heap([&] { rng.sample(many, 3); }).peak_bytes < 1000);
}

TEST_CASE("weighted picks follow their weights") {
    sm::rng rng{4};
    for (const int heaviest : {1, 9, 1000, INT_MAX / 8}) {
        std::vector<int> weights(static_cast<std::size_t>(rng.between(2, 12)));
        std::generate(weights.begin(), weights.end(),
                      [&] { return rng.between(heaviest / 20 + 1, heaviest); });
        const auto table = *sm::weighted_index::create(weights);
        std::vector<int> counts(weights.size());
        for (int draw = 0; draw < 100'000; ++draw) {
            ++counts.at(static_cast<std::size_t>(table.pick(rng)));
        }
        CHECK(statistics::fits(counts, {weights.begin(), weights.end()}));
    }
}

TEST_CASE("an item of weight 0 is never picked") {
    const auto table = *sm::weighted_table<std::string>::create({{"no", 0}, {"yes", 5}, {"never", 0}});
    CHECK(table.pick(sm::basic_rng<support::all_ones>{0}) == "yes");
    sm::rng rng{5};
    CHECK(statistics::is_uniform(1, [&] { return table.pick(rng); }));
}

TEST_CASE("bad weights are refused") {
    using support::fails_with;
    CHECK(fails_with(sm::weighted_index::create({}), sm::errc::invalid_argument));
    CHECK(fails_with(sm::weighted_index::create({0, 0}), sm::errc::invalid_argument, "positive"));
    CHECK(fails_with(sm::weighted_index::create({1, -2}), sm::errc::invalid_argument, "weight 1 is -2"));
    CHECK(fails_with(sm::weighted_index::create({INT_MAX, INT_MAX, 2}), sm::errc::too_large));
    CHECK_STOPS(sm::weighted_index{}.pick(sm::rng{0}));
}

TEST_CASE("a shuffle bag deals each item once a round, in any order") {
    sm::rng rng{6};
    auto bag = *sm::shuffle_bag<int>::create(numbers_to(4));
    CHECK(statistics::is_uniform(24, [&] {
        std::vector<int> round;
        for (int left = 4; left > 0; --left) {
            REQUIRE(bag.remaining() == left);
            round.push_back(bag.next(rng));
        }
        REQUIRE(std::set<int>(round.begin(), round.end()).size() == 4);
        return round;
    }));
    CHECK(support::fails_with(sm::shuffle_bag<int>::create({}), sm::errc::invalid_argument, "no items"));
}

TEST_CASE("a shuffle bag that was moved from is empty") {
    auto bag = sm::shuffle_bag<int>::create(numbers_to(4));
    bag->next(sm::rng{1});
    const sm::shuffle_bag<int> taken = std::move(*bag);
    CHECK(taken.remaining() == 3);
    CHECK(bag->size() == 0);
    CHECK(bag->remaining() == 0);
    CHECK_STOPS(bag->next(sm::rng{1}));
}
