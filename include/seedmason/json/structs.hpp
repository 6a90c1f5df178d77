#pragma once

// The `json_form` of described structs, and of lists.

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

template <class Struct>
struct json_form<Struct, std::enable_if_t<std::is_class_v<Struct> && is_described<Struct>>> {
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

    /// Leaves out the options that have their default, or no effect.
    static json_value write(const Struct& options, const option_info& /*info*/) {
        const Struct defaults{};
        json_value written = json_value::object();
        for_each_option<Struct>([&](const auto& option) {
            json_value value = form_of<decltype(option)>::write(options.*option.member, option);
            const bool differs = value != form_of<decltype(option)>::write(defaults.*option.member, option);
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
                definition["allOf"].push_back(
                    {{"if", definition["dependentSchemas"][name]}, {"then", {{"required", words_of(name)}}}});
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
        std::vector<std::string_view> keys(preset_names().empty() ? 0 : 1, "preset");
        for_each_option<Struct>([&](const option_info& option) { keys.push_back(option.name); });
        return fail(errc::invalid_argument, "there is no such option; did you mean \"",
                    nearest_name(key, keys), "\"?");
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
                               *culprit, " is set, here or by the preset; remove one of them");
            } else {
                checks.require(given, errc::invalid_argument, option.name, "it is missing; add it (",
                               option.help, ')');
            }
        });
        return checks.verdict();
    }
};

/// Whether a list's entries are structs that start with a name.
template <class Entry>
constexpr bool is_named() {
    if constexpr (std::is_class_v<Entry> && is_described<Entry>) {
        return std::is_same_v<option_type<Entry, 0>, std::string>;
    } else {
        return false;
    }
}

/// An array replaces the list. An object changes it: by name where entries have one, and else by "add".
template <class Entry>
struct json_form<std::vector<Entry>> {
    /// One name or one number can stand for a list of one.
    static constexpr bool has_short_form = std::is_integral_v<Entry> || std::is_same_v<Entry, std::string>;

    static result<void> read(const json_value& from, std::vector<Entry>& list, json_reading reading) {
        if (from.is_array() || (has_short_form && (from.is_string() || from.is_number()))) {
            list.clear();
            return append(from, list, reading);
        }
        if constexpr (is_named<Entry>()) {
            result<void> outcome =
                from.is_object() ? result<void>{} : expected("a list between [ and ]", from);
            for (auto given = from.begin(); outcome && given != from.end(); ++given) {
                outcome = inside(given.key(), change_entry(given.key(), *given, list, reading));
            }
            return outcome;
        } else {
            const bool adds = from.size() == 1 && from.contains("add") && from["add"].is_array();
            return adds ? inside("add", append(from["add"], list, reading))
                        : expected("a list between [ and ]", from);
        }
    }

    static json_value write(const std::vector<Entry>& list, const option_info& info) {
        json_value written = json_value::array();
        for (const Entry& entry : list) {
            written.push_back(json_form<Entry>::write(entry, info));
        }
        return written;
    }

    static json_value schema(const option_info& info, json_value& structs) {
        const json_value entry = json_form<Entry>::schema(info, structs);
        json_value schema =
            schema_of("list", has_short_form ? "array object string integer" : "array object");
        schema["items"] = entry;
        if constexpr (is_named<Entry>()) {
            const auto& second = std::get<1>(description<Entry>.parts);
            schema["additionalProperties"] = {{"if", {{"type", words_of("object null")}}},
                                              {"then", {{"$ref", entry["$ref"]}}},
                                              {"else", form_of<decltype(second)>::schema(second, structs)}};
        } else {
            schema["properties"]["add"] = {{"type", "array"}, {"items", entry}};
            schema.update({{"required", words_of("add")}, {"additionalProperties", false}});
        }
        if (has_short_form) {
            schema.update({{"if", {{"type", words_of("string integer")}}}, {"then", entry}});
        }
        return schema;
    }

private:
    static result<void> append(const json_value& from, std::vector<Entry>& list, json_reading reading) {
        std::size_t index = 0;
        for (const json_value& entry : from) {
            if (result<void> outcome = json_form<Entry>::read(entry, list.emplace_back(), reading);
                !outcome) {
                return from.is_array() ? inside(concat('[', index, ']'), outcome) : outcome;
            }
            ++index;
        }
        return {};
    }

    /// A new name adds an entry, and null removes one. A value that is no object is the second option.
    static result<void> change_entry(const std::string& name, const json_value& from,
                                     std::vector<Entry>& list, json_reading reading) {
        constexpr auto name_member = json_form<Entry>::first.member;
        const auto found = std::find_if(list.begin(), list.end(),
                                        [&](const Entry& entry) { return entry.*name_member == name; });
        if (from.is_null()) {
            if (found == list.end()) {
                return fail(errc::invalid_argument, "nothing has this name, so it cannot be removed");
            }
            list.erase(found);
            return {};
        }
        Entry& entry = found == list.end() ? list.emplace_back() : *found;
        entry.*name_member = name;
        const std::string_view second = std::get<1>(description<Entry>.parts).name;
        return json_form<Entry>::read(from.is_object() ? from : json_value{{second, from}}, entry, reading);
    }
};

/// Lays a value out as a person would: on one line where it fits, and a drawing's rows one under another.
inline std::string laid_out(const json_value& value, std::size_t indent = 0) {
    if (!value.is_structured() || value.empty()) {
        return one_line(value);
    }
    bool breaks = indent == 0;
    std::size_t width = indent;
    std::vector<std::string> parts;
    for (const auto& part : value.items()) {
        parts.push_back((value.is_object() ? one_line(part.key()) + ": " : "") +
                        laid_out(part.value(), indent + 2));
        const bool is_row = value.is_array() && value.size() > 1 && part.value().is_string() &&
                            text_of(part.value()).find_first_not_of("#.") == std::string_view::npos;
        width += parts.back().size() + 2;
        breaks = breaks || is_row || width > 90 || parts.back().find('\n') != std::string::npos;
    }
    const std::string margin = breaks ? '\n' + std::string(indent, ' ') : "";
    std::string text = value.is_object() ? "{" : "[";
    for (const std::string& part : parts) {
        text += concat(&part == parts.data() ? "" : breaks ? "," : ", ", margin, breaks ? "  " : "", part);
    }
    return text + margin + (value.is_object() ? '}' : ']');
}

} // namespace seedmason::detail
