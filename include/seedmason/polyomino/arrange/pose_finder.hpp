#pragma once

#include "../inventory.hpp"
#include "../orientations.hpp"

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Finds the poses in which one shape covers only cells of `free` that `bag` leaves open to its tag. It
/// is a view of its arguments.
class pose_finder {
public:
    pose_finder(const inventory& bag, const flat_mask& free, const polyomino& shape, motion allowed,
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
    std::optional<pose> draw(const pose_finder& poses, Rng& source) {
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

} // namespace seedmason::detail
