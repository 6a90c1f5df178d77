#pragma once

// The `json_form` of points, ranges, masks and shapes.

#include "../board/floors.hpp"
#include "../polyomino/shape.hpp"
#include "values.hpp"

#include <charconv>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Text such as "2 to 5", taken apart. Its `pattern` has an N for each number and no spaces: "NtoN".
struct numbered_text {
    std::string pattern;
    std::vector<int> numbers;

    explicit numbered_text(std::string_view text) {
        constexpr std::size_t longest = 40;
        const char* const end = text.data() + (text.size() <= longest ? text.size() : 0);
        for (const char* at = text.data(); at != end;) {
            int number = 0;
            if (const auto parsed = std::from_chars(at, end, number);
                *at != '-' && parsed.ec == std::errc{}) {
                pattern += 'N';
                numbers.push_back(number);
                at = parsed.ptr;
            } else if (const char letter = *at++; letter != ' ') {
                // In lower case, so that no letter passes for a number.
                pattern += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | ' ') : letter;
            }
        }
    }
};

template <>
struct json_form<point> {
    static result<void> read(const json_value& from, point& value, json_reading reading) {
        const bool has_keys = from.contains("x") && from.contains("y");
        if (from.size() != 2 || !(from.is_array() || has_keys)) {
            return expected("two numbers, such as [3, 4]", from);
        }
        const result<void> x = json_form<int>::read(has_keys ? from["x"] : from[0], value.x, reading);
        return x ? json_form<int>::read(has_keys ? from["y"] : from[1], value.y, reading) : x;
    }
    static json_value write(point value, const option_info& /*info*/) { return {value.x, value.y}; }
    static json_value schema(const option_info& info, json_value& structs) {
        const json_value number = json_form<int>::schema(info, structs);
        json_value schema = schema_of("point", "array object");
        schema.update({{"items", number},
                       {"minItems", 2},
                       {"maxItems", 2},
                       {"additionalProperties", number},
                       {"required", words_of("x y")},
                       {"maxProperties", 2}});
        return schema;
    }
};

template <>
struct json_form<range> {
    static result<void> read(const json_value& from, range& value, json_reading reading) {
        const numbered_text text{text_of(from)};
        const std::string_view form = text.pattern;
        const std::string_view with_en_dash = "N\xE2\x80\x93N";
        std::pair<json_value, json_value> ends;
        if (from.is_number() || (from.is_array() && (from.size() == 1 || from.size() == 2))) {
            ends = {from.front(), from.back()};
        } else if (form == "N" || form == "NtoN" || form == "N-N" || form == "N..N" || form == with_en_dash) {
            ends = {text.numbers.front(), text.numbers.back()};
        } else if (form == "Normore" || form == "atleastN" || form == "N+") {
            ends = {text.numbers[0], unlimited};
        } else if (form == "atmostN") {
            ends = {greater(reading.info.least, 0), text.numbers[0]};
        } else {
            return expected(R"(a range, such as 3, [2, 5], "2 to 5", "2 or more" or "at most 5")", from);
        }
        option_info limit = reading.info;
        limit.notation = notation::limit;
        result<void> outcome = json_form<int>::read(ends.first, value.low, reading);
        outcome =
            outcome ? json_form<int>::read(ends.second, value.high, {limit, reading.cells_left}) : outcome;
        return !outcome || value.low <= value.high ? outcome : expected("the lower number first", from);
    }

    static json_value write(range value, const option_info& /*info*/) {
        if (value.high == value.low) {
            return value.low;
        }
        return value.high == unlimited && value.low >= 0 ? json_value(concat(value))
                                                         : json_value{value.low, value.high};
    }

    static json_value schema(option_info info, json_value& structs) {
        info.notation = notation::limit;
        json_value schema = schema_of("range", "integer array string");
        schema.update(
            {{"pattern", R"(^ *(\d+( *(to|-|\.\.|\u2013) *\d+)?|\d+ *(or more|\+)|at (least|most) *\d+) *$)"},
             {"minimum", info.least},
             {"items", json_form<int>::schema(info, structs)},
             {"contains", {{"type", "integer"}}},
             {"minItems", 1},
             {"maxItems", 2}});
        return schema;
    }
};

