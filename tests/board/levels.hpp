#pragma once

// Floors and option sets that the tests, the benchmarks and the portability hashes share.

#include <seedmason/board.hpp>

#include <string>

namespace board_levels {

namespace sm = seedmason;

/// Random rock, smoothed by a cellular automaton. With no smoothing it is full of one-cell holes.
inline sm::cell_mask cave(int columns, int rows, sm::rng& rng, int rock_percent = 45, int smoothings = 3) {
    const sm::cell_mask all = *sm::cell_mask::filled(columns, rows);
    sm::cell_mask floor = all;
    all.for_each_cell([&](sm::point cell) { floor.set(cell, rng.below(100) >= rock_percent); });
    for (int round = 0; round < smoothings; ++round) {
        const sm::cell_mask before = floor;
        all.for_each_cell([&](sm::point cell) {
            int open = 0;
            for (int way = 0; way < 9; ++way) {
                open += before.test({cell.x + way % 3 - 1, cell.y + way / 3 - 1}) ? 1 : 0;
            }
            floor.set(cell, open >= 5);
        });
    }
    return floor;
}

inline sm::object_kind by_density(const std::string& name, double density, bool blocks) {
    sm::object_kind kind{name, {}, blocks};
    kind.density = density;
    return kind;
}

/// No margin, and only walls.
inline sm::board_options walled(int columns, int rows, double density,
                                sm::movement moves = sm::movement::four_way) {
    sm::board_options options{columns, rows, 0, {by_density("wall", density, true)}};
    options.kinds[0].variants = 8;
    options.moves = moves;
    return options;
}

/// A game's level: a random start, the farthest exit, walls, food and distant, spaced enemies.
inline sm::board_options dungeon(const sm::cell_mask& floor) {
    sm::board_options options{
        0,
        0,
        0,
        {by_density("wall", 0.15, true), by_density("food", 0.02, false), by_density("enemy", 0.01, false)}};
    options.floor = floor;
    options.start = std::nullopt;
    options.exit = sm::exit_rule::farthest();
    options.kinds[1].variants = 3;
    options.kinds[1].variant_weights = {6, 3, 1};
    options.kinds[2].min_steps = 8;
    options.kinds[2].spacing = 4;
    return options;
}

inline sm::object_kind random_kind(sm::rng& rng, int cells) {
    sm::object_kind kind;
    kind.count.high = rng.between(0, 1 + cells / rng.between(2, 12));
    kind.count.low = rng.chance(0.5) ? kind.count.high : rng.between(0, kind.count.high);
    kind.blocks = rng.chance(0.5);
    kind.variants = 3;
    kind.variant_weights = rng.chance(0.3) ? std::vector<int>{2, 0, 1} : std::vector<int>{};
    kind.min_steps = rng.chance(0.4) ? rng.between(1, 9) : 0;
    kind.spacing = rng.chance(0.4) ? rng.between(1, 4) : 0;
    kind.best_effort = rng.chance(0.2);
    return kind;
}

/// Any mix of rules on a small board. Many are impossible.
inline sm::board_options random_options(sm::rng& rng, int longest_side = 12) {
    sm::board_options options{
        rng.between(1, longest_side), rng.between(1, longest_side), rng.pick({0, 0, 0, 1, 1, 2}), {}};
    const auto any_cell = [&] { return sm::point{rng.below(options.columns), rng.below(options.rows)}; };
    if (rng.chance(0.5)) {
        const int rock_percent = rng.between(5, 40);
        options.floor = cave(options.columns, options.rows, rng, rock_percent, 0);
    }
    options.moves = rng.pick({sm::movement::four_way, sm::movement::eight_way});
    options.start = rng.chance(0.5) ? std::optional{any_cell()} : std::nullopt;
    options.exit =
        rng.pick({sm::exit_rule::far_corner(), sm::exit_rule::at(any_cell()), sm::exit_rule::farthest(),
                  sm::exit_rule::at_least(rng.between(0, longest_side))});
    for (int count = rng.pick({0, 0, 1, 4}); count > 0; --count) {
        options.keep_clear.push_back(any_cell());
    }
    for (int count = rng.between(1, 4); count > 0; --count) {
        options.kinds.push_back(random_kind(rng, options.columns * options.rows));
    }
    return options;
}

inline constexpr sm::movement every_movement[] = {sm::movement::four_way, sm::movement::eight_way,
                                                  sm::movement::eight_way_no_corners};

/// Gives `kind` a few placement rules, which may name the first `earlier` kinds.
inline void add_random_rules(sm::rng& rng, sm::object_kind& kind, int earlier, sm::point size) {
    const auto any_earlier = [&](int least) {
        const int other = rng.below(earlier);
        return std::vector<sm::kind_distance>{{"kind " + std::to_string(other), rng.between(least, 5)}};
    };
    kind.where = rng.chance(0.3) ? static_cast<sm::spot>(rng.below(8)) : sm::spot::anywhere;
    kind.min_steps = rng.chance(0.2) ? rng.between(1, 6) : 0;
    kind.spacing = rng.chance(0.2) ? rng.between(1, 4) : 0;
    if (rng.chance(0.15)) {
        kind.area = cave(size.x, size.y, rng, 20, 0);
    }
    if (earlier > 0 && rng.chance(0.3)) {
        kind.close_to = any_earlier(1);
    }
    if (earlier > 0 && rng.chance(0.2)) {
        kind.away_from = any_earlier(2);
    }
}

inline void add_random_shape(sm::rng& rng, sm::object_kind& kind) {
    kind.blocks = rng.chance(0.45);
    (kind.blocks ? kind.approachable : kind.avoidable) = rng.chance(0.4);
    kind.best_effort = rng.chance(0.15);
    if (rng.chance(0.25)) {
        kind.group = rng.pick({sm::range{2}, sm::range{1, 3}, sm::range{2, 6}});
    }
    if (rng.chance(0.2)) {
        kind.footprint =
            *sm::cell_mask::parse(rng.pick({"##", "#/#", "##/.#", "##/##", "#.#/###", "..#/..#"}));
    }
    if (rng.chance(0.1)) {
        kind.density = rng.between(0, 20) / 100.0;
    }
}

/// Any mix of placement rules, shapes and locks, on any sort of floor. Many are impossible.
inline sm::board_options random_designed_options(sm::rng& rng, sm::range sides = {7, 16}, int most_kinds = 5,
                                                 int most_of_each = 3) {
    const int columns = rng.between(sides.low, sides.high);
    const int rows = rng.between(sides.low, sides.high);
    sm::board_options options{columns, rows, rng.pick({0, 0, 0, 1}), {}};
    if (const int sort = rng.below(sides.low < 7 ? 3 : 5); sort == 3) {
        options.cave = sm::cave_options{columns, rows, 5};
    } else if (sort == 4) {
        options.dungeon = sm::dungeon_options{columns, rows, {2, 4}, {2, 4}};
    } else if (sort > 0) {
        options.floor = cave(columns, rows, rng, sort * 15, 0);
    }
    options.moves = rng.pick(every_movement);
    options.start = rng.chance(0.3) ? std::optional{sm::point{0, 0}} : std::nullopt;
    options.exit =
        rng.pick({sm::exit_rule::far_corner(), sm::exit_rule::farthest(), sm::exit_rule::farthest(),
                  sm::exit_rule::at_least(columns / 2), sm::exit_rule::at({columns / 2, rows / 2})});
    std::vector<int> keys;
    for (int index = 0, kinds = rng.between(1, most_kinds); index < kinds; ++index) {
        sm::object_kind kind{"kind " + std::to_string(index)};
        kind.count.high = rng.between(1, most_of_each);
        kind.count.low = rng.between(1, kind.count.high);
        add_random_rules(rng, kind, index, {columns, rows});
        if (!keys.empty() && rng.chance(0.6)) {
            sm::object_kind& key = options.kinds[static_cast<std::size_t>(rng.pick(keys))];
            kind.opened_by = key.name;
            kind.guards_exit = rng.chance(0.3);
            kind.close_to.clear();
            key.count.high += kind.count.high - (key.count.high == 1 && index == 1 ? 1 : 0);
        } else if (rng.chance(0.3)) {
            keys.push_back(index);
        } else {
            add_random_shape(rng, kind);
        }
        options.kinds.push_back(kind);
    }
    return options;
}

} // namespace board_levels
