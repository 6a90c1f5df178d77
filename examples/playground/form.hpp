#pragma once

// A tab lists its options once. That list reads them from the page, describes their controls, and writes the
// C++ that sets them.

#include "codecs.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace playground {

/// What all the sections of one form share.
struct form_output {
    std::string code;
    std::optional<sm::error> mistake; ///< The first value that could not be read.
};

/// The part of a form that edits one struct. An option that the page did not send keeps the struct's value.
template <class Struct>
class section {
public:
    /// `path` is the struct's name in the C++ code. Without one, its members become variables.
    section(Struct& target, json& values, form_output& output, std::string path = "")
        : target_{target}, values_{values}, output_{output}, path_{std::move(path)} {
        if (!values_.is_object()) {
            values_ = json::object();
        }
    }

    json controls() const { return controls_; }

    template <class T>
    void field(const char* name, T Struct::*member, const char* hint) {
        values_.emplace(name, codec<T>::show(target_.*member));
        controls_.push_back({{"name", name}, {"control", codec<T>::control}, {"hint", hint}});
        auto value = codec<T>::read(values_[name]);
        if (value) {
            assign(name, member, std::move(*value), codec<T>::literal);
        } else if (!output_.mistake) {
            output_.mistake = {value.error().code, path_to(name) + ": " + value.error().message};
        }
    }

    /// `names` are the enumerators of `type`, in order.
    template <class Enum>
    void choice(const char* name, Enum Struct::*member, const std::string& type,
                const std::vector<std::string>& names, const char* hint) {
        const auto name_of = [&](Enum value) { return names[static_cast<std::size_t>(value)]; };
        const auto chosen = std::find(names.begin(), names.end(), text_of(values_[name]));
        const Enum value =
            chosen == names.end() ? target_.*member : static_cast<Enum>(chosen - names.begin());
        values_[name] = name_of(value);
        controls_.push_back({{"name", name}, {"control", "choice"}, {"hint", hint}, {"choices", names}});
        assign(name, member, value, [&](Enum shown) { return type + "::" + name_of(shown); });
    }

    template <class Inner>
    void group(const char* name, Inner Struct::*member, const std::string& type,
               void (*describe)(section<Inner>&)) {
        if (path_.empty()) {
            write(type + ' ' + name);
        }
        section<Inner> inner{target_.*member, values_[name], output_, path_to(name)};
        describe(inner);
        controls_.push_back({{"name", name}, {"control", "group"}, {"controls", inner.controls()}});
    }

    template <class Item>
    void list(const char* name, std::vector<Item> Struct::*member, const std::string& type,
              void (*describe)(section<Item>&)) {
        std::vector<Item>& items = target_.*member;
        json& rows = values_[name];
        if (rows.is_array()) {
            items.assign(rows.size(), {});
        } else {
            rows = json::array();
        }
        const std::string fresh = "std::vector<" + type + ">(" + std::to_string(items.size()) + ')';
        if (path_.empty() || !items.empty() || !(defaults_.*member).empty()) {
            write((path_.empty() ? "auto " : "") + path_to(name) + " = " + fresh);
        }
        json each = json::array();
        for (std::size_t index = 0; index < items.size(); ++index) {
            section<Item> inner{items[index], rows[index], output_,
                                path_to(name) + '[' + std::to_string(index) + ']'};
            describe(inner);
            each.push_back(inner.controls());
        }
        controls_.push_back({{"name", name}, {"control", "list"}, {"items", each}});
    }

private:
    std::string path_to(const char* name) const { return path_.empty() ? name : path_ + '.' + name; }

    void write(const std::string& statement) { output_.code += "    " + statement + ";\n"; }

    template <class T, class Literal>
    void assign(const char* name, T Struct::*member, T value, Literal literal) {
        if (path_.empty()) {
            write("const auto " + path_to(name) + " = " + literal(value));
        } else if (value != defaults_.*member) {
            write(path_to(name) + " = " + literal(value));
        }
        target_.*member = std::move(value);
    }

    Struct defaults_{};
    Struct& target_;
    json& values_;
    form_output& output_;
    std::string path_;
    json controls_ = json::array();
};

} // namespace playground
