#pragma once

#include "tiling_job.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Tiles a large region, or shuffles its tiling, one small patch at a time.
///
/// A search along long rows meets a trap only a row after it laid it, with countless choices in between. In a
/// patch the two are close together. Nothing that fails here proves anything.
class patch_tiler {
public:
    /// `tiles` are those that lie in the region so far.
    patch_tiler(std::vector<piece_kind> kinds, std::vector<kind_placement> tiles, search_dice& dice)
        : spare_{std::move(kinds)}, tiles_{std::move(tiles)}, dice_{dice}, factor_{
                                                                               common_area_factor(spare_)} {
        for (const piece_kind& kind : spare_) {
            side_ = greater(side_, 2 * greater(kind.shape.width(), kind.shape.height()));
        }
        restock(tiles_, 0, -1);
    }

    std::vector<kind_placement> take_tiles() { return std::move(tiles_); }

    /// Tiles `part`, whose cell (0, 0) is at `corner` of the region, by cutting it in two until the parts are
    /// patches. When it fails, it adds no tile.
    bool cover(const cell_mask& part, point corner, step_budget& steps) {
        if (part.count() <= side_ * side_) {
            return lay(part, corner, steps);
        }
        const std::size_t before = tiles_.size();
        for (int cuts = 0, failures = 0; cuts < most_cuts && failures < most_failures; ++cuts) {
            if (!steps.spend(100 + part.columns() * part.rows() / 2)) {
                break;
            }
            const halves split = cut(part, cuts);
            if (!has_areas_in_multiples(split.first, factor_) ||
                !has_areas_in_multiples(split.second, factor_)) {
                continue;
            }
            if (cover(split.first, corner, steps) && cover(split.second, corner + split.offset, steps)) {
                return true;
            }
            restock(tiles_, before, 1);
            tiles_.resize(before);
            ++failures;
        }
        return false;
    }

    /// Lifts the tiles inside one window after another, and lays each such patch afresh. The tiling stays
    /// whole wherever the steps run out.
    void shuffle(point sides, step_budget& steps) {
        // Each pass shifts the windows, so that its patches straddle the seams of the passes before.
        for (int pass = 0; pass < 6 && steps.spend(size_of(tiles_)); ++pass) {
            shuffle_windows(sides, {pass % 2 * side_ / 2 + pass / 2, pass % 3 * side_ / 3 + pass / 3}, steps);
        }
    }

private:
    static constexpr int most_cuts = 200;
    static constexpr int most_failures = 4;

    struct halves {
        cell_mask first;
        cell_mask second;
        point offset; ///< Of the second's cell (0, 0).
    };

    /// Cuts across the long side, after a number of cells that pieces can add up to. The first `attempt` is
    /// near the middle.
    halves cut(const cell_mask& part, int attempt) {
        const bool is_wide = part.columns() > part.rows();
        const auto swapped_if_wide = [&](point cell) { return is_wide ? point{cell.y, cell.x} : cell; };
        const point sides = swapped_if_wide({part.columns(), part.rows()});
        const int cells = part.count();
        const int wanted = attempt == 0 ? cells / 2 : cells / 3 + dice_.below(cells / 3);
        int last = -1;
        for (int left = greater(wanted / factor_, 1) * factor_; left > 0;) {
            ++last;
            left -= part.test(swapped_if_wide({last % sides.x, last / sides.x})) ? 1 : 0;
        }
        const point seam{last % sides.x, last / sides.x};
        const point first_sides = swapped_if_wide({sides.x, seam.y + 1});
        halves split{{}, {}, swapped_if_wide({0, seam.y})};
        split.first.assign(first_sides.x, first_sides.y, false);
        split.second.assign(part.columns() - split.offset.x, part.rows() - split.offset.y, false);
        part.for_each_cell([&](point cell) {
            if (const point seen = swapped_if_wide(cell); seen.y * sides.x + seen.x <= last) {
                split.first.set(cell);
            } else {
                split.second.set(cell - split.offset);
            }
        });
        return split;
    }

    void shuffle_windows(point sides, point shift, step_budget& steps) {
        const int across = (sides.x + shift.x) / side_ + 1;
        const int windows = across * ((sides.y + shift.y) / side_ + 1);
        std::vector<kind_placement> old;
        old.swap(tiles_);
        tiles_.reserve(old.size());

        // The tiles inside each window form a chain, from its `first` through `next` to -1.
        std::vector<int> first(to_size(windows), -1);
        std::vector<int> next(old.size());
        for (std::size_t index = 0; index < old.size(); ++index) {
            const kind_placement& placed = old[index];
            const point low = placed.at.position + shift;
            const point high = low + spare_[to_size(placed.kind)].shape.extent(placed.at) - point{1, 1};
            if (low.x / side_ == high.x / side_ && low.y / side_ == high.y / side_) {
                next[index] = std::exchange(first[to_size(low.y / side_ * across + low.x / side_)],
                                            static_cast<int>(index));
            } else {
                tiles_.push_back(placed);
            }
        }
        std::vector<kind_placement> patch;
        for (int window = 0; window < windows; ++window) {
            patch.clear();
            for (int index = first[to_size(window)]; index >= 0; index = next[to_size(index)]) {
                patch.push_back(old[to_size(index)]);
            }
            lay_afresh(patch, point{window % across * side_, window / across * side_} - shift, steps);
        }
    }

    /// Adds other tiles for the cells of `patch`, or else its own.
    void lay_afresh(const std::vector<kind_placement>& patch, point corner, step_budget& steps) {
        restock(patch, 0, 1);
        if (patch.empty() || steps.left() == 0 || !lay(cells_of(patch, corner), corner, steps)) {
            restock(patch, 0, -1);
            for (const kind_placement& placed : patch) {
                tiles_.push_back(placed);
            }
        }
    }

    cell_mask cells_of(const std::vector<kind_placement>& patch, point corner) const {
        cell_mask cells;
        cells.assign(side_, side_, false);
        for (const kind_placement& placed : patch) {
            const pose at{placed.at.position - corner, placed.at.turns, placed.at.mirrored};
            mark_cells(cells, spare_[to_size(placed.kind)].shape, at, true);
        }
        return cells;
    }

    /// Adds a random tiling of `patch`, if one turns up soon.
    bool lay(const cell_mask& patch, point corner, step_budget& steps) {
        tiling_job job{patch, spare_, steps};
        step_share attempt{&steps, std::int64_t{200} * side_ * side_};
        if (job.find_at_random(dice_, attempt) != search_end::found) {
            return false;
        }
        for (kind_placement placed : job.solution()) {
            placed.at.position = placed.at.position + corner;
            --spare_[to_size(placed.kind)].copies;
            tiles_.push_back(placed);
        }
        return true;
    }

    /// Adds `change` to the spare copies, for each of `tiles` from `first` on.
    void restock(const std::vector<kind_placement>& tiles, std::size_t first, int change) {
        for (std::size_t index = first; index < tiles.size(); ++index) {
            spare_[to_size(tiles[index].kind)].copies += change;
        }
    }

    std::vector<piece_kind> spare_;
    std::vector<kind_placement> tiles_;
    search_dice& dice_;
    int factor_;
    int side_ = 8; ///< Of a patch.
};

} // namespace seedmason::detail
