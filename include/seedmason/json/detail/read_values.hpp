#pragma once

// One `read_value` for each plain type of option. Each takes every spelling that the manual lists.

#include "../../board/floors.hpp"
#include "../../describe/description.hpp"
#include "../../polyomino/shape.hpp"
#include "../../room_map/options.hpp"
#include "words.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

/// What the values of one file share as they are read.
struct json_reading {
    result<void> verdict{};            ///< The first mistake.
    std::int64_t cells_left = 1 << 27; ///< For all its masks, since a few bytes can ask for a large one.
};

/// Where a value stands in its file. It is spelt out only for a mistake.
struct json_path {
    json_reading& file;
    const option_info& info;
    const json_path* outer = nullptr;
    std::string_view key{};
    int index = -1;                                          ///< In a list.
    bool has_preset = outer != nullptr && outer->has_preset; ///< A struct on the path names one.

    json_path of(const option_info& option) const { return {file, option, outer, key, index, has_preset}; }
    json_path member(std::string_view name) const { return {file, info, this, name}; }
    json_path entry(int number) const { return {file, info, this, {}, number}; }
    bool failed() const { return !file.verdict; }

    template <class... Parts>
    void refuse(errc code, const Parts&... parts) const {
        if (!failed()) {
            std::string path;
            for (const json_path* at = this; at->outer != nullptr; at = at->outer) {
                path = join_path(at->index < 0 ? concat(at->key) : concat('[', at->index, ']'), path);
            }
            file.verdict = detail::refuse(code, path, parts...);
        }
    }

    void expected(std::string_view what, const json_value& found) const {
        refuse(errc::invalid_argument, "write ", what, ", not ", excerpt(found));
    }

    void refuse_key(std::string_view name, const std::vector<std::string_view>& keys) const {
        const std::string hint = did_you_mean(name, keys);
        member(name).refuse(errc::invalid_argument, "there is no such option",
                            hint.empty() ? "; use one of " + one_line(keys) : hint);
    }

    /// Stores what another parser made, or takes on its error.
    template <class Value>
    void store(result<Value> made, Value& value) const {
        if (!made) {
            return refuse(made.error().code, made.error().message);
        }
        value = std::move(*made);
    }
};

/// The index in `names` of the one that `from` spells; 0 after a mistake.
inline std::size_t read_choice(const json_value& from, const std::vector<std::string_view>& names,
                               const json_path& at) {
    const auto found = std::find(names.begin(), names.end(), keyword_of(from));
    if (found == names.end()) {
        at.refuse(errc::invalid_argument, excerpt(from), " is not one of ", one_line(names),
                  from.is_string() ? did_you_mean(text_of(from), names) : "");
        return 0;
    }
    return to_size(found - names.begin());
}

/// A whole number, or a word for one. `highest` is what "unlimited" means.
inline std::int64_t read_whole_number(const json_value& from, std::int64_t highest, const json_path& at) {
    const bool is_layer = at.info.notation == notation::layer;
    const bool is_limit = at.info.notation == notation::limit;
    if (is_whole(from)) {
        // Past 2^53, a number with a decimal point may already have been rounded.
        const bool is_exact = from.is_number_float()
                                  ? std::abs(from.get<double>()) < 0x1p53
                                  : !from.is_number_unsigned() || from.get<std::uint64_t>() <= INT64_MAX;
        if (is_exact) {
            return from.get<std::int64_t>();
        }
        at.refuse(errc::too_large, excerpt(from), " has too many digits");
        return 0;
    }
    const std::string word = keyword_of(from);
    if (is_layer && (word == "first" || word == "middle" || word == "last")) {
        return word == "first" ? 0 : word == "middle" ? middle_layer : -1;
    }
    if (!is_limit || word != "unlimited") {
        const char* for_layer = is_layer ? R"(, "first", "middle" or "last")" : "";
        at.expected(concat("a whole number", for_layer, is_limit ? R"( or "unlimited")" : ""), from);
    }
    return highest;
}

template <class Integer>
std::enable_if_t<std::is_integral_v<Integer>> read_value(const json_value& from, Integer& value,
                                                         const json_path& at) {
    constexpr auto highest = static_cast<std::int64_t>((std::numeric_limits<Integer>::max)());
    static_assert(highest > 0, "an option cannot be a 64-bit unsigned number; use std::int64_t");
    const std::int64_t number = read_whole_number(from, highest, at);
    value = static_cast<Integer>(number);
    if (at.info.least != INT_MIN && number < at.info.least) {
        at.expected(concat(at.info.least, " or more"), from);
    } else if (value != number) {
        at.refuse(errc::too_large, excerpt(from), " has too many digits");
    }
}

template <class Enum>
std::enable_if_t<std::is_enum_v<Enum>> read_value(const json_value& from, Enum& value, const json_path& at) {
    value = static_cast<Enum>(read_choice(from, choices<Enum>(), at));
}

