#include "../staircase/checker.hpp"
#include "../staircase/samples.hpp"
#include "fuzz.hpp"

#include <seedmason/render/staircase.hpp>
#include <seedmason/staircase.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    namespace sm = seedmason;
    fuzz::input data{bytes, size};
    sm::rng rng{data.ConsumeIntegral<std::uint16_t>()};
    sm::staircase original = *sm::staircase::create(
        staircase_samples::with_random_streaks(staircase_samples::random_options(rng, 20, 50), rng));
    staircase_samples::climb(original, 1, data.ConsumeIntegralInRange(0, 100));

    const sm::staircase_snapshot saved = fuzz::tampered(data, original.snapshot());
    auto restored = sm::staircase::restore(saved);
    if (!restored) {
        fuzz::require(restored.error().code == sm::errc::invalid_snapshot, "a bad snapshot is called one");
        return 0;
    }
    fuzz::require(restored->snapshot().checksum == saved.checksum,
                  "a restored staircase saves as it was read");
    const std::vector<sm::brick> bricks = staircase_samples::climb(*restored, 2, 200);
    const std::string fault = staircase_checker::first_fault(restored->options(), bricks);
    fuzz::require(fault.empty(), fault);
    fuzz::require(sm::to_svg(*restored, {bricks.data(), 5}).size() < 100'000,
                  "a few bricks make a small picture");
    return 0;
}
