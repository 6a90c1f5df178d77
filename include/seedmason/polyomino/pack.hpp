#pragma once

#include "search/best_packer.hpp"
#include "search/pack_job.hpp"

#include <vector>

namespace seedmason {
namespace detail {

/// Adds the items that `packed` lacks by first fit, largest first, and says whether they all found room.
inline bool add_the_rest(const pack_job& job, packing& packed) {
    first_fit fill = job.filler(packed);
    packed.optimal = true;
    for (int item = 0; item < job.item_count() && packed.optimal; ++item) {
        packed.optimal = job.add(item, fill, packed);
    }
    return packed.optimal;
}

inline result<packing> search_for_all(const pack_job& job, const search_options& how) {
    std::vector<int> copies;
    copies.reserve(job.list().kinds.size() + 1);
    for (const piece_kind& kind : job.list().kinds) {
        copies.push_back(kind.copies);
    }
    const cover_task task = job.task_for(std::move(copies));
    if (job.overfills_a_zone(task)) {
        return fail(errc::impossible, "some items have more cells between them than they are allowed; leave "
                                      "one out, or allow them more cells");
    }
    call_steps steps{how, default_packing_steps};
    if (!steps.spend(job.cells())) {
        return steps.ran_out();
    }
    const scan_grid grid{job.region(), job.zones()};
    pack_search search{grid, job.list().kinds, task.counts, steps};
    search_dice dice{0};
    const search_end end = search.find(task, dice, steps);
    if (end == search_end::exhausted) {
        return fail(errc::impossible, "the items have no packing, although the region has the area for them; "
                                      "leave one out, or use pack_best");
    }
    if (end != search_end::found) {
        return steps.ran_out();
    }
    packing packed = job.read_packing(search);
    add_the_rest(job, packed);
    return packed;
}

/// `pack_all` of valid input, with `zones` in place of the items' own `allowed_cells`.
inline result<packing> pack_all_in_zones(const cell_mask& region, const std::vector<pack_item>& items,
                                         item_zones zones, const search_options& how) {
    const pack_job job{region, items, std::move(zones), how};
    if (job.area() > job.cells()) {
        return fail(errc::impossible, "the items have ", job.area(), " cells and the region has ",
                    job.cells(), "; leave some out, or use pack_best");
    }
    packing greedy = job.empty_packing();
    if (add_the_rest(job, greedy)) {
        return greedy;
    }
    first_fit untouched = job.filler({});
    for (const piece_kind& kind : job.list().kinds) {
        const int index = job.member(kind.first_member).index;
        if (!greedy.poses[to_size(index)] && job.fits_nowhere(kind.first_member, untouched)) {
            return fail(errc::impossible, "items[", index,
                        "] fits nowhere in the region; leave it out, or use pack_best");
        }
    }
    return search_for_all(job, how);
}

} // namespace detail

/// Finds a pose for every item, so that none overlaps another or leaves `region`. The same input gives the
/// same packing on every platform.
///
/// Fails with `errc::impossible` when no such packing exists, and with `errc::out_of_steps` when
/// `how.max_steps` ran out before it could tell. A job that a greedy fill can do needs no steps.
/// Fails with `errc::too_large` past 1,024 x 1,024 cells or 100,000 items, and with `errc::invalid_argument`
/// for a negative value or `max_steps`.
inline result<packing> pack_all(const cell_mask& region, const std::vector<pack_item>& items,
                                const search_options& how = {}) {
    if (auto input = detail::validate_packing(region, items, how); !input) {
        return input.error();
    }
    return detail::pack_all_in_zones(region, items, detail::zones_of(items), how);
}

/// Packs the items of most value that fit `region` together. The same input gives the same packing on every
/// platform.
///
/// `optimal` is true only when it is proved that no packing has more value. When `how.max_steps` runs out,
/// the answer is the best so far. That is never worse than a greedy fill, in order of value or of value per
/// cell. When the different shapes have over 2,048 cells between them, that fill may skip holes to save time.
///
/// Fails only on input, with `errc::too_large` and `errc::invalid_argument`, as `pack_all` does.
inline result<packing> pack_best(const cell_mask& region, const std::vector<pack_item>& items,
                                 const search_options& how = {}) {
    if (auto input = detail::validate_packing(region, items, how); !input) {
        return input.error();
    }
    const detail::pack_job job{region, items, detail::zones_of(items), how};
    detail::call_steps steps{how, default_packing_steps};
    return detail::best_packer{job}.solve(steps);
}

} // namespace seedmason
