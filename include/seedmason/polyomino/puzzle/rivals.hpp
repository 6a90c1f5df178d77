#pragma once

#include "../search/cover_search.hpp"
#include "cutter.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Looks for a cut's rivals: the other ways, beside its own images, in which its pieces fill the region.
class rival_finder {
public:
    explicit rival_finder(const cell_mask& region) : grid_{region, quickest_view(region)} {}

    /// After this, no cut of at most so many `pieces` makes it allocate.
    void reserve(std::size_t pieces) {
        list_.reset(pieces);
        search_.reserve(grid_, pieces);
        rival_.reserve(pieces);
        disputed_.reserve(pieces);
    }

    /// `exhausted` proves that there is no rival. A search that has hardly begun after a small part of
    /// `effort` is not worth a larger one.
    search_end find(const region_cutter& cutter, motion allowed, std::int64_t effort, step_budget& steps) {
        cutter.list_kinds(allowed, list_);
        if (!steps.spend(4 * std::int64_t{grid_.cells}) ||
            !search_.start_listing(grid_, list_.kinds, steps)) {
            return search_end::out_of_steps;
        }
        const search_end end = go_on(cutter, step_share{&steps, effort / 64});
        const bool is_worth_more = end == search_end::out_of_steps && search_.moves_never_taken_back() < 4;
        return is_worth_more ? go_on(cutter, step_share{&steps, effort / 4}) : end;
    }

    /// After `found`, a cell of each tile that the rival does not share with the cut.
    const std::vector<point>& disputed_cells() const { return disputed_; }

private:
    search_end go_on(const region_cutter& cutter, step_budget&& steps) {
        search_end end{};
        while ((end = search_.next(steps, rival_)) == search_end::found) {
            steps.spend(grid_.cells);
            // Of the rival's eight images, the one that is most like the cut shows where they really differ.
            std::pair<int, int> nearest{INT_MAX, 0};
            for (int index = 0; index < 8 && nearest.first > 0; ++index) {
                nearest = lesser(nearest, {compare(cutter, symmetry(index)), index});
            }
            if (compare(cutter, symmetry(nearest.second)) > 0) {
                break;
            }
        }
        return end;
    }

    /// Lists the disputed cells of the rival once it is mirrored and turned, and says how many there are.
    int compare(const region_cutter& cutter, pose image) {
        const grid_view& box = grid_.view;
        disputed_.clear();
        for (const kind_placement& tile : rival_) {
            const polyomino& shape = list_.kinds[tile.kind].shape;
            pose at = tile.at;
            at.position = at.position - box.corner;
            at = pose_after(image, at, shape.extent(at), box.size);
            at.position = at.position + box.corner;
            const polyomino lying = shape.oriented(at);
            const point cell = at.position + first_cell(lying);
            const int piece = cutter.piece_at(cell);
            if (piece == region_cutter::no_piece) {
                return INT_MAX; // The region has no such symmetry.
            }
            if (const cut_piece& own = cutter.pieces()[piece];
                own.at.position != at.position || own.shape != lying) {
                disputed_.push_back(cell);
            }
        }
        return size_of(disputed_);
    }

    scan_grid grid_;
    kind_list list_;
    cover_search search_;
    std::vector<kind_placement> rival_;
    std::vector<point> disputed_;
};

} // namespace seedmason::detail
