#include "masks.hpp"

#include "../support/engines.hpp"

#include <cmath>
#include <set>

namespace floor_tests {

double any_chance(sm::rng& rng) {
    return rng.pick({0.0, 0.3, 0.7, 1.0});
}

sm::dungeon_options any_dungeon(sm::rng& rng, int longest) {
    const auto any_sizes = [&](int side) {
        const int low = rng.between(2, std::min(side - 2, 7));
        return sm::range{low, rng.chance(0.1) ? sm::unlimited : low + rng.below(14)};
    };
    const int columns = rng.between(4, longest);
    const int rows = rng.between(4, longest / 2);
    return {columns,
            rows,
            any_sizes(columns),
            any_sizes(rows),
            any_chance(rng),
            any_chance(rng),
            any_chance(rng),
            any_chance(rng)};
}

void require_sound_floors(int rounds, int longest) {
    sm::rng rng{rounds};
    for (int round = 0; round < rounds; ++round) {
        const sm::cave_options cave{rng.between(3, longest),
                                    rng.between(3, longest / 2),
                                    rng.between(4, 30),
                                    any_chance(rng),
                                    rng.below(7),
                                    any_chance(rng)};
        const sm::cell_mask floor = *sm::generate_cave(cave, rng);
        const sm::dungeon_options options = any_dungeon(rng, longest);
        const sm::dungeon level = *sm::generate_dungeon(options, rng);
        if (const std::string fault =
                floor_fault(floor, cave.columns, cave.rows) + dungeon_fault(options, level);
            !fault.empty()) {
            FAIL("round " << round << ": " << fault << '\n'
                          << to_text(floor) << '\n'
                          << to_text(level.floor));
        }
    }
    SUCCEED();
}

TEST_CASE("caves and dungeons keep their promises with any options") {
    require_sound_floors(1500, 24);
    require_sound_floors(500, 135);
}

TEST_CASE("caves and dungeons keep their promises on many more seeds, and at the largest size", "[.soak]") {
    require_sound_floors(40'000, 135);
    CHECK(floor_fault(*sm::generate_cave({4096, 4096}, sm::rng{1}), 4096, 4096).empty());
    CHECK(floor_fault(sm::generate_dungeon({4096, 4096}, sm::rng{1}).value().floor, 4096, 4096).empty());
}

TEST_CASE("the automaton is the majority of each 3 x 3 block") {
    sm::rng rng{40};
    const sm::cell_mask mask = rubble(150, 30, 50, rng);
    int wrong = 0;
    for (int at = 150; at < 150 * 29; ++at) {
        const sm::point cell{at % 150, at / 150};
        int open = 0;
        for (int way = 0; way < 9; ++way) {
            open += mask.test(cell + sm::point{way % 3 - 1, way / 3 - 1}) ? 1 : 0;
        }
        const bool set = (sm::detail::majority(mask, cell.y, cell.x / 64) >> (cell.x % 64) & 1U) != 0;
        wrong += set == (open >= 5) ? 0 : 1;
    }
    CHECK(wrong == 0);
}

TEST_CASE("default floors differ from seed to seed, and use the whole map") {
    std::set<std::string> seen;
    for (int seed = 0; seed < 200; ++seed) {
        const sm::dungeon level = *sm::generate_dungeon({}, sm::rng{seed});
        REQUIRE(dungeon_fault({}, level).empty());
        for (const sm::cell_mask& floor : {*sm::generate_cave({}, sm::rng{seed}), level.floor}) {
            std::set<int> sixths;
            floor.for_each_cell([&](sm::point cell) { sixths.insert(cell.x / 19 * 2 + cell.y / 16); });
            REQUIRE(sixths.size() == 6);
            REQUIRE(sm::range{56 * 32 / 8, 56 * 32 * 3 / 4}.contains(floor.count()));
            seen.insert(to_text(floor));
        }
    }
    CHECK(seen.size() == 400);
}

TEST_CASE("with no loops, every doorway cuts the floor in every movement") {
    sm::rng rng{41};
    for (int round = 0; round < 150; ++round) {
        sm::dungeon_options options = any_dungeon(rng, 50);
        options.loop_chance = 0;
        const sm::dungeon level = *sm::generate_dungeon(options, rng);
        REQUIRE(std::all_of(level.doorways.begin(), level.doorways.end(), [&](sm::point door) {
            return cuts(level.floor, door, level.rooms[0].centre(), every_movement[round % 3]);
        }));
    }
}

/// A measure of 20 floors, summed.
template <class Options, class Value, class Measure>
int total_with(Value Options::*option, Value value, Measure measure) {
    Options options;
    options.*option = value;
    int total = 0;
    for (int seed = 0; seed < 20; ++seed) {
        total += measure(options, sm::rng{seed});
    }
    return total;
}

TEST_CASE("each dungeon option does what it says") {
    using options = sm::dungeon_options;
    const auto of_level = [](auto count) {
        return [=](const options& given, sm::rng rng) {
            return static_cast<int>(count(*sm::generate_dungeon(given, rng)));
        };
    };
    const auto doors_on_loops = of_level([](const sm::dungeon& level) {
        return std::count_if(level.doorways.begin(), level.doorways.end(), [&](sm::point door) {
            return !cuts(level.floor, door, level.rooms[0].centre(), sm::movement::four_way);
        });
    });
    const auto dead_ends = of_level([](const sm::dungeon& level) {
        const cells all = cells_of(level.floor);
        return std::count_if(all.begin(), all.end(),
                             [&](sm::point cell) { return floor_sides(level.floor, cell) == 1; });
    });
    const auto rooms = of_level([](const sm::dungeon& level) { return level.rooms.size(); });
    const auto shaped = of_level([](const sm::dungeon& level) {
        return std::count_if(level.rooms.begin(), level.rooms.end(),
                             [&](const sm::dungeon_room& room) { return !level.floor.test(room.position); });
    });
    CHECK(total_with(&options::loop_chance, 0.5, doors_on_loops) > 100);
    CHECK(total_with(&options::dead_end_chance, 1.0, dead_ends) > 40);
    CHECK(total_with(&options::junction_chance, 1.0, rooms) * 2 <
          total_with(&options::junction_chance, 0.0, rooms));
    CHECK(total_with(&options::shape_chance, 1.0, shaped) > 60);
}

TEST_CASE("each cave option does what it says") {
    using options = sm::cave_options;
    const auto area = [](const options& given, sm::rng rng) {
        return sm::generate_cave(given, rng).value().count();
    };
    const auto nooks = [](const options& given, sm::rng rng) {
        const sm::cell_mask floor = *sm::generate_cave(given, rng);
        const cells all = cells_of(floor);
        return static_cast<int>(std::count_if(all.begin(), all.end(),
                                              [&](sm::point cell) { return floor_sides(floor, cell) == 1; }));
    };
    CHECK(total_with(&options::openness, 0.2, area) * 3 < total_with(&options::openness, 1.0, area) * 2);
    CHECK(total_with(&options::loop_chance, 0.0, area) < total_with(&options::loop_chance, 1.0, area));
    CHECK(total_with(&options::chamber_spacing, 25, area) < total_with(&options::chamber_spacing, 5, area));
    CHECK(total_with(&options::smoothing, 4, nooks) * 2 < total_with(&options::smoothing, 0, nooks));
}

TEST_CASE("a refill equals a one-shot call on any engine, and allocates nothing") {
    using custom_rng = sm::basic_rng<support::xorshift64>;
    auto caves = sm::cave_generator::create({130, 20, 6, 0.5, 0});
    auto dungeons = sm::dungeon_generator::create({70, 40});
    sm::cell_mask cave;
    sm::dungeon level;
    for (int seed = 0; seed < 100; ++seed) {
        const std::size_t allocations = support::count_allocations([&] {
            caves->generate(custom_rng{seed}, cave);
            dungeons->generate(custom_rng{seed}, level);
        });
        REQUIRE((allocations == 0) == (seed > 0));
        REQUIRE(cave == *sm::generate_cave({130, 20, 6, 0.5, 0}, custom_rng{seed}));
        const sm::dungeon fresh = *sm::generate_dungeon({70, 40}, custom_rng{seed});
        REQUIRE((level.floor == fresh.floor && level.doorways == fresh.doorways));
    }
    const sm::cave_generator taken = std::move(*caves);
    CHECK_STOPS(caves->generate(sm::rng{1}, cave));
}

TEST_CASE("bad options for a floor are refused by name") {
    const auto cave = [](const sm::cave_options& options) { return sm::generate_cave(options, sm::rng{1}); };
    const auto rooms = [](const sm::dungeon_options& options) {
        return sm::generate_dungeon(options, sm::rng{1});
    };
    constexpr sm::errc invalid = sm::errc::invalid_argument;
    CHECK(refuses_option(cave({2}), invalid, "columns", "use 3 or more"));
    CHECK(refuses_option(cave({9, 4097}), sm::errc::too_large, "rows"));
    CHECK(refuses_option(cave({9, 9, 0}), invalid, "chamber_spacing"));
    CHECK(refuses_option(cave({9, 9, 9, std::nan("")}), invalid, "openness"));
    CHECK(refuses_option(cave({9, 9, 9, 1, INT_MAX}), sm::errc::too_large, "smoothing"));
    CHECK(refuses_option(cave({9, 9, 9, 1, 1, -1}), invalid, "loop_chance"));
    CHECK(refuses_option(rooms({INT_MIN}), invalid, "columns"));
    CHECK(refuses_option(rooms({9, INT_MAX}), sm::errc::too_large, "rows"));
    CHECK(refuses_option(rooms({5, 9}), sm::errc::impossible, "room_columns", "columns is 5"));
    CHECK(refuses_option(rooms({9, 9, {1, 3}}), invalid, "room_columns"));
    CHECK(refuses_option(rooms({9, 9, {3}, {5, 4}}), invalid, "room_rows", "lower number first"));
    CHECK(refuses_option(rooms({9, 9, {3}, {3}, 2}), invalid, "loop_chance"));
    CHECK(refuses_option(rooms({9, 9, {3}, {3}, 0, 2}), invalid, "dead_end_chance"));
    CHECK(refuses_option(rooms({9, 9, {3}, {3}, 0, 0, 2}), invalid, "junction_chance"));
    CHECK(refuses_option(rooms({9, 9, {3}, {3}, 0, 0, 0, 2}), invalid, "shape_chance"));
}

} // namespace floor_tests
