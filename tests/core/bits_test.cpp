#include "../support/test.hpp"

#include <seedmason/core/bits.hpp>

#include <bitset>
#include <random>

namespace sm = seedmason;

TEST_CASE("bit counts agree with reading each bit") {
    std::mt19937_64 engine{1};
    for (int trial = 0; trial < 64 * 64; ++trial) {
        const std::uint64_t word = ((engine() >> (trial % 64)) | 1U) << (trial / 64);
        const std::string digits = std::bitset<64>{word}.to_string();
        REQUIRE(sm::detail::count_bits(word) == static_cast<int>(std::bitset<64>{word}.count()));
        REQUIRE(sm::detail::highest_bit(word) == static_cast<int>(63 - digits.find('1')));
        REQUIRE(sm::detail::lowest_bit(word) == static_cast<int>(63 - digits.rfind('1')));
    }
    CHECK(sm::detail::bit_width(0) == 0);
}

TEST_CASE("a wide product agrees with shifting and adding") {
    std::mt19937_64 engine{2};
    for (int trial = 0; trial < 1000; ++trial) {
        const std::uint64_t a = trial == 0 ? UINT64_MAX : engine();
        const std::uint64_t b = trial == 0 ? UINT64_MAX : engine();
        std::uint64_t high = 0;
        std::uint64_t low = 0;
        for (int bit = 63; bit >= 0; --bit) {
            const std::uint64_t addend = (b >> bit & 1U) * a;
            high = high * 2 + (low >> 63);
            low = low * 2 + addend;
            high += low < addend ? 1 : 0;
        }
        REQUIRE(sm::detail::multiply_wide(a, b).high == high);
        REQUIRE(sm::detail::multiply_wide(a, b).low == low);
    }
}
