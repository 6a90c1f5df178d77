#pragma once

// Finding a kind by its name, in a list of names or of structs that have a `name`.

#include "assert.hpp"
#include "error.hpp"
#include "numbers.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace seedmason {

/// In place of a kind's index: the kind of every room of a map whose options list no kinds.
inline constexpr int no_kind = -1;

namespace detail {

template <class Entry, class = void>
inline constexpr bool has_name = false;

template <class Entry>
inline constexpr bool has_name<Entry, std::void_t<decltype(Entry::name)>> = true;

/// A name itself, a struct's `name`, or nothing.
template <class Entry>
std::string_view name_of([[maybe_unused]] const Entry& entry) {
    if constexpr (std::is_same_v<Entry, std::string>) {
        return entry;
    } else if constexpr (has_name<Entry>) {
        return entry.name;
    } else {
        return {};
    }
}

/// The index of the first entry called `name`.
template <class List>
std::optional<int> find_name(const List& list, std::string_view name) {
    for (int index = 0; index < size_of(list); ++index) {
        if (name_of(list[to_size(index)]) == name) {
            return index;
        }
    }
    return std::nullopt;
}

/// `no kind is called "Shop"; the kinds are "monster", "shop"`
template <class List>
SEEDMASON_COLD std::string no_such_kind(const List& kinds, std::string_view name) {
    std::string text = concat("no kind is called \"", name, kinds.empty() ? "\"; there are no kinds" : "\"");
    const char* before = "; the kinds are \"";
    for (const auto& kind : kinds) {
        text += concat(before, name_of(kind), '"');
        before = ", \"";
    }
    return text;
}

/// The index of the kind called `name`. Asserts that there is one.
template <class List>
std::size_t index_of_kind(const List& kinds, std::string_view name) {
    const std::optional<int> index = find_name(kinds, name);
    if (!index) {
        const std::string message = no_such_kind(kinds, name);
        SEEDMASON_ASSERT(false, message.c_str());
    }
    return to_size(*index);
}

} // namespace detail
} // namespace seedmason
