#pragma once

#include "../support/test.hpp"
#include "checker.hpp"
#include "levels.hpp"

#include <seedmason/render/board.hpp>

namespace board_tests {

namespace sm = seedmason;
using namespace board_checks;
using namespace board_levels;
using support::fails_with;

inline constexpr sm::movement both_ways[] = {sm::movement::four_way, sm::movement::eight_way};

/// Requires that the options are accepted, and that each seed's board passes the checker and then `inspect`.
template <class Inspect>
void for_each_board(const sm::board_options& options, int seeds, Inspect inspect) {
    auto generator = sm::board_generator::create(options);
    if (!generator) {
        FAIL(generator.error().message);
    }
    sm::board board;
    for (int seed = 0; seed < seeds; ++seed) {
        generator->generate(sm::rng{seed}, board).value();
        if (const std::string fault = fault_of(options, board); !fault.empty()) {
            FAIL("seed " << seed << ": " << fault << '\n' << to_text(board));
        }
        inspect(board);
    }
    SUCCEED();
}

inline void require_sound(const sm::board_options& options, int seeds) {
    for_each_board(options, seeds, [](const sm::board& /*board*/) {});
}

inline bool is_refused(const sm::board_options& options, sm::errc code, std::string_view option,
                       std::string_view words) {
    return support::refuses_option(sm::board_generator::create(options), code, option, words);
}

/// Raises the count of `kind` one at a time, until `create` would refuse the next, and returns its high.
inline int raise_to_limit(sm::board_options& options, std::size_t kind) {
    for (sm::board_options next = options; sm::board_generator::create(next);) {
        options.kinds[kind].count = next.kinds[kind].count;
        next.kinds[kind].count = {next.kinds[kind].count.high + 1};
    }
    return options.kinds[kind].count.high;
}

inline sm::board_options on_floor(std::string_view text) {
    sm::board_options options{0, 0, 0, {}};
    options.floor = *sm::cell_mask::parse(text);
    return options;
}

} // namespace board_tests
