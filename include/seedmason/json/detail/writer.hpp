#pragma once

#include "../../polyomino/shape.hpp"
#include "../../render/cell_mask.hpp"
#include "parse.hpp"

#include <algorithm>
#include <charconv>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace seedmason::detail {

inline std::vector<std::string> drawn_rows(const polyomino& shape) {
    return drawn_rows(shape.width(), shape.height(), [&](point cell) { return shape.contains(cell); });
}

/// Level text, in which `#` is wall.
inline std::vector<std::string> floor_rows(const cell_mask& floor) {
    return drawn_rows(floor.columns(), floor.rows(), [&](point cell) { return !floor.test(cell); });
}

/// Writes JSON straight into text. A tree of values would allocate several times for each object of a board.
///
/// Every value is followed by a comma, and a closing bracket takes the place of the last one.
class json_writer {
public:
    /// Takes keys and values in turn.
    template <class... Members>
    json_writer& object(const Members&... members) {
        put("{");
        add_members(members...);
        return close("},");
    }

    /// A function stands for the list of the values that it writes.
    template <class Value>
    json_writer& write(const Value& value) {
        if constexpr (std::is_invocable_v<Value>) {
            put("[");
            value();
            close("],");
        } else if constexpr (std::is_same_v<Value, bool>) {
            put(value ? "true," : "false,");
        } else if constexpr (std::is_integral_v<Value>) {
            constexpr std::size_t most_digits = 20;
            char* const first = space_for(most_digits);
            size_ += to_size(std::to_chars(first, first + most_digits, value).ptr - first);
            put(",");
        } else if constexpr (std::is_same_v<Value, point>) {
            object("x", value.x, "y", value.y);
        } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
            write_text(value);
        } else {
            write([&] {
                std::for_each(value.begin(), value.end(), [&](const auto& item) { this->write(item); });
            });
        }
        return *this;
    }

    std::string finish() {
        text_.resize(size_ - 1);
        return std::move(text_);
    }

private:
    void add_members() {}

    template <std::size_t Size, class Value, class... Members>
    void add_members(const char (&key)[Size], const Value& value, const Members&... members) {
        put("\"");
        put({key, Size - 1});
        put("\":");
        write(value);
        add_members(members...);
    }

    void write_text(std::string_view text) {
        const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
        if (std::all_of(text.begin(), text.end(), is_plain)) {
            put("\"");
            put(text);
            put("\",");
        } else {
            put(one_line(text) + ',');
        }
    }

    json_writer& close(std::string_view bracket) {
        size_ -= text_[size_ - 1] == ',' ? 1U : 0U;
        put(bracket);
        return *this;
    }

    void put(std::string_view part) {
        std::copy(part.begin(), part.end(), space_for(part.size()));
        size_ += part.size();
    }

    /// `text_` runs ahead of the `size_` bytes that are written. Appending each short part takes twice as
    /// long.
    char* space_for(std::size_t bytes) {
        if (size_ + bytes > text_.size()) {
            text_.resize(size_ + bytes + 1024);
        }
        return &text_[size_];
    }

    std::string text_;
    std::size_t size_ = 0;
};

} // namespace seedmason::detail
