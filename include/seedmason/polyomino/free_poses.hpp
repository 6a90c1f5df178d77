#pragma once

#include "inventory.hpp"
#include "orientations.hpp"

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace seedmason {
namespace detail {

/// The poses, each by a number, in which one shape covers only cells of `free` that the zones of `bag` leave
/// open to its tag. It is a view of its arguments.
class free_poses {
public:
    static constexpr int none = -1;

    free_poses(const inventory& bag, const flat_mask& free, const polyomino& shape, motion allowed,
               std::optional<std::uint32_t> tag)
        : bag_{bag}, free_{free}, shape_{shape}, ways_{shape, allowed}, tag_{tag} {}

    std::optional<pose> pose_of(int number) const {
        if (number == none) {
            return std::nullopt;
        }
        return ways_.at(number % most_ways, free_.cell_at(number / most_ways));
    }

    bool is_free(int number) const {
        return finder(number % most_ways).fits_at(number / most_ways) && suits_zones(number);
    }

    /// Tries uniform poses until one fits, so each that fits is as likely. Gives up at about the cost of a
    /// scan.
    template <class Rng>
    int guess(Rng& source) const {
        for (int tries = free_.length() / 128; tries > 0; --tries) {
            const auto [way, place] = source.below_each(ways_.size(), free_.length());
            if (const int number = place * most_ways + way; is_free(number)) {
                return number;
            }
        }
        return none;
    }

    /// Calls `visit(number)` for each free pose, unturned ones first, until it returns false.
    template <class Visitor>
    void for_each(Visitor visit) const {
        bool goes_on = true;
        for (int way = 0; goes_on && way < ways_.size(); ++way) {
            goes_on = finder(way).visit_fits([&](int place) {
                const int number = place * most_ways + way;
                return !suits_zones(number) || visit(number);
            });
        }
    }

private:
    static constexpr int most_ways = 8;

    fit_finder finder(int way) const { return {free_, shape_, ways_.at(way)}; }

    bool suits_zones(int number) const {
        return bag_.zones().empty() || bag_.can_place(shape_, *pose_of(number), no_id, tag_);
    }

    const inventory& bag_;
    const flat_mask& free_;
    const polyomino& shape_;
    distinct_ways ways_;
    std::optional<std::uint32_t> tag_;
};

/// Draws uniform free poses for one shape while a bag only gets fuller.
///
/// Once guessing fails it lists the poses that are left, so the grid is scanned once however many are drawn.
class free_pose_source {
public:
    template <class Rng>
    std::optional<pose> draw(const free_poses& poses, Rng& source) {
        if (!listed_) {
            if (const int number = poses.guess(source); number != free_poses::none) {
                return poses.pose_of(number);
            }
            poses.for_each([&](int number) {
                untried_.push_back(number);
                return true;
            });
            listed_ = true;
        }
        while (!untried_.empty()) {
            const int number = std::exchange(source.pick(untried_), int{untried_.back()});
            untried_.pop_back();
            if (poses.is_free(number)) {
                return poses.pose_of(number);
            }
        }
        return std::nullopt;
    }

private:
    bool listed_ = false;
    std::vector<int> untried_;
};

} // namespace detail

/// The lowest, then leftmost, pose in which `shape` fits, or none. It is turned only if it fits nowhere as
/// drawn, and mirrored only if no turn helps. With no `tag`, it stays out of every zone.
inline std::optional<pose> first_free_pose(const inventory& bag, const polyomino& shape,
                                           motion allowed = motion::rotate,
                                           std::optional<std::uint32_t> tag = {}) {
    const detail::free_poses poses{bag, detail::contents_of(bag).flat_free_cells, shape, allowed, tag};
    int first = detail::free_poses::none;
    poses.for_each([&](int number) {
        first = number;
        return false;
    });
    return poses.pose_of(first);
}

/// A random pose in which `shape` fits, or none when there is none. Each set of cells that the shape could
/// cover is as likely as any other. With no `tag`, it stays out of every zone. It allocates nothing.
template <class Rng>
std::optional<pose> random_free_pose(const inventory& bag, const polyomino& shape, Rng&& source,
                                     motion allowed = motion::rotate, std::optional<std::uint32_t> tag = {}) {
    const detail::free_poses poses{bag, detail::contents_of(bag).flat_free_cells, shape, allowed, tag};
    int chosen = poses.guess(source);
    if (chosen == detail::free_poses::none) {
        // The nth pose replaces the choice one time in n, which leaves each as likely.
        int count = 0;
        poses.for_each([&](int number) {
            chosen = source.below(++count) == 0 ? number : chosen;
            return true;
        });
    }
    return poses.pose_of(chosen);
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
    struct candidate {
        std::uint32_t tag;
        detail::free_pose_source poses;
    };
    std::vector<candidate> candidates(shapes.size());
    for (std::uint32_t tag = 0; tag < shapes.size(); ++tag) {
        candidates[tag].tag = tag;
    }

    const int most = detail::lesser(how.max_items, inventory::max_items - detail::size_of(bag.items()));
    detail::flat_mask free = detail::contents_of(bag).flat_free_cells;
    std::vector<edit> edits;
    while (!candidates.empty() && detail::size_of(edits) < most) {
        candidate& next = source.pick(candidates);
        if (const auto at = next.poses.draw({bag, free, shapes[next.tag], how.motion, next.tag}, source)) {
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
