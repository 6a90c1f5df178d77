#pragma once

#include "../grid/limits.hpp"
#include "ids.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace seedmason::detail {

inline error unknown_item(item_id id) {
    return fail(errc::not_found, "there is no item ", id.value,
                " here; it was removed, or is in another container, so test ids with contains");
}

inline std::string in_words(cell_verdict verdict) {
    switch (verdict.state) {
    case cell_state::outside:
        return "outside the inventory";
    case cell_state::unusable:
        return "unusable";
    case cell_state::taken:
        return concat("taken by item ", verdict.owner.value);
    case cell_state::wrong_zone:
        return "in a zone that does not take its tag";
    case cell_state::free:
        break;
    }
    return "free";
}

inline error conflict_error(cell_verdict conflict) {
    return fail(errc::does_not_fit, "an item would cover ", conflict.cell, ", which is ", in_words(conflict),
                "; choose another pose, or clear the way in the same edits");
}

/// Edits one or several inventories, all together or not at all: `begin`, `add` each edit, then `commit`. It
/// keeps the storage of its lists between uses, so as not to allocate.
///
/// `commit` allocates for new items and for errors, and undoes nothing if `operator new` throws there.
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
            items_.push_back({{++last_id_}, items_.size(), &step, nullptr, &target});
        } else if (source.items.contains(step.id)) {
            items_.push_back({step.id, items_.size(), &step, &source, &target});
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
        set_old_items_down(false);
        for (cell_change& change : cells_) {
            change.exchange();
        }
        if (auto fitted = put_items_down(); !fitted) {
            for (; !cells_.empty(); cells_.pop_back()) {
                cells_.back().exchange();
            }
            set_old_items_down(true);
            return fitted;
        }
        update_item_lists();
        last_id = last_id_;
        begin(last_id); // So that a copy of the inventory does not copy the lists.
        return {};
    }

private:
    struct item_change {
        item_id id;
        std::size_t order;
        const edit* step;
        inventory_contents* from; ///< Null for a new item.
        inventory_contents* edited;

        /// Null for an item that is removed.
        inventory_contents* to() const { return step->kind == edit_kind::remove ? nullptr : edited; }

        /// Whether the edit is possible while `holder`, which may be null, has the item.
        bool finds_item_in(const inventory_contents* holder) const {
            return holder == edited || step->kind == edit_kind::place ||
                   (step->kind == edit_kind::transfer && holder != nullptr);
        }

        pose new_pose() const {
            return {step->pose.position, quarter_turns(step->pose.turns), step->pose.mirrored};
        }

        inventory_item new_item() const {
            if (from == nullptr) {
                return {id, step->shape, new_pose(), step->tag};
            }
            const inventory_item& old = from->items[id];
            return {id, old.shape, new_pose(), old.tag, old.locked};
        }
    };

    struct cell_change {
        inventory_contents* edited;
        point cell;
        bool usable;

        /// Makes the change, and becomes the change that undoes it.
        void exchange() { edited->set_usable(cell, std::exchange(usable, edited->usable.test(cell))); }
    };

    /// Returns an item, if there is one, that an edit looks for where the edits before it did not leave it.
    item_id keep_last_change_of_each_item() {
        std::sort(items_.begin(), items_.end(), [](const item_change& a, const item_change& b) {
            return a.id != b.id ? a.id < b.id : a.order < b.order;
        });
        std::size_t kept = 0;
        for (const item_change& change : items_) {
            const bool is_repeat = kept > 0 && items_[kept - 1].id == change.id;
            if (!change.finds_item_in(is_repeat ? items_[kept - 1].to() : change.from)) {
                return change.id;
            }
            items_[is_repeat ? kept - 1 : kept++] = change;
        }
        items_.resize(kept);
        return no_id;
    }

    /// Lifts the old items that the edits name, or puts them back where they were.
    void set_old_items_down(bool down) const {
        for (const item_change& change : items_) {
            if (change.from != nullptr) {
                change.from->set_owner(change.from->items[change.id].cells(), down ? change.id : no_id);
            }
        }
    }

    /// Puts down every moved and new item, or none.
    result<void> put_items_down() const {
        for (const cell_change& change : cells_) {
            if (change.edited->owner_of(change.cell) && !change.edited->usable.test(change.cell)) {
                return conflict_error({change.cell, cell_state::unusable, no_id});
            }
        }
        for (const item_change& change : items_) {
            if (auto fitted = put_down(change); !fitted) {
                for (const item_change* done = items_.data(); done != &change; ++done) {
                    if (done->to() != nullptr) {
                        done->to()->set_owner(done->new_item().cells(), no_id);
                    }
                }
                return fitted;
            }
        }
        return {};
    }

    static result<void> put_down(const item_change& change) {
        inventory_contents* const to = change.to();
        if (to == nullptr) {
            return {};
        }
        if (to->items_down == max_region_items) {
            return fail(errc::too_large, "an inventory would hold ", max_region_items + 1,
                        " items or more; the limit is ", max_region_items);
        }
        const inventory_item item = change.new_item();
        const shape_cells cells = item.cells();
        if (const cell_verdict conflict = to->first_conflict(cells, item.tag); is_conflict(conflict)) {
            return conflict_error(conflict);
        }
        to->set_owner(cells, item.id);
        return {};
    }

    void update_item_lists() const {
        for (const item_change& change : items_) {
            if (change.to() == change.from) {
                change.from->items[change.id].pose = change.new_pose();
                continue;
            }
            if (change.to() != nullptr) {
                change.to()->items.add(change.new_item());
            }
            if (change.from != nullptr) {
                change.from->items.remove(change.id);
            }
        }
    }

    std::uint32_t last_id_ = 0;
    std::vector<item_change> items_;
    std::vector<cell_change> cells_;
};

} // namespace seedmason::detail
