#pragma once

#include "form.hpp"

#include <chrono>
#include <limits>
#include <string>
#include <vector>

namespace playground {

/// What a tab made from its options.
struct drawing {
    std::string svg;
    std::string summary;
    std::string notice;                                       ///< A problem that leaves the picture standing.
    double microseconds = std::numeric_limits<double>::max(); ///< For generating alone.
    std::vector<int> path;                                    ///< The rooms walked.
    std::vector<int> choices;                                 ///< The rooms that can be entered next.
    std::string code; ///< Statements that set `text` and `svg` from the form's variables.

    /// A browser's clock is coarse, and its first runs are slow. So this repeats `make` in rounds of a
    /// millisecond or more, for 8 ms in all, and keeps the best round's mean.
    template <class Make>
    auto timed(Make make) {
        using clock = std::chrono::steady_clock;
        const auto deadline = clock::now() + std::chrono::milliseconds{8};
        auto round_start = clock::now();
        for (int runs = 1;; ++runs) {
            auto made = make();
            const auto now = clock::now();
            const std::chrono::duration<double, std::micro> taken = now - round_start;
            if (taken.count() < 1000) {
                continue;
            }
            microseconds = std::min(microseconds, taken.count() / runs);
            if (now >= deadline) {
                return made;
            }
            round_start = now;
            runs = 0;
        }
    }

    /// Draws `things`, unless there are more than a page can show.
    template <class... Things>
    void draw(std::size_t parts, const Things&... things) {
        if (parts > 20'000) {
            notice = "Generated, but too large to draw on this page. The C++ program draws it.";
        } else {
            svg = to_svg(things...);
        }
    }
};

/// Refuses a setting of the page itself. The library checks its own options.
inline sm::result<void> require_within(const std::string& name, int value, int most) {
    if (value < 0 || value > most) {
        return sm::error{sm::errc::invalid_argument, name + " is " + std::to_string(value) +
                                                         "; this page takes 0 to " + std::to_string(most)};
    }
    return {};
}

} // namespace playground
