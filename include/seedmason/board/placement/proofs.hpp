#pragma once

#include "draft.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace seedmason::detail::placement {

/// Proofs that no board exists. Counts are drawn uniformly, so options are impossible when some count is.
class impossibility_proofs {
public:
    impossibility_proofs(board_draft& draft, const board_options& options)
        : draft_{draft}, terrain_{draft.terrain}, options_{options}, size_{board_size(options)} {}

    result<void> run() {
        result<void> verdict = by_counting();
        return verdict && !carves_floor(options_) ? by_measuring() : verdict;
    }

private:
    /// Those that take no more than sums.
    result<void> by_counting() const {
        // The start and the exit may stand on barred cells, and then take none from the objects.
        int cells_left = carves_floor(options_) ? inner(size_.x) * inner(size_.y)
                                                : lesser(terrain_.object_cells, terrain_.floor_cells - 2);
        for (int index = 0; index < size_of(options_.kinds); ++index) {
            const object_kind& kind = kind_of(options_, index);
            const std::int64_t needed = cells_needed(index);
            if (needed > cells_left) {
                return too_many(index, "count", cells_left / cells_per_group(index),
                                "in the cells that are left");
            }
            cells_left -= static_cast<int>(needed);
            if (kind.spacing > 1 && groups_needed(index) > squares_of_side(kind.spacing)) {
                return too_many(index, "spacing", squares_of_side(kind.spacing), "so far apart");
            }
            if (const std::int64_t doors = doors_for(index, &range::high);
                doors > 0 && doors > kind.count.high) {
                return refuse_kind(errc::impossible, options_, index, "count", "count is ", kind.count,
                                   ", but there can be ", doors,
                                   " doors to open; allow as many keys as doors");
            }
            for (const distance_rule& other : draft_.kinds[index].close_to) {
                if (groups_needed(index) > 0 && can_be_missing(other.kind)) {
                    return refuse_kind(errc::impossible, options_, index, "close_to",
                                       "it must be close to \"", kind_of(options_, other.kind).name,
                                       "\", whose count can be 0; start that count at 1",
                                       or_best_effort(options_, index));
                }
            }
        }
        return {};
    }

    /// Those that look at each cell of a floor that is the same on every seed.
    result<void> by_measuring() {
        const int exit_steps =
            options_.exit.place == exit_place::at_least ? greater(options_.exit.steps, 1) : 1;
        if (exit_steps > 1 && exit_steps > longest_walk()) {
            return refuse(errc::impossible, "exit.steps", "exit.steps is ", exit_steps,
                          ", but no cell can be more than ", longest_walk(),
                          " steps from the start; ask for fewer steps, or the farthest exit");
        }
        const bool ends_are_fixed = terrain_.start != no_cell && terrain_.exit != no_cell;
        int cells_off_the_way =
            terrain_.floor_cells - 1 - (ends_are_fixed ? steps_to(terrain_.exit) : exit_steps);
        for (int index = 0; index < size_of(options_.kinds); ++index) {
            const std::int64_t blocked = kind_of(options_, index).blocks ? cells_needed(index) : 0;
            if (kind_of(options_, index).blocks && blocked > cells_off_the_way) {
                return too_many(index, "count", cells_off_the_way / cells_per_group(index),
                                "beside a way to the exit");
            }
            cells_off_the_way -= static_cast<int>(blocked);
            if (!draft_.kinds[index].has_cell_rules) {
                continue;
            }
            if (auto enough = has_enough_candidates(index); !enough) {
                return enough;
            }
        }
        return {};
    }

    bool is_rectangle() const { return terrain_.floor_cells == size_.x * size_.y; }

    /// From a fixed start, over the bare floor.
    int steps_to(int cell) {
        if (is_rectangle()) {
            return steps_across(terrain_.grid.point_of(cell) - terrain_.grid.point_of(terrain_.start),
                                options_.moves);
        }
        if (draft_.steps.empty()) {
            draft_.steps.open_mask(terrain_.floor, options_.moves);
            draft_.steps.spread_from(span<const int>{&terrain_.start, 1});
        }
        return draft_.steps[cell];
    }

