#include "../support/allocations.hpp"
#include "../support/test.hpp"
#include "files.hpp"

#include <seedmason/json.hpp>

namespace sm = seedmason;
using sm::errc;
using support::refuses_option;

namespace {

template <class Options>
Options read(const std::string& text) {
    auto options = sm::from_json<Options>(text);
    INFO(text << ": " << (options ? "" : options.error().message));
    REQUIRE(options);
    return *options;
}

sm::object_kind read_kind(const std::string& members) {
    return read<sm::board_options>(R"({"kinds": [{)" + members + "}]}").kinds.at(0);
}

std::vector<std::string> names_of(const sm::room_map_options& plan) {
    std::vector<std::string> names;
    for (const sm::room_kind& kind : plan.kinds) {
        names.push_back(kind.name);
    }
    return names;
}

/// The message must start with the path, since a game may print nothing else.
template <class Options = sm::board_options>
bool refused(const std::string& text, errc code, const std::string& path, const std::string& words) {
    const auto options = sm::from_json<Options>(text);
    return refuses_option(options, code, path, words) && options.error().message.rfind(path, 0) == 0;
}

} // namespace

TEST_CASE("A file changes a few options of a preset, wherever it names it") {
    const auto plan = read<sm::room_map_options>(R"({
        "layers": 12,
        "kinds": {"shop": {"per_route": [1, 2]}, "event": null, "rest": 15, "zoo": 2, "altar": {}},
        "overrides": {"add": [{"layer": 3, "kinds": "shop"}]},
        "preset": "deckbuilder"})");
    CHECK(plan.layers == 12);
    CHECK(plan.max_exits == 3);
    CHECK(names_of(plan) ==
          std::vector<std::string>{"monster", "shop", "rest", "elite", "treasure", "boss", "altar", "zoo"});
    CHECK(plan.kind("shop").per_route == sm::range{1, 2});
    CHECK(plan.kind("shop").share == 5);
    CHECK(plan.kind("rest").share == 15);
    CHECK(plan.kind("zoo").share == 2);
    REQUIRE(plan.overrides.size() == 5);
    CHECK(plan.overrides[4].kinds == std::vector<std::string>{"shop"});

    CHECK(
        names_of(read<sm::room_map_options>(R"({"preset": "deckbuilder", "kinds": ["a", {"name": "b"}]})")) ==
        std::vector<std::string>{"a", "b"});
}

TEST_CASE("Ranges are read as designers write them") {
    const std::vector<std::pair<std::string, sm::range>> spellings{{"3", {3}},
                                                                   {"3.0", {3}},
                                                                   {"3e0", {3}},
                                                                   {"[3]", {3}},
                                                                   {R"("3")", {3}},
                                                                   {"[2, 5.0]", {2, 5}},
                                                                   {R"("2 to 5")", {2, 5}},
                                                                   {R"("2-5")", {2, 5}},
                                                                   {R"(" 2 - 5 ")", {2, 5}},
                                                                   {R"("2..5")", {2, 5}},
                                                                   {R"("2\u20135")", {2, 5}},
                                                                   {R"("2+")", sm::at_least(2)},
                                                                   {R"("2 or more")", sm::at_least(2)},
                                                                   {R"("at least 2")", sm::at_least(2)},
                                                                   {R"([2, "unlimited"])", sm::at_least(2)},
                                                                   {R"("at most 5")", {0, 5}}};
    for (const auto& [text, meant] : spellings) {
        CHECK(read_kind(R"("count": )" + text).count == meant);
    }
    CHECK(read_kind(R"("group": "at most 5")").group == sm::range{1, 5});
    for (const std::string text :
         {"[5, 2]", "[]", "[1, 2, 3]", "2.5", "-1", "null", R"("2 to")", R"("1 0 to 20")", R"("N to N")",
          R"("-1 to 5")", R"("2 to 99999999999")", R"("1.5 to 3")", R"("")", R"("5-2")", R"(["unlimited"])",
          R"([["a", 1], ["b", 2]])"}) {
        INFO(text);
        CHECK(refused(R"({"kinds": [{"count": )" + text + "}]}", errc::invalid_argument, "kinds[0].count",
                      "write"));
    }
}

