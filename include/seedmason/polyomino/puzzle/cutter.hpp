#pragma once

#include "../random_shape.hpp"
#include "../search/options.hpp"
#include "options.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// The sizes that pieces may still have: a range that never runs out, or a list that does.
class piece_size_stock {
public:
    void reset(const puzzle_options& options) {
        runs_out_ = !options.sizes.empty();
        sizes_ = options.sizes;
        const int largest = lesser(options.piece_size.high, max_shape_cells);
        for (int size = options.piece_size.low; !runs_out_ && size <= largest; ++size) {
            sizes_.push_back(size);
        }
        copies_.assign(max_shape_cells + 1, 0);
        for (const int size : sizes_) {
            ++copies_[to_size(size)];
        }
    }

    /// A size in stock, with odds in proportion to its copies.
    template <class Rng>
    int draw(Rng& source) {
        drawn_ = source.below(sizes_.size());
        return sizes_[drawn_];
    }

    /// Takes `size` if it is in stock. It need not be the size last drawn.
    bool take(int size) {
        if (copies_[to_size(size)] == 0) {
            return false;
        }
        if (runs_out_) {
            while (sizes_[drawn_] != size) {
                drawn_ = (drawn_ + 1) % sizes_.size();
            }
            sizes_[drawn_] = sizes_.back();
            sizes_.pop_back();
            --copies_[to_size(size)];
        }
        return true;
    }

    void give_back(int size) {
        if (runs_out_) {
            sizes_.push_back(size);
            ++copies_[to_size(size)];
        }
    }

private:
    bool runs_out_ = false;
    std::vector<int> sizes_;
    std::vector<int> copies_; ///< By size.
    std::size_t drawn_ = 0;
};

struct cut_piece {
    polyomino shape; ///< As it lies.
    point corner;
};

/// Cuts a region into random pieces.
///
/// Each piece grows from the lowest uncut cell. When a pocket is too small for any piece, a piece beside it
/// is put back, and the two are cut again. Leftover cells thus drift upwards until they meet others.
class region_cutter {
public:
    static constexpr int no_piece = -1;

    /// What growing one cell costs, in steps of about the size of a search's.
    static constexpr std::int64_t steps_per_cell = 4;

    /// Makes the whole region uncut.
    void reset(const puzzle_options& options) {
        uncut_ = options.region;
        owners_.assign(to_size(uncut_.columns() * uncut_.rows()), no_piece);
        pieces_.clear();
        pieces_.reserve(most_pieces(options));
        stock_.reset(options);
        lowest_row_ = 0;
    }

    /// Cuts all that is uncut. Returns false when the budget runs out first.
    template <class Rng>
    bool cut(Rng& source, step_budget& budget) {
        for (std::optional<point> seed = lowest_uncut_cell(); seed;) {
            const cut_piece grown = grow_from(*seed, stock_.draw(source), source);
            if (!budget.spend(steps_per_cell * (grown.shape.size() + 1))) {
                return false;
            }
            if (stock_.take(grown.shape.size())) {
                set_owner(grown, size_of(pieces_));
                pieces_.push_back(grown);
                seed = lowest_uncut_cell();
            } else if (const int beside = pick_piece_beside(grown, source); beside != no_piece) {
                put_back(beside);
                // Starting again in the pocket forces a change; starting lowest drives leftovers upwards.
                seed = source.below(2) == 0 ? seed : lowest_uncut_cell();
            }
        }
        return true;
    }

    /// Makes a piece uncut again. The last piece takes its index.
    void put_back(int index) {
        cut_piece& piece = pieces_[to_size(index)];
        stock_.give_back(piece.shape.size());
        lowest_row_ = lesser(lowest_row_, piece.corner.y);
        set_owner(pieces_.back(), index);
        set_owner(piece, no_piece);
        piece = pieces_.back();
        pieces_.pop_back();
    }

    const std::vector<cut_piece>& pieces() const { return pieces_; }

    /// The index of the piece at a cell, which may be anywhere, or `no_piece`.
    int piece_at(point cell) const { return uncut_.in_bounds(cell) ? owners_[index_of(cell)] : no_piece; }

    /// A piece that borders `centre`, with odds in proportion to their shared edges, or `no_piece`.
    template <class Rng>
    int pick_piece_beside(const cut_piece& centre, Rng& source) const {
        int chosen = no_piece;
        int edges = 0;
        for_each_edge(centre.shape, [&](point cell, point step) {
            const int piece = piece_at(centre.corner + cell + step);
            chosen = piece != no_piece && source.below(++edges) == 0 ? piece : chosen;
        });
        return chosen;
    }

private:
    std::size_t index_of(point cell) const { return to_size(cell.y * uncut_.columns() + cell.x); }

    std::optional<point> lowest_uncut_cell() {
        const auto cell = first_spot(uncut_, polyomino{}, lowest_row_);
        lowest_row_ = cell ? cell->y : lowest_row_;
        return cell;
    }

    /// Taking a cell that is hemmed in, low and close to the seed is the least likely to leave a pocket.
    int exposure(point seed, shape_grower::offset candidate) const {
        const point cell{candidate.x, candidate.y};
        int open_sides = 0;
        for (const point step : edge_steps) {
            open_sides += uncut_.test(seed + cell + step) && !grower_.has_taken(cell + step) ? 1 : 0;
        }
        return 6 * open_sides + 2 * cell.y + greater(cell.x, -cell.x);
    }

    /// Each new cell is the least exposed of a few random ones. Small pieces grow freely, to keep them
    /// varied.
    template <class Rng>
    cut_piece grow_from(point seed, int size, Rng& source) {
        const auto is_open = [&](point offset) { return uncut_.test(seed + offset); };
        grower_.grow(size, is_open, [&](span<const shape_grower::offset> border) {
            std::size_t best = source.below(border.size());
            for (int rivals = lesser(size / 4, 12); rivals > 0; --rivals) {
                const std::size_t rival = source.below(border.size());
                best = exposure(seed, border[rival]) < exposure(seed, border[best]) ? rival : best;
            }
            return best;
        });
        return {grower_.shape(), seed + grower_.corner()};
    }

    void set_owner(const cut_piece& piece, int owner) {
        for (const point cell : piece.shape.cells_at({piece.corner})) {
            owners_[index_of(cell)] = owner;
            uncut_.set(cell, owner == no_piece);
        }
    }

    cell_mask uncut_;
    std::vector<int> owners_;
    std::vector<cut_piece> pieces_;
    piece_size_stock stock_;
    shape_grower grower_;
    int lowest_row_ = 0; ///< No cell below this row is uncut.
};

} // namespace seedmason::detail
