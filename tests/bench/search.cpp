#include "../search/classic_tilings.hpp"
#include "../support/engines.hpp"
#include "bench.hpp"

#include <seedmason/polyomino/puzzle.hpp>

#include <cmath>
#include <map>

namespace search_cases {
namespace {

/// The recorded times come from a machine on which a tick was 1.24 ns.
constexpr double ticks_per_recorded_ms = 1e6 / 1.24;

double geometric_mean(const std::vector<double>& values) {
    double logs = 0;
    for (const double value : values) {
        logs += std::log(value);
    }
    return std::exp(logs / static_cast<double>(values.size()));
}

void time_counts() {
    const auto mirroring = moving(sm::motion::rotate_and_mirror);
    const auto count = [&](int columns, int rows, const std::vector<sm::tile_piece>& pieces) {
        return [=, region = box(columns, rows)] { return *sm::count_tilings(region, pieces, mirroring); };
    };
    const auto twelve = pieces_of(sm::pentominoes(), 1);
    if (const std::string name = "count pentomino tilings of 6 x 10"; bench::wanted(name)) {
        bench::compare_to_record(name, bench::nanoseconds(count(6, 10, twelve)), "sugyan/pentomino", 57e6,
                                 57.0 / 22);
    }
    bench::time("count pentomino tilings of 3 x 20", count(3, 20, twelve));
    bench::time("count domino tilings of 4 x 4", count(4, 4, {{shape("##"), sm::unlimited}}));
    bench::time("count domino tilings of 12 x 12", count(12, 12, {{shape("##"), sm::unlimited}}));
    bench::time("count tetromino tilings of 8 x 8", count(8, 8, pieces_of(sm::tetrominoes(), sm::unlimited)));
    bench::time("count hexomino tilings of 6 x 6",
                count(6, 6, pieces_of(*sm::free_polyominoes(6), sm::unlimited)));
    bench::time("visit pentomino tilings of 6 x 10", [&] {
        return *sm::visit_tilings(
            box(6, 10), twelve, [](const sm::tiling&) {}, mirroring);
    });
    bench::time("find a pentomino tiling of 6 x 10",
                [&] { return sm::find_tiling(box(6, 10), twelve, mirroring); });
    bench::tail("random pentomino tiling of 6 x 10", 1000, [&](std::uint64_t seed) {
        benchmark::DoNotOptimize(sm::random_tiling(box(6, 10), twelve, sm::rng{seed}, mirroring));
    });
}

void time_recorded_instances() {
    std::map<std::string, std::vector<double>> our_times;
    std::map<std::string, std::vector<double>> recorded_ticks;
    for (const instance& task : read_instances(SEEDMASON_FIXTURES "/packing-instances.txt")) {
        if (bench::wanted("pack " + task.name)) {
            const double ours = bench::nanoseconds([&] { return task.solve(); });
            const double ticks = task.cp_sat_ms * ticks_per_recorded_ms;
            bench::compare_to_record("pack " + task.name, ours, "CP-SAT", ticks, 10);
            our_times[task.family()].push_back(ours);
            recorded_ticks[task.family()].push_back(ticks);
        }
    }
    for (const auto& [family, times] : our_times) {
        bench::compare_to_record("pack " + family + ", geometric mean", geometric_mean(times), "CP-SAT",
                                 geometric_mean(recorded_ticks[family]), 200);
    }
}

/// A search has a long tail by nature, and its step budget is what bounds it. So these have no target.
void time_fresh_instances() {
    for (const std::string& family : families) {
        if (const std::string name = "pack fresh " + family; bench::wanted(name)) {
            std::vector<instance> tasks;
            for (std::uint64_t seed = 0; seed < 1000; ++seed) {
                tasks.push_back(fresh_instance(family, 5000 + seed));
            }
            bench::tail(
                name, 1000, [&](std::uint64_t seed) { benchmark::DoNotOptimize(tasks[seed].solve()); }, 0);
        }
    }
}

void time_spent_budgets() {
    sm::rng rng{1};
    for (const int side : {12, 32}) {
        const sm::cell_mask region = box(side, side);
        const auto exact = items_of_area(side * side, 0, [&] { return any_shape(7, 9, rng); });
        const auto too_many = crowd(side * side / 5, side * side * 3 / 2, rng);
        const std::string size = std::to_string(side) + " x " + std::to_string(side);
        bench::time("pack_all, out of default steps in " + size, [&] { return sm::pack_all(region, exact); });
        bench::time("pack_best, out of default steps in " + size,
                    [&] { return sm::pack_best(region, too_many); });
    }
}

int side_for(int cells) {
    return static_cast<int>(std::sqrt(cells)) / 2 * 2;
}

void time_large_jobs() {
    sm::rng rng{1};
    if (const std::string name = "pack 10,000 items in 256 x 256 at 90%"; bench::wanted(name)) {
        const auto mixed = crowd(10'000, 58'983, rng);
        const auto alike = items_of_area(58'990, 7, [&] { return any_shape(5, 7, rng); });
        bench::time(name + ", 3 to 9 cells", [&] { return *sm::pack_all(box(256, 256), mixed); });
        bench::time(name + ", 5 to 7 cells", [&] { return *sm::pack_all(box(256, 256), alike); });
    }
    // Every size cycles through as many items, since a processor learns the branches of one small job.
    bench::growth("pack_all at 80% fill, by items", 100, [&](int count) {
        std::vector<std::vector<sm::pack_item>> jobs;
        for (int items = 0; items < 10'000; items += count) {
            jobs.push_back(crowd(count, 6 * count, rng));
        }
        return [jobs, next = std::size_t{0}, side = side_for(count * 15 / 2)]() mutable {
            benchmark::DoNotOptimize(*sm::pack_all(box(side, side), jobs[next++ % jobs.size()]));
        };
    });
    bench::growth("pack_best of twice what fits, by items", 100, [&](int count) {
        return [items = crowd(count, 6 * count, rng), side = side_for(count * 3)] {
            benchmark::DoNotOptimize(*sm::pack_best(box(side, side), items));
        };
    });
    const auto tetrominoes = pieces_of(sm::tetrominoes(), sm::unlimited);
    bench::growth("find a tetromino tiling, by cells", 4000, [&](int cells) {
        return [&, side = side_for(cells)] {
            benchmark::DoNotOptimize(*sm::find_tiling(box(side, side), tetrominoes));
        };
    });
    bench::growth("random tetromino tiling, by cells", 4000, [&](int cells) {
        return [&, side = side_for(cells)] {
            benchmark::DoNotOptimize(*sm::random_tiling(box(side, side), tetrominoes, rng));
        };
    });
    const sm::cell_mask cave = strewn_with(shape("##"), cavern(64, rng), rng);
    bench::time("random domino tiling of a 64 x 64 cave", [&] {
        return *sm::random_tiling(cave, {{shape("##"), sm::unlimited}}, sm::rng{1});
    });
    bench::tail("random tetromino tiling of 8 x 8", 2000, [&](std::uint64_t seed) {
        benchmark::DoNotOptimize(*sm::random_tiling(box(8, 8), tetrominoes, sm::rng{seed}));
    });
}

void time_whole_sets() {
    for (const classic_tiling& task : classic_tilings()) {
        bench::time("find a tiling: " + task.name,
                    [&] { return *sm::find_tiling(task.region, task.pieces, moving(task.allowed)); });
    }
}

void time_allowed_cells() {
    for (const std::string family : {"loot", "tight", "stash"}) {
        if (const std::string name = "pack fresh " + family + ", with allowed cells"; bench::wanted(name)) {
            std::vector<instance> tasks;
            sm::rng rng{1};
            for (std::uint64_t seed = 0; seed < 200; ++seed) {
                instance& task = tasks.emplace_back(fresh_instance(family, 5000 + seed));
                add_zones(task.region, task.items, rng);
            }
            bench::tail(
                name, 200, [&](std::uint64_t seed) { benchmark::DoNotOptimize(tasks[seed].solve()); }, 0);
        }
    }
}

void time_shapes() {
    sm::rng rng{1};
    for (const int cells : {5, 500}) {
        bench::time("random_polyomino, " + std::to_string(cells) + " cells",
                    [&] { return sm::random_polyomino(cells, rng); });
    }
    sm::basic_rng<support::xorshift64> custom{1};
    bench::time("random_polyomino, custom engine", [&] { return sm::random_polyomino(5, custom); });
    bench::tail("random_polyomino, 20 cells", 20'000, [](std::uint64_t seed) {
        benchmark::DoNotOptimize(sm::random_polyomino(20, sm::rng{seed}));
    });
    bench::time("pentominoes", sm::pentominoes);
    bench::time("free_polyominoes(5)", [] { return sm::free_polyominoes(5); });
    bench::time("free_polyominoes(10)", [] { return sm::free_polyominoes(10); });
}

void time_puzzles() {
    sm::puzzle made;
    const auto time_refills = [&](const std::string& name, int seeds, const sm::puzzle_options& options) {
        sm::puzzle_generator generator = *sm::puzzle_generator::create(options);
        bench::tail(name, seeds,
                    [&](std::uint64_t seed) { generator.generate(sm::rng{seed}, made).value(); });
    };
    time_refills("puzzle, default, refill", 20'000, {});
    time_refills("puzzle, 10 x 6 in fives, refill", 10'000, {box(10, 6), {5}});
    time_refills("puzzle, 6 x 6, unique", 500, {box(6, 6), {4, 6}, {}, true});
    sm::rng rng{1};
    bench::tail(
        "puzzle, 8 x 8, unique", 100,
        [](std::uint64_t seed) {
            sm::generate_puzzle({box(8, 8), {4, 6}, {}, true}, sm::rng{seed}).value();
        },
        0);
    bench::time("puzzle, 20 x 20, unique, given up", [&] {
        return sm::generate_puzzle({box(20, 20), {4, 6}, {}, true}, rng);
    });
    bench::time("generate_puzzle, default", [&] { return sm::generate_puzzle({}, rng); });
    bench::growth("generate_puzzle, cells", 2000, [&](int cells) {
        return [options = sm::puzzle_options{box(side_for(cells), side_for(cells))}] {
            sm::generate_puzzle(options, sm::rng{1}).value();
        };
    });
}

const bench::suite registered{"search", [] {
                                  time_counts();
                                  time_recorded_instances();
                                  time_fresh_instances();
                                  time_spent_budgets();
                                  time_large_jobs();
                                  time_whole_sets();
                                  time_allowed_cells();
                                  time_shapes();
                                  time_puzzles();
                              }};

} // namespace
} // namespace search_cases
