#pragma once

// Refuses options that make no sense, whatever the floor.

#include "../../core/audit.hpp"
#include "../../core/regions.hpp"
#include "../options.hpp"
#include "../paths/moves.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail::placement {

/// The columns and rows of the boards that `options` give.
inline point board_size(const board_options& options) {
    return options.floor     ? point{options.floor->columns(), options.floor->rows()}
           : options.cave    ? point{options.cave->columns, options.cave->rows}
           : options.dungeon ? point{options.dungeon->columns, options.dungeon->rows}
                             : point{options.columns, options.rows};
}

/// Whether each seed has a floor of its own.
inline bool carves_floor(const board_options& options) {
    return !options.floor && (options.cave || options.dungeon);
}

class board_audit {
public:
    explicit board_audit(const board_options& options) : options_{options}, size_{board_size(options)} {}

    result<void> run() {
        audit_frame();
        audit_start_and_exit();
        checks_.each("kinds", "kind", options_.kinds, board_options::max_kinds,
                     [&](const object_kind& kind, std::size_t index) {
                         audit_numbers(kind, index);
                         audit_shape(kind);
                         audit_distances("close_to", kind, kind.close_to, 1);
                         audit_distances("away_from", kind, kind.away_from, 2);
                         audit_lock(kind);
                     });
        return checks_.verdict();
    }

private:
    template <class... Parts>
    void require(bool holds, std::string_view option, const Parts&... parts) {
        checks_.require(holds, errc::invalid_argument, option, parts...);
    }

    void audit_frame() {
        if (options_.floor) {
            require(size_.x > 0 && size_.y > 0, "floor", "floor has no cells; draw one, or leave it out");
        } else if (carves_floor(options_)) {
            require(!options_.cave || !options_.dungeon, "cave", "cave and dungeon are both set; keep one");
            audit_unused_side("columns", options_.columns, size_.x);
            audit_unused_side("rows", options_.rows, size_.y);
        } else {
            checks_.number("columns", size_.x, {1, cell_mask::max_side});
            checks_.number("rows", size_.y, {1, cell_mask::max_side});
        }
        checks_.number("margin", options_.margin, at_least(0));
        checks_.number("floor_variants", options_.floor_variants, at_least(1));
        checks_.number("wall_variants", options_.wall_variants, at_least(1));
        audit_movement(checks_, options_.moves);
        checks_.each("keep_clear", "cell of keep_clear", options_.keep_clear, unlimited,
                     [&](point cell, std::size_t /*index*/) { audit_cell("", cell); });
    }

    /// Whoever changes the side of a board that carves its floor expects that to count.
    void audit_unused_side(std::string_view side, int given, int carved) {
        const char* carver = options_.cave ? "cave" : "dungeon";
        require(given == board_options::classic_side || given == 0 || given == carved, side, side, " is ",
                given, ", but the ", carver, " has ", carved, "; set ", carver, '.', side, " instead");
    }

    void audit_cell(std::string_view option, point cell) {
        require(cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y, option, option,
                option.empty() ? "" : " ", cell, " is outside the ", size_.x, " x ", size_.y,
                " board; choose a cell on it");
    }

    void audit_start_and_exit() {
        const exit_rule& exit = options_.exit;
        if (options_.start) {
            audit_cell("start", *options_.start);
        }
        require(exit.place >= exit_place::far_corner && exit.place <= exit_place::at_least, "exit.place",
                "exit.place is ", static_cast<int>(exit.place),
                "; use far_corner, given_cell, farthest or at_least");
        if (exit.place == exit_place::given_cell) {
            audit_cell("exit.cell", exit.cell);
            checks_.require(options_.start != exit.cell, errc::impossible, "exit.cell", "the exit is at ",
                            exit.cell, ", which is the start; choose another cell, or the farthest exit");
        } else if (exit.place == exit_place::at_least) {
            checks_.number("exit.steps", exit.steps, at_least(0));
        }
    }

