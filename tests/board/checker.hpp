#pragma once

// Judges a board by its options alone. It shares no code with the generator, and needs no test framework.

#include <seedmason/board.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <optional>
#include <queue>
#include <string>
#include <vector>

namespace board_checks {

namespace sm = seedmason;

inline bool holds(const std::vector<sm::point>& cells, sm::point cell) {
    return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

inline int king_moves(sm::point a, sm::point b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// A textbook breadth-first search. It enters the cells of `dead_ends` but does not leave them.
class walk {
public:
    walk(const sm::cell_mask& open, const std::vector<sm::point>& sources, sm::movement moves,
         const sm::cell_mask& dead_ends = {})
        : columns_{open.columns()}, steps_(static_cast<std::size_t>(open.columns() * open.rows()), -1) {
        std::queue<sm::point> waiting;
        for (const sm::point source : sources) {
            steps_[index(source)] = 0;
            waiting.push(source);
        }
        for (; !waiting.empty(); waiting.pop()) {
            const sm::point from = waiting.front();
            for (int way = 0; way < 9 && !dead_ends.test(from); ++way) {
                const sm::point to{from.x + way % 3 - 1, from.y + way / 3 - 1};
                const bool allowed = moves == sm::movement::eight_way || to.x == from.x || to.y == from.y;
                if (allowed && open.test(to) && steps(to) < 0) {
                    steps_[index(to)] = steps(from) + 1;
                    waiting.push(to);
                }
            }
        }
    }

    /// -1 when out of reach.
    int steps(sm::point cell) const { return steps_[index(cell)]; }

private:
    std::size_t index(sm::point cell) const {
        const int place = cell.y * columns_ + cell.x;
        return static_cast<std::size_t>(place);
    }

    int columns_;
    std::vector<int> steps_;
};

template <class Predicate>
int count_where(const sm::cell_mask& mask, Predicate matches) {
    int count = 0;
    for (int y = 0; y < mask.rows(); ++y) {
        for (int x = 0; x < mask.columns(); ++x) {
            count += matches(sm::point{x, y}) ? 1 : 0;
        }
    }
    return count;
}

inline sm::cell_mask only(const sm::cell_mask& like, sm::point cell) {
    sm::cell_mask mask = *sm::cell_mask::filled(like.columns(), like.rows(), false);
    mask.set(cell);
    return mask;
}

/// What every board promises, generated or restored. Returns the first fault, or nothing.
inline std::string structure_fault(const sm::board& board) {
    if (!board.floor().test(board.start()) || !board.floor().test(board.exit()) ||
        board.start() == board.exit()) {
        return "the start or the exit is misplaced";
    }
    sm::cell_mask empty = board.floor();
    sm::cell_mask open = board.floor();
    empty.set(board.start(), false);
    empty.set(board.exit(), false);
    std::size_t listed = 0;
    for (int kind = 0; kind < static_cast<int>(board.kinds().size()); ++kind) {
        for (const sm::board_object& object : board.objects_of(kind)) {
            if (!empty.test(object.position)) {
                return "an object is off the floor, or overlaps something";
            }
            if (object != board.objects()[listed++] || object.kind != kind ||
                board.kind_at(object.position) != kind || object.variant < 0 ||
                object.variant >= board.kinds()[kind].variants) {
                return "an object has the wrong kind or variant";
            }
            empty.set(object.position, false);
            open.set(object.position, !board.kinds()[kind].blocks);
        }
    }
    const int mapped = count_where(open, [&](sm::point cell) { return board.kind_at(cell).has_value(); });
    if (listed != board.objects().size() || mapped != static_cast<int>(listed) || open != board.walkable()) {
        return "the board's views disagree";
    }
    const walk reach{open, {board.start()}, board.moves(), only(open, board.exit())};
    if (count_where(open, [&](sm::point cell) { return open.test(cell) && reach.steps(cell) < 0; }) > 0) {
        return "a free cell cannot be reached without stepping on the exit";
    }
    return {};
}

inline std::optional<sm::point> fixed_exit(const sm::board_options& options, const sm::board& board) {
    if (options.exit.place == sm::exit_place::far_corner) {
        return sm::point{board.columns() - 1, board.rows() - 1};
    }
    return options.exit.place == sm::exit_place::given_cell ? std::optional{options.exit.cell} : std::nullopt;
}

inline std::string floor_fault(const sm::board_options& options, const sm::board& board) {
    const sm::cell_mask given =
        options.floor ? *options.floor : *sm::cell_mask::filled(options.columns, options.rows);
    if (board.columns() != given.columns() || board.rows() != given.rows() ||
        board.moves() != options.moves) {
        return "the size or the movement is wrong";
    }
    const std::optional<sm::point> exit = fixed_exit(options, board);
    if (board.start() != options.start.value_or(board.start()) ||
        board.exit() != exit.value_or(board.exit())) {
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
           cell != options.start && cell != fixed_exit(options, board);
}

/// Sorts objects into squares as wide as the spacing, so that only neighbouring squares need comparing.
inline bool is_spaced(sm::span<const sm::board_object> objects, int spacing) {
    std::map<std::pair<int, int>, sm::point> squares;
    for (const sm::board_object& object : objects) {
        const sm::point square{object.position.x / spacing, object.position.y / spacing};
        for (int way = 0; way < 9; ++way) {
            const auto other = squares.find({square.x + way % 3 - 1, square.y + way / 3 - 1});
            if (other != squares.end() && king_moves(other->second, object.position) < spacing) {
                return false;
            }
        }
        squares[{square.x, square.y}] = object.position;
    }
    return true;
}

/// `reach` may cross the exit and enter blockers, which gives the shortest distances that anyone could claim.
inline std::string kind_fault(const sm::board_options& options, const sm::board& board, int index,
                              const walk& reach) {
    const sm::object_kind& kind = options.kinds[static_cast<std::size_t>(index)];
    const sm::board_kind& made = board.kinds()[index];
    if (made.name != kind.name || made.blocks != kind.blocks || made.variants != kind.variants) {
        return "it is not the kind of the options";
    }
    const auto room = [&] {
        const bool chosen_exit =
            options.exit.place == sm::exit_place::farthest || options.exit.place == sm::exit_place::at_least;
        const int cells = count_where(board.floor(),
                                      [&](sm::point cell) { return may_hold_objects(options, board, cell); });
        return std::max(cells - (options.start ? 0 : 1) - (chosen_exit ? 1 : 0), 0);
    };
    const bool in_range = kind.density ? std::abs(made.wanted - *kind.density * room()) < 0.51
                                       : kind.count.contains(made.wanted);
    if (!in_range || made.placed > made.wanted || (made.placed < made.wanted && !kind.best_effort)) {
        return "the count is wrong";
    }
    for (const sm::board_object& object : board.objects_of(index)) {
        if (!may_hold_objects(options, board, object.position)) {
            return "an object is on a cell that must stay clear";
        }
        if (reach.steps(object.position) >= 0 && reach.steps(object.position) < kind.min_steps) {
            return "an object is too near the start";
        }
        if (!kind.variant_weights.empty() &&
            kind.variant_weights[static_cast<std::size_t>(object.variant)] == 0) {
            return "a variant of weight 0 appears";
        }
    }
    return kind.spacing > 1 && !is_spaced(board.objects_of(index), kind.spacing) ? "two objects are too close"
                                                                                 : "";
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
    return {};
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
