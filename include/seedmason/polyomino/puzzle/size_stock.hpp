#pragma once

#include "../puzzle_options.hpp"

#include <cstddef>
#include <vector>

namespace seedmason::detail {

/// The sizes that pieces may still have: a range that never runs out, or a list that does.
class piece_size_stock {
public:
    /// The options must be valid.
    void reset(const puzzle_options& options, int cells) {
        runs_out_ = !options.sizes.empty();
        allowed_ = {options.piece_size.low, lesser(options.piece_size.high, lesser(cells, max_shape_cells))};
        cells_left_ = cells;
        sizes_ = options.sizes;
        copies_.assign(runs_out_ ? max_shape_cells + 1 : 0, 0);
        for (const int size : sizes_) {
            ++copies_[to_size(size)];
        }
    }

    /// The cells that the pieces taken so far leave over.
    int cells_left() const { return cells_left_; }

    /// A size in stock. From a list, the odds are in proportion to its copies. From a range, it mostly avoids
    /// one that would leave a number of cells that no pieces add up to.
    template <class Rng>
    int draw(Rng& source) {
        if (runs_out_) {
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
        if (runs_out_ ? copies_[to_size(size)] == 0 : !allowed_.contains(size)) {
            return false;
        }
        cells_left_ -= size;
        if (runs_out_) {
            while (sizes_[drawn_ %= sizes_.size()] != size) {
                ++drawn_;
            }
            sizes_[drawn_] = sizes_.back();
            sizes_.pop_back();
            --copies_[to_size(size)];
        }
        return true;
    }

    void give_back(int size) {
        cells_left_ += size;
        if (runs_out_) {
            sizes_.push_back(size);
            ++copies_[to_size(size)];
        }
    }

private:
    bool runs_out_ = false;
    range allowed_;
    int cells_left_ = 0;
    std::vector<int> sizes_;
    std::vector<int> copies_; ///< By size.
    std::size_t drawn_ = 0;
};

} // namespace seedmason::detail
