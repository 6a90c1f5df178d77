#pragma once

// Where a shape fits in an inventory as it is, and random loot.

#include "arrange/pose_finder.hpp"
#include "inventory.hpp"

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace seedmason {

/// The lowest, then leftmost, pose in which `shape` fits, or none. It is turned only if it fits nowhere as
/// drawn, and mirrored only if no turn helps. Zones judge `tag`, as in `place`.
inline std::optional<pose> first_free_pose(const inventory& bag, const polyomino& shape,
                                           motion allowed = motion::rotate, std::uint32_t tag = 0) {
    std::optional<pose> first;
    detail::pose_finder{bag, detail::contents_of(bag).flat_free_cells, shape, allowed, tag}.for_each(
        [&](pose at) {
            first = at;
            return false;
        });
    return first;
}

/// A random pose in which `shape` fits, or none when there is none. Each set of cells that the shape could
/// cover is as likely as any other. Zones judge `tag`, as in `place`. It allocates nothing.
template <class Rng>
std::optional<pose> random_free_pose(const inventory& bag, const polyomino& shape, Rng&& source,
                                     motion allowed = motion::rotate, std::uint32_t tag = 0) {
    const detail::pose_finder poses{bag, detail::contents_of(bag).flat_free_cells, shape, allowed, tag};
    std::optional<pose> chosen = poses.guess(source);
    if (!chosen) {
        // The nth pose replaces the choice one time in n, which leaves each as likely.
        int count = 0;
        poses.for_each([&](pose at) {
            if (source.below(++count) == 0) {
                chosen = at;
            }
            return true;
        });
    }
    return chosen;
}

struct fill_options {
    int max_items = unlimited; ///< The most items to add.
    seedmason::motion motion = seedmason::motion::rotate;
};

/// Adds items until no shape fits, `how.max_items` are added or the inventory is at its limit; returns their
/// ids.
///
/// Each is a uniform choice among the shapes that still fit, in a uniform free pose. Its tag is its index in
/// `shapes`. Fails with `errc::invalid_argument` for options that make no sense, and otherwise as `apply`
/// does.
template <class Rng>
result<std::vector<item_id>> fill_randomly(inventory& bag, const std::vector<polyomino>& shapes, Rng&& source,
                                           const fill_options& how = {}) {
    detail::audit options;
    options.number("max_items", how.max_items, at_least(0));
    detail::audit_motion(options, how.motion);
    if (!options.passed()) {
        return options.verdict().error();
    }
    std::vector<detail::loot_shape> loot(shapes.size());
    for (std::uint32_t tag = 0; tag < shapes.size(); ++tag) {
        loot[tag].tag = tag;
    }
    const int most = detail::lesser(how.max_items, inventory::max_items - detail::size_of(bag.items()));
    detail::flat_mask free = detail::contents_of(bag).flat_free_cells;
    std::vector<edit> edits;
    while (!loot.empty() && detail::size_of(edits) < most) {
        detail::loot_shape& next = source.pick(loot);
        const polyomino& shape = shapes[next.tag];
        if (const auto at = next.draw({bag, free, shape, how.motion, next.tag}, source)) {
            detail::mark_cells(free, shape, *at, false);
            edits.push_back(edit::place(shape, *at, next.tag));
        } else {
            std::swap(next, loot.back());
            loot.pop_back();
        }
    }
    return bag.apply(edits);
}

} // namespace seedmason
