#pragma once

// The first step of reading any grid: its text becomes rows, however it was typed or saved.

#include "numbers.hpp"
#include "result.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

inline constexpr std::size_t not_in_text = std::string_view::npos;

/// What may stand between cells, and round them.
inline constexpr std::string_view cell_separators = " \t,;\"";

inline bool is_among(char c, std::string_view characters) {
    return characters.find(c) != not_in_text;
}

/// Whether a byte of UTF-8 is not the first of its character.
inline bool continues_character(char c) {
    return (c & 0xC0) == 0x80;
}

inline std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (const char c : text) {
        count += continues_character(c) ? 0U : 1U;
    }
    return count;
}

inline std::size_t leading_blanks(std::string_view text) {
    return lesser(text.find_first_not_of(" \t"), text.size());
}

struct text_row {
    std::string text;
    std::size_t number = 1;            ///< As an editor counts it, blank lines included.
    bool follows_spaced_slash = false; ///< As the second row of `##. / .##` does.
    std::size_t indent = 0;            ///< The blanks that were taken off its front.

    void unindent(std::size_t blanks) {
        text.erase(0, blanks);
        indent += blanks;
    }

    /// Blames the character that starts at `text[at]`.
    template <class... Parts>
    error refuse(std::size_t at, const Parts&... parts) const {
        const std::size_t column = indent + count_characters({text.data(), at}) + 1;
        return fail(errc::invalid_text, "row ", number, ", column ", column, ": ", parts...);
    }
};

/// Drops a byte order mark, makes each line end a `\n`, and replaces the no-break spaces of pasted text.
inline std::string plain_text(std::string_view text) {
    std::string plain;
    for (std::size_t at = text.substr(0, 3) == "\xEF\xBB\xBF" ? 3 : 0; at < text.size();) {
        if (text[at] == '\r') {
            // Returns before a line feed belong to it. Any others are line ends themselves.
            const std::size_t end = lesser(text.find_first_not_of('\r', at), text.size());
            plain.append(text.substr(end, 1) == "\n" ? 0 : end - at, '\n');
            at = end;
        } else if (text.substr(at, 2) == "\xC2\xA0") {
            plain += ' ';
            at += 2;
        } else {
            plain += text[at++];
        }
    }
    return plain;
}

/// The row break that starts `text`: a slash, a line end, or a slash at the end of a line.
inline std::string_view first_break(std::string_view text) {
    const std::size_t next = text.find_first_not_of(" \t", 1);
    const bool slash_ends_line = next != not_in_text && text[0] == '/' && text[next] == '\n';
    return text.substr(0, slash_ends_line ? next + 1 : 1);
}

inline void remove_shared_indent(std::vector<text_row>& rows) {
    const std::string& first = rows.front().text;
    std::size_t shared = leading_blanks(first);
    for (const text_row& row : rows) {
        std::size_t same = 0;
        while (same < lesser(shared, row.text.size()) && row.text[same] == first[same]) {
            ++same;
        }
        shared = row.text.empty() ? shared : same;
    }
    for (text_row& row : rows) {
        row.unindent(shared);
    }
}

/// The rows from the first that holds more than `separators` to the last, less the indentation they share.
inline result<std::vector<text_row>> split_rows(std::string_view given, int limit, bool slash_ends_row = true,
                                                std::string_view separators = cell_separators) {
    const std::string plain = plain_text(given);
    std::vector<text_row> rows;
    std::size_t up_to_last_cell = 0;
    bool spaced_slash = false;
    std::string_view rest = plain;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        const std::string_view row = rest.substr(0, rest.find_first_of(slash_ends_row ? "\n/" : "\n"));
        const bool has_cell = row.find_first_not_of(separators) != not_in_text;
        if (has_cell && size_of(rows) == limit) {
            return fail(errc::too_large, "the text has more than ", limit, " rows, which is the limit");
        }
        if (has_cell || (!rows.empty() && size_of(rows) < limit)) {
            rows.push_back({std::string{row}, number, spaced_slash && !rows.empty()});
        }
        up_to_last_cell = has_cell ? rows.size() : up_to_last_cell;
        const std::string_view row_break = first_break(rest.substr(row.size()));
        spaced_slash = row_break == "/" && !row.empty() && is_among(row.back(), " \t");
        rest.remove_prefix(row.size() + row_break.size());
    }
    if (rows.empty()) {
        return text_row{}.refuse(0, "the text has no cells; write rows such as ##./.##");
    }
    rows.resize(up_to_last_cell);
    remove_shared_indent(rows);
    return rows;
}

} // namespace seedmason::detail
