#include "../support/test.hpp"

#include <seedmason/core/mask_snapshot.hpp>
#include <seedmason/core/regions.hpp>
#include <seedmason/rng.hpp>

#include <climits>

namespace sm = seedmason;

namespace {

sm::cell_mask random_mask(sm::rng& rng) {
    const int columns = rng.pick({1, 5, 63, 64, 65, 130, 200});
    sm::cell_mask mask = *sm::cell_mask::filled(columns, rng.between(1, 9));
    const double rock = rng.pick({0.0, 0.01, 0.3, 0.5});
    for (int cell = 0; cell < columns * mask.rows(); ++cell) {
        mask.set({cell % columns, cell / columns}, !rng.chance(rock));
    }
    return mask;
}

sm::cell_mask naive_region(const sm::cell_mask& mask, sm::point start, sm::movement moves) {
    sm::cell_mask region = *sm::cell_mask::filled(mask.columns(), mask.rows(), false);
    for (std::vector<sm::point> pending{start}; !pending.empty();) {
        const sm::point cell = pending.back();
        pending.pop_back();
        if (!mask.test(cell) || region.test(cell)) {
            continue;
        }
        region.set(cell);
        for (int step = 0; step < 9; ++step) {
            if (step % 2 == 1 || moves == sm::movement::eight_way) {
                pending.push_back(cell + sm::point{step % 3 - 1, step / 3 - 1});
            }
        }
    }
    return region;
}

} // namespace

TEST_CASE("a filled mask has exactly its cells") {
    auto mask = *sm::cell_mask::filled(65, 3);
    CHECK(mask.count() == 195);
    CHECK_FALSE(mask.test({65, 0}));
    CHECK_FALSE(mask.test({INT_MIN, INT_MAX}));
    mask.set_word(0, 1, ~std::uint64_t{0});
    CHECK(mask.count() == 195);
    CHECK_STOPS(mask.set({-1, 0}));
    CHECK_STOPS(mask.word(3, 0));
}

TEST_CASE("a rectangle sets exactly its cells") {
    sm::rng rng{3};
    for (int trial = 0; trial < 200; ++trial) {
        sm::cell_mask mask = random_mask(rng);
        sm::cell_mask expected = mask;
        const auto [left, bottom] = rng.below_each(mask.columns(), mask.rows());
        const auto [wider, taller] = rng.below_each(mask.columns() - left, mask.rows() - bottom);
        for (int at = 0; at < (wider + 1) * (taller + 1); ++at) {
            expected.set({left + at % (wider + 1), bottom + at / (wider + 1)});
        }
        mask.set_rectangle({left, left + wider}, {bottom, bottom + taller});
        REQUIRE(mask == expected);
        CHECK_STOPS(mask.set_rectangle({0, mask.columns()}, {0}));
    }
}

TEST_CASE("mask sizes out of range are refused") {
    CHECK(sm::cell_mask::filled(4096, 4096));
    CHECK(support::fails_with(sm::cell_mask::filled(0, 1), sm::errc::invalid_argument, "0 x 1"));
    CHECK(support::fails_with(sm::cell_mask::filled(1, INT_MIN), sm::errc::invalid_argument));
    CHECK(support::fails_with(sm::cell_mask::filled(4097, 1), sm::errc::too_large, "4096"));
    CHECK(support::fails_with(sm::cell_mask::filled(INT_MAX, INT_MAX), sm::errc::too_large));
}

TEST_CASE("regions agree with a cell-by-cell flood fill") {
    sm::rng rng{1};
    for (int trial = 0; trial < 300; ++trial) {
        const sm::cell_mask mask = random_mask(rng);
        const auto moves = rng.pick({sm::movement::four_way, sm::movement::eight_way});
        sm::cell_mask unseen = mask;
        sm::cell_mask largest = naive_region(mask, {-1, -1}, moves);
        mask.for_each_cell([&](sm::point cell) {
            if (unseen.test(cell)) {
                const sm::cell_mask region = naive_region(mask, cell, moves);
                sm::point last;
                region.for_each_cell([&](sm::point inner) { unseen.set(last = inner, false); });
                REQUIRE(sm::region_at(mask, last, moves) == region);
                largest = region.count() > largest.count() ? region : largest;
            }
        });
        REQUIRE(sm::largest_region(mask, moves) == largest);
        REQUIRE(sm::region_at(mask, {-1, 0}, moves).count() == 0);
    }
}

TEST_CASE("a mask survives a snapshot's words, and stray words are refused") {
    sm::rng rng{2};
    for (int trial = 0; trial < 50; ++trial) {
        const sm::cell_mask mask = random_mask(rng);
        CHECK(*sm::detail::mask_from_words(mask.columns(), mask.rows(), sm::detail::mask_to_words(mask)) ==
              mask);
    }
    CHECK(support::fails_with(sm::detail::mask_from_words(3, 1, {8}), sm::errc::invalid_snapshot));
    CHECK(support::fails_with(sm::detail::mask_from_words(3, 2, {7}), sm::errc::invalid_snapshot));
    CHECK(support::fails_with(sm::detail::mask_from_words(INT_MAX, -1, {}), sm::errc::invalid_snapshot));
}
