#pragma once

#include "../../core/span.hpp"
#include "../grid/limits.hpp"
#include "contents.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedmason::detail {

inline error unknown_item(item_id id) {
    return fail(errc::not_found, "there is no item ", id.value,
                " here; it was removed, or is in another container, so test ids with contains");
}

inline error unknown_container(std::string_view name) {
    return fail(errc::not_found, "no container is called \"", name, "\"; add it first");
}

inline error out_of_ids() {
    return fail(errc::overflow, "all ", UINT32_MAX,
                " ids have been used; place the items in a new inventory");
}

inline error conflict_error(cell_verdict conflict) {
    const std::string cause = conflict.state == cell_state::outside    ? "outside the inventory"
                              : conflict.state == cell_state::unusable ? "unusable"
                              : conflict.state == cell_state::wrong_zone
                                  ? "in a zone that does not take its tag"
                                  : concat("taken by item ", conflict.owner.value);
    return fail(errc::does_not_fit, "an item would cover ", conflict.cell, ", which is ", cause,
                "; choose another pose, or clear the way in the same edits");
}

/// Edits one or several inventories, all together or not at all: `begin`, `add` each edit, then `commit`. It
/// keeps its lists between uses, so as not to allocate.
class transaction {
public:
    void begin(std::uint32_t last_id) {
        last_id_ = last_id;
        items_.clear();
        cells_.clear();
    }

    /// Notes an edit of `target`, and changes nothing. The item that it names lies in `source` now.
    result<void> add(const edit& step, inventory_contents& source, inventory_contents& target) {
        if (step.kind == edit_kind::make_usable || step.kind == edit_kind::make_unusable) {
            if (const cell_mask& grid = target.usable; !grid.in_bounds(step.pose.position)) {
                return fail(errc::invalid_argument, "the cell ", step.pose.position, " is outside the ",
                            grid.columns(), " x ", grid.rows(),
                            " inventory; create it at its largest size, with the spare cells unusable");
            }
            cells_.push_back({&target, step.pose.position, step.kind == edit_kind::make_usable});
        } else if (step.kind == edit_kind::place) {
            if (last_id_ == UINT32_MAX) {
                return out_of_ids();
            }
            items_.push_back({{++last_id_}, items_.size(), &step, &target, nullptr, -1, &target});
        } else if (const int index = source.index_of(step.id); index >= 0) {
            inventory_contents* const to = step.kind == edit_kind::remove ? nullptr : &target;
            items_.push_back({step.id, items_.size(), &step, &target, &source, index, to});
        } else {
            return unknown_item(step.id);
        }
        return {};
    }

    /// Every item that an edit names is lifted before any is put down, so only the final state counts.
    result<void> commit(std::uint32_t& last_id) {
        if (const item_id missing = keep_last_change_of_each_item()) {
            return unknown_item(missing);
        }
        if (overfills_an_inventory()) {
            return fail(errc::too_large, "an inventory would hold ", max_region_items + 1,
                        " items or more; the limit is ", max_region_items);
        }
        set_old_items_down(false);
        for (cell_change& change : cells_) {
            exchange_usable(change);
        }
        if (const cell_verdict conflict = put_items_down(); is_conflict(conflict)) {
            for (; !cells_.empty(); cells_.pop_back()) {
                exchange_usable(cells_.back());
            }
            set_old_items_down(true);
            return conflict_error(conflict);
        }
        update_item_lists();
        last_id = last_id_;
        return {};
    }

private:
    struct item_change {
        item_id id;
        std::size_t order;
        const edit* step;
        const inventory_contents* edited;
        inventory_contents* from; ///< Null for a new item.
        int index;                ///< Its place among the items of `from`, until one of them is unlisted.
        inventory_contents* to;   ///< Null for one that is removed.

        inventory_item& old_item() const { return from->items[to_size(index)]; }
        shape_cells new_cells() const {
            return (from != nullptr ? old_item().shape : step->shape).cells_at(step->pose);
        }
        pose new_pose() const {
            return {step->pose.position, quarter_turns(step->pose.turns), step->pose.mirrored};
        }
    };

