#pragma once

#include "../../core/numbers.hpp"
#include "../../core/result.hpp"

#include <nlohmann/json.hpp>

#include <clocale>
#include <cmath>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Objects keep the order of their keys, so that options are written in the order of their description.
using json_value = nlohmann::ordered_json;

inline constexpr std::size_t max_json_depth = 16;
inline constexpr std::size_t max_json_keys = 256;
inline constexpr std::size_t max_json_name_bytes = 200;

struct json_limits {
    std::size_t bytes;
    std::size_t values;
    std::size_t list_entries;
};

inline std::string_view text_of(const json_value& value) {
    return value.is_string() ? std::string_view{value.get_ref<const std::string&>()} : std::string_view{};
}

/// Whether it is a number with no fraction, however it is written: 3 or 3.0.
inline bool is_whole(const json_value& value) {
    return value.is_number() && std::trunc(value.get<double>()) == value.get<double>();
}

/// A value as one line. Bytes that are not UTF-8 become U+FFFD.
inline std::string one_line(const json_value& value) {
    return value.dump(-1, ' ', false, json_value::error_handler_t::replace);
}

/// `kinds` and `[2].spacing` give `kinds[2].spacing`.
inline std::string join_path(std::string_view outer, std::string_view inner) {
    return concat(outer, inner.empty() || inner[0] == '[' ? "" : ".", inner);
}

/// Builds a value from nlohmann's parser, which calls the functions below. Unlike its own builder, this one
/// keeps a syntax error without throwing it, stops at the limits, and refuses a key that is given twice.
class json_builder {
public:
    json_builder(json_value& root, json_limits limits) : next_{&root}, limits_{limits} {}

    result<void> verdict;

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(json_value::number_integer_t value) { return add(value); }
    bool number_unsigned(json_value::number_unsigned_t value) { return add(value); }
    bool number_float(double value, const std::string& /*text*/) { return add(value); }
    bool string(std::string& value) { return add(std::move(value)); }
    bool binary(json_value::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(json_value::object()); }
    bool start_array(std::size_t /*size*/) { return open(json_value::array()); }
    bool end_object() { return end_array(); }

    bool end_array() {
        open_.pop_back();
        return true;
    }

    bool key(std::string& name) {
        json_value& object = *open_.back();
        if (name.size() > max_json_name_bytes || object.size() == max_json_keys) {
            return stop(errc::too_large, "", "an object may have ", max_json_keys, " keys of ",
                        max_json_name_bytes, " bytes at most");
        }
        if (object.contains(name)) {
            return stop(errc::invalid_text, name, "it is given twice; keep one");
        }
        grow_if_full(object.get_ref<json_value::object_t&>());
        next_ = &object[name];
        return true;
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const json_value::exception& cause) {
        std::string_view text = cause.what();
        text = text.substr(text.find("] ") + 2, 250); // It may quote a number of any length.
        verdict = fail(errc::invalid_text, "the text is not JSON: ", text.substr(0, text.find("; last read")),
                       "; check its brackets, quotes and commas, and that it is saved as UTF-8");
        return false;
    }

private:
    /// Left to grow by itself, an object would copy everything nested in it, since its keys are const.
    static void grow_if_full(json_value::object_t& members) {
        if (members.size() == members.capacity()) {
            json_value::object_t larger;
            larger.reserve(2 * members.size() + 1);
            for (auto& [name, value] : members) {
                larger.emplace_back(name, std::move(value));
            }
            members.swap(larger);
        }
    }

    bool add(json_value value) {
        if (++values_ > limits_.values) {
            return stop_at_limit(concat("the text has over ", limits_.values, " values"));
        }
        if (!open_.empty() && open_.back()->is_array()) {
            if (open_.back()->size() == limits_.list_entries) {
                return stop_at_limit(concat("the list has over ", limits_.list_entries, " entries"));
            }
            next_ = &open_.back()->emplace_back();
        }
        *next_ = std::move(value);
        return true;
    }

    bool open(json_value empty) {
        if (open_.size() == max_json_depth) {
            return stop_at_limit(concat("brackets nest over ", max_json_depth, " deep"));
        }
        const bool added = add(std::move(empty));
        open_.push_back(next_);
        return added;
    }

    bool stop_at_limit(const std::string& what) {
        return stop(errc::too_large, "", what, ", which is the limit");
    }

    /// Blames the innermost open value, or its key `name`.
    template <class... Parts>
    bool stop(errc code, std::string_view name, const Parts&... parts) {
        std::string path{name};
        for (int depth = size_of(open_) - 2; depth >= 0; --depth) {
            const json_value& outer = *open_[to_size(depth)];
            const std::string step =
                outer.is_array() ? concat('[', outer.size() - 1, ']') : std::prev(outer.end()).key();
            path = join_path(step, path);
        }
        verdict = refuse(code, path, parts...);
        return false;
    }

    std::vector<json_value*> open_;
    json_value* next_;
    std::size_t values_ = 0;
    json_limits limits_;
};

/// Puts a space for each comma between a value and a closing bracket, which the parser would refuse.
inline std::string without_trailing_commas(std::string text) {
    char previous = '['; // The last character outside spaces, comments and strings.
    char* comma = nullptr;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '/' && text[at + 1] == '/') {
            at = lesser(text.find_first_of("\r\n", at), text.size());
        } else if (c == '/' && text[at + 1] == '*') {
            at = lesser(text.find("*/", at + 2), text.size()) + 1;
        } else if (c > ' ') {
            if (comma != nullptr && (c == ']' || c == '}')) {
                *comma = ' ';
            }
            comma = c == ',' && previous != '[' && previous != '{' ? &text[at] : nullptr;
            previous = c;
            // A string is passed over whole, with its escapes.
            while (c == '"' && ++at < text.size() && text[at] != '"') {
                at += text[at] == '\\' ? 1U : 0U;
            }
        }
    }
    return text;
}

/// Takes comments, trailing commas and a byte order mark.
inline result<void> parse_json(std::string_view text, json_limits limits, json_value& root) {
    if (text.size() > limits.bytes) {
        return fail(errc::too_large, "the text has ", text.size(), " bytes; the limit is ", limits.bytes);
    }
    // The parser would take a zero byte for the end, and drop what follows.
    if (text.empty() || text.find('\0') != std::string_view::npos) {
        return fail(errc::invalid_text, text.empty() ? "the text is empty; write {} for the defaults"
                                                     : "the text has a zero byte; save it as UTF-8");
    }
    // It also swaps the point for the locale's decimal mark, and misreads a fraction if that takes two bytes.
    if (std::string_view{std::localeconv()->decimal_point}.size() > 1) {
        return fail(errc::invalid_text,
                    "JSON cannot be read in this program's locale; set LC_NUMERIC to \"C\"");
    }
    json_builder builder{root, limits};
    const std::string cleaned = without_trailing_commas(std::string{text});
    json_value::sax_parse(cleaned, &builder, json_value::input_format_t::json, /*strict=*/true,
                          /*ignore_comments=*/true);
    return builder.verdict;
}

} // namespace seedmason::detail
