#pragma once

#include <algorithm>
#include <climits>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

namespace seedmason {

/// How a designer writes a value, where its type does not tell.
enum class notation {
    plain,
    layer,           ///< An index, or "first", "middle" or "last".
    limit,           ///< A number, or "unlimited".
    level_text,      ///< A mask in which `#` is wall and `.` is floor.
    random_if_unset, ///< An optional that is unset by "random".
};

/// What is known of an option apart from its type. Lists of words have spaces between them.
struct option_info {
    std::string_view name;
    std::string_view help;
    seedmason::notation notation = seedmason::notation::plain;
    int least = INT_MIN;         ///< The lowest whole number that it may hold.
    bool is_required = false;    ///< A file must give it.
    std::string_view when{};     ///< It has an effect only when its struct's first option is one of these.
    std::string_view replaced{}; ///< It has no effect while one of these options is set.
    bool is_ordered = false;     ///< The order of a list's entries that set it matters.
};

/// One member of an options struct. The functions each give a copy with one more fact.
template <class Struct, class Value>
struct option : option_info {
    using value_type = Value;
    Value Struct::*member;

    constexpr option(std::string_view key, Value Struct::*pointer, std::string_view line)
        : option_info{key, line}, member{pointer} {}

    constexpr option as(seedmason::notation written) const { return with(&option::notation, written); }
    constexpr option from(int lowest) const { return with(&option::least, lowest); }
    constexpr option required() const { return with(&option::is_required, true); }
    constexpr option only_for(std::string_view choices) const { return with(&option::when, choices); }
    constexpr option unless(std::string_view options) const { return with(&option::replaced, options); }
    constexpr option ordered() const { return with(&option::is_ordered, true); }

private:
    template <class Fact>
    constexpr option with(Fact option_info::*fact, Fact value) const {
        option changed = *this;
        changed.*fact = value;
        return changed;
    }
};

/// Ready-made options, which a file can name.
template <class Options>
struct preset {
    std::string_view name;
    Options (*make)();
};

template <class... Parts>
struct described {
    std::string_view name; ///< Of the C++ type.
    std::tuple<Parts...> parts;
};

/// The parts are a struct's `option`s, or an enum's names, in the order of their declaration.
template <class... Parts>
constexpr described<Parts...> describe(std::string_view type_name, Parts... parts) {
    return {type_name, {parts...}};
}

/// Specialise it with `describe`, for a struct or an enum of your own, and JSON reads and writes that too.
template <class T>
inline constexpr std::nullptr_t description = nullptr;

template <class T>
inline constexpr bool is_described = !std::is_null_pointer_v<decltype(description<T>)>;

/// The presets of an options struct.
template <class Options>
std::vector<preset<Options>> presets() {
    return {};
}

/// Calls `visit(option)` for each option of a described struct, in order.
template <class Struct, class Visitor>
void for_each_option(Visitor&& visit) {
    std::apply([&](const auto&... each) { (visit(each), ...); }, description<Struct>.parts);
}

/// The names of a described enum's values, from 0 up.
template <class Enum>
std::vector<std::string_view> choices() {
    return std::apply([](auto... names) { return std::vector<std::string_view>{names...}; },
                      description<Enum>.parts);
}

namespace detail {

template <class Struct>
inline constexpr const auto& first_option = std::get<0>(description<Struct>.parts);

/// The type of the member that an option names.
template <class Option>
using option_type = typename std::decay_t<Option>::value_type;

/// Empty for a value that the enum does not name.
template <class Enum>
std::string_view choice_name(Enum value) {
    const std::vector<std::string_view> names = choices<Enum>();
    const auto index = static_cast<std::size_t>(value);
    return index < names.size() ? names[index] : "";
}

template <class Options>
std::vector<std::string_view> preset_names() {
    std::vector<std::string_view> names;
    for (const preset<Options>& each : presets<Options>()) {
        names.push_back(each.name);
    }
    return names;
}

inline std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        words.push_back(text.substr(0, text.find(' ')));
        text.remove_prefix(words.back().size() + (words.back().size() < text.size() ? 1 : 0));
    }
    return words;
}

template <class Value>
bool is_set(const Value& value) {
    if constexpr (std::is_constructible_v<bool, Value>) {
        return static_cast<bool>(value);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        return !value.empty();
    } else {
        return false;
    }
}

template <class Entry>
bool is_set(const std::vector<Entry>& list) {
    return !list.empty();
}

} // namespace detail

/// The name of the option that leaves `info`'s option of `options` with no effect, if there is one.
template <class Struct>
std::optional<std::string_view> disabled_by(const Struct& options, const option_info& info) {
    std::optional<std::string_view> culprit;
    const auto& first = detail::first_option<Struct>;
    if constexpr (std::is_enum_v<detail::option_type<decltype(first)>>) {
        const std::vector<std::string_view> wanted = detail::words_of(info.when);
        const std::string_view chosen = detail::choice_name(options.*first.member);
        if (!wanted.empty() && std::find(wanted.begin(), wanted.end(), chosen) == wanted.end()) {
            culprit = first.name;
        }
    }
    for (const std::string_view word : detail::words_of(info.replaced)) {
        for_each_option<Struct>([&](const auto& other) {
            culprit = other.name == word && detail::is_set(options.*other.member) ? word : culprit;
        });
    }
    return culprit;
}

} // namespace seedmason
