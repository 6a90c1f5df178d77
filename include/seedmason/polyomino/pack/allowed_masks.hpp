#pragma once

#include "../search/kinds.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// The cells that each item of a packing is kept to. Items share a mask, so that it is stored once.
struct allowed_masks {
    std::vector<cell_mask> list; ///< Each has the region's size.
    std::vector<int> of_item;    ///< An index into `list`, or `no_mask`. Empty when no item has one.
};

/// The masks that the items' own `allowed_cells` make.
inline allowed_masks allowed_masks_of(const std::vector<pack_item>& items) {
    allowed_masks masks;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (items[index].allowed_cells) {
            masks.of_item.resize(items.size(), no_mask);
            masks.of_item[index] = size_of(masks.list);
            masks.list.push_back(*items[index].allowed_cells);
        }
    }
    return masks;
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

/// Cuts the masks down to `region`, merges equal ones, drops any that is the whole region, and numbers the
/// rest from the smallest. Items of one shape are then interchangeable when their masks have one number.
inline allowed_masks normalized(allowed_masks masks, const cell_mask& region) {
    const span<cell_mask> list = masks.list;
    int_indexed<int> order;
    int_indexed<int> cells;
    for (cell_mask& mask : list) {
        for (int y = 0; y < region.rows(); ++y) {
            for (int index = 0; index < region.words_per_row(); ++index) {
                mask.set_word(y, index, mask.word(y, index) & region.word(y, index));
            }
        }
        order.push_back(size_of(order));
        cells.push_back(mask.count());
    }
    std::sort(order.begin(), order.end(), [&](int a, int b) { // Those that tie become one mask.
        return cells[a] != cells[b] ? cells[a] < cells[b] : is_lesser_mask(list[a], list[b]);
    });
    std::vector<cell_mask> distinct;
    int_indexed<int> numbers(order.size(), no_mask);
    for (const int index : order) {
        if (list[index] != region) {
            if (distinct.empty() || distinct.back() != list[index]) {
                distinct.push_back(std::move(list[index]));
            }
            numbers[index] = size_of(distinct) - 1;
        }
    }
    for (int& index : masks.of_item) {
        index = index == no_mask ? no_mask : numbers[index];
    }
    return {std::move(distinct), std::move(masks.of_item)};
}

} // namespace seedmason::detail
