#pragma once

#include "draft.hpp"

#include <string_view>

namespace seedmason::detail::placement {

/// The marks of the cells that `kind` cannot cover.
inline cell_marks marks_to_avoid(const object_kind& kind) {
    const cell_marks always = cell_marks::barred | cell_marks::taken | cell_marks::excluded;
    return becomes_wall(kind) ? always | cell_marks::access : always;
}

/// Fills `draft.candidates` for one kind: the free cells, less those that each of its rules strikes out.
class candidate_filter {
public:
    candidate_filter(board_draft& draft, const object_kind& kind, int index, int needed)
        : draft_{draft}, kind_{kind}, index_{index}, state_{draft.kinds[index]}, needed_{needed} {}

    /// Returns the first option that left fewer cells than are needed, if one did.
    std::string_view run() {
        const auto is_in_reach = [&](int cell) { return draft_.steps[cell] >= 0; };
        const auto is_out_of_reach = [&](int cell) { return draft_.steps[cell] < 0; };
        draft_.candidates.reserve(to_size(draft_.terrain.floor_cells));
        if (state_.is_door()) {
            // A player may cross a trap or the exit to get round a door.
            draft_.open_steps(cell_marks::solid);
            draft_.cuts.find(draft_.steps, draft_.marks, draft_.start, draft_.exit, draft_.candidates);
        }
        list_free_cells();
        if (kind_.area) {
            keep("area", [&](int cell) { return kind_.area->test(draft_.grid().point_of(cell)); });
        }
        if (kind_.min_steps > 1) {
            draft_.measure_from_start(cell_marks::solid, kind_.min_steps - 1);
            keep("min_steps", is_out_of_reach);
        }
        for (const distance_rule& other : state_.away_from) {
            if (!draft_.cells_of(other.kind).empty()) {
                draft_.steps.open_for_spacing(draft_.grid().columns(), draft_.grid().rows());
                draft_.steps.spread_from(draft_.cells_of(other.kind), other.distance - 1);
                keep("away_from", is_out_of_reach);
            }
        }
        if (state_.is_door()) {
            keep("opened_by", [&](int cell) { return draft_.cuts.cuts_off_a_free_cell(cell); });
        }
        if (state_.is_key()) {
            draft_.measure_with_doors_shut(index_);
            keep("count", is_in_reach);
        }
        if (kind_.where != spot::anywhere) {
            const bool for_whole_footprint =
                kind_.where == spot::corridor || kind_.where == spot::open || kind_.where == spot::room;
            keep(
                "where", [&](int cell) { return draft_.terrain.is_spot(cell, kind_.where); },
                for_whole_footprint ? cell_marks::excluded : cell_marks::unsuited);
        }
        for (const distance_rule& other : state_.close_to) {
            draft_.open_steps(cell_marks::none);
            draft_.steps.spread_from(draft_.cells_of(other.kind), other.distance);
            keep("close_to", is_in_reach, cell_marks::unsuited);
        }
        return too_strict_;
    }

private:
    void list_free_cells() {
        const cell_marks avoid = marks_to_avoid(kind_);
        draft_.candidates.clear();
        draft_.terrain.floor.for_each_cell([&, all = draft_.grid()](point position) {
            if (!draft_.marks.has_any(all.index_of(position), avoid)) {
                draft_.candidates.push_back(all.index_of(position));
            }
        });
        note_if_too_few("count");
    }

    /// Groups and footprints spread beyond the list, so the cells that leave it get a `mark` too. Rules that
    /// mark `unsuited` go last, since no later rule sees those cells.
    template <class Predicate>
    void keep(std::string_view option, Predicate suits, cell_marks mark = cell_marks::excluded) {
        std::size_t kept = 0;
        for (const int cell : draft_.candidates) {
            if (suits(cell)) {
                draft_.candidates[kept++] = cell;
            } else {
                draft_.marks.add(cell, mark);
            }
        }
        draft_.candidates.resize(kept);
        note_if_too_few(option);
    }

    void note_if_too_few(std::string_view option) {
        if (too_strict_.empty() && size_of(draft_.candidates) < needed_) {
            too_strict_ = option;
        }
    }

    board_draft& draft_;
    const object_kind& kind_;
    int index_;
    const kind_state& state_;
    int needed_;
    std::string_view too_strict_;
};

} // namespace seedmason::detail::placement
