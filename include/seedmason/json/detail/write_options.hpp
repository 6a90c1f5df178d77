#pragma once

#include "../../room_map/options.hpp"
#include "shorthand.hpp"
#include "writer.hpp"

#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace seedmason::detail {

template <class Integer>
json_value write_integer(Integer value, notation written) {
    if (written == notation::limit && value == (std::numeric_limits<Integer>::max)()) {
        return "unlimited";
    }
    const auto number = static_cast<std::int64_t>(value);
    return written == notation::layer && number == middle_layer ? json_value("middle") : json_value(number);
}

inline json_value write_range(range value) {
    if (value.high == value.low) {
        return value.low;
    }
    return value.high == unlimited && value.low >= 0 ? json_value(concat(value))
                                                     : json_value{value.low, value.high};
}

/// What a file must say to turn `base` into `value`. A struct is read over its base, so it leaves out the
/// options that are the same there, and those with no effect. Anything else replaces its base.
template <class Value>
json_value write_value(const Value& value, [[maybe_unused]] const Value& base,
                       [[maybe_unused]] const option_info& info) {
    if constexpr (is_described_struct<Value>) {
        json_value members = json_value::object();
        for_each_option<Value>([&](const auto& option) {
            const auto& before = base.*option.member;
            json_value member = write_value(value.*option.member, before, option);
            const bool is_needed = option.is_required || member != write_value(before, before, option);
            if (is_needed && !disabled_by(value, option)) {
                members[option.name] = std::move(member);
            }
        });
        return members;
    } else if constexpr (is_a<std::vector, Value>) {
        json_value entries = json_value::array();
        for (const auto& entry : value) {
            entries.push_back(write_value(entry, {}, info));
        }
        return entries;
    } else if constexpr (is_a<std::optional, Value>) {
        const json_value unset =
            info.notation == notation::random_if_unset ? json_value("random") : json_value{};
        return value ? write_value(*value, base.value_or(typename Value::value_type{}), info) : unset;
    } else if constexpr (std::is_enum_v<Value>) {
        const std::string_view name = choice_name(value);
        return name.empty() ? json_value(static_cast<int>(value)) : json_value(name);
    } else if constexpr (std::is_integral_v<Value> && !std::is_same_v<Value, bool>) {
        return write_integer(value, info.notation);
    } else if constexpr (std::is_same_v<Value, range>) {
        return write_range(value);
    } else if constexpr (std::is_same_v<Value, point>) {
        return {value.x, value.y};
    } else if constexpr (std::is_same_v<Value, cell_mask>) {
        return info.notation == notation::level_text ? floor_rows(value) : drawn_rows(value);
    } else if constexpr (std::is_same_v<Value, polyomino>) {
        return drawn_rows(value);
    } else {
        return value;
    }
}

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
