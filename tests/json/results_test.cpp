// Results and snapshots, read back by nlohmann's own parser.

#include "../support/saves.hpp"
#include "../support/test.hpp"

#include <seedmason/json.hpp>

namespace sm = seedmason;
using nlohmann::json;

namespace {

sm::point point_of(const json& cell) {
    return {cell.at("x").get<int>(), cell.at("y").get<int>()};
}

/// Rows, top row first, in which `mark` is a set cell.
bool draws(const json& rows, char mark, const sm::cell_mask& mask) {
    bool same = rows.size() == static_cast<std::size_t>(mask.rows());
    int y = mask.rows();
    for (const json& row : rows) {
        std::string expected;
        --y;
        for (int x = 0; x < mask.columns(); ++x) {
            expected += mask.test({x, y}) ? mark : mark == '.' ? '#' : '.';
        }
        same = same && row == expected;
    }
    return same;
}

void check_placement(const json& placed, const sm::polyomino& shape, sm::pose at) {
    CHECK(sm::pose{point_of(placed), placed.at("turns").get<int>(), placed.at("mirrored").get<bool>()} == at);
    std::size_t index = 0;
    for (const sm::point cell : shape.cells_at(at)) {
        CHECK(point_of(placed.at("cells").at(index++)) == cell);
    }
    CHECK(placed.at("cells").size() == index);
}

template <class Saved>
void check_snapshot(const Saved& original) {
    using snapshot = decltype(original.snapshot());
    const std::string text = sm::to_json(original.snapshot());
    const auto read = sm::from_json<snapshot>(text);
    REQUIRE(read);
    const auto restored = Saved::restore(*read);
    REQUIRE(restored);
    CHECK(restored->snapshot().checksum == original.snapshot().checksum);
    CHECK(json::accept(text));
}

} // namespace

TEST_CASE("A board's JSON holds all of it") {
    sm::board_options options;
    options.floor = *sm::parse_floor("......#/......./..#..../......./.......");
    options.exit = sm::exit_rule::farthest();
    options.margin = 0;
    options.kinds[1].name = "\"caf\xc3\xa9\"\\\n";
    const auto level = sm::generate_board(options, sm::rng{3});
    const json written = json::parse(sm::to_json(*level));
    CHECK(written.at("columns") == 7);
    CHECK(written.at("rows") == 5);
    CHECK(written.at("moves") == "four_way");
    CHECK(point_of(written.at("start")) == level->start());
    CHECK(point_of(written.at("exit")) == level->exit());
    CHECK(draws(written.at("floor"), '.', level->floor()));
    CHECK(written.at("kinds").at(0).at("blocks") == true);
    CHECK(written.at("kinds").at(1).at("placed") == level->kinds()[1].placed);
    REQUIRE(written.at("objects").size() == level->objects().size());
    std::size_t index = 0;
    for (const sm::board_object& object : level->objects()) {
        CHECK(written["objects"][index++] == json{{"kind", level->kinds()[object.kind].name},
                                                  {"x", object.position.x},
                                                  {"y", object.position.y},
                                                  {"variant", object.variant}});
    }
    REQUIRE(written.at("tile_variants").size() == 63);
    for (int tile = 0; tile < 63; ++tile) {
        CHECK(written["tile_variants"][static_cast<std::size_t>(tile)] ==
              level->tile_variant({tile % 9 - 1, tile / 9 - 1}));
    }
    CHECK(json::parse(sm::to_json(sm::board{})).at("objects").empty());

    options.kinds = {{"key"}, {"door"}, {"tomb", {1}, true}};
    options.kind("door").opened_by = "key";
    options.kind("tomb").footprint = *sm::cell_mask::parse("#./##");
    options.kind("tomb").approachable = true;
    options.floor.reset();
    options.dungeon.emplace();
    options.start.reset();
    const json kinds = json::parse(sm::to_json(*sm::generate_board(options, sm::rng{3}))).at("kinds");
    CHECK(kinds.at(0).at("footprint") == json::array({"#"}));
    CHECK(kinds.at(1).at("opened_by") == "key");
    CHECK(kinds.at(2).at("footprint") == json::array({"#.", "##"}));
    CHECK(kinds.at(2).at("approachable") == true);
}

TEST_CASE("A room map's JSON holds all of it") {
    const auto map = sm::generate_room_map(sm::deckbuilder_map_options(), sm::rng{3});
    const json written = json::parse(sm::to_json(*map));
    CHECK(written.at("layers") == 16);
    CHECK(written.at("kinds").at(2) == "shop");
    REQUIRE(written.at("rooms").size() == map->rooms().size());
    int id = 0;
    for (const json& room : written["rooms"]) {
        const sm::room& meant = map->rooms()[id];
        const std::vector<int> exits(map->exits(id).begin(), map->exits(id).end());
        CHECK(room == json{{"id", id},
                           {"layer", meant.layer},
                           {"x", meant.position.x},
                           {"y", meant.position.y},
                           {"kind", map->kind_name(id)},
                           {"exits", exits}});
        ++id;
    }
    CHECK(json::parse(sm::to_json(sm::room_map{})).at("rooms").empty());
}

