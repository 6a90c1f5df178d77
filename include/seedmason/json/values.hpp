#pragma once

// How each type of option is written in a file. A `json_form` reads it, writes it and gives its schema.

#include "../describe/description.hpp"
#include "../room_map/options.hpp"
#include "parse.hpp"
#include "words.hpp"

#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

template <class Value, class = void>
struct json_form;

/// What reading a value needs to know besides its text.
struct json_reading {
    const option_info& info;
    std::int64_t& cells_left; ///< For all the masks of a file, since a few bytes can ask for a large one.
};

/// Adds `step` to the front of a failure's path, as the reader returns from it.
inline result<void> inside(std::string_view step, result<void> outcome) {
    if (outcome) {
        return outcome;
    }
    const error& cause = outcome.error();
    const bool joined = cause.option.empty() || cause.option[0] == '[';
    return error{cause.code, cause.message, concat(step, joined ? "" : ".", cause.option)};
}

inline error expected(std::string_view what, const json_value& found) {
    return fail(errc::invalid_argument, "write ", what, ", not ", excerpt(found));
}

/// The schema of a value of JSON's `types`. `control` tells an editor what to show for it.
inline json_value schema_of(std::string_view control, std::string_view types) {
    return {{"x-type", control}, {"type", words_of(types)}};
}

template <>
struct json_form<bool> {
    static result<void> read(const json_value& from, bool& value, json_reading /*reading*/) {
        value = from == true;
        return from.is_boolean() ? result<void>{} : expected("true or false", from);
    }
    static json_value write(bool value, const option_info& /*info*/) { return value; }
    static json_value schema(const option_info& /*info*/, json_value& /*structs*/) {
        return schema_of("boolean", "boolean");
    }
};

template <class Integer>
struct json_form<Integer, std::enable_if_t<std::is_integral_v<Integer>>> {
    static constexpr auto highest = static_cast<std::int64_t>((std::numeric_limits<Integer>::max)());
    static constexpr auto lowest = static_cast<std::int64_t>(std::numeric_limits<Integer>::lowest());
    static_assert(highest > 0, "an option cannot be a 64-bit unsigned number; use std::int64_t");

    static result<void> read(const json_value& from, Integer& value, json_reading reading) {
        const notation written = reading.info.notation;
        const std::string word = keyword_of(from);
        std::int64_t number = 0;
        if (written == notation::layer && (word == "first" || word == "middle" || word == "last")) {
            number = word == "first" ? 0 : word == "middle" ? middle_layer : -1;
        } else if (written == notation::limit && word == "unlimited") {
            number = highest;
        } else if (!from.is_number() || std::trunc(from.get<double>()) != from.get<double>()) {
            return expected(written == notation::layer   ? R"(a whole number, "first", "middle" or "last")"
                            : written == notation::limit ? R"(a whole number or "unlimited")"
                                                         : "a whole number",
                            from);
        } else if (from.is_number_float()
                       ? std::abs(from.get<double>()) >= 0x1p53
                       : from.is_number_unsigned() && from.get<std::uint64_t>() > INT64_MAX) {
            // Past 2^53, a number with a decimal point may already have been rounded.
            return fail(errc::too_large, excerpt(from), " has too many digits");
        } else {
            number = from.get<std::int64_t>();
        }
        if (reading.info.least != INT_MIN && number < reading.info.least) {
            return expected(concat(reading.info.least, " or more"), from);
        }
        if (number < lowest || number > highest) {
            return fail(errc::too_large, excerpt(from), " has too many digits");
        }
        value = static_cast<Integer>(number);
        return {};
    }

    static json_value write(std::int64_t value, const option_info& info) {
        return info.notation == notation::layer && value == middle_layer ? json_value("middle")
               : info.notation == notation::limit && value == highest    ? json_value("unlimited")
                                                                         : json_value(value);
    }

