#pragma once

#include "../core/cell_mask.hpp"
#include "../core/result.hpp"
#include "paths/step_field.hpp"

#include <initializer_list>
#include <iterator>
#include <optional>
#include <type_traits>
#include <vector>

namespace seedmason {

/// For each cell of a mask, the number of steps to the nearest of some sources. It keeps no link to the mask.
class distance_field {
public:
    /// Measures the field anew. `sources` is any list of points: `field.measure(mask, {player})`.
    ///
    /// With `cost`, a step onto a cell counts as `cost(cell)` steps, on the walk out from the source.
    /// Allocates nothing after a like call on a mask as large. Fails with `errc::invalid_argument`, and
    /// changes nothing, when there is no source, one is not usable, or a cost is not from 1 to
    /// `max_cell_cost`.
    template <class Points = std::initializer_list<point>, class Cost = detail::unit_cost>
    result<void> measure(const cell_mask& mask, const Points& sources, movement moves = movement::four_way,
                         Cost&& cost = {}) {
        if (auto valid = detail::check_walk(mask, "a source", sources, moves); !valid) {
            return valid;
        }
        if (std::begin(sources) == std::end(sources)) {
            return detail::fail(errc::invalid_argument,
                                "sources is empty; give at least one cell to measure from");
        }
        if constexpr (std::is_same_v<std::decay_t<Cost>, detail::unit_cost>) {
            field_.open_mask(mask, moves);
            field_.spread_from(sources);
        } else {
            if (const std::optional<point> bad = read_costs(mask, cost)) {
                return detail::refuse_cost(cost, *bad);
            }
            field_.open_mask(mask, moves);
            field_.spread_by_cost(sources, costs_, waiting_);
        }
        return {};
    }

    /// Steps from `cell` to the nearest source, if one can be reached. Any cell may be asked.
    std::optional<int> steps(point cell) const {
        const bool reached = !field_.empty() && grid().in_bounds(cell) && field_[grid().index_of(cell)] >= 0;
        return reached ? std::optional<int>{field_[grid().index_of(cell)]} : std::nullopt;
    }

    /// A reached cell that is as many steps away as any. Asserts that the field has been measured.
    point farthest() const {
        SEEDMASON_ASSERT(!field_.empty(), "distance_field: nothing has been measured");
        return grid().point_of(field_.farthest());
    }

    /// Where to step from `cell` to get nearer a source; nothing on a source, or out of reach of them all.
    /// A straight step is preferred to a diagonal one.
    std::optional<point> next_step(point cell) const {
        if (steps(cell).value_or(0) == 0) {
            return std::nullopt;
        }
        return grid().point_of(field_.downhill(grid().index_of(cell)));
    }

    /// Where to step from `cell` to get farther from the sources; nothing when cornered, or out of reach.
    /// It looks six steps ahead, to pass by short dead ends.
    std::optional<point> flee_step(point cell) const {
        const int next = steps(cell) ? escape_from(grid().index_of(cell), 6).first_step : detail::no_cell;
        return next == detail::no_cell ? std::nullopt : std::optional<point>{grid().point_of(next)};
    }

    /// Refills `path` with a shortest walk from `cell` to the nearest source, both included.
    ///
    /// Fails with `errc::impossible`, and leaves `path` unchanged, when there is none.
    result<void> path_from(point cell, std::vector<point>& path) const {
        if (!steps(cell)) {
            return detail::fail(errc::impossible, "no path leads from ", cell,
                                " to the goal; choose a usable cell in the same region");
        }
        path.clear();
        for (std::optional<point> next = cell; next; next = next_step(*next)) {
            path.push_back(*next);
        }
        return {};
    }

private:
    struct escape {
        int first_step = detail::no_cell;
        int length = 0;
    };

    const detail::padded_grid& grid() const { return field_.grid(); }

    /// Fills `costs_`, and returns a cell whose cost is out of range, if there is one.
    template <class Cost>
    std::optional<point> read_costs(const cell_mask& mask, Cost& cost) {
        const detail::padded_grid cells{mask.columns(), mask.rows(), movement::four_way};
        costs_.assign(detail::to_size(cells.size()), 0);
        std::optional<point> bad;
        mask.for_each_cell([&](point cell) {
            const int value = detail::cost_or_zero(cost, cell);
            costs_[cells.index_of(cell)] = static_cast<std::uint8_t>(value);
            if (value == 0 && !bad) {
                bad = cell;
            }
        });
        return bad;
    }

    /// The longest walk from `cell`, up to `most_steps`, on which each step leads farther from the sources.
    escape escape_from(int cell, int most_steps) const {
        escape best;
        field_.for_each_step_from(cell, [&](int next) {
            if (best.length < most_steps && field_[next] > field_[cell]) {
                const int length = 1 + escape_from(next, most_steps - 1).length;
                best = length > best.length ? escape{next, length} : best;
            }
        });
        return best;
    }

    detail::step_field field_;
    detail::int_indexed<std::uint8_t> costs_;
    detail::bucket_queue waiting_;
};

/// A new `distance_field`. Fails as `distance_field::measure` does.
template <class Points = std::initializer_list<point>, class Cost = detail::unit_cost>
result<distance_field> measure_distances(const cell_mask& mask, const Points& sources,
                                         movement moves = movement::four_way, Cost&& cost = {}) {
    distance_field field;
    if (auto measured = field.measure(mask, sources, moves, cost); !measured) {
        return measured.error();
    }
    return field;
}

} // namespace seedmason
