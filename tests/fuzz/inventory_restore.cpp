#include "../polyomino/model.hpp"
#include "fuzz.hpp"

#include <seedmason/polyomino.hpp>

namespace sm = seedmason;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    sm::inventory original =
        *sm::inventory::create(*sm::cell_mask::filled(data.ConsumeIntegralInRange(1, 35), 4));
    sm::fill_randomly(original, sm::tetrominoes(), sm::rng{data.ConsumeIntegral<std::uint8_t>()}, {4})
        .value();

    const sm::inventory_snapshot saved = fuzz::tampered(data, original.snapshot());
    auto restored = sm::inventory::restore(saved);
    if (!restored) {
        fuzz::require(restored.error().code == sm::errc::invalid_snapshot, restored.error().message);
        return 0;
    }
    fuzz::require(restored->snapshot().checksum == saved.checksum,
                  "a restored inventory saves as it was read");
    naive::bag_model model{*restored};
    for (int round = 0; round < 3; ++round) {
        const auto edits =
            naive::some_edits(*restored, [&](int low, int high) { return fuzz::number(data, low, high); });
        fuzz::require(restored->apply(edits).has_value() == model.apply(edits),
                      "it judges edits as the model does");
    }
    const std::string difference = model.difference_from(*restored);
    fuzz::require(difference.empty(), difference);
    return 0;
}
