#pragma once

#include "../../core/cell_mask.hpp"
#include "../shape.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// The inverse of `symmetry`.
inline int symmetry_index(pose how) {
    return quarter_turns(how.turns) + (how.mirrored ? 4 : 0);
}

/// A line of bits that can be read and flipped 64 at a time, from any place up to its length.
class bit_line {
public:
    bit_line() = default;
    explicit bit_line(int length) : words_(to_size(length / 64 + 2)) {}

    bool test(int at) const { return ((words_[to_size(at) / 64] >> (at & 63)) & 1U) != 0; }

    // Two shifts stand for one of 64 - offset, which would be undefined at an offset of 0.
    std::uint64_t read(int at) const {
        const std::uint64_t* pair = &words_[to_size(at) / 64];
        return (pair[0] >> (at & 63)) | (pair[1] << 1 << (63 - (at & 63)));
    }

    void flip(int at, std::uint64_t bits) {
        std::uint64_t* pair = &words_[to_size(at) / 64];
        pair[0] ^= bits << (at & 63);
        pair[1] ^= bits >> 1 >> (63 - (at & 63));
    }

private:
    std::vector<std::uint64_t> words_;
};

/// The region as the search sees it: cropped, turned to the best view, and numbered row by row.
///
/// Dead ends show soonest when rows are short and the ragged end of the region comes first.
class scan_grid {
public:
    scan_grid() = default;

    /// The `zones` lie within the region, and outlive the grid.
    explicit scan_grid(const cell_mask& region, span<const cell_mask> zones = {})
        : zones_{zones}, usable_{region.count()} {
        cell_bounds box;
        region.for_each_cell([&](point cell) { box.add(cell); });
        if (usable_ == 0) {
            return;
        }
        corner_ = box.corner();
        const point crop{static_cast<int>(box.width()), static_cast<int>(box.height())};
        choose_view(crop, towards_open_end(region));
        blocked_ = outside(region);
    }

    /// The same region after a half turn, so that its cells come in the opposite order.
    scan_grid reversed() const {
        scan_grid turned = *this;
        turned.view_ = compose(view_, symmetry(2));
        for (int cell = 0; cell < cells(); ++cell) {
            turned.blocked_.flip(cell, blocked_.test(cell) != blocked_.test(cells() - 1 - cell) ? 1 : 0);
        }
        return turned;
    }

    int width() const { return sides_.x; }
    int height() const { return sides_.y; }
    point sides() const { return sides_; }
    int cells() const { return sides_.x * sides_.y; }
    int usable_cells() const { return usable_; }
    int cell_at(point place) const { return place.y * sides_.x + place.x; }
    point place_of(int cell) const { return {cell % sides_.x, cell / sides_.x}; }

    /// Set for each unusable cell. Cell number `cells()` is clear, so a hunt for a free cell always ends.
    const bit_line& blocked() const { return blocked_; }

    /// Set for each cell that is not in a zone.
    bit_line outside_zone(int zone) const { return outside(zones_[zone]); }

    /// Turns the region, and each shape with it, into this grid.
    pose view() const { return view_; }

    /// What a mirror and turns, as seen in this grid, come to in the region.
    pose to_region(pose how) const { return compose(compose(view_, how), undoing(view_)); }

    /// Where the bottom left of a box of this grid lies in the region.
    point to_region(point corner, point box) const {
        return corner_ + orient_box(corner, box, sides_, undoing(view_));
    }

private:
    bit_line outside(const cell_mask& part) const {
        bit_line line{cells()};
        for (int cell = 0; cell < cells(); cell += 64) {
            line.flip(cell, low_bits(cells() - cell));
        }
        const point crop = lies_sideways(view_) ? point{sides_.y, sides_.x} : sides_;
        part.for_each_cell(
            [&](point cell) { line.flip(cell_at(orient_cell(cell - corner_, crop.x, crop.y, view_)), 1); });
        return line;
    }

    /// From the centre of the cells to their centre when each weighs as much as it has neighbours, scaled up.
    wide_point towards_open_end(const cell_mask& region) const {
        wide_point plain{0, 0};
        wide_point weighted{0, 0};
        std::int64_t weight = 0;
        region.for_each_cell([&](point cell) {
            const std::int64_t right = region.test(cell + point{1, 0}) ? 1 : 0;
            const std::int64_t above = region.test(cell + point{0, 1}) ? 1 : 0;
            const std::int64_t ends = 2 * (right + above);
            plain = {plain.x + cell.x, plain.y + cell.y};
            weighted = {weighted.x + ends * cell.x + right, weighted.y + ends * cell.y + above};
            weight += ends;
        });
        return {weighted.x * usable_ - plain.x * weight, weighted.y * usable_ - plain.y * weight};
    }

    /// Of the views with short rows, takes the one in which `lean` points most to the top, then to the right.
    void choose_view(point crop, wide_point lean) {
        wide_point best{INT64_MIN, INT64_MIN};
        for (int index = 0; index < 8; ++index) {
            const pose how = symmetry(index);
            const point sides = lies_sideways(how) ? point{crop.y, crop.x} : crop;
            const wide_point seen = orient_cell(lean, 1, 1, how);
            if (sides.x <= sides.y && (seen.y != best.y ? seen.y > best.y : seen.x > best.x)) {
                best = seen;
                view_ = how;
                sides_ = sides;
            }
        }
    }

    span<const cell_mask> zones_;
    point corner_;
    point sides_{1, 0};
    pose view_;
    int usable_ = 0;
    bit_line blocked_;
};

} // namespace seedmason::detail
