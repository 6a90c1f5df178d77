#pragma once

#include "../core/result.hpp"
#include "board.hpp"
#include "options.hpp"
#include "placement/attempt_loop.hpp"
#include "placement/trials.hpp"

#include <cstdint>

namespace seedmason {

/// Makes boards from options that it has checked once. One generator serves one thread.
class board_generator {
public:
    /// Checks `options`, and makes a few boards from seeds of its own to see that they work.
    ///
    /// Fails with `errc::invalid_argument` for an option that makes no sense, and `errc::too_large` for one
    /// past a limit. Fails with `errc::impossible` when it has proved that some count in range fits no board,
    /// and with `errc::out_of_steps` when it found boards too rarely. The error names the option.
    static result<board_generator> create(const board_options& options) {
        board_generator generator;
        if (auto valid = generator.loop_.prepare(options); !valid) {
            return valid.error();
        }
        if (auto workable = run_trials(generator.loop_, options); !workable) {
            return workable.error();
        }
        generator.options_ = options;
        generator.loop_.draft.plan_memory(options);
        generator.loop_.draft.reserve();
        return generator;
    }

    /// Refills `out`. Counts are in range, nothing overlaps, every rule of every kind and of the exit holds
    /// on the finished board, and the start reaches every free cell without stepping on the exit.
    ///
    /// It draws one 64-bit word from `source`, and allocates nothing when this generator filled `out` last.
    /// Under one seed in 10^9 fails, with `errc::out_of_steps`. A generator that was moved from fails with
    /// `errc::invalid_argument`. A failure leaves `out` as it was.
    template <class Rng>
    result<void> generate(Rng&& source, board& out) {
        if (loop_.draft.terrain.floor.columns() == 0) {
            return detail::fail(errc::invalid_argument,
                                "this board_generator was moved from; create another");
        }
        loop_.draft.reserve();
        return loop_.fill_or_fail(options_, source.bits64(), out);
    }

private:
    board_generator() = default;

    board_options options_;
    detail::placement::attempt_loop loop_;
};

/// One board, in one call: the same one that a `board_generator` gives, with its guarantees and errors.
///
/// It tries the options out only when its first attempts fail. So options that `create` refuses as too tight
/// may give a board on some seeds.
template <class Rng>
result<board> generate_board(const board_options& options, Rng&& source) {
    detail::placement::attempt_loop loop;
    if (auto valid = loop.prepare(options); !valid) {
        return valid.error();
    }
    const std::uint64_t seed = source.bits64();
    board made;
    if (!loop.fill(options, seed, 1, made)) {
        if (auto workable = run_trials(loop, options); !workable) {
            return workable.error();
        }
        if (auto filled = loop.fill_or_fail(options, seed, made); !filled) {
            return filled.error();
        }
    }
    return made;
}

} // namespace seedmason
