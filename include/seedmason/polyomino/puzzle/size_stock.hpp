#pragma once

#include "../../core/int_indexed.hpp"
#include "check_options.hpp"

#include <vector>

namespace seedmason::detail {

/// The sizes that pieces may still have: a range that never runs out, or a list that does.
class piece_size_stock {
public:
    /// The options must be valid.
    void reset(const puzzle_options& options, int cells) {
        allowed_ = {options.piece_size.low, lesser(options.piece_size.high, lesser(cells, max_shape_cells))};
        cells_left_ = cells;
        sizes_ = options.sizes;
        copies_.assign(sizes_.empty() ? 0 : max_shape_cells + 1, 0);
        for (const int size : sizes_) {
            ++copies_[size];
        }
    }

    /// The cells that the pieces taken so far leave over.
    int cells_left() const { return cells_left_; }

    /// A size in stock. From a list, the odds are in proportion to its copies. From a range, it mostly avoids
    /// one that would leave a number of cells that no pieces add up to.
    template <class Rng>
    int draw(Rng& source) {
        if (is_list()) {
            drawn_ = source.below(sizes_.size());
            return sizes_[drawn_];
        }
        int size = source.between(allowed_.low, allowed_.high);
        for (int tries = 8; tries > 0 && !can_add_up(allowed_, cells_left_ - size); --tries) {
            size = source.between(allowed_.low, allowed_.high);
        }
        return size;
    }

    /// Takes `size` if it is in stock. It need not be the size last drawn.
    bool take(int size) {
        if (is_list() ? copies_[size] == 0 : !allowed_.contains(size)) {
            return false;
        }
        cells_left_ -= size;
        if (is_list()) {
            drawn_ %= sizes_.size();
            while (sizes_[drawn_] != size) {
                drawn_ = (drawn_ + 1) % sizes_.size();
            }
            sizes_[drawn_] = sizes_.back();
            sizes_.pop_back();
            --copies_[size];
        }
        return true;
    }

    void give_back(int size) {
        cells_left_ += size;
        if (is_list()) {
            sizes_.push_back(size);
            ++copies_[size];
        }
    }

private:
    bool is_list() const { return !copies_.empty(); }

    range allowed_;
    int cells_left_ = 0;
    std::vector<int> sizes_;
    int_indexed<int> copies_; ///< Of each size in `sizes_`, so that refusing one needs no scan of the list.
    std::size_t drawn_ = 0;   ///< The index in `sizes_` of the latest draw.
};

} // namespace seedmason::detail
