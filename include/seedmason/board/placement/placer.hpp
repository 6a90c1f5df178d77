#pragma once

#include "candidates.hpp"
#include "draft.hpp"

#include <algorithm>
#include <cstdint>

namespace seedmason::detail::placement {

/// Puts the objects of one kind on the cells that it is offered, and refuses any that would break a rule.
class object_placer {
public:
    object_placer(board_draft& draft, const object_kind& kind, const kind_state& state, int groups,
                  rng& source)
        : draft_{draft}, kind_{kind}, state_{state}, source_{source}, goal_{groups} {}

    int goal() const { return goal_; }
    int groups_left() const { return goal_ - groups_placed_; }
    bool is_done() const { return groups_placed_ >= goal_; }

    /// Whether it marks cells as `excluded`.
    bool keeps_apart() const { return reach_ > 0; }

    /// Places the next group, or lone object, so that it covers `cell`.
    SEEDMASON_ALWAYS_INLINE bool try_at(int cell) {
        if (!is_candidate(cell) || !(state_.has_shape ? try_shape(cell) : try_single_cell(cell))) {
            return false;
        }
        ++groups_placed_;
        return true;
    }

private:
    bool is_candidate(int cell) const { return !draft_.marks.has_any(cell, avoid_ | cell_marks::unsuited); }

    SEEDMASON_ALWAYS_INLINE bool try_single_cell(int cell) {
        if (kind_.blocks) {
            if (!draft_.terrain.walls.try_add(cell, draft_.marks)) {
                return false;
            }
            draft_.marks.add(cell, cell_marks::solid);
        }
        take(cell);
        if (keeps_apart()) {
            exclude_round(cell, false, false);
        }
        return true;
    }

    SEEDMASON_ALWAYS_INLINE void take(int cell) {
        draft_.marks.add(cell, cell_marks::taken);
        draft_.cells.push_back(cell);
    }

    /// Lays the whole shape first, and then asks whether the floor can spare it.
    SEEDMASON_NOINLINE bool try_shape(int cell) {
        const std::size_t first = draft_.cells.size();
        const bool whole = grow_group(cell, state_.size_of_group(groups_placed_));
        const span<const int> shape{draft_.cells.data() + first, draft_.cells.size() - first};
        if (!whole || (becomes_wall(kind_) && !try_wall(shape))) {
            for (const int covered : shape) {
                draft_.marks.remove(covered, cell_marks::taken);
            }
            draft_.cells.resize(first);
            return false;
        }
        if (keeps_apart()) {
            exclude_round(shape);
        }
        return true;
    }

    /// Adds objects at the edge of the group. Of a few cells drawn, it takes the one nearest a corner of
    /// `origin`, which keeps the group round.
    bool grow_group(int origin, int size) {
        constexpr int draws = 4;
        const point corner = size > 1 ? point{source_.pick({-1, 1}), source_.pick({-1, 1})} : point{};
        const auto distance = [&](int cell) {
            const point offset = draft_.grid().point_of(cell) - draft_.grid().point_of(origin);
            return offset.x * (offset.x + corner.x) + offset.y * (offset.y + corner.y);
        };
        std::vector<int>& frontier = draft_.frontier;
        frontier.assign(1, origin);
        for (std::size_t next = 0; size > 0 && next < frontier.size() && effort_left_ > 0; ++next) {
            for (int draw = 0; next > 0 && draw < draws; ++draw) {
                int& other = frontier[next + source_.below(frontier.size() - next)];
                if (draw == 0 || distance(other) < distance(frontier[next])) {
                    std::swap(frontier[next], other);
                }
            }
            const std::size_t first = draft_.cells.size();
            size -= try_object_over(frontier[next]) ? 1 : 0;
            for (std::size_t added = first; size > 0 && added < draft_.cells.size(); ++added) {
                const std::array<int, 8> round = draft_.grid().cells_round(draft_.cells[added]);
                frontier.insert(frontier.end(), round.begin(), round.begin() + 4);
            }
        }
        return size == 0;
    }

