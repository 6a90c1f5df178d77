#include "../board/levels.hpp"
#include "../support/engines.hpp"
#include "bench.hpp"

#include <seedmason/board.hpp>
#include <seedmason/render/board.hpp>

#include <cmath>
#include <random>
#include <string>
#include <vector>

namespace {

namespace sm = seedmason;
using namespace board_levels;

struct plain_board {
    std::vector<int> tiles;
    std::vector<sm::board_object> objects;
};

/// The classic recipe, with swap-and-pop removal. It does not keep the board connected.
plain_board plain_port(const sm::board_options& options, pcg32& engine, bool reserving) {
    const auto between = [&](int low, int high) {
        return std::uniform_int_distribution<int>{low, high}(engine);
    };
    plain_board board;
    std::vector<sm::point> cells;
    if (reserving) {
        const auto area =
            static_cast<std::size_t>(options.columns + 2) * static_cast<std::size_t>(options.rows + 2);
        board.tiles.reserve(area);
        board.objects.reserve(area / 3);
        cells.reserve(area);
    }
    for (int y = -1; y <= options.rows; ++y) {
        for (int x = -1; x <= options.columns; ++x) {
            const bool outer = x < 0 || y < 0 || x == options.columns || y == options.rows;
            board.tiles.push_back(between(0, (outer ? options.wall_variants : options.floor_variants) - 1));
        }
    }
    for (int y = options.margin; y < options.rows - options.margin; ++y) {
        for (int x = options.margin; x < options.columns - options.margin; ++x) {
            cells.push_back({x, y});
        }
    }
    for (std::size_t index = 0; index < options.kinds.size(); ++index) {
        const sm::object_kind& kind = options.kinds[index];
        for (int count = between(kind.count.low, kind.count.high); count > 0; --count) {
            sm::point& cell = cells[static_cast<std::size_t>(between(0, static_cast<int>(cells.size()) - 1))];
            board.objects.push_back({cell, static_cast<int>(index), between(0, kind.variants - 1)});
            cell = cells.back();
            cells.pop_back();
        }
    }
    return board;
}

int sum_of_tiles(const sm::board& board) {
    int sum = 0;
    for (int y = -1; y <= board.rows(); ++y) {
        for (int x = -1; x <= board.columns(); ++x) {
            sum += board.tile_variant({x, y});
        }
    }
    return sum;
}

template <class Rng = sm::rng>
auto refills(const sm::board_options& options) {
    return [generator = *sm::board_generator::create(options), board = sm::board{}, rng = Rng{1}]() mutable {
        generator.generate(rng, board).value();
        return &board;
    };
}

/// A board works out a tile when it is asked, so the last row adds that cost for every tile.
void compare_refills(const std::string& name, const sm::board_options& options, double target,
                     double recorded_ticks) {
    const auto port = [&](bool reserving) {
        return [&options, reserving, engine = pcg32{1, 2}]() mutable {
            return plain_port(options, engine, reserving);
        };
    };
    bench::compare(name, refills(options), "plain port", port(false), target);
    if (bench::wanted(name)) {
        bench::compare_to_record(name, bench::nanoseconds(refills(options)), "plain port", recorded_ticks,
                                 target);
    }
    bench::compare(name, refills(options), "plain port that reserves its vectors", port(true));
    bench::compare(
        name + ", then read every tile",
        [refill = refills(options)]() mutable { return sum_of_tiles(*refill()); }, "plain port", port(false));
}

int side_for(int cells) {
    return static_cast<int>(std::lround(std::sqrt(cells)));
}

sm::board_options dungeon_of(int cells) {
    sm::rng rng{cells};
    return dungeon(cave(side_for(cells), side_for(cells), rng, 40, 2));
}

sm::board_options crowded_with(int side, int spacing) {
    sm::board_options options = walled(side, side, 0.2);
    options.kinds.push_back({"torch", {sm::unlimited}});
    options.kinds[1].spacing = spacing;
    options.kinds[1].best_effort = true;
    return options;
}

void time_calls(const std::string& size, const sm::board_options& options) {
    sm::rng rng{2};
    const sm::board board = *sm::generate_board(options, rng);
    const sm::board_snapshot saved = board.snapshot();
    const sm::cell_rules rules{{board.start()}, 5, {board.exit()}, 3};
    sm::distance_field field = *sm::measure_distances(board.walkable(), {board.start()});
    sm::cell_picker picker;
    std::vector<sm::point> path;
    bench::time(size + ", create", [&] { return sm::board_generator::create(options); });
    bench::time(size + ", generate_board", [&] { return sm::generate_board(options, rng); });
    bench::time(size + ", refill on a custom engine", refills<sm::basic_rng<support::xorshift64>>(options));
    bench::time(size + ", distance field", [&] { field.measure(board.walkable(), {board.start()}).value(); });
    bench::time(size + ", path_from", [&] { field.path_from(board.exit(), path).value(); });
    bench::time(size + ", shortest_path",
                [&] { return sm::shortest_path(board.walkable(), board.start(), board.exit()); });
    bench::time(size + ", pick a cell", [&] { return picker.pick(board.walkable(), rules, rng); });
    bench::time(size + ", largest_region", [&] { return sm::largest_region(board.walkable()); });
    sm::board played = board;
    const sm::board_object last = board.objects().back();
    bench::time(size + ", remove and add an object", [&] {
        played.remove(last.position).value();
        played.add(last.kind, last.position).value();
    });
    bench::time(size + ", snapshot", [&] { return board.snapshot(); });
    bench::time(size + ", restore", [&] { return sm::board::restore(saved); });
    bench::time(size + ", to_text", [&] { return to_text(board); });
    bench::time(size + ", to_svg", [&] { return to_svg(board); });
}

void time_growth(const std::string& name, sm::board_options (*options_for)(int cells)) {
    bench::growth(name + ", by cells", 10'000, [&](int cells) {
        return [options = options_for(cells), rng = sm::rng{3}]() mutable {
            sm::generate_board(options, rng).value();
        };
    });
}

