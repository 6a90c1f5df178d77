#pragma once

#include "search/tile_layer.hpp"

#include <cstdint>
#include <type_traits>
#include <vector>

namespace seedmason {
namespace detail {

/// A tiling that is random when there is a `seed`.
inline result<tiling> one_tiling(const cell_mask& region, const std::vector<tile_piece>& pieces,
                                 const std::uint64_t* seed, const search_options& how) {
    if (auto input = validate_tiling(region, pieces, how); !input) {
        return input.error();
    }
    const kind_list list = sort_pieces(pieces, how.motion);
    call_steps steps{how, default_tiling_steps};
    std::vector<kind_placement> laid;
    const search_end end = lay_tiles(region, list.kinds, seed, steps, laid);
    if (end == search_end::exhausted) {
        return fail(errc::impossible, "the pieces have no tiling of the region's ", region.count(),
                    " cells; add pieces or copies, or allow more motion");
    }
    if (end != search_end::found) {
        return steps.ran_out();
    }
    tiling tiles;
    write_tiling(list, laid, tiles);
    return tiles;
}

} // namespace detail

/// Covers each usable cell of `region` exactly once, with at most `copies` of each piece. The same input
/// gives the same tiling on every platform.
///
/// Fails with `errc::impossible` when no tiling exists, and with `errc::out_of_steps` when `how.max_steps`
/// ran out before it could tell. Fails with `errc::too_large` past 1,024 x 1,024 cells or 100,000 pieces, and
/// with `errc::invalid_argument` for negative `copies` or `max_steps`.
inline result<tiling> find_tiling(const cell_mask& region, const std::vector<tile_piece>& pieces,
                                  const search_options& how = {}) {
    return detail::one_tiling(region, pieces, nullptr, how);
}

/// A tiling chosen by the rng `source`, from which it draws 64 bits. Any tiling of a small region can come
/// out, though not all are equally likely. A large region is tiled once, and then shuffled patch by patch
/// while steps last.
///
/// Fails as `find_tiling` does.
template <class Rng, class = decltype(std::declval<Rng&>().bits64())>
result<tiling> random_tiling(const cell_mask& region, const std::vector<tile_piece>& pieces, Rng&& source,
                             const search_options& how = {}) {
    const std::uint64_t seed = source.bits64();
    return detail::one_tiling(region, pieces, &seed, how);
}

/// Calls `visit(const tiling&)` once for each tiling that `count_tilings` counts, and gives the number of
/// calls. A visitor that returns `bool` stops the search by returning false. The tiling lasts for that call.
///
/// Fails with `errc::out_of_steps` when `how.max_steps` ran out first, after the visits so far, and on input
/// as `find_tiling` does.
template <class Visitor>
result<std::uint64_t> visit_tilings(const cell_mask& region, const std::vector<tile_piece>& pieces,
                                    Visitor&& visit, const search_options& how = {}) {
    if (auto input = detail::validate_tiling(region, pieces, how); !input) {
        return input.error();
    }
    const detail::kind_list list = detail::sort_pieces(pieces, how.motion);
    detail::call_steps steps{how, default_tiling_steps};
    detail::tiling_job job{region, list.kinds, steps};
    tiling tiles;
    std::uint64_t visits = 0;
    detail::search_end end{};
    while ((end = job.next()) == detail::search_end::found) {
        detail::write_tiling(list, job.solution(), tiles);
        ++visits;
        if constexpr (std::is_void_v<decltype(visit(std::as_const(tiles)))>) {
            visit(std::as_const(tiles));
        } else if (!visit(std::as_const(tiles))) {
            break;
        }
    }
    if (end == detail::search_end::out_of_steps) {
        return steps.ran_out();
    }
    return visits;
}

/// The number of tilings. A turned or mirrored image of a whole tiling counts separately. Pieces that
/// `how.motion` makes equal are interchangeable, so swapping two of them makes no new tiling.
///
/// Fails with `errc::overflow` when the count passes 64 bits, with `errc::out_of_steps` when `how.max_steps`
/// ran out first, and on input as `find_tiling` does.
inline result<std::uint64_t> count_tilings(const cell_mask& region, const std::vector<tile_piece>& pieces,
                                           const search_options& how = {}) {
    if (auto input = detail::validate_tiling(region, pieces, how); !input) {
        return input.error();
    }
    const detail::kind_list list = detail::sort_pieces(pieces, how.motion);
    detail::call_steps steps{how, default_tiling_steps};
    std::uint64_t total = 0;
    const detail::search_end end = detail::tiling_job{region, list.kinds, steps}.count(total);
    if (end == detail::search_end::overflow) {
        return detail::fail(errc::overflow, "the region's ", region.count(),
                            " cells have more tilings than 64 bits can count; use a smaller region");
    }
    if (end != detail::search_end::exhausted) {
        return steps.ran_out();
    }
    return total;
}

} // namespace seedmason
