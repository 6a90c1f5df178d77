#pragma once

// Seeded randomness that is unbiased, and the same on every platform. Every generator draws from it.
//
//     seedmason::rng rng{"daily 2027-01-02"};     // or rng{42}
//     int damage = rng.between(1, 6);
//     if (rng.chance(0.25)) { damage *= 2; }
//     rng.shuffle(deck);
//     seedmason::rng loot = rng.derive("chest", 7);   // its own stream, whatever was drawn before
//
// `basic_rng<Engine>` does the same on pcg64, a Mersenne twister or your own engine. `weighted_table` is a
// loot table, and `shuffle_bag` deals without droughts.
//
// A draw takes constant time and allocates nothing, but for `sample`. None of this is fit for cryptography.
// The manual is docs/rng.md.

#include "rng/basic_rng.hpp"
#include "rng/shuffle_bag.hpp"
#include "rng/weighted.hpp"
