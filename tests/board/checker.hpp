#pragma once

// Judges a board by its options alone. It shares no code with the generator, and needs no test framework.

#include "lock_checker.hpp"
#include "placement_checker.hpp"
#include "walk.hpp"

#include <cmath>
#include <string>

namespace board_checks {

/// What every board promises, even after play. Returns the first fault, or nothing.
inline std::string consistency_fault(const sm::board& board) {
    if (!board.floor().test(board.start()) || !board.floor().test(board.exit()) ||
        board.start() == board.exit()) {
        return "the start or the exit is misplaced";
    }
    sm::cell_mask empty = board.floor();
    sm::cell_mask open = board.floor();
    std::size_t listed = 0;
    for (int kind = 0; kind < static_cast<int>(board.kinds().size()); ++kind) {
        for (const sm::board_object& object : board.objects_of(kind)) {
            if (object != board.objects()[listed++] || object.kind != kind || object.variant < 0 ||
                object.variant >= board.kinds()[kind].variants) {
                return "an object has the wrong kind or variant";
            }
            for (const sm::point cell : cells_of(board, object)) {
                if (!empty.test(cell) || board.kind_at(cell) != kind) {
                    return "an object is off the floor, or overlaps something";
                }
                empty.set(cell, false);
                open.set(cell, !board.kinds()[kind].blocks);
            }
        }
    }
    const int mapped = count_where(open, [&](sm::point cell) { return board.kind_at(cell).has_value(); });
    const bool agree = listed == board.objects().size() && mapped == board.floor().count() - empty.count() &&
                       open == board.walkable();
    return agree ? "" : "the board's views disagree";
}

/// What every new board promises, whatever its options.
inline std::string structure_fault(const sm::board& board) {
    if (std::string fault = consistency_fault(board); !fault.empty()) {
        return fault;
    }
    if (board.kind_at(board.start()) || board.kind_at(board.exit())) {
        return "an object is on the start or the exit";
    }
    const sm::cell_mask& open = board.walkable();
    const walk reach{open, {board.start()}, board.moves(), only(open, board.exit())};
    if (count_where(open, [&](sm::point cell) { return open.test(cell) && reach.steps(cell) < 0; }) > 0) {
        return "a free cell cannot be reached without stepping on the exit";
    }
    const walk careful = careful_walk(board);
    const auto needs_a_trap = [&](sm::point cell) {
        const std::optional<int> kind = board.kind_at(cell);
        return open.test(cell) && careful.steps(cell) < 0 && !(kind && board.kinds()[*kind].avoidable);
    };
    return count_where(open, needs_a_trap) > 0 ? "a free cell needs a step on an avoidable object" : "";
}

inline std::optional<sm::point> fixed_exit(const sm::board_options& options, const sm::board& board) {
    if (options.exit.place == sm::exit_place::far_corner) {
        const sm::point corner{board.columns() - 1, board.rows() - 1};
        return board.floor().test(corner) ? std::optional{corner} : std::nullopt;
    }
    return options.exit.place == sm::exit_place::given_cell ? std::optional{options.exit.cell} : std::nullopt;
}

inline std::string floor_fault(const sm::board_options& options, const sm::board& board) {
    const bool carved = !options.floor && (options.cave || options.dungeon);
    const sm::cell_mask given = options.floor ? *options.floor
                                : carved      ? board.floor()
                                              : *sm::cell_mask::filled(options.columns, options.rows);
    const sm::point size = !carved        ? sm::point{given.columns(), given.rows()}
                           : options.cave ? sm::point{options.cave->columns, options.cave->rows}
                                          : sm::point{options.dungeon->columns, options.dungeon->rows};
    if (sm::point{board.columns(), board.rows()} != size || board.moves() != options.moves) {
        return "the size or the movement is wrong";
    }
    const std::optional<sm::point> exit = fixed_exit(options, board);
    const auto is_nearer_the_corner = [&](sm::point cell) {
        return board.floor().test(cell) && cell != exit &&
               std::pair{cell.x + cell.y, cell.y} <
                   std::pair{board.start().x + board.start().y, board.start().y};
    };
    const bool start_is_right = options.start == sm::point{0, 0} && !given.test({0, 0})
                                    ? count_where(given, is_nearer_the_corner) == 0
                                    : board.start() == options.start.value_or(board.start());
    if (!start_is_right || board.exit() != exit.value_or(board.exit())) {
        return "the start or the exit is not where it was asked to be";
    }
    const walk reach{given, {board.start()}, options.moves, exit ? only(given, *exit) : sm::cell_mask{}};
    if (count_where(given, [&](sm::point cell) {
            return board.floor().test(cell) != (reach.steps(cell) >= 0);
        }) > 0) {
        return "the floor is not what the start reaches";
    }
    const int bad_tiles = count_where(given, [&](sm::point cell) {
        const int variants = board.floor().test(cell) ? options.floor_variants : options.wall_variants;
        return board.tile_variant(cell) < 0 || board.tile_variant(cell) >= variants ||
               board.tile_variant({-1, cell.y}) >= options.wall_variants;
    });
    return bad_tiles > 0 ? "a tile has no such variant" : "";
}

inline bool may_hold_objects(const sm::board_options& options, const sm::board& board, sm::point cell) {
    const int from_edge = std::min({cell.x, cell.y, board.columns() - 1 - cell.x, board.rows() - 1 - cell.y});
    return board.floor().test(cell) && from_edge >= options.margin && !holds(options.keep_clear, cell) &&
           !(options.start && cell == board.start()) && cell != fixed_exit(options, board);
}

/// `reach` may cross the exit and enter blockers, which gives the shortest distances that anyone could claim.
inline std::string kind_fault(const sm::board_options& options, const sm::board& board, int index,
                              const walk& reach) {
    const sm::object_kind& kind = options.kinds[static_cast<std::size_t>(index)];
    const sm::board_kind& made = board.kinds()[index];
    const std::optional<int> key = kind.opened_by.empty() ? std::nullopt : board.find_kind(kind.opened_by);
    if (made != sm::board_kind{kind.name, kind.blocks, kind.variants, made.wanted, made.placed,
                               kind.footprint, kind.approachable, kind.avoidable, key}) {
        return "it is not the kind of the options";
    }
    const std::vector<std::vector<sm::point>> groups = groups_of(board, kind, index);
    const int object_size = kind.footprint ? kind.footprint->count() : 1;
    const auto groups_by_density = [&] {
        const int cells = count_where(board.floor(),
                                      [&](sm::point cell) { return may_hold_objects(options, board, cell); });
        const int left = std::max(cells - (options.start ? 0 : 1) - (fixed_exit(options, board) ? 0 : 1), 0);
        return *kind.density * left / object_size / ((kind.group.low + kind.group.high) / 2.0);
    };
    const int drawn = kind.group.high == 1 ? made.wanted : static_cast<int>(groups.size());
    const bool is_short = made.placed < made.wanted;
    const bool in_range =
        (is_short && kind.group.high > 1) ||
        (kind.density ? std::abs(drawn - groups_by_density()) < 0.51 : kind.count.contains(drawn));
    if (!in_range || made.placed > made.wanted || (is_short && !kind.best_effort)) {
        return "the count is wrong";
    }
    for (const sm::point cell : cells_of(board, index)) {
        if (!may_hold_objects(options, board, cell)) {
            return "an object is on a cell that must stay clear";
        }
        if (reach.steps(cell) >= 0 && reach.steps(cell) < kind.min_steps) {
            return "an object is too near the start";
        }
    }
    for (const sm::board_object& object : board.objects_of(index)) {
        if (!kind.variant_weights.empty() &&
            kind.variant_weights[static_cast<std::size_t>(object.variant)] == 0) {
            return "a variant of weight 0 appears";
        }
    }
    const std::string fault = group_fault(kind, groups, object_size);
    return fault.empty() ? placement_fault(board, kind, index) : fault;
}

inline std::string rule_fault(const sm::board_options& options, const sm::board& board) {
    sm::cell_mask blockers = board.floor();
    board.walkable().for_each_cell([&](sm::point cell) { blockers.set(cell, false); });
    const walk reach{board.floor(), {board.start()}, options.moves, blockers};
    const int to_exit = reach.steps(board.exit());
    if (options.exit.place == sm::exit_place::at_least && to_exit < options.exit.steps) {
        return "the exit is too near";
    }
    const auto beyond_exit = [&](sm::point cell) {
        return board.walkable().test(cell) && reach.steps(cell) > to_exit;
    };
    if (options.exit.place == sm::exit_place::farthest && count_where(blockers, beyond_exit) > 0) {
        return "the exit is not the farthest cell";
    }
    if (board.kinds().size() != options.kinds.size()) {
        return "kinds are missing";
    }
    for (int kind = 0; kind < static_cast<int>(options.kinds.size()); ++kind) {
        if (const std::string fault = kind_fault(options, board, kind, reach); !fault.empty()) {
            return "kind " + std::to_string(kind) + ": " + fault;
        }
    }
    return lock_fault(options, board);
}

/// The first guarantee that `board` breaks, or nothing.
inline std::string fault_of(const sm::board_options& options, const sm::board& board) {
    std::string fault = structure_fault(board);
    fault = fault.empty() ? floor_fault(options, board) : fault;
    return fault.empty() ? rule_fault(options, board) : fault;
}

/// Whether `random_cell` may pick `cell`. `reach` is measured from `rules.away_from`.
inline bool meets(const sm::cell_rules& rules, const sm::cell_mask& mask, const walk& reach, sm::point cell) {
    const auto too_close = [&](sm::point other) {
        return king_moves(cell, other) < std::max(rules.spacing, 1);
    };
    return mask.test(cell) && !holds(rules.taken, cell) &&
           std::none_of(rules.others.begin(), rules.others.end(), too_close) &&
           (rules.away_from.empty() || reach.steps(cell) >= std::max(rules.min_steps, 1));
}

} // namespace board_checks
