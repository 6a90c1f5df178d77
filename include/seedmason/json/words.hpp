#pragma once

// Words as people type them, and the nearest right word to a wrong one.

#include "parse.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

/// A keyword without capitals or spaces round it, and with `_` between its words: "Dead end " is `dead_end`.
inline std::string keyword_of(const json_value& value) {
    std::string word;
    for (const char c : text_of(value).substr(0, max_json_name_bytes)) {
        word += c >= 'A' && c <= 'Z' ? static_cast<char>(c | ' ') : c == ' ' || c == '-' ? '_' : c;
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
            const std::size_t changed = diagonal + ((letter | ' ') == (b[at] | ' ') ? 0 : 1);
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

/// `names` must not be empty. One that holds `typed`, as "min_steps" holds "steps", counts as one edit away.
inline std::string_view nearest_name(std::string_view typed, const std::vector<std::string_view>& names) {
    const auto distance = [&](std::string_view name) {
        const std::size_t edits = edit_distance(typed.substr(0, max_json_name_bytes), name);
        return typed.size() > 2 && name.find(typed) != std::string_view::npos ? lesser<std::size_t>(edits, 1)
                                                                              : edits;
    };
    return *std::min_element(names.begin(), names.end(), [&](std::string_view a, std::string_view b) {
        return distance(a) < distance(b);
    });
}

inline error no_such_option(std::string_view key, const std::vector<std::string_view>& keys) {
    return fail(errc::invalid_argument, "there is no such option; did you mean \"", nearest_name(key, keys),
                "\"?");
}

/// The index in `names` of the one that `from` spells.
inline result<std::size_t> read_choice(const json_value& from, const std::vector<std::string_view>& names) {
    const auto found = std::find(names.begin(), names.end(), keyword_of(from));
    if (found != names.end()) {
        return static_cast<std::size_t>(found - names.begin());
    }
    return fail(errc::invalid_argument, excerpt(from), " is not one of ", one_line(names),
                from.is_string() ? concat("; did you mean \"", nearest_name(text_of(from), names), "\"?")
                                 : "");
}

} // namespace seedmason::detail
