#pragma once

#include "numbers.hpp"
#include "result.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

inline constexpr std::size_t not_in_text = std::string_view::npos;

/// What may stand between cells, and round them.
inline constexpr std::string_view cell_separators = " \t,;\"";

/// A row of a grid's text, without the indentation that all rows share.
struct text_row {
    std::string text;
    std::size_t number = 1; ///< As an editor counts it, blank lines included.
    std::size_t indent = 0;
    bool follows_spaced_slash = false; ///< As the second row of `##. / .##` does.

    template <class... Parts>
    error refuse(std::size_t at, const Parts&... parts) const {
        return fail(errc::invalid_text, "row ", number, ", column ", indent + at + 1, ": ", parts...);
    }
};

/// Drops a byte order mark, and replaces the no-break spaces of text that was pasted from a web page.
inline std::string plain_text(std::string_view text) {
    text.remove_prefix(text.substr(0, 3) == "\xEF\xBB\xBF" ? 3 : 0);
    std::string plain;
    for (std::size_t at = 0; (at = text.find("\xC2\xA0")) != not_in_text; text.remove_prefix(at + 2)) {
        plain.append(text.substr(0, at)).push_back(' ');
    }
    return plain += text;
}

/// The length of the row break at the start of `text`: a slash, a line end, or a slash and a line end.
inline std::size_t break_length(std::string_view text) {
    const std::size_t line_end = text[0] == '/' ? lesser(text.find_first_not_of(" \t", 1), text.size()) : 0;
    const std::size_t at = lesser(text.find_first_not_of('\r', line_end), text.size());
    if (at < text.size() && text[at] == '\n') {
        return at + 1;
    }
    return line_end == 0 || at == line_end ? 1 : line_end + 1;
}

inline void remove_shared_indent(std::vector<text_row>& rows) {
    const std::string first = rows.front().text;
    std::size_t indent = first.find_first_not_of(" \t");
    for (const text_row& row : rows) {
        while (!row.text.empty() && row.text.compare(0, indent, first, 0, indent) != 0) {
            indent = lesser(indent - 1, row.text.size());
        }
    }
    for (text_row& row : rows) {
        row.text.erase(0, row.indent = indent);
    }
}

/// The rows of any grid's text, from the first that holds more than `filler` to the last.
inline result<std::vector<text_row>> split_rows(std::string_view given, int limit, bool slash_ends_row = true,
                                                std::string_view filler = cell_separators) {
    const std::string plain = plain_text(given);
    std::vector<text_row> rows;
    std::size_t kept = 0;
    std::string_view text = plain;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view row = text.substr(0, text.find_first_of(slash_ends_row ? "\r\n/" : "\r\n"));
        const bool has_cell = row.find_first_not_of(filler) != not_in_text;
        if (has_cell && size_of(rows) == limit) {
            return fail(errc::too_large, "the text has more than ", limit, " rows, which is the limit");
        }
        if (has_cell || (!rows.empty() && size_of(rows) < limit)) {
            const bool spaced =
                !rows.empty() && row.data()[-1] == '/' && (row.data()[-2] == ' ' || row.data()[-2] == '\t');
            rows.push_back({std::string{row}, number, 0, spaced});
            kept = has_cell ? rows.size() : kept;
        }
        text.remove_prefix(row.size());
        text.remove_prefix(text.empty() ? 0 : break_length(text));
    }
    if (kept == 0) {
        return text_row{}.refuse(0, "the text has no cells; write rows such as ##./.##");
    }
    rows.resize(kept);
    remove_shared_indent(rows);
    return rows;
}

} // namespace seedmason::detail
