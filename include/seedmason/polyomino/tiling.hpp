#pragma once

#include "tiling/mender.hpp"
#include "tiling/patches.hpp"

#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace seedmason {
namespace detail {

/// Sets `tiles` when it gives `found`. A short search settles most jobs. If it does not, patches and then
/// mending try for a tiling, and a last search gets all the steps that remain.
inline search_end lay_tiles(tiling_job& job, rng& random, bool at_random,
                            std::vector<kind_placement>& tiles) {
    const std::int64_t cells = job.grid.cells;
    if (cells == 0) {
        return search_end::found;
    }
    if (!job.adds_up()) {
        return search_end::exhausted;
    }
    step_budget& steps = job.steps;
    const auto search = [&](bool picks_at_random, std::int64_t limit) {
        return cover_search{}.find_tiling(job.grid, job.kinds, random, picks_at_random,
                                          step_share{&steps, limit}, tiles);
    };
    search_end end = search(at_random, lesser(steps.left() / 2, 100'000 + 8 * cells));
    const bool needs_every_piece = job.task.uses_all;
    // A small region that needs every piece is best left to the search.
    if (end == search_end::out_of_steps && (!needs_every_piece || cells >= 1024)) {
        // Patches suit an open region, and mending a ragged one.
        step_share share{&steps, lesser(steps.left() / 8 * 7, 4096 * cells)};
        if (step_share part{&share, 256 * cells * size_of(job.kinds)};
            patch_tiler{job, random, part, tiles}.cover()) {
            return search_end::found;
        }
        end = tile_mender{job, random, share}.mend(tiles);
    }
    return end == search_end::out_of_steps ? search(false, steps.left()) : end;
}

/// A tiling that is random when there is a `seed`.
inline result<tiling> one_tiling(const cell_mask& region, const std::vector<tile_piece>& pieces,
                                 std::optional<std::uint64_t> seed, const search_options& how) {
    if (auto input = validate_tiling(region, pieces, how); !input) {
        return input.error();
    }
    rng random{seed.value_or(0)};
    tiling_job job{region, pieces, how, seed ? &random : nullptr};
    const int side = patch_side(job);
    std::vector<kind_placement> laid;
    const search_end end = lay_tiles(job, random, seed && job.grid.cells <= 4 * side * side, laid);
    if (end == search_end::exhausted) {
        return refuse(errc::impossible, "pieces", "the pieces have no tiling of the region's ",
                      region.count(), " cells; add pieces or copies, or allow more motion");
    }
    if (end != search_end::found) {
        return job.steps.ran_out();
    }
    if (seed && greater(job.grid.sides().x, job.grid.sides().y) > side) {
        patch_tiler{job, random, job.steps, laid}.shuffle();
    }
    tiling tiles;
    job.write(laid, tiles);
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
    if (auto input = detail::validate_tiling(region, pieces, how); !input) {
        return input.error();
    }
    detail::tiling_job job{region, pieces, how};
    tiling tiles;
    const auto goes_on = [&] {
        if constexpr (std::is_void_v<decltype(visit(std::as_const(tiles)))>) {
            visit(std::as_const(tiles));
            return true;
        } else {
            return static_cast<bool>(visit(std::as_const(tiles)));
        }
    };
    if (job.grid.cells == 0) {
        goes_on();
        return std::uint64_t{1};
    }
    std::uint64_t visits = 0;
    if (!job.adds_up()) {
        return visits;
    }
    detail::cover_search search;
    if (!search.start_listing(job.grid, job.kinds, job.steps)) {
        return job.steps.ran_out();
    }
    std::vector<detail::kind_placement> laid;
    do {
        const detail::search_end end = search.next(job.steps, laid);
        if (end != detail::search_end::found) {
            return end == detail::search_end::exhausted ? result<std::uint64_t>{visits} : job.steps.ran_out();
        }
        job.write(laid, tiles);
        ++visits;
    } while (goes_on());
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
    detail::tiling_job job{region, pieces, how};
    std::uint64_t total = job.grid.cells == 0 ? 1 : 0;
    if (job.grid.cells == 0 || !job.adds_up()) {
        return total;
    }
    detail::cover_search search;
    if (!search.start_listing(job.grid, job.kinds, job.steps)) {
        return job.steps.ran_out();
    }
    const detail::search_end end = search.count(job.steps, total);
    if (end == detail::search_end::overflow) {
        return detail::refuse(errc::overflow, "region", "the region's ", region.count(),
                              " cells have more tilings than 64 bits can count; use a smaller region");
    }
    if (end != detail::search_end::exhausted) {
        return job.steps.ran_out();
    }
    return total;
}

} // namespace seedmason
