#pragma once

#include "../tiling.hpp"
#include "cutter.hpp"

#include <vector>

namespace seedmason::detail {

/// Compares other tilings of a region with the way that it was cut.
class cut_comparison {
public:
    cut_comparison(const region_cutter& cutter, const cell_mask& region) : cutter_{cutter} {
        region.for_each_cell([&](point cell) { box_.add(cell); });
        for (const cut_piece& piece : cutter.pieces()) {
            pieces_.push_back({piece.shape});
        }
    }

    const std::vector<tile_piece>& pieces() const { return pieces_; }

    /// Whether `other` is the cut itself, or a turned or mirrored image of it.
    bool is_image(const tiling& other) const {
        for (int index = 0; index < symmetry_count(motion::rotate_and_mirror); ++index) {
            std::size_t matched = 0;
            while (matched < other.size() && lands_on_one_piece(other[matched], symmetry(index))) {
                ++matched;
            }
            if (matched == other.size()) {
                return true;
            }
        }
        return false;
    }

    /// Whether a tile covers exactly one piece of the cut, once the whole region is mirrored and turned.
    bool lands_on_one_piece(const tile& laid, pose image) const {
        const polyomino& shape = pieces_[to_size(laid.piece)].shape;
        int piece = region_cutter::no_piece;
        for (const point cell : shape.cells_at(laid.pose)) {
            const point moved = orient_cell(cell - box_.corner(), static_cast<int>(box_.width()),
                                            static_cast<int>(box_.height()), image);
            const int here = cutter_.piece_at(moved + box_.corner());
            if (here == region_cutter::no_piece || (piece != region_cutter::no_piece && here != piece)) {
                return false;
            }
            piece = here;
        }
        return pieces_[to_size(piece)].shape.size() == shape.size();
    }

private:
    const region_cutter& cutter_;
    cell_bounds box_;
    std::vector<tile_piece> pieces_;
};

/// Returns false when the finished cut is proved to have one solution, up to symmetry. Otherwise it puts back
/// a piece that another solution lays elsewhere, and some neighbours, so that the next cut keeps what was
/// sound.
template <class Rng>
bool reopen_if_ambiguous(region_cutter& cutter, const puzzle_options& options, Rng& source,
                         step_budget& budget) {
    const cut_comparison comparison{cutter, options.region};
    budget.spend(options.region.count() * region_cutter::steps_per_cell);
    std::vector<point> disputed;
    const auto stop_at_rival = [&](const tiling& other) {
        if (comparison.is_image(other)) {
            return true;
        }
        for (const tile& laid : other) {
            if (!comparison.lands_on_one_piece(laid, {})) {
                const shape_cells cells = comparison.pieces()[to_size(laid.piece)].shape.cells_at(laid.pose);
                disputed.push_back(*cells.begin());
            }
        }
        return false;
    };
    const auto visited = visit_tilings(options.region, comparison.pieces(), stop_at_rival,
                                       {budget.left(), options.motion, &budget});
    if (disputed.empty()) {
        return !visited;
    }
    cutter.reopen(cutter.piece_at(source.pick(disputed)), 3, source);
    return true;
}

} // namespace seedmason::detail
