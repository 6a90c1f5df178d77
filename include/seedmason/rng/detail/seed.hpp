#pragma once

#include "../../core/numbers.hpp"

#include <charconv>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace seedmason::detail {

/// An integer's value modulo 2^64. Plain `char` counts as unsigned, since platforms disagree on its sign.
template <class Integer>
constexpr std::uint64_t widen(Integer value) {
    if constexpr (std::is_same_v<Integer, char>) {
        return static_cast<unsigned char>(value);
    } else {
        return static_cast<std::uint64_t>(value);
    }
}

/// `text` without a byte order mark, and without white space at either end.
inline std::string_view trim_seed(std::string_view text) {
    constexpr std::string_view spaces = " \t\n\v\f\r";
    text.remove_prefix(text.substr(0, 3) == "\xEF\xBB\xBF" ? 3 : 0);
    text.remove_prefix(lesser(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

inline std::uint64_t hash_text(std::string_view text) {
    std::uint64_t hash = text.size();
    for (std::size_t start = 0; start < text.size(); start += 8) {
        std::uint64_t word = 0;
        for (const char byte : text.substr(start, 8)) {
            word = (word << 8) | widen(byte);
        }
        hash = combine(hash, word);
    }
    return combine(hash, golden_step);
}

template <class Integer, class = std::enable_if_t<std::is_integral_v<Integer> || std::is_enum_v<Integer>>>
constexpr std::uint64_t seed_number(Integer seed) {
    return widen(seed);
}

/// Text that spells a decimal integer of up to 64 bits is that integer. Other text is hashed.
inline std::uint64_t seed_number(std::string_view seed) {
    const std::string_view text = trim_seed(seed);
    const bool negative = !text.empty() && text.front() == '-';
    const bool has_sign = negative || (!text.empty() && text.front() == '+');
    const char* end = text.data() + text.size();
    std::uint64_t magnitude = 0;
    const auto parsed = std::from_chars(text.data() + (has_sign ? 1 : 0), end, magnitude);
    if (parsed.ec != std::errc{} || parsed.ptr != end) {
        return hash_text(text);
    }
    return negative ? 0 - magnitude : magnitude;
}

} // namespace seedmason::detail
