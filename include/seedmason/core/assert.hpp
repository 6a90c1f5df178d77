#pragma once

#include "bits.hpp"

#include <cstdio>
#include <cstdlib>

/// Stops the program on a caller's mistake, in every build, NDEBUG included.
///
/// To use an engine's own check, define `SEEDMASON_ASSERT(condition, message)` before any seedmason header,
/// the same in every file. It must not return when `condition` is false. `message` is a C string.
/// It may be a function call or a statement, and may evaluate each argument any number of times.
#ifndef SEEDMASON_ASSERT
#define SEEDMASON_ASSERT(condition, message)                                                                 \
    (SEEDMASON_UNLIKELY(!(condition)) ? ::seedmason::detail::stop(message, __FILE__, __LINE__) : void())
#endif

namespace seedmason::detail {

[[noreturn]] SEEDMASON_COLD inline void stop(const char* message, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: seedmason: %s\n", file, line, message);
    std::abort();
}

} // namespace seedmason::detail
