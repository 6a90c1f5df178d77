#pragma once

#include "../../core/regions.hpp"
#include "../grid/shape_grower.hpp"
#include "../puzzle_options.hpp"
#include "../search_options.hpp"

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace seedmason::detail {

/// The options must be valid.
inline std::size_t most_pieces(const puzzle_options& options) {
    return options.sizes.empty() ? to_size(options.region.count() / options.piece_size.low)
                                 : options.sizes.size();
}

/// Whether pieces with `sizes`, which are from 1 to 1,024, can have `cells` cells in all.
constexpr bool can_add_up(range sizes, int cells) {
    return cells >= 0 && cells / sizes.low * sizes.high >= cells;
}

/// Requires that `can_cut(cells)` holds for each separate part of the region.
template <class CanCut>
void audit_parts(audit& input, cell_mask region, std::string_view option, CanCut can_cut) {
    flood_fill{}.remove_each_region(region, movement::four_way, [&](point start, int cells) {
        input.require(can_cut(cells), errc::impossible, option, "the part of the region at ", start,
                      " has an area of ", cells, ", which no pieces from ", option,
                      " add up to; change the sizes or the region");
    });
}

inline void audit_size_range(audit& input, const cell_mask& region, range sizes) {
    input.numbers("piece_size", sizes, at_least(1));
    input.number("piece_size", sizes.high == unlimited ? sizes.low : sizes.high, {1, max_shape_cells});
    if (input.passed()) {
        const int count = region.count() / sizes.low;
        input.require(count <= max_region_items, errc::too_large, "piece_size", "piece_size is ", sizes,
                      ", which can give ", count, " pieces; the limit is ", max_region_items,
                      ", so use larger pieces or a smaller region");
        audit_parts(input, region, "piece_size", [&](int cells) {
            return can_add_up({sizes.low, lesser(sizes.high, max_shape_cells)}, cells);
        });
    }
}

inline void audit_size_list(audit& input, const cell_mask& region, const std::vector<int>& sizes) {
    std::int64_t total = 0;
    std::array<bool, max_shape_cells + 1> is_sum{true}; // Larger parts are left to the cutter.
    input.each("sizes", "piece", sizes, max_region_items, [&](int size, std::size_t /*index*/) {
        input.require(size >= 1 && size <= max_shape_cells,
                      size < 1 ? errc::invalid_argument : errc::too_large, "", "its size is ", size,
                      "; use 1 to ", max_shape_cells);
        total += size;
        for (int sum = max_shape_cells; size >= 1 && sum >= size; --sum) {
            is_sum[to_size(sum)] |= is_sum[to_size(sum - size)];
        }
    });
    input.require(total == region.count(), errc::impossible, "sizes", "sizes add up to ", total,
                  "; make that ", region.count(), ", the cells of the region");
    audit_parts(input, region, "sizes",
                [&](int cells) { return cells > max_shape_cells || is_sum[to_size(cells)]; });
}

inline result<void> validate_puzzle_options(const puzzle_options& options) {
    const search_options how{options.max_steps, options.motion};
    if (auto search = validate_search(options.region, "sizes", options.sizes.size(), how); !search) {
        return search;
    }
    audit input;
    input.require(options.region.count() > 0, errc::invalid_argument, "region",
                  "region has no usable cells; give it some to cut");
    if (options.sizes.empty()) {
        audit_size_range(input, options.region, options.piece_size);
    } else {
        audit_size_list(input, options.region, options.sizes);
    }
    return input.verdict();
}

} // namespace seedmason::detail
