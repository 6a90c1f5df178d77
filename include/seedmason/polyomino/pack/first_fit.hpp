#pragma once

#include "pack_job.hpp"

#include <cstdint>
#include <optional>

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
        : job_{job}, packed_{packed}, steps_{steps}, free_{job.region}, first_bit_indices_(job.kinds.size()) {
        for (std::size_t index = 0; index < packed.poses.size(); ++index) {
            if (packed.poses[index]) {
                mark_cells(free_, job.items[index].shape, *packed.poses[index], false);
            }
        }
        for (int cells = 0; large_kinds_ > 0; --large_kinds_) {
            cells += job.kinds[large_kinds_ - 1].area();
            if (cells > most_small_kind_cells) {
                break;
            }
        }
    }

    /// Makes sure that `item` is in the packing. False when it does not fit.
    bool add(int item) {
        std::optional<pose>& at = packed_.poses[to_size(job_.members[item].index)];
        if (!at && (at = find(item))) {
            mark_cells(free_, job_.shape_of(item), *at, false);
            packed_.value += job_.value_of(item);
            top_row_ = greater(top_row_, at->position.y);
        }
        return at.has_value();
    }

    /// Whether it is proved that `item` fits nowhere.
    bool fits_nowhere(int item) {
        return !find(item) && first_bit_indices_[job_.members[item].kind] >= free_.length();
    }

private:
    /// The last kinds, which are the smallest, try every hole while they have so few cells between them.
    static constexpr int most_small_kind_cells = 2048;

    std::optional<pose> find(int item) {
        const int kind = job_.members[item].kind;
        int& first = first_bit_indices_[kind];
        if (first >= free_.length()) {
            return std::nullopt;
        }
        if (kind >= large_kinds_) {
            return find_from(item, first, free_.length());
        }
        const polyomino& shape = job_.shape_of(item);
        const int side = greater(shape.width(), shape.height());
        int nearby = greater(first, free_.bit_index_of({0, top_row_ - 2}));
        std::optional<pose> found = find_from(item, nearby, free_.bit_index_of({0, top_row_ + side + 1}));
        if (!found && steps_.left() > 0) {
            const int start = first;
            found = find_from(item, first, free_.length());
            steps_.spend(std::int64_t{(first - start) / 64} * (2 + shape.size() / 16));
            top_row_ = found ? found->position.y : top_row_;
        }
        return found;
    }

    /// Looks from `bit_index` to `end`, 256 bits at a time, and leaves `bit_index` where it stopped.
    std::optional<pose> find_from(int item, int& bit_index, int end) const {
        const piece_kind& kind = job_.kind_of(item);
        const flat_mask* mask = kind.allowed_mask != no_mask ? &job_.flat_masks[kind.allowed_mask] : nullptr;
        const distinct_ways ways{job_.shape_of(item), kind.allowed};
        end = lesser(end, free_.length());
        std::optional<pose> found;
        while (!found && bit_index < end) {
            int best = bit_index + 256;
            for (int way = 0; way < ways.size(); ++way) {
                const fit_finder finder{free_, job_.shape_of(item), ways.at(way), mask};
                for (int first = bit_index; first < lesser(best, end); first += 64) {
                    if (const std::uint64_t fits =
                            finder.fits_from(first, low_bits(lesser(best, end) - first))) {
                        best = first + lowest_bit(fits);
                        found = ways.at(way, free_.cell_at(best));
                    }
                }
            }
            bit_index = best;
        }
        return found;
    }

    const pack_job& job_;
    packing& packed_;
    step_budget& steps_;
    flat_mask free_;
    /// By kind. Cells are only ever taken, so it will fit at no earlier one.
    int_indexed<int> first_bit_indices_;
    int large_kinds_ = size_of(job_.kinds);
    int top_row_ = 0; ///< Of the highest item, since the fill last had to move on to other rows.
};

} // namespace seedmason::detail
