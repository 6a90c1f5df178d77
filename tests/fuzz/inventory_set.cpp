#include "../polyomino/model.hpp"
#include "fuzz.hpp"

#include <seedmason/polyomino.hpp>

namespace sm = seedmason;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    const auto number = [&](int low, int high) { return fuzz::number(data, low, high); };
    sm::rng rng{number(0, 255)};
    sm::inventory_set set;
    for (const char* name : {"bag", "shop", "stash"}) {
        const int columns = data.ConsumeIntegralInRange(1, 6);
        set.add(name, *sm::cell_mask::filled(columns, 4), naive::some_zones(columns, 4, number)).value();
        sm::fill_randomly(set[name], {sm::polyomino{}, *sm::polyomino::parse("##/#.")}, rng, {3}).value();
    }
    if (const auto restored = sm::inventory_set::restore(fuzz::tampered(data, set.snapshot())); !restored) {
        fuzz::require(restored.error().code == sm::errc::invalid_snapshot, restored.error().message);
    } else {
        set = *restored;
    }

    naive::set_model model{set};
    for (int round = 0; round < 20 && data.ConsumeBool(); ++round) {
        auto changes = naive::some_set_edits(set, number);
        const sm::item_id id{static_cast<std::uint32_t>(number(0, 12))};
        const auto plan = sm::plan_transfer(set, id, changes[0].container, {5000});
        const bool is_planned = plan && data.ConsumeBool();
        if (is_planned) {
            changes = {{changes[0].container, plan->edits}};
        }
        const bool is_legal = model.apply(changes);
        fuzz::require(set.apply(changes).has_value() == is_legal, "edits are judged as the model does");
        fuzz::require(is_legal || !is_planned, "a plan is legal");
    }
    const std::string difference = model.difference_from(set);
    fuzz::require(difference.empty(), difference);
    return 0;
}
