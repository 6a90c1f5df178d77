#include "helpers.hpp"

namespace {

std::vector<sm::item_id> owners_among(const naive::bag_model& model, const naive::cell_set& cells,
                                      sm::item_id ignored) {
    std::set<sm::item_id> ids;
    for (const auto& [at, id] : model.owners()) {
        if (cells.count(at) != 0 && id != ignored.value) {
            ids.insert({id});
        }
    }
    return {ids.begin(), ids.end()};
}

void check_even_odds(const sm::inventory& empty) {
    const sm::polyomino domino = shape_of("##");
    const auto places = naive::placements_of(naive::cells_of(domino), naive::cells_of(empty.free_cells()),
                                             sm::motion::rotate);
    sm::basic_rng<support::xorshift64> rng{8};
    std::map<naive::cell_set, int> drawn;
    std::map<naive::cell_set, int> filled;
    for (std::size_t draw = 0; draw < 1000 * places.size(); ++draw) {
        ++drawn[naive::cells_of(domino, *sm::random_free_pose(empty, domino, rng))];
        sm::inventory bag = empty;
        REQUIRE(sm::fill_randomly(bag, {domino}, rng, {1})->size() == 1);
        ++filled[naive::cells_of(domino, bag.items()[0].pose)];
    }
    // Five standard deviations either side.
    for (const naive::cell_set& place : places) {
        CHECK(sm::range{850, 1150}.contains(drawn[place]));
        CHECK(sm::range{850, 1150}.contains(filled[place]));
    }
}

} // namespace

TEST_CASE("Touching items and items under offsets agree with plain geometry") {
    for (int seed = 0; seed < 60; ++seed) {
        sm::rng rng{seed};
        const sm::inventory bag = cluttered_bag(holed_region(8, 7, 3, rng), 14, {1, 7}, rng);
        const naive::bag_model model{bag};
        for (const sm::inventory_item& item : bag.items()) {
            naive::cell_set border;
            for (const naive::cell& at : model.covered_by(item.id.value)) {
                const std::vector<naive::cell> beside = naive::around(at);
                border.insert(beside.begin(), beside.end());
            }
            REQUIRE(sm::items_touching(bag, item.id) == owners_among(model, border, item.id));

            const std::vector<sm::point> stars{{-1, 0}, {0, 0}, {2, 3}, {3, -1}};
            const naive::cell_set star_cells{{-1, 0}, {0, 0}, {2, 3}, {3, -1}};
            const auto under = [&](sm::pose at) {
                return naive::carry(naive::cells_of(item.shape), star_cells, at);
            };
            REQUIRE(sm::items_under(bag, item.id, stars) == owners_among(model, under(item.pose), item.id));

            const sm::pose hovering{{rng.between(-2, 7), rng.between(-2, 7)}, rng.below(4), rng.chance(0.5)};
            std::vector<sm::item_id> ids{{99}};
            sm::items_under(bag, item.shape, hovering, stars, ids);
            REQUIRE(ids == owners_among(model, under(hovering), sm::no_id));
        }
    }
}

TEST_CASE("A free pose turns or mirrors a shape only when it must") {
    CHECK(sm::first_free_pose(bag_of(3, 1), shape_of("#/#/#")) == sm::pose{{0, 0}, 1});
    CHECK_FALSE(sm::first_free_pose(bag_of(3, 1), shape_of("#/#/#"), sm::motion::translate));
    CHECK(sm::first_free_pose(bag_of(".##/#../#.."), shape_of("##")) == sm::pose{{1, 2}});
    CHECK_FALSE(sm::first_free_pose(bag_of("##./.##"), shape_of(".##/##.")));
    CHECK(
        sm::first_free_pose(bag_of("##./.##"), shape_of(".##/##."), sm::motion::rotate_and_mirror)->mirrored);
}

TEST_CASE("Free poses are found exactly when they exist") {
    for (int seed = 0; seed < 240; ++seed) {
        sm::rng rng{seed};
        const int columns = rng.pick({1, 5, 9, 31, 63, 64, 65, 127, 130});
        const sm::inventory bag = cluttered_bag(holed_region(columns, 4, columns * 2, rng), 4, {1, 4}, rng);
        const sm::polyomino shape = *sm::random_polyomino(rng.between(2, 8), rng);
        const sm::motion allowed = rng.pick(every_motion);
        const auto places =
            naive::placements_of(naive::cells_of(shape), naive::bag_model{bag}.free_cells(), allowed);
        const auto first = sm::first_free_pose(bag, shape, allowed);
        for (const auto& found : {first, sm::random_free_pose(bag, shape, rng, allowed)}) {
            REQUIRE(found.has_value() == !places.empty());
            REQUIRE((!found || places.count(naive::cells_of(shape, *found)) == 1));
        }
        for (int earlier = 0; first && earlier < first->position.y * columns + first->position.x; ++earlier) {
            REQUIRE_FALSE(bag.can_place(
                shape, {{earlier % columns, earlier / columns}, first->turns, first->mirrored}));
        }
    }
}

