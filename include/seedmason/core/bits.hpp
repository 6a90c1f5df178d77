#pragma once

// Every compiler builtin that the library uses, in three forms: GCC and Clang, MSVC, and plain C++.
// Define SEEDMASON_PORTABLE_BITS to force the plain form. All three give the same results.

#include <cstddef>
#include <cstdint>

#if defined(__GNUC__) && !defined(SEEDMASON_PORTABLE_BITS)
#define SEEDMASON_GNU_BITS
#define SEEDMASON_ALWAYS_INLINE inline __attribute__((always_inline))
#define SEEDMASON_NOINLINE __attribute__((noinline))
#define SEEDMASON_COLD __attribute__((noinline, cold))
#define SEEDMASON_UNLIKELY(condition) __builtin_expect(static_cast<bool>(condition), 0)
#define SEEDMASON_UNROLL _Pragma("GCC unroll 8")
#elif defined(_MSC_VER) && (defined(_M_X64) || defined(_M_ARM64)) && !defined(SEEDMASON_PORTABLE_BITS)
#include <intrin.h>
#define SEEDMASON_MSVC_BITS
#define SEEDMASON_ALWAYS_INLINE __forceinline
#define SEEDMASON_NOINLINE __declspec(noinline)
#define SEEDMASON_COLD __declspec(noinline)
#define SEEDMASON_UNLIKELY(condition) static_cast<bool>(condition)
#define SEEDMASON_UNROLL
#else
#define SEEDMASON_ALWAYS_INLINE inline
#define SEEDMASON_NOINLINE
#define SEEDMASON_COLD
#define SEEDMASON_UNLIKELY(condition) static_cast<bool>(condition)
#define SEEDMASON_UNROLL
#endif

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

/// Tells AddressSanitizer, when it is on, whether memory may be touched.
inline void mark_in_use([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes,
                        [[maybe_unused]] bool in_use) {
#if defined(SEEDMASON_ADDRESS_SANITIZER)
    (in_use ? __asan_unpoison_memory_region : __asan_poison_memory_region)(memory, bytes);
#endif
}

/// The number of set bits.
inline int count_bits(std::uint64_t word) {
#if defined(SEEDMASON_GNU_BITS) && (defined(__POPCNT__) || !defined(__x86_64__))
    return __builtin_popcountll(word);
#else
    // Sums neighbouring fields of 1, 2 and 4 bits; the product then adds all bytes into the top one.
    word -= (word >> 1) & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + ((word >> 2) & 0x3333333333333333U);
    word = (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU;
    return static_cast<int>((word * 0x0101010101010101U) >> 56);
#endif
}

/// The index of the lowest set bit. `word` must not be 0.
inline int lowest_bit(std::uint64_t word) {
#if defined(SEEDMASON_GNU_BITS)
    return __builtin_ctzll(word);
#elif defined(SEEDMASON_MSVC_BITS)
    unsigned long index = 0;
    _BitScanForward64(&index, word);
    return static_cast<int>(index);
#else
    return count_bits(~word & (word - 1));
#endif
}

/// The index of the highest set bit. `word` must not be 0.
inline int highest_bit(std::uint64_t word) {
#if defined(SEEDMASON_GNU_BITS)
    return 63 ^ __builtin_clzll(word);
#elif defined(SEEDMASON_MSVC_BITS)
    unsigned long index = 0;
    _BitScanReverse64(&index, word);
    return static_cast<int>(index);
#else
    for (int shift = 1; shift < 64; shift *= 2) {
        word |= word >> shift;
    }
    return count_bits(word) - 1;
#endif
}

/// The number of bits needed to write `word`; 0 for 0.
inline int bit_width(std::uint64_t word) {
    return word == 0 ? 0 : highest_bit(word) + 1;
}

/// A word whose lowest `count` bits are set, for `count` from 0 to 64.
constexpr std::uint64_t low_bits(int count) {
    return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

/// Both halves of the product of two words.
template <class Word>
struct wide_product {
    Word high;
    Word low;
};

inline wide_product<std::uint32_t> multiply_wide(std::uint32_t a, std::uint32_t b) {
    const std::uint64_t product = std::uint64_t{a} * b;
    return {static_cast<std::uint32_t>(product >> 32), static_cast<std::uint32_t>(product)};
}

inline wide_product<std::uint64_t> multiply_wide(std::uint64_t a, std::uint64_t b) {
#if defined(SEEDMASON_GNU_BITS) && defined(__SIZEOF_INT128__)
    const __uint128_t product = static_cast<__uint128_t>(a) * b;
    return {static_cast<std::uint64_t>(product >> 64), static_cast<std::uint64_t>(product)};
#elif defined(SEEDMASON_MSVC_BITS)
    return {__umulh(a, b), a * b};
#else
    constexpr std::uint64_t half = low_bits(32);
    const std::uint64_t lower = (a >> 32) * (b & half) + (((a & half) * (b & half)) >> 32);
    const std::uint64_t middle = (a & half) * (b >> 32) + (lower & half);
    return {(a >> 32) * (b >> 32) + (lower >> 32) + (middle >> 32), a * b};
#endif
}

/// Hints that `address` will be used soon. Unless it is inlined, g++ deletes the call as having no effect.
SEEDMASON_ALWAYS_INLINE void prefetch([[maybe_unused]] const void* address) {
#if defined(SEEDMASON_GNU_BITS)
    __builtin_prefetch(address);
#endif
}

} // namespace seedmason::detail
