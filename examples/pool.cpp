// Fires bullets from a pool, reuses message buffers, and keeps a list's nodes off the heap.

#include <seedmason/pool.hpp>

#include <iostream>
#include <list>
#include <string>

namespace sm = seedmason;

struct bullet {
    int x;
    int speed;
};

int main() {
    sm::pool<bullet> bullets{sm::fixed_capacity{4}};
    sm::recycler<std::string> messages{[] { return std::string{}; }, [](std::string& text) { text.clear(); }};
    sm::pool_arena arena;
    std::list<int, sm::pool_allocator<int>> hit_frames{arena};

    for (int frame = 1; frame <= 10; ++frame) {
        std::string* message = messages.acquire();
        *message += bullets.create(0, 2 + frame % 3) != nullptr ? "fired" : "out of bullets";

        bullets.for_each([&](bullet& shot) {
            shot.x += shot.speed;
            if (shot.x >= 16) {
                *message += ", a hit";
                hit_frames.push_back(frame);
                bullets.destroy(&shot);
            }
        });

        std::cout << "frame " << frame << ": " << *message << ", " << bullets.size() << " in flight\n";
        messages.release(message);
    }
    std::cout << hit_frames.size() << " hits, told with " << messages.spares() << " message buffer\n";
}
