#include "helpers.hpp"

#include "../search/checker.hpp"
#include "brute_force.hpp"

namespace {

constexpr std::string_view heart =
    ".##...##./####.####/#########/#########/.#######./..#####../...###.../....#....";

sm::puzzle_options cut_into(int columns, int rows, sm::range piece_size, std::vector<int> sizes = {}) {
    sm::puzzle_options options;
    options.region = *sm::cell_mask::filled(columns, rows);
    options.piece_size = piece_size;
    options.sizes = std::move(sizes);
    return options;
}

sm::puzzle_options cut_into(std::string_view region, sm::range piece_size, std::vector<int> sizes = {}) {
    sm::puzzle_options options = cut_into(1, 1, piece_size, std::move(sizes));
    options.region = *sm::cell_mask::parse(region);
    return options;
}

sm::puzzle_options unique(sm::puzzle_options options) {
    options.unique = true;
    return options;
}

/// Brute force counts the tilings of the first few: just the images of the solution.
void check_unique_8_by_8(int seeds, int counted) {
    for (int seed = 0; seed < seeds; ++seed) {
        CAPTURE(seed);
        sm::puzzle_options options = cut_into(8, 8, {4, 6});
        options.motion = seed % 10 == 9 ? sm::motion::rotate_and_mirror : sm::motion::rotate;
        const auto made = sm::generate_puzzle(unique(options), sm::rng{seed});
        REQUIRE(made);
        REQUIRE(naive::fault_in_puzzle(*made, options).empty());
        if (seed < counted) {
            CHECK(search_checker::tiling_count(made->region, made->pieces, options.motion) ==
                  (seed % 10 == 9 ? 8 : 4));
        }
    }
}

void check_puzzles(sm::puzzle_options options, int seeds) {
    sm::puzzle made;
    for (int seed = 0; seed < seeds; ++seed) {
        INFO("seed " << seed << " in\n" << sm::to_text(options.region));
        options.motion = every_motion[static_cast<std::size_t>(seed % 3)];
        sm::puzzle_generator::create(options)->generate(sm::rng{seed}, made).value();
        REQUIRE(naive::fault_in_puzzle(made, options).empty());
    }
}

void check_cuts(int seeds) {
    for (const sm::puzzle_options& options :
         {sm::puzzle_options{}, cut_into(10, 6, {5}), cut_into(8, 8, {2}), cut_into(1, 61, {4, 6}),
          cut_into(70, 2, {4}), cut_into(3, 3, {1}), cut_into(9, 9, sm::at_least(20)),
          cut_into(heart, {4, 5}), cut_into(7, 5, {}, {2, 3, 4, 5, 6, 7, 8}),
          cut_into("###.###.##/###.....##", {}, {2, 4, 3, 4})}) {
        check_puzzles(options, seeds);
    }
    check_puzzles(cut_into(130, 67, {5}), seeds / 30);
    check_puzzles(cut_into(40, 40, {100}), seeds / 30);
}

void check_unique_puzzles(int seeds) {
    for (sm::puzzle_options options :
         {cut_into(5, 5, {4, 6}), cut_into(6, 4, {}, {3, 4, 5, 6, 6}), cut_into(2, 2, {2}),
          cut_into("......./..####./.#####./.##.##./.#####.", {3, 6})}) {
        options.unique = true;
        check_puzzles(options, seeds);
    }
}

} // namespace

TEST_CASE("A list of sizes replaces piece_size") {
    CHECK(*sm::generate_puzzle(cut_into(4, 4, {2, 3}, {7, 9}), sm::rng{1}) ==
          *sm::generate_puzzle(cut_into(4, 4, {4, 6}, {7, 9}), sm::rng{1}));
}

TEST_CASE("A puzzle's pieces have the sizes asked for, and fill the region") {
    check_cuts(60);
}

TEST_CASE("Leftover cells meet in a region with many arms, and among large pieces") {
    sm::puzzle_options comb = cut_into(40, 30, {5});
    for (int index = 0; index < 4 * 25; ++index) {
        comb.region.set({7 + 8 * (index / 25), 5 + index % 25}, false);
    }
    for (sm::puzzle_options options : {comb, cut_into(100, 100, {100})}) {
        options.max_steps = 100 * options.region.count();
        check_puzzles(options, 3);
    }
}

TEST_CASE("Sizes past the region's own do not crowd out the others") {
    int in_one_piece = 0;
    for (int seed = 0; seed < 100; ++seed) {
        in_one_piece +=
            sm::generate_puzzle(cut_into(6, 6, sm::at_least(4)), sm::rng{seed}).value().pieces.size() == 1;
    }
    CHECK(in_one_piece < 15);
}

TEST_CASE("A unique puzzle has one solution up to symmetry, by brute force") {
    check_unique_puzzles(45);
}

TEST_CASE("A unique 8 x 8 puzzle comes on every seed") {
    check_unique_8_by_8(50, 3);
}

