#pragma once

#include "../core/numbers.hpp"

#include <cstdint>
#include <type_traits>
#include <utility>

namespace seedmason {
namespace detail {

template <class Void, class Engine, class... Seeds>
inline constexpr bool takes_seeds = false;

template <class Engine, class... Seeds>
inline constexpr bool takes_seeds<std::void_t<decltype(Engine{std::declval<Seeds>()...})>, Engine, Seeds...> =
    true;

template <class Engine, class = void>
inline constexpr bool is_twister = false;

template <class Engine>
inline constexpr bool is_twister<Engine, std::void_t<decltype(Engine::tempering_u)>> = true;

/// An engine's outputs. Where it states them they beat its type: `std::mt19937` may return 64-bit words.
template <class Engine, class = void>
struct output_range {
    using word = decltype(std::declval<Engine&>()());
    static constexpr std::uint64_t lowest = std::is_unsigned_v<word> ? 0 : 1;
    static constexpr std::uint64_t highest = static_cast<word>(-1);
};

template <class Engine>
struct output_range<Engine, std::void_t<decltype((Engine::max)())>> {
    static constexpr std::uint64_t lowest = (Engine::min)();
    static constexpr std::uint64_t highest = (Engine::max)();
};

/// A seed sequence that fills a Mersenne twister's whole state from 64 bits.
struct seed_words {
    using result_type = std::uint32_t;
    std::uint64_t state;

    template <class Iterator>
    void generate(Iterator first, Iterator last) {
        for (; first != last; ++first) {
            state += golden_step;
            *first = static_cast<std::uint32_t>(mix(state) >> 32);
        }
    }
};

} // namespace detail

/// How `basic_rng` makes an engine and draws from it.
///
/// This default serves pcg-cpp's engines, the Mersenne twisters, and any engine that is built from one or two
/// integers and whose call operator returns 32 or 64 random bits. For any other, specialise both functions.
template <class Engine>
struct engine_policy {
    /// `seed` and `stream` are already well mixed. An engine may use either, or both.
    static Engine make(std::uint64_t seed, [[maybe_unused]] std::uint64_t stream) {
        if constexpr (detail::is_twister<Engine>) {
            detail::seed_words words{seed};
            return Engine{words};
        } else if constexpr (detail::takes_seeds<void, Engine, std::uint64_t, std::uint64_t>) {
            return Engine{seed, stream};
        } else if constexpr (detail::takes_seeds<void, Engine, std::uint64_t>) {
            return Engine{seed};
        } else {
            static_assert(detail::takes_seeds<void, Engine, std::uint32_t>,
                          "this engine is not built from an integer: specialise seedmason::engine_policy");
            return Engine{static_cast<std::uint32_t>(seed)};
        }
    }

    /// Returns `std::uint32_t` or `std::uint64_t`, with every bit random.
    static auto next(Engine& source) {
        using outputs = detail::output_range<Engine>;
        static_assert(outputs::lowest == 0 &&
                          (outputs::highest == UINT32_MAX || outputs::highest == UINT64_MAX),
                      "this engine does not return 32 or 64 full bits: specialise seedmason::engine_policy");
        return static_cast<std::conditional_t<outputs::highest == UINT32_MAX, std::uint32_t, std::uint64_t>>(
            source());
    }
};

} // namespace seedmason
