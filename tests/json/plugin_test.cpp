#include "../support/test.hpp"

#include "../../examples/plugin/seedmason.cpp"

namespace {

nlohmann::json taken(char* reply) {
    REQUIRE(reply != nullptr);
    const std::string text = reply;
    seedmason_free(reply);
    return nlohmann::json::parse(text);
}

nlohmann::json ask(const char* generator, const char* options = nullptr, const char* extras = nullptr) {
    return taken(seedmason_generate(generator, "42", options, extras));
}

const std::array generators{"staircase", "room_map",  "board",  "cave",  "dungeon",
                            "pack_all",  "pack_best", "tiling", "puzzle"};

} // namespace

TEST_CASE("The plugin runs each generator's defaults and presets, with their pictures") {
    const char* extras = R"({"options": true, "text": true, "svg": true})";
    for (const char* generator : generators) {
        INFO(generator);
        const nlohmann::json about = taken(seedmason_describe(generator)).at("result");
        CHECK(about.at("schema").at("type") == "object");
        CHECK(ask(generator).contains("result"));
        for (const auto& preset : about.at("presets").items()) {
            const nlohmann::json reply =
                ask(generator, nlohmann::json{{"preset", preset.key()}}.dump().c_str(), extras);
            INFO(preset.key() << reply.value("error", nlohmann::json{}));
            CHECK(reply.at("result") == ask(generator, preset.value().dump().c_str()).at("result"));
            CHECK(nlohmann::json::parse(reply.at("options").get<std::string>()) == preset.value());
            CHECK(reply.at("svg").get<std::string>().substr(0, 4) == "<svg");
            CHECK(reply.contains("text"));
        }
    }
}

TEST_CASE("The plugin answers each extra that a generator has, and refuses the others") {
    const auto takers = [](const std::string& extra, const std::string& value) {
        const std::string extras = "{\"" + extra + "\": " + value + '}';
        std::string names;
        for (const char* generator : generators) {
            const nlohmann::json reply = ask(generator, nullptr, extras.c_str());
            if (reply.contains("error")) {
                CHECK(reply["error"].at("option") == "extras." + extra);
            } else {
                CHECK((value != "true" || reply.contains(extra)));
                names.append(names.empty() ? "" : " ").append(generator);
            }
        }
        return names;
    };
    CHECK(takers("svg", "true") == "staircase room_map board pack_all pack_best tiling puzzle");
    CHECK(takers("text", "true") == takers("svg", "true"));
    CHECK(takers("snapshot", "true") == "staircase room_map board");
    CHECK(takers("tiled", "true") == "board");
    CHECK(takers("exit_steps", "true") == "board");
    CHECK(takers("rows", "5") == "staircase");
    CHECK(takers("first_row", "5") == "staircase");
    CHECK(takers("climb", R"("plus_x")") == "room_map");
    CHECK(takers("path", "[0]") == "room_map");
    CHECK(takers("random_items", "1") == "pack_all pack_best");
    CHECK(ask("cave", nullptr, R"({"svg": false})").contains("result"));
}

TEST_CASE("The plugin gives what C++ gives") {
    const auto map = sm::generate_room_map(sm::deckbuilder_map_options(), sm::rng{42});
    const nlohmann::json reply =
        ask("room_map", R"({"preset": "deckbuilder"})", R"({"snapshot": true, "path": [1], "text": true})");
    CHECK(reply.at("result") == nlohmann::json::parse(sm::to_json(*map)));
    CHECK(*sm::room_map::restore(*sm::from_json<sm::room_map_snapshot>(reply.at("snapshot").dump())) == *map);
    sm::room_progress run{*map};
    REQUIRE(run.move_to(1));
    CHECK(reply.at("text") == sm::to_text(run));

    const nlohmann::json whole = ask("staircase", nullptr, R"({"rows": 100})").at("result").at("bricks");
    const nlohmann::json part =
        ask("staircase", nullptr, R"({"first_row": 98.0, "rows": 2})").at("result").at("bricks");
    CHECK(part == nlohmann::json{whole.at(98), whole.at(99)});
}

TEST_CASE("The plugin measures, adds items and reads options for an editor") {
    CHECK(ask("board", R"({"kinds": []})", R"({"exit_steps": true})").at("exit_steps") == 14);
    CHECK(ask("cave", R"({"columns": 5000})", R"({"generate": false})") == nlohmann::json::object());
    for (const char* generator : generators) {
        const nlohmann::json timed = ask(generator, nullptr, R"({"microseconds": true})");
        CHECK(timed.at("microseconds") > 0);
        CHECK(timed.at("result") == ask(generator).at("result"));
    }
    const nlohmann::json packed = ask("pack_best", R"({"items": ["##/#."]})", R"({"random_items": 3})");
    CHECK(packed.at("items").size() == 4);
    CHECK(packed["items"][0] ==
          nlohmann::json::parse(R"({"label": "A", "shape": ["##", "#."], "value": 1})"));
    CHECK(ask("pack_all", nullptr, R"({"random_items": 2001})").at("error").at("option") ==
          "extras.random_items");
    CHECK(taken(seedmason_describe("cave")).at("result").at("extras").at("properties").contains("svg"));
}

TEST_CASE("The plugin answers bad input with an error, and no result") {
    const auto blamed = [](const nlohmann::json& reply) {
        CHECK(reply.size() == 1);
        return reply.at("error").at("code").get<std::string>() + ' ' +
               reply.at("error").at("option").get<std::string>();
    };
    CHECK(blamed(ask(nullptr)) == "not_found ");
    CHECK(blamed(ask("caf\xe9")) == "not_found ");
    CHECK(blamed(taken(seedmason_describe("maze"))) == "not_found ");
    CHECK(blamed(taken(seedmason_generate("board", nullptr, nullptr, nullptr))) == "invalid_argument ");
    CHECK(blamed(ask("board", "")) == "invalid_text ");
    CHECK(blamed(ask("board", "{\"caf\xe9\": 1}")) == "invalid_text ");
    CHECK(blamed(ask("board", R"({"colums": 3})", R"({"svg": true})")) == "invalid_argument colums");
    CHECK(blamed(ask("board", nullptr, R"({"png": true})")) == "invalid_argument extras.png");
    CHECK(blamed(ask("board", nullptr, "svg")) == "invalid_text extras");
    CHECK(blamed(ask("room_map", nullptr, R"({"path": [999999]})")).find(" extras.path") !=
          std::string::npos);
    CHECK(blamed(ask("staircase", nullptr, R"({"rows": 2000000000})")) == "too_large extras.rows");
    CHECK(blamed(ask("staircase", nullptr, R"({"first_row": 8000000000000000000})")) ==
          "too_large extras.first_row");
    CHECK(blamed(ask("staircase", R"({"columns": 1000000})", R"({"text": true})")) ==
          "too_large extras.text");
    CHECK(ask("cave", R"({"columns": 5000.0})", R"({"options": true})").at("options") ==
          "{\n  \"columns\": 5000\n}\n");
    seedmason_free(nullptr);
}
