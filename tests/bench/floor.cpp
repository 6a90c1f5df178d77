#include "bench.hpp"

#include <seedmason/board/floors.hpp>
#include <seedmason/board/paths.hpp>
#include <seedmason/render/cell_mask.hpp>
#include <seedmason/rng.hpp>

#include <libtcod.h>

#include <cmath>
#include <memory>
#include <string>
#include <vector>

namespace {

namespace sm = seedmason;

/// A perfect maze with corridors one cell wide, by depth-first search from (1, 1).
sm::cell_mask maze_of(int side) {
    sm::rng rng{1};
    sm::cell_mask maze = *sm::cell_mask::filled(side, side, false);
    maze.set({1, 1});
    for (std::vector<sm::point> trail{{1, 1}}; !trail.empty();) {
        std::vector<sm::point> ways;
        for (const sm::point way : {sm::point{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            if (const sm::point next = trail.back() + way + way; maze.in_bounds(next) && !maze.test(next)) {
                ways.push_back(way);
            }
        }
        if (ways.empty()) {
            trail.pop_back();
            continue;
        }
        const sm::point way = rng.pick(ways);
        maze.set(trail.back() + way);
        trail.push_back(trail.back() + way + way);
        maze.set(trail.back());
    }
    return maze;
}

sm::point first_cell(const sm::cell_mask& mask) {
    sm::point first{-1, -1};
    mask.for_each_cell([&](sm::point cell) { first = first.x < 0 ? cell : first; });
    return first;
}

int terrain_cost(sm::point cell) {
    return 1 + (cell.x / 4 * 7 + cell.y / 4 * 3) % 5;
}

/// A textbook search over a byte for each cell, which keeps its arrays.
class plain_field {
public:
    explicit plain_field(const sm::cell_mask& mask)
        : columns_{static_cast<std::size_t>(mask.columns())}, rows_{static_cast<std::size_t>(mask.rows())},
          open_(columns_ * rows_), queue_(open_.size()) {
        mask.for_each_cell([&](sm::point cell) { open_[index_of(cell)] = 1; });
    }

    const int* measure(sm::point source) {
        steps_.assign(open_.size(), -1);
        std::size_t size = 0;
        const auto reach = [&](sm::point cell, int distance) {
            if (static_cast<std::size_t>(cell.x) < columns_ && static_cast<std::size_t>(cell.y) < rows_ &&
                open_[index_of(cell)] != 0 && steps_[index_of(cell)] < 0) {
                steps_[index_of(cell)] = distance;
                queue_[size++] = cell;
            }
        };
        reach(source, 0);
        for (std::size_t next = 0; next < size; ++next) {
            const auto [x, y] = queue_[next];
            const int distance = steps_[index_of({x, y})] + 1;
            reach({x + 1, y}, distance);
            reach({x, y + 1}, distance);
            reach({x - 1, y}, distance);
            reach({x, y - 1}, distance);
        }
        return steps_.data();
    }

private:
    std::size_t index_of(sm::point cell) const {
        return static_cast<std::size_t>(cell.y) * columns_ + static_cast<std::size_t>(cell.x);
    }

    std::size_t columns_;
    std::size_t rows_;
    std::vector<char> open_;
    std::vector<int> steps_;
    std::vector<sm::point> queue_;
};

using tcod_map = std::unique_ptr<TCOD_Map, decltype(&TCOD_map_delete)>;
using tcod_path = std::unique_ptr<TCOD_Path, decltype(&TCOD_path_delete)>;
using tcod_field = std::unique_ptr<TCOD_Dijkstra, decltype(&TCOD_dijkstra_delete)>;

tcod_map map_for_tcod(const sm::cell_mask& mask) {
    tcod_map map{TCOD_map_new(mask.columns(), mask.rows()), TCOD_map_delete};
    mask.for_each_cell(
        [&](sm::point cell) { TCOD_map_set_properties(map.get(), cell.x, cell.y, true, true); });
    return map;
}

void compare_fields(const std::string& name, sm::cell_mask mask) {
    const sm::point source = first_cell(mask);
    sm::distance_field field;
    plain_field plain{mask};
    const auto measure = [&] { field.measure(mask, {source}).value(); };
    bench::compare(
        "distance field, " + name, measure, "plain array search", [&] { return plain.measure(source); }, 1);

    const tcod_map map = map_for_tcod(mask);
    const tcod_field unweighted{TCOD_dijkstra_new(map.get(), 0), TCOD_dijkstra_delete};
    bench::compare("distance field, " + name, measure, "libtcod",
                   [&] { TCOD_dijkstra_compute(unweighted.get(), source.x, source.y); });

    const auto price = [](int /*from_x*/, int /*from_y*/, int x, int y, void* open) {
        return static_cast<sm::cell_mask*>(open)->test({x, y}) ? static_cast<float>(terrain_cost({x, y}))
                                                               : 0.0F;
    };
    const tcod_field weighted{TCOD_dijkstra_new_using_function(mask.columns(), mask.rows(), price, &mask, 0),
                              TCOD_dijkstra_delete};
    bench::compare(
        "weighted field, " + name,
        [&] { field.measure(mask, {source}, sm::movement::four_way, terrain_cost).value(); }, "libtcod",
        [&] { TCOD_dijkstra_compute(weighted.get(), source.x, source.y); }, 2);
}

/// Ours is one-shot, while libtcod keeps its map and its arrays. A round is up to 16 different paths.
void compare_paths(const std::string& name, const sm::cell_mask& mask, sm::movement moves) {
    const sm::point from = first_cell(mask);
    const sm::distance_field field = *sm::measure_distances(mask, {from}, moves);
    const tcod_map map = map_for_tcod(mask);
    const tcod_path peer{TCOD_path_new_using_map(map.get(), moves == sm::movement::four_way ? 0.0F : 1.0F),
                         TCOD_path_delete};
    for (const int steps : {1, 10, 100, 1000}) {
        std::vector<sm::point> ends;
        mask.for_each_cell([&](sm::point cell) {
            if (field.steps(cell) == steps) {
                ends.push_back(cell);
            }
        });
        sm::rng{steps}.shuffle(ends);
        ends.resize(std::min<std::size_t>(ends.size(), 16));
        const auto ours = [&] {
            for (const sm::point to : ends) {
                benchmark::DoNotOptimize(sm::shortest_path(mask, from, to, moves));
            }
        };
        const auto theirs = [&] {
            for (const sm::point to : ends) {
                TCOD_path_compute(peer.get(), from.x, from.y, to.x, to.y);
            }
        };
        if (const auto count = static_cast<double>(ends.size()); count > 0) {
            bench::compare("path of " + std::to_string(steps) + ", one-shot, " + name, {ours, count},
                           "libtcod", {theirs, count}, 2);
        }
    }
}

int side_for_cells(int cells) {
    return static_cast<int>(std::lround(std::sqrt(cells)));
}

template <class Options, class Generator, class Floor, class OneShot>
void time_carving(const std::string& name, OneShot one_shot, double peer_ticks, double target) {
    sm::rng rng{1};
    if (const std::string row = name + ", 65 x 65, one-shot"; bench::wanted(row)) {
        bench::compare_to_record(row, bench::nanoseconds([&] {
                                     return one_shot(Options{65, 65}, rng);
                                 }),
                                 "Dungeon Template Library", peer_ticks, target);
    }
    Generator generator = *Generator::create({65, 65});
    Floor floor;
    bench::time(name + ", 65 x 65, refill", [&] { generator.generate(rng, floor); });
    bench::growth(name + ", by cells", 10'000, [&](int cells) {
        return [&, side = side_for_cells(cells)] { one_shot(Options{side, side}, rng).value(); };
    });
    bench::tail(name, 20'000, [&](std::uint64_t seed) { one_shot(Options{}, sm::rng{seed}).value(); });
}

void time_floors() {
    time_carving<sm::cave_options, sm::cave_generator, sm::cell_mask>(
        "cave", [](const auto& options, auto&& rng) { return sm::generate_cave(options, rng); }, 240'000, 10);
    time_carving<sm::dungeon_options, sm::dungeon_generator, sm::dungeon>(
        "rooms and corridors",
        [](const auto& options, auto&& rng) { return sm::generate_dungeon(options, rng); }, 7200, 2);
    bench::growth("parse_floor, by cells", 10'000, [](int cells) {
        const int side = side_for_cells(cells);
        return
            [text = to_text(*sm::generate_cave({side, side}, sm::rng{2}))] { sm::parse_floor(text).value(); };
    });

    const sm::cell_mask screen = *sm::generate_cave({79, 29}, sm::rng{3});
    const sm::cell_mask cave = *sm::generate_cave({512, 512}, sm::rng{4});
    const sm::cell_mask maze = maze_of(512);
    const sm::cell_mask open = *sm::cell_mask::filled(512, 512);
    compare_fields("79 x 29 cave", screen);
    compare_fields("512 x 512 maze", maze);
    compare_fields("512 x 512 cave", cave);
    compare_paths("79 x 29 cave", screen, sm::movement::four_way);
    compare_paths("79 x 29 cave, eight-way", screen, sm::movement::eight_way);
    compare_paths("open 512 x 512", open, sm::movement::four_way);
    compare_paths("512 x 512 maze", maze, sm::movement::four_way);
    compare_paths("512 x 512 cave", cave, sm::movement::four_way);
    compare_paths("512 x 512 cave, eight-way", cave, sm::movement::eight_way);

    const sm::cell_mask largest = *sm::cell_mask::filled(4096, 4096);
    bench::time("path of 10, one-shot, open 4,096 x 4,096", [&] {
        return sm::shortest_path(largest, {900, 900}, {905, 905});
    });
    const sm::distance_field field = *sm::measure_distances(open, {{200, 200}}, sm::movement::eight_way);
    bench::time("flee_step", [&] { return field.flee_step({203, 201}); });
}

const bench::suite floors_registered{"floor", time_floors};

} // namespace