inline void read_value(const json_value& from, bool& value, const json_path& at) {
    if (!from.is_boolean()) {
        return at.expected("true or false", from);
    }
    value = from.get<bool>();
}

/// Every fraction among the options is a chance or a share.
inline void read_value(const json_value& from, double& value, const json_path& at) {
    if (!from.is_number() || !is_probability(from.get<double>())) {
        return at.expected("a number from 0 to 1", from);
    }
    value = from.get<double>();
}

inline void read_value(const json_value& from, std::string& value, const json_path& at) {
    if (!from.is_string()) {
        return at.expected("a name in quotes", from);
    }
    if (text_of(from).size() > max_json_name_bytes) {
        return at.refuse(errc::too_large, "the name has over ", max_json_name_bytes,
                         " bytes, which is the limit");
    }
    value = text_of(from);
}

inline void read_value(const json_value& from, point& value, const json_path& at) {
    const bool has_keys = from.contains("x") && from.contains("y");
    if (from.size() != 2 || !(from.is_array() || has_keys)) {
        return at.expected("two numbers, such as [3, 4]", from);
    }
    read_value(has_keys ? from["x"] : from[0], value.x, at);
    read_value(has_keys ? from["y"] : from[1], value.y, at);
}

inline void read_value(const json_value& from, range& value, const json_path& at) {
    const auto read_ends = [&](const json_value& low, const json_value& high) {
        option_info limit = at.info;
        limit.notation = notation::limit;
        read_value(low, value.low, at);
        read_value(high, value.high, at.of(limit));
        if (value.low > value.high) {
            at.expected("the lower number first", from);
        }
    };
    const numbered_text text{text_of(from)};
    const std::string_view form = text.pattern;
    const std::string_view with_en_dash = "N\xE2\x80\x93N";
    if (from.is_number() || (from.is_array() && (from.size() == 1 || from.size() == 2))) {
        read_ends(from.front(), from.back());
    } else if (form == "N" || form == "NtoN" || form == "N-N" || form == "N..N" || form == with_en_dash) {
        read_ends(text.numbers.front(), text.numbers.back());
    } else if (form == "Normore" || form == "atleastN" || form == "N+") {
        read_ends(text.numbers[0], unlimited);
    } else if (form == "atmostN") {
        read_ends(greater(at.info.least, 0), text.numbers[0]);
    } else {
        at.expected(R"(a range, such as 3, [2, 5], "2 to 5", "2 or more" or "at most 5")", from);
    }
}

/// The text of `rows`, which is one string or a list of them, in the drawing `from`.
inline std::string read_rows(const json_value& rows, const json_value& from, const json_path& at) {
    std::string text;
    for (const json_value& row : rows) {
        if (!row.is_string() || rows.is_object()) {
            at.expected(R"(rows, such as ["##.", ".##"] or "##./.##", or a size, such as "8x6")", from);
            break;
        }
        text.append(text_of(row)).push_back('\n');
    }
    return text;
}

inline void read_floor_with_symbols(const json_value& from, cell_mask& value, const json_path& at) {
    for (const auto& given : from.items()) {
        if (given.key() != "rows" && given.key() != "floor_symbols") {
            return at.refuse_key(given.key(), {"rows", "floor_symbols"});
        }
    }
    if (!from.contains("rows")) {
        return at.member("rows").refuse(errc::invalid_argument, "it is missing; add it");
    }
    if (!from.contains("floor_symbols") || !from["floor_symbols"].is_string()) {
        const char* advice = R"(write all the symbols that are floor in one pair of quotes, such as ".@$")";
        return at.member("floor_symbols").refuse(errc::invalid_argument, advice);
    }
    at.store(parse_floor(read_rows(from["rows"], from, at), text_of(from["floor_symbols"])), value);
}

inline void read_value(const json_value& from, cell_mask& value, const json_path& at) {
    const numbered_text size{text_of(from)};
    const std::string_view with_times_sign = "N\xC3\x97N";
    if (size.pattern == "NxN" || size.pattern == with_times_sign) {
        at.store(cell_mask::filled(size.numbers[0], size.numbers[1]), value);
    } else if (at.info.notation != notation::level_text) {
        at.store(cell_mask::parse(read_rows(from, from, at)), value);
    } else if (from.is_object()) {
        read_floor_with_symbols(from, value, at);
    } else {
        at.store(parse_floor(read_rows(from, from, at)), value);
    }
    // However narrow a row is, it takes 8 bytes.
    at.file.cells_left -= std::int64_t{greater(value.columns(), 8)} * value.rows();
    if (at.file.cells_left < 0) {
        at.refuse(errc::too_large,
                  "the file's drawings have too many cells in all; use fewer or smaller ones");
    }
}

inline void read_value(const json_value& from, polyomino& value, const json_path& at) {
    cell_mask mask;
    read_value(from, mask, at);
    at.store(polyomino::from_mask(mask), value);
}

} // namespace seedmason::detail
