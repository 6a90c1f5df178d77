#pragma once

#include "pack/best_packer.hpp"

#include <utility>
#include <vector>

namespace seedmason {
namespace detail {

/// Adds the items that `packed` lacks by first fit, largest first, and says whether they all fit.
inline bool add_the_rest(const pack_job& job, packing& packed, step_budget& steps) {
    step_share share{&steps, steps.left() / 2};
    first_fit fill{job, packed, share};
    for (int item = 0; item < size_of(job.items); ++item) {
        if (!fill.add(item)) {
            return false;
        }
    }
    packed.optimal = true; // Every item is in.
    return true;
}

/// Fails for an item that `greedy` left out because it fits nowhere, even on its own.
inline result<void> require_each_to_fit_alone(const pack_job& job, const packing& greedy,
                                              step_budget& steps) {
    packing none;
    first_fit untouched{job, none, steps};
    for (const piece_kind& kind : job.kinds) {
        if (!job.is_in(greedy, kind.first_member) && untouched.fits_nowhere(kind.first_member)) {
            const std::size_t index = to_size(job.members[kind.first_member].index);
            return refuse(
                errc::impossible, entry_path("items", index), entry_label("item", index), " fits nowhere in ",
                kind.allowed_mask == no_mask ? "the region" : "its allowed cells", "; leave it out");
        }
    }
    return {};
}

inline result<packing> search_for_packing(const pack_job& job, call_steps& steps) {
    int_indexed<int> copies;
    for (const piece_kind& kind : job.kinds) {
        copies.push_back(kind.copies);
    }
    const cover_task task = job.task_for(std::move(copies));
    if (job.overfills_a_mask(task)) {
        return refuse(errc::impossible, "items",
                      "items with the same allowed cells need more of them than there are; ",
                      "leave one out, or allow more cells");
    }
    if (!steps.spend(job.cells)) {
        return steps.ran_out();
    }
    packing packed = job.empty_packing();
    pack_search search{job};
    const search_end end =
        search.reset(task, steps) ? search.find(task, packed, steps) : search_end::out_of_steps;
    if (end == search_end::exhausted) {
        return refuse(errc::impossible, "items",
                      "the items have no packing, although the region has the area for them; leave one out");
    }
    if (end != search_end::found) {
        return steps.ran_out();
    }
    add_the_rest(job, packed, steps);
    return packed;
}

/// `pack_all` of valid input, with `masks` in place of the items' own `allowed_cells`.
inline result<packing> pack_all_in_masks(const cell_mask& region, const std::vector<pack_item>& items,
                                         allowed_masks masks, const search_options& how) {
    const pack_job job{region, items, std::move(masks), how};
    if (job.area > job.cells) {
        return refuse(errc::impossible, "items", "the items have ", job.area,
                      job.area == 1 ? " cell" : " cells", " and the region has ", job.cells,
                      "; leave some out");
    }
    call_steps steps{how, default_packing_steps};
    packing greedy = job.empty_packing();
    if (add_the_rest(job, greedy, steps)) {
        return greedy;
    }
    if (auto each_fits = require_each_to_fit_alone(job, greedy, steps); !each_fits) {
        return each_fits.error();
    }
    return search_for_packing(job, steps);
}

} // namespace detail

/// Finds a pose for every item, so that none overlaps another, or leaves `region` or its `allowed_cells`. The
/// same input gives the same packing on every platform.
///
/// Fails with `errc::impossible` when no such packing exists, and with `errc::out_of_steps` when
/// `how.max_steps` ran out before it could tell. A job that a greedy fill can do needs no steps, unless its
/// different shapes have over 2,048 cells between them. Fails with `errc::too_large` past 1,024 x 1,024 cells
/// or 100,000 items, and with `errc::invalid_argument` for a negative value or `max_steps`, or
/// `allowed_cells` of another size than the region.
inline result<packing> pack_all(const cell_mask& region, const std::vector<pack_item>& items,
                                const search_options& how = {}) {
    if (auto input = detail::validate_packing(region, items, how); !input) {
        return input.error();
    }
    return detail::pack_all_in_masks(region, items, detail::allowed_masks_of(items), how);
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
    const detail::pack_job job{region, items, detail::allowed_masks_of(items), how};
    detail::call_steps steps{how, default_packing_steps};
    return detail::best_packer{job}.solve(steps);
}

} // namespace seedmason