    static json_value schema(const option_info& info, json_value& /*structs*/) {
        json_value schema = schema_of("integer", "integer");
        if (info.notation == notation::layer || info.notation == notation::limit) {
            const bool is_layer = info.notation == notation::layer;
            schema = schema_of(is_layer ? "layer" : "limit", "integer string");
            schema["pattern"] = is_layer ? "^(first|middle|last)$" : "^unlimited$";
            schema["examples"] = words_of(is_layer ? "first middle last" : "unlimited");
        }
        if (info.least != INT_MIN) {
            schema["minimum"] = info.least;
        }
        return schema;
    }
};

/// Every fraction among the options is a chance or a share.
template <>
struct json_form<double> {
    static result<void> read(const json_value& from, double& value, json_reading /*reading*/) {
        value = from.is_number() ? from.get<double>() : -1;
        return is_probability(value) ? result<void>{} : expected("a number from 0 to 1", from);
    }
    static json_value write(double value, const option_info& /*info*/) { return value; }
    static json_value schema(const option_info& /*info*/, json_value& /*structs*/) {
        return {{"x-type", "fraction"}, {"type", words_of("number")}, {"minimum", 0}, {"maximum", 1}};
    }
};

template <>
struct json_form<std::string> {
    static result<void> read(const json_value& from, std::string& value, json_reading /*reading*/) {
        if (text_of(from).size() > max_json_name_bytes) {
            return fail(errc::too_large, "the name has over ", max_json_name_bytes,
                        " bytes, which is the limit");
        }
        value = text_of(from);
        return from.is_string() ? result<void>{} : expected("a name in quotes", from);
    }
    static json_value write(const std::string& value, const option_info& /*info*/) { return value; }
    static json_value schema(const option_info& /*info*/, json_value& /*structs*/) {
        return {{"x-type", "name"}, {"type", words_of("string")}, {"maxLength", max_json_name_bytes}};
    }
};

template <class Enum>
struct json_form<Enum, std::enable_if_t<std::is_enum_v<Enum>>> {
    static result<void> read(const json_value& from, Enum& value, json_reading /*reading*/) {
        const result<std::size_t> index = read_choice(from, choices<Enum>());
        value = static_cast<Enum>(index.value_or(0));
        return index ? result<void>{} : index.error();
    }
    static json_value write(Enum value, const option_info& /*info*/) {
        const std::vector<std::string_view> names = choices<Enum>();
        const auto index = static_cast<std::size_t>(value);
        return index < names.size() ? json_value(names[index]) : json_value(static_cast<int>(value));
    }
    static json_value schema(const option_info& /*info*/, json_value& /*structs*/) {
        json_value schema = schema_of("choice", "string");
        schema.update({{"x-enum", description<Enum>.name}, {"enum", choices<Enum>()}});
        return schema;
    }
};

template <class Value>
struct json_form<std::optional<Value>> {
    static result<void> read(const json_value& from, std::optional<Value>& value, json_reading reading) {
        if (from.is_null() ||
            (reading.info.notation == notation::random_if_unset && keyword_of(from) == "random")) {
            value.reset();
            return {};
        }
        return json_form<Value>::read(from, value ? *value : value.emplace(), reading);
    }
    static json_value write(const std::optional<Value>& value, const option_info& info) {
        return value                                        ? json_form<Value>::write(*value, info)
               : info.notation == notation::random_if_unset ? json_value("random")
                                                            : json_value{};
    }
    static json_value schema(const option_info& info, json_value& structs) {
        json_value schema = json_form<Value>::schema(info, structs);
        schema["type"].push_back("null");
        if (schema.contains("enum")) {
            schema["enum"].push_back(nullptr);
        }
        if (info.notation == notation::random_if_unset) {
            schema["type"].push_back("string");
            schema.update({{"pattern", "^random$"}, {"examples", words_of("random")}});
        }
        return schema;
    }
};

} // namespace seedmason::detail
