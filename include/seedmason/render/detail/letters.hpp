#pragma once

#include "../../core/numbers.hpp"

#include <string>
#include <string_view>

namespace seedmason::detail {

inline constexpr std::string_view capitals_and_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
inline constexpr std::string_view capitals = capitals_and_digits.substr(0, 26);
inline constexpr std::string_view small_letters = "abcdefghijklmnopqrstuvwxyz";

/// The character of `alphabet` that stands for a kind: the first of its name, in either case, that is not
/// `taken`, or else any spare one, or else `?`.
inline char letter_for(const std::string& name, std::string_view alphabet, std::string_view taken) {
    for (const char typed : name + std::string{alphabet}) {
        const std::size_t place = lesser(capitals.find(typed), small_letters.find(typed));
        const char letter = place < capitals.size() ? alphabet[place] : typed;
        if (alphabet.find(letter) != alphabet.npos && taken.find(letter) == taken.npos) {
            return letter;
        }
    }
    return '?';
}

} // namespace seedmason::detail
