#pragma once

#include "bits.hpp"
#include "point.hpp"
#include "range.hpp"

#include <cstdio>
#include <string>
#include <string_view>
#include <type_traits>

namespace seedmason {

/// Why a call failed.
enum class errc {
    invalid_argument = 1, ///< An option or argument makes no sense.
    too_large,            ///< Input is past a documented limit.
    invalid_text,         ///< Text is not a shape, or could mean two.
    invalid_snapshot,     ///< A snapshot is damaged, inconsistent or from a newer version.
    impossible,           ///< It is proved that no answer exists.
    out_of_steps,         ///< A bounded search ended before it could tell.
    does_not_fit,         ///< An item would be outside, on an unusable cell or on another item.
    not_found,            ///< No such id, name or cell exists.
    illegal_move,         ///< The rules do not allow this move from here.
    overflow,             ///< The answer is too large for its type.
};

/// A code for the program, and a message for people that names the cause and the way out.
struct error {
    errc code = errc::invalid_argument;
    std::string message;
    std::string option{}; ///< The path of the option at fault, such as `kinds[2].spacing`; else empty.
};

namespace detail {

inline void append_part(std::string& text, std::string_view part) {
    text += part;
}

inline void append_part(std::string& text, char part) {
    text += part;
}

inline void append_part(std::string& text, double part) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.9g", part);
    // The C locale picks the decimal mark, which may take several bytes.
    for (const char* letter = digits; *letter != 0; ++letter) {
        if (std::string_view{"0123456789+-einfa"}.find(*letter) != std::string_view::npos) {
            text += *letter;
        } else if (text.back() != '.') {
            text += '.';
        }
    }
}

template <class Number, class = std::enable_if_t<std::is_integral_v<Number>>>
void append_part(std::string& text, Number part) {
    text += std::to_string(part);
}

inline void append_part(std::string& text, point part) {
    text += '(' + std::to_string(part.x) + ", " + std::to_string(part.y) + ')';
}

inline void append_part(std::string& text, range part) {
    text += std::to_string(part.low);
    if (part.high != part.low) {
        text += part.high == unlimited ? " or more" : " to " + std::to_string(part.high);
    }
}

/// Joins text, numbers, points and ranges.
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    (append_part(text, parts), ...);
    return text;
}

/// `return fail(errc::too_large, "columns is ", columns, "; the limit is ", limit);`
template <class... Parts>
SEEDMASON_COLD error fail(errc code, const Parts&... parts) {
    return {code, concat(parts...)};
}

/// As `fail`, when the option at the path `option` is the cause.
template <class... Parts>
SEEDMASON_COLD error refuse(errc code, std::string_view option, const Parts&... parts) {
    return {code, concat(parts...), std::string{option}};
}

} // namespace detail
} // namespace seedmason
