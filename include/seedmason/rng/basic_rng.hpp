#pragma once

#include "../core/assert.hpp"
#include "../core/numbers.hpp"
#include "../core/result.hpp"
#include "../core/snapshot.hpp"
#include "detail/bounded.hpp"
#include "detail/pcg.hpp"
#include "detail/seed.hpp"
#include "detail/shuffle.hpp"
#include "detail/sparse_indices.hpp"
#include "engine_policy.hpp"

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <type_traits>
#include <vector>

namespace seedmason {

/// A saved `rng`: its seed, and its place in the stream.
struct rng_snapshot {
    std::uint32_t version = 1;
    std::uint32_t seed_high = 0;
    std::uint32_t seed_low = 0;
    std::uint32_t state_high = 0;
    std::uint32_t state_low = 0;
    std::uint32_t checksum = 0;

    template <class Self, class Visitor>
    static void fields(Self& self, Visitor&& visit) {
        visit("version", self.version);
        visit("seed_high", self.seed_high);
        visit("seed_low", self.seed_low);
        visit("state_high", self.state_high);
        visit("state_low", self.state_low);
        visit("checksum", self.checksum);
    }
};

/// Seeded draws that are unbiased, and the same on every platform. `Engine` is the policy: see
/// `engine_policy`.
///
/// A draw depends on the values of its arguments, never on their types.
template <class Engine>
class basic_rng {
    using policy = engine_policy<Engine>;

public:
    using engine_type = Engine;
    using result_type = decltype(policy::next(std::declval<Engine&>()));
    static_assert(std::is_unsigned_v<result_type> && (sizeof(result_type) == 4 || sizeof(result_type) == 8),
                  "engine_policy::next must return std::uint32_t or std::uint64_t");

    /// Seeds from any integer or text. Neighbouring seeds give unrelated streams, and `"42"` equals `42`.
    template <class Seed, class = decltype(detail::seed_number(std::declval<const Seed&>()))>
    explicit basic_rng(const Seed& seed)
        : seed_{detail::seed_number(seed)}, engine_{policy::make(seed_word(1), seed_word(2))} {}

    /// The number that starts this stream again, also for a text seed or a derived stream.
    std::uint64_t seed() const { return seed_; }

    /// An independent stream named by integers or text. It depends on the seed and the labels alone, not on
    /// the draws made. `derive(a, b)` equals `derive(a).derive(b)`.
    template <class Label, class... Labels>
    [[nodiscard]] basic_rng derive(const Label& label, const Labels&... more) const {
        std::uint64_t child = detail::combine(seed_, detail::seed_number(label));
        ((child = detail::combine(child, detail::seed_number(more))), ...);
        return basic_rng{child};
    }

    static constexpr result_type(min)() { return 0; }
    static constexpr result_type(max)() { return ~result_type{0}; }

    /// One word of the engine. With `min` and `max`, this makes a standard random bit generator.
    result_type operator()() { return policy::next(engine_); }

    std::uint32_t bits32() { return static_cast<std::uint32_t>((*this)() >> (8 * sizeof(result_type) - 32)); }

    std::uint64_t bits64() {
        if constexpr (sizeof(result_type) == 8) {
            return (*this)();
        } else {
            const std::uint32_t high = bits32();
            return detail::join_halves(high, bits32());
        }
    }

    /// A uniform integer from 0 to `bound` - 1. Asserts that `bound` is positive.
    template <class Integer>
    SEEDMASON_ALWAYS_INLINE Integer below(Integer bound) {
        static_assert(std::is_integral_v<Integer>, "below takes an integer");
        SEEDMASON_ASSERT(!is_negative(bound), "below: the bound must be positive");
        const std::uint64_t outcomes = detail::widen(bound);
        return outcomes <= UINT32_MAX ? detail::draw_digits<Integer, std::uint32_t>(*this, outcomes)[0]
                                      : detail::draw_digits<Integer, std::uint64_t>(*this, outcomes)[0];
    }

    /// An independent uniform integer under each bound, for the price of one: `auto [x, y] = below_each(w,
    /// h);`
    ///
    /// Asserts that the bounds are positive, and that their product fits 64 bits.
    template <class... Integers>
    SEEDMASON_ALWAYS_INLINE auto below_each(Integers... bounds) {
        using digit = std::common_type_t<Integers...>;
        static_assert(std::is_integral_v<digit>, "below_each takes integers");
        SEEDMASON_ASSERT(((bounds > 0) && ...), "below_each: each bound must be positive");
        std::uint64_t outcomes = 1;
        const bool fits = ((detail::take_digit(outcomes, detail::widen(bounds)) == 0) && ...);
        SEEDMASON_ASSERT(fits, "below_each: the product of the bounds must fit 64 bits");
        // Nearer 2^32 than this, redraws cost more than a second word does.
        constexpr std::uint64_t most_for_one_word = std::uint64_t{1} << 26;
        return (detail::widen(bounds) * ...) <= most_for_one_word
                   ? detail::draw_digits<digit, std::uint32_t>(*this, bounds...)
                   : detail::draw_digits<digit, std::uint64_t>(*this, bounds...);
    }

