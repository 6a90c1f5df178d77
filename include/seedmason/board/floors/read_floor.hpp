#pragma once

#include "../../core/cell_mask.hpp"
#include "../../core/grid_text.hpp"
#include "floor_symbols.hpp"
#include "titles.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// How many symbols each row has. Each must be among the `known`, if any are given.
inline result<std::vector<std::size_t>> count_symbols(const std::vector<text_row>& rows,
                                                      const floor_symbols& symbols, std::string_view known) {
    std::vector<std::size_t> counts;
    for (const text_row& row : rows) {
        const std::string_view text = row.text;
        std::size_t& count = counts.emplace_back();
        for (std::size_t at = 0; (at = text.find_first_not_of(symbols.separators(), at)) != not_in_text;
             ++count) {
            const std::string_view symbol = symbols.first_in(text.substr(at));
            if (symbol.empty()) {
                return row.refuse(at,
                                  symbols.are_numbers()
                                      ? "this is not a tile number; leave only whole numbers and separators"
                                      : "this is not a symbol; save the text as UTF-8, and use tabs only to "
                                        "indent all rows alike");
            }
            if (!known.empty() && known.find(symbol) == not_in_text) {
                return row.refuse(at, '\'', symbol,
                                  "' could be floor or wall; use '#' for wall and '.' for floor, or list the "
                                  "floor symbols");
            }
            at += symbol.size();
        }
    }
    return counts;
}

/// Refuses a first row that gives the width and the height, and lets full rows be aligned on the right.
inline result<void> tidy_tile_numbers(std::vector<text_row>& rows, const std::vector<std::size_t>& counts) {
    std::size_t width = 0;
    for (const std::size_t count : counts) {
        width = greater(width, count);
    }
    std::size_t full_rows = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (counts[index] == width) {
            rows[index].unindent(rows[index].text.find_first_not_of(' '));
            ++full_rows;
        }
    }
    if (counts.front() < width && full_rows > 1 && full_rows + 1 == rows.size()) {
        return refuse_title(rows.front(), 0);
    }
    return {};
}

inline bool characters_touch(const std::vector<text_row>& rows, const floor_symbols& symbols) {
    for (const text_row& row : rows) {
        for (std::size_t at = 1; at < row.text.size(); ++at) {
            const char c = row.text[at];
            if (!continues_character(c) && !symbols.is_separator(c) &&
                !symbols.is_separator(row.text[at - 1])) {
                return true;
            }
        }
    }
    return false;
}

/// Where the user's own symbols touch, each space is a cell, and so is all between two symbols. This drops
/// what is left: the quotes and commas round a row, and spaces past the widest one.
inline void keep_only_cells(std::vector<text_row>& rows, std::string_view separators) {
    std::size_t width = 0;
    for (text_row& row : rows) {
        const std::string text = std::exchange(row.text, {});
        const std::size_t first = text.find_first_not_of(separators);
        const std::size_t last = text.find_last_not_of(separators);
        for (std::size_t at = 0; first != not_in_text && at < text.size(); ++at) {
            const bool is_space_cell = text[at] == ' ' && (at > 0 || !row.follows_spaced_slash);
            if (is_space_cell || (at <= last && (at >= first || text[at] == '\t'))) {
                row.text += text[at];
            } else if (at < first) {
                ++row.indent;
            }
        }
        width = greater(width, row_width(row.text));
    }
    for (text_row& row : rows) {
        const std::size_t excess = greater(count_characters(row.text), width) - width;
        row.text.resize(row.text.size() - excess);
    }
}

/// Among the user's own symbols, a slash ends a row only in text of one line.
inline bool slash_ends_row(std::string_view text, std::optional<std::string_view> listed) {
    const std::size_t start = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    const bool has_lines = text.find_first_of("\r\n", start) < text.find_last_not_of(" \t\r\n");
    return !listed || !(has_lines || is_among('/', *listed));
}

/// The recipe: split the rows, refuse a title, check the symbols, and give each its column.
inline result<text_grid> read_level(std::string_view text, std::optional<std::string_view> listed,
                                    bool is_board) {
    const int max_side = cell_mask::max_side + (is_board ? 2 : 0);
    floor_symbols symbols{listed};
    auto rows = split_rows(text, max_side, slash_ends_row(text, listed), symbols.separators());
    if (!rows) {
        return rows.error();
    }
    symbols.look_for_numbers(*rows);
    const bool any_character_is_wall = listed && !symbols.are_numbers();
    if (auto bare = refuse_titles(*rows, listed.value_or(""), any_character_is_wall); !bare) {
        return bare.error();
    }
    if (any_character_is_wall && characters_touch(*rows, symbols)) {
        keep_only_cells(*rows, symbols.separators());
        symbols.drop_separators();
    }
    const std::string_view usual = is_among('#', text) ? "#.@<>" : ".";
    const auto counts = count_symbols(*rows, symbols, listed || is_board ? "" : usual);
    if (!counts) {
        return counts.error();
    }
    if (symbols.are_numbers()) {
        if (auto tidy = tidy_tile_numbers(*rows, *counts); !tidy) {
            return tidy.error();
        }
    }
    return grid_reader{symbols}.read(*rows, max_side);
}

inline result<cell_mask> read_floor(std::string_view text, std::optional<std::string_view> listed) {
    // `to_text(board)` draws an outer wall round the board, and ends with a legend.
    const std::size_t legend = text.find("@ start");
    const bool is_board = legend != not_in_text && text.find("###", legend) == not_in_text;
    const auto grid = read_level(is_board ? text.substr(0, legend) : text, listed, is_board);
    if (!grid) {
        return grid.error();
    }
    const int wall = is_board ? 1 : 0;
    cell_mask floor;
    floor.assign(greater(grid->columns - 2 * wall, 0), greater(size_of(grid->rows) - 2 * wall, 0), false);
    bool fits = true;
    grid->for_each_filled([&](point drawn) {
        const point cell = drawn - point{wall, wall};
        fits = fits && floor.in_bounds(cell);
        if (fits) {
            floor.set(cell);
        }
    });
    if (!fits) {
        return fail(errc::invalid_text, "the first and last row and column must be the board's outer wall; "
                                        "write them as '#', and remove any other text");
    }
    if (floor.count() == 0) {
        return fail(errc::invalid_text, "no row has a floor cell; the floor symbols are \"",
                    listed.value_or("."), '"');
    }
    return floor;
}

} // namespace seedmason::detail
