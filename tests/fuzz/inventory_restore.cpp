#include "../polyomino/model.hpp"
#include "fuzz.hpp"

#include <seedmason/polyomino.hpp>

namespace sm = seedmason;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    sm::inventory original =
        *sm::inventory::create(*sm::cell_mask::filled(data.ConsumeIntegralInRange(1, 35), 4));
    const auto number = [&](int low, int high) { return fuzz::number(data, low, high); };
    original.set_zones(naive::some_zones(original.columns(), original.rows(), number)).value();
    sm::fill_randomly(original, sm::tetrominoes(), sm::rng{data.ConsumeIntegral<std::uint8_t>()}, {4})
        .value();

    const sm::inventory_snapshot saved = fuzz::tampered(data, original.snapshot());
    auto restored = sm::inventory::restore(saved);
    if (!restored) {
        fuzz::require(restored.error().code == sm::errc::invalid_snapshot, restored.error().message);
        return 0;
    }
    // A save is of the newest version, and has each zone's tags in order.
    sm::inventory_snapshot again = restored->snapshot();
    fuzz::require(*sm::inventory::restore(again) == *restored, "a restored inventory can be saved");
    again.version = saved.version;
    again.zones = saved.zones;
    fuzz::require(sm::detail::checksum_of(again) == saved.checksum,
                  "a restored inventory saves as it was read");
    naive::bag_model model{*restored};
    for (int round = 0; round < 3; ++round) {
        const auto edits = naive::some_edits(*restored, number);
        fuzz::require(restored->apply(edits).has_value() == model.apply(edits),
                      "it judges edits as the model does");
    }
    const std::string difference = model.difference_from(*restored);
    fuzz::require(difference.empty(), difference);
    return 0;
}
