#pragma once

#include <cstddef>
#include <functional>

namespace support {

struct heap_use {
    std::size_t allocations = 0;
    std::size_t peak_bytes = 0; ///< The most that the call's own allocations held at once.
    std::size_t kept_bytes = 0; ///< What they still held when it returned.
};

/// Runs `call`, and reports what it took from `operator new` on this thread.
heap_use measure_heap(const std::function<void()>& call);

inline std::size_t count_allocations(const std::function<void()>& call) {
    return measure_heap(call).allocations;
}

} // namespace support
