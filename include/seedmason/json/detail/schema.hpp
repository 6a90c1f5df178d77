#pragma once

// The JSON Schema of each type of option. `structs` gathers the definitions of the structs that it names.

#include "shorthand.hpp"
#include "write_options.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

template <class Value>
json_value schema_of(const option_info& info, json_value& structs);

/// The schema of a value of JSON's `types`, with `more` keys. `control` tells an editor what to show for it.
inline json_value typed(std::string_view control, std::string_view types,
                        const json_value& more = json_value::object()) {
    json_value schema{{"x-type", control}, {"type", words_of(types)}};
    schema.update(more);
    return schema;
}

inline json_value integer_schema(notation written, int least) {
    json_value schema = typed("integer", "integer");
    if (written == notation::layer) {
        schema = typed("layer", "integer string",
                       {{"pattern", "^(first|middle|last)$"}, {"examples", words_of("first middle last")}});
    } else if (written == notation::limit) {
        schema = typed("limit", "integer string",
                       {{"pattern", "^unlimited$"}, {"examples", words_of("unlimited")}});
    }
    if (least != INT_MIN) {
        schema["minimum"] = least;
    }
    return schema;
}

inline json_value point_schema(const json_value& number) {
    json_value schema = typed("point", "array object", {{"items", number}, {"minItems", 2}, {"maxItems", 2}});
    schema.update({{"additionalProperties", number}, {"required", words_of("x y")}, {"maxProperties", 2}});
    return schema;
}

inline json_value range_schema(int least) {
    const char* text = R"(^ *(\d+( *(to|-|\.\.|\u2013) *\d+)?|\d+ *(or more|\+)|at (least|most) *\d+) *$)";
    json_value schema = typed("range", "integer array string", {{"pattern", text}, {"minimum", least}});
    schema["items"] = integer_schema(notation::limit, least);
    schema.update({{"contains", {{"type", "integer"}}}, {"minItems", 1}, {"maxItems", 2}});
    return schema;
}

inline json_value drawing_schema(std::string_view control, notation written) {
    const json_value text{{"type", "string"}};
    json_value schema = typed(control, "array string", {{"items", text}, {"minItems", 1}, {"minLength", 1}});
    if (written == notation::level_text) {
        schema["properties"] = {{"rows", json_value(schema)}, {"floor_symbols", text}};
        schema.update(typed("level", "array string object"));
        schema.update({{"required", words_of("rows floor_symbols")}, {"additionalProperties", false}});
    }
    return schema;
}

inline json_value optional_schema(json_value schema, notation written) {
    schema["type"].push_back("null");
    if (schema.contains("enum")) {
        schema["enum"].push_back(nullptr);
    }
    if (written == notation::random_if_unset) {
        schema["type"].push_back("string");
        schema.update({{"pattern", "^random$"}, {"examples", words_of("random")}});
    }
    return schema;
}

/// Applies `schema` only to a value of one of JSON's `types`.
inline json_value if_type(std::string_view types, const json_value& schema) {
    return {{"if", {{"type", words_of(types)}}}, {"then", schema}};
}

template <class Entry>
json_value list_schema(const option_info& info, json_value& structs) {
    const json_value entry = schema_of<Entry>(info, structs);
    json_value schema =
        typed("list", one_entry_suffices<Entry> ? "array object string integer" : "array object");
    schema["items"] = entry;
    schema["properties"]["add"] = {{"type", "array"}, {"items", entry}};
    if constexpr (is_named<Entry>()) {
        const auto& second = std::get<1>(description<Entry>.parts);
        json_value& by_name = schema["additionalProperties"] =
            if_type("object null", {{"$ref", entry["$ref"]}});
        by_name["else"] = schema_of<option_type<decltype(second)>>(second, structs);
    } else {
        schema.update({{"required", words_of("add")}, {"additionalProperties", false}});
    }
    if (one_entry_suffices<Entry>) {
        schema.update(if_type("string integer", entry));
    }
    return schema;
}

