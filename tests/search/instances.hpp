#pragma once

// Packing instances: the recorded ones, and fresh ones of the same families.

#include <seedmason/core/regions.hpp>
#include <seedmason/polyomino/catalog.hpp>
#include <seedmason/polyomino/pack.hpp>
#include <seedmason/polyomino/random_shape.hpp>
#include <seedmason/polyomino/tiling.hpp>
#include <seedmason/rng.hpp>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

namespace search_cases {

namespace sm = seedmason;

struct instance {
    std::string name;
    bool wants_best = false;
    sm::cell_mask region;
    std::vector<sm::pack_item> items;
    std::string answer;   ///< "yes", "no" or the best value. Empty for a fresh instance.
    double cp_sat_ms = 0; ///< What OR-Tools CP-SAT 9.2 took to prove it, on one worker.

    std::string family() const { return name.substr(0, name.find('-')); }

    sm::result<sm::packing> solve(const sm::search_options& how = {}) const {
        return wants_best ? sm::pack_best(region, items, how) : sm::pack_all(region, items, how);
    }
};

inline sm::polyomino shape(const char* text) {
    return *sm::polyomino::parse(text);
}

inline sm::cell_mask box(int columns, int rows) {
    return *sm::cell_mask::filled(columns, rows);
}

inline std::vector<sm::tile_piece> pieces_of(const std::vector<sm::polyomino>& shapes, int copies) {
    std::vector<sm::tile_piece> pieces;
    pieces.reserve(shapes.size());
    for (const sm::polyomino& each : shapes) {
        pieces.push_back({each, copies});
    }
    return pieces;
}

inline sm::search_options moving(sm::motion allowed) {
    sm::search_options how;
    how.motion = allowed;
    return how;
}

inline sm::search_options within(std::int64_t steps) {
    sm::search_options how;
    how.max_steps = steps;
    return how;
}

/// Each line is `NAME all|best ANSWER CP_SAT_MS REGION VALUE:SHAPE...`. Items turn but do not mirror.
inline std::vector<instance> read_instances(const std::string& path) {
    std::vector<instance> instances;
    std::ifstream file{path};
    for (std::string line; std::getline(file, line);) {
        std::istringstream fields{line};
        instance read;
        std::string mode;
        std::string text;
        fields >> read.name >> mode >> read.answer >> read.cp_sat_ms >> text;
        read.wants_best = mode == "best";
        read.region = *sm::cell_mask::parse(text);
        while (fields >> text) {
            read.items.push_back({shape(text.substr(text.find(':') + 1).c_str()), std::stoi(text)});
        }
        instances.push_back(read);
    }
    return instances;
}

/// A box with bites out of its corners, and a few holes.
inline sm::cell_mask ragged_box(int columns, int rows, sm::rng& rng) {
    sm::cell_mask region = box(columns, rows);
    for (int corner = 0; corner < 4; ++corner) {
        const auto [across, up] = rng.below_each(3, 3);
        for (int cell = 0; cell < across * up; ++cell) {
            const sm::point in{cell % across, cell / across};
            region.set({corner % 2 == 0 ? in.x : columns - 1 - in.x, corner < 2 ? in.y : rows - 1 - in.y},
                       false);
        }
    }
    for (int holes = rng.below(4); holes > 0; --holes) {
        const auto [x, y] = rng.below_each(columns, rows);
        region.set({x, y}, false);
    }
    return region;
}

/// Rock and floor at random, smoothed by majority.
inline sm::cell_mask cavern(int side, sm::rng& rng) {
    sm::cell_mask floor = box(side, side);
    const sm::cell_mask whole = floor;
    whole.for_each_cell([&](sm::point cell) { floor.set(cell, rng.chance(0.58)); });
    for (int pass = 0; pass < 4; ++pass) {
        const sm::cell_mask before = floor;
        whole.for_each_cell([&](sm::point cell) {
            int open = 0;
            for (int around = 0; around < 9; ++around) {
                open += before.test(cell + sm::point{around % 3 - 1, around / 3 - 1}) ? 1 : 0;
            }
            floor.set(cell, open >= 5);
        });
    }
    return sm::largest_region(floor);
}

/// What a random fill with `piece` covers of `floor`: a ragged region that is sure to have a tiling.
inline sm::cell_mask strewn_with(const sm::polyomino& piece, sm::cell_mask floor, sm::rng& rng) {
    const sm::cell_mask whole = floor;
    sm::cell_mask covered = *sm::cell_mask::filled(floor.columns(), floor.rows(), false);
    whole.for_each_cell([&](sm::point corner) {
        for (int tries = 0; tries < 12; ++tries) {
            const auto cells = piece.cells_at({corner, rng.below(4)});
            if (std::all_of(cells.begin(), cells.end(), [&](sm::point cell) { return floor.test(cell); })) {
                for (const sm::point cell : cells) {
                    floor.set(cell, false);
                    covered.set(cell);
                }
            }
        }
    });
    return covered;
}

/// Adds shapes from `draw` until they have from `area` - `spare` to `area` cells.
template <class Draw>
std::vector<sm::pack_item> items_of_area(int area, int spare, Draw draw) {
    std::vector<sm::pack_item> items;
    int left = area;
    while (left > spare || left < 0) {
        if (left < 0) {
            items.clear();
            left = area;
        }
        items.push_back({draw()});
        left -= items.back().shape.size();
    }
    return items;
}

inline sm::polyomino any_shape(int fewest, int most, sm::rng& rng) {
    const int cells = rng.between(fewest, most);
    return *sm::random_polyomino(cells, rng);
}

inline sm::polyomino any_block(sm::range widths, sm::range heights, sm::rng& rng) {
    const int width = rng.between(widths.low, widths.high);
    return *sm::polyomino::rectangle(width, rng.between(heights.low, heights.high));
}

inline sm::polyomino stash_shape(int fewest, sm::rng& rng) {
    const int roll = rng.below(100);
    if (roll < 12) {
        return any_block({2, 4}, {2, 5}, rng);
    }
    if (roll < 20) {
        return shape(rng.pick({"##/#.", "###/#..", "####/#..."}));
    }
    return roll < 40 ? shape("##/##") : any_block({1}, {fewest, roll < 50 ? 5 : 3}, rng);
}

/// Keeps about half of the items to one of three zones, each of which lacks a block of the region's box.
inline void add_zones(const sm::cell_mask& region, std::vector<sm::pack_item>& items, sm::rng& rng) {
    std::vector<sm::cell_mask> zones(3, box(region.columns(), region.rows()));
    for (sm::cell_mask& zone : zones) {
        const auto [x, y] = rng.below_each(region.columns(), region.rows());
        const auto [left, below] = rng.below_each(2, 2);
        region.for_each_cell([&, corner = sm::point{x, y}, side = sm::point{left, below}](sm::point cell) {
            zone.set(cell, (cell.x < corner.x) != (side.x == 1) || (cell.y < corner.y) != (side.y == 1));
        });
    }
    for (sm::pack_item& item : items) {
        if (rng.chance(0.5)) {
            item.allowed_cells = rng.pick(zones);
        }
    }
}

inline const std::vector<std::string> families{"loot", "bulky", "tight", "jammed", "case", "stash"};

/// An instance in the manner of the recorded ones of `family`. Unlike them, it may have either answer.
inline instance fresh_instance(const std::string& family, std::uint64_t seed) {
    sm::rng rng = sm::rng{seed}.derive(family);
    const auto [columns, rows] = rng.below_each(4, 3);
    instance made{family + "-fresh", family == "loot" || family == "bulky", box(9, 7), {}, {}, 0};
    if (family == "bulky" || family == "jammed") {
        made.region = ragged_box(6 + columns, 5 + rows, rng);
    }
    const int cells = made.region.count();
    if (family == "loot") {
        made.items = items_of_area(100, 5, [&] { return any_shape(1, 6, rng); });
    } else if (family == "bulky") {
        made.items = items_of_area(cells * 8 / 5, 8, [&] { return any_shape(4, 9, rng); });
    } else if (family == "tight" || family == "jammed") {
        made.items = items_of_area(cells, 2, [&] { return any_shape(4, family == "tight" ? 6 : 7, rng); });
    } else if (family == "case") {
        made.region = box(12, 8);
        made.items = items_of_area(96, 1, [&] { return any_block({1, 2}, {1, 8}, rng); });
    } else {
        made.region = box(10, 28);
        made.items = items_of_area(280, 1, [&] { return stash_shape(1 + static_cast<int>(seed % 3), rng); });
    }
    for (sm::pack_item& item : made.items) {
        const bool by_luck = family == "loot" && seed % 2 == 0;
        item.value =
            by_luck ? rng.between(1, 100) : rng.between(6 * item.shape.size(), 15 * item.shape.size());
    }
    return made;
}

/// `count` random shapes, of sizes that add up to `area` cells.
inline std::vector<sm::pack_item> crowd(int count, int area, sm::rng& rng) {
    std::vector<sm::pack_item> items;
    for (; count > 0; --count) {
        const int usual = area / count;
        const int spread = count > 20 ? usual / 2 : 0;
        items.push_back({any_shape(usual - spread, usual + spread, rng), 1 + count % 97});
        area -= items.back().shape.size();
    }
    return items;
}

} // namespace search_cases
