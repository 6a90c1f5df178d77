#include "../room_map/checker.hpp"
#include "fuzz.hpp"

#include <seedmason/render/room_map.hpp>
#include <seedmason/room_map.hpp>

namespace {

namespace sm = seedmason;

int some_layer(fuzz::input& data) {
    return data.ConsumeIntegralInRange(0, 9) == 9 ? sm::middle_layer : fuzz::number(data, -8, 12);
}

void change_kind(fuzz::input& data, sm::room_kind& kind) {
    kind.share = fuzz::number(data, 0, 40);
    kind.fills_rest = kind.fills_rest != (data.ConsumeIntegralInRange(0, 9) == 9);
    kind.follows_itself = !data.ConsumeBool();
    if (data.ConsumeBool()) {
        kind.first_layer = some_layer(data);
        kind.last_layer = some_layer(data);
        kind.skip_layers.push_back(some_layer(data));
    }
    if (data.ConsumeBool()) {
        kind.per_route.low = fuzz::number(data, 0, 5);
        kind.per_route.high = data.ConsumeBool() ? sm::unlimited : fuzz::number(data, 0, 12);
    }
}

void change_shape(fuzz::input& data, sm::room_map_options& plan) {
    plan.layers = fuzz::number(data, 2, 30);
    plan.entrances = fuzz::number(data, 1, 8);
    if (data.ConsumeBool()) {
        plan.rooms_per_layer = sm::range{fuzz::number(data, 1, 5), fuzz::number(data, 3, 10)};
    }
    plan.max_exits = fuzz::number(data, 1, 6);
    plan.siblings_differ = data.ConsumeBool();
    plan.extra_link_chance = fuzz::number(data, 0, 100) / 100.0;
}

void change_geometry(fuzz::input& data, sm::room_map_options& plan) {
    const int most = data.PickValueInArray({12, 200, 1 << 28});
    plan.spacing = {fuzz::number(data, 1, most), fuzz::number(data, 1, most)};
    plan.jitter = {fuzz::number(data, 0, most / 2), fuzz::number(data, 0, most / 2)};
    plan.boss_rise = fuzz::number(data, 0, most);
}

sm::room_map_options some_options(fuzz::input& data) {
    sm::room_map_options plan = data.ConsumeBool() ? sm::deckbuilder_map_options() : sm::room_map_options{};
    if (data.ConsumeBool()) {
        change_shape(data, plan);
    }
    if (data.ConsumeBool()) {
        change_geometry(data, plan);
    }
    for (int added = data.ConsumeIntegralInRange(0, 5); added > 0; --added) {
        plan.kinds.push_back({data.ConsumeRandomLengthString(3), 10});
    }
    for (sm::room_kind& kind : plan.kinds) {
        if (data.ConsumeBool()) {
            change_kind(data, kind);
        }
    }
    for (int added = data.ConsumeIntegralInRange(0, 3); added > 0; --added) {
        sm::layer_override change{some_layer(data), {}, data.ConsumeBool() ? fuzz::number(data, 1, 12) : 0};
        for (int names = data.ConsumeIntegralInRange(0, 4); names > 0 && !plan.kinds.empty(); --names) {
            change.kinds.push_back(
                plan.kinds[data.ConsumeIntegralInRange<std::size_t>(0, plan.kinds.size() - 1)].name);
        }
        plan.overrides.push_back(change);
    }
    return plan;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    sm::rng rng{data.ConsumeIntegral<std::uint16_t>()};
    const sm::room_map_options plan = some_options(data);
    auto generator = sm::room_map_generator::create(plan);
    sm::room_map map;
    for (int round = 0; generator && round < 2; ++round) {
        const sm::room_map before = map;
        if (const auto made = generator->generate(rng, map); !made) {
            fuzz::require(made.error().code == sm::errc::out_of_steps && map == before,
                          "a failure changes nothing");
            return 0;
        }
        const std::string fault = map_check::check_map(plan, map);
        fuzz::require(fault.empty(), fault);
    }
    const auto restored = sm::room_map::restore(map.snapshot());
    fuzz::require(restored && *restored == map, "a generated map is restored whole");
    fuzz::require(sm::to_text(map).empty() == map.rooms().empty(), "a map is drawn");
    return 0;
}
