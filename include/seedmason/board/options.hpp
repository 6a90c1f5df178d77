#pragma once

#include "../core/bits.hpp"
#include "../core/cell_mask.hpp"
#include "../core/numbers.hpp"
#include "../core/point.hpp"
#include "../core/range.hpp"
#include "../core/regions.hpp"

#include <optional>
#include <string>
#include <vector>

namespace seedmason {

/// One kind of object, and the rules for placing it.
struct object_kind {
    std::string name{};

    /// How many a board has, drawn uniformly.
    range count{1};

    /// Whether the object stops walking, as a wall does.
    bool blocks = false;

    /// How many looks the kind has.
    int variants = 1;

    /// A weight for each variant. When empty, all are equally likely.
    std::vector<int> variant_weights{};

    /// When set, replaces `count`: a share, 0 to 1, of the cells where objects may stand, less one each for a
    /// random start and a chosen exit.
    std::optional<double> density{};

    /// The least number of steps from the start to each object, on the finished board.
    int min_steps = 0;

    /// The least distance between two objects of this kind: the larger of |dx| and |dy|, through walls.
    int spacing = 0;

    /// Place as many as fit, up to the count, instead of failing.
    bool best_effort = false;
};

enum class exit_place { far_corner, given_cell, farthest, at_least };

/// Where the exit goes. Make one with the functions below: `level.exit = exit_rule::farthest();`
struct exit_rule {
    exit_place place = exit_place::far_corner;
    point cell{};  ///< For `given_cell`.
    int steps = 1; ///< For `at_least`.

    /// At (columns - 1, rows - 1).
    static constexpr exit_rule far_corner() { return {}; }

    static constexpr exit_rule at(point where) { return {exit_place::given_cell, where}; }

    /// On a cell as many steps from the start as any, on the finished board.
    static constexpr exit_rule farthest() { return {exit_place::farthest}; }

    /// On a random cell at least so many steps from the start, on the finished board.
    static constexpr exit_rule at_least(int least_steps) { return {exit_place::at_least, {}, least_steps}; }
};

namespace detail {

inline std::vector<object_kind> classic_object_kinds(int level) {
    const int enemies = highest_bit(to_size(greater(level, 1)));
    return {{"wall", {5, 9}, true, 8}, {"food", {1, 5}, false, 2}, {"enemy", {enemies}, false, 2}};
}

} // namespace detail

/// What a board is made of. The defaults are level 2 of the classic recipe.
struct board_options {
    static constexpr int max_kinds = 255;

    /// The playable area. An outer wall surrounds it, at -1 and at `columns` or `rows`.
    int columns = 8;
    int rows = 8;

    /// How many rings at the edge of the playable area hold no object. With 0, walls force detours.
    int margin = 1;

    std::vector<object_kind> kinds = detail::classic_object_kinds(2);

    /// Your own floor, such as a cave. When set, its size replaces `columns` and `rows`.
    std::optional<cell_mask> floor{};

    /// Cells that hold no object. A random start or exit avoids them, unless no other cell will do.
    std::vector<point> keep_clear{};

    movement moves = movement::four_way;

    /// With `std::nullopt`, a random cell of the floor's largest region.
    std::optional<point> start = point{0, 0};

    exit_rule exit{};

    /// How many looks a floor tile has, and a tile of the outer wall or of rock.
    int floor_variants = 8;
    int wall_variants = 3;
};

/// The classic 8 x 8 board: 5 to 9 walls, 1 to 5 food and floor(log2(`level`)) enemies, none under level 2.
inline board_options classic_board_options(int level) {
    return {8, 8, 1, detail::classic_object_kinds(level)};
}

} // namespace seedmason
