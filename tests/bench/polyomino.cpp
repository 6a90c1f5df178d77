#include "bench.hpp"

#include <seedmason/polyomino.hpp>
#include <seedmason/render/polyomino.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <random>
#include <string>
#include <vector>

namespace {

namespace sm = seedmason;

sm::inventory empty_bag(int columns, int rows) {
    return *sm::inventory::create(*sm::cell_mask::filled(columns, rows));
}

/// Random pieces of 2 to 6 cells, dropped anywhere until `percent` of the bag is taken or nothing fits.
sm::inventory looted_bag(int columns, int rows, int percent, std::uint64_t seed) {
    sm::rng rng{seed};
    std::vector<sm::polyomino> shapes(15);
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        shapes[index] = *sm::random_polyomino(2 + static_cast<int>(index % 5), rng);
    }
    sm::inventory bag = empty_bag(columns, rows);
    sm::fill_randomly(bag, shapes, rng, {columns * rows * percent / 400}).value();
    return bag;
}

/// The classic inventory: a flat grid of owners, and items as 0/1 matrices that are turned once, up front.
class plain_inventory {
public:
    using matrix = std::vector<std::vector<int>>;

    explicit plain_inventory(const sm::inventory& bag) : columns_{bag.columns()}, rows_{bag.rows()} {
        for (int index = 0; index < columns_ * rows_; ++index) {
            owners_.push_back(bag.item_at({index % columns_, index / columns_}).value);
        }
    }

    static std::vector<matrix> turns_of(const sm::polyomino& shape) {
        std::vector<matrix> turns;
        for (const sm::orientation& way : sm::orientations(shape)) {
            matrix& cells = turns.emplace_back(way.shape.height(),
                                               std::vector<int>(static_cast<std::size_t>(way.shape.width())));
            for (const sm::point cell : way.shape.cells()) {
                cells[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)] = 1;
            }
        }
        return turns;
    }

    /// The position of each turn that fits, up to `most` of them.
    std::vector<sm::point> free_positions(const std::vector<matrix>& turns, std::size_t most) const {
        std::vector<sm::point> positions;
        for (const matrix& cells : turns) {
            for (int y = 0; y + static_cast<int>(cells.size()) <= rows_; ++y) {
                for (int x = 0; x + static_cast<int>(cells[0].size()) <= columns_; ++x) {
                    if (fits(cells, x, y)) {
                        positions.push_back({x, y});
                        if (positions.size() == most) {
                            return positions;
                        }
                    }
                }
            }
        }
        return positions;
    }