TEST_CASE("The JSON of bricks and floors holds all of them") {
    sm::staircase_options options;
    options.stages[0].items = {{"caf\xe9"}};
    auto stairs = sm::staircase::create(options);
    std::vector<sm::brick> bricks(30);
    stairs->fill(sm::rng{3}, bricks);
    const json written = json::parse(sm::to_json(*stairs, bricks));
    for (const sm::brick& step : bricks) {
        CHECK(written.at("bricks").at(static_cast<std::size_t>(step.row)) ==
              json{{"row", step.row},
                   {"column", step.column},
                   {"direction", step.direction},
                   {"stage", 0},
                   {"item", step.item == sm::no_item ? "" : "caf\xef\xbf\xbd"}});
    }

    const auto cave = sm::generate_cave({}, sm::rng{3});
    CHECK(draws(json::parse(sm::to_json(*cave)).at("floor"), '.', *cave));
    const auto dungeon = sm::generate_dungeon({}, sm::rng{3});
    const json carved = json::parse(sm::to_json(*dungeon));
    const sm::dungeon_room last = dungeon->rooms.back();
    CHECK(draws(carved.at("floor"), '.', dungeon->floor));
    CHECK(
        carved.at("rooms").back() ==
        json{{"x", last.position.x}, {"y", last.position.y}, {"columns", last.columns}, {"rows", last.rows}});
    CHECK(point_of(carved.at("doorways").back()) == dungeon->doorways.back());
}

TEST_CASE("The JSON of packings and puzzles holds all of them") {
    const sm::cell_mask bag = *sm::cell_mask::parse("#./#./##");
    const std::vector<sm::pack_item> items{{*sm::polyomino::parse("####"), 9},
                                           {*sm::polyomino::parse("###/#.."), 5}};
    const auto packed = sm::pack_best(bag, items);
    const json written = json::parse(sm::to_json(bag, items, *packed));
    CHECK(draws(written.at("region"), '#', bag));
    CHECK(written.at("value") == 5);
    CHECK(written.at("optimal") == true);
    CHECK(written.at("left_out") == json::array({0}));
    CHECK(written.at("placed").at(0).at("item") == 1);
    check_placement(written["placed"][0], items[1].shape, *packed->poses[1]);

    const auto puzzle = sm::generate_puzzle({}, sm::rng{3});
    const json cut = json::parse(sm::to_json(*puzzle));
    for (std::size_t piece = 0; piece < puzzle->pieces.size(); ++piece) {
        const auto rows = cut.at("pieces").at(piece).at("shape").get<std::vector<std::string>>();
        CHECK(*sm::polyomino::from_mask(*sm::cell_mask::from_rows(rows)) == puzzle->pieces[piece].shape);
        CHECK(cut.at("placed").at(piece).at("piece") == piece);
        check_placement(cut["placed"][piece], puzzle->pieces[piece].shape, puzzle->solution[piece].pose);
    }
}

TEST_CASE("An error's JSON names its code") {
    CHECK(sm::to_json(sm::error{sm::errc::impossible, "no \"room\"", "rules[1]"}) ==
          R"({"code":"impossible","option":"rules[1]","message":"no \"room\""})");
    CHECK(json::parse(sm::to_json(sm::error{sm::errc::overflow, ""})).at("code") == "overflow");
}

TEST_CASE("Snapshots come back from JSON, with every byte of their names") {
    sm::board_options options;
    options.kinds[0].name = "caf\xe9";
    options.kinds[1].name = std::string{"a\0\"\xc3\xa9", 5};
    check_snapshot(*sm::generate_board(options, sm::rng{1}));
    check_snapshot(*sm::generate_room_map(sm::deckbuilder_map_options(), sm::rng{1}));
    check_snapshot(sm::rng{-1});
    check_snapshot(sm::staircase{});
    auto bag = sm::inventory::create(*sm::cell_mask::filled(40, 3));
    REQUIRE(bag->place(*sm::polyomino::parse("##/#."), {}));
    check_snapshot(*bag);
}

TEST_CASE("Released saves open through from_json, and damaged ones say so") {
    CHECK(sm::board::restore(*sm::from_json<sm::board_snapshot>(support::read_fixture("board_v1.json"))));
    CHECK(sm::inventory::restore(
        *sm::from_json<sm::inventory_snapshot>(support::read_fixture("inventory_v1.json"))));
    CHECK(sm::staircase::restore(
        *sm::from_json<sm::staircase_snapshot>(support::read_fixture("staircase_v1.json"))));
    CHECK(sm::room_map::restore(
        *sm::from_json<sm::room_map_snapshot>(support::read_fixture("room_map_v1.json"))));

    const auto with_seed_low = [](const json& value) {
        json saved = json::parse(sm::to_json(sm::rng{7}.snapshot()));
        saved["seed_low"] = value;
        return sm::from_json<sm::rng_snapshot>(saved.dump());
    };
    CHECK(sm::rng::restore(*with_seed_low(7.0)));
    for (const json& wrong : {json(7.5), json(-1), json(4294967303), json("7"), json()}) {
        CHECK(support::refuses_option(with_seed_low(wrong), sm::errc::invalid_snapshot, "seed_low"));
    }
    CHECK(support::refuses_option(sm::from_json<sm::rng_snapshot>("[]"), sm::errc::invalid_snapshot,
                                  "version"));
    CHECK(support::fails_with(sm::rng::restore(*sm::from_json<sm::rng_snapshot>(R"({"version": 9})")),
                              sm::errc::invalid_snapshot, "newer"));
}
