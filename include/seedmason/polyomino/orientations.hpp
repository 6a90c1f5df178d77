#pragma once

#include "../core/span.hpp"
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

/// The one to eight distinct orientations of a shape, stored inline.
class orientation_list {
public:
    orientation_list(const polyomino& shape, motion allowed) {
        for (int index = 0; index < detail::symmetry_count(allowed); ++index) {
            const pose how = detail::symmetry(index);
            ways_[count_] = {shape.oriented(how), how.turns, how.mirrored};
            std::size_t first = 0;
            while (first < count_ && ways_[first].shape != ways_[count_].shape) {
                ++first;
            }
            count_ += first == count_ ? 1 : 0;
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

namespace detail {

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

/// The least orientation of `shape`. Two shapes share it exactly when `allowed` makes one into the other.
inline polyomino canonical(const polyomino& shape, motion allowed = motion::rotate) {
    return detail::least_orientation(shape, allowed).shape;
}

} // namespace seedmason
