#pragma once

/// Options, results and snapshots as JSON. It needs nlohmann-json, and no other header includes it.
///
///     auto plan = sm::from_json<sm::room_map_options>(R"({"preset": "deckbuilder", "layers": 12})");
///     auto map = plan ? sm::generate_room_map(*plan, sm::rng{42}) : plan.error();
///     std::string for_the_game = map ? sm::to_json(*map) : sm::to_json(map.error());
///     std::string save = map ? sm::to_json(map->snapshot()) : "";
///
/// It needs no exceptions. docs/json.md gives the formats.

#include "describe.hpp"
#include "json/detail/read_structs.hpp"
#include "json/detail/schema.hpp"
#include "json/detail/snapshots.hpp"
#include "json/detail/write_options.hpp"
#include "json/results.hpp"

#include <string>
#include <string_view>
#include <type_traits>

namespace seedmason {

/// Reads options, or a snapshot. Options that the text leaves out are those of its preset, or the defaults.
///
/// Comments, trailing commas, a byte order mark, line ends and `3.0` for 3 make no difference. Each value is
/// judged alone; whether they go together is for the generator, or `restore`, to say.
///
/// Fails with `errc::invalid_text` for text that is not JSON, `errc::too_large` past a limit,
/// `errc::invalid_argument` for a wrong key or value, and `errc::invalid_snapshot`. The error's `option` is
/// the path in the file, and its message starts with that.
template <class T>
result<T> from_json(std::string_view text) {
    T value{};
    result<void> outcome;
    if constexpr (detail::is_snapshot<T>) {
        outcome = detail::read_snapshot(text, value);
    } else {
        outcome = detail::read_options(text, value);
    }
    if (outcome) {
        return value;
    }
    const error& cause = outcome.error();
    return detail::refuse(cause.code, cause.option, cause.option, cause.option.empty() ? "" : ": ",
                          cause.message);
}

/// Writes a snapshot, or a file of options that `from_json` reads back. Defaults are left out of that.
///
/// Options with no effect are left out too, and a name's bytes that are not UTF-8 become U+FFFD. `from_json`
/// refuses a value that is out of range or past its limits, such as a name of over 200 bytes.
template <class T, class = std::enable_if_t<is_described<T> || detail::is_snapshot<T>>>
std::string to_json(const T& value) {
    if constexpr (detail::is_snapshot<T>) {
        return detail::write_snapshot(value);
    } else {
        return detail::laid_out(detail::write_value(value, T{}, {})) + '\n';
    }
}

/// The JSON Schema of a file of `Options`, with which an editor completes and checks it.
template <class Options>
std::string json_schema() {
    detail::json_value structs = detail::json_value::object();
    detail::json_value schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                              {"type", "object"}};
    schema.update(detail::define_struct<Options>(structs));
    schema["properties"]["$schema"] = {{"description", "Where an editor finds this schema"},
                                       {"type", "string"}};
    schema["$defs"] = std::move(structs);
    return detail::laid_out(schema) + '\n';
}

} // namespace seedmason
