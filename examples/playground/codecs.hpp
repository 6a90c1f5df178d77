#pragma once

// For each type of option: the control that edits it, how it is shown and read there, and its C++ literal.

#include <seedmason/polyomino/shape.hpp>
#include <seedmason/render/polyomino.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace playground {

namespace sm = seedmason;
using json = nlohmann::json;

inline std::string text_of(const json& typed) {
    return typed.is_string() ? typed.get<std::string>() : "";
}

inline sm::error expected(const std::string& what, const json& typed) {
    return {sm::errc::invalid_argument, "type " + what + ", not '" + text_of(typed) + "'"};
}

template <class Number, class = void>
struct codec {
    static constexpr bool whole = std::is_integral_v<Number>;
    static constexpr const char* control = whole ? "integer" : "fraction";

    static json show(Number value) { return json(value).dump(); }
    static std::string literal(Number value) { return json(value).dump(); }

    static sm::result<Number> read(const json& typed) {
        std::istringstream text{text_of(typed)};
        Number value{};
        if (text >> value && (text >> std::ws).eof()) {
            return value;
        }
        return expected(
            whole ? "a whole number of " + std::to_string(8 * sizeof value) + " bits" : "a number", typed);
    }
};

template <>
struct codec<bool> {
    static constexpr const char* control = "switch";

    static json show(bool value) { return value; }
    static std::string literal(bool value) { return value ? "true" : "false"; }
    static sm::result<bool> read(const json& typed) { return typed == true; }
};

template <>
struct codec<std::string> {
    static constexpr const char* control = "text";

    static json show(const std::string& value) { return value; }
    static sm::result<std::string> read(const json& typed) { return text_of(typed); }

    /// Any byte that could end the literal, or change its meaning, is written in octal.
    static std::string literal(const std::string& value) {
        std::string code = "\"";
        for (const char c : value) {
            const auto byte = static_cast<unsigned char>(c);
            if (byte < ' ' || byte > '~' || c == '"' || c == '\\' || c == '?') {
                code += '\\' + std::to_string(byte / 64) + std::to_string(byte / 8 % 8) +
                        std::to_string(byte % 8);
            } else {
                code += c;
            }
        }
        code += '"';
        const bool has_null = value.find('\0') != std::string::npos;
        return has_null ? "std::string{" + code + ", " + std::to_string(value.size()) + "}" : code;
    }
};

/// A point or a range, in two boxes. A range with a blank second box has no upper bound.
template <class Pair>
struct codec<Pair, std::enable_if_t<std::is_same_v<Pair, sm::point> || std::is_same_v<Pair, sm::range>>> {
    static constexpr bool is_range = std::is_same_v<Pair, sm::range>;
    static constexpr const char* control = is_range ? "range" : "point";

    static json show(Pair value) {
        const auto [first, second] = value;
        return json::array(
            {std::to_string(first), is_range && second == sm::unlimited ? "" : std::to_string(second)});
    }

    static std::string literal(Pair value) {
        const auto [first, second] = value;
        return std::string{"sm::"} + control + '{' + std::to_string(first) + ", " +
               (second == sm::unlimited ? "sm::unlimited" : std::to_string(second)) + '}';
    }

    static sm::result<Pair> read(const json& typed) {
        if (!typed.is_array() || typed.size() != 2) {
            return expected("two numbers", typed);
        }
        const auto first = codec<int>::read(typed[0]);
        const auto second =
            is_range && text_of(typed[1]).empty() ? sm::unlimited : codec<int>::read(typed[1]);
        if (!first || !second) {
            return first ? second.error() : first.error();
        }
        return Pair{*first, *second};
    }
};

template <class Grid>
struct codec<Grid,
             std::enable_if_t<std::is_same_v<Grid, sm::cell_mask> || std::is_same_v<Grid, sm::polyomino>>> {
    static constexpr const char* control = "grid";

    static json show(const Grid& value) { return rows_of(value); }
    static sm::result<Grid> read(const json& typed) { return Grid::parse(text_of(typed)); }

    static std::string literal(const Grid& value) {
        std::string rows = rows_of(value);
        std::replace(rows.begin(), rows.end(), '\n', '/');
        return (std::is_same_v<Grid, sm::cell_mask> ? "*sm::cell_mask::parse(\""
                                                    : "*sm::polyomino::parse(\"") +
               rows + "\")";
    }

    static std::string rows_of(const Grid& value) {
        const std::string text = sm::to_text(value);
        return text.substr(0, text.size() - 1);
    }
};

/// Blank stands for "not set".
template <class T>
struct codec<std::optional<T>> {
    static constexpr const char* control = codec<T>::control;

    static json show(const std::optional<T>& value) { return value ? codec<T>::show(*value) : json(""); }
    static std::string literal(const std::optional<T>& value) {
        return value ? codec<T>::literal(*value) : "std::nullopt";
    }

    static sm::result<std::optional<T>> read(const json& typed) {
        const auto is_blank = [](const json& box) {
            return text_of(box).find_first_not_of(" \n") == std::string::npos;
        };
        if (std::all_of(typed.begin(), typed.end(), is_blank)) {
            return std::optional<T>{};
        }
        const auto value = codec<T>::read(typed);
        if (!value) {
            return value.error();
        }
        return std::optional<T>{*value};
    }
};

/// Numbers or names, with commas between.
template <class T>
struct codec<std::vector<T>> {
    static constexpr const char* control = "text";

    static json show(const std::vector<T>& values) {
        return join(values, [](const T& value) { return text_of(codec<T>::show(value)); });
    }
    static std::string literal(const std::vector<T>& values) {
        return (std::is_integral_v<T> ? "std::vector<int>{" : "std::vector<std::string>{") +
               join(values, codec<T>::literal) + '}';
    }

    static sm::result<std::vector<T>> read(const json& typed) {
        std::vector<T> values;
        std::istringstream text{text_of(typed)};
        for (std::string item; std::getline(text >> std::ws, item, ',');) {
            const auto value = codec<T>::read(item.substr(0, item.find_last_not_of(' ') + 1));
            if (!value) {
                return value.error();
            }
            values.push_back(*value);
        }
        return values;
    }

    template <class Write>
    static std::string join(const std::vector<T>& values, Write write) {
        std::string text;
        for (const T& value : values) {
            text += (&value == values.data() ? "" : ", ") + write(value);
        }
        return text;
    }
};

} // namespace playground
