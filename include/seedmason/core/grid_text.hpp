#pragma once

#include "text_rows.hpp"

namespace seedmason::detail {

/// The one parser of shapes, masks and floors; `cell_mask::parse` documents what it accepts.
///
/// It first decides how the whole text lays out its cells, and refuses text that fits two layouts: each
/// character a cell (`##.`), spaced (`1 1 0`), or delimited (`1,1,0`), where a blank field is an empty cell.
class grid_text {
public:
    result<void> read(result<std::vector<text_row>> rows, int max_side) {
        if (!rows) {
            return rows.error();
        }
        rows_ = std::move(*rows);
        result<void> outcome = choose_layout();
        for (auto row = rows_.begin(); outcome && row != rows_.end(); ++row) {
            outcome = measure(*row, max_side);
        }
        return outcome;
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
    static bool is_filled(char c) { return c == '#' || c == 'X' || c == 'x' || c == '1'; }
    static bool is_mark(char c) { return is_filled(c) || c == '.' || c == '0'; }

    static std::size_t body_start(const text_row& row) {
        return lesser(row.text.find_first_not_of(" \t"), row.text.size());
    }
    static std::size_t body_end(const text_row& row) { return row.text.find_last_not_of(" \t,;") + 1; }

    static error refuse_character(const text_row& row, std::size_t at) {
        const char c = row.text[at];
        if (c < ' ' || c > '~') {
            return row.refuse(at, "byte ", int{static_cast<unsigned char>(c)},
                              " is not a cell; use plain '#' and '.', saved as UTF-8 or ASCII");
        }
        return row.refuse(at, '\'', c, "' is not a cell; use '#' for a filled cell and '.' for an empty one");
    }

    result<void> choose_layout() {
        const text_row* gapped = nullptr;
        bool marks_touch = false;
        for (const text_row& row : rows_) {
            for (std::size_t at = body_start(row), end = body_end(row); at < end; ++at) {
                const char c = row.text[at];
                if (!is_mark(c) && cell_separators.find(c) == not_in_text) {
                    return refuse_character(row, at);
                }
                if (c == ',' || c == ';' || (c == '\t' && delimiter_ == 0)) {
                    delimiter_ = c;
                }
                gapped = c == ' ' && gapped == nullptr ? &row : gapped;
                marks_touch = marks_touch || (at > 0 && is_mark(c) && is_mark(row.text[at - 1]));
                spells_empty_ = spells_empty_ || c == '.' || c == '0' || c == '1';
            }
        }
        if (delimiter_ == 0 && gapped != nullptr && spells_empty_ == marks_touch) {
            return gapped->refuse(gapped->text.find(' ', body_start(*gapped)),
                                  "this space could be a cell or a separator; write each cell as '#' or '.'");
        }
        return {};
    }

    /// Calls `visit(index in the row's text, column)` for each mark.
    template <class Visitor>
    void for_each_mark(const text_row& row, Visitor visit) const {
        std::size_t column = 0;
        for (std::size_t at = 0; at < row.text.size(); ++at) {
            const char c = row.text[at];
            if (is_mark(c)) {
                visit(at, column);
            }
            const bool ends_cell =
                delimiter_ != 0 ? c == delimiter_ : is_mark(c) || (c == ' ' && !spells_empty_);
            column += ends_cell ? 1 : 0;
        }
    }

    result<void> measure(const text_row& row, int max_side) {
        if (body_end(row) == 0 && row.text.find(delimiter_) == not_in_text) {
            return row.refuse(0,
                              "a blank row could be spacing or cells; remove it, or fill it with '#' or '.'");
        }
        const bool could_be_cells =
            spells_empty_ ? !row.follows_spaced_slash : row.text.find('\t') < body_start(row);
        if (delimiter_ == 0 && body_start(row) > 0 && could_be_cells) {
            return row.refuse(0,
                              "this blank could be indentation or a cell; indent all rows alike, and write "
                              "each cell as '#' or '.'");
        }
        if (const std::size_t stray = row.text.find(delimiter_ == ',' ? ';' : ','); stray < body_end(row)) {
            return row.refuse(stray, "commas and semicolons are mixed; use one separator between all cells");
        }
        std::size_t width = 0;
        std::size_t crowded = not_in_text;
        for_each_mark(row, [&](std::size_t at, std::size_t column) {
            crowded = column < width ? lesser(crowded, at) : crowded;
            width = column + 1;
        });
        if (crowded != not_in_text) {
            return row.refuse(crowded, "a second cell in one field; use one separator between all cells, "
                                       "and '/' or a line end between rows");
        }
        if (width > to_size(max_side)) {
            return fail(errc::too_large, "row ", row.number, " has ", width, " columns; the limit is ",
                        max_side);
        }
        columns_ = greater(columns_, static_cast<int>(width));
        return {};
    }

    std::vector<text_row> rows_;
    char delimiter_ = 0;
    bool spells_empty_ = false; // The text has a mark for empty cells, so a blank is not one.
    int columns_ = 0;
};

} // namespace seedmason::detail
