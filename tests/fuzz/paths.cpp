#include "../floor/checker.hpp"
#include "fuzz.hpp"

namespace sm = seedmason;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    const sm::point last{data.ConsumeIntegralInRange(0, 35), data.ConsumeIntegralInRange(0, 17)};
    const auto any_cell = [&] {
        return sm::point{data.ConsumeIntegralInRange(0, last.x), data.ConsumeIntegralInRange(0, last.y)};
    };
    const sm::movement moves = data.PickValueInArray(floor_checks::every_movement);
    const sm::point from = any_cell();
    floor_checks::cells targets(data.ConsumeIntegralInRange<std::size_t>(1, 4));
    std::generate(targets.begin(), targets.end(), any_cell);

    // Each remaining byte is a cell's cost, or rock.
    const std::vector<std::uint8_t> terrain = data.ConsumeRemainingBytes<std::uint8_t>();
    const auto cost = [&](sm::point cell) {
        const int at = cell.y * (last.x + 1) + cell.x;
        return terrain.empty() ? 1 : 1 + terrain[static_cast<std::size_t>(at) % terrain.size()] % 128;
    };
    sm::cell_mask mask = *sm::cell_mask::filled(last.x + 1, last.y + 1);
    for (const sm::point cell : floor_checks::cells_of(mask)) {
        mask.set(cell, cost(cell) <= sm::max_cell_cost);
    }
    const std::string fault =
        mask.test(from) ? floor_checks::path_fault(mask, from, targets, moves, cost) : "";
    fuzz::require(fault.empty(), fault);
    return 0;
}
