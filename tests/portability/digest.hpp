#pragma once

// All files of this folder are compiled as one, without exceptions or RTTI, so their names must differ.

#include <seedmason/core/result.hpp>
#include <seedmason/core/snapshot.hpp>

#include <cstdint>
#include <iterator>
#include <map>
#include <string>
#include <type_traits>

namespace portability {

/// An FNV-1a hash of values, whatever their width, byte order or sign of `char`.
class digest {
public:
    /// Adds integers, enums, points, and ranges of those.
    template <class... Values>
    void add(const Values&... values) {
        (add_one(values), ...);
    }

    template <class Snapshot>
    void add_snapshot(const Snapshot& saved) {
        seedmason::for_each_field(saved,
                                  [this](const char* /*name*/, const auto& field) { this->add(field); });
    }

    /// Adds a failure's code, and returns whether there is a value to add.
    template <class Result>
    bool add_outcome(const Result& outcome) {
        add(outcome ? 0 : static_cast<int>(outcome.error().code));
        return outcome.has_value();
    }

    std::uint64_t value() const { return hash_; }

private:
    template <class Value>
    void add_one(const Value& item) {
        if constexpr (std::is_same_v<Value, char>) {
            add_one(static_cast<unsigned char>(item));
        } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            for (int shift = 0; shift < 64; shift += 8) {
                hash_ = (hash_ ^ ((static_cast<std::uint64_t>(item) >> shift) & 0xffU)) * 0x100000001b3U;
            }
        } else if constexpr (std::is_same_v<Value, seedmason::point>) {
            add(item.x, item.y);
        } else {
            int count = 0;
            for (const auto& inner : item) {
                add_one(inner);
                ++count;
            }
            add_one(count);
        }
    }

    std::uint64_t hash_ = 0xcbf29ce484222325U;
};

inline std::map<std::string, void (*)(digest&)>& features() {
    static std::map<std::string, void (*)(digest&)> registered;
    return registered;
}

/// Define one at namespace scope for each line of golden.txt.
struct feature {
    feature(const char* name, void (*body)(digest&)) { features()[name] = body; }
};

} // namespace portability
