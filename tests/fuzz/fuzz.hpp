#pragma once

#include <seedmason/core/snapshot.hpp>

#include <fuzzer/FuzzedDataProvider.h>

#include <climits>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>

namespace fuzz {

using input = FuzzedDataProvider;

/// Reports a finding unless `holds`.
inline void require(bool holds, const std::string& what) {
    if (!holds) {
        std::fprintf(stderr, "broken: %s\n", what.c_str());
        std::abort();
    }
}

/// Mostly a number from `low` to `high`, and now and then an extreme one.
inline int number(input& data, int low, int high) {
    if (data.ConsumeIntegral<std::uint8_t>() >= 248) {
        return data.PickValueInArray({0, -1, INT_MAX, INT_MAX - 1, INT_MIN, INT_MIN + 1});
    }
    return data.ConsumeIntegralInRange(low, high);
}

/// Changes a number, or one item or the length of a sequence.
template <class Field>
void tamper_with(input& data, Field& field) {
    if constexpr (std::is_integral_v<Field>) {
        const auto nudged = static_cast<Field>(field + data.ConsumeIntegralInRange<std::int64_t>(-3, 3));
        field = data.ConsumeBool() ? data.ConsumeIntegral<Field>() : nudged;
    } else {
        const auto at = data.ConsumeIntegralInRange<std::size_t>(0, field.size());
        if (at == field.size()) {
            field.resize(data.ConsumeIntegralInRange<std::size_t>(0, field.size() + 4));
        } else {
            tamper_with(data, field[at]);
        }
    }
}

/// A real snapshot with some fields changed and a fresh checksum, so that `restore`'s own checks are reached.
template <class Snapshot>
Snapshot tampered(input& data, Snapshot saved) {
    int field_count = 0;
    seedmason::for_each_field(saved, [&](const char* /*name*/, auto& /*field*/) { ++field_count; });
    for (int edits = data.ConsumeIntegralInRange(0, 8); edits > 0; --edits) {
        int skip = data.ConsumeIntegralInRange(0, field_count - 1);
        seedmason::for_each_field(saved, [&](const char* /*name*/, auto& field) {
            if (skip-- == 0) {
                tamper_with(data, field);
            }
        });
    }
    return seedmason::detail::sealed(saved);
}

} // namespace fuzz