    /// A uniform integer from `low` to `high`, both included, in their common type.
    ///
    /// Asserts that `low` is at most `high`, and that neither is negative when the common type is unsigned.
    template <class Low, class High>
    SEEDMASON_ALWAYS_INLINE std::common_type_t<Low, High> between(Low low, High high) {
        using integer = std::common_type_t<Low, High>;
        static_assert(std::is_integral_v<integer>, "between takes integers");
        SEEDMASON_ASSERT(std::is_signed_v<integer> || !(is_negative(low) || is_negative(high)),
                         "between: a negative bound needs both bounds to be signed");
        using wide = std::conditional_t<std::is_signed_v<integer>, std::int64_t, std::uint64_t>;
        SEEDMASON_ASSERT(static_cast<wide>(detail::widen(low)) <= static_cast<wide>(detail::widen(high)),
                         "between: low is above high");
        const std::uint64_t outcomes = detail::widen(high) - detail::widen(low) + 1;
        return static_cast<integer>(detail::widen(low) + (outcomes == 0 ? bits64() : below(outcomes)));
    }

    /// True with `probability`, to within 2^-32: never at 0 or under, always at 1 or over. Asserts on NaN.
    bool chance(double probability) {
        SEEDMASON_ASSERT(!detail::is_nan(probability), "chance: the probability is not a number");
        return bits32() < detail::probability_threshold(probability);
    }

    /// A uniform multiple of 2^-24, from 0 up to but never 1.
    float unit() { return static_cast<float>(bits32() >> 8) * 0x1p-24F; }

    /// Puts a random-access range in a uniformly random order.
    template <class Range>
    void shuffle(Range&& items) {
        shuffle(std::begin(items), std::end(items));
    }

    template <class Iterator>
    void shuffle(Iterator first, Iterator last) {
        SEEDMASON_ASSERT(first <= last, "shuffle: the range ends before it starts");
        detail::shuffle_items(*this, first, static_cast<std::uint64_t>(last - first));
    }

    /// A uniform item: a reference into `items`, or a copy when that is a temporary. Asserts that there is
    /// one.
    template <class Range>
    decltype(auto) pick(Range&& items) {
        const auto count = std::distance(std::begin(items), std::end(items));
        SEEDMASON_ASSERT(count > 0, "pick: there are no items");
        auto chosen = std::next(std::begin(items), below(count));
        if constexpr (std::is_lvalue_reference_v<Range>) {
            return *chosen;
        } else {
            return typename std::iterator_traits<decltype(chosen)>::value_type(*chosen);
        }
    }

    template <class T>
    T pick(std::initializer_list<T> items) {
        SEEDMASON_ASSERT(items.size() > 0, "pick: there are no items");
        return items.begin()[below(items.size())];
    }

    /// `count` items of a random-access range, none twice, in random order. Time and memory follow `count`.
    ///
    /// Asserts that `count` is from 0 to the number of items.
    template <class Range, class Integer>
    auto sample(const Range& items, Integer count) {
        using traits = std::iterator_traits<decltype(std::begin(items))>;
        const auto available = detail::to_size(std::end(items) - std::begin(items));
        SEEDMASON_ASSERT(detail::widen(count) <= available,
                         "sample: count must be from 0 to the number of items");
        std::vector<typename traits::value_type> chosen;
        chosen.reserve(detail::to_size(count));
        detail::sparse_indices deck{detail::to_size(count)};
        for (std::size_t left = available; chosen.size() < detail::to_size(count); --left) {
            const std::size_t at = below(left);
            chosen.push_back(std::begin(items)[static_cast<typename traits::difference_type>(deck.get(at))]);
            deck.set(at, deck.get(left - 1));
        }
        return chosen;
    }

    /// The engine, for saving one of your own.
    Engine& engine() & { return engine_; }
    const Engine& engine() const& { return engine_; }
    void engine() const&& = delete;

    /// For the default `rng` only.
    rng_snapshot snapshot() const {
        static_assert(std::is_same_v<Engine, pcg32>,
                      "only seedmason::rng has snapshots: save seed() and engine()");
        const std::uint64_t state = detail::pcg32_state::get(engine_);
        rng_snapshot saved;
        saved.seed_high = detail::high_half(seed_);
        saved.seed_low = detail::low_half(seed_);
        saved.state_high = detail::high_half(state);
        saved.state_low = detail::low_half(state);
        return detail::sealed(saved);
    }

    /// An rng with the same next draws and derived streams. Fails with `errc::invalid_snapshot`.
    static result<basic_rng> restore(const rng_snapshot& saved) {
        static_assert(std::is_same_v<Engine, pcg32>, "only seedmason::rng has snapshots");
        if (auto seal = detail::check_seal(saved, "rng"); !seal) {
            return seal.error();
        }
        basic_rng restored{detail::join_halves(saved.seed_high, saved.seed_low)};
        detail::pcg32_state::set(restored.engine_, detail::join_halves(saved.state_high, saved.state_low));
        return restored;
    }

    friend bool operator==(const basic_rng& a, const basic_rng& b) {
        return a.seed_ == b.seed_ && a.engine_ == b.engine_;
    }
    friend bool operator!=(const basic_rng& a, const basic_rng& b) { return !(a == b); }

private:
    template <class Integer>
    static constexpr bool is_negative(Integer value) {
        return std::is_signed_v<Integer> && detail::widen(value) >> 63 != 0;
    }

    /// Engines such as pcg32 give related streams for nearby seeds, so they only ever see mixed ones.
    std::uint64_t seed_word(std::uint64_t index) const {
        return detail::mix(seed_ - index * detail::golden_step);
    }

    std::uint64_t seed_;
    Engine engine_;
};

/// The default: pcg32, in 24 bytes.
using rng = basic_rng<pcg32>;

} // namespace seedmason