    void audit_numbers(const object_kind& kind, std::size_t index) {
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            require(kind.name.empty() || kind.name != options_.kinds[earlier].name, "name",
                    "an earlier kind has the same name; rename one");
        }
        if (kind.density) {
            checks_.chance("density", *kind.density);
        } else {
            checks_.numbers("count", kind.count, at_least(0));
        }
        checks_.number("variants", kind.variants, at_least(1));
        if (!kind.variant_weights.empty()) {
            require(size_of(kind.variant_weights) == kind.variants, "variant_weights", "variant_weights has ",
                    kind.variant_weights.size(), " weights, and variants is ", kind.variants,
                    "; give one weight for each variant, or none");
            std::int64_t total = 0;
            for (const int weight : kind.variant_weights) {
                require(weight >= 0, "variant_weights", "a weight in variant_weights is ", weight,
                        "; use 0 or more");
                total += weight;
            }
            require(total > 0, "variant_weights", "variant_weights are all 0; make at least one positive");
            checks_.require(total <= UINT32_MAX, errc::too_large, "variant_weights",
                            "variant_weights add up to ", total, "; scale them down to ", UINT32_MAX,
                            " or less");
        }
        checks_.number("min_steps", kind.min_steps, at_least(0));
        checks_.number("spacing", kind.spacing, at_least(0));
        require(kind.where >= spot::anywhere && kind.where <= spot::room_wall, "where", "where is ",
                static_cast<int>(kind.where),
                "; use anywhere, beside_wall, dead_end, corridor, open, room, doorway or room_wall");
        require(!kind.approachable || kind.blocks, "approachable",
                "approachable is for blockers, since all else can be walked onto; set blocks, or drop it");
        require(!kind.avoidable || !kind.blocks, "avoidable",
                "avoidable is for what can be walked onto; drop it, or blocks");
    }

    void audit_shape(const object_kind& kind) {
        int cells = 1;
        if (const auto& area = kind.area) {
            require(point{area->columns(), area->rows()} == size_, "area", "area is ", area->columns(), " x ",
                    area->rows(), ", and the board is ", size_.x, " x ", size_.y,
                    "; make them the same size");
        }
        if (const auto& footprint = kind.footprint) {
            constexpr int side = object_kind::max_footprint_side;
            checks_.require(footprint->columns() <= side && footprint->rows() <= side, errc::too_large,
                            "footprint", "footprint is ", footprint->columns(), " x ", footprint->rows(),
                            "; the limit is ", side, " a side");
            cells = checks_.passed() ? footprint->count() : 0;
            require(cells > 0 && largest_region(*footprint) == *footprint, "footprint",
                    "footprint is not one piece; give it cells that join edge to edge");
        }
        checks_.numbers("group", kind.group, {1, object_kind::max_group_cells / greater(cells, 1)});
    }

    void audit_distances(std::string_view option, const object_kind& kind,
                         const std::vector<kind_distance>& distances, int least) {
        if (distances.empty()) {
            return;
        }
        checks_.each(option, least == 1 ? "rule of close_to" : "rule of away_from", distances,
                     board_options::max_kinds, [&](const kind_distance& other, std::size_t /*index*/) {
                         audit_name("kind", other.kind);
                         require(
                             other.kind != kind.name, "kind",
                             "it names its own kind; use group to gather a kind, or spacing to spread it");
                         checks_.number("distance", other.distance, at_least(least));
                     });
    }

    void audit_name(std::string_view option, const std::string& name) {
        require(!name.empty(), option, option, " is empty; name a kind");
        if (!options_.find_kind(name)) {
            require(false, option, no_such_kind(options_.kinds, name));
        }
    }

    void audit_lock(const object_kind& door) {
        if (door.opened_by.empty()) {
            require(!door.guards_exit, "guards_exit", "guards_exit is for doors; set opened_by, or drop it");
            return;
        }
        require(!door.blocks, "blocks", "a door blocks only until its key opens it; drop blocks");
        require(!door.avoidable, "avoidable", "a door is the only way to somewhere; drop avoidable");
        require(!door.density, "density", "doors are counted against their keys; give a count instead");
        require(door.group.high == 1, "group", "each door stands alone; drop group");
        require(!door.footprint, "footprint", "a door fills one cell; drop footprint");
        require(!door.guards_exit || (door.count.low > 0 && !door.best_effort), "guards_exit",
                "guards_exit needs a door on every board; start count at 1, and drop best_effort");
        audit_name("opened_by", door.opened_by);
        if (checks_.passed()) {
            const object_kind& key = options_.kind(door.opened_by);
            require(!key.blocks && !key.avoidable && key.opened_by.empty(), "opened_by", "its key \"",
                    key.name,
                    "\" is a blocker, avoidable or a door; name a kind that lies free to be picked up");
            require(!key.density && !key.best_effort, "opened_by", "its key \"", key.name,
                    "\" could run short; give that kind a count, with no density or best_effort");
        }
    }

    const board_options& options_;
    point size_;
    audit checks_;
};

} // namespace seedmason::detail::placement
