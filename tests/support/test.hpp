#pragma once

// Every test includes this first. It brings in Catch2, and makes SEEDMASON_ASSERT throw so that it can be
// tested.

#if defined(SEEDMASON_CATCH2_V3)
#include <catch2/catch_template_test_macros.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace support {

struct stopped : std::logic_error {
    using std::logic_error::logic_error;
};

constexpr void stop_unless(bool condition, const char* message) {
    if (!condition) {
        throw stopped{message};
    }
}

/// Whether a result failed with `code`, and a message that holds `words`.
template <class Result, class Code>
bool fails_with(const Result& outcome, Code code, std::string_view words = {}) {
    if (outcome.has_value()) {
        return false;
    }
    const bool matches =
        outcome.error().code == code && outcome.error().message.find(words) != std::string::npos;
    if (!matches) {
        UNSCOPED_INFO("error " << static_cast<int>(outcome.error().code) << ": " << outcome.error().message);
    }
    return matches;
}

/// Whether a result failed as `fails_with` asks, and blames the option at the path `option`.
template <class Result, class Code>
bool refuses_option(const Result& outcome, Code code, std::string_view option, std::string_view words = {}) {
    if (!outcome.has_value() && outcome.error().option != option) {
        UNSCOPED_INFO("blames \"" << outcome.error().option << "\": " << outcome.error().message);
        return false;
    }
    return fails_with(outcome, code, words);
}

/// Whether a generic lambda's declared return type is well formed for an `Argument`:
/// `compiles_for<board>([](auto&& b) -> decltype(void(std::forward<decltype(b)>(b).objects())) {})`.
template <class Argument, class Lambda>
constexpr bool compiles_for(Lambda /*expression*/) {
    return std::is_invocable_v<Lambda, Argument>;
}

} // namespace support

// A function call, as engines' checks often are: it evaluates the message even when the condition holds.
#define SEEDMASON_ASSERT(condition, message) ::support::stop_unless(condition, message)

/// Checks that an expression hits SEEDMASON_ASSERT.
#define CHECK_STOPS(...) CHECK_THROWS_AS(static_cast<void>(__VA_ARGS__), ::support::stopped)
