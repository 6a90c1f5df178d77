#pragma once

#include <cstddef>
#include <string>
#include <string_view>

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

} // namespace seedmason::detail
