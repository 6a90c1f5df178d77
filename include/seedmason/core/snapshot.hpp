#pragma once

// A snapshot is a flat struct. Its fields are `std::int32_t`, `std::uint32_t`, `std::string` or vectors of
// those. It has a `version` and a `checksum`, and lists its fields once, in a static `fields`.
//
// `fields` visits `version` first, and then only the fields which that version has:
//
//     visit("version", self.version);
//     visit("rows", self.rows);
//     if (self.version >= 2) {
//         visit("zones", self.zones);
//     }
//     visit("checksum", self.checksum);
//
// So a reader never asks an old file for a new field, and an old checksum still covers what it did.

#include "numbers.hpp"
#include "result.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace seedmason {

/// Calls `visit(name, field)` for each field of any snapshot, in a fixed order. `name` is a C string.
///
/// Pass a const snapshot to save it, and a mutable one to load it. `version` comes first, and decides which
/// fields follow, so a loader must store it before it returns.
template <class Snapshot, class Visitor>
void for_each_field(Snapshot&& snapshot, Visitor&& visit) {
    std::decay_t<Snapshot>::fields(snapshot, visit);
}

namespace detail {

constexpr std::uint32_t high_half(std::uint64_t word) {
    return static_cast<std::uint32_t>(word >> 32);
}

constexpr std::uint32_t low_half(std::uint64_t word) {
    return static_cast<std::uint32_t>(word);
}

constexpr std::uint64_t join_halves(std::uint32_t high, std::uint32_t low) {
    return (std::uint64_t{high} << 32) | low;
}

/// A visitor that hashes every field but the checksum. Saves depend on it, so it never changes.
struct snapshot_hasher {
    std::uint64_t hash = 0;

    template <class Field>
    void operator()(std::string_view name, const Field& field) {
        if (name != "checksum") {
            add(field);
        }
    }

    void add(std::uint32_t word) {
        hash = (hash + word + 1) * golden_step;
        hash ^= hash >> 29;
    }
    void add(std::int32_t word) { add(static_cast<std::uint32_t>(word)); }
    void add(char byte) { add(std::uint32_t{static_cast<unsigned char>(byte)}); }

    template <class Sequence, class = typename Sequence::value_type>
    void add(const Sequence& items) {
        add(static_cast<std::uint32_t>(items.size()));
        for (const auto& item : items) {
            add(item);
        }
    }
};

template <class Snapshot>
std::uint32_t checksum_of(const Snapshot& snapshot) {
    snapshot_hasher hasher;
    for_each_field(snapshot, hasher);
    return high_half(mix(hasher.hash));
}

/// The last step of every `snapshot()`.
template <class Snapshot>
Snapshot sealed(Snapshot snapshot) {
    snapshot.checksum = checksum_of(snapshot);
    return snapshot;
}

/// The error of a `restore` whose fields match their checksum, but contradict each other.
template <class... Parts>
error inconsistent_snapshot(std::string_view type_name, const Parts&... fault) {
    return fail(errc::invalid_snapshot, type_name, " snapshot is inconsistent: ", fault...,
                "; load another save");
}

/// The first step of every `restore`. The caller still validates the fields, since anyone can seal.
template <class Snapshot>
result<void> check_seal(const Snapshot& snapshot, std::string_view type_name) {
    const std::uint32_t newest = Snapshot{}.version;
    if (snapshot.version > newest) {
        return fail(errc::invalid_snapshot, type_name, " snapshot has version ", snapshot.version,
                    ", and this seedmason reads up to version ", newest, "; open it with a newer build");
    }
    if (snapshot.version == 0 || snapshot.checksum != checksum_of(snapshot)) {
        return fail(errc::invalid_snapshot, type_name,
                    " snapshot is damaged: its fields do not match its checksum; load another save");
    }
    return {};
}

} // namespace detail
} // namespace seedmason