private:
    bool fits(const matrix& cells, int left, int y) const {
        for (const std::vector<int>& row : cells) {
            const std::uint32_t* owner = owners_.data() + std::ptrdiff_t{y++} * columns_ + left;
            for (const int cell : row) {
                if (*owner++ != 0 && cell != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    int columns_;
    int rows_;
    std::vector<std::uint32_t> owners_;
};

void time_shapes() {
    sm::rng rng{1};
    for (const int cells : {5, 500}) {
        const std::string size = ", " + std::to_string(cells) + " cells";
        const sm::polyomino shape = *sm::random_polyomino(cells, rng);
        const std::string text = sm::to_text(shape);
        bench::time("polyomino::parse" + size, [&] { return sm::polyomino::parse(text); });
        bench::time("orientations, with mirrors" + size,
                    [&] { return sm::orientations(shape, sm::motion::rotate_and_mirror); });
    }
}

/// Each call takes the next of 12 shapes, and the next of 7 bags that are from 20% to 80% full.
void time_free_poses(int columns, int rows, const std::string& size) {
    const std::vector<sm::polyomino> shapes = sm::pentominoes();
    std::vector<std::vector<plain_inventory::matrix>> turned;
    std::transform(shapes.begin(), shapes.end(), std::back_inserter(turned), plain_inventory::turns_of);
    std::vector<sm::inventory> bags;
    std::vector<plain_inventory> plain;
    for (int percent = 20; percent <= 80; percent += 10) {
        plain.emplace_back(bags.emplace_back(looted_bag(columns, rows, percent, bags.size())));
    }
    sm::rng rng{1};
    pcg32 engine{1, 2};
    std::size_t bag = 0;
    std::size_t shape = 0;
    bench::compare(
        "first_free_pose" + size, [&] { return sm::first_free_pose(bags[++bag % 7], shapes[++shape % 12]); },
        "plain port", [&] { return plain[++bag % 7].free_positions(turned[++shape % 12], 1); }, 2);
    bench::compare(
        "random_free_pose" + size,
        [&] { return sm::random_free_pose(bags[++bag % 7], shapes[++shape % 12], rng); }, "plain port",
        [&] {
            const std::vector<sm::point> positions =
                plain[++bag % 7].free_positions(turned[++shape % 12], SIZE_MAX);
            return positions.empty() ? sm::point{}
                                     : positions[std::uniform_int_distribution<std::size_t>{
                                           0, positions.size() - 1}(engine)];
        },
        2);
}

void time_inventory(int columns, int rows) {
    const std::string size = ", " + std::to_string(columns) + " x " + std::to_string(rows);
    sm::inventory bag = looted_bag(columns, rows, 70, 1);
    const std::vector<sm::inventory_item> items(bag.items().begin(), bag.items().end());
    sm::rng rng{2};
    const auto on_any_item = [&](auto call) { return [&, call] { return call(rng.pick(items)); }; };
    using item = const sm::inventory_item&;
    std::vector<sm::item_id> ids;
    const std::vector<sm::point> stars{{-1, 0}, {0, -1}, {2, 2}, {1, 3}};

    bench::time("inventory::create" + size, [&] { return sm::inventory::create(bag.usable_cells()); });
    bench::time("inventory, a copy" + size, [&] { return bag; });
    bench::time(
        "inventory::preview" + size, on_any_item([&](item held) {
            const sm::drag_preview preview = bag.preview(held.shape, {held.pose.position, 1}, held.id);
            return std::count_if(preview.begin(), preview.end(),
                                 [](sm::cell_verdict at) { return at.state != sm::cell_state::free; });
        }));
    bench::time("inventory::move" + size,
                on_any_item([&](item held) { return bag.move(held.id, held.pose); }));
    bench::time("inventory::turn, mostly refused" + size,
                on_any_item([&, copy = std::make_shared<sm::inventory>(bag)](item held) {
                    return copy->turn(held.id);
                }));
    const sm::pose spare = *sm::first_free_pose(bag, {});
    bench::time("inventory::place and remove" + size, [&] { return bag.remove(*bag.place({}, spare)); });
    bench::time("items_touching" + size,
                on_any_item([&](item held) { sm::items_touching(bag, held.shape, held.pose, ids); }));
    bench::time("items_under" + size,
                on_any_item([&](item held) { sm::items_under(bag, held.shape, held.pose, stars, ids); }));
    bench::time("drop_pose" + size,
                on_any_item([&](item held) { return sm::drop_pose(bag, held.shape, held.pose, held.id); }));
    time_free_poses(columns, rows, size);

    const sm::inventory_snapshot saved = bag.snapshot();
    bench::time("inventory::snapshot" + size, [&] { return bag.snapshot(); });
    bench::time("inventory::restore" + size, [&] { return sm::inventory::restore(saved); });
    bench::time("to_text(inventory)" + size, [&] { return sm::to_text(bag); });
    bench::time("to_svg(inventory)" + size, [&] { return sm::to_svg(bag); });
}

/// A bag with a belt for two tags along its bottom row, and an empty stash.
void time_containers(int columns, int rows) {
    const std::string size = ", " + std::to_string(columns) + " x " + std::to_string(rows);
    const sm::cell_mask region = *sm::cell_mask::filled(columns, rows);
    sm::inventory_set set;
    set.add("bag", region, {{*sm::cell_mask::filled(columns, 1), {0, 1}}}).value();
    set.add("stash", region).value();
    sm::inventory& bag = set["bag"];
    sm::rng rng{3};
    sm::fill_randomly(bag, sm::tetrominoes(), rng, {columns * rows / 7}).value();
    const sm::polyomino crate = *sm::polyomino::rectangle(3, 3);
    const sm::item_id stashed = *set["stash"].place(crate, {{columns - 3, rows - 3}}, 9);
    const sm::inventory_item held = bag.items()[0];

    bench::time("inventory_set::transfer, there and back" + size, [&] {
        set.transfer(held.id, "stash", {}).value();
        return set.transfer(held.id, "bag", held.pose);
    });
    bench::time("random_free_pose, with a zone" + size,
                [&] { return sm::random_free_pose(bag, held.shape, rng, sm::motion::rotate, held.tag); });
    bench::time("plan_sort, with a zone" + size, [&] { return sm::plan_sort(bag); });
    bench::time("plan_transfer, with a zone" + size, [&] { return sm::plan_transfer(set, stashed, "bag"); });
    bench::time("inventory_set snapshot and restore" + size,
                [&] { return sm::inventory_set::restore(set.snapshot()); });
}

void time_tails() {
    const std::vector<sm::polyomino> shapes = sm::tetrominoes();
    const sm::inventory empty = empty_bag(10, 10);
    bench::tail("fill_randomly, 10 x 10", 5000, [&](std::uint64_t seed) {
        sm::inventory bag = empty;
        sm::fill_randomly(bag, shapes, sm::rng{seed}).value();
    });

    std::vector<sm::inventory> bags;
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        bags.push_back(looted_bag(7, 6, 85, seed));
    }
    const std::vector<sm::polyomino> pickups = sm::pentominoes();
    bench::tail(
        "plan_sort, 7 x 6", 2000,
        [&](std::uint64_t seed) { benchmark::DoNotOptimize(sm::plan_sort(bags[seed])); }, 0);
    bench::tail(
        "plan_insert, 7 x 6", 2000,
        [&](std::uint64_t seed) {
            benchmark::DoNotOptimize(sm::plan_insert(bags[seed], pickups[seed % 12]));
        },
        0);
}

/// Each size is the number of cells in a square grid.
void time_growth() {
    const auto side_of = [](int cells) { return static_cast<int>(std::lround(std::sqrt(cells))); };
    bench::growth("fill_randomly, cells", 2000, [&](int cells) {
        return [empty = empty_bag(side_of(cells), side_of(cells)), shapes = sm::tetrominoes()] {
            sm::inventory bag = empty;
            sm::fill_randomly(bag, shapes, sm::rng{1}).value();
        };
    });
    const auto grow_bag = [&](const std::string& name, auto call) {
        bench::growth(name + ", cells", 2000, [&](int cells) {
            return [call, bag = looted_bag(side_of(cells), side_of(cells), 75, 1)] {
                benchmark::DoNotOptimize(call(bag));
            };
        });
    };
    grow_bag("plan_sort", [](const sm::inventory& bag) { return sm::plan_sort(bag).value(); });
    grow_bag("plan_insert", [](const sm::inventory& bag) {
        return sm::plan_insert(bag, *sm::polyomino::rectangle(6, 6)).value();
    });
    grow_bag("inventory snapshot and restore",
             [](const sm::inventory& bag) { return sm::inventory::restore(bag.snapshot()); });
    bench::growth("clear_full_rows, cells", 2000, [&](int cells) {
        const int side = side_of(cells);
        sm::inventory full = looted_bag(side, side, 60, 1);
        for (int index = 0; index < side * side / 4; ++index) {
            static_cast<void>(full.place({}, {{index % side, index / side * 4}}));
        }
        return [full] {
            sm::inventory bag = full;
            sm::clear_full_rows(bag).value();
        };
    });
}

const bench::suite polyomino_suite{"polyomino", [] {
                                       time_shapes();
                                       time_inventory(9, 7);
                                       time_inventory(256, 256);
                                       time_containers(9, 7);
                                       time_containers(256, 256);
                                       time_tails();
                                       time_growth();
                                   }};

} // namespace
