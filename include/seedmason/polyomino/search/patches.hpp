#pragma once

#include "cover_search.hpp"
#include "tiling_job.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// The side of a square that a search with each move at random can soon tile.
inline int patch_side(const std::vector<piece_kind>& kinds) {
    int side = 8;
    for (const piece_kind& kind : kinds) {
        side = greater(side, 2 * greater(kind.shape.width(), kind.shape.height()));
    }
    return side;
}

/// Runs the search on one small patch of a large region after another, to tile it or to shuffle its tiling.
///
/// A search along long rows meets a trap only a row after it laid it, with countless choices in between. In a
/// patch the two are close together. Nothing that fails here proves anything.
class patch_tiler {
public:
    patch_tiler(const tiling_job& job, rng& random, step_budget& steps)
        : spare_{job.list.kinds}, factor_{job.area_factor}, side_{patch_side(spare_)}, random_{random},
          steps_{steps} {}

    /// Cuts the patches from a path that winds through `region` in bands. Each has an area that pieces
    /// can add up to. When one finds no tiling, the patch before it is cut again too, and both may grow.
    bool cover(const cell_mask& region, std::vector<kind_placement>& tiles) {
        const std::vector<point> path = winding_path(region);
        std::vector<int> tiles_before{0}; // Each patch so far, and the next.
        int covered = 0;
        for (int failures = 0, farthest = 0; covered < size_of(path) && failures < 50;) {
            const int drawn = random_.between(side_ * side_, side_ * side_ * (3 + failures) / 2);
            const int wanted = greater(drawn / factor_, 1) * factor_;
            const int cells = covered + wanted * 3 / 2 < size_of(path) ? wanted : size_of(path) - covered;
            if (lay({&path[to_size(covered)], to_size(cells)}, tiles)) {
                tiles_before.push_back(size_of(tiles));
                covered += cells;
                failures = covered > farthest ? 0 : failures;
                farthest = greater(farthest, covered);
                continue;
            }
            ++failures;
            tiles_before.resize(greater<std::size_t>(tiles_before.size() - 1, 1));
            for (; size_of(tiles) > tiles_before.back(); tiles.pop_back()) {
                piece_kind& kind = spare_[to_size(tiles.back().kind)];
                ++kind.copies;
                covered -= kind.area();
            }
        }
        return covered == size_of(path);
    }

    /// Lifts the tiles inside one square window after another, and lays those cells afresh. The tiling stays
    /// whole wherever the steps run out.
    void shuffle(const cell_mask& region, std::vector<kind_placement>& tiles) {
        restock(tiles, -1);
        const int across = region.columns() / side_ + 2;
        // Each pass shifts the windows, so that they straddle the seams of the passes before.
        for (int pass = 0; pass < 6 && steps_.spend(size_of(tiles)); ++pass) {
            const int shift = pass * side_ * 3 / 8 % side_;
            std::vector<std::vector<kind_placement>> windows(to_size(across * (region.rows() / side_ + 2)));
            for (const kind_placement& tile : std::exchange(tiles, {})) {
                const point low = tile.at.position + point{shift, shift};
                const point high = low + spare_[to_size(tile.kind)].shape.extent(tile.at) - point{1, 1};
                const bool is_inside = low.x / side_ == high.x / side_ && low.y / side_ == high.y / side_;
                (is_inside ? windows[to_size(low.y / side_ * across + low.x / side_)] : tiles)
                    .push_back(tile);
            }
            for (const std::vector<kind_placement>& inside : windows) {
                restock(inside, 1);
                if (!inside.empty() && !lay(cells_of(inside), tiles)) {
                    keep(inside, {}, tiles);
                }
            }
        }
    }

private:
    std::vector<point> winding_path(const cell_mask& region) const {
        std::vector<point> path;
        const int bands = greater(region.rows() / side_, 1);
        for (int band = 0; band < bands; ++band) {
            for (int x = 0; x < region.columns(); ++x) {
                for (int y = region.rows() * band / bands; y < region.rows() * (band + 1) / bands; ++y) {
                    if (const point cell{band % 2 == 0 ? x : region.columns() - 1 - x, y};
                        region.test(cell)) {
                        path.push_back(cell);
                    }
                }
            }
        }
        return path;
    }

    const std::vector<point>& cells_of(const std::vector<kind_placement>& tiles) {
        cells_.clear();
        for (const kind_placement& tile : tiles) {
            for (const point cell : spare_[to_size(tile.kind)].shape.cells_at(tile.at)) {
                cells_.push_back(cell);
            }
        }
        return cells_;
    }

    /// Adds a random tiling of `cells` to `tiles`, if one turns up soon.
    bool lay(span<const point> cells, std::vector<kind_placement>& tiles) {
        if (!steps_.spend(size_of(cells) + size_of(spare_))) {
            return false;
        }
        cell_bounds box;
        for (const point cell : cells) {
            box.add(cell);
        }
        patch_.assign(static_cast<int>(box.width()), static_cast<int>(box.height()), false);
        for (const point cell : cells) {
            patch_.set(cell - box.corner());
        }
        if (!has_parts_in_multiples(patch_, factor_)) {
            return false;
        }
        const scan_grid grid{patch_, &random_};
        task_.set_to_tiling(grid.usable_cells(), spare_);
        step_share attempt{&steps_, 200 * std::int64_t{size_of(cells) + size_of(spare_)}};
        if (!search_.reset(grid, spare_, task_, attempt) ||
            search_.find(task_, random_, attempt, true) != search_end::found) {
            return false;
        }
        search_.read_solution(laid_);
        keep(laid_, box.corner(), tiles);
        return true;
    }

    void keep(const std::vector<kind_placement>& laid, point offset, std::vector<kind_placement>& tiles) {
        restock(laid, -1);
        for (kind_placement tile : laid) {
            tile.at.position = tile.at.position + offset;
            tiles.push_back(tile);
        }
    }

    void restock(const std::vector<kind_placement>& tiles, int change) {
        for (const kind_placement& tile : tiles) {
            spare_[to_size(tile.kind)].copies += change;
        }
    }

    std::vector<piece_kind> spare_;
    int factor_;
    int side_;
    rng& random_;
    step_budget& steps_;
    std::vector<point> cells_;
    cell_mask patch_;
    cover_task task_;
    cover_search search_;
    std::vector<kind_placement> laid_;
};

} // namespace seedmason::detail
