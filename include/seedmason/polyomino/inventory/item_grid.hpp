#pragma once

#include "../../core/cell_mask.hpp"
#include "../ribbon.hpp"
#include "item.hpp"

#include <cstddef>
#include <iterator>
#include <vector>

namespace seedmason {

enum class cell_state { free, outside, unusable, taken };

/// What an item would meet at one cell.
struct cell_verdict {
    point cell;
    cell_state state = cell_state::free;
    item_id owner; ///< Which item has it, when it is `taken`.

    friend bool operator==(cell_verdict a, cell_verdict b) {
        return a.cell == b.cell && a.state == b.state && a.owner == b.owner;
    }
    friend bool operator!=(cell_verdict a, cell_verdict b) { return !(a == b); }
};

namespace detail {

/// Which cells are usable, and which item has each. It enforces nothing: `inventory` does.
class item_grid {
public:
    item_grid() = default;
    explicit item_grid(const cell_mask& region)
        : usable_{region}, free_{region}, free_ribbon_{region},
          owners_(to_size(region.columns() * region.rows())) {}

    const cell_mask& usable() const { return usable_; }
    const cell_mask& free_cells() const { return free_; }
    const cell_ribbon& free_ribbon() const { return free_ribbon_; }

    item_id owner_of(point cell) const { return usable_.in_bounds(cell) ? owners_[index_of(cell)] : no_id; }

    cell_verdict verdict_at(point cell, item_id ignored) const {
        if (!usable_.test(cell)) {
            return {cell, usable_.in_bounds(cell) ? cell_state::unusable : cell_state::outside, no_id};
        }
        const item_id owner = owners_[index_of(cell)];
        return owner && owner != ignored ? cell_verdict{cell, cell_state::taken, owner}
                                         : cell_verdict{cell, cell_state::free, no_id};
    }

    /// The first of `cells` that is not free, or a free verdict when there is none.
    cell_verdict first_conflict(const shape_cells& cells, item_id ignored = no_id) const {
        for (const point cell : cells) {
            if (const cell_verdict verdict = verdict_at(cell, ignored); verdict.state != cell_state::free) {
                return verdict;
            }
        }
        return {};
    }

    /// `cells` must be usable. `no_id` frees them.
    void set_owner(const shape_cells& cells, item_id owner) {
        for (const point cell : cells) {
            owners_[index_of(cell)] = owner;
            set_free(cell, !owner);
        }
    }

    void flip_usable(point cell) {
        usable_.set(cell, !usable_.test(cell));
        set_free(cell, usable_.test(cell) && !owner_of(cell));
    }

private:
    void set_free(point cell, bool free) {
        free_.set(cell, free);
        free_ribbon_.set(cell, free);
    }

    std::size_t index_of(point cell) const { return to_size(cell.y * usable_.columns() + cell.x); }

    cell_mask usable_;
    cell_mask free_;          ///< Usable, with no owner.
    cell_ribbon free_ribbon_; ///< The same cells, for finding spots.
    std::vector<item_id> owners_;
};

} // namespace detail

/// A `cell_verdict` for each cell of a dragged shape, bottom row first. It is a view of its inventory.
class drag_preview {
public:
    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = cell_verdict;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = cell_verdict;

        iterator(const drag_preview& preview, shape_cells::iterator cell) : preview_{&preview}, cell_{cell} {}

        cell_verdict operator*() const { return preview_->grid_->verdict_at(*cell_, preview_->ignored_); }
        iterator& operator++() {
            ++cell_;
            return *this;
        }
        iterator operator++(int) { return {*preview_, cell_++}; }
        bool operator==(const iterator& other) const { return cell_ == other.cell_; }
        bool operator!=(const iterator& other) const { return cell_ != other.cell_; }

    private:
        const drag_preview* preview_;
        shape_cells::iterator cell_;
    };

    drag_preview(const detail::item_grid& grid, const polyomino& shape, pose at, item_id ignored)
        : grid_{&grid}, cells_{shape, at}, ignored_{ignored} {}

    iterator begin() const& { return {*this, cells_.begin()}; }
    iterator end() const& { return {*this, cells_.end()}; }
    void begin() const&& = delete;
    void end() const&& = delete;

    std::size_t size() const { return cells_.size(); }

    /// Whether every cell is free.
    bool fits() const { return grid_->first_conflict(cells_, ignored_).state == cell_state::free; }

private:
    const detail::item_grid* grid_;
    shape_cells cells_;
    item_id ignored_;
};

} // namespace seedmason
