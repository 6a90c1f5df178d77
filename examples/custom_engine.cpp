// A game's own random engine, driving a generator through a two-function policy.

#include <seedmason/board.hpp>
#include <seedmason/render/board.hpp>

#include <cstdint>
#include <iostream>
#include <random>

namespace sm = seedmason;

// The engine that the game already has, with the names that it already uses.
class GameRandom {
public:
    void Reseed(std::uint64_t seed) { state_ = seed; }

    std::uint32_t NextUInt() {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<std::uint32_t>(state_ >> 32);
    }

private:
    std::uint64_t state_ = 0;
};

template <>
struct seedmason::engine_policy<GameRandom> {
    static GameRandom make(std::uint64_t seed, std::uint64_t /*stream*/) {
        GameRandom engine;
        engine.Reseed(seed);
        return engine;
    }
    static std::uint32_t next(GameRandom& engine) { return engine.NextUInt(); }
};

int main() {
    sm::basic_rng<GameRandom> rng{42};
    const auto board = sm::generate_board(sm::classic_board_options(4), rng);
    std::cout << sm::to_text(*board);

    // A standard engine needs no policy.
    sm::basic_rng<std::mt19937> twister{42};
    std::cout << "The Mersenne twister rolls " << twister.between(1, 20) << '\n';
}
