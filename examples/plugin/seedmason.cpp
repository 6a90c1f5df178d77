// The shared library behind seedmason.h.

#include "seedmason.h"

#include "generators.hpp"

#include <array>
#include <cstdlib>
#include <string>
#include <string_view>

namespace plugin {
namespace {

/// `own` is the generator's own extras, with spaces between them. Any other must keep its default.
sm::result<extras> read_extras(const char* text, const std::string& own) {
    const auto asked = text != nullptr ? sm::from_json<extras>(text) : extras{};
    if (!asked) {
        const sm::error& cause = asked.error();
        const std::string prefix = cause.option.empty() ? "extras" : "extras.";
        return sm::error{cause.code, prefix + (cause.option.empty() ? ": " : "") + cause.message,
                         prefix + cause.option};
    }
    const std::string known = " options generate microseconds " + own + ' ';
    std::string stray;
    sm::for_each_option<extras>([&](const auto& extra) {
        const bool is_changed = (*asked).*extra.member != extras{}.*extra.member;
        if (is_changed && known.find(' ' + std::string{extra.name} + ' ') == std::string::npos) {
            stray = "extras." + std::string{extra.name};
        }
    });
    if (!stray.empty()) {
        return sm::error{sm::errc::invalid_argument, stray + ": this generator has no such extra; remove it",
                         stray};
    }
    return *asked;
}

template <class Options, void (*Make)(const Options&, call&)>
void generate(const char* seed, const char* options_text, const extras& asked, reply& out) {
    if (seed == nullptr) {
        return out.fail({sm::errc::invalid_argument, "there is no seed; give a number or any text"});
    }
    const auto options = options_text != nullptr ? sm::from_json<Options>(options_text) : Options{};
    if (!out.accept(options)) {
        return;
    }
    if (asked.generate) {
        call job{sm::rng{seed}, asked, out};
        Make(*options, job);
    }
    // Even after a failure, so that an editor can open the file to mend it.
    if (asked.options) {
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
    void (*generate)(const char* seed, const char* options, const extras& asked, reply& out);
    std::string (*describe)();
    const char* own_extras;
};

template <class Options, void (*Make)(const Options&, call&)>
constexpr generator entry(std::string_view name, const char* own_extras = "") {
    return {name, generate<Options, Make>, describe<Options>, own_extras};
}

constexpr std::array generators{
    entry<sm::staircase_options, make_staircase>("staircase", "text svg snapshot first_row rows"),
    entry<sm::room_map_options, make_room_map>("room_map", "text svg snapshot climb path"),
    entry<sm::board_options, make_board>("board", "text svg snapshot tiled exit_steps"),
    entry<sm::cave_options, make_cave>("cave"),
    entry<sm::dungeon_options, make_dungeon>("dungeon"),
    entry<sm::packing_options, make_packing<true>>("pack_all", "text svg random_items"),
    entry<sm::packing_options, make_packing<false>>("pack_best", "text svg random_items"),
    entry<sm::tiling_options, make_tiling>("tiling", "text svg"),
    entry<sm::puzzle_options, make_puzzle>("puzzle", "text svg"),
};

sm::result<generator> find_generator(std::string_view name) {
    std::string names;
    for (const generator& each : generators) {
        if (each.name == name) {
            return each;
        }
        names.append(names.empty() ? "" : ", ").append(each.name);
    }
    return sm::error{sm::errc::not_found, "no generator is called \"" + std::string{name.substr(0, 40)} +
                                              "\"; use one of " + names};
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
        if (const auto asked = plugin::read_extras(extras, found.own_extras); out.accept(asked)) {
            found.generate(seed, options, *asked, out);
        }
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