    /// Tries each way that the footprint can cover `cell`, from a random one on.
    bool try_object_over(int cell) {
        --effort_left_;
        if (!is_candidate(cell)) {
            return false;
        }
        const std::vector<point>& footprint = state_.footprint;
        if (footprint.empty()) {
            take(cell);
            return true;
        }
        const padded_grid& grid = draft_.grid();
        const std::size_t first_way = source_.below(footprint.size());
        for (std::size_t way = 0; way < footprint.size() && effort_left_ > 0; ++way) {
            const point position = grid.point_of(cell) - footprint[(first_way + way) % footprint.size()];
            const auto is_free = [&](point part) {
                --effort_left_;
                return grid.in_bounds(position + part) &&
                       !draft_.marks.has_any(grid.index_of(position + part), avoid_);
            };
            if (std::all_of(footprint.begin(), footprint.end(), is_free)) {
                for (const point part : footprint) {
                    take(grid.index_of(position + part));
                }
                return true;
            }
        }
        return false;
    }

    /// Makes walls of `shape`, unless that cuts the floor or leaves no way to what needs one.
    bool try_wall(span<const int> shape) {
        if (!draft_.terrain.walls.can_add(shape, draft_.marks) || !keep_access(shape)) {
            return false;
        }
        for (const int cell : shape) {
            draft_.terrain.walls.add(cell, draft_.marks);
            draft_.marks.add(cell, kind_.blocks ? cell_marks::solid : cell_marks::none);
        }
        return true;
    }

    /// Each approachable object needs its own way. An avoidable group can be walked over, so it needs one in
    /// all, and none once nothing is left to come that could shut it in.
    bool keep_access(span<const int> shape) {
        const bool could_be_shut_in = draft_.blocking_kinds_left > 0 || draft_.exit == no_cell;
        if (!kind_.approachable && !(kind_.avoidable && could_be_shut_in)) {
            return true;
        }
        for (const int cell : shape) {
            draft_.marks.add(cell, cell_marks::wall);
        }
        const std::size_t part = kind_.avoidable ? shape.size() : to_size(state_.cells_per_object());
        bool kept = true;
        for (std::size_t first = 0; kept && first < shape.size(); first += part) {
            kept = draft_.keep_access_to({shape.data() + first, part},
                                         kind_.avoidable ? draft_.grid().joining_ways() : 4, source_);
        }
        for (const int cell : shape) {
            draft_.marks.remove(cell, cell_marks::wall);
        }
        return kept;
    }

    void exclude_round(span<const int> shape) {
        std::vector<int>& sorted = draft_.frontier;
        sorted.assign(shape.begin(), shape.end());
        std::sort(sorted.begin(), sorted.end());
        const auto holds = [&](int cell) { return std::binary_search(sorted.begin(), sorted.end(), cell); };
        for (const int cell : sorted) {
            const bool left_is_done = holds(cell - 1);
            exclude_round(cell, left_is_done, !left_is_done && holds(cell - draft_.grid().stride()));
        }
    }

    /// Excludes the square within reach of `cell`, less what the neighbour to its left or below has done.
    /// Groups are more than the reach apart, so the squares of a kind overlap only a few deep.
    SEEDMASON_NOINLINE void exclude_round(int cell, bool left_is_done, bool below_is_done) {
        const padded_grid grid = draft_.grid();
        const point centre = grid.point_of(cell);
        const point low{left_is_done ? centre.x + reach_ : greater(centre.x - reach_, 0),
                        below_is_done ? centre.y + reach_ : greater(centre.y - reach_, 0)};
        const point high{lesser(centre.x + reach_, grid.columns() - 1),
                         lesser(centre.y + reach_, grid.rows() - 1)};
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                draft_.marks.add(grid.index_of({x, y}), cell_marks::excluded);
            }
        }
    }

    board_draft& draft_;
    const object_kind& kind_;
    const kind_state& state_;
    rng& source_;
    int goal_;
    int groups_placed_ = 0;
    cell_marks avoid_ = marks_to_avoid(kind_);

    /// How far round each group the next may not come.
    int reach_ = lesser(greater(kind_.spacing, kind_.group.high > 1 ? 2 : 1), cell_mask::max_side) - 1;

    /// Large shapes that nearly fit everywhere would take quadratic time, so the cells tried are bounded.
    std::int64_t effort_left_ = std::int64_t{64} * draft_.grid().size();
};

} // namespace seedmason::detail::placement
