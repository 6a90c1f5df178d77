#pragma once

#include "inventory/contents.hpp"

#include <cstddef>
#include <cstdint>
#include <iterator>

namespace seedmason {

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

        cell_verdict operator*() const {
            return preview_->contents_->verdict_at(*cell_, preview_->tag_, preview_->ignored_);
        }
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

    iterator begin() const& { return {*this, cells_.begin()}; }
    iterator end() const& { return {*this, cells_.end()}; }
    void begin() const&& = delete;
    void end() const&& = delete;

    std::size_t size() const { return cells_.size(); }

    /// Whether every cell is free.
    bool fits() const { return !detail::is_conflict(contents_->first_conflict(cells_, tag_, ignored_)); }

private:
    friend class inventory;

    drag_preview(const detail::inventory_contents& contents, const polyomino& shape, pose at,
                 std::uint32_t tag, item_id ignored)
        : contents_{&contents}, cells_{shape, at}, tag_{tag}, ignored_{ignored} {}

    const detail::inventory_contents* contents_;
    shape_cells cells_;
    std::uint32_t tag_;
    item_id ignored_;
};

} // namespace seedmason
