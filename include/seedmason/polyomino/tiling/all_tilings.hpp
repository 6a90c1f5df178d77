#pragma once

#include "../search/cover_search.hpp"
#include "tiling_job.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// A visitor that needs to see no tiling, which lets the search count far faster than it could list.
struct only_count {
    bool operator()(const tiling& /*tiles*/) const { return true; }
};

/// Shows each tiling to `goes_on`, and adds it to `total`. Gives `found` when `goes_on` stopped it.
template <class GoesOn>
search_end visit_each(tiling_job& job, cover_search& search, GoesOn goes_on, std::uint64_t& total) {
    std::vector<kind_placement> laid;
    tiling tiles;
    do {
        if (const search_end end = search.next(job.steps, laid); end != search_end::found) {
            return end;
        }
        job.write(laid, tiles);
        ++total;
    } while (goes_on(tiles));
    return search_end::found;
}

inline search_end visit_each(tiling_job& job, cover_search& search, only_count /*goes_on*/,
                             std::uint64_t& total) {
    return search.count(job.steps, total);
}

/// The number of tilings, up to the first for which `goes_on(tiling)` is false.
template <class GoesOn>
result<std::uint64_t> all_tilings(const cell_mask& region, const std::vector<tile_piece>& pieces,
                                  GoesOn goes_on, const search_options& how) {
    if (auto input = validate_tiling(region, pieces, how); !input) {
        return input.error();
    }
    tiling_job job{region, pieces, how};
    if (job.grid.cells == 0) {
        goes_on(tiling{});
        return std::uint64_t{1};
    }
    std::uint64_t total = 0;
    if (!job.adds_up()) {
        return total;
    }
    cover_search search;
    const search_end end = search.start_listing(job.grid, job.kinds, job.steps)
                               ? visit_each(job, search, goes_on, total)
                               : search_end::out_of_steps;
    if (end == search_end::overflow) {
        return refuse(errc::overflow, "region", "the region's ", region.count(),
                      " cells have more tilings than 64 bits can count; use a smaller region");
    }
    if (end == search_end::out_of_steps) {
        return job.steps.ran_out();
    }
    return total;
}

} // namespace seedmason::detail
