#pragma once

#include "area_rules.hpp"
#include "cover_search.hpp"
#include "items.hpp"
#include "mender.hpp"
#include "validate.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

inline result<void> validate_tiling(const cell_mask& region, const std::vector<tile_piece>& pieces,
                                    const search_options& how) {
    if (auto input = validate_search(region, "pieces", pieces.size(), how); !input) {
        return input;
    }
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (pieces[index].copies < 0) {
            return fail(errc::invalid_argument, "pieces[", index, "].copies is ", pieces[index].copies,
                        "; make it 0 or more, or unlimited");
        }
    }
    return {};
}

inline kind_list sort_pieces(const std::vector<tile_piece>& pieces, motion allowed) {
    kind_sorter sorter{pieces.size()};
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (pieces[index].copies > 0) {
            sorter.add(pieces[index].shape, allowed, static_cast<int>(index), pieces[index].copies, 0);
        }
    }
    return sorter.sorted();
}

/// The tiling of one region by some kinds, which outlive it. Settles by counting cells what it can.
class tiling_job {
public:
    tiling_job(const cell_mask& region, const std::vector<piece_kind>& kinds, step_budget& steps)
        : grid_{region}, kinds_{kinds}, task_{{}, grid_.usable_cells(), 0}, steps_{steps} {
        steps.spend(10 + grid_.cells() + size_of(kinds));
        std::int64_t area = 0;
        for (const piece_kind& kind : kinds) {
            // Copies that cannot run out need no counting. A lone copy is counted, as it can break symmetry.
            const bool is_plenty = kind.copies > 1 && kind.copies >= task_.area / kind.area();
            task_.counts.push_back(is_plenty ? unlimited : kind.copies);
            area += std::int64_t{kind.copies} * kind.area();
        }
        task_.counts.push_back(0);
        if (task_.area > 0 && area >= task_.area && can_match_colours(region, kinds) &&
            has_areas_in_multiples(region, common_area_factor(kinds))) {
            search_.emplace(grid_, kinds, task_.counts, area == task_.area, steps);
        }
    }

    search_end find(search_dice& dice, step_budget& steps) {
        return search_ ? search_->find(task_, dice, steps) : settled();
    }

    search_end find_at_random(search_dice& dice, step_budget& steps) {
        return search_ ? search_->find_at_random(task_, dice, steps) : settled();
    }

    /// Proves little, but finds tilings of some regions that are too large to search.
    search_end mend(search_dice& dice, step_budget& steps, std::vector<kind_placement>& tiles) const {
        if (grid_.cells() > tile_mender::most_cells) {
            return search_end::out_of_steps;
        }
        return tile_mender{grid_, kinds_, task_.counts, steps}.mend(dice, tiles);
    }

    search_end count(std::uint64_t& total) {
        total = task_.area == 0 ? 1 : 0;
        return search_ ? search_->count(task_, total, steps_) : search_end::exhausted;
    }

    /// Finds another tiling at each call.
    search_end next() {
        const bool is_first = !std::exchange(started_, true);
        if (!search_) {
            return is_first ? settled() : search_end::exhausted;
        }
        if (is_first) {
            search_->start_listing(task_, steps_);
        }
        return search_->next(steps_);
    }

    /// The tiling that was just found.
    std::vector<kind_placement> solution() {
        std::vector<kind_placement> tiles = search_ ? search_->solution() : std::vector<kind_placement>{};
        steps_.spend(8 + size_of(task_.counts) / 16 + 2 * size_of(tiles));
        return tiles;
    }

private:
    /// No tiles at all are the one tiling of a region with no cells.
    search_end settled() const { return task_.area == 0 ? search_end::found : search_end::exhausted; }

    scan_grid grid_;
    const std::vector<piece_kind>& kinds_;
    cover_task task_;
    step_budget& steps_;
    std::optional<cover_search> search_;
    bool started_ = false;
};

inline void write_tiling(const kind_list& list, const std::vector<kind_placement>& placements,
                         tiling& tiles) {
    tiles.clear();
    tiles.reserve(placements.size());
    deal_to_members(list, placements, [&](const kind_member& piece, pose at) {
        tiles.push_back({piece.index, at});
    });
}

} // namespace seedmason::detail
