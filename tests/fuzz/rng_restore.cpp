#include "fuzz.hpp"

#include <seedmason/rng.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    const seedmason::rng original{data.ConsumeRandomLengthString(32)};
    const seedmason::rng_snapshot saved = fuzz::tampered(data, original.snapshot());
    auto restored = seedmason::rng::restore(saved);
    fuzz::require(restored.has_value() == (saved.version == 1), "every sealed version 1 state is valid");
    if (restored) {
        fuzz::require(restored->snapshot().checksum == saved.checksum, "a restored rng saves as it was read");
        const auto bound = data.ConsumeIntegralInRange<std::uint64_t>(1, UINT64_MAX);
        fuzz::require(restored->below(bound) < bound, "a restored rng draws in range");
    }
    return 0;
}
