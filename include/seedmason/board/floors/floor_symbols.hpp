#pragma once

#include "../../core/text_rows.hpp"
#include "titles.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace seedmason::detail {

/// Rewrites level text for `grid_text`, with `1` for each floor symbol and `0` for each wall symbol.
class level_translator {
public:
    level_translator(std::optional<std::string_view> listed, bool is_board)
        : listed_{listed}, is_board_{is_board} {}

    result<std::vector<text_row>> translate(std::string_view text, int limit) {
        const bool lists_numbers = listed_ && listed_->find_first_not_of("0123456789-, ") == not_in_text &&
                                   listed_->find_first_of("0123456789") != not_in_text;
        for (const char c : cell_separators) {
            filler_.append(c == ' ' || lists_numbers || !is_listed({&c, 1}) ? 1 : 0, c);
        }
        // Among the user's own symbols, a slash ends a row only in text of one line.
        const std::size_t start = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
        const bool has_lines = text.find_first_of("\r\n", start) < text.find_last_not_of(" \t\r\n");
        auto rows = split_rows(text, limit, !listed_ || !(has_lines || is_listed("/")), filler_);
        if (!rows) {
            return rows;
        }
        has_walls_ = text.find('#') != not_in_text;
        choose_layout(*rows, lists_numbers);
        if (auto bare = refuse_titles(*rows, listed_.value_or(""), listed_ && !numbered_); !bare) {
            return bare.error();
        }
        for (text_row& row : *rows) {
            if (auto rewritten = rewrite(row); !rewritten) {
                return rewritten.error();
            }
        }
        if (numbered_ && has_header(*rows)) {
            return refuse_title(rows->front(), 0);
        }
        for (text_row& row : *rows) {
            if (packed_) {
                row.text.resize(lesser(row.text.size(), width_)); // Trailing spaces widen nothing.
            } else if (numbered_ && cells_in(row.text) == width_) {
                row.text.erase(0, row.text.find_first_not_of(' ')); // Numbers may be aligned on the right.
            }
        }
        return rows;
    }

private:
    static bool is_digit(char c) { return c >= '0' && c <= '9'; }

    static std::size_t cells_in(const std::string& marks) {
        return to_size(std::count_if(marks.begin(), marks.end(), is_digit));
    }
    bool is_filler(char c) const { return filler_.find(c) != not_in_text; }
    bool is_listed(std::string_view symbol) const { return listed_ && listed_->find(symbol) != not_in_text; }

    /// Whether the first row alone is short, as one that gives the width and the height is.
    bool has_header(const std::vector<text_row>& rows) const {
        std::size_t full_rows = 0;
        for (const text_row& row : rows) {
            full_rows += cells_in(row.text) == width_ ? 1U : 0U;
        }
        return full_rows > 1 && full_rows + 1 == rows.size() && cells_in(rows.front().text) < width_;
    }

    /// Numbers with separators between them are tile numbers. Otherwise, symbols that touch are packed.
    void choose_layout(const std::vector<text_row>& rows, bool lists_numbers) {
        for (const text_row& row : rows) {
            char last_symbol = ' ';
            char last = ' ';
            for (const char c : row.text) {
                numbered_ = numbered_ || (lists_numbers && (is_digit(c) || c == '-') && is_filler(last) &&
                                          is_digit(last_symbol));
                packed_ = packed_ || (!is_filler(c) && !is_filler(last) && !continues_character(c));
                last_symbol = is_filler(c) ? last_symbol : c;
                last = c;
            }
        }
        packed_ = packed_ && listed_ && !numbered_;
    }

    /// The tile number or the UTF-8 character that starts `text`; empty if there is none.
    std::string_view first_symbol(std::string_view text) const {
        if (numbered_) {
            return text.substr(0, text.find_first_not_of("0123456789", text[0] == '-' ? 1 : 0));
        }
        const auto lead = static_cast<unsigned char>(text[0]);
        const std::size_t length = lead < ' '    ? 0
                                   : lead < 0x80 ? 1
                                   : lead < 0xC0 ? 0
                                   : lead < 0xE0 ? 2
                                   : lead < 0xF0 ? 3
                                                 : 4;
        for (std::size_t at = 1; at < length; ++at) {
            if (at == text.size() || !continues_character(text[at])) {
                return {};
            }
        }
        return text.substr(0, length);
    }

    bool is_listed_number(std::string_view number) const {
        const auto unpadded = [](std::string_view digits) {
            return digits.substr(lesser(digits.find_first_not_of('0'), digits.size() - 1));
        };
        for (std::string_view rest = *listed_; !rest.empty();) {
            const std::string_view entry = first_symbol(rest);
            if (!entry.empty() && unpadded(entry) == unpadded(number)) {
                return true;
            }
            rest.remove_prefix(greater<std::size_t>(entry.size(), 1));
        }
        return false;
    }

    /// Nothing for a symbol that has no known meaning.
    std::optional<bool> is_floor(std::string_view symbol) const {
        if (listed_) {
            return numbered_ ? is_listed_number(symbol) : is_listed(symbol);
        }
        const bool known =
            is_board_ || std::string_view{has_walls_ ? "#.@<>" : "."}.find(symbol) != not_in_text;
        return known ? std::optional<bool>{symbol != "#"} : std::nullopt;
    }

    result<void> rewrite(text_row& row) {
        const std::string_view text = row.text;
        const std::size_t first = text.find_first_not_of(filler_);
        const std::size_t end = text.find_last_not_of(filler_) + 1;
        std::string marks;
        std::size_t cells = 0;
        const bool padded = packed_ && row.follows_spaced_slash && text.substr(0, 1) == " ";
        for (std::size_t at = padded ? 1 : 0; at < text.size();) {
            // In a packed row, a space is a cell, and so is punctuation between two symbols.
            const char c = text[at];
            const bool is_cell = c == ' ' ? end > 0 : at < end && (at > first || c == '\t');
            if (is_filler(c) && !(packed_ && is_cell)) {
                marks.append(packed_ ? 0 : 1, text[at++]);
                continue;
            }
            const std::string_view symbol = first_symbol(text.substr(at));
            if (symbol.empty()) {
                return row.refuse(marks.size(),
                                  numbered_
                                      ? "this is not a tile number; leave only whole numbers and separators"
                                      : "this is not a symbol; save the text as UTF-8, and use tabs only to "
                                        "indent all rows alike");
            }
            const std::optional<bool> floor = is_floor(symbol);
            if (!floor) {
                return row.refuse(marks.size(), '\'', symbol,
                                  "' could be floor or wall; use '#' for wall and '.' for floor, or list the "
                                  "floor symbols");
            }
            marks.append(1, *floor ? '1' : '0').append(numbered_ ? symbol.size() - 1 : 0, ' ');
            cells += at < end ? 1 : 0;
            at += symbol.size();
        }
        width_ = greater(width_, cells);
        row.text = std::move(marks);
        return {};
    }

    std::optional<std::string_view> listed_; ///< The user's own floor symbols.
    bool is_board_;                          ///< The text is a board's, where all but `#` stands on floor.
    std::string filler_;                     ///< The separators that are not floor symbols.
    bool has_walls_ = false;
    bool numbered_ = false;
    bool packed_ = false;
    std::size_t width_ = 0; ///< The most cells in any row, without its trailing spaces.
};

} // namespace seedmason::detail
