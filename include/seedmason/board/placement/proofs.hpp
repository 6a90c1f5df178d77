#pragma once

// Proofs that no board exists. Counts are drawn uniformly, so options are impossible when some count is.

#include "site.hpp"

#include <cstdint>
#include <string_view>

namespace seedmason::detail::placement {

class impossibility_proofs {
public:
    impossibility_proofs(board_site& site, const board_options& options)
        : site_{site}, options_{options}, size_{board_size(options)}, carved_{carves_floor(options)} {}

    /// Those that take no more than sums.
    result<void> by_counting() const {
        if (options_.exit.place == exit_place::given_cell && options_.start == options_.exit.cell) {
            return refuse(errc::impossible, "exit", "the exit is at ", options_.exit.cell,
                          ", which is the start; choose another cell, or the farthest exit");
        }
        std::int64_t cells_left = most_object_cells();
        for (int index = 0; index < size_of(options_.kinds); ++index) {
            const object_kind& kind = kind_at(index);
            const std::int64_t groups = highest_count(index);
            if (groups * cells_per_group(index) > cells_left) {
                return too_many(index, "count", cells_left / cells_per_group(index),
                                "in the cells that are left");
            }
            cells_left -= groups * cells_per_group(index);
            if (kind.spacing > 1 && groups > squares_of_side(kind.spacing)) {
                return too_many(index, "spacing", squares_of_side(kind.spacing), "so far apart");
            }
            if (groups > 0 && (!kind.close_to.empty() || !kind.opened_by.empty())) {
                if (auto enough = has_enough_partners(index); !enough) {
                    return enough;
                }
            }
        }
        return {};
    }

    /// Those that look at each cell of a floor that is the same on every seed.
    result<void> by_measuring() {
        if (carved_) {
            return {};
        }
        site_.clear();
        site_.start = site_.terrain.start;
        if (site_.start != no_cell) {
            site_.measure_from_start(cell_marks::solid);
        }
        if (options_.exit.place == exit_place::at_least && options_.exit.steps > longest_walk()) {
            return refuse(errc::impossible, "exit.steps", "exit.steps is ", options_.exit.steps,
                          ", but no cell can be more than ", longest_walk(),
                          " steps from the start; ask for fewer steps, or the farthest exit");
        }
        std::int64_t cells_off_the_path = site_.terrain.floor_cells - shortest_way_out() - 1;
        for (int index = 0; index < size_of(options_.kinds); ++index) {
            const std::int64_t cells = highest_count(index) * cells_per_group(index);
            if (kind_at(index).blocks && (cells_off_the_path -= cells) < 0) {
                return too_many(index, "count", (cells_off_the_path + cells) / cells_per_group(index),
                                "and leave a way to the exit");
            }
            if (auto enough = has_enough_cells(index); !enough) {
                return enough;
            }
        }
        return {};
    }

private:
    const object_kind& kind_at(int index) const { return options_.kinds[to_size(index)]; }

    std::int64_t cells_per_group(int index) const {
        return std::int64_t{kind_at(index).group.high} * site_.rules[to_size(index)].cells_per_object();
    }

    /// Of the groups that a seed can demand. A density of a floor that is yet to be carved counts as none.
    int highest_count(int index) const {
        const object_kind& kind = kind_at(index);
        if (kind.best_effort || !kind.density) {
            return kind.best_effort ? 0 : kind.count.high;
        }
        return carved_
                   ? 0
                   : groups_by_density(kind, site_.rules[to_size(index)], site_.terrain.sure_object_cells());
    }

    SEEDMASON_COLD error too_many(int index, std::string_view option, std::int64_t fit,
                                  std::string_view how) const {
        return refuse_kind(
            errc::impossible, options_, index,
            option == "count" && kind_at(index).density ? "density" : option, "count can be ",
            range{highest_count(index) == unlimited ? kind_at(index).count : range{highest_count(index)}},
            ", but at most ", fit, " fit ", how,
            "; ask for fewer, relax the rules, enlarge the board or set best_effort");
    }

