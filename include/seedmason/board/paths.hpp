#pragma once

#include "../core/cell_mask.hpp"
#include "../core/result.hpp"
#include "arguments.hpp"
#include "steps.hpp"

#include <initializer_list>
#include <optional>
#include <vector>

namespace seedmason {

/// For each cell of a mask, the number of steps to the nearest of some sources. It keeps no link to the mask.
class distance_field {
public:
    /// Measures the field anew. `sources` is any list of points: `field.measure(mask, {player})`.
    ///
    /// Allocates nothing after a mask as large. Fails with `errc::invalid_argument`, and changes nothing,
    /// when there is no source or one is not usable.
    template <class Points = std::initializer_list<point>>
    result<void> measure(const cell_mask& mask, const Points& sources, movement moves = movement::four_way) {
        if (auto valid = detail::check_walk(mask, "a source", sources, moves); !valid) {
            return valid;
        }
        if (std::begin(sources) == std::end(sources)) {
            return detail::fail(errc::invalid_argument,
                                "sources is empty; give at least one cell to measure from");
        }
        field_.open_mask(mask, moves);
        field_.spread_from(sources);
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

    /// Refills `path` with a shortest walk from `cell` to the nearest source, both included.
    ///
    /// Fails with `errc::impossible`, and leaves `path` unchanged, when there is none.
    result<void> path_from(point cell, std::vector<point>& path) const {
        const std::optional<int> length = steps(cell);
        if (!length) {
            return detail::fail(errc::impossible, "no path leads from ", cell,
                                " to the goal; choose a usable cell in the same region");
        }
        path.clear();
        path.reserve(detail::to_size(*length) + 1);
        for (std::optional<point> next = cell; next; next = next_step(*next)) {
            path.push_back(*next);
        }
        return {};
    }

private:
    const detail::padded_grid& grid() const { return field_.grid(); }

    detail::step_field field_;
};

/// A new `distance_field`. Fails as `distance_field::measure` does.
template <class Points = std::initializer_list<point>>
result<distance_field> measure_distances(const cell_mask& mask, const Points& sources,
                                         movement moves = movement::four_way) {
    distance_field field;
    if (auto measured = field.measure(mask, sources, moves); !measured) {
        return measured.error();
    }
    return field;
}

/// A shortest walk over the usable cells of `mask`, `from` and `to` included.
///
/// Fails with `errc::invalid_argument` when an end is not usable, and with `errc::impossible` when no walk
/// joins them.
inline result<std::vector<point>> shortest_path(const cell_mask& mask, point from, point to,
                                                movement moves = movement::four_way) {
    if (auto valid =
            detail::check_walk(mask, "an end of the path", std::initializer_list<point>{from, to}, moves);
        !valid) {
        return valid.error();
    }
    distance_field field;
    field.measure(mask, {to}, moves).value();
    std::vector<point> path;
    if (auto found = field.path_from(from, path); !found) {
        return found.error();
    }
    return path;
}

} // namespace seedmason
