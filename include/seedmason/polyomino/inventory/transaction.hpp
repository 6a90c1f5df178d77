#pragma once

#include "../../core/span.hpp"
#include "../occupancy.hpp"
#include "item_grid.hpp"
#include "item_table.hpp"

#include <algorithm>
#include <cstdint>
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
        set_named_items_down(state, false);
        change_cells(state.grid, edits);
        if (const auto conflict = put_items_down(state, edits)) {
            restore_cells(state.grid);
            set_named_items_down(state, true);
            return conflict_error(*conflict);
        }
        record_items(state, edits);
        return {};
    }

private:
    /// The last word on one item, old or new.
    struct item_change {
        item_id id;
        std::size_t edit_index;
        int item_index; ///< -1 for a new item.
    };

    struct cell_change {
        point cell;
        bool was_usable;
    };

    /// Refuses all that can be refused without touching the grid.
    result<void> list_changes(const inventory_state& state, span<const edit> edits) {
        changes_.clear();
        std::uint32_t last_id = state.last_id;
        for (std::size_t index = 0; index < edits.size(); ++index) {
            const edit& step = edits[index];
            if (step.kind == edit_kind::place) {
                if (last_id == UINT32_MAX) {
                    return fail(errc::overflow, "the inventory has used all ", last_id,
                                " ids; place its items in a new inventory");
                }
                changes_.push_back({item_id{++last_id}, index, -1});
            } else if (step.kind == edit_kind::move || step.kind == edit_kind::remove) {
                changes_.push_back({step.id, index, state.table.index_of(step.id)});
                if (changes_.back().item_index < 0) {
                    return unknown_item(step.id);
                }
            } else if (const cell_mask& frame = state.grid.usable(); !frame.in_bounds(step.pose.position)) {
                return fail(errc::invalid_argument, "the cell ", step.pose.position, " is outside the ",
                            frame.columns(), " x ", frame.rows(),
                            " inventory; create it at its largest size, with the spare cells unusable");
            }
        }
        if (auto merged = keep_last_change_of_each_item(edits); !merged) {
            return merged;
        }
        return validate_item_count(state, edits);
    }

    result<void> keep_last_change_of_each_item(span<const edit> edits) {
        std::sort(changes_.begin(), changes_.end(), [](const item_change& a, const item_change& b) {
            return a.id != b.id ? a.id < b.id : a.edit_index < b.edit_index;
        });
        std::size_t kept = 0;
        for (const item_change change : changes_) {
            const bool repeats = kept > 0 && changes_[kept - 1].id == change.id;
            if (repeats && edits[changes_[kept - 1].edit_index].kind == edit_kind::remove) {
                return unknown_item(change.id);
            }
            kept += repeats ? 0 : 1;
            changes_[kept - 1] = change;
        }
        changes_.resize(kept);
        return {};
    }

    result<void> validate_item_count(const inventory_state& state, span<const edit> edits) const {
        std::size_t count = state.table.items().size();
        for (const item_change& change : changes_) {
            count += edits[change.edit_index].kind == edit_kind::place ? 1U : 0U;
            count -= edits[change.edit_index].kind == edit_kind::remove ? 1U : 0U;
        }
        if (count > to_size(max_region_items)) {
            return fail(errc::too_large, "the inventory would hold ", count, " items; the limit is ",
                        max_region_items);
        }
        return {};
    }

    /// Lifts the old items that the edits name, or puts them back where they were.
    void set_named_items_down(inventory_state& state, bool down) const {
        for (const item_change& change : changes_) {
            if (change.item_index >= 0) {
                state.grid.set_owner(state.table[change.item_index].cells(), down ? change.id : no_id);
            }
        }
    }

    void change_cells(item_grid& grid, span<const edit> edits) {
        cell_changes_.clear();
        for (const edit& step : edits) {
            if (step.kind == edit_kind::make_usable || step.kind == edit_kind::make_unusable) {
                cell_changes_.push_back({step.pose.position, grid.usable().test(step.pose.position)});
                grid.set_usable(step.pose.position, step.kind == edit_kind::make_usable);
            }
        }
    }

    void restore_cells(item_grid& grid) const {
        for (auto change = cell_changes_.rbegin(); change != cell_changes_.rend(); ++change) {
            grid.set_usable(change->cell, change->was_usable);
        }
    }

    /// Puts down every moved and new item, or none and returns the conflict.
    std::optional<cell_verdict> put_items_down(inventory_state& state, span<const edit> edits) const {
        for (const cell_change& change : cell_changes_) {
            if (state.grid.owner_of(change.cell) && !state.grid.usable().test(change.cell)) {
                return cell_verdict{change.cell, cell_state::unusable, no_id};
            }
        }
        const auto is_removal = [&](std::size_t at) {
            return edits[changes_[at].edit_index].kind == edit_kind::remove;
        };
        const auto target_of = [&](std::size_t at) {
            const edit& step = edits[changes_[at].edit_index];
            const int index = changes_[at].item_index;
            return (index < 0 ? step.shape : state.table[index].shape).cells_at(step.pose);
        };
        for (std::size_t at = 0; at < changes_.size(); ++at) {
            if (is_removal(at)) {
                continue;
            }
            const shape_cells target = target_of(at);
            if (const auto conflict = state.grid.first_conflict(target)) {
                while (at-- > 0) {
                    if (!is_removal(at)) {
                        state.grid.set_owner(target_of(at), no_id);
                    }
                }
                return conflict;
            }
            state.grid.set_owner(target, changes_[at].id);
        }
        return std::nullopt;
    }

    void record_items(inventory_state& state, span<const edit> edits) const {
        for (const item_change& change : changes_) {
            const edit& step = edits[change.edit_index];
            const pose at{step.pose.position, quarter_turns(step.pose.turns), step.pose.mirrored};
            if (step.kind == edit_kind::place) {
                state.table.add({change.id, step.shape, at, step.tag});
                state.last_id = change.id.value;
            } else if (step.kind == edit_kind::move) {
                // An earlier removal may have changed the item's index.
                state.table[state.table.index_of(change.id)].pose = at;
            } else {
                state.table.remove(change.id);
            }
        }
    }

    std::vector<item_change> changes_; ///< By id, so new items come last and in order.
    std::vector<cell_change> cell_changes_;
};

} // namespace seedmason::detail
