#pragma once

#include "../core/bits.hpp"
#include "../core/cell_mask.hpp"
#include "../core/names.hpp"
#include "../core/numbers.hpp"
#include "../core/point.hpp"
#include "../core/range.hpp"
#include "../core/regions.hpp"
#include "cave.hpp"
#include "dungeon.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason {

/// A sort of floor cell. It is judged on the board's `floor()`, so objects do not count as walls.
enum class spot {
    anywhere,
    beside_wall, ///< Under four floor cells share an edge with it.
    dead_end,    ///< Exactly one does.
    corridor,    ///< Exactly two do, and they are opposite.
    open,        ///< All eight cells round it are floor.
    room,        ///< It lies in a 2 x 2 square of floor.
    doorway,     ///< A corridor cell that shares an edge with a room cell.
    room_wall,   ///< A room cell with three rock cells in a row along one side: no pillar, and no doorway.
};

/// Another kind, by its name, and a distance from it: `{"chest", 4}`.
struct kind_distance {
    std::string kind{};
    int distance = 1;
};

/// One kind of object, and the rules for placing it.
struct object_kind {
    static constexpr int max_footprint_side = 64;
    static constexpr int max_group_cells = 65536;

    /// Unique among the kinds, unless it is empty.
    std::string name{};

    /// How many objects a board has, or how many groups. It is drawn uniformly.
    range count{1};

    /// Whether the object stops walking, as a wall does.
    bool blocks = false;

    /// How many looks the kind has.
    int variants = 1;

    /// A weight for each variant. When empty, all are equally likely.
    std::vector<int> variant_weights{};

    /// When set, replaces `count`: the share, 0 to 1, that the kind covers of the cells where objects may
    /// stand, less one each for a random start and a chosen exit.
    std::optional<double> density{};

    /// The least number of steps from the start to each object, on the finished board.
    int min_steps = 0;

    /// The least distance between two objects of this kind, or two of its groups: the larger of |dx| and
    /// |dy|, through walls.
    int spacing = 0;

    /// Place as many as fit, up to the count, instead of failing.
    bool best_effort = false;

    /// The sort of cell that each object stands on.
    spot where = spot::anywhere;

    /// A mask as large as the board. Every object stays within it.
    std::optional<cell_mask> area{};

    /// Each object is within so many steps, over the floor, of some object of each of these kinds.
    std::vector<kind_distance> close_to{};

    /// Each object is at least so far from every object of these kinds, measured as `spacing` is.
    std::vector<kind_distance> away_from{};

    /// How many objects each group has, drawn uniformly. They join edge to edge, and groups never touch.
    range group{1};

    /// The cells that one object covers, joined edge to edge. Its `position` is the mask's bottom left.
    std::optional<cell_mask> footprint{};

    /// For a blocker: the player can stand at an edge of each one.
    bool approachable = false;

    /// For a walkable kind: no free cell needs a step on one.
    bool avoidable = false;

    /// The name of a key's kind, which makes this kind a door. Each door cuts off part of the level, and no
    /// order of opening them strands the player.
    std::string opened_by{};

    /// For a door: with this kind's doors shut, the exit cannot be reached.
    bool guards_exit = false;
};

enum class exit_place { far_corner, given_cell, farthest, at_least };

/// Where the exit goes. Make one with the functions below: `level.exit = exit_rule::farthest();`
struct exit_rule {
    exit_place place = exit_place::far_corner;
    point cell{};  ///< For `given_cell`.
    int steps = 1; ///< For `at_least`.

    /// At (columns - 1, rows - 1), or as near as the floor allows.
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
    static constexpr int classic_side = 8;

    /// The playable area. An outer wall surrounds it, at -1 and at `columns` or `rows`.
    int columns = classic_side;
    int rows = classic_side;

    /// How many rings at the edge of the playable area hold no object. With 0, walls force detours.
    int margin = 1;

    std::vector<object_kind> kinds = detail::classic_object_kinds(2);

    /// Your own floor. When set, it replaces `columns`, `rows`, `cave` and `dungeon`.
    std::optional<cell_mask> floor{};

    /// Cells that hold no object. A random start or exit avoids them, unless no other cell will do.
    std::vector<point> keep_clear{};

    movement moves = movement::four_way;

    /// With `std::nullopt`, a random cell of the floor's largest region. Where (0, 0) is rock, it stands for
    /// the cell of that region that is nearest the corner.
    std::optional<point> start = point{0, 0};

    exit_rule exit{};

    /// How many looks a floor tile has, and a tile of the outer wall or of rock.
    int floor_variants = 8;
    int wall_variants = 3;

    /// Set one of these for each seed to carve a floor of its own. Its size replaces `columns` and `rows`.
    std::optional<cave_options> cave{};
    std::optional<dungeon_options> dungeon{};

    /// The index in `kinds` of the kind called `name`, if there is one.
    [[nodiscard]] std::optional<int> find_kind(std::string_view name) const {
        return detail::find_name(kinds, name);
    }

    /// The kind called `name`, to read or change its rules. Asserts that there is one.
    [[nodiscard]] object_kind& kind(std::string_view name) & {
        return kinds[detail::index_of_kind(kinds, name)];
    }
    [[nodiscard]] const object_kind& kind(std::string_view name) const& {
        return kinds[detail::index_of_kind(kinds, name)];
    }
    void kind(std::string_view name) const&& = delete;
};

} // namespace seedmason
