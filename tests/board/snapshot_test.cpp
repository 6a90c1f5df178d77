#include "expect.hpp"

#include "../support/saves.hpp"

#include <climits>

namespace board_tests {

sm::board_snapshot saved_cave() {
    return support::from_json<sm::board_snapshot>(support::read_fixture("board_v1.json"));
}

TEST_CASE("a restored board equals the one that was saved") {
    sm::rng rng{41};
    for (int round = 0; round < 300; ++round) {
        const sm::board_options options =
            round % 5 != 0 ? random_options(rng, round % 49 == 0 ? 70 : 12) : random_designed_options(rng);
        if (const auto board = sm::generate_board(options, rng)) {
            const auto restored = sm::board::restore(board->snapshot());
            REQUIRE(*restored == *board);
            REQUIRE(fault_of(options, *restored).empty());
        }
    }
    CHECK(*sm::board::restore(sm::board{}.snapshot()) == sm::board{});
    support::check_snapshot_contract(sm::generate_board(sm::dungeon_board_options(), rng).value().snapshot(),
                                     sm::board::restore);
}

TEST_CASE("a version 1 board still opens, with the same tiles") {
    const auto board = sm::board::restore(saved_cave());
    REQUIRE(board);
    CHECK(to_text(*board) == "###########\n"
                             "##..@.WW.##\n"
                             "#..W.##ff>#\n"
                             "#.e...W...#\n"
                             "#.W#..e...#\n"
                             "###########\n"
                             "@ start, > exit, W wall 5, f food 2, e enemy 2 of 9\n");
    std::vector<int> tiles;
    for (int x = -1; x <= board->columns(); ++x) {
        tiles.push_back(board->tile_variant({x, 1}));
    }
    CHECK(tiles == std::vector<int>{0, 6, 7, 0, 4, 5, 5, 6, 5, 5, 1});
}

TEST_CASE("restore refuses a board that is sealed but inconsistent") {
    const auto refuses = [](std::string_view words, void (*change)(sm::board_snapshot&)) {
        sm::board_snapshot saved = saved_cave();
        change(saved);
        return fails_with(sm::board::restore(sm::detail::sealed(saved)), sm::errc::invalid_snapshot, words);
    };
    CHECK(refuses("mask", [](auto& s) { s.columns = INT_MAX; }));
    CHECK(refuses("mask", [](auto& s) { s.floor.pop_back(); }));
    CHECK(refuses("no cells", [](auto& s) {
        s.rows = 0;
        s.floor.clear();
    }));
    CHECK(refuses("no cells", [](auto& s) {
        s.columns = 0;
        s.floor.clear();
    }));
    CHECK(refuses("ways", [](auto& s) { s.ways = 6; }));
    CHECK(refuses("ways", [](auto& s) { s.ways = -8; }));
    CHECK(refuses("floor_variants", [](auto& s) { s.floor_variants = 0; }));
    CHECK(refuses("kinds", [](auto& s) { s.kind_blocks.pop_back(); }));
    CHECK(refuses("kind 0", [](auto& s) { s.kind_blocks[0] = 2; }));
    CHECK(refuses("kind 0", [](auto& s) { s.kind_wanted[0] = 0; }));
    CHECK(refuses("kind 1", [](auto& s) { s.kind_placed[1] = -1; }));
    CHECK(refuses("objects", [](auto& s) { s.kind_wanted[0] = s.kind_placed[0] = INT_MAX; }));
    CHECK(refuses("off the floor", [](auto& s) { s.object_x[0] = INT_MIN; }));
    CHECK(refuses("variant", [](auto& s) { s.object_variants[0] = s.kind_variants[0]; }));
    CHECK(refuses("taken", [](auto& s) {
        s.object_x[1] = s.object_x[0];
        s.object_y[1] = s.object_y[0];
    }));
    CHECK(refuses("two cells of the floor", [](auto& s) { s.start_y = -1; }));
}

TEST_CASE("restore refuses a version 1 board with a cell that is sealed off, or behind the exit") {
    sm::board_snapshot corridor = sm::generate_board({5, 1, 0, {{"coin"}}}, sm::rng{1}).value().snapshot();
    corridor.version = 1;
    corridor.object_x[0] = 1;
    const auto restores = [&] { return sm::board::restore(sm::detail::sealed(corridor)).has_value(); };
    CHECK(restores());
    corridor.exit_x = 3;
    CHECK_FALSE(restores());
    corridor.kind_blocks[0] = 1;
    corridor.object_x[0] = 4;
    CHECK(restores());
    corridor.exit_x = 4;
    corridor.object_x[0] = 3;
    CHECK_FALSE(restores());
}

sm::board_snapshot saved_in_play() {
    return support::from_json<sm::board_snapshot>(support::read_fixture("board_v2.json"));
}

TEST_CASE("a version 2 board opens with its locks, footprints and edits") {
    const auto board = sm::board::restore(saved_in_play());
    REQUIRE(board);
    CHECK(to_text(*board) == "############\n"
                             "#....###TT>#\n"
                             "#t..k...dT.#\n"
                             "#@.t.#t#...#\n"
                             "############\n"
                             "@ start, > exit, k key 1, d door 1, T table 1, t trap 3\n");
    CHECK(board->moves() == sm::movement::eight_way_no_corners);
    CHECK(board->kinds()[1].key == 0);
    CHECK(board->kinds()[2].footprint == *sm::cell_mask::parse("##/.#"));
    CHECK((board->kinds()[2].approachable && board->kinds()[3].avoidable));
}

TEST_CASE("restore refuses roles and footprints that make no sense") {
    const auto refuses = [](std::string_view words, void (*change)(sm::board_snapshot&)) {
        sm::board_snapshot saved = saved_in_play();
        change(saved);
        return fails_with(sm::board::restore(sm::detail::sealed(saved)), sm::errc::invalid_snapshot, words);
    };
    CHECK(refuses("lists of kinds", [](auto& s) { s.kind_keys.pop_back(); }));
    CHECK(refuses("key", [](auto& s) { s.kind_keys[1] = 4; }));
    CHECK(refuses("role", [](auto& s) { s.kind_avoidable[2] = 1; }));
    CHECK(refuses("footprint", [](auto& s) { s.kind_footprint_rows[2] = INT_MAX; }));
    CHECK(refuses("footprint", [](auto& s) { s.kind_footprints.pop_back(); }));
    CHECK(refuses("footprint", [](auto& s) { s.kind_footprints.push_back(0); }));
    CHECK(refuses("footprint", [](auto& s) { s.kind_footprints = {0, 0}; }));
    CHECK(refuses("off the floor", [](auto& s) { s.object_x.assign(s.object_x.size(), INT_MAX); }));
}

} // namespace board_tests
