#pragma once

#include "pieces.hpp"
#include "search_options.hpp"
#include "tiling/all_tilings.hpp"
#include "tiling/one_tiling.hpp"

#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace seedmason {

/// Covers each usable cell of `region` exactly once, with at most `copies` of each piece. The same input
/// gives the same tiling on every platform.
///
/// Fails with `errc::impossible` when no tiling exists, and with `errc::out_of_steps` when `how.max_steps`
/// ran out before it could tell. Fails with `errc::too_large` past 1,024 x 1,024 cells or 100,000 pieces, and
/// with `errc::invalid_argument` for negative `copies` or `max_steps`.
inline result<tiling> find_tiling(const cell_mask& region, const std::vector<tile_piece>& pieces,
                                  const search_options& how = {}) {
    return detail::one_tiling(region, pieces, std::nullopt, how);
}

/// A tiling chosen by the rng `source`, from which it draws 64 bits. Any tiling of a small region can come
/// out, though not all are equally likely, and none is favoured for the way that its pieces point. A larger
/// region is tiled once, and then shuffled patch by patch while steps last.
///
/// Fails as `find_tiling` does.
template <class Rng, class = decltype(std::declval<Rng&>().bits64())>
result<tiling> random_tiling(const cell_mask& region, const std::vector<tile_piece>& pieces, Rng&& source,
                             const search_options& how = {}) {
    return detail::one_tiling(region, pieces, source.bits64(), how);
}

/// Calls `visit(const tiling&)` once for each tiling that `count_tilings` counts, and gives the number of
/// calls. A visitor that returns `bool` stops the search by returning false. The tiling lasts for that call.
///
/// Fails with `errc::out_of_steps` when `how.max_steps` ran out first, after the visits so far, and on input
/// as `find_tiling` does.
template <class Visitor>
result<std::uint64_t> visit_tilings(const cell_mask& region, const std::vector<tile_piece>& pieces,
                                    Visitor&& visit, const search_options& how = {}) {
    const auto goes_on = [&](const tiling& tiles) {
        if constexpr (std::is_void_v<decltype(visit(tiles))>) {
            visit(tiles);
            return true;
        } else {
            return static_cast<bool>(visit(tiles));
        }
    };
    return detail::all_tilings(region, pieces, goes_on, how);
}

/// The number of tilings. A turned or mirrored image of a whole tiling counts separately. Pieces that
/// `how.motion` makes equal are interchangeable, so swapping two of them makes no new tiling.
///
/// Fails with `errc::overflow` when the count passes 64 bits, with `errc::out_of_steps` when `how.max_steps`
/// ran out first, and on input as `find_tiling` does.
inline result<std::uint64_t> count_tilings(const cell_mask& region, const std::vector<tile_piece>& pieces,
                                           const search_options& how = {}) {
    return detail::all_tilings(region, pieces, detail::only_count{}, how);
}

} // namespace seedmason