TEST_CASE("A shape never wraps round from one row to the next") {
    CHECK_FALSE(sm::first_free_pose(bag_of("##../..##"), shape_of("###")));
    CHECK_FALSE(sm::random_free_pose(bag_of("##../..##"), shape_of("###"), sm::rng{1}));
    const sm::polyomino block = *sm::polyomino::rectangle(32, 32);
    CHECK_FALSE(sm::first_free_pose(bag_of(31, 200), block));
    CHECK_FALSE(sm::first_free_pose(bag_of(200, 31), block));
    sm::inventory bag = bag_of(95, 33);
    REQUIRE(bag.place(*sm::polyomino::rectangle(32, 2), {{31, 0}}));
    REQUIRE(bag.place({}, {{94, 0}}));
    CHECK(sm::first_free_pose(bag, block) == sm::pose{{63, 1}});
    CHECK(sm::random_free_pose(bag, block, sm::rng{1}) == sm::pose{{63, 1}});
}

TEST_CASE("Free poses follow the edits of a bag, and ignore refused ones") {
    sm::inventory bag = bag_of("##.");
    const sm::item_id gem = *bag.place({}, {{0, 0}});
    const sm::polyomino domino = shape_of("##");
    CHECK_FALSE(bag.apply({sm::edit::make_usable({2, 0}), sm::edit::move(gem, {{3, 0}})}));
    CHECK_FALSE(sm::first_free_pose(bag, domino));
    REQUIRE(bag.apply({sm::edit::make_usable({2, 0})}));
    CHECK(sm::first_free_pose(bag, domino) == sm::pose{{1, 0}});
    REQUIRE(bag.remove(gem));
    CHECK(sm::first_free_pose(bag, domino) == sm::pose{{0, 0}});
}

TEST_CASE("Every free pose is as likely as any other") {
    check_even_odds(bag_of("####./#.###/##..#"));

    // In a bag this large, some poses are guessed and the others come from a scan.
    sm::cell_mask strip = *sm::cell_mask::filled(20, 7, false);
    for (int x = 0; x < 20; ++x) {
        strip.set({x, 6});
        strip.set({x, 5}, x % 3 == 1);
    }
    check_even_odds(*sm::inventory::create(strip));
}

TEST_CASE("A random fill is legal, and stops only when nothing fits") {
    const std::vector<sm::polyomino> shapes = sm::tetrominoes();
    for (int seed = 0; seed < 45; ++seed) {
        sm::rng rng{seed};
        sm::inventory bag = *sm::inventory::create(holed_region(seed % 5 == 0 ? 70 : 10, 8, 6, rng));
        const sm::motion allowed = rng.pick(every_motion);
        const auto ids = sm::fill_randomly(bag, shapes, rng, {sm::unlimited, allowed});
        const naive::bag_model model{bag};
        REQUIRE(model.difference_from(bag).empty());
        REQUIRE(ids->size() == bag.items().size());
        for (const sm::inventory_item& item : bag.items()) {
            REQUIRE(item.shape == shapes.at(item.tag));
            REQUIRE((allowed == sm::motion::rotate_and_mirror || !item.pose.mirrored));
            REQUIRE((allowed != sm::motion::translate || item.pose.turns == 0));
        }
        for (const sm::polyomino& shape : shapes) {
            REQUIRE(naive::placements_of(naive::cells_of(shape), model.free_cells(), allowed).empty());
        }
    }
    sm::inventory bag = bag_of(9, 9);
    CHECK(sm::fill_randomly(bag, {}, sm::rng{1})->empty());
    CHECK(sm::fill_randomly(bag, shapes, sm::rng{1}, {3})->size() == 3);
    CHECK(fails_with(sm::fill_randomly(bag, shapes, sm::rng{1}, {-1}), sm::errc::invalid_argument,
                     "max_items is -1"));
}
