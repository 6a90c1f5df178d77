// The descriptions against the types themselves, as the compiler sees them.

#include "../support/test.hpp"
#include "files.hpp"

#include <seedmason/json.hpp>

#include <set>

namespace sm = seedmason;

// Outside the unnamed namespace, where clang would ask for a definition.
struct any_member {
    template <class T>
    operator T() const;
};

namespace {

template <std::size_t>
using any_at = any_member;

template <class Struct, std::size_t... Indices>
constexpr auto takes(std::index_sequence<Indices...> /*count*/)
    -> decltype(void(Struct{any_at<Indices>{}...}), true) {
    return true;
}

template <class Struct>
constexpr bool takes(...) {
    return false;
}

/// The most initialisers that an aggregate takes. A base counts as one.
template <class Struct, std::size_t Count = 40>
constexpr std::size_t member_count() {
    if constexpr (takes<Struct>(std::make_index_sequence<Count>{})) {
        return Count;
    } else {
        return member_count<Struct, Count - 1>();
    }
}

/// The name of a member or an enumerator. A number that no enumerator has gives a cast, such as `motion)3`.
template <auto Value>
std::string compiler_name() {
    std::string text = __PRETTY_FUNCTION__;
    text.erase(text.find_first_of(";]"));
    return text.substr(text.rfind(':') + 1);
}

template <class Enum, std::size_t... Indices>
void check_enum(std::index_sequence<Indices...> /*count*/) {
    const std::vector<std::string_view> names = sm::choices<Enum>();
    CHECK(std::vector<std::string>(names.begin(), names.end()) ==
          std::vector<std::string>{compiler_name<static_cast<Enum>(Indices)>()...});
    CHECK(std::isdigit(compiler_name<static_cast<Enum>(sizeof...(Indices))>().back()) != 0);
}

template <class T>
void check_description(const T* /*type*/);

template <class T>
void check_description(const std::vector<T>* /*type*/) {
    check_description(static_cast<const T*>(nullptr));
}

template <class T>
void check_description(const std::optional<T>* /*type*/) {
    check_description(static_cast<const T*>(nullptr));
}

template <class Struct, std::size_t... Indices>
void check_struct(std::index_sequence<Indices...> /*count*/) {
    // Of a search's options, a file cannot hold `budget`, which is a pointer.
    const std::size_t from_base =
        std::is_base_of_v<sm::search_options, Struct> ? member_count<sm::search_options>() - 2 : 0;
    CHECK(sizeof...(Indices) == member_count<Struct>() + from_base);

    std::vector<std::string> names;
    sm::for_each_option<Struct>([&](const auto& option) {
        names.emplace_back(option.name);
        CHECK(option.help.size() >= 8);
        check_description(static_cast<const typename std::decay_t<decltype(option)>::value_type*>(nullptr));
    });
    CHECK(names == std::vector<std::string>{
                       compiler_name<std::get<Indices>(sm::description<Struct>.parts).member>()...});
    CHECK(std::set<std::string>(names.begin(), names.end()).size() == names.size());

    sm::for_each_option<Struct>([&](const sm::option_info& option) {
        for (const std::string_view other : sm::detail::words_of(option.replaced)) {
            CHECK(std::count(names.begin(), names.end(), other) == 1);
        }
    });
}

template <class T>
void check_description(const T* /*type*/) {
    if constexpr (sm::is_described<T>) {
        INFO(sm::description<T>.name);
        constexpr std::make_index_sequence<std::tuple_size_v<decltype(sm::description<T>.parts)>> parts;
        if constexpr (std::is_enum_v<T>) {
            check_enum<T>(parts);
        } else {
            check_struct<T>(parts);
        }
    }
}

template <int... Codes>
void check_error_codes(std::integer_sequence<int, Codes...> /*from 0*/) {
    const auto written = [](int code) {
        return nlohmann::json::parse(sm::to_json(sm::error{static_cast<sm::errc>(code), ""})).at("code");
    };
    CHECK(std::vector<std::string>{written(Codes + 1)...} ==
          std::vector<std::string>{compiler_name<static_cast<sm::errc>(Codes + 1)>()...});
    CHECK(std::isdigit(compiler_name<static_cast<sm::errc>(sizeof...(Codes) + 1)>().back()) != 0);
}

} // namespace

TEST_CASE("JSON gives every error code its own name") {
    check_error_codes(std::make_integer_sequence<int, static_cast<int>(sm::errc::overflow)>{});
}

TEST_CASE("Each description lists every member and every enumerator, under its own name") {
    json_files::for_each_format(
        [](const char* /*name*/, const auto& defaults) { check_description(&defaults); });
}

TEST_CASE("An option knows what leaves it with no effect") {
    const auto culprit = [](const auto& options, std::string_view name) {
        std::string_view found = "no such option";
        sm::for_each_option<std::decay_t<decltype(options)>>([&](const sm::option_info& option) {
            found = option.name == name ? sm::disabled_by(options, option).value_or("") : found;
        });
        return std::string{found};
    };
    sm::object_kind kind;
    CHECK(culprit(kind, "count").empty());
    kind.density = 0.0;
    CHECK(culprit(kind, "count") == "density");
    CHECK(culprit(sm::exit_rule::farthest(), "steps") == "place");
    CHECK(culprit(sm::exit_rule::at_least(3), "steps").empty());
}
