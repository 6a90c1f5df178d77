#pragma once

namespace seedmason {

/// A cell or an offset. x goes right, y goes up, and (0, 0) is bottom left.
struct point {
    int x = 0;
    int y = 0;

    friend constexpr point operator+(point a, point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr point operator-(point a, point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr bool operator==(point a, point b) { return a.x == b.x && a.y == b.y; }
    friend constexpr bool operator!=(point a, point b) { return !(a == b); }
};

} // namespace seedmason
