#pragma once

// The `read_value` of optionals, lists and described structs. They find each other through `json_place`.

#include "read_values.hpp"
#include "shorthand.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

template <class Value>
void read_value(const json_value& from, std::optional<Value>& value, const json_place& at) {
    if (from.is_null() || (at.info.notation == notation::random_if_unset && keyword_of(from) == "random")) {
        value.reset();
    } else {
        read_value(from, value ? *value : value.emplace(), at);
    }
}

template <class Entry>
void append_entries(const json_value& from, std::vector<Entry>& list, const json_place& at) {
    for (int index = 0; index < size_of(from) && !at.failed(); ++index) {
        read_value(from[to_size(index)], list.emplace_back(), at.entry(index));
    }
}

/// A new name adds an entry, unless it looks like a slip for one of those `untouched`. Null removes one, and
/// any other value that is no object is the second option.
template <class Entry>
void change_entry(const std::string& name, const json_value& from, const std::vector<std::string>& untouched,
                  std::vector<Entry>& list, const json_place& at) {
    constexpr auto first = first_option<Entry>;
    const auto found = std::find_if(list.begin(), list.end(),
                                    [&](const Entry& entry) { return entry.*first.member == name; });
    const auto meant = std::find_if(untouched.begin(), untouched.end(),
                                    [&](const std::string& other) { return is_slip_for(name, other); });
    if (found == list.end() && meant != untouched.end() && !from.contains(first.name)) {
        at.refuse(errc::invalid_argument, "did you mean \"", *meant, "\"? If this one is new, give it ",
                  one_line({{first.name, name}}));
    } else if (!from.is_null()) {
        Entry& entry = found == list.end() ? list.emplace_back() : *found;
        entry.*first.member = name;
        const std::string_view second = std::get<1>(description<Entry>.parts).name;
        read_value(from.is_object() ? from : json_value{{second, from}}, entry, at);
    } else if (found != list.end()) {
        list.erase(found);
    } else {
        at.refuse(errc::invalid_argument, "nothing has this name, so it cannot be removed");
    }
}

/// Goes through the names in sorted order, because tools reorder keys, and a seed's output must not change.
template <class Entry>
void change_by_name(const json_value& from, std::vector<Entry>& list, const json_place& at) {
    const auto& first = first_option<Entry>;
    std::map<std::string, const json_value*> changes;
    for (auto given = from.begin(); given != from.end(); ++given) {
        if (given.key() != "add" || !given->is_array()) {
            changes[given.key()] = &*given;
        }
    }
    std::vector<std::string> untouched;
    for (const Entry& entry : list) {
        if (changes.count(entry.*first.member) == 0) {
            untouched.push_back(entry.*first.member);
        }
    }
    for (auto change = changes.begin(); change != changes.end() && !at.failed(); ++change) {
        change_entry(change->first, *change->second, untouched, list, at.member(change->first));
    }
}

/// An array replaces the list. An object changes it: by name where entries have one, and then by "add".
template <class Entry>
void read_value(const json_value& from, std::vector<Entry>& list, const json_place& at) {
    const bool adds = from.contains("add") && from["add"].is_array();
    if (from.is_array()) {
        list.clear();
        append_entries(from, list, at);
    } else if ((one_entry_suffices<Entry> && from.is_string()) ||
               (std::is_integral_v<Entry> && from.is_number())) {
        list.clear();
        read_value(from, list.emplace_back(), at);
    } else if (from.is_object() && (is_named<Entry>() || (adds && from.size() == 1))) {
        if constexpr (is_named<Entry>()) {
            change_by_name(from, list, at);
        }
        if (adds) {
            append_entries(from["add"], list, at.member("add"));
        }
    } else {
        at.expected(R"(a list between [ and ], or {"add": [...]} to add to the list)", from);
    }
}

template <class Struct>
void read_key(std::string_view key, const json_value& from, Struct& options, const json_place& at) {
    bool is_known = key == "preset" && !presets<Struct>().empty();
    for_each_option<Struct>([&](const auto& option) {
        if (option.name == key) {
            is_known = true;
            read_value(from, options.*option.member, at.member(key).of(option));
        }
    });
    if (!is_known) {
        std::vector<std::string_view> keys = words_of(presets<Struct>().empty() ? "" : "preset");
        for_each_option<Struct>([&](const option_info& option) { keys.push_back(option.name); });
        at.refuse_key(key, keys);
    }
}

/// Refuses an option that is given to no effect, or is needed and not given.
template <class Struct>
void check_presence(const json_value& from, const Struct& options, const json_place& at) {
    const std::string_view first = first_option<Struct>.name;
    for_each_option<Struct>([&](const option_info& option) {
        const bool given = from.is_object() ? from.contains(option.name) : option.name == first;
        if (!given && !option.is_required) {
            return;
        }
        const json_place here = at.member(option.name);
        const std::optional<std::string_view> culprit = disabled_by(options, option);
        if (!given && !culprit) {
            here.refuse(errc::invalid_argument, "it is missing; add it (", option.help, ')');
        } else if (given && culprit == first && !option.when.empty()) {
            here.refuse(errc::invalid_argument, "it has no effect unless ", first, " is one of ",
                        one_line(words_of(option.when)), "; remove it, or change ", first);
        } else if (given && culprit) {
            here.refuse(errc::invalid_argument, "it has no effect while ", *culprit,
                        " is set, here or by the preset; change ", *culprit,
                        " instead, or turn it off with null (false for a switch, [] for a list)");
        }
    });
}

/// Changes the options that `from` gives, and keeps the rest.
template <class Struct>
std::enable_if_t<is_described_struct<Struct>> read_value(const json_value& from, Struct& options,
                                                         const json_place& at) {
    if (from.is_object()) {
        if (from.contains("preset") && !presets<Struct>().empty()) {
            const std::size_t chosen =
                read_choice(from["preset"], preset_names<Struct>(), at.member("preset"));
            options = presets<Struct>()[chosen].make();
        }
        for (auto given = from.begin(); given != from.end() && !at.failed(); ++given) {
            read_key(given.key(), *given, options, at);
        }
    } else if (first_option_suffices<Struct> && (from.is_string() || from.is_array())) {
        read_value(from, options.*first_option<Struct>.member, at.of(first_option<Struct>));
    } else {
        at.expected("options between { and }", from);
    }
    check_presence(from, options, at);
}

template <class Options>
result<void> read_options(std::string_view text, Options& options) {
    // Enough for a floor of the largest size, and for the most items that can be packed.
    constexpr json_limits limits{32 << 20, 1'000'000, 100'000};
    json_value root;
    json_reading file{parse_json(text, limits, root)};
    if (file.verdict) {
        if (root.is_object()) {
            root.erase("$schema");
        }
        read_value(root, options, json_place{file, option_info{}});
    }
    return file.verdict;
}

} // namespace seedmason::detail
