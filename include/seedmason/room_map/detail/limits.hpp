#pragma once

namespace seedmason::detail {

inline constexpr int max_map_layers = 100'000;
inline constexpr int max_layer_rooms = 256;
inline constexpr int max_map_rooms = 4'000'000;
inline constexpr int max_room_kinds = 32;

} // namespace seedmason::detail
