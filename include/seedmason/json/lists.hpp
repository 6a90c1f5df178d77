#pragma once

// The `json_form` of lists.

#include "structs.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace seedmason::detail {

/// Whether a list's entries are structs that have a name, and then more.
template <class Entry>
constexpr bool is_named() {
    if constexpr (is_described_struct<Entry>) {
        return std::is_same_v<option_type<Entry, 0>, std::string> &&
               std::tuple_size_v<decltype(description<Entry>.parts)> >= 2;
    } else {
        return false;
    }
}

/// An array replaces the list. An object changes it: by name where entries have one, and then by "add".
template <class Entry>
struct json_form<std::vector<Entry>> {
    /// One name or one number can stand for a list of one.
    static constexpr bool has_short_form =
        std::is_integral_v<Entry> || std::is_same_v<Entry, std::string> || is_named<Entry>();

    static result<void> read(const json_value& from, std::vector<Entry>& list, json_reading reading) {
        if (from.is_array() || (has_short_form && from.is_string()) ||
            (std::is_integral_v<Entry> && from.is_number())) {
            list.clear();
            return append(from, list, reading);
        }
        const bool adds = from.contains("add") && from["add"].is_array();
        if (!from.is_object() || !(is_named<Entry>() || (adds && from.size() == 1))) {
            return expected(R"(a list between [ and ], or {"add": [...]} to add to the list)", from);
        }
        result<void> outcome;
        if constexpr (is_named<Entry>()) {
            outcome = change_by_name(from, list, reading);
        }
        return outcome && adds ? inside("add", append(from["add"], list, reading)) : outcome;
    }

    static json_value write(const std::vector<Entry>& list, const option_info& info) {
        json_value written = json_value::array();
        for (const Entry& entry : list) {
            written.push_back(json_form<Entry>::write(entry, info));
        }
        return written;
    }

    static json_value schema(const option_info& info, json_value& structs) {
        const json_value entry = json_form<Entry>::schema(info, structs);
        json_value schema =
            schema_of("list", has_short_form ? "array object string integer" : "array object");
        schema["items"] = entry;
        schema["properties"]["add"] = {{"type", "array"}, {"items", entry}};
        if constexpr (is_named<Entry>()) {
            const auto& second = std::get<1>(description<Entry>.parts);
            schema["additionalProperties"] = {{"if", {{"type", words_of("object null")}}},
                                              {"then", {{"$ref", entry["$ref"]}}},
                                              {"else", form_of<decltype(second)>::schema(second, structs)}};
        } else {
            schema.update({{"required", words_of("add")}, {"additionalProperties", false}});
        }
        if (has_short_form) {
            schema.update({{"if", {{"type", words_of("string integer")}}}, {"then", entry}});
        }
        return schema;
    }

private:
    static result<void> append(const json_value& from, std::vector<Entry>& list, json_reading reading) {
        std::size_t index = 0;
        for (const json_value& entry : from) {
            if (result<void> outcome = json_form<Entry>::read(entry, list.emplace_back(), reading);
                !outcome) {
                return from.is_array() ? inside(concat('[', index, ']'), outcome) : outcome;
            }
            ++index;
        }
        return {};
    }

    /// Goes through the names in sorted order, because tools reorder keys, and a seed's output must not
    /// change.
    static result<void> change_by_name(const json_value& from, std::vector<Entry>& list,
                                       json_reading reading) {
        std::map<std::string, const json_value*> changes;
        for (auto given = from.begin(); given != from.end(); ++given) {
            if (given.key() != "add" || !given->is_array()) {
                changes[given.key()] = &*given;
            }
        }
        std::vector<std::string> unchanged;
        for (const Entry& entry : list) {
            if (changes.count(entry.*json_form<Entry>::first.member) == 0) {
                unchanged.push_back(entry.*json_form<Entry>::first.member);
            }
        }
        for (const auto& [name, change] : changes) {
            if (result<void> outcome = change_entry(name, *change, unchanged, list, reading); !outcome) {
                return inside(name, outcome);
            }
        }
        return {};
    }

    /// A new name adds an entry, and null removes one. A value that is no object is the second option.
    static result<void> change_entry(const std::string& name, const json_value& from,
                                     const std::vector<std::string>& unchanged, std::vector<Entry>& list,
                                     json_reading reading) {
        constexpr auto first = json_form<Entry>::first;
        const auto found = std::find_if(list.begin(), list.end(),
                                        [&](const Entry& entry) { return entry.*first.member == name; });
        const auto meant = std::find_if(unchanged.begin(), unchanged.end(),
                                        [&](const std::string& other) { return is_slip_for(name, other); });
        if (found == list.end() && meant != unchanged.end() && !from.contains(std::string{first.name})) {
            return fail(errc::invalid_argument, "did you mean \"", *meant, "\"? If this one is new, give it ",
                        one_line({{first.name, name}}));
        }
        if (from.is_null()) {
            if (found == list.end()) {
                return fail(errc::invalid_argument, "nothing has this name, so it cannot be removed");
            }
            list.erase(found);
            return {};
        }
        Entry& entry = found == list.end() ? list.emplace_back() : *found;
        entry.*first.member = name;
        const std::string_view second = std::get<1>(description<Entry>.parts).name;
        return json_form<Entry>::read(from.is_object() ? from : json_value{{second, from}}, entry, reading);
    }
};

} // namespace seedmason::detail