TEST_CASE("Layers, limits, points and choices are read as designers write them") {
    const auto plan = read<sm::room_map_options>(R"({"max_exits": "unlimited", "spacing": {"y": 7, "x": 9},
        "kinds": [{"name": "a", "first_layer": "middle", "last_layer": "last", "skip_layers": ["first", -3]}]})");
    CHECK(plan.max_exits == sm::unlimited);
    CHECK(plan.spacing == sm::point{9, 7});
    CHECK(plan.kinds[0].first_layer == sm::middle_layer);
    CHECK(plan.kinds[0].last_layer == -1);
    CHECK(plan.kinds[0].skip_layers == std::vector<int>{0, -3});

    const auto level =
        read<sm::board_options>(R"({"start": "random", "exit": " farthest ", "moves": "Eight way",
        "keep_clear": [[1, 2]], "kinds": {"food": {"close_to": {"wall": 4}}}})");
    CHECK_FALSE(level.start);
    CHECK(level.exit.place == sm::exit_place::farthest);
    CHECK(level.moves == sm::movement::eight_way);
    CHECK(read_kind(R"("where": "dead-end")").where == sm::spot::dead_end);
    CHECK(level.keep_clear == std::vector<sm::point>{{1, 2}});
    CHECK(level.kinds[1].close_to.at(0).kind == "wall");
    CHECK(level.kinds[1].close_to.at(0).distance == 4);

    CHECK(read<sm::staircase_options>(R"({"stages": [{"first_row": 4611686018427387903}]})")
              .stages[0]
              .first_row == sm::max_staircase_row - 1);
}

