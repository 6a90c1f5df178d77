#pragma once

// The only file that includes pcg-cpp. It lets version 0.98.1 compile in engine builds: without RTTI, after
// `min` and `max` macros, and under strict warnings. The guards for MSVC have not been run.

#if !__has_include(<pcg_random.hpp>)
#error                                                                                                       \
    "seedmason needs pcg-cpp: install libpcg-cpp-dev (apt), pcg (vcpkg) or pcg-cpp (Conan), or add its include folder"
#endif

#if defined(__GNUC__) && __INCLUDE_LEVEL__ > 0
#pragma GCC system_header
#endif

#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

// pcg-cpp's standard headers come first, so that the stand-in for `typeid` cannot reach them.
#include <algorithm>
#include <cassert>
#include <cinttypes>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <iterator>
#include <limits>
#include <locale>
#include <new>
#include <stdexcept>
#include <type_traits>
#include <typeinfo>
#include <utility>
#if defined(__GNUC__)
#include <cxxabi.h>
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdate-time"
#endif

#if defined(_MSC_VER)
#pragma warning(push, 0)
#pragma warning(disable : 4146)
#if !defined(PCG_LITTLE_ENDIAN)
#define PCG_LITTLE_ENDIAN 1
#endif
#if defined(_M_ARM64) && !defined(PCG_64BIT_SPECIALIZATIONS)
#define PCG_64BIT_SPECIALIZATIONS 0 // They call `_umul128`, which only x64 has.
#endif
#endif

#if defined(_MSC_VER) && !defined(__clang__)
#pragma push_macro("__attribute__")
#undef __attribute__
#define __attribute__(ignored) // 0.98.1 has one that it does not guard.
#endif

#if defined(__GNUC__) && !defined(__GXX_RTTI)
// Only a debugging helper that nothing calls uses `typeid`.
#define typeid(type) (*static_cast<const std::type_info*>(nullptr))
#include <pcg_random.hpp>
#undef typeid
#else
#include <pcg_random.hpp>
#endif

#if defined(_MSC_VER) && !defined(__clang__)
#pragma pop_macro("__attribute__")
#endif
#if defined(_MSC_VER)
#pragma warning(pop)
#endif
#if defined(__GNUC__)
#pragma GCC diagnostic pop
#endif

#pragma pop_macro("max")
#pragma pop_macro("min")

namespace seedmason::detail {

/// Reaches pcg32's protected state, for snapshots.
struct pcg32_state : pcg32 {
    static std::uint64_t get(const pcg32& source) { return source.*&pcg32_state::state_; }
    static void set(pcg32& target, std::uint64_t state) { target.*& pcg32_state::state_ = state; }
};

} // namespace seedmason::detail