    /// The side of the board, less its margins.
    int inner(int side) const { return greater(side - 2 * lesser(options_.margin, side), 0); }

    /// A square whose side is the spacing holds a part of at most one group.
    std::int64_t squares_of_side(int spacing) const {
        const auto along = [&](int side) { return (std::int64_t{inner(side)} + spacing - 1) / spacing; };
        return along(size_.x) * along(size_.y);
    }

    /// The start and the exit may stand on barred cells, and then take none from the objects.
    int most_object_cells() const {
        return carved_ ? inner(size_.x) * inner(size_.y)
                       : lesser(site_.terrain.object_cells, site_.terrain.floor_cells - 2);
    }

    result<void> has_enough_partners(int index) const {
        const kind_rules& rules = site_.rules[to_size(index)];
        for (const distance_rule& other : rules.close_to) {
            if (!kind_at(other.kind).density && kind_at(other.kind).count.low == 0 &&
                site_.rules[to_size(other.kind)].shut_doors.empty()) {
                return refuse_kind(
                    errc::impossible, options_, index, "close_to", "it must be close to \"",
                    kind_at(other.kind).name,
                    "\", whose count can be 0; start that count at 1, or set best_effort here");
            }
        }
        return {};
    }

    /// With blockers a walk may wind through every other cell. With none, it is as on the bare floor.
    int longest_walk() const {
        const bool has_blockers = can_have_blockers();
        if (!has_blockers && site_.start != no_cell) {
            return site_.steps[site_.steps.farthest()];
        }
        const bool is_rectangle = site_.terrain.floor_cells == size_.x * size_.y;
        const int across =
            options_.moves == movement::four_way ? size_.x + size_.y - 2 : greater(size_.x, size_.y) - 1;
        return !has_blockers && is_rectangle ? across : site_.terrain.floor_cells - 1;
    }

    /// Whether even the lowest counts have one.
    bool can_have_blockers() const {
        return std::any_of(options_.kinds.begin(), options_.kinds.end(), [](const object_kind& kind) {
            return kind.blocks && (kind.density || kind.count.high > 0);
        });
    }

    int shortest_way_out() const {
        if (site_.start != no_cell && site_.terrain.exit != no_cell) {
            return site_.steps[site_.terrain.exit];
        }
        return options_.exit.place == exit_place::at_least ? greater(options_.exit.steps, 1) : 1;
    }

    /// Counts the cells that pass each rule in turn that other objects cannot help with.
    result<void> has_enough_cells(int index) {
        const object_kind& kind = kind_at(index);
        const std::int64_t objects = std::int64_t{highest_count(index)} * kind.group.high;
        const bool steps_are_final = site_.start != no_cell && !can_have_blockers();
        const bool is_too_far = kind.min_steps > longest_walk();
        const auto passes = [&](int cell, int rules) {
            const auto is_spot = [&] {
                return (site_.terrain.spots()[cell] & board_terrain::bit_of(kind.where)) != 0;
            };
            return !site_.marks.has_any(cell, cell_marks::barred) &&
                   (!kind.area || kind.area->test(site_.grid().point_of(cell))) &&
                   (rules < 2 || kind.where == spot::anywhere || is_spot()) &&
                   (rules < 3 || (steps_are_final ? site_.steps[cell] >= kind.min_steps : !is_too_far));
        };
        int rules = 0;
        for (const std::string_view option : {"area", "where", "min_steps"}) {
            ++rules;
            const int cells =
                objects == 0 ? 0 : site_.grid().count_cells([&](int cell) { return passes(cell, rules); });
            if (cells < objects) {
                return too_many(index, option, cells / kind.group.high, concat("under ", option));
            }
        }
        return {};
    }

    board_site& site_;
    const board_options& options_;
    point size_;
    bool carved_;
};

} // namespace seedmason::detail::placement
