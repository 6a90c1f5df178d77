#pragma once

#include "names.hpp"
#include "numbers.hpp"
#include "result.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace seedmason::detail {

/// How a message names an entry of a list: `kind "shop"`, or `the 3rd kind` when it has no name.
SEEDMASON_COLD inline std::string entry_label(std::string_view noun, std::size_t index,
                                              std::string_view name = {}) {
    if (!name.empty()) {
        return concat(noun, " \"", name, '"');
    }
    const std::size_t place = index + 1;
    const std::size_t last_digit = place % 100 / 10 == 1 ? 0 : place % 10;
    const char* ending = last_digit == 1 ? "st" : last_digit == 2 ? "nd" : last_digit == 3 ? "rd" : "th";
    return concat("the ", place, ending, ' ', noun);
}

/// The path of a list's entry, or of one of its options: `kinds[2]`, or `kinds[2].spacing`.
SEEDMASON_COLD inline std::string entry_path(std::string_view list, std::size_t index,
                                             std::string_view option = {}) {
    return concat(list, '[', index, option.empty() || option[0] == '[' ? "]" : "].", option);
}

/// Checks options in order, and keeps the first fault. It allocates nothing until it finds one.
///
/// Later checks still evaluate their arguments, so ask `passed()` before relying on an earlier one.
class audit {
public:
    bool passed() const { return !fault_.has_value(); }

    result<void> verdict() const { return passed() ? result<void>{} : result<void>{*fault_}; }

    /// Unless `holds`, blames `option`. `parts` are the message: what is wrong, then the way out.
    template <class... Parts>
    void require(bool holds, errc code, std::string_view option, const Parts&... parts) {
        if (SEEDMASON_UNLIKELY(!holds) && passed()) {
            fault_ = refuse(code, option, parts...);
        }
    }

    /// `allowed.high` is the library's limit, so a value past it is `too_large`.
    void number(std::string_view option, std::int64_t value, range allowed) {
        if (SEEDMASON_UNLIKELY(value < allowed.low || value > allowed.high)) {
            refuse_number(option, value, allowed);
        }
    }

    /// A range that is in order, and lies within `allowed`.
    void numbers(std::string_view option, range value, range allowed) {
        if (SEEDMASON_UNLIKELY(value.low > value.high || value.low < allowed.low ||
                               value.high > allowed.high)) {
            refuse_numbers(option, value, allowed);
        }
    }

    void chance(std::string_view option, double value) {
        require(is_probability(value), errc::invalid_argument, option, option, " is ", value, "; use 0 to 1");
    }

    void list_size(std::string_view option, std::size_t size, int limit) {
        require(size <= to_size(limit), errc::too_large, option, option, " has ", size,
                " entries; the limit is ", limit);
    }

    /// Calls `audit_entry(entry, index)` for each of at most `limit` entries. Its faults name options of the
    /// entry, or "" for the whole of it; this puts the entry's path and label before them.
    template <class List, class AuditEntry>
    void each(std::string_view option, std::string_view noun, const List& list, int limit,
              AuditEntry&& audit_entry) {
        list_size(option, list.size(), limit);
        for (std::size_t index = 0; passed() && index < list.size(); ++index) {
            audit_entry(list[index], index);
            if (!passed()) {
                blame_entry(option, index, entry_label(noun, index, name_of(list[index])));
            }
        }
    }

private:
    SEEDMASON_COLD void refuse_number(std::string_view option, std::int64_t value, range allowed) {
        require(value >= allowed.low, errc::invalid_argument, option, option, " is ", value, "; use ",
                allowed.low, " or more");
        require(false, errc::too_large, option, option, " is ", value, "; the limit is ", allowed.high);
    }

    SEEDMASON_COLD void refuse_numbers(std::string_view option, range value, range allowed) {
        require(value.low <= value.high, errc::invalid_argument, option, option, " is ", value,
                "; put the lower number first");
        require(value.low >= allowed.low, errc::invalid_argument, option, option, " is ", value,
                "; start it at ", allowed.low, " or more");
        require(false, errc::too_large, option, option, " is ", value, "; the limit is ", allowed.high);
    }

    SEEDMASON_COLD void blame_entry(std::string_view list, std::size_t index, const std::string& label) {
        fault_->option = entry_path(list, index, fault_->option);
        fault_->message = concat(label, ": ", fault_->message);
    }

    std::optional<error> fault_;
};

} // namespace seedmason::detail
