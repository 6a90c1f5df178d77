#pragma once

#include "../grid/flat_mask.hpp"
#include "pack_job.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace seedmason::detail {

/// The greedy fill: each item goes to the lowest, then leftmost, position at which it fits.
///
/// Each kind has to look at every hole, and thousands of kinds would make that cost outgrow the job. So only
/// the smallest do. Each of the others first tries the rows that are being filled, and pays steps to look
/// elsewhere.
class first_fit {
public:
    /// Fills the cells that `packed` leaves free. All three outlive it.
    first_fit(const pack_job& job, packing& packed, step_budget& steps)
        : job_{job}, packed_{packed}, steps_{steps}, free_{job.region()},
          zones_(job.zones().begin(), job.zones().end()), first_places_(job.list().kinds.size()) {
        for (std::size_t index = 0; index < packed.poses.size(); ++index) {
            if (packed.poses[index]) {
                mark_cells(free_, job.items()[index].shape, *packed.poses[index], false);
            }
        }
    }

    /// Makes sure that `item` is in the packing. False when it finds no place.
    bool add(int item) {
        const kind_member& member = job_.member(item);
        std::optional<pose>& at = packed_.poses[to_size(member.index)];
        if (!at && (at = find(item))) {
            mark_cells(free_, job_.shape_of(item), *at, false);
            packed_.value += member.value;
            top_row_ = greater(top_row_, at->position.y);
        }
        return at.has_value();
    }

    /// Whether it is proved that `item` has no place.
    bool fits_nowhere(int item) {
        return !find(item) && first_places_[to_size(job_.member(item).kind)] >= free_.length();
    }

private:
    std::optional<pose> find(int item) {
        // Cells are only ever taken, so a place that a kind did not fit never will be one.
        int& first = first_places_[to_size(job_.member(item).kind)];
        const polyomino& shape = job_.shape_of(item);
        if (first >= free_.length()) {
            return std::nullopt;
        }
        if (job_.tries_every_hole(item)) {
            return find_from(item, first, free_.length());
        }
        const int side = greater(shape.width(), shape.height());
        int nearby = greater(first, free_.place_of({0, top_row_ - 2}));
        std::optional<pose> found = find_from(item, nearby, free_.place_of({0, top_row_ + side + 1}));
        if (!found && steps_.left() > 0) {
            const int start = first;
            found = find_from(item, first, free_.length());
            steps_.spend(std::int64_t{(first - start) / 64} * (2 + shape.size() / 16));
            top_row_ = found ? found->position.y : top_row_;
        }
        return found;
    }

    /// Looks from `place` to about `end`, and leaves `place` where it stopped.
    std::optional<pose> find_from(int item, int& place, int end) const {
        const int zone = job_.kind_of(item).zone;
        const polyomino& shape = job_.shape_of(item);
        const distinct_ways ways{shape, job_.kind_of(item).allowed};
        std::optional<pose> found;
        int best = lesser(end, free_.length());
        for (; place < best; place += found ? 0 : 256) {
            for (int way = 0; way < ways.size(); ++way) {
                const fit_finder finder{free_, shape, ways.at(way),
                                        zone != no_zone ? &zones_[to_size(zone)] : nullptr};
                for (int first = place; first < lesser(place + 256, best); first += 64) {
                    if (const std::uint64_t places = finder.fits_from(first, low_bits(best - first))) {
                        best = first + lowest_bit(places);
                        found = ways.at(way, free_.cell_at(best));
                    }
                }
            }
            place = found ? best : place;
        }
        return found;
    }

    const pack_job& job_;
    packing& packed_;
    step_budget& steps_;
    flat_mask free_;
    std::vector<flat_mask> zones_;
    std::vector<int> first_places_; ///< By kind.
    int top_row_ = 0; ///< Of the highest item, since the fill last had to move on to other rows.
};

} // namespace seedmason::detail
