#pragma once

#include "numbers.hpp"
#include "result.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

/// The one parser of shapes and masks; `cell_mask::parse` documents what it accepts.
///
/// It first decides how the whole text lays out its cells, and refuses text that fits two layouts.
class grid_text {
public:
    /// Reads `text`, which must outlive this object.
    result<void> read(std::string_view text, int max_side) {
        if (auto split = split_rows(with_plain_spaces(text), max_side); !split) {
            return split;
        }
        if (auto chosen = choose_layout(); !chosen) {
            return chosen;
        }
        for (const text_row& row : rows_) {
            if (auto measured = measure(row, max_side); !measured) {
                return measured;
            }
        }
        return {};
    }

    int columns() const { return columns_; }
    int rows() const { return size_of(rows_); }

    /// Calls `visit(cell)` for each filled cell, after a successful `read`.
    template <class Visitor>
    void for_each_filled(Visitor visit) const {
        int y = rows();
        for (const text_row& row : rows_) {
            --y;
            for_each_mark(row, [&](std::size_t at, std::size_t column) {
                if (is_filled(row.text[at])) {
                    visit(point{static_cast<int>(column), y});
                }
            });
        }
    }

private:
    struct text_row {
        std::string_view text;
        std::size_t number; // As an editor counts it, blank lines included.
    };

    enum class layout {
        packed,    // ##.  Each character is a cell.
        spaced,    // 1 1 0
        delimited, // 1,1,0  A blank field is an empty cell.
    };

    static constexpr std::size_t none = std::string_view::npos;

    static bool is_filled(char c) { return c == '#' || c == 'X' || c == 'x' || c == '1'; }
    static bool is_mark(char c) { return is_filled(c) || c == '.' || c == '0'; }
    static bool is_blank(char c) { return c == ' ' || c == '\t'; }
    static bool is_row_end(char c) { return c == '\n' || c == '\r' || c == '/'; }

    template <class... Parts>
    static error refuse(const text_row& row, std::size_t at, const Parts&... parts) {
        return fail(errc::invalid_text, "row ", row.number, ", column ", at + 1, ": ", parts...);
    }

    static error refuse_character(const text_row& row, std::size_t at) {
        const char c = row.text[at];
        if (c < ' ' || c > '~') {
            return refuse(row, at, "byte ", int{static_cast<unsigned char>(c)},
                          " is not a cell; use plain '#' and '.', saved as UTF-8 or ASCII");
        }
        return refuse(row, at, '\'', c,
                      "' is not a cell; use '#' for a filled cell and '.' for an empty one");
    }

    /// Text pasted from a web page has no-break spaces.
    std::string_view with_plain_spaces(std::string_view text) {
        for (std::size_t at = 0; (at = text.find("\xC2\xA0")) != none; text.remove_prefix(at + 2)) {
            rewritten_.append(text.substr(0, at)).push_back(' ');
        }
        return rewritten_.empty() ? text : rewritten_.append(text);
    }

    /// The length of the row break at the start of `text`: a slash, a line end, or a slash and a line end.
    static std::size_t break_length(std::string_view text) {
        std::size_t at = text[0] == '/' ? lesser(text.find_first_not_of(" \t", 1), text.size()) : 0;
        const std::size_t line_end = at;
        at = lesser(text.find_first_not_of('\r', at), text.size());
        if (at < text.size() && text[at] == '\n') {
            return at + 1;
        }
        return line_end == 0 || at == line_end ? 1 : line_end + 1;
    }

    /// Keeps the rows from the first that holds a cell to the last.
    result<void> split_rows(std::string_view text, int max_side) {
        if (text.substr(0, 3) == "\xEF\xBB\xBF") {
            text.remove_prefix(3);
        }
        std::size_t kept = 0;
        for (std::size_t number = 1; !text.empty(); ++number) {
            text_row row{text, number};
            std::size_t length = 0;
            bool has_cell = false;
            for (; length < text.size() && !is_row_end(text[length]); ++length) {
                const char c = text[length];
                if (!is_mark(c) && !is_blank(c) && c != ',' && c != ';' && c != '"') {
                    return refuse_character(row, length);
                }
                has_cell = has_cell || is_mark(c);
                spells_empty_ = spells_empty_ || c == '.' || c == '0' || c == '1';
            }
            row.text = text.substr(0, length);
            if (has_cell && rows() == max_side) {
                return fail(errc::too_large, "the text has more than ", max_side,
                            " rows, which is the limit");
            }
            if (has_cell || (!rows_.empty() && rows() < max_side)) {
                rows_.push_back(row);
                kept = has_cell ? rows_.size() : kept;
            }
            text.remove_prefix(length);
            text.remove_prefix(text.empty() ? 0 : break_length(text));
        }
        rows_.resize(kept);
        if (rows_.empty()) {
            return fail(errc::invalid_text,
                        "row 1, column 1: the text has no cells; write rows such as ##./.##");
        }
        return {};
    }

