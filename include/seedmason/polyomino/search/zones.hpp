#pragma once

#include "../pieces.hpp"

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// The zone of a piece that may lie anywhere in the region.
inline constexpr int no_zone = -1;

/// The cells that each item of a packing is kept to. Items share a zone, so that its mask is stored once.
struct item_zones {
    std::vector<cell_mask> masks; ///< Each has the region's size.
    std::vector<int> of_item;     ///< A place in `masks`, or `no_zone`. Empty when no item has a zone.
    std::vector<int> cells{};     ///< How many each mask has. `normalized` counts them.
};

/// The zones that the items' own `allowed_cells` make.
inline item_zones zones_of(const std::vector<pack_item>& items) {
    item_zones zones;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (items[index].allowed_cells) {
            zones.of_item.resize(items.size(), no_zone);
            zones.of_item[index] = size_of(zones.masks);
            zones.masks.push_back(*items[index].allowed_cells);
        }
    }
    return zones;
}

/// Cuts the zones down to `region`, merges equal ones, drops any that is the whole region, and numbers the
/// rest from the smallest. Items of one shape are then interchangeable when their zones have one number.
inline item_zones normalized(item_zones zones, const cell_mask& region) {
    std::map<std::pair<int, std::vector<std::uint64_t>>, std::vector<int>> equals;
    for (int zone = 0; zone < size_of(zones.masks); ++zone) {
        cell_mask& mask = zones.masks[to_size(zone)];
        std::vector<std::uint64_t> words;
        for (int y = 0; y < region.rows(); ++y) {
            for (int index = 0; index < region.words_per_row(); ++index) {
                words.push_back(mask.word(y, index) & region.word(y, index));
                mask.set_word(y, index, words.back());
            }
        }
        if (mask != region) {
            equals[{mask.count(), std::move(words)}].push_back(zone);
        }
    }
    item_zones distinct;
    std::vector<int> numbers(zones.masks.size(), no_zone);
    for (const auto& [key, same] : equals) {
        for (const int zone : same) {
            numbers[to_size(zone)] = size_of(distinct.masks);
        }
        distinct.cells.push_back(key.first);
        distinct.masks.push_back(std::move(zones.masks[to_size(same.front())]));
    }
    for (const int zone : zones.of_item) {
        distinct.of_item.push_back(zone == no_zone ? no_zone : numbers[to_size(zone)]);
    }
    return distinct;
}

} // namespace seedmason::detail
