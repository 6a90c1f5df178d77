#pragma once

// Memory for things that come and go every frame: bullets, particles, bricks.
//
//     seedmason::pool<bullet> bullets;            // or bullets{seedmason::fixed_capacity{256}}
//     bullet* shot = bullets.create(x, y);        // null when a fixed pool is full
//     bullets.for_each([](bullet& each) { each.fly(); });
//     bullets.destroy(shot);
//
// `recycler<T>` keeps its objects alive between uses, for those that are costly to make, such as an engine's
// sprites. `pool_allocator<T>` serves the nodes of `std::list`, `std::map` and `std::unordered_map` from a
// `pool_arena`.
//
// Creating takes constant time, and a release looks through the pool's blocks, of which there are at most 32.
// Objects never move. A second release, or a pointer from elsewhere, stops the program in every build, and
// AddressSanitizer sees a use after release. One pool serves one thread. The manual is docs/pool.md.

#include "pool/allocator.hpp"
#include "pool/pool.hpp"
#include "pool/recycler.hpp"
