#include "../polyomino/brute_force.hpp"
#include "fuzz.hpp"

#include <seedmason/polyomino.hpp>

namespace sm = seedmason;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    sm::puzzle_options options;
    options.unique = data.ConsumeBool();
    const int longest = options.unique ? 5 : 40;
    const int columns = fuzz::number(data, 1, longest);
    options.region = sm::cell_mask::filled(columns, fuzz::number(data, 1, longest)).value_or({});
    for (int holes = data.ConsumeIntegralInRange(0, 12); holes > 0; --holes) {
        const sm::point cell{fuzz::number(data, 0, longest), fuzz::number(data, 0, longest)};
        if (options.region.in_bounds(cell)) {
            options.region.set(cell, false);
        }
    }
    options.piece_size = {fuzz::number(data, 1, 2 * longest), fuzz::number(data, 1, 4 * longest)};
    options.motion = static_cast<sm::motion>(data.ConsumeIntegralInRange(0, 2));
    options.max_steps = std::min(fuzz::number(data, 0, 100'000), 100'000);
    if (data.ConsumeBool()) {
        for (std::int64_t left = options.region.count(); left > 0 && options.sizes.size() < 2000;) {
            options.sizes.push_back(
                fuzz::number(data, 1, static_cast<int>(std::min<std::int64_t>(left, 1030))));
            left -= options.sizes.back();
        }
    }

    const auto made = sm::generate_puzzle(options, sm::rng{data.ConsumeIntegral<std::uint16_t>()});
    const std::string fault = made ? naive::fault_in_puzzle(*made, options) : "";
    fuzz::require(fault.empty(), fault);
    return 0;
}
