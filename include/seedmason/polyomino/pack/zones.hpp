#pragma once

#include "../search/kinds.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// The cells that each item of a packing is kept to. Items share a zone, so that its mask is stored once.
struct item_zones {
    std::vector<cell_mask> masks; ///< Each has the region's size.
    std::vector<int> of_item;     ///< A place in `masks`, or `no_zone`. Empty when no item has a zone.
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

/// An order of the masks of one size.
inline bool is_lesser_mask(const cell_mask& a, const cell_mask& b) {
    for (int y = 0; y < a.rows(); ++y) {
        for (int index = 0; index < a.words_per_row(); ++index) {
            if (a.word(y, index) != b.word(y, index)) {
                return a.word(y, index) < b.word(y, index);
            }
        }
    }
    return false;
}

/// Cuts the zones down to `region`, merges equal ones, drops any that is the whole region, and numbers the
/// rest from the smallest. Items of one shape are then interchangeable when their zones have one number.
inline item_zones normalized(item_zones zones, const cell_mask& region) {
    const span<cell_mask> masks = zones.masks;
    int_indexed<int> order;
    int_indexed<int> cells;
    for (cell_mask& mask : masks) {
        for (int y = 0; y < region.rows(); ++y) {
            for (int index = 0; index < region.words_per_row(); ++index) {
                mask.set_word(y, index, mask.word(y, index) & region.word(y, index));
            }
        }
        order.push_back(size_of(order));
        cells.push_back(mask.count());
    }
    std::sort(order.begin(), order.end(), [&](int a, int b) { // Those that tie become one zone.
        return cells[a] != cells[b] ? cells[a] < cells[b] : is_lesser_mask(masks[a], masks[b]);
    });
    std::vector<cell_mask> distinct;
    int_indexed<int> numbers(order.size(), no_zone);
    for (const int zone : order) {
        if (masks[zone] != region) {
            if (distinct.empty() || distinct.back() != masks[zone]) {
                distinct.push_back(std::move(masks[zone]));
            }
            numbers[zone] = size_of(distinct) - 1;
        }
    }
    for (int& zone : zones.of_item) {
        zone = zone == no_zone ? no_zone : numbers[zone];
    }
    return {std::move(distinct), std::move(zones.of_item)};
}

} // namespace seedmason::detail
