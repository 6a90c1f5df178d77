#pragma once

// Tells AddressSanitizer which slots hold no object. Without it, these do nothing.

#include <cstddef>

#if defined(__SANITIZE_ADDRESS__)
#define SEEDMASON_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SEEDMASON_ADDRESS_SANITIZER
#endif
#endif

#if defined(SEEDMASON_ADDRESS_SANITIZER)
#include <sanitizer/asan_interface.h>
#endif

namespace seedmason::detail {

/// AddressSanitizer tracks memory in aligned groups of this many bytes, so no two slots may share one.
inline constexpr std::size_t poison_grain = 8;

inline void poison_bytes([[maybe_unused]] void* first, [[maybe_unused]] std::size_t count) {
#if defined(SEEDMASON_ADDRESS_SANITIZER)
    __asan_poison_memory_region(first, count);
#endif
}

inline void unpoison_bytes([[maybe_unused]] void* first, [[maybe_unused]] std::size_t count) {
#if defined(SEEDMASON_ADDRESS_SANITIZER)
    __asan_unpoison_memory_region(first, count);
#endif
}

} // namespace seedmason::detail
