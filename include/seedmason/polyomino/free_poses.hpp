#pragma once

// Where a shape fits in an inventory as it is, and random loot.

#include "inventory.hpp"
#include "orientations.hpp"

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace seedmason {
namespace detail {

/// The poses in which one shape covers only cells of `free` that `bag` leaves open to its tag. It
/// is a view of its arguments.
class free_poses {
public:
    free_poses(const inventory& bag, const flat_mask& free, const polyomino& shape, motion allowed,
               std::uint32_t tag)
        : bag_{bag}, free_{free}, shape_{shape}, ways_{shape, allowed}, tag_{tag} {}

    bool contains(pose at) const {
        return fit_finder{free_, shape_, at}.fits_at(free_.bit_index_of(at.position)) && keeps_rules(at);
    }

    /// Tries uniform poses until one fits, so each that fits is as likely. Gives up at about the cost of a
    /// scan.
    template <class Rng>
    std::optional<pose> guess(Rng& source) const {
        for (int tries = free_.length() / 128; tries > 0; --tries) {
            const auto [way, bit_index] = source.below_each(ways_.size(), free_.length());
            if (const pose at = ways_.at(way, free_.cell_at(bit_index)); contains(at)) {
                return at;
            }
        }
        return std::nullopt;
    }

    /// Calls `visit(pose)` for each, unturned ones first, until it returns false.
    template <class Visitor>
    void for_each(Visitor visit) const {
        bool goes_on = true;
        for (int way = 0; goes_on && way < ways_.size(); ++way) {
            goes_on = fit_finder{free_, shape_, ways_.at(way)}.visit_fits([&](int bit_index) {
                const pose at = ways_.at(way, free_.cell_at(bit_index));
                return !keeps_rules(at) || visit(at);
            });
        }
    }

private:
    bool keeps_rules(pose at) const {
        return !contents_of(bag_).has_rules() || bag_.can_place(shape_, at, no_id, tag_);
    }

    const inventory& bag_;
    const flat_mask& free_;
    const polyomino& shape_;
    distinct_ways ways_;
    std::uint32_t tag_;
};

/// One shape of `fill_randomly`, for which it draws uniform free poses while the bag only gets fuller.
struct loot_shape {
    std::uint32_t tag = 0;
    std::vector<pose> untried{};
    bool is_listed = false;

    /// Once guessing fails it lists the poses that are left, so the grid is scanned once however many are
    /// drawn.
    template <class Rng>
    std::optional<pose> draw(const free_poses& poses, Rng& source) {
        if (!is_listed) {
            if (const auto at = poses.guess(source)) {
                return at;
            }
            poses.for_each([&](pose at) {
                untried.push_back(at);
                return true;
            });
            is_listed = true;
        }
        while (!untried.empty()) {
            const pose at = std::exchange(source.pick(untried), pose{untried.back()});
            untried.pop_back();
            if (poses.contains(at)) {
                return at;
            }
        }
        return std::nullopt;
    }
};

} // namespace detail

/// The lowest, then leftmost, pose in which `shape` fits, or none. It is turned only if it fits nowhere as
/// drawn, and mirrored only if no turn helps. Zones judge `tag`, as in `place`.
inline std::optional<pose> first_free_pose(const inventory& bag, const polyomino& shape,
                                           motion allowed = motion::rotate, std::uint32_t tag = 0) {
    std::optional<pose> first;
    detail::free_poses{bag, detail::contents_of(bag).flat_free_cells, shape, allowed, tag}.for_each(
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
    const detail::free_poses poses{bag, detail::contents_of(bag).flat_free_cells, shape, allowed, tag};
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