void time_tail(const std::string& name, int seeds, const sm::board_options& options) {
    auto generator = sm::board_generator::create(options);
    sm::board board;
    bench::tail(name, seeds, [&](std::uint64_t seed) { generator->generate(sm::rng{seed}, board).value(); });
}

/// `target_ticks` is for the one-shot call, or 0.
void time_preset(const std::string& name, const sm::board_options& options, double target_ticks) {
    const auto one_shot = [&, rng = sm::rng{1}]() mutable { return sm::generate_board(options, rng); };
    if (target_ticks > 0 && bench::wanted(name + ", one-shot")) {
        bench::compare_to_record(name + ", one-shot", bench::nanoseconds(one_shot), "its budget",
                                 target_ticks, 1);
    }
    bench::time(name + ", refill", refills(options));
    time_calls(name, options);
    time_tail(name, 5000, options);
}

sm::board_options locked_dungeon_of(int cells) {
    sm::board_options options = sm::dungeon_board_options();
    options.dungeon->columns = options.dungeon->rows = side_for(cells);
    options.kind("torch").density = 0.01;
    options.kind("rat").density = 0.01;
    return options;
}

void time_boards() {
    const sm::board_options classic = sm::classic_board_options(4);
    const sm::board_options large{1024, 1024, 0, {{"wall", {1024 * 1024 * 3 / 10}, true, 8}}};
    compare_refills("classic 8 x 8, refill", classic, 2, 640);
    compare_refills("1,024 x 1,024, 30% blockers, refill", large, 2, 16.0 * 1024 * 1024);
    bench::compare(
        "classic 8 x 8, one-shot",
        [&, rng = sm::rng{1}]() mutable { return sm::generate_board(classic, rng); }, "plain port",
        [&, engine = pcg32{1, 2}]() mutable { return plain_port(classic, engine, false); }, 1);
    bench::compare(
        "1,024 x 1,024, 30% blockers, one-shot",
        [&, rng = sm::rng{1}]() mutable { return sm::generate_board(large, rng); }, "plain port",
        [&, engine = pcg32{1, 2}]() mutable { return plain_port(large, engine, false); }, 1.5);
    time_preset("dungeon preset", sm::dungeon_board_options(), 200'000);
    time_preset("cave preset", sm::cave_board_options(), 0);
    bench::time("64 x 64 cave with rules, refill", refills(dungeon_of(64 * 64)));
    if (const std::string name = "4,096 x 4,096, 20% blockers, spacing 9, refill"; bench::wanted(name)) {
        bench::time(name, refills(crowded_with(4096, 9)));
    }
    time_calls("classic 8 x 8", classic);
    time_calls("256 x 256 cave", dungeon_of(256 * 256));

    time_growth("55% blockers", [](int cells) { return walled(side_for(cells), side_for(cells), 0.55); });
    time_growth("locked dungeon", locked_dungeon_of);
    time_growth("cave with rules", dungeon_of);
    time_growth("filled at spacing 2", [](int cells) { return crowded_with(side_for(cells), 2); });
    time_growth("filled at spacing 90", [](int cells) { return crowded_with(side_for(cells), 90); });
    bench::growth("distance field, by cells", 10'000, [](int cells) {
        return [board = *sm::generate_board(dungeon_of(cells), sm::rng{4})] {
            sm::measure_distances(board.walkable(), {board.start()}).value();
        };
    });

    time_tail("classic 8 x 8", 100'000, classic);
    time_tail("32 x 32, 55% blockers", 5000, walled(32, 32, 0.55));
    time_tail("64 x 64 cave with rules", 5000, dungeon_of(64 * 64));
}

const bench::suite registered{"board", time_boards};

} // namespace
