#pragma once

// The `read_value` of optionals, lists and described structs. They find each other through `json_path`.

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
void read_value(const json_value& from, std::optional<Value>& value, const json_path& at) {
    if (from.is_null() || (at.info.notation == notation::random_if_unset && keyword_of(from) == "random")) {
        value.reset();
    } else {
        read_value(from, value ? *value : value.emplace(), at);
    }
}

template <class Entry>
void append_entries(const json_value& from, std::vector<Entry>& list, const json_path& at) {
    for (int index = 0; index < size_of(from) && !at.failed(); ++index) {
        read_value(from[to_size(index)], list.emplace_back(), at.entry(index));
    }
}

/// A new name adds an entry, unless it looks like a slip for one of those `untouched`. Null removes one, and
/// any other value that is no object is the second option.
template <class Entry>
void change_entry(const std::string& name, const json_value& from, const std::vector<std::string>& untouched,
                  std::vector<Entry>& list, const json_path& at) {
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

/// Refuses to let sorted names decide an order that matters. The first `old` of `list` were there before.
template <class Entry>
void check_order(const std::vector<Entry>& list, std::size_t old, const json_path& at) {
    for_each_option<Entry>([&](const auto& option) {
        std::vector<std::string_view> names;
        for (std::size_t index = old; option.is_ordered && index < list.size(); ++index) {
            if (is_set(list[index].*option.member)) {
                names.push_back(list[index].*first_option<Entry>.member);
            }
        }
        if (names.size() > 1) {
            at.refuse(errc::invalid_argument, excerpt(names), " each have ", option.name,
                      R"(, so their order matters, and names in { } have none; list them in {"add": [...]}, )"
                      "or write the whole list in [ ]");
        }
    });
}

/// Goes through the names in sorted order, because tools reorder keys, and a seed's output must not change.
template <class Entry>
void change_by_name(const json_value& from, std::vector<Entry>& list, const json_path& at) {
    const auto& first = first_option<Entry>;
    std::map<std::string, const json_value*> changes;
    for (auto given = from.begin(); given != from.end(); ++given) {
        if (given.key() != "add" || !given->is_array()) {
            changes[given.key()] = &*given;
        }
    }
    std::vector<std::string> untouched;
    std::size_t kept = 0;
    for (const Entry& entry : list) {
        const auto change = changes.find(entry.*first.member);
        if (change == changes.end()) {
            untouched.push_back(entry.*first.member);
        }
        kept += change == changes.end() || !change->second->is_null() ? 1U : 0U;
    }
    // A preset, "add" or an old name would each show that the writer knows of the old entries.
    const bool knows_list = at.has_preset || changes.size() < from.size() || untouched.size() < list.size();
    for (auto change = changes.begin(); change != changes.end() && !at.failed(); ++change) {
        change_entry(change->first, *change->second, untouched, list, at.member(change->first));
    }
    if (!knows_list && !untouched.empty() && !changes.empty()) {
        at.refuse(
            errc::invalid_argument, "these could replace ", one_line(untouched),
            R"(, or join them. To replace them, write a list in [ ]. To keep them, write {"add": [...]}, )"
            R"(or name their preset, as in "preset": "classic")");
    }
    check_order(list, kept, at);
}

/// An array replaces the list. An object changes it: by name where entries have one, and then by "add".
template <class Entry>
void read_value(const json_value& from, std::vector<Entry>& list, const json_path& at) {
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

/// The keys that an object of this type may have; none unless it is a struct, or an optional one.
template <class Value>
std::vector<std::string_view> keys_of() {
    std::vector<std::string_view> keys;
    if constexpr (is_a<std::optional, Value>) {
        keys = keys_of<typename Value::value_type>();
    } else if constexpr (is_described_struct<Value>) {
        keys = words_of(presets<Value>().empty() ? "" : "preset");
        for_each_option<Value>([&](const option_info& option) { keys.push_back(option.name); });
    }
    return keys;
}

template <class Struct>
void read_key(std::string_view key, const json_value& from, Struct& options, const json_path& at) {
    bool is_known = key == "preset" && !presets<Struct>().empty();
    for_each_option<Struct>([&](const auto& option) {
        if (option.name == key) {
            is_known = true;
            read_value(from, options.*option.member, at.member(key).of(option));
        }
    });
    if (!is_known) {
        at.refuse_key(key, keys_of<Struct>());
    }
}

/// What a file writes for a value that `is_set` denies.
template <class Value>
constexpr std::string_view unset_text() {
    if (is_a<std::optional, Value> || is_a<std::vector, Value>) {
        return is_a<std::optional, Value> ? "null" : "[]";
    }
    return std::is_same_v<Value, bool> ? "false" : std::is_same_v<Value, std::string> ? R"("")" : "0";
}

/// The option at `at` has no effect, since `culprit` is set.
template <class Struct>
void refuse_replaced(std::string_view culprit, const json_path& at) {
    std::vector<std::string_view> keys;
    std::string_view unset;
    for_each_option<Struct>([&](const auto& option) {
        if (option.name == culprit) {
            keys = keys_of<option_type<decltype(option)>>();
            unset = unset_text<option_type<decltype(option)>>();
        }
    });
    const bool has_namesake = std::find(keys.begin(), keys.end(), at.key) != keys.end();
    at.refuse(errc::invalid_argument, "it has no effect while ", culprit,
              " is set, here or by the preset; change ", join_path(culprit, has_namesake ? at.key : ""),
              " instead, or write \"", culprit, "\": ", unset);
}

/// Refuses an option that is given to no effect, or is needed and not given.
template <class Struct>
void check_presence(const json_value& from, const Struct& options, const json_path& at) {
    const std::string_view first = first_option<Struct>.name;
    for_each_option<Struct>([&](const option_info& option) {
        const bool given = from.is_object() ? from.contains(option.name) : option.name == first;
        if (!given && !option.is_required) {
            return;
        }
        const json_path here = at.member(option.name);
        const std::optional<std::string_view> culprit = disabled_by(options, option);
        if (!given && !culprit) {
            here.refuse(errc::invalid_argument, "it is missing; add it (", option.help, ')');
        } else if (given && culprit == first && !option.when.empty()) {
            here.refuse(errc::invalid_argument, "it has no effect unless ", first, " is one of ",
                        one_line(words_of(option.when)), "; remove it, or change ", first);
        } else if (given && culprit) {
            refuse_replaced<Struct>(*culprit, here);
        }
    });
}

/// Changes the options that `from` gives, and keeps the rest.
template <class Struct>
std::enable_if_t<is_described_struct<Struct>> read_value(const json_value& from, Struct& options,
                                                         json_path at) {
    if (from.is_object()) {
        if (from.contains("preset") && !presets<Struct>().empty()) {
            const std::size_t chosen =
                read_choice(from["preset"], preset_names<Struct>(), at.member("preset"));
            options = presets<Struct>()[chosen].make();
            at.has_preset = true;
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
        read_value(root, options, json_path{file, option_info{}});
    }
    return file.verdict;
}

} // namespace seedmason::detail
