#pragma once

#include "../../core/regions.hpp"
#include "../occupancy.hpp"
#include "../search/validate.hpp"
#include "../shape_grower.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace seedmason {

struct puzzle_options {
    cell_mask region = *cell_mask::filled(6, 6);
    range piece_size{4, 6};      ///< Each piece has so many cells, unless `sizes` is given.
    std::vector<int> sizes = {}; ///< Or, the size of every piece. They add up to the region's cells.
    bool unique = false;         ///< The pieces fit in one way only, apart from the region's own symmetries.
    seedmason::motion motion = seedmason::motion::rotate; ///< What the player may do to a piece.
    std::optional<std::int64_t> max_steps = std::nullopt; ///< Unset: `default_puzzle_steps`, and 400 a cell.
};

/// About half a second, which only a hopeless or a large unique puzzle uses up.
inline constexpr std::int64_t default_puzzle_steps = 50'000'000;

namespace detail {

/// The options must be valid.
inline std::size_t most_pieces(const puzzle_options& options) {
    return options.sizes.empty() ? to_size(options.region.count() / options.piece_size.low)
                                 : options.sizes.size();
}

/// Whether pieces with `sizes`, which are from 1 to 1,024, can have `cells` cells in all.
constexpr bool can_add_up(range sizes, int cells) {
    return cells >= 0 && cells / sizes.low * sizes.high >= cells;
}

inline result<void> validate_piece_size(std::string_view option, int size) {
    if (size < 1 || size > max_shape_cells) {
        return fail(size < 1 ? errc::invalid_argument : errc::too_large, option, " has ", size,
                    "; a piece has 1 to ", max_shape_cells, " cells");
    }
    return {};
}

/// Calls `can_cut(cells)` on each separate part of the region, and refuses the first that cannot be cut.
template <class CanCut>
result<void> validate_parts(cell_mask region, std::string_view option, CanCut can_cut) {
    result<void> verdict;
    flood_fill{}.remove_each_region(region, movement::four_way, [&](point start, int cells) {
        if (verdict && !can_cut(cells)) {
            verdict =
                fail(errc::impossible, "the part of the region at ", start, " has ", cells,
                     " cells, which no pieces from ", option, " add up to; change the sizes or the region");
        }
    });
    return verdict;
}

inline result<void> validate_size_range(const cell_mask& region, range sizes) {
    if (sizes.low > sizes.high) {
        return fail(errc::invalid_argument, "piece_size is ", sizes, "; its low must not be above its high");
    }
    for (const int size : {sizes.low, sizes.high == unlimited ? max_shape_cells : sizes.high}) {
        if (auto valid = validate_piece_size("piece_size", size); !valid) {
            return valid;
        }
    }
    if (const int count = region.count() / sizes.low; count > max_region_items) {
        return fail(errc::too_large, "piece_size is ", sizes, ", which can give ", count,
                    " pieces; the limit is ", max_region_items, ", so use larger pieces or a smaller region");
    }
    return validate_parts(region, "piece_size", [&](int cells) {
        return can_add_up({sizes.low, lesser(sizes.high, max_shape_cells)}, cells);
    });
}

/// Which totals up to 1,024 some of the `sizes` add up to.
inline std::array<bool, max_shape_cells + 1> small_sums_of(const std::vector<int>& sizes) {
    std::array<bool, max_shape_cells + 1> is_sum{true};
    std::array<int, max_shape_cells + 1> cells_by_size{};
    for (const int size : sizes) {
        // Copies of a size that already exceed the largest total can add nothing.
        const bool can_add = (cells_by_size[to_size(size)] += size) <= max_shape_cells;
        for (int sum = max_shape_cells; can_add && sum >= size; --sum) {
            is_sum[to_size(sum)] = is_sum[to_size(sum)] || is_sum[to_size(sum - size)];
        }
    }
    return is_sum;
}

inline result<void> validate_size_list(const cell_mask& region, const std::vector<int>& sizes) {
    int total = 0;
    for (const int size : sizes) {
        if (auto valid = validate_piece_size("sizes", size); !valid) {
            return valid;
        }
        total += size;
    }
    if (total != region.count()) {
        return fail(errc::impossible, "sizes add up to ", total, "; make that ", region.count(),
                    ", the cells of the region");
    }
    // Larger parts are left to the search.
    const auto sums = small_sums_of(sizes);
    return validate_parts(region, "sizes",
                          [&](int cells) { return cells > max_shape_cells || sums[to_size(cells)]; });
}

inline result<void> validate_puzzle_options(const puzzle_options& options) {
    const search_options how{options.max_steps, options.motion};
    if (auto input = validate_search(options.region, "sizes", options.sizes.size(), how); !input) {
        return input;
    }
    if (options.region.count() == 0) {
        return fail(errc::invalid_argument, "region has no usable cells; give it some to cut");
    }
    return options.sizes.empty() ? validate_size_range(options.region, options.piece_size)
                                 : validate_size_list(options.region, options.sizes);
}

} // namespace detail
} // namespace seedmason
