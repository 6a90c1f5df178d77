#pragma once

// The `json_form` of described structs.

#include "geometry.hpp"
#include "values.hpp"

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace seedmason::detail {

template <class Option>
using form_of = json_form<typename std::decay_t<Option>::value_type>;

template <class Struct, std::size_t Index>
using option_type = typename std::decay_t<decltype(std::get<Index>(description<Struct>.parts))>::value_type;

template <class Struct, class Option>
result<void> read_option(const json_value& from, Struct& options, const Option& option,
                         json_reading reading) {
    return form_of<Option>::read(from, options.*option.member, {option, reading.cells_left});
}

template <class Value>
inline constexpr bool is_described_struct = std::is_class_v<Value>&& is_described<Value>;

/// What a file must say to turn `base` into `value`. A struct is read over its base, and all else replaces
/// it.
template <class Value>
json_value write_over(const Value& value, [[maybe_unused]] const Value& base, const option_info& info) {
    if constexpr (is_described_struct<Value>) {
        return json_form<Value>::write(value, info, base);
    } else {
        return json_form<Value>::write(value, info);
    }
}

template <class Value>
json_value write_over(const std::optional<Value>& value, const std::optional<Value>& base,
                      const option_info& info) {
    return value && base ? write_over(*value, *base, info)
                         : json_form<std::optional<Value>>::write(value, info);
}

template <class Struct>
struct json_form<Struct, std::enable_if_t<is_described_struct<Struct>>> {
    static constexpr const auto& first = std::get<0>(description<Struct>.parts);
    using first_type = option_type<Struct, 0>;

    /// A name, a choice or a shape can stand for the whole struct: `"exit": "farthest"`.
    static constexpr bool has_short_form = std::is_same_v<first_type, std::string> ||
                                           std::is_enum_v<first_type> ||
                                           std::is_same_v<first_type, polyomino>;

    /// Changes the options that `from` gives, and keeps the rest.
    static result<void> read(const json_value& from, Struct& options, json_reading reading) {
        if (has_short_form && (from.is_string() || from.is_array())) {
            const result<void> outcome = read_option(from, options, first, reading);
            return outcome ? check_presence({{first.name, from}}, options) : outcome;
        }
        if (!from.is_object()) {
            return expected("options between { and }", from);
        }
        result<void> outcome =
            from.contains("preset") ? read_preset(from["preset"], options) : result<void>{};
        for (auto given = from.begin(); outcome && given != from.end(); ++given) {
            outcome = inside(given.key(), read_key(given.key(), *given, options, reading));
        }
        return outcome ? check_presence(from, options) : outcome;
    }

    /// Leaves out the options that are as in `base`, or have no effect.
    static json_value write(const Struct& options, const option_info& /*info*/,
                            const Struct& base = Struct{}) {
        json_value written = json_value::object();
        for_each_option<Struct>([&](const auto& option) {
            json_value value = write_over(options.*option.member, base.*option.member, option);
            const bool differs = value != write_over(base.*option.member, base.*option.member, option);
            if ((differs || option.is_required) && !disabled_by(options, option)) {
                written[std::string{option.name}] = std::move(value);
            }
        });
        return written;
    }

    static json_value schema(const option_info& /*info*/, json_value& structs) {
        json_value definition = define(structs);
        structs[std::string{description<Struct>.name}] = std::move(definition);
        json_value schema = schema_of("struct", has_short_form ? "object string array" : "object");
        schema["$ref"] = concat("#/$defs/", description<Struct>.name);
        if (has_short_form) {
            schema["if"] = {{"type", words_of("string array")}};
            schema["then"] = json_form<first_type>::schema(first, structs);
        }
        return schema;
    }

    /// The schema of the struct's keys. Adds the structs that it holds to `structs`.
    static json_value define(json_value& structs) {
        const Struct defaults{};
        json_value definition{{"title", description<Struct>.name}, {"additionalProperties", false}};
        if (!preset_names().empty()) {
            definition["properties"]["preset"] = {{"description", "Ready-made options to start from"},
                                                  {"enum", preset_names()}};
        }
        for_each_option<Struct>([&](const auto& option) {
            const std::string name{option.name};
            json_value schema{{"description", option.help},
                              {"default", form_of<decltype(option)>::write(defaults.*option.member, option)}};
            schema.update(form_of<decltype(option)>::schema(option, structs));
            if (!option.when.empty()) {
                schema["x-when"] = words_of(option.when);
                definition["dependentSchemas"][name]["properties"][std::string{first.name}]["enum"] =
                    schema["x-when"];
            }
            for (const std::string_view other : words_of(option.replaced)) {
                schema["x-unless"].push_back(other);
                definition["dependentSchemas"][name]["properties"][std::string{other}]["enum"] = {
                    nullptr, false, json_value::array()};
            }
            if (option.is_required && option.when.empty()) {
                definition["required"].push_back(name);
            } else if (option.is_required) {
                json_value is_chosen = definition["dependentSchemas"][name];
                is_chosen["required"] = words_of(first.name);
                definition["allOf"].push_back({{"if", is_chosen}, {"then", {{"required", words_of(name)}}}});
            }
            definition["properties"][name] = std::move(schema);
        });
        return definition;
    }

private:
    static std::vector<std::string_view> preset_names() {
        std::vector<std::string_view> names;
        for (const preset<Struct>& each : presets<Struct>()) {
            names.push_back(each.name);
        }
        return names;
    }

    static result<void> read_preset(const json_value& from, Struct& options) {
        if (preset_names().empty()) {
            return {};
        }
        const result<std::size_t> index = read_choice(from, preset_names());
        if (!index) {
            return inside("preset", index.error());
        }
        options = presets<Struct>()[*index].make();
        return {};
    }

    static result<void> read_key(std::string_view key, const json_value& from, Struct& options,
                                 json_reading reading) {
        std::optional<result<void>> outcome;
        for_each_option<Struct>([&](const auto& option) {
            if (option.name == key) {
                outcome = read_option(from, options, option, reading);
            }
        });
        if (outcome || (key == "preset" && !preset_names().empty())) {
            return outcome.value_or(result<void>{});
        }
        std::vector<std::string_view> keys;
        if (!preset_names().empty()) {
            keys.emplace_back("preset");
        }
        for_each_option<Struct>([&](const option_info& option) { keys.push_back(option.name); });
        return no_such_option(key, keys);
    }

    /// Refuses an option that is given to no effect, or is needed and not given.
    static result<void> check_presence(const json_value& from, const Struct& options) {
        audit checks;
        for_each_option<Struct>([&](const option_info& option) {
            const bool given = from.contains(std::string{option.name});
            if (!given && !option.is_required) {
                return;
            }
            const std::optional<std::string_view> culprit = disabled_by(options, option);
            if (culprit == first.name && !option.when.empty()) {
                checks.require(!given, errc::invalid_argument, option.name, "it has no effect unless ",
                               first.name, " is one of ", one_line(words_of(option.when)),
                               "; remove it, or change ", first.name);
            } else if (culprit) {
                checks.require(!given, errc::invalid_argument, option.name, "it has no effect while ",
                               *culprit, " is set, here or by the preset; change ", *culprit,
                               " instead, or turn it off with null (false for a switch, [] for a list)");
            } else {
                checks.require(given, errc::invalid_argument, option.name, "it is missing; add it (",
                               option.help, ')');
            }
        });
        return checks.verdict();
    }
};

} // namespace seedmason::detail
