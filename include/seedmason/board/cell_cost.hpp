#pragma once

namespace seedmason {

/// The most that a step onto one cell may cost. The least is 1.
inline constexpr int max_cell_cost = 100;

} // namespace seedmason
