#pragma once

#include "../grid/shape_grower.hpp"
#include "../search/kinds.hpp"
#include "size_stock.hpp"
#include "sweep.hpp"

#include <cstdint>
#include <cstdlib>
#include <vector>

namespace seedmason::detail {

struct cut_piece {
    polyomino shape;
    pose at;
};

/// Cuts a region into random pieces.
///
/// Each piece grows from the next uncut cell of the sweep. When a pocket is too small for any piece, a piece
/// beside it is put back, and the two are cut again. Leftover cells thus drift along until they meet others.
class region_cutter {
public:
    static constexpr int no_piece = -1;

    explicit region_cutter(const cell_mask& region) : sweep_{region} {}

    /// Makes the whole region uncut. `options.region` is the one that it was made for.
    void reset(const puzzle_options& options) {
        uncut_ = options.region;
        owners_.assign(to_size(uncut_.columns() * uncut_.rows()), no_piece);
        pieces_.clear();
        pieces_.reserve(most_pieces(options));
        const int longest_outline = 2 * lesser(sweep_.cell_count(), max_shape_cells) + 2;
        beside_.reserve(to_size(longest_outline));
        stock_.reset(options, sweep_.cell_count());
        sweep_.restart();
    }

    /// Cuts all that is uncut. Returns false when the budget runs out first.
    template <class Rng>
    bool cut(Rng& source, step_budget& budget) {
        bool in_pocket = false;
        for (const point* seed = sweep_.next_cell(); seed != nullptr;) {
            const int size = stock_.draw(source);
            const int extra = extra_candidates(size, in_pocket || stock_.cells_left() <= 3 * size);
            const cut_piece grown = grow_from(*seed, size, extra, source);
            if (!budget.spend((steps_per_cell + extra) * (grown.shape.size() + 1))) {
                return false;
            }
            in_pocket = !stock_.take(grown.shape.size());
            if (in_pocket) {
                // Half the time two pieces go back, as the pocket and one may have no better cut.
                if (const int beside = pick_piece_beside(grown, 5, source); beside != no_piece) {
                    reopen(beside, source.below(2), source);
                }
                // Starting again in the pocket forces a change; starting deepest drives leftovers along.
                seed = source.below(4) == 0 ? sweep_.next_cell() : seed;
            } else {
                set_owner(grown, size_of(pieces_));
                pieces_.push_back(grown);
                seed = sweep_.next_cell();
            }
        }
        return true;
    }

    /// Makes a piece uncut again, and up to `neighbours` random ones beside it.
    template <class Rng>
    void reopen(int index, int neighbours, Rng& source) {
        const cut_piece centre = pieces_[index];
        put_back(index);
        for (; neighbours > 0; --neighbours) {
            if (const int beside = pick_piece_beside(centre, 1, source); beside != no_piece) {
                put_back(beside);
            }
        }
    }

    /// Goes back to an earlier whole cut.
    void restore(const int_indexed<cut_piece>& earlier) {
        for (const cut_piece& piece : pieces_) {
            stock_.give_back(piece.shape.size());
        }
        pieces_ = earlier;
        for (int index = 0; index < size_of(pieces_); ++index) {
            stock_.take(pieces_[index].shape.size());
            set_owner(pieces_[index], index);
        }
    }

    const int_indexed<cut_piece>& pieces() const { return pieces_; }

    /// Sets `list` to the pieces, sorted into the kinds that `allowed` makes of them.
    void list_kinds(motion allowed, kind_list& list) const {
        list.reset(pieces_.size());
        for (int index = 0; index < size_of(pieces_); ++index) {
            list.add(pieces_[index].shape, allowed, no_mask, {index});
        }
        list.sort();
    }

    /// The index of the piece at a cell, which may be anywhere, or `no_piece`.
    int piece_at(point cell) const {
        return uncut_.in_bounds(cell) ? owners_[sweep_.index_of(cell)] : no_piece;
    }

private:
    /// What growing one cell costs, in steps of about the size of a search's. Each extra candidate adds one.
    static constexpr std::int64_t steps_per_cell = 4;

    /// The piece nearest the goal among those across `picks` random edges of `centre`, or `no_piece`.
    template <class Rng>
    int pick_piece_beside(const cut_piece& centre, int picks, Rng& source) {
        beside_.clear();
        for_each_edge(centre.shape, [&](point cell, point step) {
            if (const int piece = piece_at(centre.at.position + cell + step); piece != no_piece) {
                beside_.push_back(piece);
            }
        });
        int chosen = no_piece;
        for (int least = unlimited; picks > 0 && !beside_.empty(); --picks) {
            const int piece = source.pick(beside_);
            if (const int depth = least_depth_of(pieces_[piece]); depth < least) {
                chosen = piece;
                least = depth;
            }
        }
        return chosen;
    }

    int least_depth_of(const cut_piece& piece) const {
        int least = unlimited;
        for (const point cell : piece.shape.cells_at(piece.at)) {
            least = lesser(least, sweep_.depth_of(cell));
        }
        return least;
    }

    /// Makes a piece uncut again. The last piece takes its index.
    void put_back(int index) {
        cut_piece& piece = pieces_[index];
        stock_.give_back(piece.shape.size());
        set_owner(pieces_.back(), index);
        set_owner(piece, no_piece);
        piece = pieces_.back();
        pieces_.pop_back();
    }

    /// Taking a cell that is hemmed in, deep and close to the seed is the least likely to leave a pocket.
    int exposure(point seed, shape_grower::offset candidate) const {
        const point cell{candidate.x, candidate.y};
        int open_sides = 0;
        for (const point step : edge_steps) {
            open_sides += uncut_.test(seed + cell + step) && !grower_.has_taken(cell + step) ? 1 : 0;
        }
        const int distance = greater(std::abs(cell.x), std::abs(cell.y));
        return 6 * open_sides - sweep_.depth_of(seed + cell) + distance;
    }

    /// More candidates make tidier pieces. Small ones get none unless few cells are left, which keeps them
    /// varied.
    static int extra_candidates(int size, bool is_tight) {
        return lesser((is_tight ? size + 4 : size - 2) / 4, 12);
    }

    /// Each new cell is the least exposed of a random candidate and so many `extra` ones.
    template <class Rng>
    cut_piece grow_from(point seed, int size, int extra, Rng& source) {
        const auto is_open = [&](point offset) { return uncut_.test(seed + offset); };
        grower_.grow(size, is_open, [&](span<const shape_grower::offset> border) {
            std::size_t best = source.below(border.size());
            for (int tried = 0; tried < extra; ++tried) {
                const std::size_t other = source.below(border.size());
                best = exposure(seed, border[other]) < exposure(seed, border[best]) ? other : best;
            }
            return best;
        });
        return {grower_.shape(), {seed + grower_.corner()}};
    }

    void set_owner(const cut_piece& piece, int owner) {
        for (const point cell : piece.shape.cells_at(piece.at)) {
            owners_[sweep_.index_of(cell)] = owner;
            uncut_.set(cell, owner == no_piece);
            sweep_.set_waiting(cell, owner == no_piece);
        }
    }

    cutting_sweep sweep_;
    cell_mask uncut_;
    int_indexed<int> owners_;
    int_indexed<cut_piece> pieces_;
    std::vector<int> beside_; ///< The piece across each edge of a pocket.
    piece_size_stock stock_;
    shape_grower grower_;
};

} // namespace seedmason::detail
