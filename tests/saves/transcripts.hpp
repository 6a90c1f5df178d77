#pragma once

// What a restored object shows, and does next, as text. Only calls of release 0.1.0 appear here, so that
// release wrote each `*_v1.txt` in tests/fixtures, and every later one must write the same.

#include <seedmason/board.hpp>
#include <seedmason/polyomino.hpp>
#include <seedmason/room_map.hpp>
#include <seedmason/staircase.hpp>

#include <cstdint>
#include <sstream>
#include <string>

namespace transcripts {

namespace sm = seedmason;

inline std::ostream& operator<<(std::ostream& text, sm::point cell) {
    return text << cell.x << ',' << cell.y;
}

/// The next bricks, and then those round the start of each stage, below and above.
inline std::string of(sm::staircase stairs) {
    std::ostringstream text;
    const auto climb = [&] {
        text << "from row " << stairs.row() << ':';
        for (int count = 0; count < 40; ++count) {
            const sm::brick brick = stairs.next(sm::rng{1});
            text << ' ' << brick.column << static_cast<char>('a' + brick.stage) << stairs.item_name(brick);
        }
        text << '\n';
    };
    climb();
    for (const sm::staircase_stage& stage : stairs.options().stages) {
        stairs.skip_to(stage.first_row < 10 ? 0 : stage.first_row - 10).value();
        climb();
    }
    return text.str();
}

/// Every tile with its variant, every object, and the walk to the exit.
inline std::string of(const sm::board& board) {
    std::ostringstream text;
    for (int y = board.rows(); y >= -1; --y) {
        for (int x = -1; x <= board.columns(); ++x) {
            const sm::point cell{x, y};
            const char bare = board.walkable().test(cell) ? '.' : '#';
            text << (board.kind_at(cell) ? static_cast<char>('A' + *board.kind_at(cell)) : bare)
                 << board.tile_variant(cell);
        }
        text << '\n';
    }
    for (int kind = 0; kind < static_cast<int>(board.kinds().size()); ++kind) {
        const sm::board_kind& about = board.kinds()[kind];
        text << about.name << (about.blocks ? ", blocking, " : ", ") << about.variants << " variants, "
             << about.placed << " of " << about.wanted << ':';
        for (const sm::board_object& object : board.objects_of(kind)) {
            text << ' ' << object.position << '/' << object.variant;
        }
        text << '\n';
    }
    const auto walk = sm::measure_distances(board.walkable(), {board.start()}, board.moves());
    text << board.floor().count() << " floor cells; " << *walk->steps(board.exit()) << " steps from "
         << board.start() << " to " << board.exit() << '\n';
    return text.str();
}

/// Every room with its state, and then the rest of a run that keeps right.
inline std::string of(sm::room_progress progress) {
    std::ostringstream text;
    const sm::room_map& map = progress.map();
    for (int id = 0; id < static_cast<int>(map.rooms().size()); ++id) {
        const sm::room room = map.rooms()[id];
        text << "room " << id << ": " << map.kind_names()[room.kind] << " in layer " << room.layer << " at "
             << room.position << ", state " << static_cast<int>(progress.state(id)) << ", to";
        for (const int exit : map.exits(id)) {
            text << ' ' << exit;
        }
        text << '\n';
    }
    while (!progress.finished()) {
        progress.move_to(progress.choices().back()).value();
    }
    text << "the whole run:";
    for (const int id : progress.path()) {
        text << ' ' << id;
    }
    text << '\n';
    return text.str();
}

/// Every item, after one more has taken the next id.
inline std::string of(sm::inventory bag) {
    std::ostringstream text;
    text << bag.usable_cells().count() << " usable cells, " << bag.free_cells().count() << " free\n";
    bag.place(*sm::polyomino::parse("#"), sm::pose{{4, 3}}, 77).value();
    for (const sm::inventory_item& item : bag.items()) {
        text << "item " << item.id.value << ", tag " << item.tag << (item.locked ? ", locked:" : ":");
        for (const sm::point cell : item.cells()) {
            text << ' ' << cell;
        }
        text << '\n';
    }
    return text.str();
}

} // namespace transcripts