TEST_CASE("Drawings are rows, one string or a size") {
    const auto job = read<sm::packing_options>(
        R"({"region": "10x10", "items": ["##./.##", ["##.", ".##"], {"shape": "3 x 2"}, "3\u00d72"]})");
    CHECK(job.region == *sm::cell_mask::filled(10, 10));
    CHECK(job.items.at(0).shape == *sm::polyomino::parse("##./.##"));
    CHECK(job.items.at(1).shape == job.items[0].shape);
    CHECK(job.items.at(2).shape == *sm::polyomino::rectangle(3, 2));
    CHECK(job.items.at(3).shape == job.items[2].shape);
}

TEST_CASE("A floor is level text, in which # is wall") {
    const sm::cell_mask meant = *sm::cell_mask::parse("..../.##./....");
    CHECK(read<sm::board_options>(R"({"floor": ["####", "#..#", "####"]})").floor == meant);
    CHECK(read<sm::board_options>(R"({"floor": {"rows": "TTTT/T$,T/TTTT", "floor_symbols": "$,"}})").floor ==
          meant);
    CHECK(read<sm::board_options>(R"({"floor": "4x3"})").floor == *sm::cell_mask::filled(4, 3));

    const errc invalid = errc::invalid_argument;
    CHECK(refused(R"({"floor": {"rows": "#.", "symbols": "."}})", invalid, "floor.symbols",
                  "\"floor_symbols\"?"));
    CHECK(refused(R"({"floor": {"rows": "#.", "floor_symbols": ["."]}})", invalid, "floor.floor_symbols",
                  "quotes"));
    CHECK(refused(R"({"floor": {"floor_symbols": "."}})", invalid, "floor.rows", "missing"));
}

TEST_CASE("Named entries can be added in order, and one name is a list of one") {
    CHECK(names_of(read<sm::room_map_options>(
              R"({"preset": "deckbuilder", "kinds": {"add": ["zoo", {"name": "altar"}], "event": null}})")) ==
          std::vector<std::string>{"monster", "shop", "rest", "elite", "treasure", "boss", "zoo", "altar"});
    CHECK(read_kind(R"("close_to": "chest")").close_to.at(0).kind == "chest");
    CHECK(read_kind(R"("close_to": "chest")").close_to.at(0).distance == 1);
    CHECK(refused(R"({"kinds": {"add": [{}, {"spacing": "far"}]}})", errc::invalid_argument,
                  "kinds.add[1].spacing", "whole"));
    CHECK(refused(R"({"keep_clear": {"add": [], "drop": []}})", errc::invalid_argument, "keep_clear",
                  "a list"));
}

TEST_CASE("New names alone could replace the default list or join it, so a file must say which") {
    const std::string text = R"({"dungeon": {}, "kinds": {"chest": {}, "guard": 2}})";
    for (const char* words : {R"(["wall","food","enemy"])", "a list in [ ]", R"("preset": "classic")"}) {
        CHECK(refused(text, errc::invalid_argument, "kinds", words));
    }
    for (const char* clear :
         {R"({"kinds": {"chest": {}}, "preset": "classic"})", R"({"kinds": {"chest": {}, "wall": 3}})",
          R"({"kinds": {"add": ["chest"]}})", R"({"kinds": {"chest": {}, "add": []}})"}) {
        CHECK(read<sm::board_options>(clear).kinds.size() == 4);
    }
    CHECK(read<sm::board_options>(R"({"kinds": {}})").kinds.size() == 3);
    CHECK(read<sm::room_map_options>(R"({"kinds": {"shop": 8}})").kinds.size() == 1);
    const auto level =
        read<sm::board_options>(R"({"preset": "dungeon", "kinds": {"guard": {"close_to": {"torch": 9}}}})");
    CHECK(level.kind("guard").close_to.size() == 2);
}

TEST_CASE("Two new doors need a list, since their order matters") {
    const auto with = [](const std::string& kinds) {
        return R"({"preset": "dungeon", "kinds": {)" + kinds + "}}";
    };
    const std::string iron = R"("iron": {"opened_by": "key"}, )";
    for (const char* removal : {"", R"(, "rat": null, "trap": null)"}) {
        CHECK(refused(with(iron + R"("gold": {"opened_by": "key"})" + removal), errc::invalid_argument,
                      "kinds", R"(["gold","iron"] each have opened_by, so their order matters)"));
    }
    CHECK(read<sm::board_options>(with(iron + R"("door": {"opened_by": "key"}, "altar": 1)"))
              .kinds.back()
              .name == "iron");
    CHECK(read<sm::board_options>(with(iron + R"("add": [{"name": "gold", "opened_by": "key"}])"))
              .kinds.back()
              .name == "gold");
}

TEST_CASE("A wrong key gets a name that is close, or else all of them") {
    const errc invalid = errc::invalid_argument;
    CHECK(refused(R"({"width": 9})", invalid, "width", R"(option; use one of ["preset","columns","rows",)"));
    CHECK(refused(R"({"kinds": [{"key": "a"}]})", invalid, "kinds[0].key", R"("opened_by",)"));
    CHECK(refused(R"({"kinds": [{"near": "a"}]})", invalid, "kinds[0].near", R"("close_to",)"));
    CHECK(refused(R"({"rwos": 9})", invalid, "rwos", R"(did you mean "rows"?)"));
    CHECK(sm::from_json<sm::board_options>(R"({"preset": "maze"})").error().message ==
          R"(preset: "maze" is not one of ["classic","cave","dungeon"])");
}

TEST_CASE("An option that another replaces says what to change, and how to turn that one off") {
    const errc invalid = errc::invalid_argument;
    CHECK(refused(R"({"preset": "dungeon", "columns": 60})", invalid, "columns",
                  R"(change dungeon.columns instead, or write "dungeon": null)"));
    CHECK(refused(R"({"floor": "4x4", "rows": 6})", invalid, "rows",
                  R"(change floor instead, or write "floor": null)"));
    CHECK(refused<sm::puzzle_options>(R"({"sizes": 4, "piece_size": 4})", invalid, "piece_size",
                                      R"("sizes": [])"));
    CHECK(refused<sm::staircase_options>(R"({"stages": [{"fixed": true, "runs": 2}]})", invalid,
                                         "stages[0].runs", R"("fixed": false)"));
}

TEST_CASE("A file gives an inventory its zones") {
    const auto layout = read<sm::inventory_options>(
        R"({"region": "8x4", "zones": [{"cells": "4x1", "tags": 7, "position": [4, 0]}]})");
    const auto bag = sm::inventory::create(layout.region, layout.zones);
    REQUIRE(bag);
    CHECK(bag->accepts({4, 0}, 7));
    CHECK_FALSE(bag->accepts({4, 0}, 8));
    CHECK(bag->accepts({3, 0}, 8));
    CHECK(refused<sm::inventory_options>(R"({"zones": [{"cells": "#"}]})", errc::invalid_argument,
                                         "zones[0].tags", "missing"));
}

TEST_CASE("Rules are read as their functions make them") {
    using rule = sm::route_rule;
    sm::room_map_options plan;
    plan.rules = {rule::apart({"shop"}, 3), rule::count({"elite"}, {0}).on_some_route(),
                  rule::meter({{"elite", -4}, {"monster", 2}}, {"rest"}, 11).in_layers(2, sm::middle_layer)};
    CHECK(sm::to_json(plan) == sm::to_json(read<sm::room_map_options>(R"({"rules": [
        {"type": "apart", "kinds": "shop", "limit": 3},
        {"type": "count", "kinds": ["elite"], "visits": 0, "some_route": true},
        {"type": "meter", "amounts": {"monster": 2, "elite": -4}, "others": "rest", "limit": 11,
         "first_layer": 2, "last_layer": "middle"}]})")));
    CHECK(refused<sm::room_map_options>(R"({"rules": [{"type": "apart", "kinds": "shop"}]})",
                                        errc::invalid_argument, "rules[0].limit", "missing"));
    CHECK(refused<sm::room_map_options>(R"({"rules": [{"kinds": "shop", "limit": 3}]})",
                                        errc::invalid_argument, "rules[0].type", "missing"));
}

TEST_CASE("Comments, a byte order mark and line ends make no difference") {
    const std::string clean = sm::to_json(read<sm::board_options>(R"({"columns": 9, "kinds": ["a // b"]})"));
    for (const char* text :
         {"\xEF\xBB\xBF{\"columns\": 9, \"kinds\": [\"a // b\"]}",
          "// A level\r\n{\r\n\t\"columns\": 9.0, /* wide */\r\n\"kinds\": [\"a // b\"]\r\n} // End",
          "{ // A level\r\"columns\": 9,\r\"kinds\": [\"a // b\"], \"$schema\": \"board.json\"}"}) {
        CHECK(sm::to_json(read<sm::board_options>(text)) == clean);
    }
    CHECK(clean == "{\n  \"columns\": 9,\n  \"kinds\": [{\"name\": \"a // b\"}]\n}\n");
}

TEST_CASE("A trailing comma makes no difference, and one in a name stays") {
    for (const char* text :
         {R"({"kinds": ["a,]\",}\\",], "exit": {"place": "farthest",},})",
          "{\"kinds\": [\"a,]\\\",}\\\\\", // It's \"odd\r], \"exit\": \"farthest\" , /* \" */\r\n}"}) {
        const auto level = read<sm::board_options>(text);
        CHECK(level.kinds.size() == 1);
        CHECK(level.kinds.at(0).name == R"(a,]",}\)");
        CHECK(level.exit.place == sm::exit_place::farthest);
    }
}

