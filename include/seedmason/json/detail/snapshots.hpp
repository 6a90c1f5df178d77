#pragma once

#include "../../core/audit.hpp"
#include "../../core/snapshot.hpp"
#include "writer.hpp"

#include <algorithm>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace seedmason::detail {

template <class T, class = void>
inline constexpr bool is_snapshot = false;

template <class T>
inline constexpr bool is_snapshot<T, decltype(T::fields(std::declval<T&>(), snapshot_hasher{}))> = true;

template <class Field>
json_writer& write_field(json_writer& out, const Field& field) {
    if constexpr (std::is_integral_v<Field>) {
        return out.write(field);
    } else if constexpr (std::is_same_v<Field, std::string>) {
        // JSON's strings hold only UTF-8, and the checksum needs every byte back.
        const bool is_utf8 = json_value::parse(one_line(field), nullptr, false) == field;
        return is_utf8 ? out.write(field) : out.write(std::vector<unsigned char>(field.begin(), field.end()));
    } else {
        return out.write([&] {
            for (const auto& item : field) {
                write_field(out, item);
            }
        });
    }
}

/// Whether `from` has the field's type. A snapshot's numbers have 32 bits, so a `double` holds them.
template <class Field>
bool read_field(const json_value& from, Field& field) {
    if constexpr (std::is_integral_v<Field>) {
        const bool fits = is_whole(from) && from.get<double>() >= std::numeric_limits<Field>::lowest() &&
                          from.get<double>() <= (std::numeric_limits<Field>::max)();
        field = fits ? from.get<Field>() : field;
        return fits;
    } else if constexpr (std::is_same_v<Field, std::string>) {
        std::vector<unsigned char> bytes;
        const bool is_text = from.is_string() || read_field(from, bytes);
        field = concat(text_of(from)).append(bytes.begin(), bytes.end());
        return is_text;
    } else {
        field.clear();
        const auto read_item = [&](const json_value& item) { return read_field(item, field.emplace_back()); };
        return from.is_array() && std::all_of(from.begin(), from.end(), read_item);
    }
}

template <class Snapshot>
std::string write_snapshot(const Snapshot& saved) {
    std::string text;
    for_each_field(saved, [&](const char* name, const auto& field) {
        json_writer out;
        text += concat(text.empty() ? "{\"" : ",\"", name, "\":", write_field(out, field).finish());
    });
    return std::move(text) + '}';
}

template <class Snapshot>
result<void> read_snapshot(std::string_view text, Snapshot& saved) {
    // Enough for the largest board, full of objects.
    constexpr json_limits limits{512 << 20, 64'000'000, 64'000'000};
    json_value from;
    if (result<void> parsed = parse_json(text, limits, from); !parsed) {
        return parsed;
    }
    audit checks;
    for_each_field(saved, [&](const char* name, auto& field) {
        // A newer version may have other fields, and `restore` has the better message for that.
        const bool is_read = from.contains(name) && read_field(from[name], field);
        checks.require(is_read || saved.version > Snapshot{}.version, errc::invalid_snapshot, name,
                       "this field of the snapshot is missing or damaged; load another save");
    });
    return checks.verdict();
}

} // namespace seedmason::detail
