#pragma once

#include "../../core/span.hpp"
#include "../index_sort.hpp"
#include "../occupancy.hpp"
#include "item_grid.hpp"
#include "item_table.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace seedmason::detail {

/// All that an inventory holds.
struct inventory_state {
    item_grid grid;
    item_table table;
    std::uint32_t last_id = 0;
};

inline error unknown_item(item_id id) {
    return fail(errc::not_found, "the inventory has no item ", id.value,
                "; it was removed, or is from another inventory, so test ids with contains");
}

inline error conflict_error(cell_verdict conflict) {
    const std::string cause = conflict.state == cell_state::outside ? "outside the inventory"
                              : conflict.state == cell_state::unusable
                                  ? "unusable"
                                  : concat("taken by item ", conflict.owner.value);
    return fail(errc::does_not_fit, "an item would cover ", conflict.cell, ", which is ", cause,
                "; choose another pose, or make room in the same edits");
}

/// Applies edits all together or not at all. It keeps its notes between uses, so as not to allocate.
///
/// Each item that an edit names is lifted off the grid before any is put down, so only the final state
/// counts.
class inventory_transaction {
public:
    result<void> run(inventory_state& state, span<const edit> edits) {
        if (auto listed = list_changes(state, edits); !listed) {
            return listed;
        }
        set_old_items_down(state, edits, false);
        flip_cells(state.grid, edits);
        if (const cell_verdict conflict = put_items_down(state, edits); conflict.state != cell_state::free) {
            unflip_cells(state.grid, edits);
            set_old_items_down(state, edits, true);
            return conflict_error(conflict);
        }
        record_items(state, edits);
        return {};
    }

private:
    static bool is_cell_edit(const edit& step) {
        return step.kind == edit_kind::make_usable || step.kind == edit_kind::make_unusable;
    }

    /// Refuses all that can be refused without touching the grid.
    result<void> list_changes(const inventory_state& state, span<const edit> edits) {
        changes_.clear();
        for (int index = 0; index < size_of(edits); ++index) {
            const edit& step = edits[index];
            if (is_cell_edit(step)) {
                if (const cell_mask& frame = state.grid.usable(); !frame.in_bounds(step.pose.position)) {
                    return fail(errc::invalid_argument, "the cell ", step.pose.position, " is outside the ",
                                frame.columns(), " x ", frame.rows(),
                                " inventory; create it at its largest size, with the spare cells unusable");
                }
            } else if (step.kind != edit_kind::place) {
                if (state.table.index_of(step.id) < 0) {
                    return unknown_item(step.id);
                }
                changes_.push_back(index);
            }
        }
        if (const item_id gone = keep_last_change_of_each_item(edits)) {
            return unknown_item(gone);
        }
        for (int index = 0; index < size_of(edits); ++index) {
            if (edits[index].kind == edit_kind::place) {
                changes_.push_back(index);
            }
        }
        return validate_limits(state, edits);
    }

    /// Returns an item that is named after it is removed, if there is one.
    item_id keep_last_change_of_each_item(span<const edit> edits) {
        sort_indices(changes_, [&](int a, int b) {
            return edits[a].id != edits[b].id ? edits[a].id < edits[b].id : a < b;
        });
        old_items_ = 0;
        for (const int index : changes_) {
            const edit* earlier = old_items_ > 0 ? &edits[changes_[old_items_ - 1]] : nullptr;
            if (earlier == nullptr || earlier->id != edits[index].id) {
                ++old_items_;
            } else if (earlier->kind == edit_kind::remove) {
                return earlier->id;
            }
            changes_[old_items_ - 1] = index;
        }
        changes_.resize(old_items_);
        return no_id;
    }

    std::size_t new_items() const { return changes_.size() - old_items_; }

    result<void> validate_limits(const inventory_state& state, span<const edit> edits) const {
        if (new_items() > UINT32_MAX - state.last_id) {
            return fail(errc::overflow, "the inventory has used all ", UINT32_MAX,
                        " ids; place its items in a new inventory");
        }
        std::size_t count = state.table.items().size() + new_items();
        for (std::size_t at = 0; at < old_items_; ++at) {
            count -= edits[changes_[at]].kind == edit_kind::remove ? 1U : 0U;
        }
        if (count > to_size(max_region_items)) {
            return fail(errc::too_large, "the inventory would hold ", count, " items; the limit is ",
                        max_region_items);
        }
        return {};
    }

    /// Lifts the old items that the edits name, or puts them back where they were.
    void set_old_items_down(inventory_state& state, span<const edit> edits, bool down) const {
        for (std::size_t at = 0; at < old_items_; ++at) {
            const item_id id = edits[changes_[at]].id;
            state.grid.set_owner(state.table[id].cells(), down ? id : no_id);
        }
    }

    void flip_cells(item_grid& grid, span<const edit> edits) {
        flips_.clear();
        for (int index = 0; index < size_of(edits); ++index) {
            const edit& step = edits[index];
            if (is_cell_edit(step) &&
                grid.usable().test(step.pose.position) != (step.kind == edit_kind::make_usable)) {
                grid.flip_usable(step.pose.position);
                flips_.push_back(index);
            }
        }
    }

    void unflip_cells(item_grid& grid, span<const edit> edits) const {
        for (const int index : flips_) {
            grid.flip_usable(edits[index].pose.position);
        }
    }

    /// Puts down every moved and new item, or none and returns the conflict.
    cell_verdict put_items_down(inventory_state& state, span<const edit> edits) const {
        for (const int index : flips_) {
            const point cell = edits[index].pose.position;
            if (state.grid.owner_of(cell) && !state.grid.usable().test(cell)) {
                return {cell, cell_state::unusable, no_id};
            }
        }
        const auto target_of = [&](const edit& step) {
            return (step.kind == edit_kind::place ? step.shape : state.table[step.id].shape)
                .cells_at(step.pose);
        };
        item_id newest{state.last_id};
        for (std::size_t at = 0; at < changes_.size(); ++at) {
            const edit& step = edits[changes_[at]];
            if (step.kind == edit_kind::remove) {
                continue;
            }
            const shape_cells target = target_of(step);
            if (const cell_verdict conflict = state.grid.first_conflict(target);
                conflict.state != cell_state::free) {
                while (at-- > 0) {
                    if (const edit& done = edits[changes_[at]]; done.kind != edit_kind::remove) {
                        state.grid.set_owner(target_of(done), no_id);
                    }
                }
                return conflict;
            }
            state.grid.set_owner(target, step.kind == edit_kind::place ? item_id{++newest.value} : step.id);
        }
        return {};
    }

    void record_items(inventory_state& state, span<const edit> edits) const {
        state.table.reserve(state.table.items().size() + new_items());
        for (const int index : changes_) {
            const edit& step = edits[index];
            const pose at{step.pose.position, quarter_turns(step.pose.turns), step.pose.mirrored};
            if (step.kind == edit_kind::place) {
                state.table.add({item_id{++state.last_id}, step.shape, at, step.tag});
            } else if (step.kind == edit_kind::remove) {
                state.table.remove(step.id);
            } else {
                state.table[step.id].pose = at;
            }
        }
    }

    std::vector<int> changes_;  ///< Indices of edits: the last for each old item, by id, then each `place`.
    std::size_t old_items_ = 0; ///< How many of `changes_` are for old items.
    std::vector<int> flips_;    ///< Indices of the edits that have changed a cell.
};

} // namespace seedmason::detail