TEST_CASE("A mistake in a file gives its path") {
    const errc invalid = errc::invalid_argument;
    CHECK(refused(R"({"kinds": [{}, {}, {"spcing": 1}]})", invalid, "kinds[2].spcing",
                  "did you mean \"spacing\"?"));
    CHECK(refused(R"({"kinds": [{"steps": 1}]})", invalid, "kinds[0].steps", "\"min_steps\""));
    CHECK(refused(R"({"KeepClear": []})", invalid, "KeepClear", "\"keep_clear\""));
    CHECK(refused(R"({"presets": "classic"})", invalid, "presets", "\"preset\""));
    CHECK(refused(R"({"preset": "clasic"})", invalid, "preset", "did you mean \"classic\"?"));
    CHECK(refused(R"({"kinds": [{"preset": "classic"}]})", invalid, "kinds[0].preset", "no such option"));
    CHECK(refused(R"({"kinds": [{}, {}, {"spacing": "far"}]})", invalid, "kinds[2].spacing",
                  "a whole number, not \"far\""));
    CHECK(refused(R"({"kinds": {"wall": {"spacing": -1}}})", invalid, "kinds.wall.spacing",
                  "0 or more, not -1"));
    CHECK(refused(R"({"kinds": {"ogre": null}})", invalid, "kinds.ogre", "cannot be removed"));
    CHECK(refused(R"({"kinds": {"Wall": 3}})", invalid, "kinds.Wall", "did you mean \"wall\"?"));
    CHECK(refused(R"({"kinds": {"enmey": 3}})", invalid, "kinds.enmey", "did you mean \"enemy\"?"));
    CHECK(refused(R"({"kinds": {"well": 3}})", invalid, "kinds.well", R"(give it {"name":"well"})"));
    CHECK(read<sm::board_options>(R"({"kinds": {"well": {"name": "well"}, "key1": 1, "key2": 1, "food": 1}})")
              .kinds.size() == 6);
    CHECK(refused(R"({"kinds": [{"density": 30}]})", invalid, "kinds[0].density", "0 to 1, not 30"));
    CHECK(refused(R"({"kinds": [{"blocks": 1}]})", invalid, "kinds[0].blocks", "true or false"));
    CHECK(refused(R"({"kinds": [{"name": 1}]})", invalid, "kinds[0].name", "quotes"));
    CHECK(refused(R"({"kinds": [{"variant_weights": [1, true]}]})", invalid, "kinds[0].variant_weights[1]",
                  "whole"));
    CHECK(refused(R"({"kinds": 3})", invalid, "kinds", "a list"));
    CHECK(refused(R"({"exit": "at_least"})", invalid, "exit.steps", "missing"));
    CHECK(refused(R"({"exit": {"place": "given_cell"}})", invalid, "exit.cell", "missing"));
    CHECK(refused(R"({"keep_clear": [1, 2]})", invalid, "keep_clear[0]", "two numbers"));
    CHECK(refused(R"({"columns": 8.5})", invalid, "columns", "not 8.5"));
    CHECK(refused(R"({"columns": 4294967304})", errc::too_large, "columns", "digits"));
    CHECK(refused(R"({"columns": 18446744073709551615})", errc::too_large, "columns", "digits"));
    CHECK(refused(R"({"moves": "eightway"})", invalid, "moves", "did you mean \"eight_way\"?"));
    CHECK(refused(R"({"exit": {"steps": 20}})", invalid, "exit.steps", "no effect unless place is"));
    CHECK(refused(R"({"kinds": [{"count": 2, "density": 0.1}]})", invalid, "kinds[0].count",
                  "while density is set"));
    CHECK(refused(R"({"kinds": [{}, {"name": "a", "name": "b"}]})", errc::invalid_text, "kinds[1].name",
                  "twice"));
    CHECK(refused("[]", invalid, "", "between { and }"));
    CHECK(refused<sm::packing_options>(R"({"items": [{"value": 2}]})", invalid, "items[0].shape", "missing"));
    CHECK(refused<sm::packing_options>(R"({"items": ["#", {"shape": ["#.", "#?"]}]})", errc::invalid_text,
                                       "items[1].shape", "row 2, column 2"));
    CHECK(refused<sm::staircase_options>(R"({"stages": [{"first_row": 9007199254740993.0}]})",
                                         errc::too_large, "stages[0].first_row", "digits"));
}

