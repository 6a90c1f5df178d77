#include "../support/test.hpp"

#include "checker.hpp"
#include "instances.hpp"

namespace search_cases {
namespace {

using namespace search_checker;

sm::motion any_motion(sm::rng& rng) {
    return rng.pick({sm::motion::translate, sm::motion::rotate, sm::motion::rotate_and_mirror});
}

/// A box with holes, which are copied by one of the groups of symmetries that a box can have.
sm::cell_mask holed_box(int columns, int rows, sm::rng& rng) {
    sm::cell_mask region = box(columns, rows);
    const int group = rng.below(columns == rows ? 8 : 5);
    for (int holes = rng.below(3); holes > 0; --holes) {
        const auto [x, y] = rng.below_each(columns, rows);
        const int right = columns - 1 - x;
        const int top = rows - 1 - y;
        const std::vector<std::vector<sm::point>> images{{},
                                                         {{right, y}},
                                                         {{x, top}},
                                                         {{right, top}},
                                                         {{right, y}, {x, top}, {right, top}},
                                                         {{y, x}},
                                                         {{top, right}},
                                                         {{y, right}, {right, top}, {top, x}}};
        region.set({x, y}, false);
        for (const sm::point image : images[static_cast<std::size_t>(group)]) {
            region.set(image, false);
        }
    }
    return region;
}

/// `region` and a copy of it, so far up and to the right that no row of the pair fits a word.
sm::cell_mask with_distant_twin(const sm::cell_mask& region) {
    sm::cell_mask both = *sm::cell_mask::filled(region.columns() + 62, region.rows() + 62, false);
    region.for_each_cell([&](sm::point cell) {
        both.set(cell);
        both.set(cell + sm::point{62, 62});
    });
    return both;
}

sm::cell_mask small_region(int most_cells, sm::rng& rng) {
    while (true) {
        const auto [columns, rows] = rng.below_each(5, 5);
        const sm::cell_mask one = holed_box(2 + columns, 2 + rows, rng);
        if (sm::cell_mask region = rng.chance(0.25) ? with_distant_twin(one) : one;
            region.count() <= most_cells) {
            return region;
        }
    }
}

void compare_packings(int first_seed, int seeds, int most_cells, bool zoned = false) {
    int feasible = 0;
    int jammed = 0;
    for (int seed = first_seed; seed < first_seed + seeds; ++seed) {
        CAPTURE(seed);
        sm::rng rng{seed};
        const sm::cell_mask region = small_region(most_cells, rng);
        const sm::motion allowed = any_motion(rng);
        const int area = region.count() + (seed % 3 == 0 ? 6 : 0);
        auto items =
            items_of_area(area, 2, [&] { return any_shape(zoned || rng.chance(0.1) ? 1 : 3, 5, rng); });
        if (zoned) {
            add_zones(region, items, rng);
        }
        std::int64_t total = 0;
        for (sm::pack_item& item : items) {
            item.may_turn = rng.chance(0.85);
            total += item.value = rng.between(1, seed % 2 == 0 ? 3 : 50);
        }
        const std::int64_t most = best_value(region, items, allowed);

        const auto all = sm::pack_all(region, items, moving(allowed));
        REQUIRE((most == total ? all.has_value() : support::fails_with(all, sm::errc::impossible)));
        if (all) {
            REQUIRE(check_packing(region, items, allowed, *all, true).empty());
        }
        const auto best = sm::pack_best(region, items, moving(allowed));
        REQUIRE(check_packing(region, items, allowed, *best, false).empty());
        REQUIRE((best->optimal && best->value == most));
        feasible += all ? 1 : 0;
        jammed += !all && area == region.count() ? 1 : 0;
    }
    CHECK(feasible > seeds / 8);
    CHECK(jammed > seeds / 8);
}

/// Single, repeated, unlimited and spare pieces; now and then more than 64 orientations of them.
std::vector<sm::tile_piece> assorted_pieces(int area, sm::rng& rng) {
    std::vector<sm::tile_piece> pieces;
    const int spare = rng.pick({0, 0, 5, 15, 80});
    const int smallest = spare == 80 ? 4 : 2;
    for (const sm::pack_item& item : items_of_area(area + spare, 0, [&] {
             return any_shape(area + spare < 2 ? 1 : smallest, smallest + 3, rng);
         })) {
        pieces.push_back({item.shape, spare == 0 ? 1 : rng.pick({0, 1, 1, 1, 1, 2, 3, sm::unlimited})});
    }
    if (spare > 0 && rng.chance(0.4)) {
        pieces.push_back({sm::polyomino{}, rng.between(1, 2)});
    }
    return pieces;
}

void compare_tilings(int first_seed, int seeds, int most_cells) {
    int tileable = 0;
    for (int seed = first_seed; seed < first_seed + seeds; ++seed) {
        CAPTURE(seed);
        sm::rng rng{seed};
        const sm::cell_mask region = small_region(most_cells, rng);
        const sm::motion allowed = any_motion(rng);
        const auto pieces = assorted_pieces(region.count(), rng);
        const std::uint64_t expected = tiling_count(region, pieces, allowed);
        REQUIRE(sm::count_tilings(region, pieces, moving(allowed)).value() == expected);

        for (const auto& one : {sm::find_tiling(region, pieces, moving(allowed)),
                                sm::random_tiling(region, pieces, rng, moving(allowed))}) {
            REQUIRE((expected > 0 ? check_tiling(region, pieces, allowed, *one).empty()
                                  : support::fails_with(one, sm::errc::impossible)));
        }
        if (expected <= 100) {
            std::set<std::set<cells>> seen;
            std::string faults;
            const auto note = [&](const sm::tiling& tiles) {
                faults += check_tiling(region, pieces, allowed, tiles);
                seen.insert(partition(pieces, tiles));
            };
            REQUIRE(sm::visit_tilings(region, pieces, note, moving(allowed)).value() == expected);
            REQUIRE((faults.empty() && seen.size() == expected));
        }
        tileable += expected > 0 ? 1 : 0;
    }
    CHECK(tileable > seeds / 4);
    CHECK(tileable < seeds * 3 / 4);
}

/// These are hard enough for restarts, the memo and symmetry. The pieces of a packing, with a single cell for
/// each cell to spare, are a tiling.
void compare_tight_packings(int first_seed, int seeds, int most_spare) {
    int feasible = 0;
    for (int seed = first_seed; seed < first_seed + seeds; ++seed) {
        CAPTURE(seed);
        sm::rng rng{seed};
        const sm::cell_mask region = holed_box(6, rng.between(6, 7), rng);
        const sm::motion allowed = seed % 4 == 0 ? sm::motion::rotate_and_mirror : sm::motion::rotate;
        const auto items =
            items_of_area(region.count(), most_spare, [&] { return any_shape(5, 7 + most_spare / 2, rng); });
        std::vector<sm::tile_piece> pieces{{sm::polyomino{}, region.count()}};
        for (const sm::pack_item& item : items) {
            pieces.push_back({item.shape});
            pieces[0].copies -= item.shape.size();
        }
        const std::uint64_t expected = tiling_count(region, pieces, allowed);
        REQUIRE(sm::count_tilings(region, pieces, moving(allowed)).value() == expected);
        const auto all = sm::pack_all(region, items, moving(allowed));
        REQUIRE((expected > 0 ? check_packing(region, items, allowed, *all, true).empty()
                              : support::fails_with(all, sm::errc::impossible)));
        feasible += all ? 1 : 0;
    }
    CHECK(feasible > seeds / 20);
    CHECK(feasible < seeds / 2);
}

/// Whether the items from `next` on fit off the `taken` cells, each in one of its `places`.
bool all_fit(const std::vector<std::vector<std::uint64_t>>& places, std::size_t next, std::uint64_t taken) {
    return next == places.size() ||
           std::any_of(places[next].begin(), places[next].end(), [&](std::uint64_t place) {
               return (place & taken) == 0 && all_fit(places, next + 1, taken | place);
           });
}

/// Regions with symmetries that their zones lack, and searches that are long enough to restart.
void compare_tight_zoned_packings(int first_seed, int seeds) {
    int feasible = 0;
    for (int seed = first_seed; seed < first_seed + seeds; ++seed) {
        CAPTURE(seed);
        sm::rng rng{seed};
        const sm::cell_mask region = holed_box(6, 6, rng);
        auto items = items_of_area(region.count(), 3, [&] { return any_shape(4, 7, rng); });
        add_zones(region, items, rng);
        std::vector<std::vector<std::uint64_t>> places(items.size());
        for (std::size_t at = 0; at < items.size(); ++at) {
            const std::uint64_t barred = barred_cells(region, items[at]);
            for (const std::uint64_t place : placements(region, items[at].shape, sm::motion::rotate)) {
                if ((place & barred) == 0) {
                    places[at].push_back(place);
                }
            }
        }
        std::sort(places.begin(), places.end(),
                  [](const auto& a, const auto& b) { return a.size() < b.size(); });
        const auto all = sm::pack_all(region, items);
        REQUIRE((all ? check_packing(region, items, sm::motion::rotate, *all, true).empty()
                     : support::fails_with(all, sm::errc::impossible) && !all_fit(places, 0, 0)));
        feasible += all ? 1 : 0;
    }
    CHECK(feasible > seeds / 8);
    CHECK(feasible < seeds * 7 / 8);
}

/// Only a restart covers cells by columns, and only on a wide space. Counting that way must find each tiling
/// once, whatever the order of the kinds.
void compare_counts_by_columns(int seeds) {
    int tileable = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        CAPTURE(seed);
        sm::rng rng{seed};
        const sm::cell_mask region = holed_box(rng.between(4, 5), 5, rng);
        const sm::motion allowed = any_motion(rng);
        const auto pieces = assorted_pieces(region.count(), rng);
        sm::detail::tiling_job job{region, pieces, moving(allowed)};
        sm::detail::move_table table;
        REQUIRE(table.reset(job.grid, job.kinds, job.task, job.steps));
        sm::detail::put_awkward_kinds_first(table, rng);
        table.rows_by_columns = rng.between(1, job.grid.sides().y);
        sm::detail::choose_pivot(table, job.task.uses_all, job.steps);
        sm::detail::backtracker<sm::detail::wide_space> search;
        search.reset(table);
        search.start(job.task, region.count(), job.steps);
        REQUIRE(search.run(sm::detail::search_goal::count, {}, job.steps) ==
                sm::detail::search_end::exhausted);
        REQUIRE(search.count() == tiling_count(region, pieces, allowed));
        tileable += search.count() > 0 ? 1 : 0;
    }
    CHECK(tileable > seeds / 4);
}

/// Small regions never reach the mender through the public calls.
void compare_mending(int seeds) {
    int mended = 0;
    int refuted = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        CAPTURE(seed);
        sm::rng rng{seed};
        const sm::cell_mask region = small_region(20, rng);
        const sm::motion allowed = any_motion(rng);
        const auto pieces = assorted_pieces(region.count(), rng);
        sm::detail::tiling_job job{region, pieces, moving(allowed)};
        sm::step_budget steps{rng.below(10'000)};
        std::vector<sm::detail::kind_placement> laid;
        const auto end = sm::detail::tile_mender{job, rng, steps}.mend(laid);
        if (end == sm::detail::search_end::found) {
            sm::tiling tiles;
            job.write(laid, tiles);
            REQUIRE(check_tiling(region, pieces, allowed, tiles).empty());
            ++mended;
        } else if (end == sm::detail::search_end::exhausted) {
            REQUIRE(tiling_count(region, pieces, allowed) == 0);
            ++refuted;
        }
    }
    CHECK(mended > seeds / 8);
    CHECK(refuted > seeds / 8);
}

} // namespace

TEST_CASE("packings agree with brute force") {
    compare_packings(0, 1500, 16);
    compare_tight_packings(0, 300, 1);
    compare_tight_packings(0, 300, 5);
}

TEST_CASE("packings with allowed cells agree with brute force") {
    compare_packings(0, 1500, 14, true);
    compare_tight_zoned_packings(0, 400);
}

TEST_CASE("tilings agree with brute force, with and without symmetry") {
    compare_tilings(0, 2000, 20);
}

TEST_CASE("a search that ends by columns counts as brute force does") {
    compare_counts_by_columns(1000);
}

TEST_CASE("mending gives only true tilings and true proofs") {
    compare_mending(2000);
}

TEST_CASE("packings and tilings agree with brute force at length", "[.soak]") {
    compare_packings(10'000, 20'000, 20);
    compare_packings(10'000, 20'000, 16, true);
    compare_tight_zoned_packings(10'000, 5000);
    compare_tight_packings(10'000, 3000, 1);
    compare_tight_packings(10'000, 1500, 5);
    compare_tilings(10'000, 40'000, 25);
    compare_tilings(100'000, 1000, 32);
    compare_counts_by_columns(10'000);
    compare_mending(40'000);
}

} // namespace search_cases
