#include "../support/test.hpp"

#include "../support/engines.hpp"
#include "checker.hpp"
#include "classic_tilings.hpp"

#include <cmath>

namespace search_cases {
namespace {

using search_checker::check_tiling;

std::vector<sm::tile_piece> plenty_of(const char* text) {
    return {{shape(text), sm::unlimited}};
}

sm::result<std::uint64_t> count_mirroring(const sm::cell_mask& region,
                                          const std::vector<sm::tile_piece>& pieces) {
    return sm::count_tilings(region, pieces, moving(sm::motion::rotate_and_mirror));
}

sm::cell_mask without(sm::cell_mask region, const std::vector<sm::point>& holes) {
    for (const sm::point hole : holes) {
        region.set(hole, false);
    }
    return region;
}

} // namespace

TEST_CASE("the published pentomino counts") {
    const auto twelve = pieces_of(sm::pentominoes(), 1);
    CHECK(*count_mirroring(box(6, 10), twelve) == 9356);
    CHECK(*count_mirroring(box(12, 5), twelve) == 4040);
    CHECK(*count_mirroring(box(4, 15), twelve) == 1472);
    CHECK(*count_mirroring(box(20, 3), twelve) == 8);
    CHECK(*count_mirroring(without(box(8, 8), {{3, 3}, {3, 4}, {4, 3}, {4, 4}}), twelve) == 520);
}

TEST_CASE("the published counts with unlimited pieces") {
    CHECK(*count_mirroring(box(8, 8), plenty_of("##")) == 12'988'816);
    CHECK(*count_mirroring(box(12, 12), plenty_of("##")) == 53'060'477'521'960'000);
    CHECK(*count_mirroring(box(6, 6), plenty_of("##/#.")) == 162);
    CHECK(*count_mirroring(box(9, 9), plenty_of("##/#.")) == 1'193'600);
    CHECK(*count_mirroring(box(4, 4), pieces_of(sm::tetrominoes(), sm::unlimited)) == 117);
    CHECK(*count_mirroring(box(8, 8), pieces_of(sm::tetrominoes(), sm::unlimited)) == 19'077'209'438);
}

TEST_CASE("the published impossible tilings") {
    CHECK(*count_mirroring(box(4, 5), pieces_of(*sm::free_polyominoes(4), 1)) == 0);
    const sm::cell_mask mutilated = without(box(8, 8), {{0, 0}, {7, 7}});
    CHECK(*count_mirroring(mutilated, plenty_of("##")) == 0);
    CHECK(support::fails_with(sm::find_tiling(mutilated, plenty_of("##")), sm::errc::impossible));
    CHECK(support::fails_with(sm::find_tiling(box(1023, 1023), plenty_of("##")), sm::errc::impossible));
}

TEST_CASE("a count is exact up to 64 bits, and an error after") {
    // Dominoes tile 2 x n in Fibonacci(n + 1) ways.
    CHECK(*sm::count_tilings(box(2, 92), plenty_of("##")) == 12'200'160'415'121'876'738U);
    CHECK(support::fails_with(sm::count_tilings(box(2, 93), plenty_of("##")), sm::errc::overflow));
    CHECK(support::fails_with(sm::count_tilings(box(14, 14), plenty_of("##")), sm::errc::overflow));
}

TEST_CASE("counts with over 64 orientations, or pieces that span over 64 cells") {
    const auto hexominoes = pieces_of(*sm::free_polyominoes(6), 1);
    CHECK(*count_mirroring(box(6, 5), hexominoes) ==
          search_checker::tiling_count(box(6, 5), hexominoes, sm::motion::rotate_and_mirror));

    // Bars of 12 tile 12 x n as squares of lying bars and single upright ones: a(n) = a(n - 1) + a(n - 12).
    std::vector<std::uint64_t> ways(12, 1);
    while (ways.size() <= 150) {
        ways.push_back(ways.back() + ways[ways.size() - 12]);
    }
    CHECK(*sm::count_tilings(box(150, 12), plenty_of("############")) == ways[150]);
}

TEST_CASE("equal pieces are interchangeable, and each keeps its own copies") {
    const std::vector<sm::tile_piece> dominoes{{shape("##"), 1}, {shape("#/#"), 0}, {shape("#/#"), 2}};
    CHECK(*sm::count_tilings(box(3, 2), dominoes) == 3);
    CHECK(*sm::count_tilings(box(4, 2), dominoes) == 0);
    CHECK(
        check_tiling(box(3, 2), dominoes, sm::motion::rotate, *sm::find_tiling(box(3, 2), dominoes)).empty());
    CHECK(*sm::count_tilings(box(4, 2), {{shape("##"), INT_MAX - 1}, {shape("##"), sm::unlimited}}) == 5);
}

TEST_CASE("a region with no cells has one tiling, and no pieces tile nothing else") {
    CHECK(*sm::count_tilings(sm::cell_mask{}, {}) == 1);
    CHECK(sm::find_tiling(*sm::cell_mask::filled(3, 3, false), plenty_of("##")).value().empty());
    CHECK(*sm::visit_tilings(sm::cell_mask{}, {}, [](const sm::tiling&) {}) == 1);
    CHECK(*sm::count_tilings(box(1, 1), {}) == 0);
    CHECK(support::fails_with(sm::random_tiling(box(2, 2), plenty_of("####"), sm::rng{1}),
                              sm::errc::impossible));
}

TEST_CASE("a visitor sees each tiling, and can stop") {
    const auto twelve = pieces_of(sm::pentominoes(), 1);
    std::set<std::set<search_checker::cells>> seen;
    const auto note = [&](const sm::tiling& tiles) { seen.insert(search_checker::partition(twelve, tiles)); };
    CHECK(*sm::visit_tilings(box(15, 4), twelve, note, moving(sm::motion::rotate_and_mirror)) == 1472);
    CHECK(seen.size() == 1472);

    int calls = 0;
    CHECK(*sm::visit_tilings(box(8, 8), plenty_of("##"), [&](const sm::tiling&) { return ++calls < 5; }) ==
          5);
    CHECK(calls == 5);
}

TEST_CASE("too few steps give an error, never a wrong count or a false proof") {
    const auto pieces = pieces_of(sm::tetrominoes(), 2);
    const std::uint64_t expected = search_checker::tiling_count(box(4, 5), pieces, sm::motion::rotate);
    int answered = 0;
    for (std::int64_t steps = 0; steps < 40'000; steps += 1 + steps / 16) {
        CAPTURE(steps);
        for (const auto& count : {sm::count_tilings(box(4, 5), pieces, within(steps)),
                                  sm::visit_tilings(
                                      box(4, 5), pieces, [](const sm::tiling&) {}, within(steps))}) {
            REQUIRE((count ? *count == expected : support::fails_with(count, sm::errc::out_of_steps)));
            answered += count ? 1 : 0;
        }
        const auto one = sm::random_tiling(box(14, 14), plenty_of("##"), sm::rng{steps}, within(steps));
        REQUIRE((one ? check_tiling(box(14, 14), plenty_of("##"), sm::motion::rotate, *one).empty()
                     : support::fails_with(one, sm::errc::out_of_steps)));
    }
    CHECK(answered > 0);
    CHECK(!sm::count_tilings(box(4, 5), pieces, within(0)));
}

TEST_CASE("random tilings follow the seed, work with any engine, and reach every tiling") {
    const auto pieces = pieces_of(sm::tetrominoes(), sm::unlimited);
    CHECK(*sm::random_tiling(box(8, 8), pieces, sm::rng{1}) ==
          *sm::random_tiling(box(8, 8), pieces, sm::rng{1}));
    CHECK(*sm::random_tiling(box(8, 8), pieces, sm::rng{1}) !=
          *sm::random_tiling(box(8, 8), pieces, sm::rng{2}));

    sm::basic_rng<support::xorshift64> rng{1};
    std::set<std::set<search_checker::cells>> seen;
    for (int draw = 0; draw < 4000; ++draw) {
        seen.insert(search_checker::partition(pieces, *sm::random_tiling(box(4, 4), pieces, rng)));
    }
    CHECK(seen.size() == 117);
}

TEST_CASE("large regions are tiled, plainly and at random") {
    sm::rng rng{1};
    sm::cell_mask pitted = box(70, 66);
    while (pitted.count() > 4480) {
        const auto [x, y] = rng.below_each(34, 32);
        pitted.set({2 * x + 1, 2 * y + 1}, false);
    }
    const std::vector<std::pair<sm::cell_mask, std::vector<sm::tile_piece>>> jobs{
        {box(100, 100), plenty_of("##")},
        {box(60, 61), plenty_of("##/#.")},
        {box(62, 62), pieces_of(sm::tetrominoes(), sm::unlimited)},
        {box(60, 60), pieces_of(sm::tetrominoes(), 200)},
        {box(47, 55), pieces_of(sm::pentominoes(), sm::unlimited)},
        {box(60, 61), {{shape("###/##."), sm::unlimited}, {shape("#.#/###"), sm::unlimited}}},
        {drawn(150, 150, [](int x, int y) { return std::hypot(x - 74.5, y - 74.5) < 75; }),
         pieces_of(sm::tetrominoes(), sm::unlimited)},
        {pitted, pieces_of(sm::tetrominoes(), sm::unlimited)}};
    for (const auto& [region, pieces] : jobs) {
        CAPTURE(region.columns());
        CHECK(check_tiling(region, pieces, sm::motion::rotate, *sm::find_tiling(region, pieces)).empty());
        CHECK(check_tiling(region, pieces, sm::motion::rotate, *sm::random_tiling(region, pieces, rng))
                  .empty());
    }
}

TEST_CASE("rigid pieces tile a ragged cave") {
    for (const char* text : {"##", "##/#."}) {
        for (int seed = 0; seed < 2; ++seed) {
            CAPTURE(text, seed);
            sm::rng rng{seed};
            const sm::cell_mask region = strewn_with(shape(text), cavern(64, rng), rng);
            const auto tiles = sm::random_tiling(region, plenty_of(text), rng);
            REQUIRE(tiles);
            CHECK(check_tiling(region, plenty_of(text), sm::motion::rotate, *tiles).empty());
        }
    }
}

TEST_CASE("a large region is proved to have no tiling by its colours, or by one bad nook") {
    const sm::cell_mask mutilated = without(box(100, 100), {{0, 0}, {99, 99}});
    CHECK(support::fails_with(sm::find_tiling(mutilated, plenty_of("##")), sm::errc::impossible));
    CHECK(*sm::count_tilings(mutilated, plenty_of("##")) == 0);

    // (19, 20) and (21, 20) both need (20, 20). The other six holes even out the colours.
    const sm::cell_mask forked =
        without(without(box(40, 40), {{18, 20}, {19, 19}, {19, 21}, {22, 20}, {21, 19}, {21, 21}}),
                {{10, 5}, {10, 15}, {10, 25}, {10, 35}, {30, 5}, {30, 15}});
    CHECK(support::fails_with(sm::find_tiling(forked, plenty_of("##")), sm::errc::impossible));
}

TEST_CASE("random dominoes lie upright as often as flat, on average and in each large tiling") {
    for (const auto& [side, seeds] : {std::pair{8, 500}, {16, 150}, {32, 40}, {100, 1}}) {
        CAPTURE(side);
        std::ptrdiff_t upright = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            const sm::tiling tiles = *sm::random_tiling(box(side, side), plenty_of("##"), sm::rng{seed});
            const auto count =
                std::count_if(tiles.begin(), tiles.end(), [](sm::tile each) { return each.pose.turns == 1; });
            REQUIRE((side < 32 || std::abs(200 * count / side / side - 50) < 10));
            upright += count;
        }
        CHECK(std::abs(200.0 * static_cast<double>(upright) / (side * side * seeds) - 50) <= 2);
    }
}

TEST_CASE("tilings with whole sets of pieces are found with the default steps") {
    std::vector<classic_tiling> tasks = classic_tilings();
    for (const classic_tiling& task : invented_tilings()) {
        tasks.push_back(task);
    }
    for (const classic_tiling& task : tasks) {
        CAPTURE(task.name);
        const auto tiles = sm::find_tiling(task.region, task.pieces, moving(task.allowed));
        REQUIRE(tiles);
        CHECK(check_tiling(task.region, task.pieces, task.allowed, *tiles).empty());
    }
}

TEST_CASE("the published count of the tetrominoes and pentominoes in a diamond", "[.soak]") {
    const classic_tiling task = whole_set("", {4, 5}, true, diamond({2, 6}));
    CHECK(*sm::count_tilings(task.region, task.pieces, {INT64_MAX, task.allowed}) == std::uint64_t{8} * 7302);
}

} // namespace search_cases
