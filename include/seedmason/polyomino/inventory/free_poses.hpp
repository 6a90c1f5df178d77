#pragma once

#include "../inventory.hpp"
#include "../orientations.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace seedmason {

/// The lowest, then leftmost, pose in which `shape` fits, or none. It is turned only if it fits nowhere as
/// drawn, and mirrored only if no turn helps.
inline std::optional<pose> first_free_pose(const inventory& bag, const polyomino& shape,
                                           motion allowed = motion::rotate) {
    for (int index = 0; index < detail::symmetry_count(allowed); ++index) {
        const pose how = detail::symmetry(index);
        if (const auto spot = detail::first_spot(bag.free_cells(), shape.oriented(how))) {
            return pose{*spot, how.turns, how.mirrored};
        }
    }
    return std::nullopt;
}

namespace detail {

/// Tries uniform poses until one fits, so each that fits is as likely. Gives up at about the cost of a scan.
template <class Rng>
std::optional<pose> guess_free_pose(const cell_mask& free, const orientation_list& ways, Rng& source) {
    const int tries = free.rows() * free.words_per_row() / 2;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const auto [way, x, y] = source.below_each(size_of(ways), free.columns(), free.rows());
        if (is_spot(free, ways[way].shape, {x, y})) {
            return ways[way].at({x, y});
        }
    }
    return std::nullopt;
}

/// Draws uniform free poses for one shape while a bag only gets fuller.
///
/// Once guessing fails it lists the poses that are left, so the grid is scanned once however many are drawn.
class free_pose_source {
public:
    template <class Rng>
    std::optional<pose> draw(const cell_mask& free, const polyomino& shape, motion allowed, Rng& source) {
        const orientation_list ways{shape, allowed};
        if (!listed_) {
            if (const auto guess = guess_free_pose(free, ways, source)) {
                return guess;
            }
            list_spots(free, ways);
        }
        while (!spots_.empty()) {
            const listed_spot spot = take_at_random(spots_, source);
            if (is_spot(free, ways[spot.way].shape, spot.position)) {
                return ways[spot.way].at(spot.position);
            }
        }
        return std::nullopt;
    }

private:
    struct listed_spot {
        int way;
        point position;
    };

    template <class Rng>
    static listed_spot take_at_random(std::vector<listed_spot>& spots, Rng& source) {
        std::swap(source.pick(spots), spots.back());
        const listed_spot spot = spots.back();
        spots.pop_back();
        return spot;
    }

    void list_spots(const cell_mask& free, const orientation_list& ways) {
        for (int way = 0; way < size_of(ways); ++way) {
            for_each_spot(free, ways[way].shape, [&](point spot) { spots_.push_back({way, spot}); });
        }
        listed_ = true;
    }

    bool listed_ = false;
    std::vector<listed_spot> spots_;
};

} // namespace detail

/// A random pose in which `shape` fits, or none when there is none. Each set of cells that the shape could
/// cover is as likely as any other. It allocates nothing.
template <class Rng>
std::optional<pose> random_free_pose(const inventory& bag, const polyomino& shape, Rng&& source,
                                     motion allowed = motion::rotate) {
    const orientation_list ways{shape, allowed};
    if (const auto guess = detail::guess_free_pose(bag.free_cells(), ways, source)) {
        return guess;
    }
    // The nth spot replaces the choice one time in n, which leaves each as likely.
    std::optional<pose> chosen;
    int count = 0;
    for (const orientation& way : ways) {
        detail::for_each_spot(bag.free_cells(), way.shape, [&](point spot) {
            if (source.below(++count) == 0) {
                chosen = way.at(spot);
            }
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
/// `shapes`. Fails with `errc::invalid_argument` for a negative `max_items`, and otherwise as `apply` does.
template <class Rng>
result<std::vector<item_id>> fill_randomly(inventory& bag, const std::vector<polyomino>& shapes, Rng&& source,
                                           const fill_options& how = {}) {
    if (how.max_items < 0) {
        return detail::fail(errc::invalid_argument, "max_items is ", how.max_items, "; make it 0 or more");
    }
    struct candidate {
        std::uint32_t tag;
        detail::free_pose_source poses;
    };
    std::vector<candidate> candidates(shapes.size());
    for (std::uint32_t tag = 0; tag < shapes.size(); ++tag) {
        candidates[tag].tag = tag;
    }

    const int most = detail::lesser(how.max_items, inventory::max_items - detail::size_of(bag.items()));
    cell_mask free = bag.free_cells();
    std::vector<edit> edits;
    while (!candidates.empty() && detail::size_of(edits) < most) {
        candidate& next = source.pick(candidates);
        if (const auto at = next.poses.draw(free, shapes[next.tag], how.motion, source)) {
            detail::mark_cells(free, shapes[next.tag], *at, false);
            edits.push_back(edit::place(shapes[next.tag], *at, next.tag));
        } else {
            std::swap(next, candidates.back());
            candidates.pop_back();
        }
    }
    return bag.apply(edits);
}

} // namespace seedmason
