#include "../room_map/checker.hpp"
#include "fuzz.hpp"

#include <seedmason/render/room_map.hpp>
#include <seedmason/room_map.hpp>

namespace {

namespace sm = seedmason;

int some_layer(fuzz::input& data) {
    return data.ConsumeIntegralInRange(0, 9) == 9 ? sm::middle_layer : fuzz::number(data, -8, 12);
}

sm::range some_count(fuzz::input& data) {
    return {fuzz::number(data, 0, 4), data.ConsumeBool() ? sm::unlimited : fuzz::number(data, 0, 8)};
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
        kind.per_route = some_count(data);
    }
    if (data.ConsumeIntegralInRange(0, 4) == 4) {
        kind.per_map = some_count(data);
    }
}

sm::route_rule some_rule(fuzz::input& data, const sm::room_map_options& plan) {
    const auto name = [&] {
        return plan.kinds[data.ConsumeIntegralInRange<std::size_t>(0, plan.kinds.size() - 1)].name;
    };
    using rule = sm::route_rule;
    std::vector<std::string> kinds{name()};
    const std::vector<std::string> others{name()};
    if (data.ConsumeBool()) {
        kinds.push_back(name());
    }
    const int number = fuzz::number(data, 1, 9);
    const std::vector<sm::kind_amount> amounts{{kinds[0], fuzz::number(data, 1, 4)},
                                               {name(), fuzz::number(data, -3, 3)}};
    const rule choices[] = {rule::count(kinds, some_count(data)),
                            rule::apart(kinds, number),
                            rule::in_a_row(kinds, number),
                            rule::every(kinds, number),
                            rule::followed_by(kinds, others, number),
                            rule::preceded_by(kinds, others),
                            rule::meter(amounts, others, number)};
    rule chosen = data.PickValueInArray(choices);
    if (data.ConsumeBool()) {
        chosen.first_layer = some_layer(data);
        chosen.last_layer = some_layer(data);
    }
    chosen.some_route = data.ConsumeBool();
    return chosen;
}

void change_shape(fuzz::input& data, sm::room_map_options& plan) {
    plan.layers = fuzz::number(data, 2, 40);
    plan.entrances = fuzz::number(data, 1, 8);
    if (data.ConsumeBool()) {
        plan.rooms_per_layer = sm::range{fuzz::number(data, 1, 5), fuzz::number(data, 3, 10)};
    }
    plan.max_exits = fuzz::number(data, 1, 6);
    plan.max_width_change = fuzz::number(data, 0, 9);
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
    for (int added = data.ConsumeIntegralInRange(0, 4); added > 0 && !plan.kinds.empty(); --added) {
        plan.rules.push_back(some_rule(data, plan));
    }
    return plan;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    sm::rng rng{data.ConsumeIntegral<std::uint16_t>()};
    const sm::room_map_options plan = some_options(data);
    auto generator = sm::room_map_generator::create(plan);
    fuzz::require(generator || !generator.error().option.empty(), "a refusal names its option");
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
