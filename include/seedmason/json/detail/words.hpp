#pragma once

// Words and numbers as people type them, and the nearest right word to a wrong one.

#include "parse.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

inline char lower_case(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// A value as a message quotes it: whole characters, and not many.
inline std::string excerpt(const json_value& value) {
    const std::string text = one_line(value);
    std::size_t end = 40;
    while (end < text.size() && (text[end] & 0xc0) == 0x80) {
        ++end;
    }
    return end < text.size() ? text.substr(0, end) + "..." : text;
}

/// Text such as "2 to 5", taken apart.
struct numbered_text {
    std::string pattern; ///< In lower case, with N for each number and no spaces: "NtoN".
    std::vector<int> numbers;

    explicit numbered_text(std::string_view text) {
        constexpr std::size_t longest = 40;
        const char* const end = text.data() + (text.size() <= longest ? text.size() : 0);
        for (const char* at = text.data(); at != end;) {
            int number = 0;
            const auto parsed = std::from_chars(at, end, number);
            if (*at != '-' && parsed.ec == std::errc{}) {
                pattern += 'N';
                numbers.push_back(number);
                at = parsed.ptr;
            } else if (const char letter = *at++; letter != ' ') {
                pattern += lower_case(letter);
            }
        }
    }
};

/// A keyword without capitals or spaces round it, and with `_` between its words: "Dead end " is `dead_end`.
inline std::string keyword_of(const json_value& value) {
    std::string word;
    for (const char c : text_of(value).substr(0, max_json_name_bytes)) {
        word += c == ' ' || c == '-' ? '_' : lower_case(c);
    }
    word.erase(word.find_last_not_of('_') + 1);
    return word.erase(0, word.find_first_not_of('_'));
}

/// The fewest letters to add, drop or change, ignoring case.
inline std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 0; at < b.size(); ++at) {
            const std::size_t changed = diagonal + (lower_case(letter) == lower_case(b[at]) ? 0 : 1);
            diagonal = std::exchange(row[at + 1], lesser(changed, lesser(row[at], row[at + 1]) + 1));
        }
    }
    return row.back();
}

/// Whether `typed` is `name` but for capitals, one letter, or two that changed places.
inline bool is_slip_for(std::string_view typed, std::string_view name) {
    return edit_distance(typed, name) <=
           (std::is_permutation(typed.begin(), typed.end(), name.begin(), name.end()) ? 2U : 1U);
}

/// Suggests the nearest of `names`, unless over a third of the letters differ and it is no slip. A name
/// that holds `typed`, as "min_steps" holds "steps", is one edit away.
inline std::string did_you_mean(std::string_view typed, const std::vector<std::string_view>& names) {
    typed = typed.substr(0, max_json_name_bytes);
    const auto distance = [&](std::string_view name) {
        const std::size_t edits = edit_distance(typed, name);
        return typed.size() > 2 && name.find(typed) != std::string_view::npos ? lesser<std::size_t>(edits, 1)
                                                                              : edits;
    };
    const auto nearer = [&](std::string_view a, std::string_view b) { return distance(a) < distance(b); };
    const std::string_view nearest = *std::min_element(names.begin(), names.end(), nearer);
    const bool is_close = 3 * distance(nearest) <= typed.size() || is_slip_for(typed, nearest);
    return is_close ? concat("; did you mean \"", nearest, "\"?") : "";
}

} // namespace seedmason::detail
