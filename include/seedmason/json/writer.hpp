#pragma once

#include "parse.hpp"

#include <algorithm>
#include <charconv>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace seedmason::detail {

/// Writes JSON straight into text. A tree of values would allocate several times for each object of a board.
class json_writer {
public:
    /// Takes keys and values in turn. A value may be a function that writes it.
    template <class... Members>
    json_writer& object(const Members&... members) {
        text_ += '{';
        add_members(members...);
        return close('}');
    }

    /// A value that is the list of what `write_item(item)` writes for each of `items`.
    template <class Items, class WriteItem>
    auto each(const Items& items, WriteItem write_item) {
        return [this, &items, write_item] {
            text_ += '[';
            for (const auto& item : items) {
                write_item(item);
                text_ += ',';
            }
            close(']');
        };
    }

    template <class Value>
    void write(const Value& value) {
        if constexpr (std::is_invocable_v<Value>) {
            value();
        } else if constexpr (std::is_same_v<Value, bool>) {
            text_ += value ? "true" : "false";
        } else if constexpr (std::is_integral_v<Value>) {
            char digits[20];
            const char* const end = std::to_chars(digits, digits + sizeof digits, value).ptr;
            text_.append(digits, static_cast<std::size_t>(end - digits));
        } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
            write_text(value);
        } else {
            each(value, [this](const auto& item) { this->write(item); })();
        }
    }

    void write(point cell) { object("x", cell.x, "y", cell.y); }

    /// Adds text that is JSON already.
    void splice(std::string_view json) { text_ += json; }

    std::string finish() { return std::move(text_); }

private:
    void add_members() {}

    template <class Value, class... Members>
    void add_members(std::string_view key, const Value& value, const Members&... members) {
        text_ += '"';
        text_.append(key).append("\":");
        write(value);
        text_ += ',';
        add_members(members...);
    }

    void write_text(std::string_view text) {
        const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
        if (std::all_of(text.begin(), text.end(), is_plain)) {
            text_ += '"';
            text_.append(text).push_back('"');
        } else {
            text_ += one_line(text);
        }
    }

    /// The bracket takes the place of the last comma.
    json_writer& close(char bracket) {
        if (text_.back() == ',') {
            text_.pop_back();
        }
        text_ += bracket;
        return *this;
    }

    std::string text_;
};

/// Lays a value out as a person would: on one line where it fits, and a drawing's rows one under another.
inline std::string laid_out(const json_value& value, std::size_t indent = 0) {
    if (!value.is_structured() || value.empty()) {
        return one_line(value);
    }
    bool breaks = indent == 0;
    std::size_t width = indent;
    std::vector<std::string> parts;
    for (const auto& part : value.items()) {
        parts.push_back((value.is_object() ? one_line(part.key()) + ": " : "") +
                        laid_out(part.value(), indent + 2));
        const bool is_row = value.is_array() && value.size() > 1 && part.value().is_string() &&
                            text_of(part.value()).find_first_not_of("#.") == std::string_view::npos;
        width += parts.back().size() + 2;
        breaks = breaks || is_row || width > 90 || parts.back().find('\n') != std::string::npos;
    }
    const std::string margin = breaks ? '\n' + std::string(indent, ' ') : "";
    std::string text = value.is_object() ? "{" : "[";
    for (const std::string& part : parts) {
        text += concat(&part == parts.data() ? "" : breaks ? "," : ", ", margin, breaks ? "  " : "", part);
    }
    return text + margin + (value.is_object() ? '}' : ']');
}

} // namespace seedmason::detail