TEST_CASE("Puzzles keep their rules on many seeds", "[.soak]") {
    check_cuts(10'000);
    check_unique_puzzles(3000);
    check_unique_8_by_8(2000, 40);
}

TEST_CASE("Puzzles vary, and most have several solutions unless asked") {
    std::set<naive::partition> cuts;
    int ambiguous = 0;
    for (int seed = 0; seed < 40; ++seed) {
        const sm::puzzle made =
            *sm::generate_puzzle(cut_into(5, 5, {3, 5}), sm::basic_rng<support::xorshift64>{seed});
        cuts.insert(naive::partition_of(made));
        ambiguous += seed < 10 && !naive::has_one_solution(made, sm::motion::rotate) ? 1 : 0;
    }
    CHECK(cuts.size() == 40);
    CHECK(ambiguous > 5);
}

TEST_CASE("Refilling a puzzle allocates nothing, and equals the one-shot") {
    sm::puzzle_options mirrored = cut_into(7, 6, {3, 6});
    mirrored.motion = sm::motion::rotate_and_mirror;
    for (const sm::puzzle_options& options :
         {sm::puzzle_options{}, cut_into(7, 5, {}, {2, 3, 4, 5, 6, 7, 8}), unique({}), unique(mirrored),
          unique(cut_into(20, 20, {20, 40}))}) {
        auto generator = sm::puzzle_generator::create(options);
        sm::puzzle made;
        REQUIRE(generator->generate(sm::rng{0}, made));
        for (int seed = 1; seed < 100; ++seed) {
            REQUIRE(support::count_allocations([&] { generator->generate(sm::rng{seed}, made).value(); }) ==
                    0);
            REQUIRE(made == *sm::generate_puzzle(options, sm::rng{seed}));
        }
    }
}

TEST_CASE("Puzzle options that cannot work are refused") {
    const auto refused = [](const sm::puzzle_options& options, sm::errc code, std::string_view option,
                            std::string_view words) {
        return support::refuses_option(sm::puzzle_generator::create(options), code, option, words);
    };
    CHECK(refused(cut_into("..", {1}), sm::errc::invalid_argument, "region", "no usable cells"));
    CHECK(refused(cut_into(4, 4, {5, 4}), sm::errc::invalid_argument, "piece_size", "is 5 to 4"));
    CHECK(refused(cut_into(4, 4, {INT_MIN, 4}), sm::errc::invalid_argument, "piece_size", "1 or more"));
    CHECK(refused(cut_into(4, 4, {}, {16, 0}), sm::errc::invalid_argument, "sizes[1]", "size is 0"));
    CHECK(refused(cut_into(4, 4, {}, {INT_MAX, INT_MAX}), sm::errc::too_large, "sizes[0]", "1024"));
    CHECK(refused(cut_into(4, 4, {INT_MAX}), sm::errc::too_large, "piece_size", "1024"));
    CHECK(refused(cut_into(1025, 1, {5}), sm::errc::too_large, "region", "1025 x 1"));
    CHECK(refused(cut_into(1024, 1024, {4, 6}), sm::errc::too_large, "piece_size", "262144 pieces"));
    CHECK(refused(cut_into(4, 4, {5}), sm::errc::impossible, "piece_size", "area of 16"));
    CHECK(refused(cut_into(4, 4, {}, {7, 8}), sm::errc::impossible, "sizes", "add up to 15"));
    CHECK(refused(cut_into("###.###", {}, {2, 4}), sm::errc::impossible, "sizes", "(0, 0) has an area of 3"));
    sm::puzzle_options options;
    options.max_steps = -1;
    CHECK(refused(options, sm::errc::invalid_argument, "max_steps", "max_steps is -1"));
}

TEST_CASE("A hopeless unique puzzle is given up early, with the way out") {
    for (const sm::puzzle_options& options :
         {cut_into(8, 8, {2}), cut_into(20, 20, {4, 6}), cut_into(8, 8, {2, 3})}) {
        const auto made = sm::generate_puzzle(unique(options), sm::rng{1});
        REQUIRE(support::refuses_option(made, sm::errc::out_of_steps, "unique", "use larger pieces"));
        const std::string& message = made.error().message;
        CHECK(std::stoi(message.substr(message.find("found in ") + 9)) < sm::default_puzzle_steps / 3);
    }
}

TEST_CASE("A puzzle that is not found leaves the output alone, and names the rule") {
    sm::puzzle made = *sm::generate_puzzle({}, sm::rng{1});
    const sm::puzzle before = made;
    sm::puzzle_options uncuttable = cut_into("###/.#.", {2});
    uncuttable.max_steps = 50'000;
    auto generator = sm::puzzle_generator::create(uncuttable);
    CHECK(fails_with(generator->generate(sm::rng{1}, made), sm::errc::out_of_steps, "these sizes"));

    sm::puzzle_options dominoes = cut_into(4, 4, {2});
    dominoes.unique = true;
    dominoes.max_steps = 50'000;
    CHECK(fails_with(sm::puzzle_generator::create(dominoes)->generate(sm::rng{1}, made),
                     sm::errc::out_of_steps, "unique"));

    const sm::puzzle_generator taken = std::move(*generator);
    CHECK(fails_with(generator->generate(sm::rng{1}, made), sm::errc::invalid_argument, "region"));
    CHECK(made == before);
}
