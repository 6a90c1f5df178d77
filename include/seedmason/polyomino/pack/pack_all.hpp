#pragma once

#include "first_fit.hpp"
#include "pack_search.hpp"

#include <utility>
#include <vector>

namespace seedmason::detail {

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

} // namespace seedmason::detail
