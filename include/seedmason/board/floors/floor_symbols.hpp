#pragma once

#include "../../core/text_rows.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

/// The UTF-8 character that starts `text`. Empty for a control character, or for bytes that are not UTF-8.
inline std::string_view first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < ' ' || continues_character(text[0])) {
        return {};
    }
    const std::size_t length = lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    const std::string_view bytes = text.substr(0, length);
    return bytes.size() == length && count_characters(bytes) == 1 ? bytes : std::string_view{};
}

inline constexpr std::string_view decimal_digits = "0123456789";

/// The tile number that starts `text`; empty if there is none. A `-` alone counts, as a mark for no tile.
inline std::string_view first_number(std::string_view text) {
    return text.substr(0, text.find_first_not_of(decimal_digits, text[0] == '-' ? 1 : 0));
}

/// The symbols of level text, for a `grid_reader`: characters or tile numbers, of which floor is filled.
class floor_symbols {
public:
    static constexpr bool space_is_empty_cell = false;

    /// `listed` is the user's own floor symbols. With none, all but `#` is floor.
    explicit floor_symbols(std::optional<std::string_view> listed) : listed_{listed} {
        const std::string_view list = listed.value_or("");
        lists_numbers_ = list.find_first_not_of("0123456789-, ") == not_in_text &&
                         list.find_first_of(decimal_digits) != not_in_text;
        for (const char c : cell_separators) {
            if (c == ' ' || lists_numbers_ || !is_among(c, list)) {
                separators_ += c;
            }
        }
    }

    /// Listed digits are tile numbers if the rows set numbers apart, and otherwise characters like any other.
    void look_for_numbers(const std::vector<text_row>& rows) {
        for (const text_row& row : rows) {
            are_numbers_ = are_numbers_ || (lists_numbers_ && has_separate_numbers(row.text));
        }
    }

    bool are_numbers() const { return are_numbers_; }

    /// Those of `cell_separators` that are not floor. A space is one, since it can be either.
    std::string_view separators() const { return separators_; }
    bool is_separator(char c) const { return is_among(c, separators_); }
    void drop_separators() { separators_.clear(); }

    std::string_view first_in(std::string_view text) const {
        return are_numbers_ ? first_number(text) : first_character(text);
    }

    bool is_filled(std::string_view symbol) const {
        if (!listed_) {
            return symbol != "#";
        }
        return are_numbers_ ? lists_number(symbol) : listed_->find(symbol) != not_in_text;
    }

private:
    bool has_separate_numbers(std::string_view text) const {
        for (std::size_t at = 1; at < text.size(); ++at) {
            if (is_separator(text[at]) && is_among(text[at - 1], decimal_digits)) {
                const std::size_t next = text.find_first_not_of(separators_, at);
                if (next != not_in_text && !first_number(text.substr(next)).empty()) {
                    return true;
                }
            }
        }
        return false;
    }

    bool lists_number(std::string_view number) const {
        const auto unpadded = [](std::string_view digits) {
            return digits.substr(lesser(digits.find_first_not_of('0'), digits.size() - 1));
        };
        for (std::string_view rest = *listed_; !rest.empty();) {
            const std::string_view entry = first_number(rest);
            if (!entry.empty() && unpadded(entry) == unpadded(number)) {
                return true;
            }
            rest.remove_prefix(greater<std::size_t>(entry.size(), 1));
        }
        return false;
    }

    std::optional<std::string_view> listed_;
    std::string separators_;
    bool lists_numbers_ = false;
    bool are_numbers_ = false;
};

} // namespace seedmason::detail
