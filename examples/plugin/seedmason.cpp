// The shared library behind seedmason.h.

#include "seedmason.h"

#include "generators.hpp"

#include <array>
#include <cstdlib>
#include <string>
#include <string_view>

namespace plugin {
namespace {

template <class Options, void (*Make)(const Options&, call&)>
void generate(const char* seed, const char* options_text, const char* extras_text, reply& out) {
    if (seed == nullptr) {
        return out.fail({sm::errc::invalid_argument, "there is no seed; give a number or any text"});
    }
    const auto asked = extras_text != nullptr ? sm::from_json<extras>(extras_text) : extras{};
    if (!asked) {
        const sm::error& cause = asked.error();
        const std::string prefix = cause.option.empty() ? "extras" : "extras.";
        return out.fail(
            {cause.code, prefix + (cause.option.empty() ? ": " : "") + cause.message, prefix + cause.option});
    }
    const auto options = options_text != nullptr ? sm::from_json<Options>(options_text) : Options{};
    if (!out.accept(options)) {
        return;
    }
    if (asked->generate) {
        call job{sm::rng{seed}, *asked, out};
        Make(*options, job);
    }
    // Even after a failure, so that an editor can open the file to mend it.
    if (asked->options) {
        out.add("options", json_string(sm::to_json(*options)));
    }
}

template <class Options>
std::string describe() {
    std::string presets;
    for (const sm::preset<Options>& preset : sm::presets<Options>()) {
        presets.append(presets.empty() ? "\"" : ",\"").append(preset.name).append("\":");
        presets += sm::to_json(preset.make());
    }
    return R"({"schema":)" + sm::json_schema<Options>() + R"(,"extras":)" + sm::json_schema<extras>() +
           R"(,"presets":{)" + presets + "}}";
}

struct generator {
    std::string_view name;
    void (*generate)(const char* seed, const char* options, const char* extras, reply& out);
    std::string (*describe)();
};

constexpr std::array<generator, 9> generators{{
    {"staircase", generate<sm::staircase_options, make_staircase>, describe<sm::staircase_options>},
    {"room_map", generate<sm::room_map_options, make_room_map>, describe<sm::room_map_options>},
    {"board", generate<sm::board_options, make_board>, describe<sm::board_options>},
    {"cave", generate<sm::cave_options, make_cave>, describe<sm::cave_options>},
    {"dungeon", generate<sm::dungeon_options, make_dungeon>, describe<sm::dungeon_options>},
    {"pack_all", generate<sm::packing_options, make_packing<true>>, describe<sm::packing_options>},
    {"pack_best", generate<sm::packing_options, make_packing<false>>, describe<sm::packing_options>},
    {"tiling", generate<sm::tiling_options, make_tiling>, describe<sm::tiling_options>},
    {"puzzle", generate<sm::puzzle_options, make_puzzle>, describe<sm::puzzle_options>},
}};

sm::result<generator> find_generator(std::string_view name) {
    for (const generator& each : generators) {
        if (each.name == name) {
            return each;
        }
    }
    return sm::error{
        sm::errc::not_found,
        "no generator is called \"" + std::string{name.substr(0, 40)} +
            "\"; use staircase, room_map, board, cave, dungeon, pack_all, pack_best, tiling or puzzle"};
}

/// Hands the host the reply that `use(generator, reply)` fills.
template <class Use>
char* answer(const char* name, Use use) {
#if defined(__cpp_exceptions)
    try
#endif
    {
        reply out;
        if (const auto found = find_generator(name != nullptr ? name : ""); out.accept(found)) {
            use(*found, out);
        }
        return out.joined();
    }
#if defined(__cpp_exceptions)
    catch (const std::exception&) {
        return nullptr; // Memory ran out, and no exception may cross a C interface.
    }
#endif
}

} // namespace
} // namespace plugin

char* seedmason_generate(const char* generator, const char* seed, const char* options, const char* extras) {
    return plugin::answer(generator, [&](const plugin::generator& found, plugin::reply& out) {
        found.generate(seed, options, extras, out);
    });
}

char* seedmason_describe(const char* generator) {
    return plugin::answer(generator, [](const plugin::generator& found, plugin::reply& out) {
        out.add("result", found.describe());
    });
}

void seedmason_free(char* reply) {
    std::free(reply);
}