/// A grid's rows, top row first. `holds(cell)` picks between the two `marks`.
template <class Holds>
std::vector<std::string> drawn_rows(int columns, int rows, std::string_view marks, Holds holds) {
    std::vector<std::string> drawn(to_size(rows), std::string(to_size(columns), marks[1]));
    for (int y = 0; y < rows; ++y) {
        char* const row = drawn[to_size(rows - 1 - y)].data();
        for (int x = 0; x < columns; ++x) {
            row[x] = marks[holds(point{x, y}) ? 0 : 1];
        }
    }
    return drawn;
}

inline std::vector<std::string> drawn_rows(const polyomino& shape) {
    return drawn_rows(shape.width(), shape.height(), "#.", [&](point cell) { return shape.contains(cell); });
}

inline std::vector<std::string> drawn_rows(const cell_mask& mask, notation written) {
    return drawn_rows(mask.columns(), mask.rows(), written == notation::level_text ? ".#" : "#.",
                      [&](point cell) { return mask.test(cell); });
}

template <>
struct json_form<cell_mask> {
    static result<void> read(const json_value& from, cell_mask& value, json_reading reading) {
        result<cell_mask> mask = parse(from, reading.info.notation == notation::level_text);
        if (!mask) {
            return mask.error();
        }
        value = std::move(*mask);
        // However narrow a row is, it takes 8 bytes.
        reading.cells_left -= std::int64_t{greater(value.columns(), 8)} * value.rows();
        return reading.cells_left >= 0
                   ? result<void>{}
                   : fail(errc::too_large,
                          "the file's drawings have too many cells in all; use fewer or smaller ones");
    }

    static json_value write(const cell_mask& value, const option_info& info) {
        return drawn_rows(value, info.notation);
    }

    static json_value schema(const option_info& info, json_value& /*structs*/) {
        json_value schema = schema_of("mask", "array string");
        schema.update({{"items", {{"type", "string"}}}, {"minItems", 1}, {"minLength", 1}});
        if (info.notation == notation::level_text) {
            schema["properties"] = {{"rows", json_value(schema)}, {"floor_symbols", {{"type", "string"}}}};
            schema.update(schema_of("level", "array string object"));
            schema.update({{"required", words_of("rows floor_symbols")}, {"additionalProperties", false}});
        }
        return schema;
    }

private:
    static result<void> check_level_keys(const json_value& from) {
        for (const auto& given : from.items()) {
            if (given.key() != "rows" && given.key() != "floor_symbols") {
                return inside(given.key(), no_such_option(given.key(), {"rows", "floor_symbols"}));
            }
        }
        audit checks;
        checks.require(from.contains("rows"), errc::invalid_argument, "rows", "it is missing; add it");
        checks.require(from.contains("floor_symbols") && from["floor_symbols"].is_string(),
                       errc::invalid_argument, "floor_symbols",
                       R"(write all the symbols that are floor in one pair of quotes, such as ".@$")");
        return checks.verdict();
    }

    static result<cell_mask> parse(const json_value& from, bool is_level) {
        if (const numbered_text size{text_of(from)}; size.pattern == "NxN" || size.pattern == "N\xC3\x97N") {
            return cell_mask::filled(size.numbers[0], size.numbers[1]);
        }
        const bool has_symbols = is_level && from.is_object();
        if (has_symbols) {
            if (const result<void> keys = check_level_keys(from); !keys) {
                return keys.error();
            }
        }
        const json_value& rows = has_symbols ? from["rows"] : from;
        std::string text;
        for (const json_value& row : rows) {
            if (!row.is_string() || rows.is_object()) {
                return expected(R"(rows, such as ["##.", ".##"] or "##./.##", or a size, such as "8x6")",
                                from);
            }
            text.append(text_of(row)).push_back('\n');
        }
        return !is_level     ? cell_mask::parse(text)
               : has_symbols ? parse_floor(text, text_of(from["floor_symbols"]))
                             : parse_floor(text);
    }
};

template <>
struct json_form<polyomino> {
    static result<void> read(const json_value& from, polyomino& value, json_reading reading) {
        cell_mask mask;
        if (result<void> outcome = json_form<cell_mask>::read(from, mask, reading); !outcome) {
            return outcome;
        }
        const result<polyomino> shape = polyomino::from_mask(mask);
        value = shape.value_or({});
        return shape ? result<void>{} : shape.error();
    }
    static json_value write(const polyomino& value, const option_info& /*info*/) { return drawn_rows(value); }
    static json_value schema(const option_info& info, json_value& structs) {
        json_value schema = json_form<cell_mask>::schema(info, structs);
        schema["x-type"] = "shape";
        return schema;
    }
};

} // namespace seedmason::detail
