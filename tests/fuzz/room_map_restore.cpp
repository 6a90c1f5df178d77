#include "../room_map/checker.hpp"
#include "fuzz.hpp"

#include <seedmason/render/room_map.hpp>
#include <seedmason/room_map.hpp>

namespace sm = seedmason;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    sm::room_map_options plan = data.ConsumeBool() ? sm::deckbuilder_map_options() : sm::room_map_options{};
    plan.layers = data.ConsumeIntegralInRange(2, 6);
    // On a small grid, small nudges make links touch.
    plan.spacing = data.ConsumeBool() ? sm::point{4, 4} : plan.spacing;
    plan.jitter = {1, 1};
    sm::room_map original = *sm::generate_room_map(plan, sm::rng{data.ConsumeIntegral<std::uint8_t>()});
    if (!plan.kinds.empty() && data.ConsumeBool()) {
        original.set_kind(0, "boss").value();
    }
    const sm::room_map_snapshot saved = fuzz::tampered(data, original.snapshot());
    const auto map = sm::room_map::restore(saved);
    if (!map) {
        fuzz::require(map.error().code == sm::errc::invalid_snapshot, "a refusal has the snapshot code");
        return 0;
    }
    const std::string fault = map_check::check_structure(*map);
    fuzz::require(fault.empty(), fault);
    // Version 2 of a map that has not changed is saved as version 1, whose checksum is its identity.
    const std::uint32_t checksum = map->snapshot().checksum;
    fuzz::require(checksum == saved.checksum || (saved.version == 2 && checksum == saved.identity),
                  "a restored map saves as it was read");
    const auto route =
        sm::best_route(*map, [&](int id) { return map->entries(id).size() + map->rooms()[id].kind; });
    fuzz::require(static_cast<int>(route.rooms.size()) == map->layers(), "a route has a room in each layer");
    const auto climb = static_cast<sm::direction>(data.ConsumeIntegralInRange(0, 3));
    fuzz::require(sm::to_svg(*map, climb).size() > sm::to_text(*map, climb).size(),
                  "a restored map is drawn");
    return 0;
}
