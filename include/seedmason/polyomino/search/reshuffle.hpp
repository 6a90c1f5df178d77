#pragma once

#include "tiling_job.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// Makes a regular tiling random, by lifting the tiles inside one small window after another and laying that
/// patch afresh. Random moves all over a large region nearly always end in a trap, but a patch is sure to
/// have a tiling, and it is small enough to search.
class tiling_shuffler {
public:
    /// `tiles` is a tiling of `region`, by at most the copies of `kinds`.
    tiling_shuffler(const cell_mask& region, std::vector<piece_kind> kinds, std::vector<kind_placement> tiles)
        : sides_{region.columns(), region.rows()}, spare_{std::move(kinds)}, tiles_{std::move(tiles)} {
        for (const kind_placement& placed : tiles_) {
            const polyomino& shape = spare_[to_size(placed.kind)].shape;
            window_ = greater(window_, 2 * greater(shape.width(), shape.height()));
            --spare_[to_size(placed.kind)].copies;
        }
    }

    /// The tiling stays valid wherever the steps run out.
    std::vector<kind_placement> shuffled(search_dice& dice, step_budget& steps) {
        // Each pass shifts the windows, so that its patches straddle the seams of the passes before.
        for (int pass = 0; pass < passes && steps.spend(size_of(tiles_)); ++pass) {
            shuffle_windows(
                {pass * window_ / 2 % window_ + pass / 2, pass * window_ / 3 % window_ + pass / 2}, dice,
                steps);
        }
        return std::move(tiles_);
    }

private:
    static constexpr int passes = 6;

    void shuffle_windows(point shift, search_dice& dice, step_budget& steps) {
        const int across = (sides_.x + shift.x) / window_ + 1;
        std::vector<std::vector<kind_placement>> patches(
            to_size(across * ((sides_.y + shift.y) / window_ + 1)));
        std::size_t kept = 0;
        for (const kind_placement& placed : tiles_) {
            const point low = placed.at.position + shift;
            const point high = low + spare_[to_size(placed.kind)].shape.extent(placed.at) - point{1, 1};
            if (low.x / window_ == high.x / window_ && low.y / window_ == high.y / window_) {
                patches[to_size(low.y / window_ * across + low.x / window_)].push_back(placed);
            } else {
                tiles_[kept++] = placed;
            }
        }
        tiles_.resize(kept);
        for (int index = 0; index < size_of(patches); ++index) {
            std::vector<kind_placement> patch = std::move(patches[to_size(index)]);
            if (!patch.empty() && steps.left() > 0) {
                lay_afresh(patch, point{index % across * window_, index / across * window_} - shift, dice,
                           steps);
            }
            tiles_.insert(tiles_.end(), patch.begin(), patch.end());
        }
    }

    void lay_afresh(std::vector<kind_placement>& patch, point corner, search_dice& dice, step_budget& steps) {
        cell_mask hole;
        hole.assign(window_, window_, false);
        for (const kind_placement& placed : patch) {
            piece_kind& kind = spare_[to_size(placed.kind)];
            ++kind.copies;
            for (const point cell : kind.shape.cells_at(placed.at)) {
                hole.set(cell - corner);
            }
        }
        tiling_job job{hole, spare_, steps};
        step_share attempt{&steps, 50 * window_ * window_};
        if (job.find_at_random(dice, attempt) == search_end::found) {
            patch = job.solution();
            for (kind_placement& placed : patch) {
                placed.at.position = placed.at.position + corner;
            }
        }
        for (const kind_placement& placed : patch) {
            --spare_[to_size(placed.kind)].copies;
        }
    }

    point sides_;
    std::vector<piece_kind> spare_;
    std::vector<kind_placement> tiles_;
    int window_ = 8;
};

} // namespace seedmason::detail
