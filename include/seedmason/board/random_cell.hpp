#pragma once

#include "../core/audit.hpp"
#include "../core/cell_mask.hpp"
#include "../core/result.hpp"
#include "paths/step_field.hpp"

#include <utility>
#include <vector>

namespace seedmason {

/// The rules of an `object_kind`, for one more cell on any mask. No listed cell is ever picked.
struct cell_rules {
    /// The cell is in reach of one of these, such as the player, and `min_steps` or more from them all.
    std::vector<point> away_from{};
    int min_steps = 0;

    /// The cell is `spacing` or more from each of these: the larger of |dx| and |dy|, through walls.
    std::vector<point> others{};
    int spacing = 0;

    /// Cells that can be walked over, but not picked.
    std::vector<point> taken{};

    movement moves = movement::four_way;
};

/// Picks cells by `cell_rules`, and keeps its memory between picks.
class cell_picker {
public:
    /// A uniform cell among the usable cells of `mask` that meet `rules`, in time linear in the cells.
    ///
    /// Fails with `errc::impossible` when there is none, and with `errc::invalid_argument` for a negative
    /// rule, a listed cell outside the mask, an unusable one in `away_from`, or `min_steps` with no
    /// `away_from`.
    template <class Rng>
    result<point> pick(const cell_mask& mask, const cell_rules& rules, Rng&& source) {
        if (auto valid = check_rules(mask, rules); !valid) {
            return valid.error();
        }
        measure(mask, rules);
        const int least_steps = detail::greater(rules.min_steps, 1);
        const int least_gap = detail::greater(rules.spacing, 1);
        const int cell = walks_.grid().pick_cell(source, [&](int any) {
            return (rules.away_from.empty() ? walks_.is_open(any) : walks_[any] >= least_steps) &&
                   (rules.others.empty() || gaps_[any] >= least_gap);
        });
        if (cell == detail::no_cell) {
            return detail::fail(errc::impossible, "no free cell meets min_steps ", rules.min_steps,
                                " and spacing ", rules.spacing, "; relax them, or free a cell");
        }
        return walks_.grid().point_of(cell);
    }

private:
    static result<void> check_rules(const cell_mask& mask, const cell_rules& rules) {
        detail::audit audit;
        audit.number("min_steps", rules.min_steps, at_least(0));
        audit.number("spacing", rules.spacing, at_least(0));
        audit.require(rules.min_steps <= 0 || !rules.away_from.empty(), errc::invalid_argument, "min_steps",
                      "min_steps is ", rules.min_steps,
                      ", but away_from is empty; list the cells to measure from");
        detail::audit_movement(audit, rules.moves);
        for (const point cell : rules.away_from) {
            audit.require(mask.test(cell), errc::invalid_argument, "away_from", "a cell of away_from is ",
                          cell, ", which is not usable; choose a set cell of the mask");
        }
        for (const auto& [option, cells] : {std::pair{"others", &rules.others}, {"taken", &rules.taken}}) {
            for (const point cell : *cells) {
                audit.require(mask.in_bounds(cell), errc::invalid_argument, option, option, " holds ", cell,
                              ", which is outside the ", mask.columns(), " x ", mask.rows(),
                              " cells; remove it");
            }
        }
        return audit.verdict();
    }

    void measure(const cell_mask& mask, const cell_rules& rules) {
        walks_.open_mask(mask, rules.moves);
        walks_.spread_from(rules.away_from);
        for (const point cell : rules.taken) {
            walks_.set_open(walks_.grid().index_of(cell), false);
        }
        if (!rules.others.empty()) {
            gaps_.open_for_spacing(mask.columns(), mask.rows());
            gaps_.spread_from(rules.others);
        }
    }

    detail::step_field walks_;
    detail::step_field gaps_;
};

/// One pick, in one call. It has the guarantees and the errors of `cell_picker::pick`.
template <class Rng>
result<point> random_cell(const cell_mask& mask, const cell_rules& rules, Rng&& source) {
    return cell_picker{}.pick(mask, rules, source);
}

} // namespace seedmason
