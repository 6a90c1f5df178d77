#pragma once

#include "patches.hpp"
#include "tiling_job.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Finds one tiling by the means that suits the region, which shows only by trying each in turn.
class tile_layer {
public:
    /// A tiling that is found goes to `tiles`.
    tile_layer(const cell_mask& region, const std::vector<piece_kind>& kinds, search_dice& dice,
               step_budget& steps, std::vector<kind_placement>& tiles)
        : region_{region}, kinds_{kinds}, dice_{dice}, steps_{steps}, tiles_{tiles}, job_{region, kinds,
                                                                                          steps} {}

    /// A short search with each move at random, which suits only small regions.
    search_end lay_at_random() {
        step_share share{&steps_, lesser<std::int64_t>(steps_.left() / 4, 100'000)};
        note_search(job_.find_at_random(dice_, share));
        return end_;
    }

    search_end lay() {
        const std::int64_t cells = region_.count();
        const std::int64_t cells_by_kinds = cells * size_of(kinds_);
        const bool is_settled = search(lesser(steps_.left() / 2, 100'000 + 8 * cells)) ||
                                lay_patches(lesser(steps_.left() / 4 * 3, 512 * cells_by_kinds)) ||
                                mend(lesser(steps_.left() / 2, 4096 * cells)) || search(steps_.left());
        return is_settled ? end_ : search_end::out_of_steps;
    }

private:
    // Each of these says whether it settled the matter, in at most `steps`.

    bool search(std::int64_t steps) {
        step_share share{&steps_, steps};
        return note_search(job_.find(dice_, share));
    }

    bool lay_patches(std::int64_t steps) {
        step_share share{&steps_, steps};
        patch_tiler patches{kinds_, {}, dice_};
        // With few patches, a few unlucky cuts end a go long before its steps do.
        for (int goes = 0; goes < 8 && end_ != search_end::found && share.left() > 0; ++goes) {
            end_ = patches.cover(region_, {}, share) ? search_end::found : search_end::out_of_steps;
        }
        tiles_ = patches.take_tiles();
        return end_ != search_end::out_of_steps;
    }

    bool mend(std::int64_t steps) {
        step_share share{&steps_, steps};
        end_ = job_.mend(dice_, share, tiles_);
        return end_ != search_end::out_of_steps;
    }

    bool note_search(search_end end) {
        end_ = end;
        if (end == search_end::found) {
            tiles_ = job_.solution();
        }
        return end != search_end::out_of_steps;
    }

    const cell_mask& region_;
    const std::vector<piece_kind>& kinds_;
    search_dice& dice_;
    step_budget& steps_;
    std::vector<kind_placement>& tiles_;
    tiling_job job_;
    search_end end_ = search_end::out_of_steps;
};

/// Sets `tiles` when it gives `found`. With a `seed`, they are random.
inline search_end lay_tiles(const cell_mask& region, const std::vector<piece_kind>& kinds,
                            const std::uint64_t* seed, step_budget& steps,
                            std::vector<kind_placement>& tiles) {
    search_dice dice{seed != nullptr ? *seed : 0};
    { // The search gives back its memory before the shuffle takes more.
        tile_layer layer{region, kinds, dice, steps, tiles};
        if (const search_end end = seed != nullptr ? layer.lay_at_random() : search_end::out_of_steps;
            end != search_end::out_of_steps) {
            return end;
        }
        if (const search_end end = layer.lay(); end != search_end::found || seed == nullptr) {
            return end;
        }
    }
    patch_tiler patches{kinds, std::move(tiles), dice};
    patches.shuffle({region.columns(), region.rows()}, steps);
    tiles = patches.take_tiles();
    return search_end::found;
}

} // namespace seedmason::detail
