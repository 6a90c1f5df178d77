#include "../support/test.hpp"

#include "../support/allocations.hpp"
#include "checker.hpp"
#include "instances.hpp"

namespace search_cases {
namespace {

/// Whether each call fails as it should, and takes no more memory than its message needs. With no
/// `option`, it blames its list.
bool all_refuse(const sm::cell_mask& region, std::size_t shapes, const sm::search_options& how, sm::errc code,
                const char* option, const char* words) {
    const std::vector<sm::pack_item> items(shapes);
    const std::vector<sm::tile_piece> pieces(shapes);
    const char* item_option = option != nullptr ? option : "items";
    const char* piece_option = option != nullptr ? option : "pieces";
    bool refused = false;
    const support::heap_use heap = support::measure_heap([&] {
        refused = support::refuses_option(sm::pack_all(region, items, how), code, item_option, words) &&
                  support::refuses_option(sm::pack_best(region, items, how), code, item_option, words) &&
                  support::refuses_option(sm::find_tiling(region, pieces, how), code, piece_option, words) &&
                  support::refuses_option(sm::random_tiling(region, pieces, sm::rng{1}, how), code,
                                          piece_option, words) &&
                  support::refuses_option(sm::visit_tilings(
                                              region, pieces, [](const sm::tiling&) {}, how),
                                          code, piece_option, words) &&
                  support::refuses_option(sm::count_tilings(region, pieces, how), code, piece_option, words);
    });
    return refused && heap.peak_bytes < 4096;
}

constexpr std::size_t memory_cap = std::size_t{64} << 20;

} // namespace

TEST_CASE("bad search input is refused at once, by name") {
    CHECK(all_refuse(box(1025, 1), 1, {}, sm::errc::too_large, "region", "1025 x 1"));
    CHECK(all_refuse(box(1, 4096), 1, {}, sm::errc::too_large, "region", "1 x 4096"));
    CHECK(all_refuse(box(2, 2), 100'001, {}, sm::errc::too_large, nullptr, "100001"));
    CHECK(all_refuse(box(2, 2), 1, within(-1), sm::errc::invalid_argument, "max_steps", "max_steps is -1"));
    CHECK(all_refuse(box(2, 2), 1, within(INT64_MIN), sm::errc::invalid_argument, "max_steps", "max_steps"));
    CHECK(all_refuse(box(2, 2), 1, moving(static_cast<sm::motion>(3)), sm::errc::invalid_argument, "motion",
                     "motion is 3"));
    CHECK(support::refuses_option(sm::pack_best(box(2, 2), {{}, {{}, INT_MIN}}), sm::errc::invalid_argument,
                                  "items[1].value"));
    CHECK(support::refuses_option(sm::count_tilings(box(2, 2), {{{}, -1}}), sm::errc::invalid_argument,
                                  "pieces[0].copies", "copies is -1"));
}

TEST_CASE("searches work at the limits of size") {
    const sm::cell_mask largest = box(1024, 1024);
    const std::vector<sm::pack_item> items(100'000, {shape("###/###/###")});
    CHECK(
        search_checker::check_packing(largest, items, sm::motion::rotate, *sm::pack_all(largest, items), true)
            .empty());

    const sm::polyomino slab = *sm::polyomino::rectangle(32, 32);
    CHECK(*sm::count_tilings(largest, {{slab, 1024}}) == 1);
    CHECK(*sm::count_tilings(box(1, 1024), {{*sm::polyomino::rectangle(32, 1), 32}}) == 1);
    CHECK(*sm::count_tilings(box(3, 3), std::vector<sm::tile_piece>(100'000)) == 1);
}

TEST_CASE("a search half a million moves deep needs no recursion, and stays within 64 MiB") {
    const sm::cell_mask largest = box(1024, 1024);
    std::size_t tiles = 0;
    const auto tile = [&] {
        tiles = sm::find_tiling(largest, {{shape("##"), sm::unlimited}}).value().size();
    };
    CHECK(support::measure_heap(tile).peak_bytes < memory_cap);
    CHECK(tiles == 524'288);
}

TEST_CASE("a small search touches little memory") {
    const instance task = fresh_instance("case", 1);
    CHECK(support::measure_heap([&] { CHECK(task.solve()); }).peak_bytes < 65'536);
    const auto count = [] { CHECK(*sm::count_tilings(box(4, 4), {{shape("##"), sm::unlimited}}) == 36); };
    CHECK(support::measure_heap(count).peak_bytes < 65'536);
}

TEST_CASE("searches that use all their default steps stay within 64 MiB", "[.soak]") {
    const sm::cell_mask largest = box(1024, 1024);
    const auto tetrominoes = pieces_of(sm::tetrominoes(), sm::unlimited);
    sm::rng rng{1};
    const auto items = crowd(100'000, 1'030'000, rng);
    const std::vector<std::function<void()>> calls{
        [&] { CHECK(!sm::count_tilings(box(20, 20), tetrominoes)); },
        [&] { CHECK(!sm::count_tilings(box(40, 40), tetrominoes)); },
        [&] { CHECK(!sm::count_tilings(largest, tetrominoes)); },
        [&] { CHECK(sm::random_tiling(largest, tetrominoes, rng)); },
        [&] {
            CHECK(sm::random_tiling(largest, {{shape("##"), sm::unlimited}}, rng));
        },
        [&] {
            CHECK(sm::find_tiling(largest, {{shape("#"), sm::unlimited}}));
        },
        [&] { CHECK(!sm::pack_all(largest, items)); },
        [&] { CHECK(!sm::pack_best(largest, items).value().optimal); }};
    for (const auto& call : calls) {
        CHECK(support::measure_heap(call).peak_bytes < memory_cap);
    }
}

} // namespace search_cases
