#pragma once

// Tells a title or a note from a row of a level. Where every unlisted symbol is wall, it would pass for one.

#include "../../core/text_rows.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace seedmason::detail {

inline error refuse_title(const text_row& row, std::size_t at) {
    return row.refuse(at, "this looks like a title or a note; leave only the level's rows");
}

/// Where three small letters that are not floor make a word, or a Markdown fence stands.
inline std::size_t find_word(std::string_view text, std::string_view listed) {
    const auto is_letter = [&](char c) { return c >= 'a' && c <= 'z' && !is_among(c, listed); };
    for (std::size_t at = 0; at + 2 < text.size(); ++at) {
        const bool has_double = text[at] == text[at + 1] || text[at + 1] == text[at + 2];
        if (!has_double && is_letter(text[at]) && is_letter(text[at + 1]) && is_letter(text[at + 2])) {
            return at;
        }
    }
    return text.find("```");
}

/// In characters, less trailing spaces.
inline std::size_t row_width(std::string_view text) {
    return count_characters(text.substr(0, text.find_last_not_of(' ') + 1));
}

/// Whether `edge` is mostly letters and digits that no other row has, and that make no run as walls do. It
/// takes more to tell when the row is as wide as the `next`.
inline bool is_unlike_the_level(const text_row& edge, const text_row& next, const std::vector<text_row>& rows,
                                std::string_view listed) {
    std::array<bool, 256> is_known{};
    for (const text_row& row : rows) {
        for (const char c : &row == &edge ? listed : std::string_view{row.text}) {
            is_known[static_cast<unsigned char>(c)] = true;
        }
    }
    const std::string_view text = edge.text;
    int symbols = 0;
    int unknown = 0;
    int in_no_run = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto c = static_cast<unsigned char>(text[at]);
        const bool is_writing =
            c >= 0xC0 || range{'0', '9'}.contains(c) || range{'a', 'z'}.contains(c | 0x20);
        symbols += is_among(text[at], cell_separators) || continues_character(text[at]) ? 0 : 1;
        if (is_writing && !is_known[c]) {
            const bool in_run =
                (at > 0 && text[at - 1] == text[at]) || text.substr(at + 1, 1) == text.substr(at, 1);
            ++unknown;
            in_no_run += c < 0x80 && !in_run ? 1 : 0;
        }
    }
    const bool is_comment = text.substr(0, 2) == "; ";
    if (!is_comment && row_width(text) == row_width(next.text)) {
        return in_no_run >= 3 && 2 * in_no_run > symbols;
    }
    return 2 * unknown >= symbols && (in_no_run > 0 || unknown < 3 || is_comment);
}

/// Looks at the first and the last row.
inline result<void> refuse_titles(const std::vector<text_row>& rows, std::string_view listed,
                                  bool any_character_is_wall) {
    for (const std::size_t edge : {std::size_t{0}, rows.size() - 1}) {
        const text_row& row = rows[edge];
        if (const std::size_t word = find_word(row.text, listed); word != not_in_text) {
            return refuse_title(row, word);
        }
        if (any_character_is_wall && rows.size() > 1 &&
            is_unlike_the_level(row, rows[edge == 0 ? 1 : edge - 1], rows, listed)) {
            return refuse_title(row, 0);
        }
    }
    return {};
}

} // namespace seedmason::detail
