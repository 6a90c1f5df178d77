#pragma once

#include "search/cover_search.hpp"
#include "search/mender.hpp"
#include "search/patches.hpp"

#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

namespace seedmason {
namespace detail {

/// Sets `tiles` when the search finds a tiling within `steps`.
inline search_end search_for_tiling(const tiling_job& job, rng& random, bool at_random, step_budget&& steps,
                                    std::vector<kind_placement>& tiles) {
    cover_search search;
    const search_end end = search.reset(job.grid, job.list.kinds, job.task, steps)
                               ? search.find(job.task, random, steps, at_random)
                               : search_end::out_of_steps;
    if (end == search_end::found) {
        search.read_solution(tiles);
    }
    return end;
}

/// Sets `tiles` when it gives `found`. The search comes first and last. In between, a region that is too wide
/// for it gets some steps, unless the job is a puzzle: a small region that needs every piece.
inline search_end lay_tiles(const cell_mask& region, tiling_job& job, rng& random, bool at_random,
                            std::vector<kind_placement>& tiles) {
    step_budget& steps = job.steps;
    const std::int64_t cells = job.task.area;
    if (cells == 0 || !job.adds_up(region)) {
        return cells == 0 ? search_end::found : search_end::exhausted;
    }
    const std::int64_t first_steps = lesser(steps.left() / 2, 100'000 + 8 * cells);
    search_end end = search_for_tiling(job, random, at_random, step_share{&steps, first_steps}, tiles);
    if (end == search_end::out_of_steps && !(job.task.uses_all && cells < 1024)) {
        step_share share{&steps, lesser(steps.left() / 8 * 7, 4096 * cells)};
        // Patches suit an open region, and mending a ragged one.
        if (step_share part{&share, 256 * cells * size_of(job.list.kinds)};
            patch_tiler{job, random, part}.cover(region, tiles)) {
            return search_end::found;
        }
        end = tile_mender{job, random, share}.mend(tiles);
    }
    if (end == search_end::out_of_steps) {
        end = search_for_tiling(job, random, false, step_share{&steps, steps.left()}, tiles);
    }
    return end;
}

/// A tiling that is random when there is a `seed`.
inline result<tiling> one_tiling(const cell_mask& region, const std::vector<tile_piece>& pieces,
                                 std::optional<std::uint64_t> seed, const search_options& how) {
    if (auto input = validate_tiling(region, pieces, how); !input) {
        return input.error();
    }
    rng random{seed.value_or(0)};
    tiling_job job{region, pieces, how, seed ? &random : nullptr};
    const int side = patch_side(job.list.kinds);
    std::vector<kind_placement> laid;
    const search_end end = lay_tiles(region, job, random, seed && job.task.area <= 4 * side * side, laid);
    if (end == search_end::exhausted) {
        return refuse(errc::impossible, "pieces", "the pieces have no tiling of the region's ",
                      region.count(), " cells; add pieces or copies, or allow more motion");
    }
    if (end != search_end::found) {
        return job.steps.ran_out();
    }
    if (seed && greater(job.grid.sides().x, job.grid.sides().y) > side) {
        patch_tiler{job, random, job.steps}.shuffle(region, laid);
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
    std::uint64_t visits = 0;
    if (job.task.area == 0) {
        goes_on();
        return ++visits;
    }
    if (!job.adds_up(region)) {
        return visits;
    }
    detail::cover_search search;
    if (!search.reset(job.grid, job.list.kinds, job.task, job.steps)) {
        return job.steps.ran_out();
    }
    search.start_listing(job.task, job.steps);
    std::vector<detail::kind_placement> laid;
    detail::search_end end{};
    while ((end = search.next(job.steps)) == detail::search_end::found) {
        search.read_solution(laid);
        job.write(laid, tiles);
        ++visits;
        if (!goes_on()) {
            break;
        }
    }
    if (end == detail::search_end::out_of_steps) {
        return job.steps.ran_out();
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
    detail::tiling_job job{region, pieces, how};
    std::uint64_t total = job.task.area == 0 ? 1 : 0;
    if (job.task.area == 0 || !job.adds_up(region)) {
        return total;
    }
    detail::cover_search search;
    const detail::search_end end = search.reset(job.grid, job.list.kinds, job.task, job.steps)
                                       ? search.count(job.task, total, job.steps)
                                       : detail::search_end::out_of_steps;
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
