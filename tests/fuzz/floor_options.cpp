#include "../floor/checker.hpp"
#include "fuzz.hpp"

#include <seedmason/rng.hpp>

namespace sm = seedmason;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    const auto number = [&](int low, int high) { return fuzz::number(data, low, high); };
    const auto chance = [&] { return number(0, 8) / 8.0; };
    sm::rng rng{data.ConsumeIntegral<std::uint16_t>()};

    const sm::cave_options cave{number(2, 140), number(2, 40), number(3, 50),
                                chance(),       number(0, 21), chance()};
    const auto floor = sm::generate_cave(cave, rng);
    const std::string cave_fault = floor ? floor_checks::floor_fault(*floor, cave.columns, cave.rows) : "";
    fuzz::require(cave_fault.empty(), cave_fault);
    fuzz::require(floor || !floor.error().option.empty(), "an error names its option");

    const sm::dungeon_options rooms{number(3, 140),
                                    number(3, 40),
                                    {number(1, 9), number(2, 40)},
                                    {number(1, 9), number(2, 40)},
                                    chance(),
                                    chance(),
                                    chance(),
                                    chance()};
    const auto level = sm::generate_dungeon(rooms, rng);
    const std::string fault = level ? floor_checks::dungeon_fault(rooms, *level) : "";
    fuzz::require(fault.empty(), fault);
    fuzz::require(level || !level.error().option.empty(), "an error names its option");
    return 0;
}