    /// On the hardest seed. A floor that is yet to be carved has no cells, so a density of it counts as none.
    int groups_needed(int index) const {
        const object_kind& kind = kind_of(options_, index);
        return kind.best_effort ? 0 : draft_.kinds[index].highest_count(kind, terrain_.fewest_object_cells());
    }
    int cells_per_group(int index) const {
        return kind_of(options_, index).group.high * draft_.kinds[index].cells_per_object();
    }
    std::int64_t cells_needed(int index) const {
        return std::int64_t{groups_needed(index)} * cells_per_group(index);
    }

    /// How many doors `key` opens, at one `end` of their counts.
    std::int64_t doors_for(int key, int range::*end) const {
        std::int64_t doors = 0;
        for (const int door : draft_.kinds[key].shut_doors) {
            doors += draft_.kinds[door].key == key ? kind_of(options_, door).count.*end : 0;
        }
        return doors;
    }

    bool can_be_missing(int index) const {
        return !kind_of(options_, index).density && kind_of(options_, index).count.low == 0 &&
               doors_for(index, &range::low) == 0;
    }

    SEEDMASON_COLD error too_many(int index, std::string_view option, int fit, std::string_view how) const {
        const object_kind& kind = kind_of(options_, index);
        const int most = groups_needed(index);
        if (most == unlimited) {
            return refuse_kind(errc::impossible, options_, index, option, "count is ", kind.count,
                               ", but there is room for ", fit, ' ', how, "; give count an upper end",
                               or_best_effort(options_, index));
        }
        return refuse_kind(errc::impossible, options_, index, option, kind.density ? "density" : "count",
                           " asks for ", kind.density || kind.count.low == most ? "" : "up to ", most,
                           kind.group.high > 1 ? " full groups" : "", ", but there is room for ", fit, ' ',
                           how, "; ", ways_to_fit(options_, index));
    }

    /// A side of the board, less its margins.
    int inner(int side) const { return greater(side - 2 * lesser(options_.margin, side), 0); }

    /// A square whose side is the spacing holds a part of at most one group.
    int squares_of_side(int spacing) const {
        return ((inner(size_.x) - 1) / spacing + 1) * ((inner(size_.y) - 1) / spacing + 1);
    }

    bool has_blockers() const {
        return std::any_of(options_.kinds.begin(), options_.kinds.end(),
                           [](const object_kind& kind) { return kind.blocks; });
    }

    /// With blockers, a walk may wind through every cell.
    int longest_walk() {
        if (has_blockers() || (terrain_.start == no_cell && !is_rectangle())) {
            return terrain_.floor_cells - 1;
        }
        if (terrain_.start == no_cell) {
            return steps_across(size_ - point{1, 1}, options_.moves);
        }
        int longest = 0;
        terrain_.floor.for_each_cell(
            [&](point cell) { longest = greater(longest, steps_to(terrain_.grid.index_of(cell))); });
        return longest;
    }

    /// Counts the cells that are left after each of the rules that other objects cannot help with.
    result<void> has_enough_candidates(int index) {
        const object_kind& kind = kind_of(options_, index);
        const int objects = groups_needed(index) * kind.group.high;
        const bool steps_are_final = terrain_.start != no_cell && !has_blockers();
        // A blocker that others bury has no walk to it at all.
        const int longest = kind.blocks || steps_are_final ? unlimited : longest_walk();
        int in_area = 0;
        int on_spot = 0;
        int far_enough = 0;
        for (int cell = 0; far_enough < objects && cell < terrain_.grid.size(); ++cell) {
            if (!terrain_.marks.has_any(cell, cell_marks::barred) &&
                (!kind.area || kind.area->test(terrain_.grid.point_of(cell)))) {
                const bool is_spot = terrain_.is_spot(cell, kind.where);
                ++in_area;
                on_spot += is_spot ? 1 : 0;
                far_enough +=
                    is_spot && (steps_are_final ? steps_to(cell) : longest) >= kind.min_steps ? 1 : 0;
            }
        }
        if (far_enough >= objects) {
            return {};
        }
        const char* option = in_area < objects ? "area" : on_spot < objects ? "where" : "min_steps";
        return too_many(index, option, far_enough / kind.group.high,
                        concat("on the cells that its rule \"", option, "\" allows"));
    }

    board_draft& draft_;
    const board_terrain& terrain_;
    const board_options& options_;
    point size_;
};

} // namespace seedmason::detail::placement
