#pragma once

#include "site.hpp"

#include <algorithm>
#include <string_view>

namespace seedmason::detail::placement {

/// The marks of the cells that `kind` cannot cover.
inline cell_marks marks_to_avoid(const object_kind& kind) {
    const cell_marks always = cell_marks::barred | cell_marks::taken | cell_marks::excluded;
    return becomes_wall(kind) ? always | cell_marks::access : always;
}

/// Fills `site.candidates` for one kind: the free cells, less those that each of its rules strikes out.
class candidate_filter {
public:
    candidate_filter(board_site& site, const object_kind& kind, int index)
        : site_{site}, kind_{kind}, index_{index}, state_{site.kind(index)} {}

    /// Returns the first option that left fewer cells than `needed`, if one did.
    std::string_view run(int needed) {
        const auto is_in_reach = [&](int cell) { return site_.steps[cell] >= 0; };
        const auto is_out_of_reach = [&](int cell) { return site_.steps[cell] < 0; };
        needed_ = needed;
        list_free_cells();
        if (kind_.area) {
            keep("area", [&](int cell) { return kind_.area->test(site_.grid().point_of(cell)); });
        }
        if (kind_.min_steps > 1) {
            site_.measure_from_start(cell_marks::solid, kind_.min_steps - 1);
            keep("min_steps", is_out_of_reach);
        }
        for (const distance_rule& other : state_.away_from) {
            if (!site_.cells_of(other.kind).empty()) {
                measure_through_walls(other);
                keep("away_from", is_out_of_reach);
            }
        }
        if (state_.key != no_kind) {
            site_.cuts.find(site_.grid(), site_.marks, site_.start, site_.exit);
            keep("opened_by", [&](int cell) { return site_.cuts.cuts_off_a_free_cell(cell); });
        }
        if (!state_.shut_doors.empty()) {
            site_.measure_with_doors_shut(index_);
            keep("count", is_in_reach);
        }
        if (kind_.where != spot::anywhere) {
            const bool for_whole_footprint =
                kind_.where == spot::corridor || kind_.where == spot::open || kind_.where == spot::room;
            keep(
                "where", [&](int cell) { return site_.terrain.is_spot(cell, kind_.where); },
                for_whole_footprint ? cell_marks::excluded : cell_marks::unsuited);
        }
        for (const distance_rule& other : state_.close_to) {
            site_.open_steps(cell_marks::none);
            site_.steps.spread_from(site_.cells_of(other.kind), other.distance);
            keep("close_to", is_in_reach, cell_marks::unsuited);
        }
        return too_strict_;
    }

private:
    void list_free_cells() {
        const cell_marks avoid = marks_to_avoid(kind_);
        site_.candidates.clear();
        site_.candidates.reserve(to_size(site_.terrain.floor_cells));
        site_.terrain.floor.for_each_cell([&, all = site_.grid()](point position) {
            if (!site_.marks.has_any(all.index_of(position), avoid)) {
                site_.candidates.push_back(all.index_of(position));
            }
        });
        note_if_too_few("count");
    }

    /// Groups and footprints spread beyond the list, so the cells that leave it get a `mark` too. Rules that
    /// mark `unsuited` go last, since no later rule sees those cells.
    template <class Predicate>
    void keep(std::string_view option, Predicate suits, cell_marks mark = cell_marks::excluded) {
        std::vector<int>& cells = site_.candidates;
        const auto strikes_out = [&](int cell) {
            const bool out = !suits(cell);
            site_.marks.add(cell, out ? mark : cell_marks::none);
            return out;
        };
        cells.erase(std::remove_if(cells.begin(), cells.end(), strikes_out), cells.end());
        note_if_too_few(option);
    }

    void note_if_too_few(std::string_view option) {
        if (too_strict_.empty() && size_of(site_.candidates) < needed_) {
            too_strict_ = option;
        }
    }

    /// Reaches the cells that are too near `other`. Spacing counts eight-way steps on a board with no walls.
    void measure_through_walls(const distance_rule& other) {
        const padded_grid all{site_.grid().columns(), site_.grid().rows(), movement::eight_way};
        site_.steps.reset(all);
        for (int y = 0; y < all.rows(); ++y) {
            for (int x = 0; x < all.columns(); ++x) {
                site_.steps.set_open(all.index_of({x, y}), true);
            }
        }
        site_.steps.spread_from(site_.cells_of(other.kind), other.distance - 1);
    }

    board_site& site_;
    const object_kind& kind_;
    int index_;
    const kind_state& state_;
    int needed_ = 0;
    std::string_view too_strict_;
};

} // namespace seedmason::detail::placement
