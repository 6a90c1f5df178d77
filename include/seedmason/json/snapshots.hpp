#pragma once

#include "../core/snapshot.hpp"
#include "values.hpp"
#include "writer.hpp"

#include <string>
#include <type_traits>
#include <vector>

namespace seedmason::detail {

template <class T, class = void>
inline constexpr bool is_snapshot = false;

template <class T>
inline constexpr bool is_snapshot<T, std::void_t<decltype(T::checksum)>> = true;

template <class Field>
void write_field(json_writer& out, const Field& field) {
    if constexpr (std::is_integral_v<Field>) {
        out.write(field);
    } else if constexpr (!std::is_same_v<Field, std::string>) {
        out.write(out.each(field, [&](const auto& item) { write_field(out, item); }));
    } else if (json_value::parse(one_line(field), nullptr, false) == field) {
        out.splice(one_line(field));
    } else {
        // JSON's strings hold only UTF-8, and the checksum needs every byte back.
        out.write(std::vector<unsigned char>(field.begin(), field.end()));
    }
}

template <class Field>
bool read_field(const json_value& from, Field& field) {
    if constexpr (std::is_integral_v<Field>) {
        std::int64_t no_cells = 0;
        return json_form<Field>::read(from, field, {option_info{}, no_cells}).has_value();
    } else if constexpr (std::is_same_v<Field, std::string>) {
        std::vector<unsigned char> bytes;
        const bool is_text = from.is_string() || read_field(from, bytes);
        field = concat(text_of(from)).append(bytes.begin(), bytes.end());
        return is_text;
    } else {
        field.clear();
        return from.is_array() && std::all_of(from.begin(), from.end(), [&](const json_value& item) {
                   return read_field(item, field.emplace_back());
               });
    }
}

template <class Snapshot>
std::string write_snapshot(const Snapshot& saved) {
    json_writer out;
    const char* before = "{\"";
    for_each_field(saved, [&](const char* name, const auto& field) {
        out.splice(concat(std::exchange(before, ",\""), name, "\":"));
        write_field(out, field);
    });
    return out.finish() + '}';
}

template <class Snapshot>
result<void> read_snapshot(const json_value& from, Snapshot& saved) {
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