TEST_CASE("Text that is not JSON says where, and why") {
    const errc invalid = errc::invalid_text;
    CHECK(refused("{\"kinds\": [\"a\",],\n\"columns\":\n}", invalid, "", "line 3, column 1"));
    for (const char* text :
         {"{,}", R"({"kinds": [,]})", R"({"kinds": ["a",,]})", R"({"rows":,})", "{},", R"({"a\)", "{/*,}"}) {
        CHECK(refused(text, invalid, "", "comma"));
    }
    CHECK(refused("{'columns': 8}", invalid, "", "quotes"));
    CHECK(refused("{} {}", invalid, "", "line 1"));
    CHECK(refused(R"({"columns": 1e999})", invalid, "", "1e999"));
    CHECK(refused("", invalid, "", "empty"));
    CHECK(refused(std::string{"\xFF\xFE{\0}\0", 6}, invalid, "", "UTF-8"));
    CHECK(refused(std::string{"{}\0{", 4}, invalid, "", "zero byte"));
    CHECK(refused("{\"kinds\": [\"caf\xe9\"]}", invalid, "", "UTF-8"));
}

TEST_CASE("Reading an object's later keys does not copy its earlier values") {
    const auto allocations = [](const std::string& later_keys) {
        std::string text = R"({"a": [)";
        for (int entry = 0; entry < 1000; ++entry) {
            text += "[],";
        }
        text += "0]" + later_keys + '}';
        return support::count_allocations([&] { CHECK_FALSE(sm::from_json<sm::cave_options>(text)); });
    };
    CHECK(allocations(R"(, "b": 0, "c": 0, "d": 0, "e": 0)") < allocations("") + 100);
}

TEST_CASE("A file past a limit is refused") {
    const auto repeated = [](const std::string& part, int times) {
        std::string text;
        for (int index = 0; index < times; ++index) {
            text += part;
        }
        return text;
    };
    const auto too_large = [](const std::string& text, const char* words) {
        const auto options = sm::from_json<sm::board_options>(text);
        return support::fails_with(options, errc::too_large, words) && options.error().message.size() < 400;
    };
    std::string keys = "{";
    for (int key = 0; key <= 256; ++key) {
        keys += '"' + std::to_string(key) + "\":0,";
    }
    CHECK(too_large(std::string(100'000, '['), "16 deep"));
    CHECK(too_large(std::string((32 << 20) - 1, ' ') + "{}", "bytes"));
    CHECK(too_large('[' + repeated("[0,0,0,0,0,0,0,0,0,0],", 100'000), "values"));
    CHECK(refused(R"({"kinds": [)" + repeated("{},", 100'001) + "]}", errc::too_large, "kinds",
                  "100000 entries"));
    CHECK(read<sm::sort_options>(R"({"tag_order": [)" + repeated("0,", 100'000) + "]}").tag_order.size() ==
          100'000);
    CHECK(too_large(keys, "256 keys"));
    CHECK(too_large(R"({"kinds": [)" + repeated(R"({"area": "1x4096"},)", 4097) + "{}]}", "too many cells"));
    CHECK(sm::from_json<sm::board_options>(std::string(5000, '9')).error().message.size() < 400);
    CHECK(too_large("{\"" + std::string(5000, 'k') + "\": 1}", "200 bytes"));
    CHECK(too_large(R"({"kinds": [")" + std::string(201, 'n') + "\"]}", "200 bytes"));
    CHECK(
        too_large(R"({"kinds": [)" + repeated(R"({"area": "4096x4096"},)", 1000) + "{}]}", "too many cells"));
}
