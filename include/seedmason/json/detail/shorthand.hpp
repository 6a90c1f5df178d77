#pragma once

// Which types a file may write in short. The reader and the schema both ask here.

#include "../../describe/description.hpp"
#include "../../polyomino/shape.hpp"

#include <string>
#include <type_traits>

namespace seedmason::detail {

template <template <class...> class Template, class T>
inline constexpr bool is_a = false;

template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template, Template<Arguments...>> = true;

template <class T>
inline constexpr bool is_described_struct = (std::is_class_v<T> && is_described<T>);

/// A name, a choice or a shape that comes first can stand for its whole struct: `"exit": "farthest"`.
template <class Struct, class First = option_type<decltype(first_option<Struct>)>>
inline constexpr bool first_option_suffices =
    std::is_same_v<First, std::string> || std::is_enum_v<First> || std::is_same_v<First, polyomino>;

/// Whether a list's entries are structs that have a name, and then more: `"kinds": {"shop": 8}`.
template <class Entry>
constexpr bool is_named() {
    if constexpr (is_described_struct<Entry>) {
        return std::is_same_v<option_type<decltype(first_option<Entry>)>, std::string> &&
               std::tuple_size_v<decltype(description<Entry>.parts)> >= 2;
    } else {
        return false;
    }
}

/// One name or one number can stand for a list of one: `"kinds": "shop"`.
template <class Entry>
inline constexpr bool one_entry_suffices = std::is_integral_v<Entry> || std::is_same_v<Entry, std::string> ||
                                           is_named<Entry>();

} // namespace seedmason::detail
