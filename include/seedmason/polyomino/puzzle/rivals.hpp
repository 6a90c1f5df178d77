#pragma once

#include "../search/cover_search.hpp"
#include "cutter.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// Looks for a cut's rivals: the other ways, beside its own images, in which its pieces fill the region.
class rival_finder {
public:
    explicit rival_finder(const cell_mask& region) : grid_{region} {
        region.for_each_cell([&](point cell) { box_.add(cell); });
    }

    /// After this, no cut of at most so many `pieces` makes it allocate.
    void reserve(std::size_t pieces) {
        list_.reset(pieces);
        task_.counts.reserve(pieces + 1);
        search_.reserve(grid_, pieces);
        rival_.reserve(pieces);
        disputed_.reserve(pieces);
    }

    /// False when `steps` runs out.
    bool start(const region_cutter& cutter, motion allowed, step_budget& steps) {
        list_.reset(cutter.pieces().size());
        for (const cut_piece& piece : cutter.pieces()) {
            list_.add(piece.shape, allowed, no_zone, {size_of(list_.members)});
        }
        list_.group();
        task_.set_to_tiling(grid_.usable_cells(), list_.kinds);
        const bool is_ready =
            steps.spend(4 * std::int64_t{task_.area}) && search_.reset(grid_, list_.kinds, task_, steps);
        if (is_ready) {
            search_.start_listing(task_, steps);
        }
        return is_ready;
    }

    /// Goes on with the cut that it last started on. `exhausted` proves that there is no rival.
    search_end find(const region_cutter& cutter, step_budget&& steps) {
        search_end end{};
        while ((end = search_.next(steps)) == search_end::found) {
            steps.spend(task_.area);
            search_.read_solution(rival_);
            // Of the rival's eight images, the one that is most like the cut shows where they really differ.
            std::pair<std::size_t, int> nearest{SIZE_MAX, 0};
            for (int index = 0; index < 8 && nearest.first > 0; ++index) {
                nearest = lesser(nearest, {compare(cutter, symmetry(index)), index});
            }
            if (nearest.first > 0) {
                compare(cutter, symmetry(nearest.second));
                break;
            }
        }
        return end;
    }

    /// After `found`, a cell of each tile that the rival does not share with the cut.
    const std::vector<point>& disputed_cells() const { return disputed_; }

    /// After `out_of_steps`, whether the search has seen only a tiny part of all that a proof would need.
    bool is_far_from_a_proof() { return search_.moves_never_taken_back() >= 4; }

private:
    /// Lists the disputed cells of the rival once it is mirrored and turned, and says how many there are.
    std::size_t compare(const region_cutter& cutter, pose image) {
        disputed_.clear();
        for (const kind_placement& tile : rival_) {
            const polyomino& shape = list_.kinds[to_size(tile.kind)].shape;
            const point sides{static_cast<int>(box_.width()), static_cast<int>(box_.height())};
            pose at = compose(tile.at, image);
            at.position = box_.corner() +
                          orient_box(tile.at.position - box_.corner(), shape.extent(tile.at), sides, image);
            const polyomino lying = shape.oriented(at);
            const point cell = at.position + point{lowest_bit(lying.row_bits(0)), 0};
            const int piece = cutter.piece_at(cell);
            if (piece == region_cutter::no_piece) {
                return SIZE_MAX; // The region has no such symmetry.
            }
            if (const cut_piece& own = cutter.pieces()[to_size(piece)];
                own.at.position != at.position || own.shape != lying) {
                disputed_.push_back(cell);
            }
        }
        return disputed_.size();
    }

    scan_grid grid_;
    cell_bounds box_;
    kind_list list_;
    cover_task task_;
    cover_search search_;
    std::vector<kind_placement> rival_;
    std::vector<point> disputed_;
};

} // namespace seedmason::detail
