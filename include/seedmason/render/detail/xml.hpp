#pragma once

#include "../../core/error.hpp"
#include "../../core/viewport.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace seedmason::detail {

/// The bytes in the character that starts `text`, or 0 unless it is UTF-8 for one that XML allows above
/// ASCII.
inline std::size_t xml_character_size(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t size = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || text.size() < size) {
        return 0;
    }
    char32_t code = lead & (0x7fU >> size);
    for (const char byte : text.substr(1, size - 1)) {
        if ((byte & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | static_cast<char32_t>(byte & 0x3f);
    }
    const bool shortest_form = code >= (size == 4 ? 0x10000U : size == 3 ? 0x800U : 0x80U);
    const bool allowed =
        code < 0xd800 || (code >= 0xe000 && code <= 0xfffd) || (code >= 0x10000 && code <= 0x10ffff);
    return shortest_form && allowed ? size : 0;
}

/// Appends any bytes as well-formed XML text or an attribute's value. A control character becomes a space,
/// and each byte of anything else that XML cannot hold becomes U+FFFD.
inline void append_xml_text(std::string& markup, std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '<' || c == '>' || c == '&' || c == '"') {
            markup += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : "&quot;";
        } else if (static_cast<unsigned char>(c) < 0x80) {
            markup += c < ' ' ? ' ' : c;
        } else if (const std::size_t size = xml_character_size(text.substr(at)); size != 0) {
            markup += text.substr(at, size);
            at += size - 1;
        } else {
            markup += "\xef\xbf\xbd";
        }
    }
}

/// Text is escaped, a number has at most two decimals in any locale, and a position is "x y".
template <class Value>
void append_xml_value(std::string& markup, const Value& value) {
    if constexpr (std::is_same_v<Value, char>) {
        append_xml_text(markup, {&value, 1});
    } else if constexpr (std::is_integral_v<Value>) {
        markup += std::to_string(value);
    } else if constexpr (std::is_floating_point_v<Value>) {
        const auto hundredths = static_cast<std::int64_t>(greater(value, -value) * 100 + Value{0.5});
        markup += concat(value < 0 && hundredths != 0 ? "-" : "", hundredths / 100);
        markup += hundredths % 100 != 0 ? concat('.', hundredths / 10 % 10, hundredths % 10) : "";
    } else if constexpr (std::is_same_v<Value, point> || std::is_same_v<Value, vec2>) {
        append_xml_value(markup, value.x);
        append_xml_value(markup += ' ', value.y);
    } else {
        append_xml_text(markup, value);
    }
}

/// Appends `pattern` with one of `values` in place of each `{}`. Users' names go in `values`, and stay text.
template <class... Values>
void append_xml(std::string& markup, std::string_view pattern, const Values&... values) {
    [[maybe_unused]] const auto fill_next = [&](const auto& value) {
        const std::size_t gap = pattern.find("{}");
        SEEDMASON_ASSERT(gap != pattern.npos, "the pattern has too few gaps");
        append_xml_value(markup += pattern.substr(0, gap), value);
        pattern.remove_prefix(gap + 2);
    };
    (fill_next(values), ...);
    markup += pattern;
}

/// `add_line(svg, R"(<circle r="{}"/>)", radius)`
template <class... Values>
void add_line(std::string& markup, std::string_view pattern, const Values&... values) {
    append_xml(markup, pattern, values...);
    markup += '\n';
}

} // namespace seedmason::detail
