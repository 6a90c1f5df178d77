#include "fuzz.hpp"

#include <seedmason/room_map.hpp>

namespace sm = seedmason;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    const sm::room_map map =
        *sm::generate_room_map(sm::deckbuilder_map_options(), sm::rng{data.ConsumeIntegral<std::uint8_t>()});
    sm::room_progress original{map};
    for (int moves = data.ConsumeIntegralInRange(0, map.layers()); moves > 0; --moves) {
        original.move_to(original.choices()[data.ConsumeIntegralInRange(0, original.choices().size() - 1)])
            .value();
    }
    original.set_kind(data.ConsumeIntegralInRange(0, map.room_count() - 1), "shop").value();
    const sm::room_progress_snapshot saved = fuzz::tampered(data, original.snapshot());
    const auto restored = sm::room_progress::restore(saved, data.ConsumeBool() ? map : original.map());

    sm::room_progress replayed{map};
    bool legal =
        (saved.version == 1 || saved.version == 2) && saved.map_checksum == original.snapshot().map_checksum;
    for (const int id : saved.path) {
        legal = legal && replayed.jump_to(id);
    }
    legal = legal && (saved.version == 1 || saved.changed_rooms.size() == saved.changed_kinds.size());
    for (std::size_t at = 0; legal && saved.version == 2 && at < saved.changed_rooms.size(); ++at) {
        legal = replayed.set_kind(saved.changed_rooms[at], saved.changed_kinds[at]).has_value();
    }
    fuzz::require(restored.has_value() == legal, "exactly the runs that could be played are restored");
    for (int id = 0; legal && id < map.room_count(); ++id) {
        fuzz::require(restored->state(id) == replayed.state(id), "restored progress is as if played");
    }
    return 0;
}
