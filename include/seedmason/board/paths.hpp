#pragma once

// Paths over any mask. Each call takes a movement, and a `cost`: a function from a usable cell to what a
// step onto it costs, from 1 to `max_cell_cost`. The manual is docs/paths.md.

#include "distance_field.hpp"
#include "paths/a_star.hpp"

#include <algorithm>
#include <array>

namespace seedmason {

/// Finds paths, and keeps its memory between them. Time and memory follow the cells that a search visits.
///
/// A call fails with `errc::impossible` when there is no path, and with `errc::invalid_argument` for a bad
/// end or a cost out of range. It then leaves `path` unchanged.
class path_finder {
public:
    /// Refills `path` with a cheapest walk over the usable cells of `mask`, `from` and `to` included.
    template <class Cost = detail::unit_cost>
    result<void> find(const cell_mask& mask, point from, point to, std::vector<point>& path,
                      movement moves = movement::four_way, Cost&& cost = {}) {
        if (auto valid = detail::check_walk(mask, "an end of the path", std::array{from, to}, moves);
            !valid) {
            return valid;
        }
        if (from != to && detail::cost_or_zero(cost, to) == 0) {
            return detail::refuse_cost(cost, to);
        }
        auto found = search_.find(mask, from, std::array{to}, moves, cost, path);
        if (found && from != to) {
            path.push_back(to);
        }
        return found;
    }

    /// As `find`, but the walk stops one step short of `target`, which need not be usable: a chest, or a foe.
    /// `target` is a cell of the mask, or a vector of them. From a target itself, the walk is `from` alone.
    template <class Target = point, class Cost = detail::unit_cost>
    result<void> find_next_to(const cell_mask& mask, point from, const Target& target,
                              std::vector<point>& path, movement moves = movement::four_way,
                              Cost&& cost = {}) {
        if constexpr (std::is_same_v<Target, point>) {
            return find_next_to(mask, from, std::array{target}, path, moves, cost);
        } else {
            if (auto valid = detail::check_walk(mask, "the path's start", std::array{from}, moves); !valid) {
                return valid;
            }
            const auto is_inside = [&](point cell) { return mask.in_bounds(cell); };
            if (std::empty(target) || !std::all_of(std::begin(target), std::end(target), is_inside)) {
                return detail::fail(errc::invalid_argument,
                                    "the target is empty or lies outside the mask; give cells within ",
                                    mask.columns(), " x ", mask.rows());
            }
            return search_.find(mask, from, target, moves, cost, path);
        }
    }

private:
    detail::a_star search_;
};

/// `path_finder::find`, in one call.
template <class Cost = detail::unit_cost>
result<std::vector<point>> shortest_path(const cell_mask& mask, point from, point to,
                                         movement moves = movement::four_way, Cost&& cost = {}) {
    std::vector<point> path;
    if (auto found = path_finder{}.find(mask, from, to, path, moves, cost); !found) {
        return found.error();
    }
    return path;
}

/// `path_finder::find_next_to`, in one call.
template <class Target = point, class Cost = detail::unit_cost>
result<std::vector<point>> path_next_to(const cell_mask& mask, point from, const Target& target,
                                        movement moves = movement::four_way, Cost&& cost = {}) {
    std::vector<point> path;
    if (auto found = path_finder{}.find_next_to(mask, from, target, path, moves, cost); !found) {
        return found.error();
    }
    return path;
}

} // namespace seedmason
