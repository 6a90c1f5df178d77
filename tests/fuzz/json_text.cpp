// Any bytes go to the readers. Files made from a schema, with odd values in them, go through the plugin too.

#include "../json/files.hpp"
#include "fuzz.hpp"

#include "../../examples/plugin/seedmason.cpp"

#include <map>

namespace {

using json = nlohmann::ordered_json;

json taken(char* reply) {
    fuzz::require(reply != nullptr && json::accept(reply), "a reply is JSON");
    json parsed = json::parse(reply);
    seedmason_free(reply);
    return parsed;
}

template <class Options>
void check_options_text(std::string_view text) {
    const auto options = sm::from_json<Options>(text);
    if (!options) {
        fuzz::require(options.error().message.rfind(options.error().option, 0) == 0,
                      "a message starts with its path");
        return;
    }
    const std::string written = sm::to_json(*options);
    const auto back = sm::from_json<Options>(written);
    fuzz::require(back && sm::to_json(*back) == written, "options read back: " + written);
}

const json& pick(fuzz::input& data, const json& values) {
    return *std::next(values.begin(), data.ConsumeIntegralInRange(0, static_cast<int>(values.size()) - 1));
}

json made_from(fuzz::input& data, const json& schema, const json& root) {
    static const json samples = json::parse(R"({
        "boolean": [true, false], "fraction": [0, 0.1, 0.5, 1, 1e-300], "limit": [0, 1, 2, 3, "unlimited"],
        "integer": [0, 1, 2, 3, 4, 5, 7.0, 12, 30, -1, 2147483647, -2147483648],
        "layer": [0, 1, 3, -1, -2, "middle", 2147483647, -2147483648],
        "name": ["wall", "food", "shop", "rest", "elite", "key", "", "\u0000<é"],
        "range": [0, 1, 3, [0, 2], [2, 6], "1 or more", "at most 4", 2147483647],
        "point": [[0, 0], [3, 2], [40, 40], [-1, 0], [2147483647, -2147483648]],
        "mask": ["8x8", "6x6", "1x1", ".", "#.#", "##/#."], "shape": ["#", "##", "##/#.", "3x2", "33x1"],
        "level": ["8x8", ".", "..#../.....", {"rows": "ab/bb", "floor_symbols": "b"}],
        "other": [null, {}, [], [["a", 1], ["b", 2]], {"add": ["wall"]}]})");
    const std::string type = schema.value("x-type", "struct");
    if (data.ConsumeIntegral<std::uint8_t>() >= 248) {
        return pick(data, pick(data, samples));
    }
    if (schema.contains("enum") || samples.contains(type)) {
        return pick(data, schema.contains("enum") ? schema["enum"] : samples[type]);
    }
    const bool is_list = type == "list" && data.ConsumeBool();
    json made = is_list ? json::array() : json::object();
    for (int count = data.ConsumeIntegralInRange(0, 4); count > 0; --count) {
        if (is_list) {
            made.push_back(made_from(data, schema["items"], root));
        } else if (type == "list") {
            const std::string name = pick(data, samples["name"]);
            made[name] = made_from(data, schema["items"], root);
        } else {
            const json& keys =
                (schema.contains("$ref")
                     ? root["$defs"][schema["$ref"].get<std::string>().substr(sizeof "#/$defs")]
                     : schema)["properties"];
            const auto key =
                std::next(keys.begin(), data.ConsumeIntegralInRange(0, static_cast<int>(keys.size()) - 1));
            made[key.key()] = key.key() == "$schema" ? json("") : made_from(data, *key, root);
        }
    }
    return made;
}

void check_every_reader(std::string_view text) {
    json_files::for_each_format([&](const char* /*name*/, const auto& defaults) {
        check_options_text<std::decay_t<decltype(defaults)>>(text);
    });
    if (const auto saved = sm::from_json<sm::board_snapshot>(text)) {
        fuzz::require(sm::from_json<sm::board_snapshot>(sm::to_json(*saved)).has_value(),
                      "a snapshot reads back");
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    if (data.ConsumeBool()) {
        check_every_reader(data.ConsumeRemainingBytesAsString());
        return 0;
    }
    const char* generator = data.PickValueInArray(
        {"staircase", "room_map", "board", "cave", "dungeon", "pack_all", "pack_best", "tiling", "puzzle"});
    static std::map<std::string, json> schemas;
    json& schema = schemas[generator];
    if (schema.is_null()) {
        schema = taken(seedmason_describe(generator))["result"]["schema"];
    }
    json options = made_from(data, schema, schema);
    if (options.is_object() && schema["properties"].contains("max_steps")) {
        options["max_steps"] = 20'000;
    }
    std::string text = options.dump();
    if (data.ConsumeBool()) {
        text[data.ConsumeIntegralInRange<std::size_t>(0, text.size() - 1)] = data.ConsumeIntegral<char>();
        check_every_reader(text);
        return 0;
    }
    check_every_reader(text);
    json extras = json::object();
    for (const char* extra : {"svg", "text", "tiled", "snapshot"}) {
        const std::string_view own = plugin::find_generator(generator)->own_extras;
        extras[extra] = data.ConsumeBool() && own.find(extra) != std::string_view::npos;
    }
    const json reply = taken(seedmason_generate(generator, "1", text.c_str(), extras.dump().c_str()));
    fuzz::require(reply.contains("result") || !options.is_object() || options.contains("") ||
                      !reply["error"]["option"].get<std::string>().empty() ||
                      reply["error"]["code"] == "impossible" || reply["error"]["code"] == "out_of_steps",
                  "a refusal names its option: " + text + reply.dump());
    return 0;
}
