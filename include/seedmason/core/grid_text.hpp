#pragma once

// The second step of reading any grid: each symbol of its rows gets a column.
//
// The text as a whole has one layout, and text that fits two is refused. Symbols touch (`##.`), are spaced
// (`1 1 0`), or are delimited (`1,1,0`), where a blank field is an empty cell.

#include "text_rows.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

/// Cells that were read from text.
struct text_grid {
    int columns = 0;
    std::vector<std::string> rows; ///< Top row first. A byte is 1 for a filled cell, and 0 for an empty one.

    template <class Visit>
    void for_each_filled(Visit visit) const {
        int y = size_of(rows);
        for (const std::string& row : rows) {
            --y;
            for (int x = 0; x < size_of(row); ++x) {
                if (row[to_size(x)] != 0) {
                    visit(point{x, y});
                }
            }
        }
    }
};

/// Reads rows in any layout. `Symbols` is as `mask_symbols` below, and must know every symbol in them.
template <class Symbols>
class grid_reader {
public:
    explicit grid_reader(const Symbols& symbols) : symbols_{symbols} {}

    result<text_grid> read(const std::vector<text_row>& rows, int max_side) {
        if (auto clear = choose_layout(rows); !clear) {
            return clear.error();
        }
        text_grid grid{0, std::vector<std::string>(rows.size())};
        for (std::size_t index = 0; index < rows.size(); ++index) {
            std::string& cells = grid.rows[index];
            if (auto read = read_row(rows[index], cells); !read) {
                return read.error();
            }
            if (cells.size() > to_size(max_side)) {
                return fail(errc::too_large, "row ", rows[index].number, " has ", cells.size(),
                            " columns; the limit is ", max_side);
            }
            grid.columns = greater(grid.columns, size_of(cells));
        }
        return grid;
    }

private:
    /// A row without the blanks and delimiters at its end.
    std::string_view trimmed(std::string_view text) const {
        while (!text.empty() && symbols_.is_separator(text.back()) && text.back() != '"') {
            text.remove_suffix(1);
        }
        return text;
    }

    result<void> choose_layout(const std::vector<text_row>& rows) {
        const text_row* first_with_space = nullptr;
        bool symbols_touch = false;
        for (const text_row& row : rows) {
            const std::string_view text = trimmed(row.text);
            for (std::size_t at = leading_blanks(text); at < text.size();) {
                const char c = text[at];
                if (!symbols_.is_separator(c)) {
                    const std::string_view symbol = symbols_.first_in(text.substr(at));
                    at += symbol.size();
                    const bool touches = at < text.size() && !symbols_.is_separator(text[at]);
                    symbols_touch = symbols_touch || (touches && count_characters(symbol) == 1);
                    continue;
                }
                if (c == ',' || c == ';' || (c == '\t' && delimiter_ == 0)) {
                    delimiter_ = c;
                } else if (c == ' ' && first_with_space == nullptr) {
                    first_with_space = &row;
                }
                ++at;
            }
        }
        // Spaces are clear as the empty cells of `## #`, and as the separators of `# . #`.
        if (delimiter_ == 0 && first_with_space != nullptr && symbols_touch != symbols_.space_is_empty_cell) {
            const text_row& row = *first_with_space;
            return row.refuse(row.text.find(' ', leading_blanks(row.text)),
                              "this space could be a cell or a separator; write each cell as '#' or '.'");
        }
        return {};
    }

    result<void> check_separators(const text_row& row) const {
        const std::string_view text = trimmed(row.text);
        if (text.empty() && !is_among(delimiter_, row.text)) {
            return row.refuse(0,
                              "a blank row could be spacing or cells; remove it, or fill it with '#' or '.'");
        }
        const std::string_view indent = text.substr(0, leading_blanks(text));
        const bool indent_is_clear = symbols_.space_is_empty_cell
                                         ? !is_among('\t', indent)
                                         : indent.empty() || row.follows_spaced_slash;
        if (delimiter_ == 0 && symbols_.is_separator(' ') && !indent_is_clear) {
            return row.refuse(0,
                              "this blank could be indentation or a cell; indent all rows alike, and write "
                              "each cell as '#' or '.'");
        }
        const char rival = delimiter_ == ',' ? ';' : ',';
        if (symbols_.is_separator(rival) && is_among(rival, text)) {
            return row.refuse(text.find(rival),
                              "commas and semicolons are mixed; use one separator between all cells");
        }
        return {};
    }

    result<void> read_row(const text_row& row, std::string& cells) const {
        if (auto clear = check_separators(row); !clear) {
            return clear.error();
        }
        const std::string_view text = row.text;
        const char next_column = delimiter_ == 0 && symbols_.space_is_empty_cell ? ' ' : delimiter_;
        std::size_t column = 0;
        for (std::size_t at = 0; at < text.size();) {
            if (symbols_.is_separator(text[at])) {
                column += text[at] == next_column ? 1U : 0U;
                ++at;
                continue;
            }
            if (column < cells.size()) {
                return row.refuse(at, "a second cell in one field; use one separator between all cells, "
                                      "and '/' or a line end between rows");
            }
            const std::string_view symbol = symbols_.first_in(text.substr(at));
            cells.resize(column);
            cells.push_back(symbols_.is_filled(symbol));
            column += delimiter_ == 0 ? 1U : 0U;
            at += symbol.size();
        }
        return {};
    }

    const Symbols& symbols_;
    char delimiter_ = 0; // None, unless the layout is delimited.
};

/// The symbols of shapes and masks.
struct mask_symbols {
    bool space_is_empty_cell = true; ///< Unless the text has a symbol for that.

    static bool is_separator(char c) { return is_among(c, cell_separators); }
    static std::string_view first_in(std::string_view text) { return text.substr(0, 1); }
    static bool is_filled(std::string_view symbol) { return symbol != "." && symbol != "0"; }
};

/// `cell_mask::parse` documents what it accepts.
inline result<text_grid> read_mask(std::string_view text, int max_side) {
    const auto rows = split_rows(text, max_side);
    if (!rows) {
        return rows.error();
    }
    for (const text_row& row : *rows) {
        const std::size_t at = row.text.find_first_not_of("#.Xx10 \t,;\"");
        if (at == not_in_text) {
            continue;
        }
        if (const char c = row.text[at]; c >= ' ' && c <= '~') {
            return row.refuse(at, '\'', c,
                              "' is not a cell; use '#' for a filled cell and '.' for an empty one");
        }
        return row.refuse(at, "byte ", int{static_cast<unsigned char>(row.text[at])},
                          " is not a cell; use plain '#' and '.', saved as UTF-8 or ASCII");
    }
    const mask_symbols symbols{text.find_first_of(".01") == not_in_text};
    return grid_reader{symbols}.read(*rows, max_side);
}

} // namespace seedmason::detail