    static std::string_view indent_of(const text_row& row) {
        return row.text.substr(0, row.text.find_first_not_of(" \t"));
    }

    static std::string_view body_of(const text_row& row) {
        const std::string_view body = row.text.substr(indent_of(row).size());
        return body.substr(0, body.find_last_not_of(" \t,;") + 1);
    }

    result<void> choose_layout() {
        std::string_view shared_indent = indent_of(rows_.front());
        const text_row* gapped = nullptr;
        bool marks_touch = false;
        for (const text_row& row : rows_) {
            const std::string_view body = body_of(row);
            for (std::size_t at = 0; at < body.size(); ++at) {
                const char c = body[at];
                if (c == ',' || c == ';' || (c == '\t' && delimiter_ == 0)) {
                    delimiter_ = c;
                }
                gapped = c == ' ' && gapped == nullptr ? &row : gapped;
                marks_touch = marks_touch || (at > 0 && is_mark(c) && is_mark(body[at - 1]));
            }
            while (!row.text.empty() && row.text.substr(0, shared_indent.size()) != shared_indent) {
                shared_indent = shared_indent.substr(0, lesser(shared_indent.size() - 1, row.text.size()));
            }
        }
        indent_ = shared_indent.size();
        if (delimiter_ != 0) {
            layout_ = layout::delimited;
        } else if (gapped != nullptr && spells_empty_ != marks_touch) {
            layout_ = spells_empty_ ? layout::spaced : layout::packed;
        } else if (gapped != nullptr) {
            return refuse(*gapped, gapped->text.find(' ', indent_of(*gapped).size()),
                          "this space could be an empty cell or a separator; write each empty cell as '.'");
        }
        return {};
    }

    /// Calls `visit(index in the row's text, column)` for each mark.
    template <class Visitor>
    void for_each_mark(const text_row& row, Visitor visit) const {
        std::size_t column = 0;
        for (std::size_t at = indent_; at < row.text.size(); ++at) {
            const char c = row.text[at];
            if (is_mark(c)) {
                visit(at, column);
            }
            const bool ends_cell =
                layout_ == layout::delimited ? c == delimiter_ : is_mark(c) || (c == ' ' && !spells_empty_);
            column += ends_cell ? 1 : 0;
        }
    }

    /// True for the blanks in `##. / .##`, which pad the slash.
    bool pads_a_slash(const text_row& row) const {
        const char* start = row.text.data();
        return spells_empty_ && &row != &rows_.front() && start[-1] == '/' && is_blank(start[-2]);
    }

    result<void> check_blanks(const text_row& row) const {
        if (body_of(row).empty() && row.text.find(delimiter_, indent_) == none) {
            return refuse(row, 0,
                          "a blank row could be spacing or empty cells; remove it or fill it with '.'");
        }
        const std::string_view extra = indent_of(row).substr(indent_);
        const bool could_be_cells = spells_empty_ || extra.find('\t') != none;
        if (layout_ != layout::delimited && !extra.empty() && could_be_cells && !pads_a_slash(row)) {
            return refuse(
                row, indent_,
                "this blank could be indentation or an empty cell; indent all rows alike, and write "
                "each empty cell as '.'");
        }
        return {};
    }

    result<void> measure(const text_row& row, int max_side) {
        if (auto blanks = check_blanks(row); !blanks) {
            return blanks;
        }
        const std::size_t stray = row.text.find(delimiter_ == ',' ? ';' : ',');
        if (stray < indent_of(row).size() + body_of(row).size()) {
            return refuse(row, stray, "commas and semicolons are mixed; use one separator between all cells");
        }
        std::size_t width = 0;
        std::size_t crowded = none;
        for_each_mark(row, [&](std::size_t at, std::size_t column) {
            crowded = column < width ? lesser(crowded, at) : crowded;
            width = column + 1;
        });
        if (crowded != none) {
            return refuse(row, crowded,
                          "a second cell in one field; use one separator between all cells, "
                          "and '/' or a line end between rows");
        }
        if (width > to_size(max_side)) {
            return fail(errc::too_large, "row ", row.number, " has ", width, " columns; the limit is ",
                        max_side);
        }
        columns_ = greater(columns_, static_cast<int>(width));
        return {};
    }

    std::string rewritten_;
    std::vector<text_row> rows_;
    layout layout_ = layout::packed;
    char delimiter_ = 0;
    bool spells_empty_ = false; // The text has a mark for empty cells, so a blank is not one.
    std::size_t indent_ = 0;
    int columns_ = 0;
};

} // namespace seedmason::detail
