#pragma once

// Snapshots as JSON, read back as Godot reads it: with every number held as a double.

#include "test.hpp"

#include <seedmason/core/snapshot.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace support {

/// A pointer to a field. A snapshot with a field of any other type does not compile here.
using field_pointer = std::variant<std::int32_t*, std::uint32_t*, std::string*, std::vector<std::int32_t>*,
                                   std::vector<std::uint32_t>*, std::vector<std::string>*>;
using field_table = std::map<std::string, field_pointer>;

std::string write_fields(const field_table& fields);
void read_fields(const std::string& json, const field_table& fields);

/// The text of a file in tests/fixtures.
std::string read_fixture(const std::string& file_name);

/// Damages a field in the `way`th manner. Returns false when there are no more ways.
bool damage(field_pointer field, std::size_t way);

template <class Snapshot>
field_table fields_of(Snapshot& saved) {
    field_table fields;
    seedmason::for_each_field(saved, [&](const char* name, auto& field) { fields[name] = &field; });
    return fields;
}

template <class Snapshot>
std::string to_json(Snapshot saved) {
    return write_fields(fields_of(saved));
}

template <class Snapshot>
Snapshot from_json(const std::string& json) {
    Snapshot saved;
    read_fields(json, {{"version", &saved.version}});
    read_fields(json, fields_of(saved));
    return saved;
}

/// Checks what every snapshot promises: it survives JSON whole, and `restore` refuses a newer version and
/// damage to any field. `restore` maps a snapshot to a result.
template <class Snapshot, class Restore>
void check_snapshot_contract(const Snapshot& saved, Restore restore) {
    const auto restored = restore(from_json<Snapshot>(to_json(saved)));
    REQUIRE(restored);
    CHECK(to_json(restored->snapshot()) == to_json(saved));

    Snapshot copy = saved;
    copy.version = Snapshot{}.version + 1;
    CHECK(fails_with(restore(seedmason::detail::sealed(copy)), seedmason::errc::invalid_snapshot,
                     "version " + std::to_string(copy.version)));

    copy = saved;
    for (const auto& [name, field] : fields_of(copy)) {
        INFO("damaged field: " << name);
        copy = saved;
        for (std::size_t way = 0; damage(field, way); ++way, copy = saved) {
            CHECK(fails_with(restore(copy), seedmason::errc::invalid_snapshot));
        }
    }
}

} // namespace support
