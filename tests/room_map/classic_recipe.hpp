#pragma once

// The classic recipe, word for word, as a programmer would first write it. The tests compare our links with
// its links, and the benchmark compares our time with its time.

#include <cstdlib>
#include <random>
#include <vector>

namespace classic_recipe {

struct node {
    int x = 0;
    int y = 0;
    bool reached = false;
    std::vector<std::size_t> exits{}; ///< Places in the next layer.
};

using layer = std::vector<node>;

inline std::size_t nearest(const layer& among, int x) {
    std::size_t best = 0;
    for (std::size_t place = 1; place < among.size(); ++place) {
        if (std::abs(among[place].x - x) < std::abs(among[best].x - x)) {
            best = place;
        }
    }
    return best;
}

inline void link(std::vector<layer>& layers) {
    for (std::size_t index = 0; index + 1 < layers.size(); ++index) {
        layer& lower = layers[index];
        layer& upper = layers[index + 1];
        for (node& from : lower) {
            from.exits.push_back(nearest(upper, from.x));
            upper[from.exits.back()].reached = true;
        }
        for (std::size_t place = 0; place < upper.size(); ++place) {
            if (!upper[place].reached) {
                lower[nearest(lower, upper[place].x)].exits.push_back(place);
            }
        }
    }
}

template <class Engine>
std::vector<layer> generate(Engine& engine, int layer_count = 15, int entrances = 4) {
    const int width = (2 * entrances - 1) * 100;
    std::uniform_int_distribution<int> room_count{2, 2 * entrances - 1};
    std::uniform_int_distribution<int> jitter{-20, 20};
    std::vector<layer> layers(static_cast<std::size_t>(layer_count));
    for (int index = 0; index < layer_count; ++index) {
        const bool boss = index == layer_count - 1;
        const int count = index == 0 ? entrances : boss ? 1 : room_count(engine);
        layer& rooms = layers[static_cast<std::size_t>(index)];
        rooms.reserve(static_cast<std::size_t>(count));
        for (int place = 0; place < count; ++place) {
            const int x = (place + 1) * width / (count + 1) + jitter(engine);
            const int y = index * 100 + (index == 0 ? 0 : jitter(engine)) + (boss ? 70 : 0);
            rooms.push_back({x, y});
        }
    }
    link(layers);
    return layers;
}

} // namespace classic_recipe