    struct cell_change {
        inventory_contents* in;
        point cell;
        bool usable;
    };

    /// Returns an item, if there is one, that an edit looks for where the edits before it did not leave it.
    item_id keep_last_change_of_each_item() {
        std::sort(items_.begin(), items_.end(), [](const item_change& a, const item_change& b) {
            return a.id != b.id ? a.id < b.id : a.order < b.order;
        });
        std::size_t kept = 0;
        for (const item_change& change : items_) {
            const bool is_first = kept == 0 || items_[kept - 1].id != change.id;
            const inventory_contents* holder = is_first ? change.from : items_[kept - 1].to;
            const edit_kind kind = change.step->kind;
            if (kind == edit_kind::transfer ? holder == nullptr
                                            : kind != edit_kind::place && holder != change.edited) {
                return change.id;
            }
            kept += is_first ? 1 : 0;
            items_[kept - 1] = change;
        }
        items_.resize(kept);
        return no_id;
    }

    bool overfills_an_inventory() const {
        add_growth(1);
        bool overfills = false;
        for (const item_change& change : items_) {
            overfills |=
                change.to != nullptr && size_of(change.to->items) + change.to->growth > max_region_items;
        }
        add_growth(-1);
        return overfills;
    }

    void add_growth(int sign) const {
        for (const item_change& change : items_) {
            if (change.to != nullptr) {
                change.to->growth += sign;
            }
            if (change.from != nullptr) {
                change.from->growth -= sign;
            }
        }
    }

    /// Makes a change, and leaves in it the change that undoes it.
    static void exchange_usable(cell_change& change) {
        const bool usable = std::exchange(change.usable, change.in->usable.test(change.cell));
        change.in->set_cell(change.cell, usable, change.in->owner_of(change.cell));
    }

    /// Lifts the old items that the edits name, or puts them back where they were.
    void set_old_items_down(bool down) const {
        for (const item_change& change : items_) {
            if (change.from != nullptr) {
                change.from->set_owner(change.old_item().cells(), down ? change.id : no_id);
            }
        }
    }

    /// Puts down every moved and new item, or none and returns the conflict.
    cell_verdict put_items_down() const {
        for (const cell_change& change : cells_) {
            if (change.in->owner_of(change.cell) && !change.in->usable.test(change.cell)) {
                return {change.cell, cell_state::unusable, no_id};
            }
        }
        for (auto change = items_.begin(); change != items_.end(); ++change) {
            if (change->to == nullptr) {
                continue;
            }
            const shape_cells cells = change->new_cells();
            const std::uint32_t tag = change->from != nullptr ? change->old_item().tag : change->step->tag;
            if (const cell_verdict conflict = change->to->first_conflict(cells, tag); is_conflict(conflict)) {
                for (auto done = items_.begin(); done != change; ++done) {
                    if (done->to != nullptr) {
                        done->to->set_owner(done->new_cells(), no_id);
                    }
                }
                return conflict;
            }
            change->to->set_owner(cells, change->id);
        }
        return {};
    }

    void update_item_lists() const {
        for (const item_change& change : items_) {
            if (change.from != nullptr) {
                change.old_item().pose = change.new_pose();
            }
        }
        for (const item_change& change : items_) {
            if (change.from == nullptr) {
                change.to->list({change.id, change.step->shape, change.new_pose(), change.step->tag});
            } else if (change.from != change.to) {
                if (change.to != nullptr) {
                    change.to->list(change.from->item(change.id));
                }
                change.from->unlist(change.id);
            }
        }
    }

    std::uint32_t last_id_ = 0;
    std::vector<item_change> items_;
    std::vector<cell_change> cells_;
};

/// The ids after `before`, up to `last`.
inline std::vector<item_id> ids_given(std::uint32_t before, std::uint32_t last) {
    std::vector<item_id> ids(last - before);
    for (item_id& id : ids) {
        id.value = ++before;
    }
    return ids;
}

} // namespace seedmason::detail
