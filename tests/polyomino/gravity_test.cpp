#include "helpers.hpp"

namespace {

struct falling_part {
    naive::cell_set cells;
    std::uint32_t tag;
    bool locked;
    int fall;

    naive::cell_set landed() const {
        const naive::cell corner = naive::corner_of(cells);
        return naive::carry(cells, cells, {naive::to_point({corner.first, corner.second - fall})});
    }
};

/// Lowers a row at a time each part that may fall further, unless it rests on something that does not move.
void lower_parts(std::vector<falling_part>& parts, const naive::bag_model& model,
                 const std::vector<int>& rows) {
    for (std::size_t round = 0; round < rows.size(); ++round) {
        naive::cell_set open = model.usable;
        std::vector<falling_part*> moving;
        for (falling_part& part : parts) {
            ++part.fall;
            moving.push_back(&part);
        }
        for (auto next = moving.begin(); next != moving.end();) {
            falling_part& part = **next;
            const auto rows_below = std::count_if(rows.begin(), rows.end(),
                                                  [&](int y) { return y < part.cells.begin()->second; });
            if (part.fall <= rows_below && naive::holds(open, part.landed()) &&
                naive::holds(model.open_to(part.tag), part.landed())) {
                ++next;
                continue;
            }
            --part.fall;
            open = naive::without(open, part.landed());
            moving.erase(next);
            next = moving.begin();
        }
    }
}

using part_summary = std::set<std::tuple<naive::cell_set, std::uint32_t, bool>>;

part_summary expected_parts(const naive::bag_model& model, const std::vector<int>& rows,
                            sm::after_clearing rest) {
    naive::cell_set cleared;
    for (const int y : rows) {
        for (int x = 0; x < model.columns; ++x) {
            cleared.insert({x, y});
        }
    }
    std::vector<falling_part> parts;
    for (const auto& [id, item] : model.items) {
        for (const naive::cell_set& cells :
             naive::connected_parts(naive::without(model.covered_by(id), cleared))) {
            parts.push_back({cells, item.tag, item.locked, 0});
        }
    }
    if (rest == sm::after_clearing::fall) {
        lower_parts(parts, model, rows);
    }
    part_summary summary;
    for (const falling_part& part : parts) {
        summary.emplace(part.landed(), part.tag, part.locked);
    }
    return summary;
}

std::vector<int> naive_full_rows(const naive::bag_model& model) {
    std::set<int> rows;
    for (const naive::cell& at : model.usable) {
        rows.insert(naive::to_point(at).y);
    }
    for (const naive::cell& at : model.free_cells()) {
        rows.erase(naive::to_point(at).y);
    }
    return {rows.begin(), rows.end()};
}

} // namespace

TEST_CASE("A hard drop stops at the first thing in the way") {
    sm::inventory well = bag_of("###/###/###/##./###");
    const sm::item_id bar = *well.place(shape_of("##"), {{1, 4}});
    CHECK(*sm::hard_drop(well, bar) == 2);
    CHECK(*sm::hard_drop(well, bar) == 0);
    const sm::item_id hook = *well.place(shape_of("##/#."), {{0, 3}});
    CHECK(*sm::hard_drop(well, hook) == 1);
    CHECK(sm::to_text(well) == "...\nBB.\nBAA\n.. \n...\n");
}

TEST_CASE("A piece can drop in from above the grid") {
    sm::inventory well = bag_of(2, 3);
    const sm::polyomino domino = shape_of("##");
    CHECK(sm::drop_pose(well, domino, {{1, INT_MAX}, 1}) == sm::pose{{1, 0}, 1});
    REQUIRE(well.place(domino, {{1, 0}, 1}));
    CHECK(sm::drop_pose(well, domino, {{0, 3}}) == sm::pose{{0, 2}});
    CHECK_FALSE(sm::drop_pose(well, domino, {{1, 3}, 1}));
    CHECK_FALSE(sm::drop_pose(well, domino, {{0, 1}}));
    CHECK_FALSE(sm::drop_pose(well, domino, {{INT_MAX, 9}}));
    CHECK_FALSE(sm::drop_pose(well, domino, {{0, INT_MIN}}));
}

TEST_CASE("Clearing a row splits what it cuts, and the rows above fall") {
    sm::inventory well = bag_of(3, 5);
    REQUIRE(well.place(shape_of("#.#/###/#.."), {{0, 0}}, 7));
    const sm::item_id roof = *well.place(shape_of("##"), {{0, 3}}, 8);
    sm::inventory kept = well;

    CHECK(*sm::clear_full_rows(well) == std::vector{1});
    CHECK(sm::to_text(well) == "...\n...\nBB.\nD.E\nC..\n");
    CHECK(well.item(well.item_at({2, 1})).tag == 7);
    CHECK(well.item(roof).pose == sm::pose{{0, 2}});
    CHECK(sm::clear_full_rows(well)->empty());

    CHECK(*sm::clear_full_rows(kept, sm::after_clearing::stay) == std::vector{1});
    CHECK(sm::to_text(kept) == "...\nBB.\nD.E\n...\nC..\n");
}

TEST_CASE("Clearing rows agrees with a row-by-row simulation") {
    std::size_t cleared = 0;
    for (int seed = 0; seed < 400; ++seed) {
        INFO("seed " << seed);
        sm::rng rng{seed};
        sm::inventory bag = (seed % 3 == 0 ? zoned_bag : cluttered_bag)(
            holed_region(rng.between(2, 5), 12, seed % 5, rng), 16, {1, 9}, rng);
        bag.set_locked(rng.pick(bag.items()).id).value();
        const naive::bag_model before{bag};
        const auto rest = seed % 4 == 0 ? sm::after_clearing::stay : sm::after_clearing::fall;
        const std::vector<int> rows = *sm::clear_full_rows(bag, rest);
        REQUIRE(rows == naive_full_rows(before));

        part_summary parts;
        for (const sm::inventory_item& item : bag.items()) {
            parts.emplace(naive::cells_of(item.shape, item.pose), item.tag, item.locked);
        }
        REQUIRE(parts == expected_parts(before, rows, rest));
        REQUIRE(naive::bag_model{bag}.difference_from(bag).empty());
        cleared += rows.size();
    }
    CHECK(cleared > 1000);
}
