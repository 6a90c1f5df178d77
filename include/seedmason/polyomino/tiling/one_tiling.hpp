#pragma once

#include "mender.hpp"
#include "patches.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace seedmason::detail {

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

} // namespace seedmason::detail
