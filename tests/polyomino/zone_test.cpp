#include "helpers.hpp"

namespace {

constexpr std::uint32_t potion_tag = 7;

/// Its bottom row takes only potions.
sm::inventory belted_bag() {
    return *sm::inventory::create(*sm::cell_mask::filled(2, 2),
                                  {{*sm::cell_mask::filled(2, 1), {potion_tag}}});
}

} // namespace

TEST_CASE("A zone takes only its tags, which may also lie elsewhere") {
    sm::inventory bag = belted_bag();
    CHECK(
        fails_with(bag.place(shape_of("#/#"), {}, 1), sm::errc::does_not_fit, "(0, 0), which is in a zone"));
    const sm::item_id flask = *bag.place(shape_of("#/#"), {}, potion_tag);
    const sm::item_id coin = *bag.place({}, {{1, 1}}, 1);
    CHECK(fails_with(bag.move(coin, {{1, 0}}), sm::errc::does_not_fit, "zone"));
    CHECK(*sm::hard_drop(bag, coin) == 0);
    CHECK(sm::to_text(bag) == "AB\nA:\n");
    CHECK(bag.apply({sm::edit::move(flask, {{}, 1})}));
}

TEST_CASE("A query judges the tag that it is given, or the dragged item's, and else tag 0") {
    sm::inventory bag = belted_bag();
    const sm::item_id flask = *bag.place({}, {{1, 1}}, potion_tag);
    const sm::drag_preview preview = bag.preview(shape_of("#/#"), {}, sm::no_id, 1);
    CHECK(std::vector(preview.begin(), preview.end()) ==
          std::vector<sm::cell_verdict>{{{0, 0}, sm::cell_state::wrong_zone, sm::no_id},
                                        {{0, 1}, sm::cell_state::free, sm::no_id}});
    CHECK(bag.can_place({}, {}, flask));
    CHECK(bag.can_place({}, {}, sm::no_id, potion_tag));
    CHECK_FALSE(bag.can_place({}, {}, flask, 1));
    CHECK_FALSE(bag.can_place({}, {}));
    CHECK(sm::first_free_pose(bag, {}) == sm::pose{{0, 1}});
    CHECK(sm::drop_pose(bag, {}, {{0, 5}}) == sm::pose{{0, 1}});
    CHECK(sm::drop_pose(bag, {}, {{0, 5}}, sm::no_id, potion_tag) == sm::pose{{0, 0}});
}

TEST_CASE("With no tag, queries agree with place") {
    for (const std::uint32_t taken_tag : {0U, potion_tag}) {
        const sm::cell_mask cell = *sm::cell_mask::filled(1, 1);
        sm::inventory bag = *sm::inventory::create(cell, {{cell, {taken_tag}}});
        const bool fits = taken_tag == 0;
        CHECK(bag.can_place({}, {}) == fits);
        CHECK(bag.can_place({}, {}, sm::item_id{9}) == fits);
        CHECK(bag.preview({}, {}).fits() == fits);
        CHECK(sm::drop_pose(bag, {}, {{0, 3}}).has_value() == fits);
        CHECK(sm::first_free_pose(bag, {}).has_value() == fits);
        CHECK(sm::random_free_pose(bag, {}, sm::rng{1}).has_value() == fits);
        CHECK(bag.place({}, {}).has_value() == fits);
    }
}

TEST_CASE("Previews, free poses and fills respect zones, as plain geometry does") {
    for (int seed = 0; seed < 150; ++seed) {
        INFO("seed " << seed);
        sm::rng rng{seed};
        sm::inventory bag = zoned_bag(holed_region(seed % 10 == 0 ? 70 : 5, 5, 3, rng), 3, {1, 4}, rng);
        const std::vector<sm::polyomino> shapes{*sm::random_polyomino(5, rng), shape_of("##"),
                                                shape_of("###")};
        const auto places_of = [&](std::uint32_t tag) {
            const naive::bag_model model{bag};
            const naive::cell_set taken = naive::without(model.usable, model.free_cells());
            return naive::placements_of(naive::cells_of(shapes[tag]),
                                        naive::without(model.open_to(tag), taken), sm::motion::rotate);
        };
        for (std::uint32_t tag = 0; tag < 3; ++tag) {
            const auto places = places_of(tag);
            for (const auto& found : {sm::first_free_pose(bag, shapes[tag], sm::motion::rotate, tag),
                                      sm::random_free_pose(bag, shapes[tag], rng, sm::motion::rotate, tag)}) {
                REQUIRE(found.has_value() == !places.empty());
                REQUIRE((!found || places.count(naive::cells_of(shapes[tag], *found)) == 1));
            }
            for (int cell = 0; cell < 25; ++cell) {
                const sm::pose at{{cell % 5, cell / 5}, seed};
                REQUIRE(bag.can_place(shapes[tag], at, sm::no_id, tag) ==
                        (places.count(naive::cells_of(shapes[tag], at)) == 1));
            }
        }
        REQUIRE(sm::fill_randomly(bag, shapes, rng));
        REQUIRE(naive::bag_model{bag}.is_legal());
        REQUIRE((places_of(0).empty() && places_of(1).empty() && places_of(2).empty()));
    }
}

TEST_CASE("plan_insert sends a potion to the belt, and proves that nothing else can go there") {
    sm::inventory bag = belted_bag();
    const sm::item_id flask = *bag.place(shape_of("##"), {{0, 1}}, potion_tag);
    REQUIRE(bag.apply((*sm::plan_insert(bag, {}, 1)).edits));
    CHECK(bag.item(flask).pose.position.y == 0);
    REQUIRE(bag.remove(flask));
    CHECK(fails_with(sm::plan_insert(bag, shape_of("##"), 1), sm::errc::impossible));
}

TEST_CASE("Zones that make no sense are refused, and the old ones stay") {
    sm::inventory bag = belted_bag();
    REQUIRE(bag.place({}, {{1, 1}}, 1));
    const sm::inventory before = bag;
    const sm::zone good = bag.zones()[0];
    const auto refuses = [&](const sm::zone& bad, sm::errc code, std::string_view option) {
        return support::refuses_option(bag.set_zones({good, bad}), code, option);
    };
    CHECK(refuses({{}, {1}}, sm::errc::invalid_argument, "zones[1].cells"));
    CHECK(refuses({*sm::cell_mask::filled(3, 1), {1}}, sm::errc::invalid_argument, "zones[1].cells"));
    for (const sm::point position : {sm::point{1, 0}, sm::point{0, -1}, sm::point{INT_MAX, INT_MIN}}) {
        CHECK(refuses({good.cells, {1}, position}, sm::errc::invalid_argument, "zones[1].position"));
    }
    CHECK(refuses({good.cells, {}}, sm::errc::invalid_argument, "zones[1].tags"));
    CHECK(refuses({good.cells, std::vector<std::uint32_t>(65'537)}, sm::errc::too_large, "zones[1].tags"));
    CHECK(refuses({good.cells, {2}, {0, 1}}, sm::errc::does_not_fit, "zones"));
    CHECK(support::refuses_option(sm::inventory::create(bag.usable_cells(), std::vector(65, good)),
                                  sm::errc::too_large, "zones"));
    CHECK(bag == before);

    REQUIRE(bag.set_zones(std::vector(64, sm::zone{good.cells, {3, 1, 3}, {0, 1}})));
    CHECK(bag.zones()[63].tags == std::vector<std::uint32_t>{1, 3});
    CHECK(bag != before);
}
