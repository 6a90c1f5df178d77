#pragma once

#include "../search/cover_search.hpp"
#include "tiling_job.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// The side of a square that a search with each move at random can soon tile.
inline int patch_side(const kind_list& list) {
    int side = 8;
    for (const piece_kind& kind : list.kinds) {
        side = greater(side, 2 * greater(kind.shape.width(), kind.shape.height()));
    }
    return side;
}

/// The cells of `region` along a path that winds through it, in bands of about so many `rows`.
inline int_indexed<point> winding_path(const cell_mask& region, int rows) {
    int_indexed<point> path;
    const int bands = greater(region.rows() / rows, 1);
    for (int band = 0; band < bands; ++band) {
        for (int along = 0; along < region.columns(); ++along) {
            const int x = band % 2 == 0 ? along : region.columns() - 1 - along;
            for (int y = region.rows() * band / bands; y < region.rows() * (band + 1) / bands; ++y) {
                if (region.test({x, y})) {
                    path.push_back({x, y});
                }
            }
        }
    }
    return path;
}

/// Runs the search on one small patch of a large region after another, to tile it or to shuffle its tiling.
///
/// A search along long rows meets a trap only a row after it laid it, with countless choices in between. In a
/// patch the two are close together. Nothing that fails here proves anything.
class patch_tiler {
public:
    patch_tiler(const tiling_job& job, rng& random, step_budget& steps, std::vector<kind_placement>& tiles)
        : job_{job}, random_{random}, steps_{steps}, tiles_{tiles} {}

    /// Cuts the patches from a winding path, each with an area that pieces can add up to. When one finds no
    /// tiling, the patch before it is cut again too, and both may grow. There are no tiles to begin with.
    bool cover() {
        const int_indexed<point> path = winding_path(job_.region, side_);
        std::vector<int> tiles_before{0}; // Each patch so far, and the next.
        int covered = 0;
        for (int failures = 0, farthest = 0; covered < size_of(path) && failures < 50;) {
            const int cells = draw_patch_area(failures, size_of(path) - covered);
            if (cut_patch({&path[covered], to_size(cells)}) &&
                has_parts_in_multiples(patch_, job_.area_factor) && tile_patch()) {
                tiles_before.push_back(size_of(tiles_));
                covered += cells;
                failures = covered > farthest ? 0 : failures;
                farthest = greater(farthest, covered);
                continue;
            }
            ++failures;
            if (tiles_before.size() > 1) {
                tiles_before.pop_back();
            }
            for (; size_of(tiles_) > tiles_before.back(); tiles_.pop_back()) {
                piece_kind& kind = spare_[tiles_.back().kind];
                ++kind.copies;
                covered -= kind.area();
            }
        }
        return covered == size_of(path);
    }

    /// Lifts the tiles inside one square window after another, and lays those cells afresh. The tiling stays
    /// whole wherever the steps run out.
    void shuffle() {
        for (const kind_placement& tile : tiles_) {
            --spare_[tile.kind].copies;
        }
        const int across = job_.region.columns() / side_ + 2;
        int_indexed<std::vector<kind_placement>> windows(to_size(across * (job_.region.rows() / side_ + 2)));
        // Each pass shifts the windows, so that they straddle the seams of the passes before.
        for (int pass = 0; pass < 6 && steps_.spend(size_of(tiles_)); ++pass) {
            const int shift = pass * side_ * 3 / 8 % side_;
            const std::vector<kind_placement> before = tiles_;
            tiles_.clear();
            for (const kind_placement& tile : before) {
                const point low = tile.at.position + point{shift, shift};
                const point window{low.x / side_, low.y / side_};
                const point end = low + spare_[tile.kind].shape.extent(tile.at);
                const bool is_inside = end.x <= (window.x + 1) * side_ && end.y <= (window.y + 1) * side_;
                (is_inside ? windows[window.y * across + window.x] : tiles_).push_back(tile);
            }
            for (std::vector<kind_placement>& inside : windows) {
                lay_afresh(inside);
                inside.clear();
            }
        }
    }

private:
    /// The last patch takes all the `cells_left`, rather than leave a few.
    int draw_patch_area(int failures, int cells_left) {
        const int drawn = random_.between(side_ * side_, side_ * side_ * (3 + failures) / 2);
        const int area = greater(drawn / job_.area_factor, 1) * job_.area_factor;
        return area * 3 / 2 < cells_left ? area : cells_left;
    }

    void lay_afresh(const std::vector<kind_placement>& lifted) {
        cells_.clear();
        for (const kind_placement& tile : lifted) {
            ++spare_[tile.kind].copies;
            for (const point cell : spare_[tile.kind].shape.cells_at(tile.at)) {
                cells_.push_back(cell);
            }
        }
        if (!lifted.empty() && !(cut_patch(cells_) && tile_patch())) {
            keep(lifted, {});
        }
    }

    /// Makes `cells` the patch. False when the steps run out.
    bool cut_patch(span<const point> cells) {
        if (!steps_.spend(size_of(cells) + size_of(spare_))) {
            return false;
        }
        cell_bounds box;
        for (const point cell : cells) {
            box.add(cell);
        }
        corner_ = box.corner();
        patch_.assign(static_cast<int>(box.width()), static_cast<int>(box.height()), false);
        for (const point cell : cells) {
            patch_.set(cell - corner_);
        }
        return true;
    }

    /// Adds a random tiling of the patch to the tiles, if one turns up soon.
    bool tile_patch() {
        const scan_grid grid{patch_, random_view(patch_, random_)};
        const std::int64_t limit = 200 * std::int64_t{grid.cells + size_of(spare_)};
        const bool is_tiled = search_.find_tiling(grid, spare_, random_, true, step_share{&steps_, limit},
                                                  laid_) == search_end::found;
        if (is_tiled) {
            keep(laid_, corner_);
        }
        return is_tiled;
    }

    void keep(const std::vector<kind_placement>& laid, point offset) {
        for (kind_placement tile : laid) {
            --spare_[tile.kind].copies;
            tile.at.position = tile.at.position + offset;
            tiles_.push_back(tile);
        }
    }

    const tiling_job& job_;
    rng& random_;
    step_budget& steps_;
    std::vector<kind_placement>& tiles_;
    int side_ = patch_side(job_);
    int_indexed<piece_kind> spare_ = job_.kinds; ///< With the copies that are not among the tiles.
    std::vector<point> cells_;
    cell_mask patch_;
    point corner_; ///< Of the patch, in the region.
    cover_search search_;
    std::vector<kind_placement> laid_;
};

} // namespace seedmason::detail
