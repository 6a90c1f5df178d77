#pragma once

#include "../core/cell_mask.hpp"
#include "../core/range.hpp"
#include "pose.hpp"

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

/// About half a second, which few puzzles come near.
inline constexpr std::int64_t default_puzzle_steps = 50'000'000;

} // namespace seedmason
