#pragma once

#include "shape.hpp"

#include <array>
#include <cstddef>

namespace seedmason {

/// One way that a shape can lie, and the turns and mirroring that give it.
struct orientation {
    polyomino shape;
    int turns = 0;
    bool mirrored = false;

    /// The pose that puts the original shape this way up at `position`.
    pose at(point position) const { return {position, turns, mirrored}; }
};

namespace detail {

/// Whether mirroring and turning as `how` says leaves `shape` as it was.
inline bool is_symmetry_of(const polyomino& shape, pose how) {
    if (lies_sideways(how) && shape.width() != shape.height()) {
        return false;
    }
    for (const point cell : shape.cells()) {
        if (!shape.contains(orient_cell(cell, shape.width(), shape.height(), how))) {
            return false;
        }
    }
    return true;
}

/// After how many quarter turns `shape` looks the same: 1, 2 or 4.
inline int distinct_turns(const polyomino& shape) {
    if (!is_symmetry_of(shape, symmetry(2))) {
        return 4;
    }
    return is_symmetry_of(shape, symmetry(1)) ? 1 : 2;
}

/// Whether some turn of its mirror image gives `shape` back.
inline bool is_own_mirror_image(const polyomino& shape) {
    for (int turns = 0; turns < 4; ++turns) {
        if (is_symmetry_of(shape, {{}, turns, true})) {
            return true;
        }
    }
    return false;
}

/// The mirrors and turns that give each orientation of a shape once: its distinct turns, and the same again
/// for its mirror image, unless that is one of them.
class distinct_ways {
public:
    distinct_ways(const polyomino& shape, motion allowed)
        : turns_{allowed == motion::translate ? 1 : distinct_turns(shape)},
          count_{allowed == motion::rotate_and_mirror && !is_own_mirror_image(shape) ? 2 * turns_ : turns_} {}

    int size() const { return count_; }

    pose at(int way, point position = {}) const {
        return {position, way < turns_ ? way : way - turns_, way >= turns_};
    }

private:
    int turns_;
    int count_;
};

/// The least orientation of `shape`.
inline orientation least_orientation(const polyomino& shape, motion allowed) {
    orientation least{shape};
    for (int index = 1; index < symmetry_count(allowed); ++index) {
        const pose how = symmetry(index);
        if (shape.extent(how).y <= least.shape.height()) {
            if (const polyomino image = shape.oriented(how); image < least.shape) {
                least = {image, how.turns, how.mirrored};
            }
        }
    }
    return least;
}

} // namespace detail

/// The one to eight distinct orientations of a shape, stored inline.
class orientation_list {
public:
    orientation_list(const polyomino& shape, motion allowed) {
        const detail::distinct_ways ways{shape, allowed};
        for (int way = 0; way < ways.size(); ++way) {
            const pose how = ways.at(way);
            ways_[count_++] = {shape.oriented(how), how.turns, how.mirrored};
        }
    }

    std::size_t size() const { return count_; }

    const orientation* begin() const& { return ways_.data(); }
    const orientation* end() const& { return ways_.data() + count_; }
    void begin() const&& = delete;
    void end() const&& = delete;

    template <class Index>
    const orientation& operator[](Index index) const& {
        return span<const orientation>{ways_.data(), count_}[index];
    }
    template <class Index>
    orientation operator[](Index index) const&& {
        return (*this)[index];
    }

private:
    std::array<orientation, 8> ways_;
    std::size_t count_ = 0;
};

/// The distinct ways that `shape` can lie. The shape as drawn comes first, and mirror images last.
inline orientation_list orientations(const polyomino& shape, motion allowed = motion::rotate) {
    return {shape, allowed};
}

/// The least orientation of `shape`. Two shapes share it exactly when `allowed` makes one into the other.
inline polyomino canonical(const polyomino& shape, motion allowed = motion::rotate) {
    return detail::least_orientation(shape, allowed).shape;
}

} // namespace seedmason
