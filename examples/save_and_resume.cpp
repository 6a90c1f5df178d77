// Saves a whole run in one JSON file, resumes it, and checks that both runs go on alike.

#include <seedmason/board.hpp>
#include <seedmason/polyomino.hpp>
#include <seedmason/room_map.hpp>
#include <seedmason/staircase.hpp>

#include <nlohmann/json.hpp>

#include <iostream>

namespace sm = seedmason;
using nlohmann::json;

// These two functions serve every snapshot type.
template <class Snapshot>
json write_snapshot(const Snapshot& saved) {
    json fields;
    sm::for_each_field(saved, [&](const char* name, const auto& field) { fields[name] = field; });
    return fields;
}

template <class Snapshot>
Snapshot read_snapshot(const json& fields) {
    Snapshot saved;
    sm::for_each_field(saved, [&](const char* name, auto& field) { fields.at(name).get_to(field); });
    return saved;
}

struct game {
    sm::rng rng;
    sm::staircase stairs;
    sm::inventory_set items;
    sm::room_progress progress;
    sm::board board;

    void play_a_room() {
        progress.move_to(rng.pick(progress.choices())).value();
        board = *sm::generate_board(sm::classic_board_options(4), rng);
        stairs.next(rng);
        const sm::polyomino loot = *sm::random_polyomino(3, rng);
        if (const auto plan = sm::plan_insert(items["bag"], loot)) {
            items["bag"].apply(plan->edits).value();
        }
    }
};

game start(const char* seed) {
    sm::rng rng{seed};
    sm::room_progress progress{*sm::generate_room_map(sm::deckbuilder_map_options(), rng)};
    sm::inventory_set items;
    items.add("bag", *sm::cell_mask::filled(7, 6)).value();
    items.add("stash", *sm::cell_mask::filled(10, 10)).value();
    return {rng, *sm::staircase::create({}), items, progress, {}};
}

json save(const game& run) {
    return {{"rng", write_snapshot(run.rng.snapshot())},
            {"stairs", write_snapshot(run.stairs.snapshot())},
            {"items", write_snapshot(run.items.snapshot())},
            {"map", write_snapshot(run.progress.map().snapshot())},
            {"progress", write_snapshot(run.progress.snapshot())},
            {"board", write_snapshot(run.board.snapshot())}};
}

// Turns a refused snapshot into an exception, as nlohmann-json does with a missing field.
template <class T>
T or_throw(sm::result<T> restored) {
    return restored ? std::move(*restored) : throw std::runtime_error{restored.error().message};
}

game resume(const json& file) {
    const auto map = or_throw(sm::room_map::restore(read_snapshot<sm::room_map_snapshot>(file.at("map"))));
    return {or_throw(sm::rng::restore(read_snapshot<sm::rng_snapshot>(file.at("rng")))),
            or_throw(sm::staircase::restore(read_snapshot<sm::staircase_snapshot>(file.at("stairs")))),
            or_throw(sm::inventory_set::restore(read_snapshot<sm::inventory_set_snapshot>(file.at("items")))),
            or_throw(sm::room_progress::restore(
                read_snapshot<sm::room_progress_snapshot>(file.at("progress")), map)),
            or_throw(sm::board::restore(read_snapshot<sm::board_snapshot>(file.at("board"))))};
}

int main() {
    game original = start("daily 2027-01-02");
    for (int room = 0; room < 5; ++room) {
        original.play_a_room();
    }
    const std::string text = save(original).dump();
    std::cout << "Saved after 5 rooms, in " << text.size() << " bytes.\n";

    game resumed = resume(json::parse(text));
    while (!original.progress.finished()) {
        original.play_a_room();
        resumed.play_a_room();
    }
    const bool alike = save(resumed) == save(original);
    std::cout << "At the boss, the resumed run " << (alike ? "equals" : "differs from") << " the original.\n";

    json damaged = json::parse(text);
    damaged["rng"]["state_low"] = 0;
    try {
        resume(damaged);
    } catch (const std::exception& refusal) {
        std::cout << "A damaged save is refused: " << refusal.what() << '\n';
    }
    return alike ? 0 : 1;
}