/// Adds an option's `schema` to its struct's `definition`, with when it is needed and when it has no effect.
inline void define_option(json_value& definition, std::string_view first, const option_info& option,
                          json_value schema) {
    if (!option.when.empty()) {
        schema["x-when"] = words_of(option.when);
        definition["dependentSchemas"][option.name]["properties"][first]["enum"] = schema["x-when"];
    }
    for (const std::string_view other : words_of(option.replaced)) {
        schema["x-unless"].push_back(other);
        const json_value unset{nullptr, false, json_value::array()};
        definition["dependentSchemas"][option.name]["properties"][other]["enum"] = unset;
    }
    if (option.is_required && option.when.empty()) {
        definition["required"].push_back(option.name);
    } else if (option.is_required) {
        json_value is_chosen = definition["dependentSchemas"][option.name];
        is_chosen["required"] = words_of(first);
        definition["allOf"].push_back({{"if", is_chosen}, {"then", {{"required", words_of(option.name)}}}});
    }
    definition["properties"][option.name] = std::move(schema);
}

/// The schema of a struct's keys.
template <class Struct>
json_value define_struct(json_value& structs) {
    const Struct defaults{};
    json_value definition{{"title", description<Struct>.name}, {"additionalProperties", false}};
    if (!presets<Struct>().empty()) {
        definition["properties"]["preset"] = {{"description", "Ready-made options to start from"},
                                              {"enum", preset_names<Struct>()}};
    }
    for_each_option<Struct>([&](const auto& option) {
        json_value schema{{"description", option.help}};
        schema["default"] = write_value(defaults.*option.member, {}, option);
        schema.update(schema_of<option_type<decltype(option)>>(option, structs));
        define_option(definition, first_option<Struct>.name, option, std::move(schema));
    });
    return definition;
}

template <class Struct>
json_value struct_schema(json_value& structs) {
    json_value definition = define_struct<Struct>(structs);
    structs[description<Struct>.name] = std::move(definition);
    json_value schema = typed("struct", first_option_suffices<Struct> ? "object string array" : "object");
    schema["$ref"] = concat("#/$defs/", description<Struct>.name);
    if constexpr (first_option_suffices<Struct>) {
        const auto& first = first_option<Struct>;
        schema.update(if_type("string array", schema_of<option_type<decltype(first)>>(first, structs)));
    }
    return schema;
}

template <class Value>
json_value schema_of([[maybe_unused]] const option_info& info, [[maybe_unused]] json_value& structs) {
    if constexpr (std::is_same_v<Value, bool>) {
        return typed("boolean", "boolean");
    } else if constexpr (std::is_integral_v<Value>) {
        return integer_schema(info.notation, info.least);
    } else if constexpr (std::is_same_v<Value, double>) {
        return typed("fraction", "number", {{"minimum", 0}, {"maximum", 1}});
    } else if constexpr (std::is_same_v<Value, std::string>) {
        return typed("name", "string", {{"maxLength", max_json_name_bytes}});
    } else if constexpr (std::is_enum_v<Value>) {
        return typed("choice", "string", {{"x-enum", description<Value>.name}, {"enum", choices<Value>()}});
    } else if constexpr (std::is_same_v<Value, point>) {
        return point_schema(integer_schema(info.notation, info.least));
    } else if constexpr (std::is_same_v<Value, range>) {
        return range_schema(info.least);
    } else if constexpr (std::is_same_v<Value, cell_mask> || std::is_same_v<Value, polyomino>) {
        return drawing_schema(std::is_same_v<Value, cell_mask> ? "mask" : "shape", info.notation);
    } else if constexpr (is_a<std::optional, Value>) {
        return optional_schema(schema_of<typename Value::value_type>(info, structs), info.notation);
    } else if constexpr (is_a<std::vector, Value>) {
        return list_schema<typename Value::value_type>(info, structs);
    } else {
        return struct_schema<Value>(structs);
    }
}

} // namespace seedmason::detail
